// Operators, by precedence.
#include "harness/application/source/grammar.h"

enum { OR = 1, AND, BITS, EQUALITY, ORDER, ELVIS, INFIX, RANGE, SUM, PRODUCT, CONVERSION };

typedef struct {
    const char *name;
    int level; // 0 where no operator is next
    int tokens;
} Operator;

static const struct {
    const char *text;
    Operator means;
} SIGNS[] = {
    {"||", {"||", OR, 1}},       {"&&", {"&&", AND, 1}},        {"|", {"|", BITS, 1}},
    {"^", {"^", BITS, 1}},       {"&", {"&", BITS, 1}},         {"==", {"==", EQUALITY, 1}},
    {"!=", {"!=", EQUALITY, 1}}, {"===", {"==", EQUALITY, 1}},  {"!==", {"!=", EQUALITY, 1}},
    {"<", {"<", ORDER, 1}},      {"<=", {"<=", ORDER, 1}},      {">", {">", ORDER, 1}},
    {"?:", {"?:", ELVIS, 1}},    {"..", {"rangeTo", RANGE, 1}}, {"+", {"+", SUM, 1}},
    {"-", {"-", SUM, 1}},        {"*", {"*", PRODUCT, 1}},      {"/", {"/", PRODUCT, 1}},
    {"%", {"%", PRODUCT, 1}},
};

static Operator word_operator(const Reader *reader) {
    const Token *word = reader->at;
    if (reader->spel && token_among(word, WORDS("or", "OR", "and", "AND")))
        return word->length == 2 ? (Operator){"||", OR, 1} : (Operator){"&&", AND, 1};
    if (!reader->kotlin)
        return (Operator){"is", token_is(word, "instanceof") ? ORDER : 0, 1};
    if (token_is(word, "as"))
        return (Operator){"as", CONVERSION, 1 + token_is(word + 1, "?")};
    if (token_among(word, WORDS("is", "in")))
        return (Operator){word->text, ORDER, 1};
    const bool infix = !token_among(word, WORDS("else", "catch", "finally", "while", "if"));
    return (Operator){word->text, infix && word + 1 < reader->end ? INFIX : 0, 1};
}

// The lexer leaves ">" alone, as it may close type arguments.
static Operator next_operator(const Reader *reader) {
    const Token *sign = reader->at;
    if (at_end(reader) || (!line_goes_on(reader) && !token_among(sign, WORDS("&&", "||", "?:"))))
        return (Operator){0};
    if (sign->kind == TOKEN_WORD)
        return word_operator(reader);
    if (token_is(sign, ">") && token_is(sign + 1, "="))
        return (Operator){">=", ORDER, 2};
    if (token_among(sign, WORDS("<", ">")) && token_is(sign + 1, sign->text))
        return (Operator){token_is(sign, "<") ? "<<" : ">>", RANGE, 2 + token_is(sign + 2, ">")};
    if (token_is(sign, "..") && token_is(sign + 1, "<"))
        return (Operator){"until", RANGE, 2};
    if (token_is(sign, "!") && token_among(sign + 1, WORDS("is", "in")))
        return (Operator){token_is(sign + 1, "is") ? "is" : "!in", ORDER, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++)
        if (token_is(sign, SIGNS[i].text))
            return SIGNS[i].means;
    return (Operator){0};
}

static bool is_cast(const Reader *reader) {
    if (reader->kotlin || reader->spel || !next_is(reader, "("))
        return false;
    Reader rest = *reader;
    Reader inside = take_inside(&rest);
    const Span type = take_type(&inside);
    if (span_empty(type) || !at_end(&inside) || at_end(&rest))
        return false;
    return rest.at->kind == TOKEN_MARK
               ? next_is(&rest, "(") ||
                     (next_is(&rest, "-") && token_among(type.from, WORDS("int", "long")))
               : !next_is(&rest, "instanceof");
}

static Code *read_prefixed(Reader *reader) {
    const bool cast = is_cast(reader);
    if (at_end(reader) || reader->depth > MAX_NESTING)
        return read_unknown(reader);
    if (!cast && !token_among(reader->at, WORDS("!", "-", "+", "~", "++", "--", "*")) &&
        !(reader->spel && next_is(reader, "not")))
        return read_operand(reader);
    const bool changes = token_among(reader->at, WORDS("++", "--"));
    Code *code = code_start(reader, cast ? CODE_CAST : changes ? CODE_ASSIGN : CODE_UNARY);
    code->type = token_inside(reader->at);
    reader->at = token_after(reader->at);
    reader->depth++;
    code->target = read_prefixed(reader);
    reader->depth--;
    return code_end(reader, code);
}

static void read_tested_type(Reader *reader, Code *test) {
    take(reader, "final");
    test->type = take_type(reader);
    if (reader->kotlin || at_end(reader))
        return;
    // A pattern's variable, or a record's parts.
    test->pattern = reader->at->kind == TOKEN_WORD ? reader->at->text : NULL;
    if (reader->at->kind == TOKEN_WORD || next_is(reader, "("))
        reader->at = token_after(reader->at);
}

static Code *read_operations(Reader *reader, int weakest) {
    Code *left = read_prefixed(reader);
    for (Operator sign; (sign = next_operator(reader)).level >= weakest;) {
        const bool calls = g_ascii_isalpha(sign.name[0]) && sign.level >= INFIX;
        left = code_around(reader,
                           sign.level == CONVERSION ? CODE_CAST
                           : calls                  ? CODE_CALL
                                                    : CODE_BINARY,
                           left);
        left->name = sign.name;
        reader->at += sign.tokens;
        if (sign.level == CONVERSION || strcmp(sign.name, "is") == 0)
            read_tested_type(reader, left);
        else
            *(calls ? &left->items : &left->other) = read_operations(reader, sign.level + 1);
        code_end(reader, left);
    }
    return left;
}

// a[i] = x is a.put(i, x).
static Code *read_assignment(Reader *reader, Code *target) {
    if (target->kind == CODE_CALL && token_is(target->token, "[")) {
        reader->at++;
        target->name = "put";
        code_add(target, read_expression(reader));
        return code_end(reader, target);
    }
    Code *code = code_around(reader, CODE_ASSIGN, target);
    reader->at++;
    code->other = read_expression(reader);
    return code_end(reader, code);
}

Code *read_expression(Reader *reader) {
    reader->depth++;
    Code *code = read_operations(reader, OR);
    if (!reader->kotlin && next_is(reader, "?")) {
        code = code_around(reader, CODE_IF, code);
        reader->at++;
        code->body = read_expression(reader);
        take(reader, ":");
        code->other = read_expression(reader);
        code_end(reader, code);
    } else if (!at_end(reader) &&
               token_among(reader->at,
                           WORDS("=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="))) {
        code = read_assignment(reader, code);
    }
    reader->depth--;
    return code;
}

void read_list(Reader list, Code *code) {
    Code **end = &code->items;
    while (*end)
        end = &(*end)->next;
    while (!at_end(&list)) {
        const bool named = list.kotlin && list.at->kind == TOKEN_WORD && token_is(list.at + 1, "=");
        const char *label = named ? list.at->text : NULL;
        list.at += named ? 2 : 0;
        Code *item = read_expression(&list);
        if (!at_end(&list) && !next_is(&list, ",")) {
            item = code_around(&list, CODE_UNREAD, item);
            while (!at_end(&list) && !next_is(&list, ","))
                list.at = token_after(list.at);
            code_end(&list, item);
        }
        take(&list, ",");
        item->label = label;
        *end = item;
        end = &item->next;
    }
}

void read_names(Reader list, Code *code) {
    Span rest = {list.at, list.end};
    for (Span item; span_take_item(&rest, &item);) {
        // Kotlin's (a, b) takes one value apart.
        if (token_is(item.from, "(") && !span_empty(item)) {
            if (list.depth < MAX_NESTING)
                read_names(reader_of(&list, token_inside(item.from)), code);
            continue;
        }
        const Token *colon = span_find(item, ":");
        list.at = (colon ? colon : item.to) - 1;
        Code *local = code_start(&list, CODE_LOCAL);
        local->type = colon ? (Span){colon + 1, item.to} : (Span){item.from, list.at};
        local->type.from += token_is(local->type.from, "final");
        code_add(code, local);
    }
}
