// Keys that are for one command each, and leave the simulation alone.
#include <string.h>

#include "harness/scenario/sections/reader.h"

// clang-format off
#define RUN_LINES                                                                                  \
    {KEY("start", &text_shape, "The line that a run writes when it begins.")},                     \
    {KEY("end", &text_shape, "The line that a run writes when it completes.")},                    \
    {KEY("interrupted", &text_shape, "The line that an interrupted run writes.")},                 \
    {KEY("failed", &text_shape, "The line that a run writes when it throws.")},                    \
    {KEY("queued", &text_shape, "The line for work that was accepted.")},                          \
    {KEY("dropped", &text_shape, "The line for work that was discarded.")},                        \
    {KEY("rejected", &text_shape, "The line for work that was refused.")}
// clang-format on

static const Field task_log_fields[] = {RUN_LINES, {0}};

static const Field log_fields[] = {
    {KEY("ready", &text_shape, "The line that is time 0.")},
    {KEY("stop", &text_shape, "The first line after SIGTERM, for --from-log.")},
    RUN_LINES,
    {0},
};

const Shape task_log_shape = {.fields = task_log_fields};
const Shape log_shape = {.fields = log_fields};

static const Field waiver_fields[] = {
    {KEY("because", &text_shape, "Why the finding is accepted."), SLOT(Waiver, because),
     .required = true},
    {KEY("for", &text_shape, "A name or a glob: the task, bean or property concerned."),
     SLOT(Waiver, subject)},
    {0},
};

static const Shape waiver_shape = {.fields = waiver_fields};

const Shape waive_shape = {.named = SHAPE(.scalar = SCALAR_TEXT, .fields = waiver_fields,
                                          .short_for = "because", .items = &waiver_shape)};

static bool read_waiver(Reader *reader, const Node *rule, const Node *node, Waiver *waiver) {
    *waiver = (Waiver){.because = node_text(node), .place = node->place};
    shape_store(&waiver_shape, node, ALL_KINDS, waiver);
    if (waiver->because[strspn(waiver->because, " \t\n")] == '\0')
        return fail_at(reader->error, node->place, "the waiver of %s needs a reason", rule->text);
    return finding_kind_named(rule->text, rule->place, &waiver->kind, reader->error);
}

bool read_waivers(Reader *reader, const Node *waive) {
    size_t count = 0;
    for (size_t i = 0; waive && i < waive->count; i++)
        count += list_count(waive->items[i]);
    Waiver *next = ARENA_NEW(reader->arena, Waiver, count);
    reader->scenario->waivers = next;
    reader->scenario->waiver_count = count;
    for (size_t i = 0; waive && i < waive->count; i++)
        for (size_t j = 0; j < list_count(waive->items[i]); j++)
            if (!read_waiver(reader, waive->keys[i], list_item(waive->items[i], j), next++))
                return false;
    return true;
}
