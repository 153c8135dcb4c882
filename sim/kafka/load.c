#include "sim/kafka/load.h"

#include <glib.h>

#include "sim/spring/beans.h"

static double usual_duration(const GsTakes *takes) {
    double mean = 0;
    switch (takes->kind) {
    case GS_TAKES_FIXED:
    case GS_TAKES_LOG_NORMAL:
        return (double)takes->low;
    case GS_TAKES_UNIFORM:
        return (double)(takes->low + takes->high) / 2;
    case GS_TAKES_BY_RUN:
        return usual_duration(&takes->items[takes->item_count - 1]);
    case GS_TAKES_SAMPLES:
        for (size_t i = 0; i < takes->item_count; i++)
            mean += usual_duration(&takes->items[i]) / (double)takes->item_count;
        break;
    case GS_TAKES_UNKNOWN:
        break;
    }
    return mean;
}

double gs_usual_work(const GsTask *task) {
    double work = 0;
    for (size_t i = 0; i < task->step_count; i++)
        work += usual_duration(&task->steps[i].takes);
    return work;
}

double gs_consumer_load(const GsScenario *scenario, const GsTask *task) {
    const GsArrivals *arrivals = &task->consumer->arrivals;
    if (task->executor == GS_NONE || arrivals->count < GS_FOREVER)
        return 0;
    GsBean pool = gs_bean_in_force(scenario, task->executor);
    if (pool.type == GS_SIMPLE_EXECUTOR || pool.type == GS_SIMPLE_SCHEDULER ||
        pool.queue_capacity < INT32_MAX)
        return 0;
    return gs_usual_work(task) * (double)arrivals->messages /
           ((double)arrivals->per * (double)MAX(pool.core_size, 1));
}
