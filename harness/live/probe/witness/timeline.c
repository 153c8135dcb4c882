#include "harness/live/probe/witness/timeline.h"

#include <string.h>

// A step that is shorter on both sides is left out.
enum { LASTS = 100 };

// A listener, a phase or a bean's destruction, with the steps inside it.
typedef struct {
    ProbeStep step;
    int64_t phase;
    bool is_phase;
    GPtrArray *names; // of the beans and pools that it deals with
} Row;

static const ProbeSpan NO_SPAN = {GS_UNSET, GS_UNSET, false};

static GsDuration length_of(ProbeSpan span) { return span.to - span.from; }

static ProbeSpan span_of(const Testimony *testimony, const json_t *step, GsInstant exit) {
    ProbeSpan span = {testimony_time(testimony, step, "start_ms"),
                      gs_or(testimony_time(testimony, step, "end_ms"), exit), false};
    const int64_t limit = number_at(step, "limit_ms");
    span.gave_up = limit > 0 && length_of(span) >= limit - 1;
    return span;
}

static void add_names(const Testimony *testimony, const json_t *step, Row *row) {
    const json_t *pool =
        entry_with_id(testimony->witness->file, "pools", json_object_get(step, "pool"));
    list_add_once(row->names, text_at(step, "of"));
    list_add_once(row->names, text_at(pool, "bean"));
}

static Row row_of(const Testimony *testimony, const json_t *step, ProbeSpan span) {
    Arena *arena = testimony->witness->arena;
    const char *of = text_at(step, "of");
    Row row = {.step = {.predicted = NO_SPAN, .observed = span},
               .phase = number_at(step, "phase"),
               .is_phase = text_is(step, "step", "phase"),
               .names = list_new(arena)};
    row.step.what =
        row.is_phase ? arena_printf(arena, "stop phase %" G_GINT64_FORMAT, row.phase)
                     : arena_printf(arena, "%s %s", text_at(step, "step"), of ? of : "of a pool");
    return row;
}

// The steps come in the order in which they began, so one that is inside another follows it.
static void add_observed(const Testimony *testimony, const json_t *context, GsInstant exit,
                         GArray *rows) {
    Row *outer = NULL;
    EACH_UNDER(step, context, "steps") {
        const ProbeSpan span = span_of(testimony, step, exit);
        const bool is_part = text_is(step, "step", "stop") || !text_at(step, "of");
        if (outer && !text_is(step, "step", "phase") &&
            (span.from < outer->step.observed.to ||
             (is_part && span.to <= outer->step.observed.to))) {
            outer->step.observed.gave_up |= span.gave_up;
        } else {
            const Row row = row_of(testimony, step, span);
            g_array_append_val(rows, row);
            outer = &g_array_index(rows, Row, rows->len - 1);
        }
        add_names(testimony, step, outer);
    }
}

// A pool in a field is bean.field, and a method is bean.method.
static bool deals_with(const Row *row, const char *name) {
    EACH(const char, own, row->names) {
        if (g_str_has_prefix(name, own) && strchr(".", name[strlen(own)]))
            return true;
    }
    return false;
}

static Row *row_for(GArray *rows, const GsSpan *span, const char *name) {
    Row *found = NULL;
    EACH_IN(Row, row, rows) {
        const bool fits = span->kind == GS_SPAN_PHASE ? row->is_phase && row->phase == span->phase
                                                      : !row->is_phase && deals_with(row, name);
        if (fits && (!found || length_of(row->step.observed) > length_of(found->step.observed)))
            found = row;
    }
    return found;
}

// Whose time it is; NULL for a span that only marks something.
static const char *subject_of(const GsScenario *scenario, const GsSpan *span) {
    switch (span->kind) {
    case GS_SPAN_PHASE:
        return "";
    case GS_SPAN_RUN:
        return span->waited_for_count ? scenario->tasks[span->waited_for[0]].name : NULL;
    case GS_SPAN_AWAIT:
    case GS_SPAN_JOIN:
    case GS_SPAN_DESTROY:
        return gs_bean_name(scenario, span->bean);
    default:
        return NULL;
    }
}

static void add_predicted(const Testimony *testimony, const GsResult *predicted, GArray *rows) {
    Arena *arena = testimony->witness->arena;
    GsInstant phase_end = GS_UNSET;
    for (size_t i = 0; i < predicted->span_count; i++) {
        const GsSpan *span = &predicted->timeline[i];
        const char *name = subject_of(&testimony->scenario->model, span);
        const bool is_phase = span->kind == GS_SPAN_PHASE;
        if (!name || (!is_phase && span->hook == GS_NONE && span->from < phase_end))
            continue;
        phase_end = is_phase ? span->to : phase_end;
        Row *row = span->hook == GS_NONE ? row_for(rows, span, name) : NULL;
        if (!row) {
            const char *what =
                is_phase ? arena_printf(arena, "stop phase %" G_GINT64_FORMAT, span->phase)
                         : arena_printf(arena, "wait for %s", name);
            const Row own = {.step = {(char *)what, NO_SPAN, NO_SPAN, NULL},
                             .names = list_new(arena)};
            g_array_append_val(rows, own);
            row = &g_array_index(rows, Row, rows->len - 1);
        }
        ProbeSpan *side = &row->step.predicted;
        *side = (ProbeSpan){gs_or(side->from, span->from), MAX(side->to, span->to),
                            side->gave_up || span->gave_up};
    }
}

// The work that ended with the step, or outlasted one that gave up or was cut off.
static char *work_behind(const Testimony *testimony, ProbeSpan span, GsInstant exit) {
    if (span.from == GS_UNSET || span.to == GS_UNSET)
        return "";
    GString *names = g_string_new(NULL);
    EACH(const Seen, seen, testimony->witness->tasks) {
        bool holds = false;
        EACH_UNDER(run, seen->entry, "last_runs") {
            const GsInstant end = gs_or(testimony_time(testimony, run, "end_ms"), exit);
            holds |= testimony_time(testimony, run, "start_ms") < span.to - LASTS / 2 &&
                     end > span.from + LASTS / 2 &&
                     (span.gave_up ? end > span.to - LASTS
                                   : end <= span.to + 1 && end > span.to - 3 * LASTS);
        }
        if (holds)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", seen->name);
    }
    return arena_keep(testimony->witness->arena, g_string_free(names, false), g_free);
}

static GsDuration beginning(const Probe *probe, const ProbeStep *step) {
    return step->observed.from != GS_UNSET ? after_stop(&probe->observed, step->observed.from)
                                           : after_stop(&probe->predicted, step->predicted.from);
}

static int by_beginning(const void *a, const void *b, void *probe) {
    const GsDuration first = beginning(probe, &((const Row *)a)->step);
    const GsDuration second = beginning(probe, &((const Row *)b)->step);
    return (first > second) - (first < second);
}

void testimony_add_timeline(const Testimony *testimony, Probe *probe) {
    GArray *rows = arena_array_of(testimony->witness->arena, sizeof(Row));
    const GsInstant exit = probe->observed.exit_at;
    GsInstant closed = GS_UNSET;
    EACH_UNDER(context, testimony->witness->file, "contexts") {
        add_observed(testimony, context, exit, rows);
        closed = MAX(closed, testimony_time(testimony, context, "closed_ms"));
    }
    add_predicted(testimony, &probe->predicted, rows);
    if (closed != GS_UNSET) {
        const Row rest = {
            .step = {"other hooks, and the JVM's exit", NO_SPAN, {closed, exit, false}, NULL}};
        g_array_append_val(rows, rest);
    }
    g_array_sort_with_data(rows, by_beginning, probe);
    EACH_IN(Row, row, rows) {
        ProbeStep *step = &row->step;
        if (MAX(length_of(step->observed), length_of(step->predicted)) < LASTS)
            continue;
        step->waited_for = work_behind(testimony, step->observed, exit);
        probe_add_step(probe, *step);
    }
}
