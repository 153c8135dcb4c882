#include "reports/formats/html.h"

#include "reports/formats/formats.h"

// With more sections than this, plain passes are folded.
enum { MAX_UNFOLDED = 3, LONGEST_UNBROKEN_CELL = 24 };

// The build turns report.css into these bytes.
static const unsigned char style[] = {
#include "generated/report.css.inc"
    0};

static const char *const tone_classes[] = {
    [TONE_PLAIN] = "plain",     [TONE_QUIET] = "quiet", [TONE_GOOD] = "good",
    [TONE_WARNING] = "warning", [TONE_BAD] = "bad",
};

static bool is_long(const Cell *cell) {
    return !cell->is_code && strlen(cell->text) > LONGEST_UNBROKEN_CELL;
}

// On a narrow screen the rows of such a table are stacked, and each cell shows its column's title.
static bool ends_in_sentences(const Table *table) {
    for (guint row = 1; row < table_rows(table); row++)
        if (is_long(table_at(table, row, table->columns - 1)))
            return true;
    return false;
}

static void html_cell(GString *out, const Cell *cell, const char *title) {
    markup(out, "<td class=\"%s%s%s\"", tone_classes[cell->tone], is_long(cell) ? " long" : "",
           cell->heat >= 0 ? " heat" : "");
    if (cell->heat >= 0)
        markup(out, " style=\"--heat:%.2f\"", cell->heat);
    if (title)
        markup(out, " data-title=\"%s\"", title);
    markup(out, cell->is_code ? "><code>%s</code></td>" : ">%s</td>", cell->text);
}

static void html_table(GString *out, const Table *table) {
    bool stacks = ends_in_sentences(table);
    markup(out, "<div class=\"scroll%s\"><table>\n<thead><tr>", stacks ? " stacks" : "");
    for (guint column = 0; column < table->columns; column++)
        markup(out, "<th>%s</th>", table_at(table, 0, column)->text);
    g_string_append(out, "</tr></thead>\n<tbody>\n");
    for (guint row = 1; row < table_rows(table); row++) {
        g_string_append(out, "<tr>");
        for (guint column = 0; column < table->columns; column++)
            html_cell(out, table_at(table, row, column),
                      stacks && column > 0 ? table_at(table, 0, column)->text : NULL);
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody></table></div>\n");
}

static void html_block(GString *out, const Block *block) {
    switch (block->kind) {
    case BLOCK_HEADING:
        markup(out,
               block->depth >= DEPTH_MORE ? "<details><summary>%s</summary>\n" : "<h3>%s</h3>\n",
               block->text);
        break;
    case BLOCK_TEXT:
        markup(out, "<p class=\"%s\">%s</p>\n", tone_classes[block->tone], block->text);
        break;
    case BLOCK_ITEM:
        markup(out, "<p class=\"item %s\">%s</p>\n", tone_classes[block->tone], block->text);
        break;
    case BLOCK_CODE:
        markup(out, "<pre>%s</pre>\n", block->text);
        break;
    case BLOCK_TABLE:
        html_table(out, block->table);
        break;
    case BLOCK_TIMELINE:
        html_timeline(out, block->timeline);
        break;
    case BLOCK_STRIPS:
        html_strips(out, block->strips);
        break;
    }
}

static void html_blocks(GString *out, const GPtrArray *blocks) {
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        const Block *next = i + 1 < blocks->len ? blocks->pdata[i + 1] : NULL;
        html_block(out, block);
        if (block->depth >= DEPTH_MORE && (!next || next->kind == BLOCK_HEADING))
            g_string_append(out, "</details>\n");
    }
}

static void html_title(GString *out, const char *tag, Verdict verdict, const char *title) {
    markup(out, "<%s>", tag);
    if (verdict != VERDICT_NONE)
        markup(out, "<b class=\"verdict %s\">%s</b> ", tone_classes[verdict_tone(verdict)],
               verdict_label(verdict));
    markup(out, "%s</%s>\n", title, tag);
}

static void html_section(GString *out, const Section *section, guint among) {
    bool folded = among > MAX_UNFOLDED && section->verdict == VERDICT_PASS;
    g_string_append(out, folded ? "<details class=\"section\">" : "<section>");
    const char *heading = among > 1 ? "h2" : "h1";
    html_title(out, folded ? "summary" : heading, section->verdict, section->title);
    if (section->summary)
        markup(out, "<p class=\"summary\">%s</p>\n", section->summary);
    if (section->subtitle)
        markup(out, "<p class=\"quiet\">%s</p>\n", section->subtitle);
    html_blocks(out, section->blocks);
    g_string_append(out, folded ? "</details>\n" : "</section>\n");
}

void render_html(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    const GPtrArray *sections = report->sections;
    g_autofree char *tally = report_tally(report);
    g_string_append(out,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    markup(out, "<title>gracesim %s: %s</title>\n", report->command,
           sections->len == 1 ? ((Section *)sections->pdata[0])->title : tally);
    g_string_append_printf(out, "<style>\n%s</style>\n</head>\n<body>\n<main>\n", style);
    if (sections->len > 1 && *tally)
        html_title(out, "h1", report_verdict(report), tally);
    // The worst verdicts come first.
    for (int verdict = VERDICT_ERROR; verdict >= VERDICT_NONE; verdict--)
        for (guint i = 0; i < sections->len; i++)
            if ((int)((Section *)sections->pdata[i])->verdict == verdict)
                html_section(out, sections->pdata[i], sections->len);
    markup(out, "</main>\n<footer>gracesim %s, version %s</footer>\n</body>\n</html>\n",
           report->command, GRACESIM_VERSION);
}
