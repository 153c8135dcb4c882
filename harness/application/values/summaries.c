// A long method that only computes and calls libraries is followed once. After that, a trace gets
// its gist: one call of each method that it reaches, and one of each kind on each object.
// One that also hands work over or waits is followed in full until that has become costly. Its gist
// then keeps each such call, with the loops and conditions around it.
#include "harness/application/values/evaluation.h"

enum { MANY_STEPS = 150, COSTLY_STEPS = 10000, MOST_REPEATS = 4 };
G_STATIC_ASSERT(ROLE_SCHEDULE_WITH_DELAY < 64); // each role is a bit below

static gsize steps_spent_in(const Machine *machine, const Declaration *method) {
    return GPOINTER_TO_SIZE(g_hash_table_lookup(machine->long_methods, method));
}

void note_steps(Machine *machine, const Declaration *method, int steps) {
    if (steps > MANY_STEPS && !annotation_named(method->owner, "Configuration").name)
        g_hash_table_insert(machine->long_methods, (void *)method,
                            GSIZE_TO_POINTER(steps_spent_in(machine, method) + (gsize)steps));
}

static bool needs_its_place(const Call *call) {
    return (call->role >= ROLE_RAISE_FLAG && call->role <= ROLE_WAIT &&
            call->role != ROLE_READ_INTERRUPT) ||
           call->role >= ROLE_ADD_HOOK;
}

static const Object *kept_object(Value value) {
    const Object *object = value.object;
    while (object && !object->bean && !object->field && object->made_by)
        object = object->made_by->receiver.object;
    return object && (object->bean || (object->holder && (object->holder->bean ||
                                                          object->holder->state == OBJECT_CLASS)))
               ? object
               : NULL;
}

static const void *subject_of(const Call *call) {
    if (call->method)
        return call->method;
    const Object *object = kept_object(call->receiver);
    return object ? object : kept_object(call_argument(call, 0));
}

typedef struct {
    GPtrArray *calls;
    bool has_placed_calls;
    const Trace *last_caller;
    int replays; // into that one
} Gist;

// One that hands over the same work in the same way is the same.
static char *identity_of(const Call *call) {
    GString *identity = g_string_new(NULL);
    g_string_printf(identity, "%p %p", (const void *)call->code,
                    (const void *)kept_object(call->receiver));
    for (int i = 0; i < call->count; i++) {
        const Object *object = call->arguments[i].object;
        if (object)
            g_string_append_printf(identity, " %p %p %p", (const void *)object->function,
                                   (const void *)object->type,
                                   (const void *)kept_object(call->arguments[i]));
    }
    return g_string_free(identity, false);
}

// Stands for all further calls of the kind.
static Call *repeated(Arena *arena, const Call *call) {
    Call *copy = ARENA_NEW(arena, Call, 1);
    *copy = *call;
    copy->nest = ARENA_NEW(arena, Nest, 1);
    *copy->nest = (Nest){.kind = NEST_LOOP,
                         .code = call->code,
                         .count = UNCOUNTED,
                         .can_break = true,
                         .outer = call->nest};
    return copy;
}

// NULL if one of its loops can go on until the stop.
static Gist *gist_of(Machine *machine, const Trace *trace) {
    EACH(const Nest, loop, trace->loops) {
        if (loop->ends || (loop->is_endless && !loop->can_break))
            return NULL;
    }
    Gist *gist = ARENA_NEW(machine->arena, Gist, 1);
    gist->calls = list_new(machine->arena);
    g_autoptr(GHashTable) roles = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) placed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH(Call, call, trace->calls) {
        if (needs_its_place(call)) {
            char *identity = identity_of(call);
            const gsize times = GPOINTER_TO_SIZE(g_hash_table_lookup(placed, identity)) + 1;
            g_hash_table_insert(placed, identity, GSIZE_TO_POINTER(times));
            gist->has_placed_calls = true;
            if (times > MOST_REPEATS)
                continue;
            g_ptr_array_add(gist->calls,
                            times < MOST_REPEATS ? call : repeated(machine->arena, call));
            // Whether anything takes time after it decides where in the run it stands.
            g_hash_table_remove(roles, NULL);
            continue;
        }
        const void *subject = subject_of(call);
        const gsize met = GPOINTER_TO_SIZE(g_hash_table_lookup(roles, subject));
        const gsize role = (gsize)1 << call->role;
        if (!(met & role))
            g_ptr_array_add(gist->calls, call);
        g_hash_table_insert(roles, (void *)subject, GSIZE_TO_POINTER(met | role));
    }
    return gist;
}

static Nest *nests_within(Arena *arena, const Nest *nest, Nest *around) {
    if (!nest)
        return around;
    Nest *copy = ARENA_NEW(arena, Nest, 1);
    *copy = *nest;
    copy->outer = nests_within(arena, nest->outer, around);
    return copy;
}

static const Guard *guards_within(Arena *arena, const Guard *guard, const Guard *around) {
    if (!guard)
        return around;
    Guard *copy = ARENA_NEW(arena, Guard, 1);
    *copy = *guard;
    copy->outer = guards_within(arena, guard->outer, around);
    return copy;
}

static void replay_call(Frame *frame, const Call *original) {
    Call *copy = ARENA_NEW(ARENA(frame), Call, 1);
    *copy = *original;
    copy->trace = frame->run->trace;
    call_record(frame, copy);
    if (needs_its_place(original)) {
        copy->nest = nests_within(ARENA(frame), original->nest, copy->nest);
        copy->guard = guards_within(ARENA(frame), original->guard, copy->guard);
    }
}

// A trace learns nothing new from one gist over and over, but that it repeats and takes time.
static void replay_calls(Frame *frame, Gist *gist) {
    gist->replays = gist->last_caller == frame->run->trace ? gist->replays + 1 : 1;
    gist->last_caller = frame->run->trace;
    gsize roles = 0;
    EACH(const Call, call, gist->calls) {
        const gsize role = call->method ? 0 : (gsize)1 << call->role;
        if (gist->replays == MOST_REPEATS && needs_its_place(call))
            replay_call(frame, repeated(ARENA(frame), call));
        else if (gist->replays < MOST_REPEATS || (role & ~roles && !role_hands_over(call->role)))
            replay_call(frame, call);
        roles |= role;
    }
}

// The method was followed with arguments of which only the types were known.
static bool adds_to_its_type(Machine *machine, Value argument) {
    const Object *object = argument.object;
    for (guint i = 0; object && object->choices && i < object->choices->len; i++)
        if (adds_to_its_type(machine, object_value(object->choices->pdata[i])))
            return true;
    return object && (object->bean || object->classes || is_work(machine, argument) ||
                      (object->holder && object->holder->bean && !object->made_by));
}

bool replay_gist(Frame *frame, Call *call) {
    Machine *machine = frame->scope.machine;
    Object *self = call->receiver.object;
    if (!g_hash_table_contains(machine->long_methods, call->method) ||
        self->born_in == frame->run->trace)
        return false;
    for (int i = 0; i < call->count; i++)
        if (adds_to_its_type(machine, call->arguments[i]))
            return false;
    if (!self->bean && self->state != OBJECT_CLASS)
        self = object_injected(machine, self->type ? self->type : call->method->owner);
    const Trace *trace = trace_method(machine, self, call->method);
    if (trace->is_complete && !g_hash_table_contains(machine->gists, trace))
        g_hash_table_insert(machine->gists, (void *)trace, gist_of(machine, trace));
    Gist *gist = g_hash_table_lookup(machine->gists, trace);
    if (!gist || (gist->has_placed_calls && steps_spent_in(machine, call->method) < COSTLY_STEPS))
        return false;
    Trace *caller = frame->run->trace;
    replay_calls(frame, gist);
    for (const Watch *watch = trace->aborts; watch; watch = watch->next)
        note_abort(frame, (Value){.watches = &(Watch){watch->flag, watch->when, true, NULL}}, true);
    caller->cut_short |= trace->cut_short;
    call->result = trace->result;
    return true;
}
