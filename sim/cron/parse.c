// Accepts what Spring's CronExpression accepts, and nothing else.
#include <glib.h>
#include <string.h>

#include "sim/cron/expression.h"

static const struct {
    const char *name;
    const char *fields;
} MACROS[] = {
    {"@yearly", "0 0 0 1 1 *"}, {"@annually", "0 0 0 1 1 *"}, {"@monthly", "0 0 0 1 * *"},
    {"@weekly", "0 0 0 * * 0"}, {"@daily", "0 0 0 * * *"},    {"@midnight", "0 0 0 * * *"},
    {"@hourly", "0 0 * * * *"},
};

static const struct {
    const char *name;
    int least;
    int greatest;
    const char *words;   // three letters each, for the values from 1
    const char *markers; // of terms that name a day by its place in the month
} FIELDS[GS_CRON_UNITS] = {
    [GS_CRON_SECOND] = {"second", 0, 59, "", ""},
    [GS_CRON_MINUTE] = {"minute", 0, 59, "", ""},
    [GS_CRON_HOUR] = {"hour", 0, 23, "", ""},
    [GS_CRON_DAY] = {"day of month", 1, 31, "", "LW"},
    [GS_CRON_MONTH] = {"month", 1, 12, "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC", ""},
    [GS_CRON_WEEKDAY] = {"day of week", 0, GS_SUNDAY, "MONTUEWEDTHUFRISATSUN", "L#"},
};

enum { WORD_LENGTH = 3, MAX_LENGTH = 1000 };

typedef struct {
    GsCronUnit unit;
    GArray *terms;
    char *problem;
} Parser;

G_GNUC_PRINTF(2, 3) static bool refuse(Parser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    parser->problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return false;
}

// Ends the text at the separator and returns what followed it, or NULL.
static char *cut(char *text, char separator) {
    char *rest = strchr(text, separator);
    if (rest)
        *rest++ = '\0';
    return rest;
}

static bool read_number(Parser *parser, const char *text, int least, int greatest, int *number) {
    gint64 value = 0;
    if (g_ascii_string_to_signed(text, 10, least, greatest, &value, NULL)) {
        *number = (int)value;
        return true;
    }
    if (!*text)
        return refuse(parser, "a number is missing");
    if (greatest == G_MAXINT)
        return refuse(parser, "'%s' is not a number of %d or more", text, least);
    if (least == G_MININT)
        return refuse(parser, "L is followed by '%s'; write L, LW or such as L-3", text);
    return refuse(parser, "'%s' is not a number from %d to %d", text, least, greatest);
}

static bool read_value(Parser *parser, const char *text, int *value) {
    return read_number(parser, text, FIELDS[parser->unit].least, FIELDS[parser->unit].greatest,
                       value);
}

static bool read_range(Parser *parser, char *text, bool stepped, int *from, int *to) {
    *from = gs__wall_least(parser->unit);
    *to = FIELDS[parser->unit].greatest;
    if (g_str_equal(text, "*"))
        return true;
    const char *end = cut(text, '-');
    if (!read_value(parser, text, from) || (end && !read_value(parser, end, to)))
        return false;
    if (!end && !stepped)
        *to = *from;
    if (end && parser->unit == GS_CRON_WEEKDAY && *from == GS_SUNDAY)
        *from = 0;
    return *from <= *to || refuse(parser, "the range %d-%d runs backwards", *from, *to);
}

static bool read_values(Parser *parser, char *text, uint64_t *values) {
    const char *step_text = cut(text, '/');
    int from = 0, to = 0, step = 1;
    if (!read_range(parser, text, step_text != NULL, &from, &to) ||
        (step_text && !read_number(parser, step_text, 1, G_MAXINT, &step)))
        return false;
    for (int64_t value = from; value <= to; value += step)
        *values |= UINT64_C(1) << (parser->unit == GS_CRON_WEEKDAY && !value ? GS_SUNDAY : value);
    return true;
}

static bool read_named_day(Parser *parser, char *text, GsCronTerm *term) {
    if (g_str_equal(text, "LW")) {
        term->kind = GS_TERM_LAST_WORKDAY;
        return true;
    }
    if (text[0] == 'L') {
        term->kind = GS_TERM_LAST_DAY;
        return !text[1] || read_number(parser, text + 1, G_MININT, -1, &term->number);
    }
    if (!g_str_has_suffix(text, "W"))
        return refuse(parser, "write L, LW, or such as L-3 or 15W");
    text[strlen(text) - 1] = '\0';
    term->kind = GS_TERM_NEAREST_WORKDAY;
    return read_value(parser, text, &term->number);
}

static bool read_named_weekday(Parser *parser, char *text, GsCronTerm *term) {
    const char *ordinal = cut(text, '#');
    if (!ordinal && (!g_str_has_suffix(text, "L") || !text[1]))
        return refuse(parser, "L needs a day before it and nothing after it, as in FRIL");
    if (!ordinal)
        text[strlen(text) - 1] = '\0';
    term->kind = ordinal ? GS_TERM_NTH_OF_WEEKDAY : GS_TERM_LAST_OF_WEEKDAY;
    if (!read_value(parser, text, &term->weekday))
        return false;
    if (term->weekday == 0)
        term->weekday = GS_SUNDAY;
    return !ordinal || read_number(parser, ordinal, 1, G_MAXINT, &term->number);
}

static bool names_a_day(const Parser *parser, const char *text) {
    return strpbrk(text, FIELDS[parser->unit].markers) != NULL;
}

static bool read_term(Parser *parser, char *text, GsCronTerm *term) {
    if (names_a_day(parser, text))
        return parser->unit == GS_CRON_DAY ? read_named_day(parser, text, term)
                                           : read_named_weekday(parser, text, term);
    if (g_str_equal(text, "?") && *FIELDS[parser->unit].markers)
        text[0] = '*';
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++)
        if (!read_values(parser, *item, &term->values))
            return false;
    return *items || refuse(parser, "a number is missing");
}

static char *with_words_as_numbers(const char *field, const char *words) {
    GString *text = g_string_new(field);
    if (*words)
        g_string_ascii_up(text);
    for (size_t at = 0; words[at]; at += WORD_LENGTH) {
        g_autofree char *word = g_strndup(words + at, WORD_LENGTH);
        g_autofree char *number = g_strdup_printf("%zu", at / WORD_LENGTH + 1);
        g_string_replace(text, word, number, 0);
    }
    return g_string_free(text, FALSE);
}

static bool read_field(Parser *parser, const char *field) {
    g_autofree char *text = with_words_as_numbers(field, FIELDS[parser->unit].words);
    // Plain values make one term together, but beside a named day each is searched for apart.
    g_auto(GStrv) items = g_strsplit(text, ",", names_a_day(parser, text) ? -1 : 1);
    int count = FIELDS[parser->unit].greatest - gs__wall_least(parser->unit) + 1;
    for (char **item = items; *item; item++) {
        GsCronTerm term = {.kind = GS_TERM_VALUES};
        if (!read_term(parser, *item, &term))
            return false;
        if (items[1] || __builtin_popcountll(term.values) < count)
            g_array_append_val(parser->terms, term);
    }
    return true;
}

// Only spaces separate fields, though other blanks beside them do no harm.
static GStrv split_fields(const char *expression) {
    g_auto(GStrv) words = g_strsplit(expression, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **word = words; *word; word++)
        if (*g_strstrip(*word))
            g_strv_builder_add(builder, *word);
    g_auto(GStrv) fields = g_strv_builder_end(builder);
    for (size_t i = 0; i < G_N_ELEMENTS(MACROS); i++)
        if (g_strv_length(fields) == 1 && g_ascii_strcasecmp(fields[0], MACROS[i].name) == 0)
            return g_strsplit(MACROS[i].fields, " ", -1);
    return g_steal_pointer(&fields);
}

static char *wrong_field_count(GStrv fields) {
    unsigned count = g_strv_length(fields);
    if (count == 1 && fields[0][0] == '@')
        return g_strdup_printf("'%s' is none of Spring's macros: @yearly, @annually, @monthly, "
                               "@weekly, @daily, @midnight and @hourly",
                               fields[0]);
    g_autofree char *joined = g_strjoinv(" ", fields);
    if (count == GS_CRON_UNITS - 1)
        return g_strdup_printf("Spring needs six fields, the first for seconds, and does not start "
                               "with five; did you mean '0 %s'?",
                               joined);
    return g_strdup_printf("Spring needs six fields (second, minute, hour, day of month, month, "
                           "day of week), and '%s' has %u",
                           joined, count);
}

GsCron *gs_cron_parse(const char *expression, char **error) {
    if (strlen(expression) > MAX_LENGTH) {
        *error = g_strdup_printf("it is longer than %d characters; use ranges", MAX_LENGTH);
        return NULL;
    }
    g_auto(GStrv) fields = split_fields(expression);
    if (g_strv_length(fields) != GS_CRON_UNITS) {
        *error = wrong_field_count(fields);
        return NULL;
    }
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(GsCronTerm));
    GsCron head = {{0}};
    for (Parser parser = {GS_CRON_SECOND, terms, NULL}; parser.unit < (int)GS_CRON_UNITS;
         parser.unit++) {
        if (!read_field(&parser, fields[parser.unit])) {
            *error = g_strdup_printf("in the %s '%s', %s", FIELDS[parser.unit].name,
                                     fields[parser.unit], parser.problem);
            g_free(parser.problem);
            return NULL;
        }
        head.first_term[parser.unit + 1] = terms->len;
    }
    GsCron *cron = g_malloc(sizeof head + terms->len * sizeof(GsCronTerm));
    *cron = head;
    for (unsigned i = 0; i < terms->len; i++)
        cron->terms[i] = g_array_index(terms, GsCronTerm, i);
    return cron;
}
