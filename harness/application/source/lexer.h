// Java and Kotlin text to tokens, without comments and without allocating. It passes over every
// byte of a repository, so it decides what a byte is from one table.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } TokenKind;

typedef struct {
    const char *text; // a string or character keeps its quotes
    int length;
    int line;
    int group; // tokens from an opening bracket to its partner; else 0
    guint8 kind;
    bool starts_line;
} Token;

// It bounds every recursion over tokens, too.
enum { MAX_BRACKET_DEPTH = 200 };

typedef struct {
    const char *at;
    const char *end;
    bool kotlin;
    int line;
    int depth;
    char closers[MAX_BRACKET_DEPTH];
    int opened_on[MAX_BRACKET_DEPTH];
    const char *problem; // why it stopped early; `line` is then where
} Lexer;

// A NUL must follow the text.
void lexer_start(Lexer *lexer, const char *text, size_t length, bool kotlin);
// False at the end, or with `problem` set.
bool lexer_next(Lexer *lexer, Token *token);

// Just past the Kotlin template whose "{" is at `at`, or NULL if it does not end.
const char *template_end(const char *at, int depth);
