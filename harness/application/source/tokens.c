#include "harness/application/source/tokens.h"

enum { PADDING = 4, MAX_TYPE_ARGUMENT_TOKENS = 100, MAX_QUOTED_BYTES = 90 };

static void pad(GArray *tokens) {
    for (int i = 0; i < PADDING; i++)
        g_array_append_vals(tokens, &(Token){.text = ""}, 1);
}

// A "<" opens a group when nothing but the stuff of types stands before its ">".
static void pair_angle_bracket(Token *opener) {
    for (const Token *at = opener + 1; at - opener < MAX_TYPE_ARGUMENT_TOKENS;
         at = token_after(at)) {
        if (token_is(at, ">")) {
            opener->group = (int)(at - opener);
            return;
        }
        if (at->kind != TOKEN_WORD &&
            !token_among(at, WORDS(".", ",", "?", "&", "*", ":", "@", "->", "<", "[", "(")))
            return;
    }
}

static void append_tokens(GArray *tokens, Lexer *lexer, GStringChunk *texts) {
    guint openers[MAX_BRACKET_DEPTH] = {0};
    Token token;
    for (int depth = 0; lexer_next(lexer, &token); depth = lexer->depth) {
        token.text = g_string_chunk_insert_len(texts, token.text, token.length);
        // Kotlin's null checks change nothing that is read here.
        if (token_is(&token, "!!"))
            continue;
        if (token_is(&token, "?."))
            token.text = ".";
        if (lexer->depth > depth)
            openers[depth] = tokens->len;
        if (lexer->depth < depth)
            g_array_index(tokens, Token, openers[depth - 1]).group =
                (int)(tokens->len - openers[depth - 1]);
        g_array_append_val(tokens, token);
    }
}

Span tokens_read(Arena *arena, const char *text, size_t length, bool kotlin) {
    GStringChunk *texts =
        arena_keep(arena, g_string_chunk_new(length + 1), (GDestroyNotify)g_string_chunk_free);
    GArray *tokens = g_array_sized_new(FALSE, FALSE, sizeof(Token), (guint)length / 6);
    Lexer lexer;
    lexer_start(&lexer, text, length, kotlin);
    pad(tokens);
    append_tokens(tokens, &lexer, texts);
    if (lexer.problem)
        g_array_set_size(tokens, PADDING);
    const guint end = tokens->len;
    pad(tokens);
    Token *all = arena_keep(arena, g_array_free(tokens, FALSE), g_free);
    for (guint i = end; i-- > PADDING;)
        if (all[i].kind == TOKEN_MARK && token_is(&all[i], "<"))
            pair_angle_bracket(&all[i]);
    return (Span){all + PADDING, all + end};
}

bool token_among(const Token *token, const char *const *texts) {
    for (; *texts; texts++)
        if (token_is(token, *texts))
            return true;
    return false;
}

Span token_inside(const Token *bracket) {
    return bracket->group ? (Span){bracket + 1, bracket + bracket->group} : (Span){0};
}

const Token *dotted_name_end(const Token *token) {
    while (token_is(token + 1, ".") && token[2].kind == TOKEN_WORD)
        token += 2;
    return token;
}

const Token *span_find(Span span, const char *text) {
    EACH_OUTER_TOKEN(token, span) {
        if (token_is(token, text))
            return token;
    }
    return NULL;
}

const Token *span_mentions(Span span, const char *const *words) {
    EACH_TOKEN(token, span) {
        if (token_among(token, words))
            return token;
    }
    return NULL;
}

bool span_take_item(Span *list, Span *item) {
    if (span_empty(*list))
        return false;
    const Token *comma = span_find(*list, ",");
    *item = (Span){list->from, comma ? comma : list->to};
    list->from = comma ? comma + 1 : list->to;
    return true;
}

Span span_item(Span list, int position) {
    for (Span item; span_take_item(&list, &item);)
        if (position-- == 0)
            return item;
    return (Span){0};
}

int span_item_count(Span list) {
    int count = 0;
    for (Span item; span_take_item(&list, &item);)
        count++;
    return count;
}

Span span_named_item(Span list, const char *name) {
    for (Span item; span_take_item(&list, &item);)
        if (token_is(item.from, name) && token_is(item.from + 1, "="))
            return (Span){item.from + 2, item.to};
    return (Span){0};
}

static bool continues_line(const Token *token) {
    return token_among(token, WORDS(".", "?:", "&&", "||", "else", "catch", "finally", "as")) ||
           token_among(token - 1, WORDS(".", "?:", "&&", "||", "else", "=", "+", "-", "*", "/"));
}

Span expression_from(const Token *token, bool kotlin) {
    const Token *end = token;
    while (end->kind != TOKEN_END && !token_among(end, WORDS(";", ",", ")", "]", "}")) &&
           !(kotlin && end > token && end->starts_line && !continues_line(end)))
        end = token_after(end);
    return (Span){token, end};
}

static bool wants_space(const Token *token) {
    const char *const *spaced = WORDS("+", "-", "*", "/", "=", "==", "!=", "&&", "||", "->");
    return (token->kind != TOKEN_MARK && token[-1].kind != TOKEN_MARK) ||
           token_is(token - 1, ",") || token_among(token, spaced) || token_among(token - 1, spaced);
}

const char *span_text(Arena *arena, Span span) {
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_TOKEN(token, span) {
        if (text->len + (gsize)token->length > MAX_QUOTED_BYTES)
            return arena_printf(arena, "%s...", text->str);
        if (token > span.from && wants_space(token))
            g_string_append_c(text, ' ');
        g_string_append(text, token->text);
    }
    return arena_strdup(arena, text->str);
}

static const Token *past_type_arguments(const Token *word) {
    return token_is(word + 1, "<") ? token_after(word + 1) : word + 1;
}

bool is_call(const Token *word) {
    return word->kind == TOKEN_WORD && token_among(past_type_arguments(word), WORDS("(", "{"));
}

Span call_arguments(const Token *word) {
    const Token *bracket = past_type_arguments(word);
    return token_is(bracket, "(") ? token_inside(bracket) : (Span){0};
}

const Token *receiver_of(const Token *word) {
    if (!token_among(word - 1, WORDS(".", "::")) || token_is(word - 2, "this"))
        return NULL;
    const Token *last = word - 2;
    if (!token_is(last, ")"))
        return last;
    const Token *opener = last - 1;
    while (opener + opener->group != last)
        opener--;
    return opener - 1;
}
