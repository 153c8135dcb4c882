#include <jansson.h>

#include "harness/verify/soak/generate.h"
#include "harness/verify/soak/properties.h"
#include "reports/views/run.h"
#include "sim/gracesim.h"

static char *check_listing(const GsScenario *scenario, const GsResult *result) {
    int64_t listed[MOST_TASKS] = {0};
    REQUIRE(result->exit_at >= result->stop_at && result->exit_at <= result->sigkill,
            "the exit lies outside the grace");
    for (const GsRun *run = result->runs; run < result->runs + result->run_count; run++) {
        listed[run->task]++;
        REQUIRE(run == result->runs || run[-1].start <= run->start, "runs are out of order");
        REQUIRE(run->due <= run->start && run->start <= run->end && run->end <= result->exit_at,
                "a run of t%d has impossible times", run->task);
        REQUIRE(run->outcome != GS_KILLED || run->end == result->exit_at,
                "t%d is killed before the exit", run->task);
        REQUIRE(run->end <= result->stop_at || result->tasks[run->task].outcome <= run->outcome,
                "t%d has a better outcome than one of its runs", run->task);
    }
    for (const GsSpan *span = result->timeline; span < result->timeline + result->span_count;
         span++) {
        REQUIRE(result->stop_at <= span->from && span->from <= span->to &&
                    span->to <= result->exit_at,
                "the timeline reaches outside the stop");
    }
    for (int task = 0; task < (int)scenario->task_count && scenario->replicas == NULL; task++) {
        const GsTaskResult *verdict = &result->tasks[task];
        REQUIRE(listed[task] == verdict->runs, "t%d lists other runs than it counts", task);
        REQUIRE(verdict->outcome != GS_COMPLETED || verdict->cause.margin >= 0,
                "t%d completes without a margin", task);
    }
    return NULL;
}

static char *bytes_of(const Scenario *scenario, const GsResult *result) {
    json_auto_t *json = run_json(&(Subject){.scenario = &scenario->model,
                                            .file = scenario->path,
                                            .arguments = scenario->path},
                                 result);
    return json_dumps(json, JSON_COMPACT);
}

static bool run(const GsScenario *model, bool history, GsResult *result) {
    return gs_run(model, (GsRunOptions){model->stop.at, 1, history, GS_DEFAULT_MAX_EVENTS, false},
                  result) == GS_OK;
}

char *check_run(const Scenario *scenario) {
    const GsScenario *model = &scenario->model;
    g_auto(GsResult) first = {0};
    g_auto(GsResult) again = {0};
    g_auto(GsResult) whole = {0};
    REQUIRE(run(model, false, &first) && run(model, true, &whole) && run(model, false, &again),
            "the run is refused");
    g_autofree char *first_bytes = bytes_of(scenario, &first);
    g_autofree char *again_bytes = bytes_of(scenario, &again);
    REQUIRE(g_str_equal(first_bytes, again_bytes), "a replay gives other bytes");
    for (int task = 0; task < (int)model->task_count; task++) {
        REQUIRE(first.tasks[task].outcome == whole.tasks[task].outcome,
                "history changes the outcome of t%d", task);
    }
    char *fault = check_listing(model, &first);
    return fault != NULL ? fault : check_listing(model, &whole);
}
