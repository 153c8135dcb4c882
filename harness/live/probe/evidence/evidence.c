#include "harness/live/probe/evidence/evidence.h"

#include <string.h>

#include "harness/live/probe/evidence/messages.h"

enum { MAX_PAST = 100000, MAX_RUNNING = 5000, MAX_MESSAGES = 100, MAX_MESSAGE_BYTES = 300 };

Evidence *evidence_new(const Patterns *patterns) {
    Evidence *evidence = g_new0(Evidence, 1);
    evidence->patterns = patterns;
    evidence->ready = evidence->ready_clock = evidence->stopping = GS_UNSET;
    evidence->messages = probe_messages_new();
    evidence->tasks = g_new0(TaskEvidence, patterns->task_count);
    for (size_t i = 0; i < patterns->task_count; i++)
        evidence->tasks[i].first_start = evidence->tasks[i].forgotten_until = GS_UNSET;
    return evidence;
}

void evidence_free(Evidence *evidence) {
    for (size_t i = 0; i < evidence->patterns->task_count; i++)
        g_queue_clear_full(&evidence->tasks[i].running, g_free);
    g_queue_clear_full(&evidence->past, g_free);
    g_array_unref(evidence->messages);
    g_free(evidence->tasks);
    g_free(evidence);
}

bool task_has_lines(const TaskEvidence *task) {
    for (int sign = 0; sign < SIGN_COUNT; sign++)
        if (task->lines[sign] > 0)
            return true;
    return false;
}

static void remember(Evidence *evidence, Happening *happening, GsOutcome outcome, int64_t at) {
    happening->outcome = outcome;
    happening->end = at;
    g_queue_push_tail(&evidence->past, happening);
    if (evidence->past.length > MAX_PAST) {
        g_autofree Happening *oldest = g_queue_pop_head(&evidence->past);
        TaskEvidence *task = &evidence->tasks[oldest->task];
        task->forgotten_until = MAX(task->forgotten_until, oldest->end);
    }
}

// Removes the oldest run with the line's ID, or failing an ID, on its thread.
static Happening *take_run(TaskEvidence *task, const Happening *line) {
    if (!*line->id && !*line->thread)
        return NULL;
    for (GList *link = task->running.head; link; link = link->next) {
        Happening *run = link->data;
        if (*line->id ? g_str_equal(run->id, line->id) : g_str_equal(run->thread, line->thread)) {
            g_queue_delete_link(&task->running, link);
            return run;
        }
    }
    return NULL;
}

static void begin_run(Evidence *evidence, const Happening *line) {
    TaskEvidence *task = &evidence->tasks[line->task];
    if (task->first_start == GS_UNSET)
        task->first_start = line->start;
    if (task->running.length == MAX_RUNNING)
        task->forgotten_until = GS_FOREVER;
    if (task->forgotten_until == GS_FOREVER)
        return;
    Happening *last = *line->id ? NULL : take_run(task, line);
    if (last) {
        task->ended_in_silence = true;
        remember(evidence, last, GS_UNKNOWN, line->start);
    }
    g_queue_push_tail(&task->running, g_memdup2(line, sizeof *line));
    task->overlap = MAX(task->overlap, task->running.length);
}

static void end_run(Evidence *evidence, const Happening *line, GsOutcome outcome) {
    TaskEvidence *task = &evidence->tasks[line->task];
    if (task->forgotten_until == GS_FOREVER)
        return;
    Happening *run = take_run(task, line);
    if (!run && !*line->id && (run = g_queue_pop_head(&task->running)))
        task->ended_elsewhere |= *run->thread != '\0';
    remember(evidence, run ? run : g_memdup2(line, sizeof *line), outcome, line->start);
}

static void take_sign(Evidence *evidence, Sign sign, const Happening *line) {
    static const GsOutcome OUTCOMES[SIGN_COUNT] = {
        [SIGN_INTERRUPTED] = GS_INTERRUPTED, [SIGN_FAILED] = GS_FAILED,   [SIGN_END] = GS_COMPLETED,
        [SIGN_REJECTED] = GS_REJECTED,       [SIGN_DROPPED] = GS_DROPPED,
    };
    evidence->tasks[line->task].lines[sign]++;
    if (sign == SIGN_START)
        begin_run(evidence, line);
    else if (sign == SIGN_REJECTED || sign == SIGN_DROPPED)
        remember(evidence, g_memdup2(line, sizeof *line), OUTCOMES[sign], line->start);
    else if (sign != SIGN_QUEUED)
        end_run(evidence, line, OUTCOMES[sign]);
}

static Happening happening_of(const char *line, int task, int64_t at) {
    Happening happening = {.task = task, .start = at};
    g_strlcpy(happening.thread, log_stamp(line).thread, sizeof happening.thread);
    return happening;
}

static bool read_for_task(Evidence *evidence, int task, const char *line, int64_t at) {
    for (int sign = 0; sign < SIGN_COUNT; sign++) {
        const GRegex *pattern = evidence->patterns->tasks[task].of[sign];
        g_autoptr(GMatchInfo) match = NULL;
        if (!pattern || !g_regex_match(pattern, line, 0, &match))
            continue;
        Happening happening = happening_of(line, task, at);
        g_autofree char *id = g_match_info_fetch_named(match, "run");
        g_strlcpy(happening.id, id ? id : "", sizeof happening.id);
        take_sign(evidence, sign, &happening);
        return true;
    }
    return false;
}

// Spring reports a scheduled task's exception on the thread that ran it.
static void read_exception(Evidence *evidence, const char *line, int64_t at) {
    if (strstr(line, "Unexpected error occurred in scheduled task")) {
        Happening report = happening_of(line, GS_NONE, at);
        evidence->thrown = NULL;
        for (size_t i = 0; i < evidence->patterns->task_count && !evidence->thrown; i++)
            evidence->thrown = take_run(&evidence->tasks[i], &report);
        if (evidence->thrown)
            remember(evidence, evidence->thrown, GS_FAILED, at);
    } else if (evidence->thrown && log_stamp(line).timed) {
        evidence->thrown = NULL;
    }
    if (evidence->thrown && strstr(line, "InterruptedException"))
        evidence->thrown->outcome = GS_INTERRUPTED;
}

static void read_message(Evidence *evidence, const char *line, int64_t at) {
    const char *text = NULL;
    const MessageKind *kind = message_in(line, &text);
    // A storm of rejections must leave room for a timeout.
    if (!kind || evidence->messages->len >= MAX_MESSAGES * (kind->is_timeout ? 2U : 1U))
        return;
    ProbeMessage message = {kind, GS_UNSET, at, g_strndup(text, MAX_MESSAGE_BYTES)};
    g_array_append_val(evidence->messages, message);
}

bool evidence_read(Evidence *evidence, const char *line, int64_t at) {
    if (evidence->ready == GS_UNSET && pattern_matches(evidence->patterns->ready, line)) {
        LogStamp stamp = log_stamp(line);
        evidence->ready = at;
        evidence->ready_clock = stamp.zoned ? stamp.at : GS_UNSET;
    }
    if (evidence->stopping == GS_UNSET && pattern_matches(evidence->patterns->stop, line))
        evidence->stopping = at;
    read_message(evidence, line, at);
    bool matched = false;
    for (size_t task = 0; task < evidence->patterns->task_count; task++)
        matched |= read_for_task(evidence, (int)task, line, at);
    if (matched)
        evidence->thrown = NULL;
    read_exception(evidence, line, at);
    return matched;
}
