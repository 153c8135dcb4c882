// Any bytes as a process's output: lines, their times and threads, and the evidence in them.
#include "harness/live/probe/evidence/evidence.h"
#include "harness/live/probe/evidence/lines.h"
#include "harness/verify/fuzz/fuzz.h"

static const char SCENARIO[] =
    "spring: {boot: '3.5'}\n"
    "log: {start: '{task} began', end: '{task} ended', queued: '{task} queued',\n"
    "      failed: '{task} threw', dropped: '{task} dropped', rejected: '{task} refused'}\n"
    "tasks:\n"
    "  a: {once: 0, takes: 1s}\n"
    "  b: {once: 0, takes: 1s, log: {start: 'b(?<run>\\d+)<', end: 'b(?<run>\\d+)>'}}\n";

typedef struct {
    Evidence *evidence;
    int64_t now;
} Reading;

static void take_line(void *context, const char *line) {
    Reading *reading = context;
    LogStamp stamp = log_stamp(line);
    reading->now = MAX(reading->now + 1, stamp.at);
    evidence_read(reading->evidence, line, reading->now);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scenario *scenario;
    static const Patterns *patterns;
    if (!scenario) {
        scenario = scenario_parse("log.yaml", SCENARIO, strlen(SCENARIO), (Overrides){0}, NULL);
        patterns = patterns_read(scenario->arena, scenario, "^", NULL);
    }
    g_autoptr(Evidence) evidence = evidence_new(patterns);
    Reading reading = {evidence, 0};
    Lines lines = {.take = take_line, .context = &reading};
    lines_feed(&lines, (const char *)data, size);
    lines_flush(&lines);
    if (evidence->ready == GS_UNSET)
        return 0;

    Ending ending = {.stop = evidence->ready + 3, .sigkill = GS_FOREVER, .end = reading.now};
    GsResult result = evidence_result(evidence, &scenario->model, ending, size % 2);
    for (size_t i = 0; i < result.run_count; i++)
        g_assert(0 <= result.runs[i].start && result.runs[i].start <= result.runs[i].end);
    for (size_t i = 0; i < scenario->model.task_count; i++)
        g_assert(result.tasks[i].outcome != GS_COMPLETED || evidence->tasks[i].lines[SIGN_END] > 0);
    gs_result_clear(&result);
    return 0;
}
