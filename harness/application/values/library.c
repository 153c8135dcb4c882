// The constants and pure methods of the JDK, Kotlin and Spring with which settings are written.
#include "harness/application/values/evaluation.h"

enum { MAX_EXPONENT = 62 };

static bool named(const char *name, const char *const *names) {
    return g_strv_contains(names, name);
}

static bool constant(Value owner, const char *name, Value *result) {
    static const struct {
        const char *owner;
        const char *name;
        int64_t value;
    } CONSTANTS[] = {
        {"Integer", "MAX_VALUE", INT32_MAX},
        {"Int", "MAX_VALUE", INT32_MAX},
        {"Integer", "MIN_VALUE", INT32_MIN},
        {"Int", "MIN_VALUE", INT32_MIN},
        {"Long", "MAX_VALUE", INT64_MAX},
        {"SmartLifecycle", "DEFAULT_PHASE", INT32_MAX},
        {"Ordered", "LOWEST_PRECEDENCE", INT32_MAX},
        {"Ordered", "HIGHEST_PRECEDENCE", INT32_MIN},
        {"ExecutorConfigurationSupport", "DEFAULT_PHASE", INT32_MAX / 2},
        {"WebServerGracefulShutdownLifecycle", "SMART_LIFECYCLE_PHASE", INT32_MAX - 1024},
        {"DateUtils", "MILLIS_PER_SECOND", GS_SECOND},
        {"DateUtils", "MILLIS_PER_MINUTE", GS_MINUTE},
        {"DateUtils", "MILLIS_PER_HOUR", GS_HOUR},
        {"DateUtils", "MILLIS_PER_DAY", GS_DAY},
    };
    const char *type = symbol_name(owner);
    for (size_t i = 0; i < G_N_ELEMENTS(CONSTANTS); i++) {
        if (strcmp(name, CONSTANTS[i].name) == 0 && strcmp(type, CONSTANTS[i].owner) == 0) {
            *result = number_value(CONSTANTS[i].value, named(type, WORDS("Long", "DateUtils")));
            return true;
        }
    }
    if (strcmp(name, "CRON_DISABLED") == 0)
        *result = text_value("-");
    else if (named(name, WORDS("TRUE", "FALSE")))
        *result = flag_value(*name == 'T');
    else if (strcmp(name, "ZERO") == 0 && strcmp(type, "Duration") == 0)
        *result = duration_value(0);
    else
        return false;
    return true;
}

// toMillis(), getSeconds() and their kin.
static Value counted(const Scope *scope, Value duration, const char *unit) {
    const Value one = as_duration(scope, number_value(1, true), UNIT(unit));
    if (!is_known(duration))
        return duration;
    return one.number > 0 ? number_value(duration.number / one.number, true)
                          : unknown(scope, "its unit is not followed");
}

bool library_member(const Scope *scope, Value owner, const char *name, Value *result) {
    if (owner.kind == VALUE_SYMBOL)
        return constant(owner, name, result);
    if (owner.kind == VALUE_NUMBER &&
        named(name, WORDS("milliseconds", "seconds", "minutes", "hours", "days")))
        *result = as_duration(scope, owner, UNIT(name));
    else if (owner.kind == VALUE_DURATION && g_str_has_prefix(name, "inWhole"))
        *result = counted(scope, owner, name + strlen("inWhole"));
    else if (owner.object && owner.object->count >= 0 && named(name, WORDS("size", "length")))
        *result = number_value(owner.object->count, false);
    else
        return false;
    return true;
}

static Value extreme(const Scope *scope, Value first, Value second, bool greatest) {
    first = as_number(scope, first);
    second = as_number(scope, second);
    if (!is_known(first) || !is_known(second))
        return is_known(first) ? second : first;
    return (first.number > second.number) == greatest ? first : second;
}

static Value power(const Scope *scope, Value base, Value exponent) {
    int64_t product = 1;
    bool fits = base.kind == VALUE_NUMBER && exponent.kind == VALUE_NUMBER &&
                exponent.number >= 0 && exponent.number <= MAX_EXPONENT;
    for (int64_t i = 0; fits && i < exponent.number; i++)
        fits = !__builtin_mul_overflow(product, base.number, &product);
    return fits ? number_value(product, true) : unknown(scope, "Math.pow() is not followed");
}

// getProperty(name), with a type, a default, or both.
static Value environment_property(const Scope *scope, const Call *call) {
    const Value key = as_text(scope, call_argument(call, 0));
    if (!is_known(key))
        return key;
    const Value last = call_argument(call, call->count - 1);
    const bool has_default = call->count > 1 && last.kind != VALUE_SYMBOL && !last.object;
    return has_default && !config_find(scope->config, key.text) ? last
                                                                : property_value(scope, key.text);
}

static Value accepts_profiles(const Scope *scope, const Call *call) {
    const Object *profiles = call_argument(call, 0).object;
    const Call *list = profiles && profiles->made_by ? profiles->made_by : call;
    bool accepted = false;
    for (int i = 0; !accepted && i < list->count; i++) {
        const Value expression = as_text(scope, list->arguments[i]);
        if (!is_known(expression) ||
            !config_accepts(scope->config, expression.text, NOWHERE, &accepted, NULL))
            return unknown(scope, "its profiles cannot be told");
    }
    return flag_value(accepted);
}

// A time in one argument, or in a count and a unit.
static Value time_argument(const Scope *scope, const Call *call, const char *unit) {
    return as_duration(scope, call_argument(call, 0), *unit ? UNIT(unit) : call_argument(call, 1));
}

static bool returns_its_argument(const char *name, Value argument) {
    return named(name, WORDS("valueOf", "parseBoolean", "requireNonNull")) ||
           (argument.kind == VALUE_INSTANT && named(name, WORDS("from", "ofEpochMilli"))) ||
           (argument.kind == VALUE_NUMBER && named(name, WORDS("round", "floor", "ceil")));
}

static bool static_result(const Scope *scope, const Call *call, Value *result) {
    const char *type = symbol_name(call->receiver);
    const char *name = call->name;
    const Value first = call_argument(call, 0);
    if (strcmp(type, "Duration") == 0 && (g_str_has_prefix(name, "of") || !strcmp(name, "parse")))
        *result = time_argument(scope, call, *name == 'o' ? name + 2 : "MILLIS");
    else if (named(name, WORDS("toMillis", "toSeconds", "toMinutes")))
        *result = counted(scope, as_duration(scope, first, call->receiver), name + 2);
    else if (named(name, WORDS("now", "currentTimeMillis")))
        *result = (Value){.kind = VALUE_INSTANT};
    else if (returns_its_argument(name, first))
        *result = first;
    else if (named(name, WORDS("parseInt", "parseLong", "toIntExact")))
        *result = as_number(scope, first);
    else if (strcmp(name, "pow") == 0)
        *result = power(scope, first, call_argument(call, 1));
    else if (g_ascii_strcasecmp(type, "Environment") == 0 && g_str_has_suffix(name, "Property"))
        *result = environment_property(scope, call);
    else if (named(name, WORDS("acceptsProfiles", "matchesProfiles")))
        *result = accepts_profiles(scope, call);
    else
        return false;
    return true;
}

static bool time_result(const Scope *scope, const Call *call, Value *result) {
    const Value time = call->receiver;
    const char *name = call->name;
    if (g_str_has_prefix(name, "plus"))
        *result = operated(scope, "+", time, time_argument(scope, call, name + strlen("plus")));
    else if (g_str_has_prefix(name, "minus"))
        *result = operated(scope, "-", time, time_argument(scope, call, name + strlen("minus")));
    else if (named(name, WORDS("multipliedBy", "dividedBy")))
        *result = operated(scope, *name == 'm' ? "*" : "/", time, call_argument(call, 0));
    else if (named(name, WORDS("toInstant", "atZone", "toEpochMilli", "toJavaDuration", "getTime")))
        *result = time;
    else
        *result = unknown(scope, "it depends on the time");
    return true;
}

static bool text_result(const Scope *scope, const Call *call, Value *result) {
    const Value text = call->receiver;
    const Value other = as_text(scope, call_argument(call, 0));
    const char *name = call->name;
    if (named(name, WORDS("equals", "equalsIgnoreCase")))
        *result = !is_known(other) ? other
                                   : flag_value((name[strlen("equals")] || call->count > 1
                                                     ? g_ascii_strcasecmp
                                                     : strcmp)(text.text, other.text) == 0);
    else if (named(name, WORDS("isEmpty", "isBlank")))
        *result = flag_value(!text.text[*name && name[2] == 'B' ? strspn(text.text, " \t") : 0]);
    else if (named(name, WORDS("toLowerCase", "lowercase")))
        *result =
            text_value(arena_keep(scope_arena(scope), g_ascii_strdown(text.text, -1), g_free));
    else if (named(name, WORDS("toUpperCase", "uppercase")))
        *result = text_value(arena_keep(scope_arena(scope), g_ascii_strup(text.text, -1), g_free));
    else
        return false;
    return true;
}

static bool plain_result(const Scope *scope, const Call *call, Value *result) {
    const Value owner = call->receiver;
    const char *name = call->name;
    if (named(name, WORDS("toInt", "toLong", "intValue", "longValue"))) {
        *result = as_number(scope, owner);
        if (is_known(*result))
            *result = number_value(result->number, strstr(name, "ong"));
    } else if (named(name, WORDS("toString", "trim", "toBoolean", "name"))) {
        *result = as_text(scope, owner);
    } else if (named(name, WORDS("coerceAtLeast", "coerceAtMost"))) {
        *result = extreme(scope, owner, call_argument(call, 0), g_str_has_suffix(name, "Least"));
    } else if (strcmp(name, "shl") == 0) {
        *result = operated(scope, "<<", owner, call_argument(call, 0));
    } else if (owner.kind != VALUE_NUMBER &&
               named(name, WORDS("toMillis", "toSeconds", "toMinutes", "getSeconds"))) {
        *result =
            counted(scope, as_duration(scope, owner, UNIT("MILLIS")), name + strspn(name, "geto"));
    } else if (owner.kind == VALUE_DURATION || owner.kind == VALUE_INSTANT) {
        return !named(name, WORDS("let", "also")) && time_result(scope, call, result);
    } else {
        return owner.kind == VALUE_TEXT && text_result(scope, call, result);
    }
    return true;
}

bool library_result(Frame *frame, const Call *call, Value *result) {
    const Scope *scope = &frame->scope;
    const Value receiver = call->receiver;
    const Value first = call_argument(call, 0);
    if (named(call->name, WORDS("max", "min", "maxOf", "minOf")) && call->count == 2)
        *result = extreme(scope, first, call->arguments[1], call->name[1] == 'a');
    else if (call->constructs && strcmp(call->name, "Date") == 0 && call->count <= 1)
        *result = call->count ? first : (Value){.kind = VALUE_INSTANT};
    else if (strcmp(call->name, "instant") == 0 && call->count == 0)
        *result = (Value){.kind = VALUE_INSTANT};
    else if (strcmp(call->name, "equals") == 0 && call->count == 1 &&
             is_known(receiver) != is_known(first))
        *result = operated(scope, "==", receiver, first);
    else if (receiver.kind == VALUE_SYMBOL)
        return static_result(scope, call, result);
    else if (receiver.object || receiver.kind == VALUE_NULL)
        return call->count == 0 && library_member(scope, receiver, call->name, result);
    else
        return plain_result(scope, call, result);
    return true;
}
