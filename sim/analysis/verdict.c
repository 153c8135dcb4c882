#include "sim/analysis/verdict.h"

#include "sim/engine/draw.h"
#include "sim/engine/journal.h"
#include "sim/engine/ledger.h"
#include "sim/engine/life.h"
#include "sim/engine/poller.h"

void gs__read_verdict(const GsWorld *halted, bool history, GsResult *result) {
    const GsScenario *scenario = halted->blueprint->scenario;
    const GsJvmState *jvm = &halted->jvm;
    result->stop_at = jvm->stop_at;
    result->life = jvm->life;
    result->history = history;
    result->sigterm = jvm->sigterm;
    result->sigkill =
        gs_add(jvm->stop_at, scenario->stop.kill ? 0 : halted->blueprint->deadlines.sigkill);
    result->exit_at = halted->clock.now.ms;
    result->exit_code = jvm->exit_code;
    result->events = jvm->events;
    for (int task = 0; task < (int)scenario->task_count; task++)
        result->tasks[task] = gs__task_result(halted, task, history);
    gs__measure_consumers(halted, history, result->measures);
    gs__measure_locks(halted, result->measures);
}

void gs__deliver_verdict(const GsWorld *halted, bool history, GsResult *result) {
    const GsScenario *scenario = halted->blueprint->scenario;
    *result = (GsResult){
        .drawn = gs__has_draws(scenario),
        .tasks = g_new(GsTaskResult, scenario->task_count),
        .measures = g_new0(int64_t, scenario->measure_count),
    };
    gs__read_verdict(halted, history, result);
    gs__journal_deliver(halted->journal, result);
}

void gs__find_margin(const GsWorld *steady, GsWorld *scratch, GsInstant stop_at, int task,
                     GsInstant completed_at, GsCause *cause) {
    gs__world_copy(scratch, steady);
    scratch->jvm.endless_run = (GsEndlessRun){.task = task, .number = cause->number};
    if (gs__life_stop(scratch, stop_at) == GS_OK) {
        const GsEndlessRun *endless_run = &scratch->jvm.endless_run;
        cause->margin = endless_run->cut_at - completed_at;
        cause->setting = endless_run->cause.setting;
        cause->allowed = endless_run->cause.allowed;
    }
}
