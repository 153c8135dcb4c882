#include "reports/views/replicas.h"

#include "reports/views/words.h"
#include "sim/gracesim.h"

static const struct {
    const char *name;
    const char *phrase;
} unlocks[] = {
    [GS_UNLOCK_KILLED] = {"killed", "its run was killed"},
    [GS_UNLOCK_STORE_CLOSED] = {"store-closed", "the store had closed, so the unlock threw"},
    [GS_UNLOCK_RACES_CLOSE] = {"race", "the unlock raced the rest of the shutdown, and a real JVM "
                                       "can go either way"},
};

static bool is_thin(GsCloseCall call) { return call.margin < GS_THIN_MARGIN; }

static Word instant_word(GsInstant at) { return at == GS_FOREVER ? (Word){""} : duration_word(at); }

static void add_pod_row(Table *table, const GsFleetReport *fleet, int index) {
    const GsPodLife *pod = &fleet->pods[index];
    int replaced = index - fleet->pod_count / 2;
    if (replaced >= 0)
        table_cell(table, TONE_PLAIN, "%d, for %d", index + 1, replaced + 1);
    else
        table_cell(table, TONE_PLAIN, "%d", index + 1);
    table_cell(table, TONE_QUIET, "%s", pod->skew ? offset_word(pod->skew).text : "");
    table_cell(table, TONE_PLAIN, "%s", instant_word(pod->start).text);
    table_cell(table, TONE_PLAIN, "%s", instant_word(pod->stop_at).text);
    if (pod->exit_at == GS_FOREVER)
        table_cell(table, TONE_QUIET, "stays up");
    else
        table_cell(table, TONE_PLAIN, "%d at %s", pod->exit_code, duration_word(pod->exit_at).text);
}

static void add_abandoned(Section *section, const GsScenario *scenario, const GsFleetReport *fleet,
                          const GsAbandonedLock *lock) {
    const GsLock *settings = scenario->tasks[lock->task].lock;
    section_text(section, TONE_BAD,
                 "Pod %d left the lock %s held for %s after its exit: %s. "
                 "tasks.%s.lock.at-most-for is %s.",
                 lock->pod + 1, settings->name,
                 duration_word(lock->until - fleet->pods[lock->pod].exit_at).text,
                 unlocks[lock->why].phrase, scenario->tasks[lock->task].name,
                 duration_word(settings->at_most).text);
}

void add_pods(Section *section, const GsScenario *scenario, const GsResult *result) {
    const GsFleetReport *fleet = result->fleet;
    if (!fleet)
        return;
    for (size_t i = 0; i < fleet->abandoned_count; i++)
        add_abandoned(section, scenario, fleet, &fleet->abandoned[i]);
    if (is_thin(fleet->closest))
        section_text(section, TONE_WARNING,
                     "At %s, whether %s got its lock rested on a thin margin of %s; real pods "
                     "could go the other way.",
                     duration_word(fleet->closest.at).text,
                     scenario->tasks[fleet->closest.task].name,
                     duration_word(fleet->closest.margin).text);
    section_heading(section, DEPTH_DETAIL, "Pods");
    Table *table = section_table(section, "Pod", "Clock", "Started", "Stopped", "Exit", NULL);
    for (int pod = 0; pod < fleet->pod_count; pod++)
        if (fleet->pods[pod].start != GS_FOREVER)
            add_pod_row(table, fleet, pod);
    section_text(section, TONE_QUIET,
                 "Firings count from the start until %s. Each task has its worst outcome on any "
                 "pod; the stop below is pod %d's.",
                 duration_word(fleet->over_at).text, fleet->shown + 1);
}

static json_t *runs_json(const GsScenario *scenario, const GsFleetReport *fleet, int pod) {
    json_t *runs = json_array();
    for (const GsPodRun *run = fleet->runs; run < fleet->runs + fleet->run_count; run++)
        if (run->pod == pod)
            json_array_append_new(
                runs,
                json_pack("{so so so ss}", "task", json_text(scenario->tasks[run->task].name),
                          "start_ms", json_amount(run->start), "end_ms", json_amount(run->end),
                          "outcome",
                          run->outcome == GS_UNKNOWN ? "running" : gs_outcome_name(run->outcome)));
    return runs;
}

static json_t *pod_json(const GsScenario *scenario, const GsFleetReport *fleet, int index) {
    const GsPodLife *pod = &fleet->pods[index];
    json_t *exit = pod->exit_at == GS_FOREVER ? json_null()
                                              : json_pack("{si so}", "code", pod->exit_code,
                                                          "at_ms", json_amount(pod->exit_at));
    return json_pack("{si si so so so so so}", "pod", index + 1, "replica",
                     index % scenario->replicas->count + 1, "skew_ms", json_amount(pod->skew),
                     "start_ms", json_amount(pod->start), "stop_ms", json_amount(pod->stop_at),
                     "exit", exit, "runs", runs_json(scenario, fleet, index));
}

static json_t *abandoned_json(const GsScenario *scenario, const GsAbandonedLock *lock) {
    return json_pack("{si so ss so}", "pod", lock->pod + 1, "task",
                     json_text(scenario->tasks[lock->task].name), "reason", unlocks[lock->why].name,
                     "until_ms", json_amount(lock->until));
}

void put_pods(json_t *entry, const GsScenario *scenario, const GsResult *result) {
    const GsFleetReport *fleet = result->fleet;
    if (!fleet)
        return;
    json_t *pods = json_array();
    for (int pod = 0; pod < fleet->pod_count; pod++)
        if (fleet->pods[pod].start != GS_FOREVER)
            json_array_append_new(pods, pod_json(scenario, fleet, pod));
    json_t *abandoned = json_array();
    for (size_t i = 0; i < fleet->abandoned_count; i++)
        json_array_append_new(abandoned, abandoned_json(scenario, &fleet->abandoned[i]));
    json_object_set_new(
        entry, "replicas",
        json_pack("{si so so so so so}", "shown_pod", fleet->shown + 1, "restart_over_ms",
                  json_amount(fleet->over_at), "end_ms", json_amount(fleet->end),
                  "thin_lock_margin_ms",
                  json_amount(is_thin(fleet->closest) ? fleet->closest.margin : GS_UNSET), "pods",
                  pods, "abandoned_locks", abandoned));
}
