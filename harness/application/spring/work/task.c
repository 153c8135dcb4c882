#include "harness/application/spring/work/task.h"

GPtrArray *beans_running(Application *application, const Declaration *method) {
    const Declaration *type = enclosing_type(method);
    GPtrArray *beans = beans_with(application, type);
    if (beans->len == 0) {
        Bean *none = ARENA_NEW(application->arena, Bean, 1);
        *none = (Bean){.name = default_bean_name(application->arena, type->name)};
        g_ptr_array_add(beans, none);
    }
    return beans;
}

const Declaration *method_in_bean(Application *application, const Bean *bean,
                                  const Declaration *method) {
    if (!bean->type || bean->type == method->owner || has_modifier(method, "private"))
        return method;
    const Declaration *nearest = member_inherited(application->sources, bean->type, DECLARES_METHOD,
                                                  method->name, parameter_count(method));
    return nearest ? nearest : method;
}

static void note_late_creation(Application *application, const TaskFact *task, const Bean *bean) {
    const Declaration *declared = bean->factory ? bean->factory : bean->type;
    const Annotation lazy = annotation_named(declared, "Lazy");
    if ((lazy.name && !span_find(lazy.arguments, "false")) ||
        annotation_found(application->sources, declared, WORDS("Scope", "RefreshScope")).name)
        remark_unresolved(application->facts, task->origin,
                          "%s is lazy or scoped, and is taken to be created once, at start-up",
                          bean->name);
}

static TaskFact *named_task(Application *application, const char *owner, const Declaration *type,
                            const Declaration *method, Place place) {
    Arena *arena = application->arena;
    const char *name = is_constructor(method) ? "run" : method->name;
    TaskFact *task = task_fact_add(
        application->facts, *owner ? arena_printf(arena, "%s.%s", owner, name) : name, place);
    task->declaring_class = qualified_name(arena, enclosing_type(method));
    task->bean_class = type ? qualified_name(arena, type) : task->declaring_class;
    task->method = name;
    return task;
}

TaskFact *task_add(Application *application, const Bean *bean, const Declaration *method,
                   Place place) {
    TaskFact *task = named_task(application, bean->name, bean->type, method, place);
    task->absence.reason = bean->inactive;
    if (!bean->type)
        task_unresolved(task, "nothing here makes a bean of its class");
    else if (!bean->inactive && annotation_named(method, "Scheduled").name)
        note_late_creation(application, task, bean);
    return task;
}

// The outermost call of a named class's method that the call is, or stands in; else NULL. It looks
// no further out than the loop, which may be NULL.
static const Call *outermost_call(const Call *call, const Nest *loop) {
    const Call *found = call->method && *call->method->owner->name ? call : NULL;
    for (const Nest *nest = call->nest; nest && nest != loop; nest = nest->outer)
        if (nest->kind == NEST_CALL &&
            (*nest->call->method->owner->name || !nest->call->method->owner->owner))
            found = nest->call;
    return found;
}

static bool is_pause(const Call *call, const Call *outer) {
    const Value length = outer ? call_argument(outer, 0) : NULL_VALUE;
    return (call->role == ROLE_SLEEP || call->role == ROLE_AWAIT_FLAG) &&
           (!outer || (length.number > 0 && length.number == call_argument(call, 0).number));
}

// With a loop, it is the one that does the work between that loop's pauses.
static const Call *sole_work_in(const Application *application, const Trace *trace,
                                const Nest *loop) {
    const Call *sole = NULL;
    const Call *first = NULL;
    EACH(const Call, call, trace->calls) {
        if (loop && !nest_is_inside(call->nest, loop))
            continue;
        const Call *outer =
            nest_of_kind(call->nest, NEST_CATCH) ? NULL : outermost_call(call, loop);
        first = first || loop ? first : outer;
        if (!takes_time(application, call) || (loop && is_pause(call, outer)))
            continue;
        if (!outer || (sole && sole->method != outer->method))
            return NULL;
        sole = sole ? sole : outer;
    }
    return sole ? sole : first;
}

const Call *sole_work_of(const Application *application, const Trace *trace) {
    // An endless worker's `takes` is one turn, so it is named after what a timer can measure.
    const Nest *loop = endless_loop_of(trace);
    const Call *turn = loop ? sole_work_in(application, trace, loop) : NULL;
    return turn ? turn : sole_work_in(application, trace, NULL);
}

static const char *owner_name(Application *application, const Object *self,
                              const Declaration *method) {
    if (self && self->bean)
        return ((const Bean *)self->bean)->name;
    const Declaration *type = self && self->type ? self->type : enclosing_type(method);
    if (has_modifier(type, "companion"))
        type = type->owner;
    const GPtrArray *beans = self ? NULL : beans_with(application, type);
    return beans && beans->len == 1 ? ((const Bean *)beans->pdata[0])->name
                                    : default_bean_name(application->arena, type->name);
}

TaskFact *task_add_for(Application *application, const Trace *trace, const Code *site) {
    const Call *sole = sole_work_of(application, trace);
    const Declaration *method = sole ? sole->method : named_member_around(site->in);
    const Object *self = sole ? sole->receiver.object : NULL;
    return named_task(application, owner_name(application, self, method), self ? self->type : NULL,
                      method, sole ? declared_at(method) : code_place(site));
}

const Trace *trace_in_bean(Application *application, const Bean *bean, const Declaration *method) {
    Object *self = bean_declaration(bean) ? bean_object(application, bean) : NULL;
    return trace_method(application->machine, self, method);
}

void mark_entered(Application *application, const Trace *trace) {
    Works *works = application->works;
    works->cut_short |= trace->cut_short;
    EACH(const Call, call, trace->calls) {
        if (call->method && call->role != ROLE_SUBMIT)
            g_hash_table_add(works->entered, (void *)call->method);
        if (call->code)
            g_hash_table_add(works->entered, (void *)named_member_around(call->code->in));
    }
}

void work_add(Application *application, Work work) {
    Works *works = application->works;
    if (work.method)
        g_hash_table_add(works->entered, (void *)work.method);
    if (!work.trace || (!g_hash_table_add(works->followed, (void *)work.trace) && !work.task))
        return;
    Work *kept = ARENA_NEW(application->arena, Work, 1);
    *kept = work;
    g_ptr_array_add(works->all, kept);
    mark_entered(application, work.trace);
    // A poll loop's hand-offs are part of its own task.
    const bool polls = poll_loop_in(work.trace) != NULL;
    EACH(const Call, call, work.trace->calls) {
        if (role_registers(call->role))
            read_registration(application, call);
        else if (call->role == ROLE_THEN)
            read_continuation(application, call);
        else if (role_hands_over(call->role) && !polls &&
                 !g_hash_table_contains(works->consumed, call))
            read_hand_off(application, kept, call);
    }
}

void task_follow(Application *application, TaskFact *task, const Bean *bean,
                 const Declaration *method) {
    g_hash_table_add(application->works->roots, (void *)method);
    if (!task_is_off(task) && method->kind == DECLARES_METHOD)
        work_add(application, (Work){task, task->run_by, trace_in_bean(application, bean, method),
                                     method, bean->type});
}

void read_work(Application *application) {
    Arena *arena = application->arena;
    application->works = ARENA_NEW(arena, Works, 1);
    *application->works = (Works){.all = list_new(arena),
                                  .endings = list_new(arena),
                                  .signals = list_new(arena),
                                  .kept = list_new(arena),
                                  .handed = table_new(arena),
                                  .followed = identity_table_new(arena),
                                  .entered = identity_table_new(arena),
                                  .roots = identity_table_new(arena),
                                  .answers = identity_table_new(arena),
                                  .consumed = identity_table_new(arena),
                                  .callback = object_new(application->machine, NULL)};
    read_start_up(application);
    read_scheduled_methods(application);
    read_async_methods(application);
    read_multicast_listeners(application);
    read_listeners(application);
    read_bindings(application);
    read_requests(application);
    find_endings(application);
    note_open_streams(application);
    find_other_hand_offs(application);
    read_quartz_jobs(application);
    read_batch_launches(application);
    read_poll_loops(application);
    read_endings(application);
    finish_async_methods(application);
    read_bodies(application);
    read_waits(application);
}
