// Numbers and strings as they are written, and what Spring makes of a string.
#include "harness/application/values/evaluation.h"

Value value_of_number(const Evaluation *evaluation, const Token *literal) {
    g_autoptr(GString) digits = g_string_new(literal->text);
    g_string_replace(digits, "_", "", 0);
    char *suffix;
    const guint64 number = g_ascii_strtoull(digits->str, &suffix, evaluation->spel ? 10 : 0);
    if (number > INT64_MAX || (*suffix && g_ascii_strcasecmp(suffix, "L") != 0))
        return unknown(&evaluation->scope, "%s is not a whole number", literal->text);
    return number_value((int64_t)number, *suffix || number > INT32_MAX);
}

static Value value_of_code(const Evaluation *evaluation, const char *from, const char *to) {
    g_autofree char *code = g_strndup(from, (gsize)(to - from));
    const Span tokens =
        tokens_read(scope_arena(&evaluation->scope), code, strlen(code), !evaluation->spel);
    const Value value = value_of(evaluation, tokens);
    // A reason could quote a property's value, which has been put in by now.
    if (evaluation->spel && !is_known(as_text(&evaluation->scope, value)) &&
        value.kind != VALUE_DURATION)
        return unknown(&evaluation->scope, "its SpEL expression cannot be worked out");
    return value;
}

// Kotlin's $name or ${expression} at *at, which moves past it.
static Value read_template(const Evaluation *evaluation, const char **at) {
    const char *from = *at + 1;
    if (*from == '{') {
        const char *end = template_end(from, 0);
        *at = end ? end : from + strlen(from);
        return value_of_code(evaluation, from + 1, MAX(from + 1, *at - 1));
    }
    for (*at = from; g_ascii_isalnum(**at) || **at == '_';)
        ++*at;
    return value_of_code(evaluation, from, *at);
}

static const char *read_escape(GString *text, const char *at) {
    if (at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4) {
        g_autofree char *code = g_strndup(at + 2, 4);
        g_string_append_unichar(text, (gunichar)g_ascii_strtoull(code, NULL, 16));
        return at + 6;
    }
    g_string_append_c(text, strchr("ntrs\n", at[1]) ? ' ' : at[1]);
    return at + 2;
}

Value value_of_string(const Evaluation *evaluation, const Token *literal) {
    const Scope *scope = &evaluation->scope;
    const bool kotlin = scope->in->file->kotlin && !evaluation->spel;
    const char *at = literal->text + strspn(literal->text, "$");
    const bool templates = kotlin && literal->text[0] == '"';
    const bool block = g_str_has_prefix(at, "\"\"\"");
    const char *end = literal->text + literal->length - (block ? 3 : 1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (at += block ? 3 : 1; at < end;) {
        if (*at == '\\' && !(block && kotlin)) {
            at = read_escape(text, at);
        } else if (templates && *at == '$' && (g_ascii_isalpha(at[1]) || strchr("_{", at[1]))) {
            const Value part = joined(scope, text_value(text->str), read_template(evaluation, &at));
            if (!is_known(part))
                return part;
            g_string_assign(text, part.text);
        } else {
            g_string_append_c(text, *at++);
        }
    }
    return text_value(arena_strdup(scope_arena(scope), block ? g_strstrip(text->str) : text->str));
}

static Value value_of_spel_parts(const Evaluation *evaluation, const char *text) {
    const Scope *scope = &evaluation->scope;
    const Evaluation spel = {*scope, evaluation->effort, true};
    Value value = text_value("");
    for (const char *from, *to;
         is_known(value) && (from = strstr(text, "#{")) && (to = template_end(from + 1, 0));
         text = to) {
        g_autofree char *before = g_strndup(text, (gsize)(from - text));
        Value part = value_of_code(&spel, from + 2, to - 1);
        if (part.kind == VALUE_DURATION)
            part =
                text_value(arena_printf(scope_arena(scope), "%" G_GINT64_FORMAT "ms", part.number));
        value = joined(scope, joined(scope, value, text_value(before)), part);
    }
    return joined(scope, value, text_value(text));
}

Value value_of_setting(const Evaluation *evaluation, Value written) {
    const Scope *scope = &evaluation->scope;
    if (written.kind != VALUE_TEXT)
        return written;
    g_autoptr(Diagnostic) error = NULL;
    const char *text = config_resolve(scope->config, written.text, declared_at(scope->in), &error);
    return text ? value_of_spel_parts(evaluation, text) : unknown(scope, "%s", error->cause);
}

Value evaluate_setting(const Scope *scope, Span expression) {
    const Evaluation evaluation = {*scope, &(Effort){0}, false};
    return value_of_setting(&evaluation, value_of(&evaluation, expression));
}

Value evaluate_spel(const Scope *scope, const char *text) {
    if (!g_str_has_prefix(text, "#{"))
        text = arena_printf(scope_arena(scope), "#{%s}", text);
    return value_of_setting(&(Evaluation){*scope, &(Effort){0}, false}, text_value(text));
}
