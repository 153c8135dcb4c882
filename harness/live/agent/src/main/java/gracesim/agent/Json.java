package gracesim.agent;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object. What is null or an empty list is left out. */
final class Json {
    private static final int LEVELS_ON_LINES = 2;

    private final Map<String, Object> entries = new LinkedHashMap<>();

    Json put(String key, Object value) {
        if (value != null && !(value instanceof Collection && ((Collection<?>) value).isEmpty())) {
            entries.put(key, value);
        }
        return this;
    }

    Json flag(String key, boolean value) {
        return put(key, value ? true : null);
    }

    Json count(String key, long value) {
        return put(key, value > 0 ? value : null);
    }

    Json time(String key, long nanos) {
        return put(key, nanos >= 0 ? Clock.millis(nanos) : null);
    }

    Json with(Json other) {
        entries.putAll(other.entries);
        return this;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        write(text, this, 0);
        return text.append('\n').toString();
    }

    private static void write(StringBuilder text, Object value, int level) {
        if (value instanceof Json) {
            String separator = "";
            text.append('{');
            for (Map.Entry<String, Object> entry : ((Json) value).entries.entrySet()) {
                quote(text.append(separator), entry.getKey());
                write(text.append(':'), entry.getValue(), level + 1);
                separator = level == 0 ? ",\n" : ",";
            }
            text.append('}');
        } else if (value instanceof Collection) {
            String separator = "";
            text.append('[');
            for (Object item : (Collection<?>) value) {
                boolean onLine = level <= LEVELS_ON_LINES && item instanceof Json;
                write(text.append(separator).append(onLine ? "\n " : ""), item, level);
                separator = ",";
            }
            text.append(']');
        } else if (value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else {
            quote(text, String.valueOf(value));
        }
    }

    private static void quote(StringBuilder text, String value) {
        text.append('"');
        for (char letter : value.toCharArray()) {
            if (letter == '"' || letter == '\\') {
                text.append('\\');
            }
            text.append(letter < ' ' ? ' ' : letter);
        }
        text.append('"');
    }
}
