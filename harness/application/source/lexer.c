#include "harness/application/source/lexer.h"

#include <string.h>

enum { MAX_TEMPLATE_DEPTH = 20 };

// Letters, digits, "_" and "$". The zeros beyond the text, for bytes past ASCII, count as well.
static const char WORD_BYTES[256] = "................................"
                                    "....w...........wwwwwwwwww......"
                                    ".wwwwwwwwwwwwwwwwwwwwwwwwww....w"
                                    ".wwwwwwwwwwwwwwwwwwwwwwwwww.....";

static bool in_word(char byte) { return WORD_BYTES[(guchar)byte] != '.'; }

// Code that is pasted from a web page has these in place of spaces.
static bool is_no_break_space(const char *at) { return at[0] == '\xC2' && at[1] == '\xA0'; }

static bool ends_line(const char *at) { return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n'); }

static bool stop(Lexer *lexer, const char *problem) {
    lexer->problem = problem;
    return false;
}

static void move_to(Lexer *lexer, const char *to) {
    for (const char *at = lexer->at; at < to; at++)
        lexer->line += ends_line(at);
    lexer->at = to;
}

void lexer_start(Lexer *lexer, const char *text, size_t length, bool kotlin) {
    lexer->at = g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
    lexer->end = text + length;
    lexer->kotlin = kotlin;
    lexer->line = 1;
    lexer->depth = 0;
    lexer->problem = NULL;
}

// Kotlin's comments nest.
static bool skip_block_comment(Lexer *lexer) {
    int line = lexer->line;
    int depth = 1;
    for (const char *at = lexer->at + 2; *(at += strcspn(at, "/*\r\n")); at++) {
        line += ends_line(at);
        if (lexer->kotlin && at[0] == '/' && at[1] == '*') {
            depth++;
            at++;
        } else if (at[0] == '*' && at[1] == '/') {
            at++;
            if (--depth == 0) {
                lexer->at = at + 1;
                lexer->line = line;
                return true;
            }
        }
    }
    return stop(lexer, "a comment never ends");
}

static bool skip_blanks(Lexer *lexer) {
    for (;;) {
        const char *at = lexer->at;
        while (*at == ' ')
            at++;
        lexer->at = at;
        if (*at > '\0' && *at < ' ') {
            lexer->line += ends_line(at);
            lexer->at++;
        } else if (is_no_break_space(at)) {
            lexer->at += 2;
        } else if (at[0] == '/' && at[1] == '/') {
            lexer->at += strcspn(at, "\r\n");
        } else if (at[0] != '/' || at[1] != '*') {
            return true;
        } else if (!skip_block_comment(lexer)) {
            return false;
        }
    }
}

static bool is_triple_quote(const char *at) { return at[0] == '"' && at[1] == '"' && at[2] == '"'; }

// Just past the closing quote, or NULL.
static const char *literal_end(const char *at, bool kotlin, bool templates, int depth) {
    const char quote = *at;
    const bool block = is_triple_quote(at);
    for (at += block ? 3 : 1; at && *at;) {
        if (block && is_triple_quote(at))
            return at + (kotlin ? strspn(at, "\"") : 3);
        if (!block && (*at == quote || *at == '\n'))
            return *at == quote ? at + 1 : NULL;
        if (templates && quote == '"' && at[0] == '$' && at[1] == '{')
            at = template_end(at + 1, depth + 1);
        else
            at += at[0] == '\\' && at[1] && !(block && kotlin) ? 2 : 1;
    }
    return NULL;
}

const char *template_end(const char *at, int depth) {
    for (int braces = 0; at && *at && depth < MAX_TEMPLATE_DEPTH;) {
        braces += (*at == '{') - (*at == '}');
        if (braces == 0)
            return at + 1;
        at = *at == '"' || *at == '\'' ? literal_end(at, true, true, depth) : at + 1;
    }
    return NULL;
}

static bool read_literal(Lexer *lexer, Token *token, const char *quote) {
    // After Kotlin's $$ prefix, "${" is plain text.
    const char *end = literal_end(quote, lexer->kotlin, lexer->kotlin && quote == lexer->at, 0);
    if (!end)
        return stop(lexer, "a string never ends");
    token->kind = TOKEN_STRING;
    move_to(lexer, end);
    return true;
}

static bool read_word(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    const bool number = *at >= '0' && *at <= '9';
    while ((in_word(*at) && !is_no_break_space(at)) ||
           (number && at[0] == '.' && g_ascii_isdigit(at[1])))
        at++;
    if (*at == '"' && lexer->kotlin && lexer->at + strspn(lexer->at, "$") == at)
        return read_literal(lexer, token, at);
    token->kind = number ? TOKEN_NUMBER : TOKEN_WORD;
    lexer->at = at;
    return true;
}

static bool read_quoted_name(Lexer *lexer, Token *token) {
    token->kind = TOKEN_WORD;
    token->text++;
    token->length = (int)strcspn(token->text, "`\r\n");
    if (token->text[token->length] != '`')
        return stop(lexer, "a name in backticks never ends");
    lexer->at = token->text + token->length + 1;
    return true;
}

static bool open_bracket(Lexer *lexer, char closer) {
    if (lexer->depth == MAX_BRACKET_DEPTH)
        return stop(lexer, "brackets nest too deeply");
    lexer->opened_on[lexer->depth] = lexer->line;
    lexer->closers[lexer->depth++] = closer;
    return true;
}

static bool read_mark(Lexer *lexer, Token *token) {
    const char first = *lexer->at++;
    const char second = *lexer->at;
    token->kind = TOKEN_MARK;
    switch (first) {
    case '(':
        return open_bracket(lexer, ')');
    case '[':
        return open_bracket(lexer, ']');
    case '{':
        return open_bracket(lexer, '}');
    case ')':
    case ']':
    case '}':
        return (lexer->depth > 0 && lexer->closers[--lexer->depth] == first) ||
               stop(lexer, "a bracket closes that was not opened");
    case '-':
        lexer->at += second == '>' || second == '-' || second == '=';
        return true;
    case '+':
    case '&':
    case '|':
        lexer->at += second == first || second == '=';
        return true;
    case '<':
    case '*':
    case '/':
    case '%':
    case '^':
        lexer->at += second == '=';
        return true;
    case '!':
    case '=':
        lexer->at += second == '=' ? 1 + (lexer->at[1] == '=') : second == first;
        return true;
    case '?':
        lexer->at += second == ':' || second == '.';
        return true;
    case ':':
    case '.':
        lexer->at += second == first;
        return true;
    default:
        return true;
    }
}

static bool finish(Lexer *lexer) {
    if (lexer->at < lexer->end)
        return stop(lexer, "it holds NUL bytes, so it is binary or UTF-16");
    if (lexer->depth == 0)
        return false;
    lexer->line = lexer->opened_on[lexer->depth - 1];
    return stop(lexer, "a bracket is never closed");
}

bool lexer_next(Lexer *lexer, Token *token) {
    const int line = lexer->line;
    if (!skip_blanks(lexer))
        return false;
    const char first = *lexer->at;
    *token = (Token){.text = lexer->at, .line = lexer->line, .starts_line = lexer->line != line};
    if (first == '\0')
        return finish(lexer);
    if (first == '`')
        return read_quoted_name(lexer, token);
    const bool read = in_word(first)                  ? read_word(lexer, token)
                      : first == '"' || first == '\'' ? read_literal(lexer, token, lexer->at)
                                                      : read_mark(lexer, token);
    token->length = (int)(lexer->at - token->text);
    return read;
}
