// What a command hands over: sections for people and one JSON object for scripts. The exit code
// follows from the sections' verdicts, so it is the same in every format.
#pragma once

#include <jansson.h>

#include "reports/page/page.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_MARKDOWN,
    FORMAT_JUNIT,
    FORMAT_TRACE,
    FORMAT_COUNT,
} Format;

// 1 << Format for each member.
typedef unsigned Formats;
enum {
    FORMATS_PLAIN = 1U << FORMAT_TEXT | 1U << FORMAT_JSON,
    FORMATS_PAGES = FORMATS_PLAIN | 1U << FORMAT_HTML | 1U << FORMAT_MARKDOWN | 1U << FORMAT_JUNIT,
    FORMATS_ALL = FORMATS_PAGES | 1U << FORMAT_TRACE,
};

typedef struct {
    const char *command;     // static, such as "run"
    Formats wanted;          // a view may skip costly work for the others
    bool brief;              // text gives a plain pass one line
    bool verbose;            // views cut no list short
    bool environment_failed; // an error was not the input's fault
    GPtrArray *sections;
    json_t *json; // starts as {"version": 1}
} Report;

Report *report_new(const char *command, Formats wanted);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

bool report_wants(const Report *report, Format format);
Section *report_section(Report *report, const char *title, const char *subtitle);
// The array under that key of the JSON object, made on first use.
json_t *report_list(Report *report, const char *key);
// Records input that gave no result, so that no format can be taken for a pass.
void report_error(Report *report, const char *file, const char *message);
// The worst of the sections'.
Verdict report_verdict(const Report *report);
// Such as "3 passed, 1 failed".
char *report_tally(const Report *report);

// Puts passed and verdict into an entry.
void put_verdict(json_t *entry, Verdict verdict);
// A JSON string of any bytes, with invalid UTF-8 replaced; null for NULL.
json_t *json_text(const char *text);
// null for GS_UNSET and GS_FOREVER.
json_t *json_amount(int64_t amount);
