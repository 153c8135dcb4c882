#include "harness/application/facts/facts.h"

#include <string.h>

const char *const MOMENT_NAMES[] = {
    [MOMENT_HOOK] = "shutdown-hook",    [MOMENT_CLOSED_FIRST] = "context-closed-first",
    [MOMENT_CLOSED] = "context-closed", [MOMENT_STOP] = "stop",
    [MOMENT_DESTROY] = "destroy",       [MOMENT_INTERRUPT] = "interrupt"};

Facts *facts_new(Arena *arena) {
    Facts *facts = ARENA_NEW(arena, Facts, 1);
    *facts = (Facts){.arena = arena,
                     .beans = list_new(arena),
                     .pools = list_new(arena),
                     .tasks = list_new(arena),
                     .remarks = list_new(arena)};
    return facts;
}

BeanFact *bean_fact_new(Arena *arena, const char *name, Place origin) {
    BeanFact *bean = ARENA_NEW(arena, BeanFact, 1);
    *bean = (BeanFact){.name = name,
                       .origin = origin,
                       .injections = arena_array_of(arena, sizeof(Injection)),
                       .settings = arena_array_of(arena, sizeof(KeyedValue))};
    return bean;
}

PoolFact *pool_fact_new(Arena *arena, const char *name, Place origin) {
    PoolFact *pool = ARENA_NEW(arena, PoolFact, 1);
    *pool = (PoolFact){.name = name,
                       .origin = origin,
                       .on_destroy = arena_array_of(arena, sizeof(PoolStop)),
                       .on_hook = arena_array_of(arena, sizeof(PoolStop))};
    return pool;
}

TaskFact *task_fact_add(Facts *facts, const char *name, Place origin) {
    Arena *arena = facts->arena;
    TaskFact *task = ARENA_NEW(arena, TaskFact, 1);
    *task = (TaskFact){.name = name,
                       .origin = origin,
                       .consumer = arena_array_of(arena, sizeof(KeyedValue)),
                       .repeats = arena_array_of(arena, sizeof(int64_t)),
                       .hand_offs = arena_array_of(arena, sizeof(HandOff)),
                       .awaits = list_new(arena),
                       .uses = list_new(arena)};
    g_ptr_array_add(facts->tasks, task);
    return task;
}

void task_unresolved(TaskFact *task, const char *reason) {
    if (!task->absence.reason)
        task->absence = (Absence){reason, true};
}

Given given_text(const char *text) {
    return (Given){.kind = text ? GIVEN_TEXT : GIVEN_UNKNOWN, .text = text};
}

bool task_runs_on(const TaskFact *task, const char *pool) {
    const char *own = task->pool.text;
    const bool by_default = task->pool.kind == GIVEN_NOTHING && task->run_by == RUN_BY_SCHEDULE;
    return !task_is_off(task) && (g_strcmp0(by_default ? BOOT_SCHEDULER : own, pool) == 0 ||
                                  g_strcmp0(task->async_pool.text, pool) == 0);
}

bool pool_is_used(const Facts *facts, const char *pool) {
    EACH(const TaskFact, task, facts->tasks) {
        if (task_runs_on(task, pool))
            return true;
    }
    return false;
}

bool pool_can_be_busy(const Facts *facts, const char *pool) {
    enum { SEVERAL = 2 };
    int64_t runs = 0;
    EACH(const TaskFact, task, facts->tasks) {
        const bool recurs = task->run_by == RUN_BY_SCHEDULE || task->run_by == RUN_BY_MESSAGES;
        if (task_runs_on(task, pool))
            runs += task->async_pool.text || task->run_by == RUN_BY_MESSAGES
                        ? SEVERAL
                        : recurs + task->calls_at_start;
        EACH_IN(const HandOff, hand_off, task->hand_offs) {
            if (task_runs_on(hand_off->task, pool))
                runs += recurs && !hand_off->waits ? SEVERAL : hand_off->count;
        }
    }
    return runs >= SEVERAL;
}

void keyed_value_set(GArray *values, const char *key, Given value) {
    EACH_IN(KeyedValue, entry, values) {
        if (strcmp(entry->key, key) == 0) {
            entry->value = value;
            return;
        }
    }
    const KeyedValue entry = {key, value};
    g_array_append_val(values, entry);
}

void remark_add(Facts *facts, FindingKind kind, Place origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Remark *remark = ARENA_NEW(facts->arena, Remark, 1);
    *remark = (Remark){kind, origin, arena_vprintf(facts->arena, format, arguments)};
    va_end(arguments);
    g_ptr_array_add(facts->remarks, remark);
}
