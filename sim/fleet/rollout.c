#include "sim/fleet/rollout.h"

// The Deployment controller acts each time a batch of new pods is ready. It counts a pod as gone
// once it has been told to stop.
static void plan_rolling_update(const GsReplicas *replicas, GsInstant now, GsTurn *turns) {
    int count = replicas->count;
    int stopped = 0;
    int made = 0;
    while (stopped < count || made < count) {
        int ready = made;
        while (stopped < count && stopped - ready < replicas->max_unavailable)
            turns[stopped++].stop_at = now;
        if (stopped > 0)
            now = gs_add(now, replicas->start_takes);
        while (made < count && made - stopped < replicas->max_surge)
            turns[made++].replaced_at = now;
    }
}

void gs__rollout_begin(const GsReplicas *replicas, int only, bool crash, GsInstant now,
                       GsTurn *turns) {
    for (int i = 0; i < replicas->count; i++)
        turns[i] = (GsTurn){GS_FOREVER, GS_FOREVER, GS_FOREVER};
    if (only != GS_EVERY_REPLICA) {
        turns[only].stop_at = now;
        if (replicas->strategy == GS_ROLLING_UPDATE)
            turns[only].replaced_at = gs_add(now, replicas->start_takes);
    } else if (crash || replicas->strategy == GS_RECREATE) {
        for (int i = 0; i < replicas->count; i++)
            turns[i].stop_at = now;
    } else if (replicas->strategy == GS_ONE_BY_ONE) {
        turns[0].stop_at = now;
    } else {
        plan_rolling_update(replicas, now, turns);
    }
}

static bool is_stopping(GsTurn turn) {
    return turn.stop_at != GS_FOREVER && turn.exited_at == GS_FOREVER;
}

void gs__rollout_exited(const GsReplicas *replicas, int replica, GsInstant now, GsTurn *turns) {
    turns[replica].exited_at = now;
    for (int i = 0; i < replicas->count; i++)
        if (is_stopping(turns[i]))
            return;
    GsInstant ready = gs_add(now, replicas->start_takes);
    for (int i = 0; i < replicas->count; i++)
        if (turns[i].exited_at != GS_FOREVER && turns[i].replaced_at == GS_FOREVER)
            turns[i].replaced_at = ready;
    int next = replica + 1;
    if (replicas->strategy == GS_ONE_BY_ONE && replicas->stops == GS_EVERY_REPLICA &&
        next < replicas->count && turns[next].stop_at == GS_FOREVER)
        turns[next].stop_at = ready;
}
