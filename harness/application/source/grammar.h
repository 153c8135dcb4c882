// What the parsers of statements, expressions and operands share.
#pragma once

#include "harness/application/source/code.h"

typedef struct {
    Arena *arena;
    const Declaration *in;
    Code **last; // the newest node of the tree
    const Token *at;
    const Token *end;
    bool kotlin;
    bool spel;
    bool lines_count; // a new line can end an expression
    bool in_lambda;
    int depth;
} Reader;

enum { MAX_NESTING = 120 };

static inline bool at_end(const Reader *reader) { return reader->at >= reader->end; }
static inline bool next_is(const Reader *reader, const char *text) {
    return !at_end(reader) && token_is(reader->at, text);
}
static inline bool line_goes_on(const Reader *reader) {
    return !at_end(reader) && !(reader->lines_count && reader->at->starts_line);
}

// Each steps past the token, or the whole bracket, if it is next.
bool take(Reader *reader, const char *text);
// A reader of what the next bracket holds, which is nothing if none is next.
Reader take_inside(Reader *reader);
Reader reader_of(const Reader *reader, Span span);
// A type as it is written; empty if none starts here.
Span take_type(Reader *reader);
void skip_annotations(Reader *reader);

// It starts at the reader's next token, and code_end() gives it the tokens taken since.
Code *code_start(Reader *reader, CodeKind kind);
Code *code_end(const Reader *reader, Code *code);
Code *code_around(Reader *reader, CodeKind kind, Code *target);
void code_add(Code *code, Code *item);
Code *read_unknown(Reader *reader);

Code *read_statements(Reader *reader);
Code *read_statement(Reader *reader);
// An if, switch, when, try or jump, which can stand for a value; NULL if none is next.
Code *read_control(Reader *reader);
Code *read_expression(Reader *reader);
Code *read_operand(Reader *reader);
// Adds the expressions between commas as items.
void read_list(Reader list, Code *code);
// Adds a local for each name in a list of parameters.
void read_names(Reader list, Code *code);
