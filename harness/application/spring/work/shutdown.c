// What the code that runs during the shutdown does: it sets flags, stops pools and threads, and is
// a task where it does more than that.
#include "harness/application/spring/work/task.h"
#include "harness/support/times.h"

static void add_signal(Application *application, Signal signal) {
    Signal *copy = ARENA_NEW(application->arena, Signal, 1);
    *copy = signal;
    g_ptr_array_add(application->works->signals, copy);
}

static bool is_end_marker(const Application *application, const Call *call) {
    return !call->method && g_strv_contains(WORDS("add", "offer", "put"), call->name) &&
           value_is(application->machine, call->receiver, WORDS("*Blocking*"));
}

static void read_signal(Application *application, const Call *call, Moment moment) {
    const Value value = call_argument(call, call->count - 1);
    const GPtrArray *states =
        value.is_constant ? states_compared(application->machine, call->flag) : NULL;
    if (states) {
        EACH(const char, state, states) {
            add_signal(application,
                       (Signal){state, strcmp(state, value.text) == 0, NULL, moment, false});
        }
    } else if (is_end_marker(application, call)) {
        add_signal(application, (Signal){call->receiver.object, true, NULL, moment, false});
        g_hash_table_add(application->works->consumed, (void *)call);
    } else if (call->flag && (call->role == ROLE_RAISE_FLAG || value.kind == VALUE_TEXT))
        add_signal(application,
                   (Signal){call->flag, call->role == ROLE_RAISE_FLAG || may_hold(value), NULL,
                            moment, false});
    else if (call->role == ROLE_OTHER && !call->method && call->receiver.object &&
             g_strv_contains(WORDS("close", "shutdown", "disconnect", "destroy"), call->name))
        add_signal(application, (Signal){NULL, false, call->receiver.object, moment, false});
}

// What the code stops the work through, which decides how it could wait for it.
static const char *class_of_handle(const Application *application, const Kept *kept,
                                   const Call *call) {
    if (g_strcmp0(kept->task->pool.text, NEW_THREAD) == 0)
        return "Thread";
    if (g_strcmp0(kept->task->pool.text, COROUTINE_THREADS) != 0)
        return "Future";
    if (same_object(call->receiver.object, kept->object))
        return "launch";
    const Object *handle = call->receiver.object;
    return handle && handle->field && !handle->bean &&
                   value_is(application->machine, call->receiver, WORDS("*Job"))
               ? "Job"
               : "CoroutineScope";
}

// A thread that is stopped behaves as a pool of its own.
static Pool *pool_for(Application *application, Kept *kept, const Call *call, Moment moment) {
    EACH(const Kept, other, application->works->kept) {
        if (other->task == kept->task && other->pool)
            return other->pool;
    }
    const Object *handle = call->receiver.object;
    while (handle && !handle->field && handle->made_by && !role_hands_over(handle->made_by->role))
        handle = handle->made_by->receiver.object;
    const Declaration *field = handle && !handle->bean ? handle->field : NULL;
    field = field ? field : kept->object->field;
    const char *owner =
        moment.bean ? moment.bean->name
                    : default_bean_name(application->arena,
                                        enclosing_type(named_member_around(call->code->in))->name);
    Pool *pool = kept->pool =
        pool_new(application,
                 arena_printf(application->arena, "%s.%s", owner, field ? field->name : "thread"),
                 field ? declared_at(field) : call_place(call));
    pool->class = CLASS_JDK_POOL;
    pool->fact->home = POOL_IS_THREAD;
    pool->fact->constructed = class_of_handle(application, kept, call);
    pool->fact->variable = field ? field->name : NULL;
    pool->fact->bean = moment.bean;
    pool->fact->remark = "it stands for a thread that is stopped or joined";
    pool_set(pool, "corePoolSize", pool->fact->origin, number_value(0, false));
    pool_set(pool, "maxPoolSize", pool->fact->origin, number_value(ENDLESS_THREADS, false));
    pool_set(pool, "queueCapacity", pool->fact->origin, number_value(0, false));
    pool_add(pool, NULL);
    kept->task->pool = given_text(pool->fact->name);
    return pool;
}

static void stop_thread(Application *application, Pool *pool, const Call *call, Moment moment) {
    const int64_t limit = wait_limit(application, call);
    const bool waits = call->role == ROLE_WAIT || strcmp(call->name, "cancelAndJoin") == 0;
    const PoolStop stop = {call->role == ROLE_WAIT ? STOP_SHUTDOWN : STOP_SHUTDOWN_NOW, 0};
    const PoolStop await = {limit > 0 ? STOP_AWAIT : STOP_AWAIT_UNBOUNDED, limit};
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(PoolStop));
    g_array_append_val(stops, stop);
    if (waits && limit == UNCOUNTED)
        remark_unresolved(application->facts, call_place(call),
                          "the await of %s is left out: its limit is not known", pool->fact->name);
    else if (waits)
        g_array_append_val(stops, await);
    pool_stop_at(pool, stops, moment);
}

static bool is_unmanaged(const Kept *kept) {
    return g_strv_contains(WORDS(NEW_THREAD, COMMON_POOL, COROUTINE_THREADS, REACTOR_THREADS),
                           kept->task->pool.text ? kept->task->pool.text : "");
}

// A CompletableFuture knows nothing of the thread that completes it.
static void cancel_task(const Kept *kept, const Call *call, Moment moment) {
    const Object *future = kept->object;
    const CallRole role = future->made_by ? future->made_by->role : ROLE_SUBMIT;
    if (role == ROLE_RUN_ASYNC || role == ROLE_THEN_ASYNC ||
        g_strcmp0(future->declared, "CompletableFuture") == 0 ||
        kept->task->cancelled_at.kind != MOMENT_NONE)
        return;
    kept->task->cancelled_at = moment;
    kept->task->cancel_interrupts = may_hold(call_argument(call, 0));
}

static bool read_kept_stop(Application *application, const Call *call, Moment moment) {
    if (call->role != ROLE_WAIT && call->role != ROLE_INTERRUPT && call->role != ROLE_CANCEL)
        return false;
    const bool interrupts = call->role != ROLE_WAIT && may_hold(call_argument(call, 0));
    g_autoptr(GPtrArray) done = g_ptr_array_new();
    bool is_read = false;
    EACH(Kept, kept, application->works->kept) {
        if (!is_aimed_at(call, kept) || g_ptr_array_find(done, kept->task, NULL))
            continue;
        g_ptr_array_add(done, kept->task);
        const Pool *own = kept->task && kept->task->pool.text
                              ? pool_named(application, kept->task->pool.text)
                              : NULL;
        const bool is_thread =
            kept->task && (is_unmanaged(kept) || (own && own->fact->home == POOL_IS_THREAD));
        if (is_thread && (interrupts || call->role == ROLE_WAIT))
            stop_thread(application, pool_for(application, kept, call, moment), call, moment);
        else if (kept->task && call->role != ROLE_WAIT)
            cancel_task(kept, call, moment);
        is_read |= is_thread || !kept->task;
    }
    return is_read;
}

// The loop that waits for a pool is part of that pool's stop.
static void consume(Application *application, const Call *call) {
    GHashTable *consumed = application->works->consumed;
    Nest *loop = nest_of_kind(call->nest, NEST_LOOP);
    g_hash_table_add(consumed, (void *)call);
    if (!loop || loop->condition.object != call->result.object)
        return;
    g_hash_table_add(consumed, loop);
    EACH(const Call, inner, call->trace->calls) {
        if (inner->role == ROLE_SLEEP && nest_is_inside(inner->nest, loop))
            g_hash_table_add(consumed, (void *)inner);
    }
}

static bool hands_off_more(const Application *application, const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        if (role_hands_over(call->role) &&
            !g_hash_table_contains(application->works->consumed, call))
            return true;
    }
    return false;
}

TaskFact *ending_task(Application *application, Ending *ending) {
    if (ending->task)
        return ending->task;
    TaskFact *task = ending->task =
        ending->method
            ? task_add(application, ending->bean, ending->method, declared_at(ending->method))
            : task_add_for(application, ending->trace, ending->site);
    task->run_by = RUN_AT_STOP;
    task->moment = ending->moment;
    return task;
}

// With several waits, a flag between them may be meant for the next.
static bool stops_one_thing(const Trace *trace) {
    int waits = 0;
    EACH(const Call, call, trace->calls) {
        waits += call->role == ROLE_AWAIT_POOL || call->role == ROLE_WAIT;
    }
    return waits == 1;
}

static void read_ending(Application *application, Ending *ending) {
    GPtrArray *signals = application->works->signals;
    guint first_late = G_MAXUINT;
    EACH(const Call, call, ending->trace->calls) {
        if (call->role == ROLE_AWAIT_POOL || call->role == ROLE_WAIT)
            first_late = MIN(first_late, signals->len);
        if (call->role == ROLE_STOP_POOL)
            add_signal(application,
                       (Signal){call->receiver.object, true, NULL, ending->moment, false});
        if (call->role == ROLE_EXIT && !nest_of_kind(call->nest, NEST_CATCH))
            remark_unresolved(application->facts, call_place(call),
                              "%s() during the shutdown is not modelled; exit() hangs until "
                              "SIGKILL, and halt() cuts the shutdown short",
                              call->name);
        if (pool_read_stop(application, call, ending->moment))
            consume(application, call);
        else if (nest_of_kind(call->nest, NEST_CATCH))
            continue;
        else if (read_kept_stop(application, call, ending->moment))
            g_hash_table_add(application->works->consumed, (void *)call);
        else
            read_signal(application, call, ending->moment);
    }
    for (guint i = first_late; i < signals->len && stops_one_thing(ending->trace); i++)
        ((Signal *)signals->pdata[i])->is_late = true;
    const bool is_slow = trace_takes_time(application, ending->trace);
    if (!is_slow && !hands_off_more(application, ending->trace))
        return;
    TaskFact *task = ending_task(application, ending);
    task->is_instant = !is_slow;
    work_add(application, (Work){task, RUN_AT_STOP, ending->trace, ending->method,
                                 ending->bean ? ending->bean->type : NULL});
}

void read_endings(Application *application) {
    EACH(Ending, ending, application->works->endings) {
        read_ending(application, ending);
        const BeanFact *bean = ending->moment.bean;
        if (ending->moment.kind == MOMENT_STOP && bean->phase.kind == GIVEN_UNKNOWN)
            remark_unresolved(application->facts, bean->origin, "phase of %s is not known: %s",
                              bean->name, bean->phase.text);
    }
}
