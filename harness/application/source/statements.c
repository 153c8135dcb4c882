// Statements, and the branches and jumps that can also stand for a value.
#include "harness/application/source/grammar.h"

static Code *read_condition(Reader *reader) {
    Reader inside = take_inside(reader);
    Code *condition = read_statement(&inside);
    return at_end(&inside) ? condition : read_unknown(&inside);
}

static Code *read_if(Reader *reader) {
    Code *code = code_start(reader, CODE_IF);
    reader->at++;
    code->target = read_condition(reader);
    code->body = read_statement(reader);
    if (take(reader, "else"))
        code->other = read_statement(reader);
    return code;
}

// The next such token outside brackets, or the end.
static const Token *next_among(const Reader *reader, const char *const *texts) {
    const Token *at = reader->at;
    while (at < reader->end && !token_among(at, texts))
        at = token_after(at);
    return MIN(at, reader->end);
}

static Code *read_case(Reader *reader) {
    Code *code = code_start(reader, CODE_CASE);
    take(reader, "case");
    const Token *sign = next_among(reader, reader->kotlin ? WORDS("->") : WORDS("->", ":"));
    const Span labels = {reader->at, sign};
    if (!span_find(labels, reader->kotlin ? "else" : "default"))
        read_list(reader_of(reader, labels), code);
    code->name = sign->text;
    reader->at = MIN(sign + 1, reader->end);
    if (!token_is(sign, ":")) {
        code->body = read_statement(reader);
        return code_end(reader, code);
    }
    const Token *end = next_among(reader, WORDS("case", "default"));
    Reader body = reader_of(reader, (Span){reader->at, end});
    code->body = read_statements(&body);
    reader->at = end;
    return code_end(reader, code);
}

static Code *read_switch(Reader *reader) {
    Code *code = code_start(reader, CODE_SWITCH);
    reader->at++;
    if (next_is(reader, "("))
        code->target = read_condition(reader);
    for (Reader cases = take_inside(reader); !at_end(&cases);)
        code_add(code, read_case(&cases));
    return code;
}

static Code *read_try(Reader *reader) {
    Code *code = code_start(reader, CODE_TRY);
    reader->at++;
    if (next_is(reader, "(")) {
        Reader resources = take_inside(reader);
        code->target = read_statements(&resources);
    }
    code->body = read_statement(reader);
    while (next_is(reader, "catch")) {
        Code *handler = code_start(reader, CODE_CATCH);
        reader->at++;
        const Reader caught = take_inside(reader);
        handler->type = (Span){caught.at, caught.end};
        read_names(caught, handler);
        handler->body = read_statement(reader);
        code_add(code, code_end(reader, handler));
    }
    if (take(reader, "finally"))
        code->other = read_statement(reader);
    return code;
}

static Code *read_jump(Reader *reader) {
    Code *code = code_start(reader, CODE_JUMP);
    const Token *keyword = reader->at++;
    const bool in_loop = token_among(keyword, WORDS("break", "continue"));
    const bool labelled = reader->kotlin ? line_goes_on(reader) && take(reader, "@")
                                         : in_loop && reader->at->kind == TOKEN_WORD;
    reader->at += labelled;
    if (in_loop)
        code->jump = labelled                     ? JUMP_OUT_OF_LOOPS
                     : token_is(keyword, "break") ? JUMP_BREAK
                                                  : JUMP_CONTINUE;
    else if (token_is(keyword, "return"))
        code->jump = labelled || reader->in_lambda ? JUMP_OUT_OF_LAMBDA : JUMP_RETURN;
    else
        code->jump = token_is(keyword, "throw") ? JUMP_THROW : JUMP_BREAK;
    if (!in_loop && line_goes_on(reader) && !token_among(reader->at, WORDS(";", ",", "else")))
        code->target = read_expression(reader);
    return code;
}

Code *read_control(Reader *reader) {
    Code *code = NULL;
    if (next_is(reader, "if"))
        code = read_if(reader);
    else if (next_is(reader, reader->kotlin ? "when" : "switch"))
        code = read_switch(reader);
    else if (next_is(reader, "try"))
        code = read_try(reader);
    else if (token_among(reader->at, WORDS("return", "throw", "break", "continue")) ||
             (!reader->kotlin && next_is(reader, "yield")))
        code = read_jump(reader);
    return code ? code_end(reader, code) : NULL;
}

static void read_for_head(Reader head, Code *loop) {
    const Token *sign = next_among(&head, head.kotlin ? WORDS("in") : WORDS(";"));
    if (!head.kotlin && sign == head.end)
        sign = next_among(&head, WORDS(":"));
    if (!token_is(sign, ";")) {
        loop->kind = CODE_EACH;
        read_names(reader_of(&head, (Span){head.at, sign}), loop);
        head.at = MIN(sign + 1, head.end);
        loop->target = read_expression(&head);
        return;
    }
    loop->items = read_statement(&head);
    if (!at_end(&head) && !next_is(&head, ";"))
        loop->target = read_expression(&head);
    take(&head, ";");
    loop->other = code_start(&head, CODE_BLOCK);
    read_list(head, loop->other);
}

static Code *read_loop(Reader *reader) {
    Code *loop = code_start(reader, CODE_LOOP);
    reader->at++;
    if (token_is(loop->token, "for"))
        read_for_head(take_inside(reader), loop);
    if (token_is(loop->token, "while"))
        loop->target = read_condition(reader);
    loop->body = read_statement(reader);
    if (token_is(loop->token, "do") && take(reader, "while"))
        loop->target = read_condition(reader);
    return loop;
}

// One local, or several that are linked by `next`. NULL if none is declared here.
static Code *read_java_locals(Reader *reader) {
    Reader rest = *reader;
    take(&rest, "final");
    const Span type = take_type(&rest);
    if (span_empty(type) || at_end(&rest) || rest.at->kind != TOKEN_WORD ||
        !token_among(rest.at + 1, WORDS("=", ";", ",", "[")) || token_is(type.from, "new"))
        return NULL;
    *reader = rest;
    Code *first = NULL;
    Code **end = &first;
    do {
        Code *local = *end = code_start(reader, CODE_LOCAL);
        local->type = token_is(type.from, "var") ? (Span){0} : type;
        reader->at++;
        take(reader, "[");
        if (take(reader, "="))
            local->other = read_expression(reader);
        end = &code_end(reader, local)->next;
    } while (take(reader, ",") && !at_end(reader));
    return first;
}

static Code *read_kotlin_local(Reader *reader) {
    const bool function = next_is(reader, "fun");
    reader->at++;
    Code *local = code_start(reader, CODE_LOCAL);
    if (next_is(reader, "("))
        read_names(take_inside(reader), local);
    else
        reader->at++;
    Code *lambda = function ? code_start(reader, CODE_LAMBDA) : NULL;
    if (function)
        read_names(take_inside(reader), lambda);
    if (take(reader, ":"))
        local->type = take_type(reader);
    const bool was_in_lambda = reader->in_lambda;
    reader->in_lambda |= function;
    if (take(reader, "=") || take(reader, "by"))
        local->other = read_expression(reader);
    else if (function)
        local->other = read_statement(reader);
    reader->in_lambda = was_in_lambda;
    if (function) {
        lambda->body = local->other;
        local->other = code_end(reader, lambda);
    }
    return code_end(reader, local);
}

// As a block that begins with the call synchronized(monitor).
static Code *read_synchronized(Reader *reader) {
    Code *block = code_start(reader, CODE_BLOCK);
    Code *entry = code_start(reader, CODE_CALL);
    reader->at++;
    read_list(take_inside(reader), entry);
    code_add(block, code_end(reader, entry));
    code_add(block, read_statement(reader));
    return code_end(reader, block);
}

static Code *read_bare_statement(Reader *reader) {
    const Token *first = reader->at;
    if (at_end(reader) || token_is(first, ";"))
        return code_start(reader, CODE_BLOCK);
    if (reader->depth > MAX_NESTING)
        return read_unknown(reader);
    if (token_is(first, "{")) {
        Reader inside = take_inside(reader);
        return read_statements(&inside);
    }
    if (token_among(first, WORDS("for", "while", "do")))
        return code_end(reader, read_loop(reader));
    if (reader->kotlin)
        return token_among(first, WORDS("val", "var", "fun")) ? read_kotlin_local(reader)
                                                              : read_expression(reader);
    if (token_is(first, "synchronized") && token_is(first + 1, "("))
        return read_synchronized(reader);
    if (token_among(first, WORDS("class", "record", "enum", "assert")) &&
        first[1].kind == TOKEN_WORD) {
        reader->at = next_among(reader, WORDS("{", ";"));
        return read_unknown(reader);
    }
    Code *code = read_control(reader);
    code = code ? code : read_java_locals(reader);
    return code ? code : read_expression(reader);
}

Code *read_statement(Reader *reader) {
    skip_annotations(reader);
    if (!at_end(reader) && token_is(reader->at + 1, reader->kotlin ? "@" : ":") &&
        token_among(reader->at + 2, WORDS("for", "while", "do")))
        reader->at += 2;
    reader->depth++;
    Code *code = read_bare_statement(reader);
    reader->depth--;
    take(reader, ";");
    return code;
}

Code *read_statements(Reader *reader) {
    Code *block = code_start(reader, CODE_BLOCK);
    for (Code **end = &block->items; !at_end(reader);)
        for (*end = read_statement(reader); *end;)
            end = &(*end)->next;
    return code_end(reader, block);
}
