#include "sim/model/task.h"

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
