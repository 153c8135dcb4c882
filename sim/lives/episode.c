#include "sim/lives/episode.h"

#include "sim/engine/draw.h"
#include "sim/engine/triggers.h"
#include "sim/lives/cycles.h"

// Where a task's trigger takes up its work.
typedef struct {
    GsInstant due; // of the next run; for a cron or a consumer, not before this
    int64_t runs;  // that came before
} Entry;

static int64_t cron_firings(GsWorld *world, int task, GsInstant after, GsInstant before,
                            int64_t most) {
    int64_t count = 0;
    while (count < most &&
           (after = gs__cron_after(world->blueprint->scenario, task, after)) < before)
        count++;
    world->jvm.events += 4 * count;
    return count;
}

static Entry entry_at(GsWorld *world, const GsPaces *paces, int task, GsInstant begin) {
    const GsPace *pace = &paces->tasks[task];
    GsTrigger trigger = gs__task(world, task)->trigger;
    // Only the numbers of a cron's first runs matter.
    if (trigger == GS_CRON)
        return (Entry){begin, cron_firings(world, task, 0, begin, pace->settled_after)};
    int64_t runs = gs__planned_before(paces, task, begin);
    if (trigger == GS_CONSUME || (pace->lives_on && !gs__goes_round(gs__task(world, task))))
        return (Entry){begin, runs};
    GsDuration reach = gs__drift_reach(pace, runs);
    if (reach == 0)
        return (Entry){gs__planned_due(paces, task, runs), runs};
    uint64_t bits = gs__mix((uint64_t)world->jvm.life, gs__route(world, task)->name_stream);
    GsDuration shift = (GsDuration)(bits % (uint64_t)(2 * reach + 1)) - reach;
    runs = gs__planned_before(paces, task, begin - shift);
    return (Entry){MAX(begin, gs_add(gs__planned_due(paces, task, runs), shift)), runs};
}

static void enter(GsService service, const GsPaces *paces, int task, Entry entry) {
    const GsScenario *scenario = paces->blueprint->scenario;
    for (int pod = 0; pod < gs__service_size(service) && entry.due < GS_FOREVER; pod++) {
        // Pods with skewed clocks all begin with the same instant of a cron.
        bool skewed = service.fleet != NULL && scenario->tasks[task].trigger == GS_CRON;
        GsInstant due = entry.due - (skewed ? scenario->replicas->clock_skew[pod] : 0);
        if (paces->tasks[task].lives_on)
            gs__trigger_postpone(gs__service_pod(service, pod), task, due, entry.runs);
        else
            gs__trigger_resume(gs__service_pod(service, pod), task, due, entry.runs);
    }
    if (service.fleet != NULL)
        gs__firings_resume(&service.fleet->table.firings[task], entry.due);
}

static GsDuration most_skew(const GsScenario *scenario, int task) {
    GsDuration most = 0;
    for (int pod = 0; scenario->replicas != NULL && pod < scenario->replicas->count; pod++)
        most = MAX(most, ABS(scenario->replicas->clock_skew[pod]));
    return scenario->tasks[task].trigger == GS_CRON ? most : 0;
}

static Entry begin_task(GsService service, const GsPaces *paces, int task, GsInstant begin) {
    const GsTask *own = &paces->blueprint->scenario->tasks[task];
    GsDuration skew = most_skew(paces->blueprint->scenario, task);
    if (begin <= 2 * skew || (paces->tasks[task].lives_on && begin <= own->first)) {
        for (int pod = 0; pod < gs__service_size(service); pod++)
            gs__trigger_start(gs__service_pod(service, pod), task);
        return (Entry){0};
    }
    Entry entry = entry_at(gs__service_pod(service, 0), paces, task, begin - skew);
    enter(service, paces, task, entry);
    return entry;
}

// A life may have been named for another scenario.
static GsEpisode episode_of(const GsPaces *paces, GsLife life) {
    GsEpisode episode = gs__life_episode(life);
    if (episode.task >= (int)paces->blueprint->scenario->task_count)
        episode.task = GS_NONE;
    return episode;
}

// Then nothing is left out: it costs no more to play every task from time 0.
static bool is_early(const GsPaces *paces, GsInstant anchor) {
    enum { FEW_EVENTS = 600 };
    return (double)anchor * paces->core_event_rate <= FEW_EVENTS;
}

bool gs__episode_is_first_life(const GsPaces *paces, GsLife life) {
    GsEpisode episode = episode_of(paces, life);
    bool handed = episode.task != GS_NONE && paces->tasks[episode.task].root != episode.task;
    return !gs_life_is_episode(life) || (!paces->drawn && paces->traffic_warm_up == 0 && !handed &&
                                         is_early(paces, episode.anchor));
}

bool gs__episode_sets_phase(const GsPace *pace) {
    return pace->drift > 0 && pace->period > 2 * GS_SECOND;
}

// Returns the number of the featured run.
static int64_t begin_featured(GsService service, const GsPaces *paces, GsLife life,
                              GsInstant begin) {
    GsEpisode episode = gs__life_episode(life);
    const GsPace *pace = &paces->tasks[episode.task];
    GsWorld *first = gs__service_pod(service, 0);
    if (pace->root != episode.task)
        return 1;
    if (gs__task(first, episode.task)->trigger == GS_CRON) {
        Entry entry = begin_task(service, paces, episode.task, begin);
        GsInstant after = MAX(0, entry.due - 1);
        return entry.runs + cron_firings(first, episode.task, after, episode.anchor, GS_FOREVER) +
               1;
    }
    if (gs__episode_sets_phase(pace) && !gs__episode_is_first_life(paces, life)) {
        GsInstant earliest = episode.anchor - (GsDuration)(pace->period / 2);
        // An emphasised run is in flight for whatever falls due on the next whole second.
        GsDuration within = episode.emphasis != GS_AS_DRAWN
                                ? GS_SECOND - 1
                                : (GsDuration)(gs__mix((uint64_t)life, 0) % GS_SECOND);
        Entry entry = {episode.anchor + within, gs__planned_before(paces, episode.task, earliest)};
        if (entry.runs > 0)
            enter(service, paces, episode.task, entry);
        else
            begin_task(service, paces, episode.task, 0);
        return entry.runs + 1;
    }
    begin_task(service, paces, episode.task, begin);
    return gs__planned_before(paces, episode.task, episode.anchor) + 1;
}

static void set_draws(GsService service, const GsPaces *paces, GsLife life) {
    GsDraws draws = {.key = (uint64_t)life,
                     .top_score = paces->top_score,
                     .task = GS_NONE,
                     .crowded_pool = GS_NONE};
    GsEpisode episode = gs__life_episode(life);
    if (service.fleet != NULL) {
        service.fleet->life = life;
        service.fleet->draws = draws;
    }
    for (int pod = 0; pod < gs__service_size(service); pod++) {
        GsJvmState *jvm = &gs__service_pod(service, pod)->jvm;
        jvm->life = life;
        jvm->draws = gs__draws_of_pod(draws, pod);
        jvm->draws.emphasis = episode.emphasis;
        jvm->draws.level = episode.level;
    }
}

static void feature(GsService service, const GsPaces *paces, GsEpisode episode, int64_t run) {
    const GsPace *pace = &paces->tasks[episode.task];
    // A run that is weighed as a sample is one run, on one pod.
    int pods = episode.emphasis == GS_AS_DRAWN ? 1 : gs__service_size(service);
    for (int pod = 0; pod < pods; pod++) {
        GsDraws *draws = &gs__service_pod(service, pod)->jvm.draws;
        draws->task = episode.task;
        draws->run = run;
        draws->tail_step = pace->tail_step;
        draws->crowded_pool = episode.emphasis == GS_CROWDED ? pace->pool : GS_NONE;
    }
}

void gs__episode_begin(GsService service, const GsPaces *paces, GsLife life) {
    GsEpisode episode = episode_of(paces, life);
    int root = episode.task != GS_NONE ? paces->tasks[episode.task].root : GS_NONE;
    GsInstant reached = episode.anchor - gs__leads_of(paces->blueprint).longest;
    set_draws(service, paces, life);
    for (int task = 0; task < (int)paces->blueprint->scenario->task_count; task++) {
        const GsPace *pace = &paces->tasks[task];
        bool from_start = is_early(paces, episode.anchor) && !pace->is_traffic;
        GsInstant begin = from_start ? 0 : reached - pace->warm_up;
        if (task == episode.task)
            feature(service, paces, episode, begin_featured(service, paces, life, begin));
        else if (task == root) // so that the first run that it hands off is the featured one
            begin_task(service, paces, task,
                       gs__task(gs__service_pod(service, 0), task)->trigger == GS_AT_START
                           ? begin
                           : episode.anchor);
        else if (!pace->is_traffic)
            begin_task(service, paces, task, begin);
    }
    gs__service_pod(service, 0)->jvm.events += (int64_t)paces->blueprint->scenario->task_count;
}

GsInstant gs__traffic_begins(const GsPaces *paces, GsInstant stop_at) {
    const GsBlueprint *blueprint = paces->blueprint;
    GsDuration warm_up = paces->traffic_warm_up;
    if (warm_up == 0)
        return 0;
    GsInstant sigterm =
        stop_at + (blueprint->scenario->stop.kill ? 0 : blueprint->deadlines.sigterm);
    return MAX(0, sigterm - sigterm % warm_up - warm_up);
}

void gs__traffic_begin(GsService service, const GsPaces *paces, GsInstant stop_at) {
    int featured = episode_of(paces, gs__service_pod(service, 0)->jvm.life).task;
    int root = featured != GS_NONE ? paces->tasks[featured].root : GS_NONE;
    for (int task = 0; task < (int)paces->blueprint->scenario->task_count; task++)
        if (paces->tasks[task].is_traffic && task != root)
            begin_task(service, paces, task, gs__traffic_begins(paces, stop_at));
}

GsStatus gs__life_reach(GsService service, const GsPaces *paces, GsStopPoint stop,
                        GsInstant before) {
    // Below this many events, looking for cycles saves nothing.
    enum { WORTH_SKIPPING = 2000000 };
    if (gs_life_is_episode(stop.life)) {
        gs__episode_begin(service, paces, stop.life);
        gs__traffic_begin(service, paces, stop.stop_at);
    } else if (service.world != NULL) {
        service.world->jvm.life = stop.life;
        gs__triggers_start(service.world);
        if (!paces->drawn && service.world->journal == NULL &&
            (double)before * paces->event_rate > WORTH_SKIPPING)
            return gs__skip_ahead(service.world, paces, before);
    }
    return gs__service_advance(service, before);
}
