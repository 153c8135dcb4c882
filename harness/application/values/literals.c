// Numbers and strings as they are written, and what Spring makes of a string.
#include "harness/application/values/evaluation.h"

static Value value_of_number(Frame *frame, const Token *literal) {
    g_autoptr(GString) digits = g_string_new(literal->text);
    g_string_replace(digits, "_", "", 0);
    char *suffix;
    const guint64 number = g_ascii_strtoull(digits->str, &suffix, frame->spel ? 10 : 0);
    if (number > INT64_MAX || (*suffix && g_ascii_strcasecmp(suffix, "L") != 0))
        return unknown(&frame->scope, "%s is not a whole number", literal->text);
    return number_value((int64_t)number, *suffix || number > INT32_MAX);
}

static Value value_of_code(Frame *frame, const char *from, const char *to) {
    g_autofree char *code = g_strndup(from, (gsize)(to - from));
    const Span tokens = tokens_read(scope_arena(&frame->scope), code, strlen(code), !frame->spel);
    const Value value =
        value_of(frame, code_of_span(ARENA(frame), frame->scope.in, tokens, frame->spel));
    // A reason could quote a property's value, which has been put in by now.
    if (frame->spel && !is_known(as_text(&frame->scope, value)) && value.kind != VALUE_DURATION)
        return unknown(&frame->scope, "its SpEL expression cannot be worked out");
    return value;
}

// Kotlin's $name or ${expression} at *at, which moves past it.
static Value read_template(Frame *frame, const char **at) {
    const char *from = *at + 1;
    if (*from == '{') {
        const char *end = template_end(from, 0);
        *at = end ? end : from + strlen(from);
        return value_of_code(frame, from + 1, MAX(from + 1, *at - 1));
    }
    for (*at = from; g_ascii_isalnum(**at) || **at == '_';)
        ++*at;
    return value_of_code(frame, from, *at);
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

static Value value_of_string(Frame *frame, const Token *literal) {
    const Scope *scope = &frame->scope;
    const bool kotlin = scope->in->file->kotlin && !frame->spel;
    const char *at = literal->text + strspn(literal->text, "$");
    const bool templates = kotlin && literal->text[0] == '"';
    const bool block = g_str_has_prefix(at, "\"\"\"");
    const char *end = literal->text + literal->length - (block ? 3 : 1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (at += block ? 3 : 1; at < end;) {
        if (*at == '\\' && !(block && kotlin)) {
            at = read_escape(text, at);
        } else if (templates && *at == '$' && (g_ascii_isalpha(at[1]) || strchr("_{", at[1]))) {
            const Value part = joined(scope, text_value(text->str), read_template(frame, &at));
            if (!is_known(part))
                return part;
            g_string_assign(text, part.text);
        } else {
            g_string_append_c(text, *at++);
        }
    }
    return text_value(arena_strdup(scope_arena(scope), block ? g_strstrip(text->str) : text->str));
}

Value value_of_literal(Frame *frame, const Token *literal) {
    return literal->kind == TOKEN_NUMBER ? value_of_number(frame, literal)
                                         : value_of_string(frame, literal);
}

static Value value_of_spel_parts(Frame *frame, const char *text) {
    const Scope *scope = &frame->scope;
    Frame spel = {.scope = *scope, .run = frame->run, .spel = true};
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

Value value_of_setting(Frame *frame, Value written) {
    const Scope *scope = &frame->scope;
    if (written.kind != VALUE_TEXT)
        return written;
    g_autoptr(Diagnostic) error = NULL;
    const char *text = config_resolve(scope->config, written.text, declared_at(scope->in), &error);
    return text ? value_of_spel_parts(frame, text) : unknown(scope, "%s", error->cause);
}
