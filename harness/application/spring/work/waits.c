// Code at a stop that waits for the application's own tasks: on a future, a latch, a lock or a
// counter. How long that takes is simulated, so nobody is asked for it.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/table.h"
#include "harness/support/times.h"

typedef struct {
    Application *application;
    Ending *ending;
    GPtrArray *tasks; // that the wait in hand is for
} Waiting;

static bool is_synchronized(const Declaration *method) {
    return method && span_mentions(method->head, WORDS("synchronized", "Synchronized"));
}

static bool is_in_block(const Call *call, const Code *entry) {
    bool inside = code_is_inside(call->code, entry->next ? entry->next : entry);
    for (const Nest *nest = call->nest; nest; nest = nest->outer)
        inside |= nest->code && code_is_inside(nest->code, entry->next ? entry->next : entry);
    return inside;
}

static bool holds_monitor(const Call *call, const Object *monitor) {
    for (const Nest *nest = call->nest; nest; nest = nest->outer)
        if (nest->kind == NEST_CALL && is_synchronized(nest->call->method) &&
            nest->call->receiver.object == monitor)
            return true;
    EACH(const Call, entry, call->trace->calls) {
        const Object *locked = strcmp(entry->name, "withLock") == 0 ? entry->receiver.object
                               : strcmp(entry->name, "synchronized") == 0
                                   ? call_argument(entry, 0).object
                                   : NULL;
        if (same_object(locked, monitor) && call->code && is_in_block(call, entry->code))
            return true;
    }
    return false;
}

// Only a task that lets go after all its work holds the waiter up until it has ended.
static bool holds_up(const Application *application, const Work *work, const Object *object,
                     const void *flag) {
    if (object && is_synchronized(work->method) && object->type == work->type)
        return true;
    bool lets_go = false;
    bool holds_throughout = object != NULL;
    bool works = false;
    EACH(const Call, call, work->trace->calls) {
        if (!call->method &&
            (flag ? call->flag == flag : same_object(call->receiver.object, object))) {
            lets_go = !nest_of_kind(call->nest, NEST_LOOP) && call->role != ROLE_READ_FLAG;
        } else if (takes_time(application, call)) {
            works = true;
            lets_go = false;
            holds_throughout = holds_throughout && holds_monitor(call, object);
        }
    }
    return works && (lets_go || holds_throughout);
}

static void add_task(const Waiting *waiting, const TaskFact *task) {
    if (task && !task->absence.reason && task->run_by != RUN_AT_STOP)
        list_add_once(waiting->tasks, task);
}

static void add_holders(const Waiting *waiting, const Object *object, const void *flag) {
    EACH(const Work, work, waiting->application->works->all) {
        if ((object || flag) && work->task && holds_up(waiting->application, work, object, flag))
            add_task(waiting, work->task);
    }
}

static void add_kept(const Waiting *waiting, const Call *call) {
    EACH(const Kept, kept, waiting->application->works->kept) {
        if (is_aimed_at(call, kept))
            add_task(waiting, kept->task);
    }
}

static void add_tasks_on(const Waiting *waiting, const char *pool) {
    EACH(const TaskFact, task, waiting->application->facts->tasks) {
        if (!task->is_loop && task_runs_on(task, pool))
            add_task(waiting, task);
    }
}

// What a loop's call asks about: a counter, a future, or a pool's running tasks.
static void add_polled(const Waiting *waiting, const Call *call) {
    Application *application = waiting->application;
    const Pool *pool = g_strv_contains(WORDS("getActiveCount", "isTerminated"), call->name)
                           ? pool_behind(application, call->receiver)
                           : NULL;
    if (value_is(application->machine, call->receiver, SYNCHRONIZERS))
        add_holders(waiting, call->receiver.object, NULL);
    add_kept(waiting, call);
    if (pool)
        add_tasks_on(waiting, pool->fact->name);
}

// False if it waits for no known task, or for a time that is not known.
static bool commit(const Waiting *waiting, int64_t limit) {
    const bool is_read = waiting->tasks->len > 0 && limit != UNCOUNTED;
    if (is_read) {
        TaskFact *task = ending_task(waiting->application, waiting->ending);
        const bool is_endless = limit == 0 || (task->awaits->len > 0 && task->awaits_at_most == 0);
        task->awaits_at_most = is_endless ? 0 : MAX(task->awaits_at_most, limit);
        EACH(const TaskFact, awaited, waiting->tasks) { list_add_once(task->awaits, awaited); }
    }
    g_ptr_array_set_size(waiting->tasks, 0);
    return is_read;
}

static int64_t loop_limit(const Waiting *waiting, const Nest *loop) {
    const Code *condition = loop->code->target;
    if (loop->lasts > 0)
        return loop->lasts;
    const int64_t period = turn_period(waiting->application, waiting->ending->trace, loop);
    if (loop->count > 0 && period > 0)
        return MIN(loop->count, MAX_DURATION / period) * period;
    return loop->can_break || !condition || strcmp(condition->name, "&&") == 0 ? UNCOUNTED : 0;
}

static void read_polling_loop(const Waiting *waiting, Nest *loop) {
    GHashTable *consumed = waiting->application->works->consumed;
    g_autoptr(GPtrArray) pauses = g_ptr_array_new();
    EACH(Call, call, waiting->ending->trace->calls) {
        if (!nest_is_inside(call->nest, loop) || !takes_time(waiting->application, call))
            continue;
        if (call->role != ROLE_SLEEP && call->role != ROLE_SPIN)
            return;
        g_ptr_array_add(pauses, call);
    }
    EACH(const Call, call, waiting->ending->trace->calls) {
        if (!call->method && nest_is_inside(call->nest, loop))
            add_polled(waiting, call);
    }
    for (const Watch *watch = loop->ends; watch; watch = watch->next)
        add_holders(waiting, NULL, watch->flag);
    if (!commit(waiting, loop_limit(waiting, loop)))
        return;
    g_hash_table_add(consumed, loop);
    EACH(Call, pause, pauses) { g_hash_table_add(consumed, pause); }
}

static bool waits_for_common_pool(const Call *call) {
    const Call *maker = call->receiver.object ? call->receiver.object->made_by : NULL;
    return g_str_has_prefix(call->name, "await") && maker && strcmp(maker->name, "commonPool") == 0;
}

static void read_waiting_call(const Waiting *waiting, Call *call) {
    const bool on_argument = strcmp(call->name, "synchronized") == 0;
    if (call->role == ROLE_WAIT)
        add_kept(waiting, call);
    else if (waits_for_common_pool(call))
        add_tasks_on(waiting, COMMON_POOL);
    else if (on_argument || is_synchronized(call->method) || call->role == ROLE_LOCK ||
             call->role == ROLE_AWAIT_FLAG ||
             g_strv_contains(WORDS("acquire", "withLock"), call->name))
        add_holders(waiting, on_argument ? call_argument(call, 0).object : call->receiver.object,
                    NULL);
    const bool has_limit = !call->method && call->role != ROLE_BLOCK;
    if (waiting->tasks->len > 0 &&
        commit(waiting, has_limit ? wait_limit(waiting->application, call) : 0))
        g_hash_table_add(waiting->application->works->consumed, call);
}

void read_waits(Application *application) {
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    GHashTable *consumed = application->works->consumed;
    EACH(Ending, ending, application->works->endings) {
        const Waiting waiting = {application, ending, tasks};
        add_holders(&waiting, ending->callback, NULL);
        if (is_synchronized(ending->method))
            add_holders(&waiting, bean_object(application, ending->bean), NULL);
        commit(&waiting, 0);
        EACH(Nest, loop, ending->trace->loops) {
            if (loop->code->kind == CODE_LOOP && !g_hash_table_contains(consumed, loop))
                read_polling_loop(&waiting, loop);
        }
        EACH(Call, call, ending->trace->calls) {
            if (!g_hash_table_contains(consumed, call) && !nest_of_kind(call->nest, NEST_CATCH))
                read_waiting_call(&waiting, call);
        }
        if (ending->task)
            ending->task->is_instant = !trace_takes_time(application, ending->trace);
    }
}
