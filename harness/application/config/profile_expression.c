// Expressions such as "prod & !(eu | us)", as Spring parses them.
#include <string.h>

#include "harness/application/config/source.h"

enum { MAX_EXPRESSION_DEPTH = 100 };

typedef struct {
    const char *at;
    const char *const *profiles;
    int depth;
    bool malformed;
} Expression;

static bool evaluate_terms(Expression *expression);

static char peek(Expression *expression) {
    while (g_ascii_isspace(*expression->at))
        expression->at++;
    return *expression->at;
}

static bool evaluate_name(Expression *expression) {
    size_t length = strcspn(expression->at, "()&|!");
    g_autofree char *name = g_strchomp(g_strndup(expression->at, length));
    expression->at += length;
    expression->malformed |= length == 0;
    return g_strv_contains(expression->profiles, name);
}

static bool evaluate_term(Expression *expression) {
    bool negated = false;
    for (; peek(expression) == '!'; expression->at++)
        negated = !negated;
    if (*expression->at != '(')
        return negated != evaluate_name(expression);
    expression->at++;
    expression->malformed |= ++expression->depth > MAX_EXPRESSION_DEPTH;
    bool value = !expression->malformed && evaluate_terms(expression);
    expression->depth--;
    expression->at += peek(expression) == ')'; // Spring lets the end close it too
    return negated != value;
}

static bool evaluate_terms(Expression *expression) {
    bool value = evaluate_term(expression);
    char joiner = peek(expression);
    while (!expression->malformed && (joiner == '&' || joiner == '|') &&
           peek(expression) == joiner) {
        while (peek(expression) == joiner) // Spring reads && as &
            expression->at++;
        bool next = evaluate_term(expression);
        value = joiner == '&' ? value && next : value || next;
    }
    expression->malformed |= peek(expression) != ')' && *expression->at != '\0';
    return value;
}

bool config_accepts(const Config *config, const char *expression, Place place, bool *accepted,
                    Diagnostic **error) {
    Expression parser = {.at = expression, .profiles = config->profiles};
    *accepted = evaluate_terms(&parser);
    return (!parser.malformed && !*parser.at) ||
           fail_at(error, place,
                   "malformed profile expression: it joins names with !, & and |, and needs "
                   "parentheses to mix & with |");
}
