// A pull-request comment or job summary: the main blocks, with long tables cut.
#include "reports/formats/formats.h"

enum { MAX_ROWS = 25, MAX_BLOCKS_UNDER_HEADING = 20, MAX_PASSES_IN_FULL = 3 };

static void escaped(GString *out, const char *text) {
    // At the start of a paragraph, "- " or "1. " would begin a list and spaces a code block.
    text += strspn(text, " ");
    const char *list_mark = text + strspn(text, G_CSET_DIGITS);
    for (const char *at = text; *at; at++) {
        bool starts_list = at == list_mark && strchr("-+.)", *at) && strchr(" -", at[1]);
        bool starts_link = g_str_has_prefix(at, "://") ||
                           (at - text >= 3 && g_ascii_strncasecmp(at - 3, "www.", 4) == 0);
        if (*at == '<')
            g_string_append(out, "&lt;");
        else if (*at == '@') // a zero-width space keeps "@Scheduled" from mentioning someone
            g_string_append(out, "@&#8203;");
        else if (starts_list || starts_link || strchr("\\`*_[]>|&~#$", *at))
            g_string_append_printf(out, "\\%c", *at);
        else
            g_string_append_c(out, *at);
    }
}

static void paragraph(GString *out, const char *before, const char *text) {
    g_string_append(out, before);
    escaped(out, text);
    g_string_append(out, "\n\n");
}

static void fenced(GString *out, const char *code) {
    g_autoptr(GString) fence = g_string_new("```");
    while (strstr(code, fence->str))
        g_string_append_c(fence, '`');
    g_string_append_printf(out, "%s\n%s\n%s\n\n", fence->str, code, fence->str);
}

static void markdown_table(GString *out, const Table *table) {
    guint rows = MIN(table_rows(table), MAX_ROWS + 1);
    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < table->columns; column++) {
            const Cell *cell = table_at(table, row, column);
            const char *emphasis = cell->tone == TONE_BAD && *cell->text ? "**" : "";
            g_string_append_printf(out, "| %s", emphasis);
            escaped(out, cell->text);
            g_string_append_printf(out, "%s ", emphasis);
        }
        g_string_append(out, "|\n");
        for (guint column = 0; row == 0 && column <= table->columns; column++)
            g_string_append(out, column < table->columns ? "|---" : "|\n");
    }
    g_string_append_c(out, '\n');
    if (rows < table_rows(table))
        g_string_append_printf(out, "The other formats list %u more.\n\n",
                               table_rows(table) - rows);
}

static void markdown_block(GString *out, const Block *block) {
    switch (block->kind) {
    case BLOCK_HEADING:
        paragraph(out, "#### ", block->text);
        break;
    case BLOCK_TEXT:
        paragraph(out, block->tone == TONE_WARNING ? "> " : "", block->text);
        break;
    case BLOCK_ITEM:
        paragraph(out, "- ", block->text);
        break;
    case BLOCK_CODE:
        fenced(out, block->text);
        break;
    case BLOCK_TABLE:
        markdown_table(out, block->table);
        break;
    case BLOCK_TIMELINE:
    case BLOCK_STRIPS:
        break;
    }
}

static void markdown_section(GString *out, const Section *section) {
    g_string_append(out, "### ");
    if (section->verdict != VERDICT_NONE)
        g_string_append_printf(out, "%s: ", verdict_label(section->verdict));
    paragraph(out, "", section->title);
    if (section->summary)
        paragraph(out, "", section->summary);
    if (section->subtitle)
        paragraph(out, "", section->subtitle);
    // What stands above the first heading belongs to the verdict, and is never cut.
    int room = INT_MAX;
    for (guint i = 0; i < section->blocks->len; i++) {
        const Block *block = section->blocks->pdata[i];
        room = block->kind == BLOCK_HEADING ? MAX_BLOCKS_UNDER_HEADING : room - 1;
        if (block->depth == DEPTH_MAIN && room >= 0)
            markdown_block(out, block);
        else if (block->depth == DEPTH_MAIN && room == -1)
            g_string_append(out, "The other formats list more.\n\n");
    }
}

void render_markdown(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    g_autofree char *tally = report_tally(report);
    if (report->sections->len > 1 && *tally)
        g_string_append_printf(out, "## gracesim %s: %s\n\n", report->command, tally);
    for (guint i = 0; i < report->sections->len; i++) {
        const Section *section = report->sections->pdata[i];
        if (section->verdict != VERDICT_PASS || report->sections->len <= MAX_PASSES_IN_FULL)
            markdown_section(out, section);
    }
}
