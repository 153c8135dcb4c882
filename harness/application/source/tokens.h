// A file's tokens as an array in which brackets know their partners, and the ways to walk it.
// Each token's text ends with a NUL. TOKEN_END pads both ends, so looking a few tokens ahead or
// behind needs no check.
#pragma once

#include <string.h>

#include "harness/application/source/lexer.h"
#include "harness/support/lists.h"

typedef struct {
    const Token *from;
    const Token *to; // exclusive
} Span;

// Every token, inside brackets too.
#define EACH_TOKEN(token, span)                                                                    \
    for (const Token *(token) = (span).from; (token) < (span).to; (token)++)
// Passes over what is inside brackets.
#define EACH_OUTER_TOKEN(token, span)                                                              \
    for (const Token *(token) = (span).from; (token) < (span).to; (token) = token_after(token))

// Empty if the text cannot be read.
Span tokens_read(Arena *arena, const char *text, size_t length, bool kotlin);

static inline bool span_empty(Span span) { return span.from >= span.to; }
static inline const Token *token_after(const Token *token) { return token + token->group + 1; }
static inline bool token_is(const Token *token, const char *text) {
    return token->text[0] == text[0] && strcmp(token->text, text) == 0;
}
bool token_among(const Token *token, const char *const *texts);
// What a bracket holds; empty for any other token.
Span token_inside(const Token *bracket);
// The last word of the dotted name that starts here.
const Token *dotted_name_end(const Token *token);

// The first such token outside brackets, or NULL.
const Token *span_find(Span span, const char *text);
// The first of these words at any depth, or NULL.
const Token *span_mentions(Span span, const char *const *words);
// Takes the next of a list's comma-separated items off its front.
bool span_take_item(Span *list, Span *item);
// The item at that position, or an empty span.
Span span_item(Span list, int position);
int span_item_count(Span list);
// The value of `name = value` in a list, or an empty span.
Span span_named_item(Span list, const char *name);
// From here to the end of the expression or simple statement.
Span expression_from(const Token *token, bool kotlin);
// The tokens joined for a message, cut short if long.
const char *span_text(Arena *arena, Span span);

// Whether the word is called, as in `word(...)`, `word<T>(...)` or Kotlin's `word {...}`.
bool is_call(const Token *word);
Span call_arguments(const Token *word);
// In `receiver.word` or `receiver::word`, the receiver's last word, passing over a call's brackets.
// NULL if there is no receiver, or if it is `this`.
const Token *receiver_of(const Token *word);
