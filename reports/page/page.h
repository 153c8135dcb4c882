// What a result says, free of any format. A view words a result once, as a section of blocks;
// text, Markdown, HTML and JUnit each draw the blocks and escape what they must.
//
// Every string is copied, with invalid UTF-8 and control characters made visible, so a section
// outlives its scenario and holds nothing that a terminal or an XML parser would act on.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { TONE_PLAIN, TONE_QUIET, TONE_GOOD, TONE_WARNING, TONE_BAD } Tone;

// From best to worst.
typedef enum {
    VERDICT_NONE, // the command only informs
    VERDICT_PASS,
    VERDICT_UNCHECKED,    // nothing was asserted, and nothing had to be
    VERDICT_INCONCLUSIVE, // nothing failed, and a doubt is open
    VERDICT_FAIL,
    VERDICT_ERROR, // bad input: there is no result
} Verdict;

// How far down a heading's blocks are worth showing.
typedef enum {
    DEPTH_MAIN,     // every format
    DEPTH_DETAIL,   // left out of Markdown, which is a short comment
    DEPTH_MORE,     // folded in HTML; in text only with --verbose
    DEPTH_APPENDIX, // HTML alone, folded
} Depth;

typedef struct {
    char *text;
    Tone tone;
    bool is_code; // a command: never wrapped
    double heat;  // 0 to 1 shades a heat map's cell; below 0 for none
} Cell;

typedef struct {
    GPtrArray *cells; // row by row; the first row is the header
    guint columns;
} Table;

typedef enum {
    BLOCK_HEADING,
    BLOCK_TEXT,
    BLOCK_ITEM, // a line that belongs to the text above
    BLOCK_CODE,
    BLOCK_TABLE,
    BLOCK_TIMELINE,
    BLOCK_STRIPS,
} BlockKind;

typedef struct {
    BlockKind kind;
    Depth depth; // that of the heading above
    Tone tone;
    char *text;
    union {
        Table *table;
        struct Timeline *timeline;
        struct Strips *strips;
    };
} Block;

// One assertion, for JUnit.
typedef struct {
    char *name;
    char *failure; // NULL if it held
    char *replay;  // may be NULL
} Case;

typedef struct {
    char *title;
    char *subtitle; // may be NULL
    char *folder;   // of its scenario, by which many sections are summed up; may be NULL
    bool verbose;   // views cut no list short
    Verdict verdict;
    char *summary; // the verdict in a sentence; may be NULL
    GPtrArray *blocks;
    GPtrArray *cases;
    struct Timeline *trace; // every run, for the trace format; may be NULL
} Section;

Section *section_new(const char *title, const char *subtitle);
void section_free(Section *section);

void section_verdict(Section *section, Verdict verdict, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void section_heading(Section *section, Depth depth, const char *format, ...) G_GNUC_PRINTF(3, 4);
void section_text(Section *section, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
void section_item(Section *section, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
// Lines to paste. Only here does a line break stay one.
void section_code(Section *section, const char *lines);
void section_case(Section *section, const char *name, const char *failure, const char *replay);
// Takes the column titles, ending with NULL. Cells then fill the rows from left to right.
Table *section_table(Section *section, ...) G_GNUC_NULL_TERMINATED;
// For titles that are not known in advance: the first `columns` cells are the header.
Table *section_grid(Section *section, guint columns);
// One more title, before any other cell.
void table_column(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
Cell *table_cell(Table *table, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
// The section takes over the chart.
void section_timeline(Section *section, struct Timeline *timeline);
void section_strips(Section *section, struct Strips *strips);

// Row 0 is the header.
const Cell *table_at(const Table *table, guint row, guint column);
guint table_rows(const Table *table);

// Such as "PASS"; NULL for VERDICT_NONE.
const char *verdict_label(Verdict verdict);
Tone verdict_tone(Verdict verdict);

// A copy with invalid UTF-8 replaced and control characters written as escapes.
char *printable(const char *text, bool keep_line_breaks);
