package gracesim.reference;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of a scenario, or its absence. gracesim validates scenarios, so this only reads. */
final class Node {
    private static final Pattern AMOUNT = Pattern.compile("([0-9.]+)(ms|s|m|h|d)");
    private static final Map<String, Long> UNITS =
            Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

    private final Object value;

    Node(Object value) {
        this.value = value;
    }

    boolean exists() {
        return value != null;
    }

    boolean isMap() {
        return value instanceof Map;
    }

    boolean isList() {
        return value instanceof List;
    }

    boolean has(String key) {
        return get(key).exists();
    }

    Node get(String key) {
        return new Node(isMap() ? ((Map<?, ?>) value).get(key) : null);
    }

    Node or(Object fallback) {
        return exists() ? this : fallback instanceof Node ? (Node) fallback : new Node(fallback);
    }

    Map<String, Node> entries() {
        Map<String, Node> entries = new LinkedHashMap<>();
        if (isMap()) {
            ((Map<?, ?>) value).forEach((key, item) -> entries.put(key.toString(), new Node(item)));
        }
        return entries;
    }

    /** A single value counts as a list of one. */
    List<Node> items() {
        List<Node> items = new ArrayList<>();
        if (isList()) {
            ((List<?>) value).forEach(item -> items.add(new Node(item)));
        } else if (exists()) {
            items.add(this);
        }
        return items;
    }

    String[] texts() {
        return items().stream().map(Node::text).toArray(String[]::new);
    }

    String text() {
        return value.toString();
    }

    boolean flag() {
        return exists() && Boolean.parseBoolean(text());
    }

    int number() {
        return Integer.parseInt(text());
    }

    long millis() {
        if (text().startsWith("P")) {
            return Duration.parse(text()).toMillis();
        }
        long total = 0;
        for (Matcher part = AMOUNT.matcher(text()); part.find(); ) {
            BigDecimal unit = BigDecimal.valueOf(UNITS.get(part.group(2)));
            total += new BigDecimal(part.group(1)).multiply(unit).longValue();
        }
        return total;
    }
}
