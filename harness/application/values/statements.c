// What the statements of a method say about a value: its variables, its result and its branches.
#include "harness/application/values/value.h"

// The "=" of `Type name =`, `val name =` or `val name: Type =`; NULL if the word declares nothing.
static const Token *declaring_equals(const Token *name, bool kotlin) {
    if (kotlin)
        return token_among(name - 1, WORDS("val", "var"))
                   ? span_find(expression_from(name, true), "=")
                   : NULL;
    const bool typed =
        (name[-1].kind == TOKEN_WORD && !token_is(name - 1, "else")) || token_is(name - 1, ">");
    return typed && token_is(name + 1, "=") ? name + 1 : NULL;
}

static bool is_changed(const Token *name) {
    return token_is(name + 1, "=") || (token_among(name + 1, WORDS("+", "-", "*", "/")) &&
                                       token_among(name + 2, WORDS("=", name[1].text)));
}

Span local_value(const Declaration *method, const Token *name) {
    const bool kotlin = method->file->kotlin;
    Span value = {0};
    bool can_change = false;
    EACH_TOKEN(token, method->body) {
        if (token == name)
            break;
        if (!token_is(token, name->text) || token_is(token - 1, "."))
            continue;
        const Token *equals = declaring_equals(token, kotlin);
        if (equals) {
            value = expression_from(equals + 1, kotlin);
            can_change = !token_is(token - 1, "val");
        } else if (can_change && is_changed(token)) {
            value = (Span){0};
        }
    }
    return value;
}

bool assigns_field(const Token *token, const char *field) {
    return token_is(token, field) && token_is(token + 1, "=") && !receiver_of(token) &&
           (token[-1].kind != TOKEN_WORD || token->starts_line);
}

Span argument_for(const Scope *scope, const Declaration *parameter) {
    const Span named = span_named_item(scope->arguments, parameter->name);
    if (!span_empty(named))
        return named;
    int position = 0;
    for (const Declaration *each = parameter->owner->first_member; each != parameter;
         each = each->next)
        position++;
    const Span item = span_item(scope->arguments, position);
    return span_empty(item) || token_is(item.from + 1, "=") ? (Span){0} : item;
}

Span returned_by(const Declaration *method) {
    if (span_empty(method->body) || token_is(method->body.from - 1, "="))
        return method->body;
    Span result = {0};
    EACH_OUTER_TOKEN(token, method->body) {
        if (token_is(token, "return"))
            result = expression_from(token + 1, method->file->kotlin);
    }
    return result;
}

// Just past a block or a simple statement.
static const Token *branch_end(const Token *branch, bool kotlin) {
    if (token_is(branch, "{"))
        return token_after(branch);
    const Span statement = expression_from(branch, kotlin);
    const Token *otherwise = span_find(statement, "else");
    return otherwise ? otherwise : statement.to + token_is(statement.to, ";");
}

static bool leaves_method(Span branch) {
    return span_find(token_is(branch.from, "{") ? token_inside(branch.from) : branch, "return");
}

typedef enum { ANY_WAY = -1, IF_FALSE, IF_TRUE } Reached;

// How the `if` at this keyword must turn out for the token to be reached.
static Reached reached(const Token *keyword, const Token *token, bool kotlin) {
    const Token *branch = token_after(keyword + 1);
    const Token *end = branch_end(branch, kotlin);
    if (token < end)
        return token < branch ? ANY_WAY : IF_TRUE;
    if (leaves_method((Span){branch, end}))
        return IF_FALSE;
    while (token_is(end, "else") && token >= end)
        end = branch_end(token_is(end + 1, "if") ? token_after(end + 2) : end + 1, kotlin);
    return token < end ? IF_FALSE : ANY_WAY;
}

Value evaluate_guards(const Scope *scope, const Token *token) {
    Value verdict = flag_value(true);
    const Token *at = scope->in->body.from;
    for (; at && at < token; at = token < token_after(at) ? at + 1 : token_after(at)) {
        const Reached way = token_is(at, "if") && token_is(at + 1, "(")
                                ? reached(at, token, scope->in->file->kotlin)
                                : ANY_WAY;
        if (way == ANY_WAY)
            continue;
        const Value flag = as_flag(scope, evaluate(scope, token_inside(at + 1)));
        if (!is_known(flag))
            verdict = unknown(scope, "it depends on `if (%s)`",
                              span_text(scope_arena(scope), token_inside(at + 1)));
        else if (flag.number != way)
            return flag_value(false);
    }
    return verdict;
}
