// What a fleet has done, for a result.
#include "sim/fleet/fleet.h"

void gs__list_run(GsFleet *fleet, GsPodRun run, void *runs) {
    if (g_array_append_val(runs, run)->len > GS_MAX_LISTED_RUNS)
        fleet->status = GS_TOO_MUCH_LISTED_RUNS;
}

void gs__fleet_observe_in_flight(GsFleet *fleet) {
    for (int pod = 0; pod < fleet->pod_count; pod++) {
        GsClient client = fleet->clients[pod];
        for (int i = 0; gs__pod_is_up(&fleet->pods[pod]) && i < client.world->jvm.thread_count;
             i++) {
            const GsThread *thread = &client.world->threads[i];
            if (thread->state == GS_THREAD_IN_RUN) {
                GsPodRun run = {pod, thread->work.task, client.start + thread->start.ms, fleet->now,
                                GS_UNKNOWN};
                fleet->observe(fleet, run, fleet->observer);
            }
        }
    }
}

static int by_start(const void *a, const void *b) {
    GsInstant first = ((const GsPodRun *)a)->start;
    GsInstant second = ((const GsPodRun *)b)->start;
    return (first > second) - (first < second);
}

static GsPodLife life_of(const GsFleet *fleet, int pod) {
    const GsWorld *world = fleet->pods[pod].world;
    GsPodLife life = {fleet->clients[pod].skew, GS_FOREVER, GS_FOREVER, GS_FOREVER, 0};
    if (world != NULL)
        life.start = fleet->clients[pod].start;
    if (gs__stopped_world(fleet, pod) != NULL) {
        life.stop_at = fleet->turns[pod].stop_at;
        life.exit_at = fleet->turns[pod].exited_at;
        life.exit_code = world->jvm.exit_code;
    }
    return life;
}

static void list_abandoned(const GsFleet *fleet, GsFleetReport *report) {
    const GArray *all = fleet->table.abandoned;
    report->abandoned = g_new(GsAbandonedLock, all->len);
    for (guint i = 0; i < all->len; i++) {
        GsAbandonedLock lock = g_array_index(all, GsAbandonedLock, i);
        if (lock.until > fleet->turns[lock.pod].exited_at)
            report->abandoned[report->abandoned_count++] = lock;
    }
}

GsFleetReport *gs__fleet_report(const GsFleet *settled, int shown, GArray *runs) {
    GsFleetReport *report = g_new(GsFleetReport, 1);
    *report = (GsFleetReport){
        .pods = g_new(GsPodLife, settled->pod_count),
        .pod_count = settled->pod_count,
        .shown = shown,
        .closest = settled->table.closest,
        .over_at = settled->over_at,
        .end = settled->now,
    };
    for (int pod = 0; pod < settled->pod_count; pod++)
        report->pods[pod] = life_of(settled, pod);
    list_abandoned(settled, report);
    g_array_sort(runs, by_start);
    report->runs = g_array_steal(runs, &report->run_count);
    return report;
}
