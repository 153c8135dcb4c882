#include "reports/views/words.h"

#include <inttypes.h>
#include <math.h>

G_GNUC_PRINTF(2, 3) static void extend(Word *word, const char *format, ...) {
    size_t used = strlen(word->text);
    va_list values;
    va_start(values, format);
    g_vsnprintf(word->text + used, sizeof word->text - used, format, values);
    va_end(values);
}

static void extend_by_seconds(Word *word, GsDuration rest) {
    int64_t fraction = rest % GS_SECOND;
    int digits = 3;
    for (; digits > 0 && fraction % 10 == 0; digits--)
        fraction /= 10;
    extend(word, "%" PRId64, rest / GS_SECOND);
    if (digits > 0)
        extend(word, ".%0*" PRId64, digits, fraction);
    extend(word, "s");
}

Word duration_word(GsDuration duration) {
    static const struct {
        GsDuration length;
        char letter;
    } units[] = {{GS_DAY, 'd'}, {GS_HOUR, 'h'}, {GS_MINUTE, 'm'}};
    if (duration == GS_UNSET)
        return (Word){"unknown"};
    // What is left of an endless run is a little less than GS_FOREVER.
    if (ABS(duration) >= GS_FOREVER / 2)
        return (Word){"forever"};
    Word word = {""};
    if (duration < 0)
        extend(&word, "-");
    GsDuration rest = ABS(duration);
    if (rest < GS_SECOND) {
        extend(&word, "%" PRId64 "%s", rest, rest ? "ms" : "s");
        return word;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (rest >= units[i].length)
            extend(&word, "%" PRId64 "%c", rest / units[i].length, units[i].letter);
        rest %= units[i].length;
    }
    if (rest > 0)
        extend_by_seconds(&word, rest);
    return word;
}

Word setting_word(GsDuration duration) {
    Word word = {""};
    if (duration % GS_SECOND == 0)
        extend(&word, "%" PRId64 "s", duration / GS_SECOND);
    else
        extend(&word, "%" PRId64 "ms", duration);
    return word;
}

Word offset_word(GsDuration offset) {
    Word word = {""};
    extend(&word, "%s%s", offset < 0 ? "" : "+", duration_word(offset).text);
    return word;
}

// With enough decimals to show two digits of `detail`, and no trailing zeros.
static Word rounded_word(double number, double detail) {
    Word word = {""};
    int decimals = detail > 0 ? CLAMP(1 - (int)floor(log10(detail)), 1, 20) : 1;
    extend(&word, "%.*f", decimals, number);
    char *end = word.text + strlen(word.text);
    while (end[-1] == '0')
        end--;
    *(end[-1] == '.' ? end - 1 : end) = 0;
    return word;
}

Word share_word(double share) {
    // A sum of shares can miss 1 by a rounding error.
    if (share >= 1 - 1e-14)
        return (Word){"100%"};
    Word word = rounded_word(100 * share, 100 * MIN(share, 1 - share));
    extend(&word, "%%");
    return word;
}

Word decimal_word(double number) { return rounded_word(number, number); }

Word number_word(int64_t number) {
    if (number == GS_UNSET)
        return (Word){"unknown"};
    Word word = {""};
    extend(&word, "%" PRId64, number);
    return word;
}

Word count_word(int64_t count, const char *noun) {
    Word word = {""};
    extend(&word, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
    return word;
}

Word version_word(GsVersion version) {
    Word word = {""};
    extend(&word, "%d.%d.%d", version.major, version.minor, version.patch);
    return word;
}

Word life_word(GsLife life) {
    Word word;
    gs_life_name(life, word.text);
    return word;
}

char *task_names(const GsScenario *scenario, const int *tasks, size_t count) {
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < MIN(count, FEW_ALIKE); i++)
        append_item(names, ", ", "%s", scenario->tasks[tasks[i]].name);
    if (count > FEW_ALIKE)
        append_item(names, " and ", "%zu more", count - FEW_ALIKE);
    return g_string_free(names, FALSE);
}

char *unwrapped(const char *text) { return g_strstrip(g_strdelimit(g_strdup(text), "\n\t", ' ')); }

char *filled(const char *text, const char *value) {
    GString *result = g_string_new(text);
    g_string_replace(result, "{}", value, 1);
    return g_string_free(result, FALSE);
}

void append_item(GString *list, const char *separator, const char *format, ...) {
    if (list->len > 0)
        g_string_append(list, separator);
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(list, format, values);
    va_end(values);
}

Tone outcome_tone(GsOutcome outcome) {
    switch (outcome) {
    case GS_COMPLETED:
        return TONE_GOOD;
    case GS_IDLE:
        return TONE_QUIET;
    case GS_DROPPED:
    case GS_REJECTED:
    case GS_UNKNOWN:
        return TONE_WARNING;
    default:
        return TONE_BAD;
    }
}

Tone judged_tone(GsOutcome outcome, unsigned allowed) {
    return gs_outcome_harmful(outcome) && (allowed >> outcome) & 1U ? TONE_PLAIN
                                                                    : outcome_tone(outcome);
}

// Bytes that no report may show are left to printf, which every shell has.
static char *octal_word(const char *text) {
    GString *word = g_string_new("\"$(printf '");
    for (const char *at = text; *at; at++)
        if (g_ascii_isalnum(*at) || strchr("./=", *at))
            g_string_append_c(word, *at);
        else
            g_string_append_printf(word, "\\%03o", (unsigned char)*at);
    return g_string_free(g_string_append(word, "')\""), FALSE);
}

char *shell_word(const char *text) {
    if (*text && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=./:,@%")])
        return g_strdup(text);
    g_autofree char *shown = printable(text, false);
    return g_str_equal(shown, text) ? g_shell_quote(text) : octal_word(text);
}
