#include <inttypes.h>
#include <string.h>

#include "harness/scenario/shape/shape.h"
#include "harness/support/times.h"

static bool parse_word(const Shape *shape, const char *name, const Node *node, Scalar *value,
                       Diagnostic **error) {
    g_autofree const char **words = shape_words(shape);
    for (value->whole = 0; words[value->whole]; value->whole++)
        if (g_str_equal(words[value->whole], node->text))
            return true;
    return fail_unknown(error, node->place, name, node->text, words);
}

static bool parse_flag(const char *name, const Node *node, Scalar *value, Diagnostic **error) {
    g_autofree char *word = g_ascii_strdown(node->text, -1);
    value->whole = g_strv_contains(WORDS("true", "yes", "on"), word);
    if (value->whole || g_strv_contains(WORDS("false", "no", "off"), word))
        return true;
    return fail_at(error, node->place, "%s must be true or false, not \"%s\"", name, node->text);
}

static bool parse_integer(const Shape *shape, const char *name, const Node *node, Scalar *value,
                          Diagnostic **error) {
    if (g_ascii_string_to_signed(node->text, 10, shape->min, shape->max, &value->whole, NULL))
        return true;
    return fail_at(error, node->place,
                   "%s must be a whole number from %" PRId64 " to %" PRId64 "%s%s, not \"%s\"",
                   name, shape->min, shape->max, shape->forever ? " or " : "",
                   shape->forever ? shape->forever : "", node->text);
}

static bool parse_decimal(const Shape *shape, const char *name, const Node *node, Scalar *value,
                          Diagnostic **error) {
    bool is_percent = shape->scalar == SCALAR_PERCENT;
    const char *suffix = is_percent ? "%" : "";
    char *end = NULL;
    double number = g_ascii_strtod(node->text, &end);
    value->decimal = is_percent ? number / 100 : number;
    if (end > node->text && g_str_equal(end, suffix) && number >= (double)shape->min &&
        number <= (double)shape->max)
        return true;
    return fail_at(error, node->place, "%s must be from %" PRId64 "%s to %" PRId64 "%s, not \"%s\"",
                   name, shape->min, suffix, shape->max, suffix, node->text);
}

static bool parse_duration(const Shape *shape, const char *name, const Node *node, Scalar *value,
                           Diagnostic **error) {
    if (!duration_parse(node->text, node->place, &value->whole, error))
        return false;
    return value->whole >= shape->min ||
           fail_at(error, node->place, "%s must be above 0; the limit is 1ms", name);
}

bool scalar_parse(const Shape *shape, const char *name, const Node *node, Scalar *value,
                  Diagnostic **error) {
    if (g_strcmp0(node->text, shape->forever) == 0) {
        value->whole = GS_FOREVER;
        return true;
    }
    switch (shape->scalar) {
    case SCALAR_WORD:
        return parse_word(shape, name, node, value, error);
    case SCALAR_FLAG:
        return parse_flag(name, node, value, error);
    case SCALAR_INTEGER:
        return parse_integer(shape, name, node, value, error);
    case SCALAR_DECIMAL:
    case SCALAR_PERCENT:
        return parse_decimal(shape, name, node, value, error);
    case SCALAR_DURATION:
        return parse_duration(shape, name, node, value, error);
    case SCALAR_INSTANT:
        return instant_parse(node->text, node->place, &value->whole, error);
    case SCALAR_TEXT:
    case SCALAR_NONE:
        break;
    }
    return true;
}
