#include "reports/page/page.h"

#include "reports/page/chart.h"

static const struct {
    const char *label;
    Tone tone;
} verdicts[] = {
    [VERDICT_NONE] = {NULL, TONE_PLAIN},
    [VERDICT_PASS] = {"PASS", TONE_GOOD},
    [VERDICT_UNCHECKED] = {"UNCHECKED", TONE_WARNING},
    [VERDICT_INCONCLUSIVE] = {"INCONCLUSIVE", TONE_WARNING},
    [VERDICT_FAIL] = {"FAIL", TONE_BAD},
    [VERDICT_ERROR] = {"ERROR", TONE_BAD},
};

const char *verdict_label(Verdict verdict) { return verdicts[verdict].label; }

Tone verdict_tone(Verdict verdict) { return verdicts[verdict].tone; }

// Beyond controls: what breaks a line, reverses the text around it, or is illegal in XML.
static bool is_unprintable(gunichar c) {
    return g_unichar_iscntrl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) ||
           c == 0xFFFE || c == 0xFFFF;
}

char *printable(const char *text, bool keep_line_breaks) {
    if (!text)
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\n')
            g_string_append(out, keep_line_breaks ? "\n" : "\\n");
        else if (is_unprintable(c))
            g_string_append_printf(out, c < 0x100 ? "\\x%02x" : "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    return g_string_free(out, FALSE);
}

G_GNUC_PRINTF(1, 0) static char *format_line(const char *format, va_list values) {
    g_autofree char *text = g_strdup_vprintf(format, values);
    return printable(text, false);
}

static void cell_free(void *data) {
    Cell *cell = data;
    g_free(cell->text);
    g_free(cell);
}

static void block_free(void *data) {
    Block *block = data;
    if (block->kind == BLOCK_TABLE) {
        g_ptr_array_unref(block->table->cells);
        g_free(block->table);
    } else if (block->kind == BLOCK_TIMELINE) {
        timeline_free(block->timeline);
    } else if (block->kind == BLOCK_STRIPS) {
        strips_free(block->strips);
    }
    g_free(block->text);
    g_free(block);
}

static void case_free(void *data) {
    Case *one = data;
    g_free(one->name);
    g_free(one->failure);
    g_free(one->replay);
    g_free(one);
}

Section *section_new(const char *title, const char *subtitle) {
    Section *section = g_new0(Section, 1);
    section->title = printable(title, false);
    section->subtitle = printable(subtitle, false);
    section->blocks = g_ptr_array_new_with_free_func(block_free);
    section->cases = g_ptr_array_new_with_free_func(case_free);
    return section;
}

void section_free(Section *section) {
    g_free(section->title);
    g_free(section->subtitle);
    g_free(section->folder);
    g_free(section->summary);
    g_ptr_array_unref(section->blocks);
    g_ptr_array_unref(section->cases);
    g_clear_pointer(&section->trace, timeline_free);
    g_free(section);
}

static Block *add_block(Section *section, BlockKind kind) {
    GPtrArray *blocks = section->blocks;
    Block *block = g_new0(Block, 1);
    block->kind = kind;
    if (blocks->len > 0)
        block->depth = ((Block *)blocks->pdata[blocks->len - 1])->depth;
    g_ptr_array_add(blocks, block);
    return block;
}

void section_verdict(Section *section, Verdict verdict, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *summary = format_line(format, values);
    va_end(values);
    g_free(section->summary);
    section->summary = summary;
    section->verdict = verdict;
}

void section_heading(Section *section, Depth depth, const char *format, ...) {
    Block *block = add_block(section, BLOCK_HEADING);
    block->depth = depth;
    va_list values;
    va_start(values, format);
    block->text = format_line(format, values);
    va_end(values);
}

void section_text(Section *section, Tone tone, const char *format, ...) {
    Block *block = add_block(section, BLOCK_TEXT);
    block->tone = tone;
    va_list values;
    va_start(values, format);
    block->text = format_line(format, values);
    va_end(values);
}

void section_item(Section *section, Tone tone, const char *format, ...) {
    Block *block = add_block(section, BLOCK_ITEM);
    block->tone = tone;
    va_list values;
    va_start(values, format);
    block->text = format_line(format, values);
    va_end(values);
}

void section_code(Section *section, const char *lines) {
    add_block(section, BLOCK_CODE)->text = g_strchomp(printable(lines, true));
}

void section_case(Section *section, const char *name, const char *failure, const char *replay) {
    Case *one = g_new(Case, 1);
    *one = (Case){printable(name, false), printable(failure, false), printable(replay, false)};
    g_ptr_array_add(section->cases, one);
}

Table *section_grid(Section *section, guint columns) {
    Table *table = g_new(Table, 1);
    *table = (Table){g_ptr_array_new_with_free_func(cell_free), columns};
    add_block(section, BLOCK_TABLE)->table = table;
    return table;
}

Table *section_table(Section *section, ...) {
    Table *table = section_grid(section, 0);
    va_list titles;
    va_start(titles, section);
    for (const char *title; (title = va_arg(titles, const char *));)
        table_column(table, "%s", title);
    va_end(titles);
    return table;
}

Cell *table_cell(Table *table, Tone tone, const char *format, ...) {
    Cell *cell = g_new(Cell, 1);
    va_list values;
    va_start(values, format);
    *cell = (Cell){.text = format_line(format, values), .tone = tone, .heat = -1};
    va_end(values);
    g_ptr_array_add(table->cells, cell);
    return cell;
}

void table_column(Table *table, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *title = g_strdup_vprintf(format, values);
    va_end(values);
    table_cell(table, TONE_PLAIN, "%s", title);
    table->columns++;
}

void section_timeline(Section *section, Timeline *timeline) {
    add_block(section, BLOCK_TIMELINE)->timeline = timeline;
}

void section_strips(Section *section, Strips *strips) {
    add_block(section, BLOCK_STRIPS)->strips = strips;
}

const Cell *table_at(const Table *table, guint row, guint column) {
    return table->cells->pdata[row * table->columns + column];
}

guint table_rows(const Table *table) {
    g_assert(table->cells->len % table->columns == 0);
    return table->cells->len / table->columns;
}
