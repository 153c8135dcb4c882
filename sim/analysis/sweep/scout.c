#include "sim/analysis/sweep/scout.h"

#include <math.h>

enum {
    CLOSE_RECORDS = 4, // after so many, only a clearly longer wait is worth a stop
    MOST_QUEUED = 50000,
};

typedef struct {
    double wait;
    int count;
} Record;

// About how long it takes until the last of the pool's queue is done.
static double time_to_drain(const GsWorld *world, const GsPaces *paces, int pool) {
    const GsQueue *queue = &world->pools[pool].queue;
    const GsPoolSpec *spec = &world->blueprint->pools[pool];
    if (spec->kind == GS_POOL_QUEUE && (int64_t)queue->count == spec->capacity)
        return INFINITY;
    GsInstant busy_until = world->clock.now.ms;
    for (int i = 0; i < world->jvm.thread_count; i++)
        if (world->threads[i].state == GS_THREAD_IN_RUN && world->threads[i].pool == pool)
            busy_until = MAX(busy_until, world->threads[i].step_end.ms);
    double each = paces->tasks[gs__queue_at(queue, queue->count / 2)->task].mean;
    return (double)(busy_until - world->clock.now.ms) +
           each * (double)queue->count / (double)MAX(1, world->pools[pool].busy);
}

// Looks at the work that has just joined the queues.
static bool sets_a_record(const GsWorld *world, const GsPaces *paces, Record *records,
                          int64_t joined) {
    bool found = false;
    for (int pool = 0; pool < world->blueprint->pool_count; pool++) {
        const GsQueue *queue = &world->pools[pool].queue;
        double wait = queue->count > 0 ? time_to_drain(world, paces, pool) : 0;
        for (size_t i = queue->count - MIN(queue->count, (size_t)joined); i < queue->count; i++) {
            Record *record = &records[gs__queue_at(queue, i)->task];
            if (record->count == 0 ||
                wait > record->wait * (record->count < CLOSE_RECORDS ? 1 : 1.2)) {
                *record = (Record){wait, record->count + 1};
                found = true;
            }
        }
    }
    return found;
}

GsInstant gs__scout(GsProber *prober, GsInstant from, GsInstant to, int64_t most_events,
                    GArray *instants) {
    GsService preview = gs__prober_preview(prober);
    const GsWorld *world = gs__service_pod(preview, 0);
    g_autofree Record *records = g_new0(Record, prober->fold->scenario->task_count + 1);
    int64_t limit = prober->work + most_events;
    GsInstant at = gs__service_next_event(preview);
    for (; at < to && prober->work < limit && world->jvm.backlog < MOST_QUEUED;
         at = gs__service_next_event(preview)) {
        int64_t before = world->jvm.backlog;
        if (!gs__prober_charge(prober, preview, gs__service_advance(preview, at + 1)))
            break;
        GsInstant stop_at = at - prober->leads.sigterm;
        if (world->jvm.backlog > before && stop_at >= from &&
            sets_a_record(world, prober->paces, records, world->jvm.backlog - before))
            g_array_append_val(instants, stop_at);
    }
    return MIN(at, to);
}
