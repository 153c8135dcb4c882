#include "sim/analysis/sweep/scene.h"

static bool is_intricate(const GsScenario *scenario, const GsTask *task) {
    for (size_t step = 0; step < task->step_count; step++)
        if (task->steps[step].hand_off_count > 0)
            return true;
    return task->is_handed_to || task->loops || task->repeats.attempts > 0 ||
           task->stop_flag.set_at.kind != GS_NO_POINT ||
           (task->trigger == GS_REQUEST && scenario->platform.withdraws);
}

GsScene gs__scene_new(const GsBlueprint *blueprint) {
    GsScene scene = {.firing_bases = g_new(int8_t, blueprint->scenario->task_count + 1),
                     .is_intricate = g_new(bool, blueprint->scenario->task_count + 1)};
    scene.firing_bases[0] = GS_NONE;
    for (size_t task = 0; task < blueprint->scenario->task_count; task++) {
        const GsRoute *route = &blueprint->routes[task];
        scene.is_intricate[task] =
            is_intricate(blueprint->scenario, &blueprint->scenario->tasks[task]);
        scene.has_intricate |= scene.is_intricate[task];
        scene.firing_bases[task + 1] =
            (int8_t)(route->counted_from == 0 ? GS_NONE : GS_BASE_NEXT_CRON + route->periodic);
    }
    return scene;
}

void gs__scene_clear(GsScene *scene) {
    g_free(scene->firing_bases);
    g_free(scene->is_intricate);
}

static bool add_word(GsWorkFound *work, uint64_t word) {
    if (work->length == GS_MOST_KEY_WORDS)
        return false;
    work->words[work->length++] = word;
    work->hash = (work->hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return true;
}

static uint64_t pack(int task, int place, size_t step, int64_t number) {
    enum { BITS = 16 };
    return (((uint64_t)number << BITS | step) << BITS | (uint64_t)place) << BITS | (uint64_t)task;
}

static bool add_pending(GsScene *scene, const GsWorld *steady, const GsPaces *paces,
                        GsEvent event) {
    enum { KINDS = 32 };
    int subject = gs__event_subject(event);
    if (gs__event_kind(event) != GS_EVENT_STEP_END)
        return !scene->is_intricate[gs__timer_entry(event).task] &&
               add_word(&scene->work, pack(subject, gs__event_kind(event), 0, 0));
    const GsThread *thread = &steady->threads[subject];
    int task = thread->work.task;
    int64_t number = MIN(thread->number, paces->tasks[task].settled_after + 1);
    return number <= UINT16_MAX && thread->awaited_event == event.rank &&
           !scene->is_intricate[task] &&
           add_word(&scene->work, pack(task, KINDS * (thread->work.hop + 1), thread->step, number));
}

// Queued work can start during the stop. It must then take as long as it did before, unasked.
static bool add_queued(GsScene *scene, const GsWorld *steady, const GsPaces *paces) {
    enum { QUEUED = 1024 };
    for (int pool = 0; pool < steady->blueprint->pool_count; pool++) {
        const GsQueue *queue = &steady->pools[pool].queue;
        for (size_t i = 0; i < queue->count; i++) {
            const GsWork *work = gs__queue_at(queue, i);
            if (gs__task(steady, work->task)->lock != NULL || scene->is_intricate[work->task] ||
                steady->tallies[work->task].started < paces->tasks[work->task].settled_after ||
                !add_word(&scene->work, pack(work->task, QUEUED + work->hop, 0, 0)))
                return false;
        }
    }
    return true;
}

bool gs__scene_read(GsScene *scene, const GsWorld *steady, const GsPaces *paces, GsInstant at) {
    size_t count = 0;
    GsInstant next_cron = GS_FOREVER;
    GsInstant next_interval = GS_FOREVER;
    const GsEvent *others[GS_MOST_PENDING + 1];
    // Without branches: this loop is most of an exact sweep, and the kinds come in no order.
    for (size_t i = 0; i < steady->clock.count && count <= GS_MOST_PENDING; i++) {
        const GsEvent *event = &steady->clock.events[i];
        int base = gs__firing_base(scene, *event);
        next_cron =
            MIN(next_cron, event->at | (GS_FOREVER & -(int64_t)(base != GS_BASE_NEXT_CRON)));
        next_interval = MIN(next_interval,
                            event->at | (GS_FOREVER & -(int64_t)(base != GS_BASE_NEXT_INTERVAL)));
        others[count] = event;
        count += base == GS_NONE;
    }
    if (count > GS_MOST_PENDING)
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t place = i;
        for (; place > 0 && gs__event_before(*others[i], scene->pending[place - 1]); place--)
            scene->pending[place] = scene->pending[place - 1];
        scene->pending[place] = *others[i];
    }
    scene->times[GS_BASE_NEXT_CRON] = next_cron;
    scene->times[GS_BASE_NEXT_INTERVAL] = next_interval;
    scene->pending_count = count;
    scene->times[GS_BASE_STOP] = at;
    scene->work.hash = 0;
    scene->work.length = 0;
    add_word(&scene->work, steady->clock.count);
    for (size_t i = 0; i < count; i++) {
        scene->times[GS_FIRST_PENDING_BASE + i] = scene->pending[i].at;
        if (!add_pending(scene, steady, paces, scene->pending[i]))
            return false;
    }
    // A run that waits for others has no event.
    for (int i = 0; scene->has_intricate && i < steady->jvm.thread_count; i++)
        if (steady->threads[i].state != GS_THREAD_FREE &&
            scene->is_intricate[steady->threads[i].work.task])
            return false;
    return steady->jvm.backlog == 0 || add_queued(scene, steady, paces);
}
