// The steps of a shutdown in words: who waited for whom, for how long, and under which setting.
#include <inttypes.h>

#include "reports/views/run.h"

enum { MAX_NAMED_TASKS = 4 };

static const struct {
    const char *name;
    const char *actor; // NULL for the span's bean
    const char *does;
} kinds[] = {
    [GS_SPAN_PRE_STOP] = {"pre-stop", "platform", "preStop hook"},
    [GS_SPAN_SIGTERM] = {"sigterm", "platform", "SIGTERM"},
    [GS_SPAN_SIGNAL_LOST] = {"signal-lost", "platform", "the signal never reaches the JVM"},
    [GS_SPAN_SHUTDOWN] = {"shutdown", NULL, "shutdown()"},
    [GS_SPAN_SHUTDOWN_NOW] = {"shutdown-now", NULL, "shutdownNow()"},
    [GS_SPAN_CANCEL] = {"cancel", "Spring", "cancels the @Scheduled tasks"},
    [GS_SPAN_PHASE] = {"phase", "Spring", "stop phase"},
    [GS_SPAN_MEMBER] = {"stop", NULL, "stops"},
    [GS_SPAN_AWAIT] = {"await", NULL, "awaits"},
    [GS_SPAN_JOIN] = {"join", NULL, "is told to stop and waited for"},
    [GS_SPAN_RUN] = {"run", NULL, "runs"},
    [GS_SPAN_INTERRUPT] = {"interrupt", NULL, "interrupts its threads"},
    [GS_SPAN_DISCONNECT] = {"disconnect", NULL, "closes its connections"},
    [GS_SPAN_DESTROY] = {"destroy", NULL, "closes"},
    [GS_SPAN_EXIT_TAKES] = {"exit-takes", "Spring", "the rest of the shutdown hook"},
    [GS_SPAN_SIGKILL] = {"sigkill", "platform", "SIGKILL"},
    [GS_SPAN_EXIT] = {"exit", "JVM", "exit"},
};

const char *step_actor(const GsScenario *scenario, const GsSpan *span) {
    if (kinds[span->kind].actor)
        return kinds[span->kind].actor;
    return gs_bean_name(scenario, span->bean);
}

static bool has_limit(const GsSpan *span) { return span->limit > 0 && span->limit < GS_FOREVER; }

static void append_waited_for(GString *sentence, const GsScenario *scenario, const GsSpan *span) {
    size_t named = MIN(span->waited_for_count, MAX_NAMED_TASKS);
    if (named > 0 && span->kind != GS_SPAN_RUN)
        g_string_append(sentence, span->kind == GS_SPAN_AWAIT ? " for" : ", waiting for");
    for (size_t i = 0; i < named; i++)
        append_item(sentence, i ? ", " : " ", "%s", scenario->tasks[span->waited_for[i]].name);
    if (named < span->waited_for_count)
        append_item(sentence, " and ", "%zu more", span->waited_for_count - named);
}

static void append_ending(GString *sentence, const GsScenario *scenario, const GsSpan *span) {
    Word took = duration_word(span->to - span->from);
    g_autofree char *key = gs_setting_key(scenario, span->setting);
    if (span->cut)
        append_item(sentence, "; ", "cut off after %s", took.text);
    else if (span->gave_up)
        append_item(sentence, "; ", "gave up after %s", took.text);
    else if (span->to > span->from)
        append_item(sentence, "; ", "took %s", took.text);
    else if (span->kind == GS_SPAN_PHASE || span->kind == GS_SPAN_AWAIT)
        append_item(sentence, "; ", "nothing to wait for");
    if (key &&
        (span->gave_up || span->kind == GS_SPAN_SIGKILL || span->kind == GS_SPAN_SIGNAL_LOST))
        append_item(sentence, " ", "(%s)", key);
}

char *step_sentence(const GsScenario *scenario, const GsSpan *span) {
    GString *sentence = g_string_new(kinds[span->kind].does);
    if (span->kind == GS_SPAN_PHASE)
        append_item(sentence, " ", "%" PRId64, span->phase);
    if (has_limit(span) && span->kind != GS_SPAN_MEMBER && span->kind < GS_SPAN_EXIT_TAKES)
        append_item(sentence, span->kind == GS_SPAN_AWAIT ? " " : ", ", "up to %s",
                    duration_word(span->limit).text);
    append_waited_for(sentence, scenario, span);
    if (span->hook != GS_NONE)
        append_item(sentence, ", ", "in a JVM hook");
    if (span->interrupted > 0)
        append_item(sentence, "; ", "interrupts %s", count_word(span->interrupted, "run").text);
    if (span->dropped > 0)
        append_item(sentence, "; ", "drops %s", count_word(span->dropped, "waiting task").text);
    append_ending(sentence, scenario, span);
    return g_string_free(sentence, FALSE);
}

// What Spring logs when this wait runs out, or NULL.
static char *log_fragment(const GsScenario *scenario, const GsSpan *span) {
    if (span->gave_up && span->kind == GS_SPAN_PHASE)
        return g_strdup_printf("timeout of %" PRId64, span->limit);
    if (!span->gave_up || span->kind != GS_SPAN_AWAIT || span->bean < 0)
        return NULL;
    GsBean bean = gs_bean_in_force(scenario, span->bean);
    if (!gs_bean_is(&bean, GS_SPRING_POOL))
        return NULL;
    return g_strdup_printf("Timed out while waiting for executor '%s' to terminate",
                           gs_bean_name(scenario, span->bean));
}

static char *full_sentence(const GsScenario *scenario, const GsResult *result, const GsSpan *span) {
    if (span->kind == GS_SPAN_EXIT)
        return g_strdup_printf("exit %d", result->exit_code);
    g_autofree char *sentence = step_sentence(scenario, span);
    g_autofree char *log = log_fragment(scenario, span);
    return log ? g_strdup_printf("%s; the log says \"%s\"", sentence, log) : g_strdup(sentence);
}

// Most beans stop at once and affect nothing, which would bury the steps that matter.
static bool is_worth_a_line(const GsSpan *span) {
    bool routine = span->kind == GS_SPAN_MEMBER || span->kind == GS_SPAN_PHASE ||
                   span->kind == GS_SPAN_CANCEL || span->kind == GS_SPAN_EXIT_TAKES ||
                   span->bean == GS_WEB_SERVER;
    return !routine || span->to > span->from || span->cut || span->gave_up || span->dropped > 0 ||
           span->interrupted > 0;
}

void add_steps(Section *section, const GsScenario *scenario, const GsResult *result) {
    Table *table = section_table(section, "At", "Who", "What", NULL);
    for (size_t i = 0; i < result->span_count; i++) {
        const GsSpan *span = &result->timeline[i];
        if (!is_worth_a_line(span))
            continue;
        g_autofree char *sentence = full_sentence(scenario, result, span);
        Tone tone = span->gave_up || span->cut ? TONE_WARNING : TONE_PLAIN;
        table_cell(table, TONE_QUIET, "%s", offset_word(span->from - result->stop_at).text);
        table_cell(table, TONE_PLAIN, "%s", step_actor(scenario, span));
        table_cell(table, span->kind == GS_SPAN_SIGKILL ? TONE_BAD : tone, "%s", sentence);
    }
}

json_t *steps_json(const GsScenario *scenario, const GsResult *result) {
    json_t *steps = json_array();
    for (size_t i = 0; i < result->span_count; i++) {
        const GsSpan *span = &result->timeline[i];
        json_t *waited_for = json_array();
        for (size_t j = 0; j < span->waited_for_count; j++)
            json_array_append_new(waited_for, json_text(scenario->tasks[span->waited_for[j]].name));
        g_autofree char *key = gs_setting_key(scenario, span->setting);
        g_autofree char *sentence = full_sentence(scenario, result, span);
        json_array_append_new(
            steps,
            json_pack("{ss so so so so so sb sb so so}", "step", kinds[span->kind].name, "who",
                      json_text(step_actor(scenario, span)), "from_ms", json_amount(span->from),
                      "to_ms", json_amount(span->to), "limit_ms", json_amount(span->limit),
                      "setting", json_text(key), "gave_up", span->gave_up, "cut", span->cut,
                      "waited_for", waited_for, "text", json_text(sentence)));
    }
    return steps;
}
