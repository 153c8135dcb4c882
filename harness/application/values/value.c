#include "harness/application/values/value.h"

#include "harness/application/config/values.h"

enum { MAX_TEXT_LENGTH = 4096 };

Value unknown(const Scope *scope, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return (Value){.kind = VALUE_UNKNOWN, .text = arena_keep(scope_arena(scope), reason, g_free)};
}

Value number_value(int64_t number, bool is_long) {
    return (Value){
        .kind = VALUE_NUMBER, .number = is_long ? number : (int32_t)number, .is_long = is_long};
}

Value duration_value(int64_t milliseconds) {
    return (Value){.kind = VALUE_DURATION, .number = CLAMP(milliseconds, -GS_FOREVER, GS_FOREVER)};
}

Value object_value(Object *object) { return (Value){.kind = VALUE_OBJECT, .object = object}; }

Value text_value(const char *text) { return (Value){.kind = VALUE_TEXT, .text = text}; }

Value flag_value(bool flag) { return text_value(flag ? "true" : "false"); }

const char *property_under(const Scope *scope, const char *prefix, const char *field) {
    g_autoptr(GString) name = g_string_new(prefix);
    g_string_append_c(name, '.');
    for (const char *at = field; *at; at++) {
        if (g_ascii_isupper(*at) && at > field)
            g_string_append_c(name, '-');
        g_string_append_c(name, g_ascii_tolower(*at));
    }
    return arena_strdup(scope_arena(scope), name->str);
}

Value property_value(const Scope *scope, const char *name) {
    const Entry *entry = config_find(scope->config, name);
    if (!entry)
        return unknown(scope, "%s is not set", name);
    g_autoptr(Diagnostic) error = NULL;
    const char *text = config_value(scope->config, entry, &error);
    return text ? text_value(text) : unknown(scope, "%s", error->cause);
}

bool property_is_true(const Scope *scope, const char *name) {
    return as_flag(scope, property_value(scope, name)).number;
}

Value joined(const Scope *scope, Value left, Value right) {
    left = as_text(scope, left);
    right = as_text(scope, right);
    if (!is_known(left) || !is_known(right))
        return is_known(left) ? right : left;
    if (strlen(left.text) + strlen(right.text) > MAX_TEXT_LENGTH)
        return unknown(scope, "its text is too long");
    return text_value(arena_printf(scope_arena(scope), "%s%s", left.text, right.text));
}

const char *symbol_name(Value value) {
    if (value.kind != VALUE_SYMBOL)
        return "";
    const char *dot = strrchr(value.text, '.');
    return dot ? dot + 1 : value.text;
}

static Value is_not(const Scope *scope, Value value, const char *what) {
    if (value.kind == VALUE_SYMBOL)
        return unknown(scope, "the value of %s is not in these sources", value.text);
    return is_known(value) ? unknown(scope, "its value is not %s", what) : value;
}

Value as_number(const Scope *scope, Value value) {
    if (value.kind == VALUE_NUMBER)
        return value;
    g_autofree char *digits = g_strdup(value.kind == VALUE_TEXT ? value.text : "");
    gint64 number;
    if (g_ascii_string_to_signed(g_strstrip(digits), 10, INT64_MIN, INT64_MAX, &number, NULL))
        return number_value(number, true);
    return is_not(scope, value, "a whole number");
}

Value as_text(const Scope *scope, Value value) {
    if (value.kind == VALUE_NUMBER)
        return text_value(arena_printf(scope_arena(scope), "%" G_GINT64_FORMAT, value.number));
    return value.kind == VALUE_TEXT ? value : is_not(scope, value, "text");
}

Value as_flag(const Scope *scope, Value value) {
    bool flag;
    if (value.kind == VALUE_TEXT && !spring_boolean(value.text, &flag))
        return number_value(flag, false);
    return is_not(scope, value, "true or false");
}

static Value counted_in(const Scope *scope, int64_t count, Value unit) {
    static const struct {
        const char *name;
        int64_t times;
        int64_t over;
    } UNITS[] = {
        {"NANOSECONDS", 1, 1000000}, {"MICROSECONDS", 1, 1000}, {"NANOS", 1, 1000000},
        {"MILLISECONDS", 1, 1},      {"MILLIS", 1, 1},          {"SECONDS", GS_SECOND, 1},
        {"MINUTES", GS_MINUTE, 1},   {"HOURS", GS_HOUR, 1},     {"DAYS", GS_DAY, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        if (g_ascii_strcasecmp(symbol_name(unit), UNITS[i].name) != 0)
            continue;
        const int64_t most = GS_FOREVER / UNITS[i].times;
        return duration_value(CLAMP(count / UNITS[i].over, -most, most) * UNITS[i].times);
    }
    return is_not(scope, unit, "a unit of time");
}

Value as_duration(const Scope *scope, Value value, Value unit) {
    if (value.kind == VALUE_DURATION)
        return value;
    const Value count = as_number(scope, value);
    if (is_known(count))
        return counted_in(scope, count.number, unit);
    GsDuration duration;
    if (value.kind == VALUE_TEXT && !spring_duration(value.text, &duration))
        return duration_value(duration);
    return is_not(scope, value, "a duration");
}
