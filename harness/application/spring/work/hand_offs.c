// Work that one piece of code hands to a pool, a thread, a coroutine or a subscription.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

enum { MAX_CONTINUATIONS = 16 };

static const char *owner_around(Application *application, const Call *call) {
    return default_bean_name(application->arena,
                             enclosing_type(named_member_around(call->code->in))->name);
}

const char *pool_name_of(Application *application, const Call *call, Value pool) {
    const Pool *used = pool_used(application, pool, owner_around(application, call));
    if (used)
        return used->fact->name;
    if (value_is(application->machine, pool, WORDS("Schedulers")))
        return REACTOR_THREADS;
    if (value_is(application->machine, pool, WORDS("Dispatchers")))
        return COROUTINE_THREADS;
    const Call *maker = pool.object ? pool.object->made_by : NULL;
    return maker && g_strv_contains(WORDS("commonPool", "delayedExecutor"), maker->name)
               ? COMMON_POOL
               : NULL;
}

// A coroutine or a pipeline runs on one of the application's pools only where it is given one.
static const char *given_pool_or(Application *application, const Call *call,
                                 const char *otherwise) {
    const Pool *pool = NULL;
    for (int i = 0; !pool && i < call->count; i++)
        pool = pool_behind(application, call->arguments[i]);
    pool = pool ? pool : pool_behind(application, call->receiver);
    return pool ? pool->fact->name : otherwise;
}

// The argument that holds the work. A stage that joins two futures takes the other one first.
static int work_position(const Call *call) {
    if (call->role == ROLE_LAUNCH || call->role == ROLE_START_THREAD)
        return call->count - 1;
    return call->role == ROLE_THEN_ASYNC &&
           names_match(WORDS("*CombineAsync", "*BothAsync", "*EitherAsync"), call->name);
}

static const char *pool_of(Application *application, const Call *call) {
    switch (call->role) {
    case ROLE_RUN_ASYNC:
    case ROLE_THEN_ASYNC:
        return call->count < work_position(call) + 2 || strcmp(call->name, "sendAsync") == 0
                   ? COMMON_POOL
                   : pool_name_of(application, call, call->arguments[work_position(call) + 1]);
    case ROLE_START_THREAD:
        return NEW_THREAD;
    case ROLE_LAUNCH:
        return given_pool_or(application, call, COROUTINE_THREADS);
    case ROLE_SUBSCRIBE:
        return given_pool_or(application, call,
                             strcmp(call->name, "launchIn") ? REACTOR_THREADS : COROUTINE_THREADS);
    default:
        return pool_name_of(application, call, call->receiver);
    }
}

const Trace *trace_handed(Application *application, const Call *call) {
    Value works[MAX_CONTINUATIONS];
    int count = 0;
    if (call->role == ROLE_SUBSCRIBE || (call->role == ROLE_START_THREAD && call->count == 0))
        works[count++] = call->receiver;
    if (call->count > 0)
        works[count++] = call_argument(call, work_position(call));
    for (const Object *future = call->result.object; future && count < MAX_CONTINUATIONS;) {
        const Call *then = future->calls ? future->calls->pdata[0] : NULL;
        if (!then || then->role != ROLE_THEN)
            break;
        if (strcmp(then->name, "exceptionally") != 0)
            works[count++] = call_argument(then, 0);
        future = then->result.object;
    }
    return trace_work(application->machine, works, count, (Value){.text = "it is set at run time"});
}

const void *work_identity(const Application *application, const Call *call, const Trace *trace) {
    const Call *sole = sole_work_of(application, trace);
    const Object *work = call_argument(call, 0).object;
    return sole                     ? (const void *)sole->method
           : work && work->function ? (const void *)work->function
                                    : call->code;
}

TaskFact *handed_task(Application *application, const Call *call, const Trace *trace,
                      const char *pool, const char *manner, bool *is_new) {
    const Call *sole = sole_work_of(application, trace);
    const Bean *bean = sole ? sole->receiver.object->bean : NULL;
    char *key = g_strdup_printf("%p %s %s %s", work_identity(application, call, trace),
                                bean ? bean->name : "", pool ? pool : "", manner);
    TaskFact *task = g_hash_table_lookup(application->works->handed, key);
    *is_new = !task;
    if (task) {
        g_free(key);
        return task;
    }
    const Object *work = call_argument(call, 0).object;
    task = task_add_for(application, trace, work && work->function ? work->function : call->code);
    g_hash_table_insert(application->works->handed, key, task);
    task->pool = given_text(pool);
    const char *receiver = call->code->target ? call->code->target->name : NULL;
    task->is_lambda = !sole;
    if (!pool)
        task_unresolved(task,
                        arena_printf(application->arena, "the pool of %s%s%s() cannot be told",
                                     receiver ? receiver : "", receiver ? "." : "", call->name));
    return task;
}

static bool leads_to(const TaskFact *from, const TaskFact *to, GHashTable *seen) {
    if (from == to)
        return true;
    if (!g_hash_table_add(seen, (void *)from))
        return false;
    EACH_IN(const HandOff, hand_off, from->hand_offs) {
        if (leads_to(hand_off->task, to, seen))
            return true;
    }
    return false;
}

static void add_to_task(Application *application, TaskFact *task, const Call *call,
                        HandOff hand_off) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (leads_to(hand_off.task, task, seen)) {
        remark_unresolved(application->facts, hand_off.origin,
                          "%s starts itself again, and only its first run is judged",
                          hand_off.task->name);
        return;
    }
    // Each trace of a task tells of the same run.
    char *key = g_strdup_printf("%p %p", (void *)task, (void *)hand_off.task);
    const Trace *teller = g_hash_table_lookup(application->works->handed, key);
    g_hash_table_insert(application->works->handed, key, teller ? (void *)teller : call->trace);
    if (teller && teller != call->trace)
        return;
    EACH_IN(HandOff, known, task->hand_offs) {
        if (known->task == hand_off.task && known->at == hand_off.at &&
            known->waits == hand_off.waits && known->delay.number == hand_off.delay.number) {
            known->count += hand_off.count;
            return;
        }
    }
    g_array_append_val(task->hand_offs, hand_off);
}

static bool has_thread_for_each(const Application *application, const char *name) {
    const Pool *pool = name ? pool_named(application, name) : NULL;
    if (!pool)
        return g_strcmp0(name, BOOT_SCHEDULER) != 0 &&
               (g_strcmp0(name, BOOT_EXECUTOR) != 0 || has_virtual_threads(application));
    const Given *settings = pool->fact->settings;
    return pool->class == CLASS_SIMPLE_EXECUTOR
               ? settings[POOL_LIMIT].kind == GIVEN_NOTHING
               : settings[POOL_QUEUE].kind == GIVEN_NUMBER && settings[POOL_QUEUE].number == 0;
}

static int64_t elements_in(const Object *list) {
    int64_t count = list ? list->count : UNCOUNTED;
    for (guint i = 0; list && list->count == UNCOUNTED && list->calls && i < list->calls->len;
         i++) {
        const Call *add = list->calls->pdata[i];
        const int64_t times = add->role == ROLE_ADD ? times_made(add->nest, NULL) : 0;
        if (times == UNCOUNTED)
            return UNCOUNTED;
        count = times > 0 ? MAX(count, 0) + times : count;
    }
    return count;
}

// A loop over injected beans calls each of them once.
static int64_t times_handed(const Call *call) {
    const int64_t times = times_made(call->nest, endless_loop_of(call->trace));
    const Nest *loop = nest_of_kind(call->nest, NEST_LOOP);
    GPtrArray *beans = loop && loop->element ? loop->element->choices : NULL;
    bool is_for_one = beans && g_ptr_array_find(beans, call->receiver.object, NULL);
    for (const Nest *nest = call->nest; beans && nest != loop; nest = nest->outer)
        is_for_one |=
            nest->kind == NEST_CALL && g_ptr_array_find(beans, nest->call->receiver.object, NULL);
    return is_for_one ? times_made(loop->outer, endless_loop_of(call->trace)) : times;
}

void connect_hand_off(Application *application, const Work *work, const Call *call,
                      HandOff hand_off) {
    TaskFact *target = hand_off.task;
    hand_off.origin = call_place(call);
    hand_off.count = call->role == ROLE_SUBMIT_ALL ? elements_in(call_argument(call, 0).object)
                                                   : times_handed(call);
    if (hand_off.count == UNCOUNTED && !hand_off.waits && work->run_by != RUN_BY_UNSEEN_CALLER &&
        hand_off.delay.kind == GIVEN_NOTHING && !target->absence.reason &&
        !has_thread_for_each(application, target->pool.text))
        remark_unresolved(application->facts, hand_off.origin,
                          "%s is handed over in a loop and may queue up; set its `count`, which is "
                          "taken to be 1",
                          target->name);
    hand_off.count = MAX(hand_off.count, 1);
    if (work->task && !work->task->absence.reason) {
        // Where each turn of a loop ends with it, the last one is known to come at the end.
        if (hand_off.at == HANDED_SOMETIME && !hand_off.waits &&
            is_last_work_of_its_run(application, call)) {
            HandOff last = hand_off;
            last.at = HANDED_AT_END;
            last.count = 1;
            add_to_task(application, work->task, call, last);
            hand_off.count--;
        }
        if (hand_off.count > 0)
            add_to_task(application, work->task, call, hand_off);
        return;
    }
    const RunBy run_by = work->task ? RUN_BY_UNSEEN_CALLER : work->run_by;
    target->run_by = MAX(target->run_by, run_by);
    target->calls_at_start += run_by == RUN_BY_CALL_AT_START ? hand_off.count : 0;
}

static void keep(Application *application, const Call *call, TaskFact *task) {
    const bool is_thread = call->role == ROLE_START_THREAD && call->count == 0;
    Kept *kept = ARENA_NEW(application->arena, Kept, 1);
    *kept = (Kept){is_thread ? call->receiver.object : call->result.object, task, NULL};
    g_ptr_array_add(application->works->kept, kept);
}

// The task to whose future the call is chained; NULL if there is none.
static TaskFact *task_before(const Application *application, const Call *call,
                             bool *is_async_method) {
    const Object *future = call->receiver.object;
    while (future && future->made_by && future->made_by->role == ROLE_THEN)
        future = future->made_by->receiver.object;
    *is_async_method = future && !future->made_by;
    EACH(const Kept, kept, application->works->kept) {
        if (future && kept->object == future && kept->task && !kept->task->absence.reason)
            return kept->task;
    }
    return NULL;
}

void read_continuation(Application *application, const Call *call) {
    bool is_async_method;
    TaskFact *task = task_before(application, call, &is_async_method);
    if (task && is_async_method && call->count > 0 && strcmp(call->name, "exceptionally") != 0 &&
        g_hash_table_add(application->works->handed,
                         g_strdup_printf("%p then %p", (void *)task, (const void *)call->code)))
        work_add(application, (Work){task, task->run_by,
                                     trace_work(application->machine, call->arguments, 1,
                                                (Value){.text = "it is set at run time"}),
                                     NULL, NULL});
}

// A class that is a pool itself only passes on the work of others.
static bool passes_work_on(Application *application, const Call *call) {
    const Declaration *type = enclosing_type(call->code->in);
    return !call->method && inherits_from(application->sources, type, POOL_WORDS) &&
           !nest_of_kind(call->nest, NEST_CALL);
}

static bool is_worth_a_task(Application *application, const Call *call, const Trace *trace) {
    const Value work = call->count > 0 ? call_argument(call, work_position(call)) : call->receiver;
    return !is_work(application->machine, work) || call->role == ROLE_SUBSCRIBE ||
           trace_hands_off(trace) || sole_work_of(application, trace) ||
           trace_takes_time(application, trace);
}

static bool answers_later(const Work *work) {
    return work->task && work->task->run_by == RUN_BY_REQUESTS && work->method &&
           span_mentions(work->method->type, LATER_ANSWERS);
}

// The response is the future itself, or an object that the work completes.
static bool answer_depends_on(const Call *call, const Trace *child) {
    const Value answer = call->trace->result;
    EACH(const Call, each, child->calls) {
        if (answer.object && each->receiver.object == answer.object)
            return true;
    }
    if (value_derives_from(answer, call->result.object))
        return true;
    const GPtrArray *chained = call->result.object ? call->result.object->calls : NULL;
    return chained && chained->len > 0 && ((const Call *)chained->pdata[0])->role == ROLE_THEN;
}

void read_hand_off(Application *application, const Work *work, const Call *call) {
    if (passes_work_on(application, call))
        return;
    if (call->role >= ROLE_SCHEDULE || is_timed_by_library(call)) {
        read_schedule_call(application, work, call);
        return;
    }
    const Trace *trace =
        call->method ? trace_call(application->machine, call) : trace_handed(application, call);
    if (!call->method && (poll_loop_in(trace) || !is_worth_a_task(application, call, trace))) {
        pool_of(application, call);
        mark_entered(application, trace);
        keep(application, call, NULL);
        return;
    }
    bool is_new;
    const Bean *bean = call->method ? call->receiver.object->bean : NULL;
    HandOff hand_off = {.task = bean ? async_task(application, bean, call->method)
                                     : handed_task(application, call, trace,
                                                   pool_of(application, call), "", &is_new)};
    bool is_async_method;
    TaskFact *before =
        call->role == ROLE_THEN_ASYNC ? task_before(application, call, &is_async_method) : NULL;
    place_hand_off(application, call, trace, &hand_off);

    if (answers_later(work) && !hand_off.waits)
        hand_off.waits = answer_depends_on(call, trace);
    if (before)
        add_to_task(application, before, call,
                    (HandOff){.task = hand_off.task,
                              .origin = call_place(call),
                              .at = HANDED_AT_END,
                              .count = 1});
    else
        connect_hand_off(application, work, call, hand_off);
    keep(application, call, hand_off.task);
    // Other arguments may take it another way, so it is followed from each place.
    if (g_hash_table_add(
            application->works->handed,
            g_strdup_printf("%p from %p", (void *)hand_off.task, (const void *)call->code)))
        work_add(application, (Work){hand_off.task, work->run_by, trace, call->method,
                                     bean ? bean->type : NULL});
}
