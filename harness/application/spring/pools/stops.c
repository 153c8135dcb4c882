// What the application's own code does to a pool at shutdown.
#include "harness/application/spring/pools/pool.h"
#include "harness/support/times.h"

static void add_stop(GArray *stops, int kind, int64_t period) {
    const PoolStop stop = {
        kind == STOP_AWAIT && period >= MAX_DURATION ? STOP_AWAIT_UNBOUNDED : kind, MAX(period, 0)};
    g_array_append_val(stops, stop);
}

void pool_add_stop(const Pool *pool, GArray *stops, const char *method) {
    if (is_jdk_pool(pool->class)) {
        if (g_strv_contains(WORDS("shutdown", "cancel"), method))
            add_stop(stops, STOP_SHUTDOWN, 0);
        else if (g_strv_contains(WORDS("close", "shutdownNow"), method))
            add_stop(stops, *method == 'c' ? STOP_CLOSE : STOP_SHUTDOWN_NOW, 0);
    } else if (g_strv_contains(WORDS("shutdown", "close", "destroy"), method)) {
        const Given period = pool->fact->settings[POOL_PERIOD];
        add_stop(stops, pool_waits(pool) ? STOP_SHUTDOWN : STOP_SHUTDOWN_NOW, 0);
        if (period.kind == GIVEN_TIME && period.number > 0)
            add_stop(stops, STOP_AWAIT, period.number);
    }
}

const char *stated_destroy_method(const Application *application, const Declaration *factory) {
    const Annotation bean = annotation_named(factory, "Bean");
    const Value name = annotation_setting(application, bean, WORDS("destroyMethod"));
    return span_empty(annotation_argument(bean, "destroyMethod")) || name.kind != VALUE_TEXT
               ? NULL
               : name.text;
}

// As in `while (!pool.awaitTermination(...))`, unless the loop gives up.
static bool is_repeated_until_done(const Call *call) {
    const Nest *loop = nest_of_kind(call->nest, NEST_LOOP);
    if (!loop || loop->can_break || loop->condition.object != call->result.object ||
        loop->code->target->kind == CODE_BINARY)
        return false;
    EACH(const Call, other, call->trace->calls) {
        if (nest_is_inside(other->nest, loop) && strcmp(other->name, "shutdownNow") == 0)
            return false;
    }
    return true;
}

static bool follows_own_interrupt(const Call *call) {
    for (guint i = 0; i < call->position; i++) {
        const Call *earlier = call->trace->calls->pdata[i];
        const Call *maker = earlier->receiver.object ? earlier->receiver.object->made_by : NULL;
        if (earlier->role == ROLE_INTERRUPT && !earlier->guard && maker &&
            strcmp(maker->name, "currentThread") == 0)
            return true;
    }
    return false;
}

// A test of the pool itself, or of a flag that guards against stopping twice, is no doubt.
static const char *doubt_about(Application *application, const Call *call, const Pool *pool) {
    for (const Guard *guard = call->guard; guard; guard = guard->outer)
        if (guard->condition.kind != VALUE_NULL && !guard->condition.watches &&
            pool_behind(application, guard->condition) == NULL &&
            !value_derives_from(guard->condition, pool->object) &&
            !value_is(application->machine, guard->condition, WORDS("Atomic*")))
            return guard->reason;
    return follows_own_interrupt(call) ? "its thread has interrupted itself" : NULL;
}

// A counted loop or one with a deadline waits again, unless it interrupts in between.
static int64_t in_all_turns(const Call *call, int64_t period) {
    const Nest *loop = nest_of_kind(call->nest, NEST_LOOP);
    if (!loop || loop->code->kind != CODE_LOOP || period <= 0 || !call->receiver.object ||
        call->receiver.object->choices)
        return period;
    EACH(const Call, other, call->trace->calls) {
        if (other->role == ROLE_STOP_POOL && nest_is_inside(other->nest, loop))
            return period;
    }
    return loop->count > 0 ? MIN(loop->count, MAX_DURATION / period) * period
                           : MAX(period, loop->lasts);
}

static void read_await(const Pool *pool, const Call *call, GArray *stops) {
    Application *application = pool->application;
    const Scope scope = scope_of(application, NULL);
    const bool guava = strcmp(call->name, "shutdownAndAwaitTermination") == 0;
    if (is_repeated_until_done(call)) {
        add_stop(stops, STOP_AWAIT_UNBOUNDED, 0);
        return;
    }
    const Value period =
        as_duration(&scope, call_argument(call, guava), call_argument(call, guava + 1));
    const char *doubt = is_known(period) ? doubt_about(application, call, pool) : period.text;
    if (doubt)
        remark_unresolved(application->facts, call_place(call), "the await of %s is left out: %s",
                          pool->fact->name, doubt);
    // Guava's helper waits for half of its time, interrupts, and waits for the other half.
    for (int half = 0; half <= guava; half++) {
        if (guava)
            add_stop(stops, half ? STOP_SHUTDOWN_NOW : STOP_SHUTDOWN, 0);
        if (!doubt)
            add_stop(stops, STOP_AWAIT, in_all_turns(call, period.number) / (1 + guava));
    }
}

static bool waits(const GArray *stops, guint count) {
    for (guint i = 0; i < count; i++)
        if (g_array_index(stops, PoolStop, i).kind >= STOP_AWAIT)
            return true;
    return false;
}

// A pool has one such moment: where it is first awaited, or else first stopped.
void pool_stop_at(Pool *pool, const GArray *stops, Moment moment) {
    PoolFact *fact = pool->fact;
    if (moment.kind == MOMENT_HOOK) {
        g_array_append_vals(fact->on_hook, stops->data, stops->len);
        return;
    }
    if (fact->stopped_at.kind == MOMENT_NONE ||
        (waits(stops, stops->len) && !waits(fact->on_destroy, pool->own_stops)))
        fact->stopped_at = moment;
    g_array_insert_vals(fact->on_destroy, pool->own_stops, stops->data, stops->len);
    pool->own_stops += stops->len;
}

// Where the code also reaches the JDK's executor inside, Spring's own shutdown() is written as what
// it does to that.
static void stop_springs_pool(Pool *pool, const Call *call, Moment moment) {
    Application *application = pool->application;
    PoolFact *fact = pool->fact;
    Pool inside = *pool;
    if (fact->home == POOL_IS_BOOTS) {
        inside.fact = pool_fact_new(application->arena, fact->name, fact->origin);
        pool_apply_properties(&inside, is_timer(pool->class) ? "spring.task.scheduling"
                                                             : "spring.task.execution");
        if (!pool_waits(&inside))
            inside.fact = fact;
    }
    if (!call->receiver.object->bean) {
        inside.class = CLASS_JDK_POOL;
        fact->is_stopped_inside = true;
    }
    const bool had_waited = waits(fact->on_destroy, fact->on_destroy->len);
    if (call->role == ROLE_STOP_POOL)
        pool_add_stop(&inside, fact->on_destroy, call->name);
    else
        read_await(pool, call, fact->on_destroy);
    if (fact->stopped_at.kind == MOMENT_NONE || (call->role != ROLE_STOP_POOL && !had_waited))
        fact->stopped_at = moment;
    if (!fact->origin.file)
        fact->origin = call_place(call);
    list_add_once(application->facts->pools, fact);
}

static bool is_shut_down_after(const Call *call) {
    EACH(const Call, other, call->trace->calls) {
        if (other->position > call->position && other->role == ROLE_STOP_POOL &&
            other->receiver.object == call->receiver.object)
            return true;
    }
    return false;
}

// A Spring pool reads these settings only when it is shut down, be it by the application's code.
static bool read_late_setter(Application *application, const Call *call) {
    Pool *pool = g_str_has_prefix(call->name, "set") && pool_setter_named(call->name)
                     ? pool_behind(application, call->receiver)
                     : NULL;
    if (!pool || (!is_jdk_pool(pool->fact->class) && !is_shut_down_after(call)))
        return false;
    pool_apply_call(pool, call);
    if (!pool->fact->origin.file)
        pool->fact->origin = call_place(call);
    list_add_once(application->facts->pools, pool->fact);
    return true;
}

// Its close() is only the pool's shutdown(), on every Java.
static bool is_dispatcher(Value value) {
    return value.object && value.object->made_by &&
           strcmp(value.object->made_by->name, "asCoroutineDispatcher") == 0;
}

bool pool_read_stop(Application *application, const Call *call, Moment moment) {
    if (read_late_setter(application, call))
        return true;
    const bool polls = call->role == ROLE_READ_TERMINATED && is_repeated_until_done(call);
    const bool cancels =
        call->role == ROLE_CANCEL && value_is(application->machine, call->receiver, WORDS("Timer"));
    if (call->role != ROLE_STOP_POOL && call->role != ROLE_AWAIT_POOL && !polls && !cancels)
        return false;
    const bool guava = strcmp(call->name, "shutdownAndAwaitTermination") == 0;
    Pool *pool = pool_behind(application, guava ? call_argument(call, 0) : call->receiver);
    if (!pool)
        return false;
    g_hash_table_add(application->accounted_for, (void *)call->code->token);
    // What is done after an exception is not the usual course.
    if (nest_of_kind(call->nest, NEST_CATCH) || pool_rules_out(pool, call, moment))
        return true;
    if ((call->role == ROLE_STOP_POOL || guava) && !pool->first_stop[moment.kind == MOMENT_HOOK])
        pool->first_stop[moment.kind == MOMENT_HOOK] = call;
    if (!is_jdk_pool(pool->fact->class) && call->receiver.object) {
        stop_springs_pool(pool, call, moment);
        return true;
    }
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(PoolStop));
    Pool inside = *pool;
    // As from getThreadPoolExecutor().
    if (!guava && !is_jdk_pool(pool->class) && !same_object(call->receiver.object, pool->object) &&
        !same_object(call->receiver.object, pool->inner))
        inside.class = pool->fact->class;
    if (call->role == ROLE_AWAIT_POOL || polls)
        read_await(pool, call, stops);
    else
        pool_add_stop(&inside, stops, is_dispatcher(call->receiver) ? "shutdown" : call->name);
    pool_stop_at(pool, stops, moment);
    return true;
}
