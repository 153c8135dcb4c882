// What operators work on: names, literals, calls, lambdas and new objects.
#include "harness/application/source/grammar.h"

static Code *read_java_lambda(Reader *reader) {
    Code *lambda = code_start(reader, CODE_LAMBDA);
    const Token *first = reader->at;
    read_names(reader_of(reader, first->group ? token_inside(first) : (Span){first, first + 1}),
               lambda);
    reader->at = token_after(first) + 1;
    const bool was_in_lambda = reader->in_lambda;
    reader->in_lambda = true;
    lambda->body = next_is(reader, "{") ? read_statement(reader) : read_expression(reader);
    reader->in_lambda = was_in_lambda;
    return code_end(reader, lambda);
}

// The arrow after the parameters, or NULL.
static const Token *lambda_arrow(Span inside) {
    EACH_OUTER_TOKEN(token, inside) {
        if (token_is(token, "->"))
            return token;
        if (token_among(token, WORDS("val", "var")) ||
            (token->kind != TOKEN_WORD && !token_among(token, WORDS(",", ":", ".", "?", "<", "("))))
            break;
    }
    return NULL;
}

static Code *read_kotlin_lambda(Reader *reader) {
    Code *lambda = code_start(reader, CODE_LAMBDA);
    Reader inside = take_inside(reader);
    const Token *arrow = lambda_arrow((Span){inside.at, inside.end});
    if (arrow) {
        read_names(reader_of(&inside, (Span){inside.at, arrow}), lambda);
        inside.at = arrow + 1;
    }
    lambda->body = read_statements(&inside);
    return code_end(reader, lambda);
}

static bool lambda_follows(Reader *reader) {
    if (!reader->kotlin || !line_goes_on(reader))
        return false;
    if (reader->at->kind == TOKEN_WORD && token_is(reader->at + 1, "@") &&
        token_is(reader->at + 2, "{"))
        reader->at += 2;
    return next_is(reader, "{");
}

static void skip_type_arguments(Reader *reader) {
    if (next_is(reader, "<") && reader->at->group &&
        token_among(token_after(reader->at), WORDS("(", "{", "::")))
        take(reader, "<");
}

// Makes a call of the name or member, if arguments follow.
static Code *read_arguments(Reader *reader, Code *code) {
    skip_type_arguments(reader);
    if (line_goes_on(reader) && next_is(reader, "(")) {
        code->kind = CODE_CALL;
        read_list(take_inside(reader), code);
    }
    if (lambda_follows(reader)) {
        code->kind = CODE_CALL;
        code_add(code, read_kotlin_lambda(reader));
    }
    return code_end(reader, code);
}

static Code *read_new(Reader *reader) {
    const Token *keyword = reader->at++;
    Code *code = code_start(reader, CODE_NEW);
    code->span.from = keyword;
    code->type = take_type(reader);
    if (span_empty(code->type))
        return read_unknown(reader);
    code->token = dotted_name_end(code->type.from);
    code->name = code->token->text;
    if (!next_is(reader, "(")) {
        code->kind = next_is(reader, "{") ? CODE_LIST : CODE_UNREAD;
        read_list(take_inside(reader), code);
        return code_end(reader, code);
    }
    read_list(take_inside(reader), code);
    if (next_is(reader, "{"))
        code->anonymous = anonymous_class(reader->arena, reader->in, code->type, reader->at);
    take(reader, "{");
    return code_end(reader, code);
}

static Code *read_kotlin_object(Reader *reader) {
    Code *code = code_start(reader, CODE_NEW);
    reader->at++;
    take(reader, ":");
    const Token *supertypes = reader->at;
    while (!at_end(reader) && !next_is(reader, "{"))
        reader->at = token_after(reader->at);
    if (at_end(reader))
        return read_unknown(reader);
    code->anonymous =
        anonymous_class(reader->arena, reader->in, (Span){supertypes, reader->at}, reader->at);
    take(reader, "{");
    return code_end(reader, code);
}

static Code *read_bracket(Reader *reader) {
    if (next_is(reader, "{") && reader->kotlin)
        return read_kotlin_lambda(reader);
    const bool groups = next_is(reader, "(");
    Code *list = code_start(reader, groups ? CODE_BLOCK : CODE_LIST);
    read_list(take_inside(reader), list);
    return code_end(reader, list);
}

static Code *read_word(Reader *reader) {
    Code *control = reader->spel ? NULL : read_control(reader);
    if (control)
        return control;
    if (!reader->kotlin && next_is(reader, "new"))
        return read_new(reader);
    if (reader->kotlin && next_is(reader, "object"))
        return read_kotlin_object(reader);
    Code *name = code_start(reader, CODE_NAME);
    reader->at++;
    // Kotlin's this@Outer is Java's Outer.this.
    if (token_is(name->token, "this") && line_goes_on(reader) && take(reader, "@")) {
        name->kind = CODE_MEMBER;
        name->target = code_start(reader, CODE_NAME);
        reader->at++;
    }
    return read_arguments(reader, name);
}

static Code *read_primary(Reader *reader) {
    const bool names_bean = reader->spel && take(reader, "@");
    const Token *first = reader->at;
    if (at_end(reader))
        return read_unknown(reader);
    if (!reader->kotlin && token_is(token_after(first), "->") && token_after(first) < reader->end)
        return read_java_lambda(reader);
    if (first->kind == TOKEN_WORD || names_bean)
        return read_word(reader);
    if (token_among(first, WORDS("(", "[", "{")))
        return read_bracket(reader);
    if (token_is(first, "::"))
        return NULL;
    Code *literal = read_unknown(reader);
    if (first->kind != TOKEN_MARK)
        literal->kind = CODE_LITERAL;
    return literal;
}

static Code *read_member(Reader *reader, Code *target) {
    const bool refers = next_is(reader, "::");
    reader->at++;
    take(reader, "<");
    Code *member = code_around(reader, refers ? CODE_REFERENCE : CODE_MEMBER, target);
    if (!at_end(reader))
        reader->at = token_after(reader->at);
    return refers ? code_end(reader, member) : read_arguments(reader, member);
}

// An index, a call of what came before, or a count after it; NULL for none of them.
static Code *read_suffix(Reader *reader, Code *target) {
    if (!line_goes_on(reader) || !token_among(reader->at, WORDS("[", "(", "++", "--")))
        return NULL;
    Code *code = code_around(reader, reader->at->group ? CODE_CALL : CODE_ASSIGN, target);
    if (code->kind == CODE_ASSIGN) {
        reader->at++;
    } else {
        code->name = next_is(reader, "[") ? "get" : "invoke";
        read_list(take_inside(reader), code);
    }
    return code_end(reader, code);
}

Code *read_operand(Reader *reader) {
    Code *code = read_primary(reader);
    for (Code *longer = code;; code = longer)
        if (next_is(reader, ".") || (next_is(reader, "::") && (!code || line_goes_on(reader))))
            longer = read_member(reader, code);
        else if (!(longer = read_suffix(reader, code)))
            return code;
}
