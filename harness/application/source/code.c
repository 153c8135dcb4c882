#include "harness/application/source/grammar.h"

bool take(Reader *reader, const char *text) {
    if (!next_is(reader, text))
        return false;
    reader->at = token_after(reader->at);
    return true;
}

Reader reader_of(const Reader *reader, Span span) {
    Reader inner = *reader;
    inner.at = span.from;
    inner.end = span.to;
    inner.depth++;
    return inner;
}

Reader take_inside(Reader *reader) {
    if (at_end(reader) || !reader->at->group)
        return reader_of(reader, (Span){reader->end, reader->end});
    Reader inner = reader_of(reader, token_inside(reader->at));
    inner.lines_count = reader->kotlin && token_is(reader->at, "{");
    reader->at = token_after(reader->at);
    return inner;
}

Span take_type(Reader *reader) {
    const Token *from = reader->at;
    if (reader->kotlin && (take(reader, "suspend") || next_is(reader, "("))) {
        take(reader, "(");
        if (take(reader, "->") && !at_end(reader))
            reader->at = dotted_name_end(reader->at) + 1;
    } else if (!at_end(reader) && from->kind == TOKEN_WORD) {
        reader->at = dotted_name_end(from) + 1;
    }
    if (next_is(reader, "<") && reader->at->group)
        take(reader, "<");
    while (next_is(reader, "[") && reader->at->group == 1)
        take(reader, "[");
    if (reader->kotlin)
        take(reader, "?");
    return (Span){from, reader->at};
}

void skip_annotations(Reader *reader) {
    while (next_is(reader, "@") && reader->at[1].kind == TOKEN_WORD) {
        reader->at = dotted_name_end(reader->at + 1) + 1;
        take(reader, "(");
    }
}

Code *code_start(Reader *reader, CodeKind kind) {
    Code *code = ARENA_NEW(reader->arena, Code, 1);
    static const Token NONE = {.text = ""};
    code->kind = kind;
    code->token = reader->at ? reader->at : &NONE;
    code->name = code->token->text;
    code->in = reader->in;
    code->span = (Span){reader->at, reader->at};
    if (*reader->last)
        (*reader->last)->following = code;
    return *reader->last = code;
}

Code *code_end(const Reader *reader, Code *code) {
    code->span.to = MIN(reader->at, reader->end);
    return code;
}

Code *code_around(Reader *reader, CodeKind kind, Code *target) {
    Code *code = code_start(reader, kind);
    code->target = target;
    if (target)
        code->span.from = target->span.from;
    return code;
}

void code_add(Code *code, Code *item) {
    Code **end = &code->items;
    while (*end)
        end = &(*end)->next;
    *end = item;
}

Code *read_unknown(Reader *reader) {
    Code *code = code_start(reader, CODE_UNREAD);
    if (!at_end(reader))
        reader->at = reader->depth > MAX_NESTING ? reader->end : token_after(reader->at);
    return code_end(reader, code);
}

static Code *read_span(Arena *arena, const Declaration *in, Span span, bool block, bool spel) {
    Code *last = NULL;
    const bool kotlin = in->file->kotlin && !spel;
    Reader reader = {arena, in, &last, span.from, span.to, kotlin, spel, kotlin && block, false, 0};
    if (block || span_empty(span))
        return read_statements(&reader);
    Code *root = code_start(&reader, CODE_BLOCK);
    root->items = read_expression(&reader);
    // An expression that is only partly understood has no value.
    if (!at_end(&reader)) {
        root->items->next = code_start(&reader, CODE_UNREAD);
        root->items->next->span = span;
    }
    root->span = span;
    return root;
}

const Code *code_of(Arena *arena, const Declaration *declaration) {
    if (!declaration->code)
        ((Declaration *)declaration)->code =
            read_span(arena, declaration, declaration->body, declaration->has_block, false);
    return declaration->code;
}

const Code *code_of_span(Arena *arena, const Declaration *in, Span span, bool spel) {
    return read_span(arena, in, span, false, spel);
}

static void add_code(Arena *arena, const Declaration *declaration, GPtrArray *nodes) {
    EACH_MEMBER(member, declaration) { add_code(arena, member, nodes); }
    if (declaration->kind == DECLARES_TYPE || span_empty(declaration->body))
        return;
    for (const Code *code = code_of(arena, declaration); code; code = code->following) {
        g_ptr_array_add(nodes, (void *)code);
        if (code->anonymous)
            add_code(arena, code->anonymous, nodes);
    }
}

GPtrArray *code_within(Arena *arena, const Declaration *declaration) {
    GPtrArray *nodes = list_new(arena);
    add_code(arena, declaration, nodes);
    return nodes;
}

int item_count(const Code *code) {
    int count = 0;
    EACH_ITEM(item, code) { count++; }
    return count;
}

Place code_place(const Code *code) { return place_in(code->in, code->token); }

bool code_is_inside(const Code *code, const Code *outer) {
    return code->in->file == outer->in->file && code->span.from >= outer->span.from &&
           code->span.to <= outer->span.to;
}
