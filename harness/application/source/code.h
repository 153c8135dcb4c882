// A body or an expression as a small tree, the same for Java, Kotlin and SpEL. It is parsed when it
// is first asked for. What the parser does not know becomes CODE_UNREAD, and it goes on after that.
#pragma once

#include "harness/application/source/declarations.h"

typedef enum {
    CODE_UNREAD,
    CODE_LITERAL,   // token: a number or a string
    CODE_NAME,      // name
    CODE_MEMBER,    // target.name
    CODE_CALL,      // [target.]name(items); also Kotlin's infix calls, and a[i] as a.get(i)
    CODE_NEW,       // new type(items), with the members of `anonymous`
    CODE_REFERENCE, // [target]::name
    CODE_LAMBDA,    // (items) -> body
    CODE_LIST,      // {items}
    CODE_UNARY,     // name target
    CODE_BINARY,    // target name other
    CODE_ASSIGN,    // target name other, where the name is =, +=, ++ or the like
    CODE_CAST,      // (type) target
    CODE_BLOCK,     // items
    CODE_LOCAL,     // type name = other
    CODE_IF,        // if (target) body else other; also target ? body : other
    CODE_SWITCH,    // switch or when (target), whose items are cases
    CODE_CASE,      // items -> body, with no items for the default; the name is "->" or ":"
    CODE_LOOP,      // for (items; target; other) body; the name is "for", "while" or "do"
    CODE_EACH,      // for (items : target) body
    CODE_TRY,       // try (target) body, whose items are catches, finally other
    CODE_CATCH,     // catch (type) body
    CODE_JUMP,      // with the value `target`
} CodeKind;

typedef enum {
    JUMP_NONE,
    JUMP_CONTINUE,
    JUMP_BREAK, // also a switch's yield
    JUMP_OUT_OF_LAMBDA,
    JUMP_OUT_OF_LOOPS, // to a label
    JUMP_RETURN,
    JUMP_THROW,
} Jump;

typedef struct Code Code;
struct Code {
    CodeKind kind;
    Jump jump;
    const char *name;
    const char *label;   // of a named argument
    const char *pattern; // the variable of `instanceof Type name`
    const Token *token;
    const Declaration *in;
    Span span;
    Span type;
    Code *target;
    Code *body;
    Code *other;
    Code *items;
    Code *next; // among items
    const Declaration *anonymous;
    Code *following; // links all the nodes of one tree, from its root
};

#define EACH_ITEM(item, code)                                                                      \
    for (const Code *(item) = (code)->items; (item); (item) = (item)->next)

// A block that holds the declaration's statements or its one expression.
const Code *code_of(Arena *arena, const Declaration *declaration);
// The same for an expression that stands there, as an annotation's argument does.
const Code *code_of_span(Arena *arena, const Declaration *in, Span span, bool spel);
// Every node in the declaration and its members, anonymous classes among them.
GPtrArray *code_within(Arena *arena, const Declaration *declaration);

int item_count(const Code *code);
Place code_place(const Code *code);
bool code_is_inside(const Code *code, const Code *outer);
