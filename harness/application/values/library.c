// The few constants and methods of the JDK, Kotlin and Spring with which settings are written.
#include "harness/application/values/evaluation.h"

static Value argument(const Evaluation *evaluation, const Token *name, int position) {
    return value_of(evaluation, span_item(call_arguments(name), position));
}

static Value constant(const Scope *scope, Value owner, const Token *name) {
    static const struct {
        const char *name;
        int64_t value;
    } CONSTANTS[] = {
        {"Integer.MAX_VALUE", INT32_MAX},
        {"Int.MAX_VALUE", INT32_MAX},
        {"Integer.MIN_VALUE", INT32_MIN},
        {"Int.MIN_VALUE", INT32_MIN},
        {"Long.MAX_VALUE", INT64_MAX},
        {"SmartLifecycle.DEFAULT_PHASE", INT32_MAX},
        {"DateUtils.MILLIS_PER_SECOND", GS_SECOND},
        {"DateUtils.MILLIS_PER_MINUTE", GS_MINUTE},
        {"DateUtils.MILLIS_PER_HOUR", GS_HOUR},
        {"DateUtils.MILLIS_PER_DAY", GS_DAY},
    };
    const char *dotted = arena_printf(scope_arena(scope), "%s.%s", symbol_name(owner), name->text);
    for (size_t i = 0; i < G_N_ELEMENTS(CONSTANTS); i++)
        if (strcmp(dotted, CONSTANTS[i].name) == 0)
            return number_value(CONSTANTS[i].value, !g_str_has_prefix(dotted, "Int"));
    if (token_is(name, "CRON_DISABLED"))
        return text_value("-");
    if (token_among(name, WORDS("TRUE", "FALSE")))
        return flag_value(token_is(name, "TRUE"));
    return UNIT(arena_printf(scope_arena(scope), "%s.%s", owner.text, name->text));
}

// toMillis(), getSeconds() and their kin.
static Value counted(const Scope *scope, Value duration, const Token *name) {
    const char *unit = name->text + strspn(name->text, "getto");
    const Value one = as_duration(scope, number_value(1, true), UNIT(unit));
    if (!is_known(duration) || one.number == 0)
        return is_known(duration) ? unknown(scope, "%s() is not followed", name->text) : duration;
    return number_value(duration.number / one.number, true);
}

static Value extreme(const Evaluation *evaluation, const Token *name) {
    const Value first = as_number(&evaluation->scope, argument(evaluation, name, 0));
    const Value second = as_number(&evaluation->scope, argument(evaluation, name, 1));
    if (!is_known(first) || !is_known(second))
        return is_known(first) ? second : first;
    return (first.number > second.number) == token_is(name, "max") ? first : second;
}

// getProperty(name), with a type, a default, or both.
static Value environment_property(const Evaluation *evaluation, const Token *name) {
    const Scope *scope = &evaluation->scope;
    const Value key = as_text(scope, argument(evaluation, name, 0));
    if (!is_known(key))
        return key;
    const int last = span_item_count(call_arguments(name)) - 1;
    const bool has_default = last > 0 && !span_find(span_item(call_arguments(name), last), "class");
    return has_default && !config_find(scope->config, key.text) ? argument(evaluation, name, last)
                                                                : property_value(scope, key.text);
}

static Value accepts_profiles(const Evaluation *evaluation, Span list) {
    const Scope *scope = &evaluation->scope;
    const Token *of = span_find(list, "of");
    list = of ? call_arguments(of) : list;
    bool accepted = false;
    for (Span item; !accepted && span_take_item(&list, &item);) {
        const Value expression = as_text(scope, value_of(evaluation, item));
        if (!is_known(expression) ||
            !config_accepts(scope->config, expression.text, NOWHERE, &accepted, NULL))
            return unknown(scope, "its profiles cannot be told");
    }
    return flag_value(accepted);
}

static Value static_call(const Evaluation *evaluation, Value owner, const Token *name) {
    const Scope *scope = &evaluation->scope;
    const char *type = symbol_name(owner);
    if (strcmp(type, "Duration") == 0 && token_is(name, "of"))
        return as_duration(scope, argument(evaluation, name, 0), argument(evaluation, name, 1));
    if (strcmp(type, "Duration") == 0)
        return as_duration(scope, argument(evaluation, name, 0),
                           UNIT(name->text + strspn(name->text, "of")));
    if (token_among(name, WORDS("toMillis", "toSeconds", "toMinutes")))
        return counted(scope, as_duration(scope, argument(evaluation, name, 0), owner), name);
    if (token_among(name, WORDS("max", "min")))
        return extreme(evaluation, name);
    if (token_among(name, WORDS("parseInt", "parseLong", "toIntExact")))
        return as_number(scope, argument(evaluation, name, 0));
    if (token_among(name, WORDS("valueOf", "parseBoolean")))
        return argument(evaluation, name, 0);
    if (g_ascii_strcasecmp(type, "Environment") == 0 && g_str_has_suffix(name->text, "Property"))
        return environment_property(evaluation, name);
    if (token_among(name, WORDS("acceptsProfiles", "matchesProfiles")))
        return accepts_profiles(evaluation, call_arguments(name));
    if (token_is(name, "getRuntime"))
        return unknown(scope, "it depends on the machine");
    if (g_ascii_isupper(name->text[0]))
        return constant(scope, owner, name);
    return unknown(scope, "%s.%s() is not followed", type, name->text);
}

static Value compared(const Evaluation *evaluation, Value text, const Token *name) {
    const Value other = as_text(&evaluation->scope, argument(evaluation, name, 0));
    if (!is_known(other))
        return other;
    return flag_value(token_is(name, "equals") ? strcmp(text.text, other.text) == 0
                                               : g_ascii_strcasecmp(text.text, other.text) == 0);
}

Value value_of_library_member(const Evaluation *evaluation, Value owner, const Token *name) {
    const Scope *scope = &evaluation->scope;
    if (owner.kind == VALUE_SYMBOL)
        return token_is(name + 1, "(") ? static_call(evaluation, owner, name)
                                       : constant(scope, owner, name);
    if (token_among(name, WORDS("toInt", "toLong", "intValue", "longValue"))) {
        const Value number = as_number(scope, owner);
        return is_known(number) ? number_value(number.number, strstr(name->text, "ong")) : number;
    }
    if (token_among(name, WORDS("toString", "trim", "toBoolean")))
        return as_text(scope, owner);
    if (owner.kind == VALUE_TEXT && token_among(name, WORDS("equals", "equalsIgnoreCase")))
        return compared(evaluation, owner, name);
    if (owner.kind == VALUE_TEXT && token_among(name, WORDS("isEmpty", "isBlank")))
        return flag_value(!*owner.text);
    if (owner.kind != VALUE_NUMBER &&
        token_among(name, WORDS("toMillis", "toSeconds", "toMinutes", "getSeconds", "seconds")))
        return counted(scope, as_duration(scope, owner, UNIT("MILLIS")), name);
    return unknown(scope, "%s is not followed", name->text);
}
