#include "harness/config/profiles.h"

#include <string.h>

enum { MAX_PROFILES = 200, MAX_EXPRESSION_DEPTH = 100 };

typedef struct {
    const Config *config;
    bool has_groups;
    GPtrArray *active;
    GPtrArray *qualifications;
    Diagnostic **error;
} Activation;

static bool activate_all(const Activation *activation, const GPtrArray *items);

static bool activate(const Activation *activation, const char *profile, Place place) {
    if (g_ptr_array_find_with_equal_func(activation->active, profile, g_str_equal, NULL))
        return true;
    if (activation->active->len == MAX_PROFILES)
        return fail_at(activation->error, place, "past the limit of %d profiles; activate fewer",
                       MAX_PROFILES);
    g_ptr_array_add(activation->active, arena_strdup(activation->config->arena, profile));
    g_autofree char *group = g_strconcat("spring.profiles.group.", profile, NULL);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    return !activation->has_groups ||
           (config_list(activation->config, group, members, activation->error) &&
            activate_all(activation, members));
}

static bool activate_all(const Activation *activation, const GPtrArray *items) {
    for (guint i = 0; i < items->len; i++) {
        const Entry *item = items->pdata[i];
        if (is_filled_in_later(item->value)) {
            g_autofree char *origin = entry_origin(item);
            g_ptr_array_add(
                activation->qualifications,
                arena_printf(
                    activation->config->arena,
                    "The files do not say which profile %s activates; name it in spring.profiles.",
                    origin));
        } else if (!activate(activation, item->value, item->place)) {
            return false;
        }
    }
    return true;
}

static bool activate_list(const Activation *activation, const char *name) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    return config_list(activation->config, name, items, activation->error) &&
           activate_all(activation, items);
}

// Unlike any other list, this one adds up over the sources.
static bool activate_includes(const Activation *activation) {
    const Config *config = activation->config;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < config->sources->len; i++)
        if (!source_list(config, config->sources->pdata[i], "spring.profiles.include", items,
                         activation->error))
            return false;
    return activate_all(activation, items);
}

bool profiles_activate(Config *config, const char *const *chosen, bool has_groups,
                       GPtrArray *qualifications, Diagnostic **error) {
    Activation activation = {config, has_groups, arena_array(config->arena), qualifications, error};
    bool ok = activate_includes(&activation) &&
              (chosen || activate_list(&activation, "spring.profiles.active"));
    for (; ok && chosen && *chosen; chosen++)
        ok = activate(&activation, *chosen, NOWHERE);
    if (ok && activation.active->len == 0)
        ok = activate_list(&activation, "spring.profiles.default");
    if (ok && activation.active->len == 0)
        ok = activate(&activation, "default", NOWHERE);
    g_ptr_array_add(activation.active, NULL);
    config->profiles = (const char *const *)activation.active->pdata;
    return ok;
}

const char *const *config_profiles(const Config *config) { return config->profiles; }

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
