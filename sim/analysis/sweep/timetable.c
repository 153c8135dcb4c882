#include "sim/analysis/sweep/timetable.h"

#include "sim/lives/service.h"

static void list_firings(GsTimetable *table, GsInstant from, GsInstant to, guint most) {
    const GsScenario *scenario = table->paces->blueprint->scenario;
    table->firings = g_array_new(false, false, sizeof(GsInstant));
    GsInstant due = gs__cron_after(scenario, table->root, MAX(0, from - 1));
    for (; due < to && table->firings->len < most; due = gs__cron_after(scenario, table->root, due))
        g_array_append_val(table->firings, due);
    table->count = table->firings->len;
    table->listed_until = due < to ? due : GS_FOREVER;
}

GsTimetable *gs__timetables_new(const GsPaces *paces, GsInstant from, GsInstant to,
                                guint most_firings) {
    const GsScenario *scenario = paces->blueprint->scenario;
    GsTimetable *tables = g_new(GsTimetable, scenario->task_count + 1);
    GsInstant end = to + gs__leads_of(paces->blueprint).longest;
    for (int task = 0; task < (int)scenario->task_count; task++) {
        int root = paces->tasks[task].root;
        const GsPace *pace = &paces->tasks[root];
        GsTimetable *table = &tables[task];
        GsInstant begin = from - (pace->overloaded ? pace->chain : pace->warm_up);
        *table =
            (GsTimetable){.paces = paces, .task = task, .root = root, .listed_until = GS_FOREVER};
        if (scenario->tasks[root].trigger == GS_CRON) {
            list_firings(table, begin, end, most_firings);
        } else {
            table->first = gs__planned_before(paces, root, begin);
            table->count = gs__planned_before(paces, root, end) - table->first;
        }
    }
    return tables;
}

void gs__timetables_free(GsTimetable *timetables, size_t task_count) {
    for (size_t task = 0; task < task_count; task++)
        g_clear_pointer(&timetables[task].firings, g_array_unref);
    g_free(timetables);
}

GsInstant gs__timetable_due(const GsTimetable *table, int64_t index) {
    return table->firings != NULL
               ? g_array_index(table->firings, GsInstant, index)
               : gs__planned_due(table->paces, table->root, table->first + index);
}

int64_t gs__timetable_before(const GsTimetable *table, GsInstant before) {
    if (table->firings == NULL) {
        int64_t count = gs__planned_before(table->paces, table->root, before) - table->first;
        return CLAMP(count, 0, table->count);
    }
    int64_t low = 0;
    for (int64_t high = table->count; low < high;) {
        int64_t middle = (low + high) / 2;
        if (gs__timetable_due(table, middle) < before)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
