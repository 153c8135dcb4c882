// What a task's body needs and heeds: resources, stop flags and interrupts.
#include "harness/application/spring/lifetimes/resources.h"

#include "harness/application/spring/work/task.h"

static void read_uses(Application *application, const Work *work) {
    GPtrArray *uses = work->task->uses;
    if (work->method)
        add_resources_annotated(application, work->type, work->method, uses);
    EACH(const Call, call, work->trace->calls) {
        add_resources_called(application, call, uses);
        // What was not followed may use anything that its class is given.
        if (!work->trace->cut_short || !call->method)
            continue;
        EACH_MEMBER(field, call->method->owner) {
            if (is_field(field))
                add_resources_injected(application, field, uses);
        }
    }
}

static bool is_watched(const Watch *watches, const Signal *signal) {
    for (; watches; watches = watches->next)
        if (watches->flag == signal->flag && watches->when == signal->value)
            return true;
    return false;
}

static bool calls_on(const Trace *trace, const Object *object) {
    EACH(const Call, call, trace->calls) {
        const Object *each =
            call->role == ROLE_OTHER && !call->method ? call->receiver.object : NULL;
        for (; each; each = each->made_by ? each->made_by->receiver.object : NULL)
            if (same_object(each, object) ||
                (each->made_by && same_object(call_argument(each->made_by, 0).object, object)))
                return true;
    }
    return false;
}

// A bean that closes what the task works with, or makes it throw, is a resource to it.
static void read_closings(Application *application, const Work *work) {
    EACH(const Signal, signal, application->works->signals) {
        if (signal->closed ? !calls_on(work->trace, signal->closed)
                           : !is_watched(work->trace->aborts, signal))
            continue;
        if (signal->moment.bean && signal->moment.bean != work->task->moment.bean)
            list_add_once(work->task->uses, signal->moment.bean);
        else if (!signal->moment.bean && work->task->run_by != RUN_AT_STOP)
            remark_unresolved(application->facts, work->task->origin,
                              "%s fails once a listener or hook has closed what it needs, which is "
                              "not modelled",
                              work->task->name);
    }
}

static bool blocks(const Call *call) {
    return !nest_of_kind(call->nest, NEST_CATCH) &&
           (call->role == ROLE_SLEEP || call->role == ROLE_AWAIT_FLAG ||
            call->role == ROLE_BLOCK_ON ||
            (call->role == ROLE_WAIT && strcmp(call->name, "join") != 0));
}

static const Nest *catch_of_interrupt(const Call *call) {
    for (const Nest *nest = call->nest; nest; nest = nest->outer) {
        for (guint i = 0; nest->kind == NEST_TRY && i < nest->catches->len; i++) {
            const Nest *handler = nest->catches->pdata[i];
            if (span_mentions(handler->code->type,
                              WORDS("InterruptedException", "Exception", "Throwable")))
                return handler;
        }
        if (nest->kind == NEST_CALLBACK && strcmp(nest->call->name, "runCatching") == 0)
            return nest;
    }
    return NULL;
}

// The handler of its interrupt, if that neither leaves nor raises it again.
static const Nest *quiet_handler(const Call *call) {
    const Nest *handler = catch_of_interrupt(call);
    if (!handler || handler->leaves)
        return NULL;
    EACH(const Call, other, call->trace->calls) {
        if (other->role == ROLE_INTERRUPT && nest_is_inside(other->nest, handler))
            return NULL;
    }
    return handler;
}

// The loop goes round again, or more work follows the `try` that held only this call.
static bool carries_on(const Application *application, const Call *call, const Nest *handler) {
    if (nest_of_kind(handler->outer, NEST_LOOP))
        return true;
    const Nest *attempt = nest_of_kind(call->nest, NEST_TRY);
    EACH(const Call, other, call->trace->calls) {
        if (other->position > call->position && takes_time(application, other))
            return attempt && attempt->outer == handler->outer &&
                   !nest_is_inside(other->nest, attempt) &&
                   nest_of_kind(call->nest, NEST_LOOP) == NULL;
    }
    return false;
}

// A test of the interrupt that only ends a loop is a stop flag. Any other may abort the run.
static bool may_abort_on_interrupt(const Call *call) {
    const Nest *loop = nest_of_kind(call->nest, NEST_LOOP);
    const Signal interrupt = {.flag = INTERRUPT_FLAG, .value = true};
    return call->role == ROLE_READ_INTERRUPT && (!loop || !is_watched(loop->ends, &interrupt) ||
                                                 is_watched(call->trace->aborts, &interrupt));
}

// Another library's call may or may not heed an interrupt, so it is taken to.
static bool ignores_interrupts(const Application *application, const Trace *trace) {
    g_autoptr(GPtrArray) swallowing = g_ptr_array_new();
    bool is_unknown = trace->cut_short;
    EACH(const Call, call, trace->calls) {
        const Nest *handler = blocks(call) ? quiet_handler(call) : NULL;
        if (handler && carries_on(application, call, handler))
            list_add_once(swallowing, handler->code);
        else if (blocks(call) && !(handler && g_ptr_array_find(swallowing, handler->code, NULL)))
            return false;
        is_unknown |= (takes_time(application, call) && call->role != ROLE_SPIN) ||
                      call->role == ROLE_KEEP || may_abort_on_interrupt(call);
    }
    return swallowing->len > 0 || (!is_unknown && trace_takes_time(application, trace));
}

// Cancelling a coroutine interrupts no thread.
static bool never_suspends(const Application *application, const Trace *trace) {
    const Call *turn = sole_work_of(application, trace);
    EACH(const Call, call, trace->calls) {
        const Nest *inside = nest_of_kind(call->nest, NEST_CALL);
        if (!takes_time(application, call) || strcmp(call->name, "sleep") == 0 || (turn && !inside))
            continue;
        if (!inside || has_modifier(inside->call->method, "suspend"))
            return false;
    }
    return !trace->cut_short && trace_takes_time(application, trace);
}

static Moment first_setting(const Application *application, const Nest *loop, bool on_interrupt) {
    Moment first = {0};
    EACH(const Signal, signal, application->works->signals) {
        if (is_watched(loop->ends, signal) && !signal->is_late &&
            (!first.kind || signal->moment.kind < first.kind))
            first = signal->moment;
    }
    if (!first.kind && on_interrupt &&
        is_watched(loop->ends, &(Signal){.flag = INTERRUPT_FLAG, .value = true}))
        first.kind = MOMENT_INTERRUPT;
    return first;
}

static bool has_work_after(const Application *application, const Trace *trace, const Nest *loop) {
    bool met = false;
    EACH(const Call, call, trace->calls) {
        const bool inside = nest_is_inside(call->nest, loop);
        met |= inside;
        // A loop around it that heeds no flag goes on with the rest of its turns.
        const Nest *around = nest_of_kind(loop->outer, NEST_LOOP);
        const bool repeats = around && !around->ends && nest_is_inside(call->nest, around);
        if (!inside && (repeats || (met && call->role == ROLE_SLEEP)) &&
            takes_time(application, call))
            return true;
    }
    return false;
}

static void read_loops(Application *application, const Work *work) {
    TaskFact *task = work->task;
    const Nest *endless = endless_loop_of(work->trace);
    EACH(const Nest, loop, work->trace->loops) {
        const Moment moment = first_setting(application, loop, task->ignores_interrupts);
        if (!moment.kind || task->stop_flag.set_at.kind || (endless && loop != endless))
            continue;
        task->stop_flag.set_at = moment;
        // How much of the run is left after the flag cannot be told, so both ends are judged.
        if (loop == endless || has_work_after(application, work->trace, loop))
            continue;
        task->stop_flag.checks = MAX(times_made(loop, NULL), 0);
        task->stop_flag.period =
            task->stop_flag.checks ? 0 : turn_period(application, work->trace, loop);
    }
    // A periodic task's loop that no shutdown ends is waiting for something else.
    task->is_loop = endless && (task->run_by != RUN_BY_SCHEDULE || task->stop_flag.set_at.kind ||
                                is_known(endless->condition));
}

static bool is_cancelled_coroutine(const Application *application, const TaskFact *task) {
    EACH(const Kept, kept, application->works->kept) {
        const Call *maker =
            kept->task == task && kept->pool && kept->object ? kept->object->made_by : NULL;
        if (maker && (maker->role == ROLE_LAUNCH || strcmp(maker->name, "launchIn") == 0))
            return true;
    }
    return false;
}

// Nobody is asked how long a mere hand-over takes. A pipeline's time is in no call of its trace.
static bool only_hands_over(const Application *application, const TaskFact *task) {
    EACH_IN(const HandOff, hand_off, task->hand_offs) {
        if (hand_off->waits)
            return false;
    }
    EACH(const Work, work, application->works->all) {
        if (work->task == task && trace_takes_time(application, work->trace))
            return false;
    }
    return task->hand_offs->len > 0 && task->run_by != RUN_BY_REQUESTS &&
           task->run_by != RUN_BY_MESSAGES && !task_runs_on(task, REACTOR_THREADS);
}

// Spring disposes of a reactive @Scheduled method's subscription when it destroys the bean.
static void read_disposal(Application *application, const Work *work) {
    TaskFact *task = work->task;
    const GPtrArray *beans = work->type && g_strcmp0(task->async_pool.text, REACTOR_THREADS) == 0
                                 ? beans_of(application, work->type)
                                 : NULL;
    if (beans && beans->len > 0)
        task->cancelled_with = bean_fact(application, beans->pdata[0]);
}

void read_bodies(Application *application) {
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    EACH(const Work, work, application->works->all) {
        TaskFact *task = work->task;
        if (!task)
            continue;
        read_uses(application, work);
        read_closings(application, work);
        read_disposal(application, work);
        const bool is_first = g_hash_table_add(met, task);
        task->is_instant |= is_first && only_hands_over(application, task);
        task->ignores_interrupts = (is_first || task->ignores_interrupts) &&
                                   task->run_by != RUN_AT_STOP &&
                                   (ignores_interrupts(application, work->trace) ||
                                    (is_cancelled_coroutine(application, task) &&
                                     never_suspends(application, work->trace)));
        if (is_first && task->run_by != RUN_AT_STOP && task->run_by != RUN_BY_MESSAGES &&
            task->run_by != RUN_BY_REQUESTS)
            read_loops(application, work);
    }
}
