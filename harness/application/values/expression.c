// The grammar of expressions, by precedence.
#include "harness/application/values/evaluation.h"

enum { MAX_DEPTH = 100, MAX_STEPS = 5000 };

static Value read_operations(const Evaluation *evaluation, Span *rest, int weakest);

Evaluation evaluation_in(const Evaluation *evaluation, const Declaration *declaration) {
    return (Evaluation){scope_in(&evaluation->scope, declaration), evaluation->effort, false};
}

static Value not_followed(const Scope *scope, Span span) {
    return unknown(scope, "%s cannot be worked out", span_text(scope_arena(scope), span));
}

static const Token *past_call(const Token *name) {
    const Token *next = token_is(name + 1, "<") ? token_after(name + 1) : name + 1;
    return token_is(next, "(") ? token_after(next) : name + 1;
}

static Value read_primary(const Evaluation *evaluation, Span *rest) {
    const Token *token = rest->from;
    rest->from = token_after(token);
    if (token->kind == TOKEN_NUMBER)
        return value_of_number(evaluation, token);
    if (token->kind == TOKEN_STRING)
        return value_of_string(evaluation, token);
    if (token_is(token, "("))
        return value_of(evaluation, token_inside(token));
    if (token->kind != TOKEN_WORD)
        return not_followed(&evaluation->scope, (Span){token, rest->to});
    rest->from = past_call(token);
    if (evaluation->spel && token_is(token, "T"))
        return value_of(evaluation, call_arguments(token));
    return value_of_name(evaluation, token);
}

static Value read_members(const Evaluation *evaluation, Span *rest) {
    Value value = read_primary(evaluation, rest);
    while (!span_empty(*rest) && token_is(rest->from, ".") && rest->from[1].kind == TOKEN_WORD) {
        const Token *name = rest->from + 1;
        rest->from = past_call(name);
        if (is_known(value))
            value = value_of_member(evaluation, value, name);
    }
    return value;
}

static bool is_cast(const Token *token) {
    return token_is(token, "(") && token->group == 2 &&
           token_among(token + 1, WORDS("int", "long"));
}

static Value apply_prefix(const Scope *scope, const Token *prefix, Value operand) {
    if (token_among(prefix, WORDS("new", "@")))
        return operand;
    if (token_among(prefix, WORDS("!", "not"))) {
        const Value flag = as_flag(scope, operand);
        return is_known(flag) ? flag_value(!flag.number) : flag;
    }
    const Value number = as_number(scope, operand);
    if (!is_known(number))
        return number;
    return is_cast(prefix) ? number_value(number.number, token_is(prefix + 1, "long"))
                           : number_value((int64_t)(0 - (uint64_t)number.number), number.is_long);
}

static Value read_operand(const Evaluation *evaluation, Span *rest) {
    const Token *first = rest->from;
    if (span_empty(*rest))
        return unknown(&evaluation->scope, "a value is missing");
    Effort *effort = evaluation->effort;
    if (effort->depth == MAX_DEPTH || ++effort->steps > MAX_STEPS) {
        rest->from = rest->to;
        return unknown(&evaluation->scope, "its definition is circular or too involved");
    }
    effort->depth++;
    Value value;
    if (is_cast(first) || token_among(first, WORDS("-", "!", "not", "new", "@"))) {
        rest->from = token_after(first);
        value = apply_prefix(&evaluation->scope, first, read_operand(evaluation, rest));
    } else {
        value = read_members(evaluation, rest);
    }
    effort->depth--;
    return value;
}

static Value arithmetic(const Scope *scope, char sign, Value left, Value right) {
    if (sign == '+' && (left.kind == VALUE_TEXT || right.kind == VALUE_TEXT))
        return joined(scope, left, right);
    left = as_number(scope, left);
    right = as_number(scope, right);
    if (!is_known(left) || !is_known(right))
        return is_known(left) ? right : left;
    const bool is_long = left.is_long || right.is_long;
    const uint64_t a = (uint64_t)left.number;
    const uint64_t b = (uint64_t)right.number;
    if (sign == '<' || sign == '>')
        return flag_value(sign == '<' ? left.number < right.number : left.number > right.number);
    if (sign != '/' && sign != '%')
        return number_value((int64_t)(sign == '+' ? a + b : sign == '-' ? a - b : a * b), is_long);
    if (right.number <= 0)
        return unknown(scope, "it divides by zero or less");
    return number_value(sign == '/' ? left.number / right.number : left.number % right.number,
                        is_long);
}

// One side can decide it, whatever the other is.
static Value logic(const Scope *scope, bool decisive, Value left, Value right) {
    left = as_flag(scope, left);
    right = as_flag(scope, right);
    if ((is_known(left) && left.number == decisive) ||
        (is_known(right) && right.number == decisive))
        return flag_value(decisive);
    return !is_known(left) ? left : !is_known(right) ? right : flag_value(!decisive);
}

static Value equality(const Scope *scope, bool equal, Value left, Value right) {
    left = as_text(scope, left);
    right = as_text(scope, right);
    if (!is_known(left) || !is_known(right))
        return is_known(left) ? right : left;
    return flag_value((strcmp(left.text, right.text) == 0) == equal);
}

enum { OR = 1, AND, EQUALITY, ORDER, SUM, PRODUCT };

static int precedence(const Token *token) {
    return token_among(token, WORDS("||", "or", "OR"))     ? OR
           : token_among(token, WORDS("&&", "and", "AND")) ? AND
           : token_among(token, WORDS("==", "!="))         ? EQUALITY
           : token_among(token, WORDS("<", ">"))           ? ORDER
           : token_among(token, WORDS("+", "-"))           ? SUM
           : token_among(token, WORDS("*", "/", "%"))      ? PRODUCT
                                                           : 0;
}

static Value read_operations(const Evaluation *evaluation, Span *rest, int weakest) {
    const Scope *scope = &evaluation->scope;
    Value left = read_operand(evaluation, rest);
    while (!span_empty(*rest) && precedence(rest->from) >= weakest) {
        const Token *sign = rest->from++;
        const int level = precedence(sign);
        const Value right = read_operations(evaluation, rest, level + 1);
        left = level <= AND        ? logic(scope, level == OR, left, right)
               : level == EQUALITY ? equality(scope, token_is(sign, "=="), left, right)
                                   : arithmetic(scope, sign->text[0], left, right);
    }
    return left;
}

static Value choose_branch(const Evaluation *evaluation, Span *span, const Token *question) {
    const bool kotlin = token_is(question, "if");
    const Span condition = kotlin ? token_inside(question + 1) : (Span){span->from, question};
    const Token *first = kotlin ? token_after(question + 1) : question + 1;
    const Token *divider = span_find((Span){first, span->to}, kotlin ? "else" : ":");
    if (!divider)
        return not_followed(&evaluation->scope, *span);
    const Value flag = as_flag(&evaluation->scope, value_of(evaluation, condition));
    *span = flag.number ? (Span){first, divider} : (Span){divider + 1, span->to};
    if (!span_empty(*span) && token_is(span->from, "{"))
        *span = token_inside(span->from);
    return flag;
}

static Value narrow(const Evaluation *evaluation, Span *span) {
    Value chosen = flag_value(true);
    while (is_known(chosen) && !span_empty(*span)) {
        const Token *question = token_is(span->from, "if") ? span->from : span_find(*span, "?");
        if (!question)
            break;
        chosen = choose_branch(evaluation, span, question);
    }
    return chosen;
}

Value choose_branches(const Scope *scope, Span *expression) {
    return narrow(&(Evaluation){*scope, &(Effort){0}, false}, expression);
}

Value value_of(const Evaluation *evaluation, Span expression) {
    const Value chosen = narrow(evaluation, &expression);
    if (!is_known(chosen))
        return chosen;
    Span rest = expression;
    const Value value = read_operations(evaluation, &rest, OR);
    const bool whole = span_empty(rest) || token_is(rest.from, "?:");
    return whole || !is_known(value) ? value : not_followed(&evaluation->scope, expression);
}

Value evaluate(const Scope *scope, Span expression) {
    return value_of(&(Evaluation){*scope, &(Effort){0}, false}, expression);
}
