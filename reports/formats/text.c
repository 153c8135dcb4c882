#include "reports/formats/text.h"

// A last column that would be narrower than this goes on lines of its own.
enum { NARROWEST_PROSE = 28 };
enum { MOST_VERDICTS_LISTED = 20 };

static const char *const tone_codes[] = {
    [TONE_QUIET] = "2", [TONE_GOOD] = "32", [TONE_WARNING] = "33", [TONE_BAD] = "31"};

int text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

void text_spaces(GString *out, int count) { g_string_append_printf(out, "%*s", MAX(count, 0), ""); }

static void styled(GString *out, Screen screen, const char *code, const char *text) {
    if (screen.colour && code && *text)
        g_string_append_printf(out, "\033[%sm%s\033[0m", code, text);
    else
        g_string_append(out, text);
}

void text_toned(GString *out, Screen screen, Tone tone, const char *text) {
    styled(out, screen, tone_codes[tone], text);
}

void text_newline(GString *out) {
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

// Finishes a line that has reached `column`; further lines start there too.
static void prose(GString *out, Screen screen, Tone tone, const char *text, int column) {
    g_auto(GStrv) words = g_strsplit(text, " ", screen.wraps ? -1 : 1);
    int at = column;
    for (char **word = words; *word; word++) {
        int width = text_width(*word);
        if (at > column && at + width > screen.width) {
            text_newline(out);
            text_spaces(out, at = column);
        }
        text_toned(out, screen, tone, *word);
        g_string_append_c(out, ' ');
        at += width + 1;
    }
    text_newline(out);
}

static void table_row(GString *out, const Table *table, guint row, const int *widths,
                      Screen screen) {
    int column = TEXT_INDENT;
    text_spaces(out, column);
    for (guint i = 0; i + 1 < table->columns; i++) {
        const Cell *cell = table_at(table, row, i);
        text_toned(out, screen, row ? cell->tone : TONE_QUIET, cell->text);
        text_spaces(out, widths[i] - text_width(cell->text) + TEXT_GAP);
        column += widths[i] + TEXT_GAP;
    }
    const Cell *last = table_at(table, row, table->columns - 1);
    screen.wraps = screen.wraps && !last->is_code && widths[table->columns - 1] > NARROWEST_PROSE;
    int room = screen.width - column;
    if (screen.wraps && room < NARROWEST_PROSE && text_width(last->text) > MAX(room, 0)) {
        text_newline(out);
        text_spaces(out, column = 3 * TEXT_INDENT);
    }
    prose(out, screen, row ? last->tone : TONE_QUIET, last->text, column);
}

static void text_table(GString *out, const Table *table, Screen screen) {
    g_autofree int *widths = g_new0(int, table->columns);
    for (guint i = 0; i < table->cells->len; i++) {
        int width = text_width(((Cell *)table->cells->pdata[i])->text);
        widths[i % table->columns] = MAX(widths[i % table->columns], width);
    }
    for (guint row = 0; row < table_rows(table); row++)
        table_row(out, table, row, widths, screen);
}

static void text_code(GString *out, const char *code) {
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (char **line = lines; *line; line++) {
        text_spaces(out, 2 * TEXT_INDENT);
        g_string_append(out, *line);
        text_newline(out);
    }
}

static void text_block(GString *out, const Block *block, Screen screen) {
    switch (block->kind) {
    case BLOCK_HEADING:
        styled(out, screen, "1", block->text);
        text_newline(out);
        break;
    case BLOCK_TEXT:
        text_spaces(out, TEXT_INDENT);
        prose(out, screen, block->tone, block->text, TEXT_INDENT);
        break;
    case BLOCK_ITEM:
        text_spaces(out, 2 * TEXT_INDENT);
        prose(out, screen, block->tone, block->text, 2 * TEXT_INDENT);
        break;
    case BLOCK_CODE:
        text_code(out, block->text);
        break;
    case BLOCK_TABLE:
        text_table(out, block->table, screen);
        break;
    case BLOCK_TIMELINE:
        text_timeline(out, block->timeline, screen);
        break;
    case BLOCK_STRIPS:
        text_strips(out, block->strips, screen);
        break;
    }
}

static bool hangs_on(const Block *block, const Block *before) {
    if (!before || block->kind == BLOCK_HEADING)
        return false;
    bool after_line = before->kind == BLOCK_TEXT || before->kind == BLOCK_ITEM;
    return before->kind == BLOCK_HEADING || block->kind == BLOCK_ITEM ||
           (after_line && (block->kind == BLOCK_TEXT || block->kind == BLOCK_CODE));
}

static void verdict_line(GString *out, Verdict verdict, const char *text, Screen screen) {
    const char *label = verdict_label(verdict);
    if (label) {
        text_toned(out, screen, verdict_tone(verdict), label);
        text_spaces(out, TEXT_GAP);
    }
    prose(out, screen, TONE_PLAIN, text, label ? text_width(label) + TEXT_GAP : 0);
}

void text_section(GString *out, const Section *section, Screen screen) {
    styled(out, screen, "1", section->title);
    text_newline(out);
    if (section->subtitle)
        prose(out, screen, TONE_QUIET, section->subtitle, 0);
    if (section->summary)
        verdict_line(out, section->verdict, section->summary, screen);
    const Block *before = NULL;
    for (guint i = 0; i < section->blocks->len; i++) {
        const Block *block = section->blocks->pdata[i];
        if (block->depth > (section->verbose ? DEPTH_MORE : DEPTH_DETAIL))
            continue;
        if (!hangs_on(block, before))
            text_newline(out);
        text_block(out, block, screen);
        before = block;
    }
}

static void blank_line(GString *out) {
    if (out->len > 0)
        text_newline(out);
}

// A line for each folder, with its worst verdict.
static void list_folders(GString *out, const Report *report, Screen screen) {
    const GPtrArray *sections = report->sections;
    for (guint first = 0, end = 0; first < sections->len; first = end) {
        const char *folder = ((Section *)sections->pdata[first])->folder;
        g_autoptr(GPtrArray) members = g_ptr_array_new();
        for (; end < sections->len &&
               g_strcmp0(((Section *)sections->pdata[end])->folder, folder) == 0;
             end++)
            g_ptr_array_add(members, sections->pdata[end]);
        const Report part = {.sections = members};
        g_autofree char *tally = report_tally(&part);
        g_autofree char *line = g_strdup_printf("%s: %s", folder ? folder : "not read", tally);
        verdict_line(out, report_verdict(&part), line, screen);
    }
}

static void list_verdicts(GString *out, const Report *report, Screen screen) {
    bool is_long = report->sections->len > MOST_VERDICTS_LISTED && !report->verbose;
    if (is_long)
        list_folders(out, report, screen);
    guint listed = 0;
    for (guint i = 0; i < report->sections->len; i++) {
        const Section *section = report->sections->pdata[i];
        if (!is_long || (section->verdict != VERDICT_PASS && listed++ < MOST_VERDICTS_LISTED / 2))
            verdict_line(out, section->verdict, section->title, screen);
    }
}

void render_text(GString *out, const Report *report, Screen screen) {
    bool brief = report->brief && report->sections->len > 1;
    for (guint i = 0; i < report->sections->len; i++) {
        const Section *section = report->sections->pdata[i];
        if (brief && section->verdict == VERDICT_PASS)
            continue;
        blank_line(out);
        text_section(out, section, screen);
    }
    g_autofree char *tally = report_tally(report);
    if (report->sections->len < 2 || !*tally)
        return;
    blank_line(out);
    if (brief)
        list_verdicts(out, report, screen);
    prose(out, screen, verdict_tone(report_verdict(report)), tally, 0);
}
