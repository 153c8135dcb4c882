// A long method that only computes and calls libraries is followed once. After that, a trace gets
// its gist: one call of each method that it reaches, and one of each kind on each object.
#include "harness/application/values/evaluation.h"

enum { MANY_STEPS = 150 };
G_STATIC_ASSERT(ROLE_SCHEDULE_WITH_DELAY < 64); // each role is a bit below

void note_steps(Machine *machine, const Declaration *method, int steps) {
    if (steps > MANY_STEPS && !annotation_named(method->owner, "Configuration").name)
        g_hash_table_add(machine->long_methods, (void *)method);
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

// NULL if the order of its calls or its loops can matter.
static GPtrArray *gist_of(Machine *machine, const Trace *trace) {
    EACH(const Nest, loop, trace->loops) {
        if (loop->ends || (loop->is_endless && !loop->can_break))
            return NULL;
    }
    GPtrArray *gist = list_new(machine->arena);
    g_autoptr(GHashTable) roles = g_hash_table_new(NULL, NULL);
    EACH(Call, call, trace->calls) {
        if (needs_its_place(call))
            return NULL;
        const void *subject = subject_of(call);
        const gsize met = GPOINTER_TO_SIZE(g_hash_table_lookup(roles, subject));
        const gsize role = (gsize)1 << call->role;
        if (!(met & role))
            g_ptr_array_add(gist, call);
        g_hash_table_insert(roles, (void *)subject, GSIZE_TO_POINTER(met | role));
    }
    return gist;
}

// The method was followed with arguments of which only the types were known.
static bool adds_to_its_type(Machine *machine, Value argument) {
    const Object *object = argument.object;
    return object &&
           (object->bean || object->choices || object->classes || is_work(machine, argument) ||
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
    const GPtrArray *gist = g_hash_table_lookup(machine->gists, trace);
    if (!gist)
        return false;
    Trace *caller = frame->run->trace;
    EACH(const Call, original, gist) {
        Call *copy = ARENA_NEW(machine->arena, Call, 1);
        *copy = *original;
        copy->trace = caller;
        call_record(frame, copy);
    }
    for (const Watch *watch = trace->aborts; watch; watch = watch->next)
        note_abort(frame, (Value){.watches = &(Watch){watch->flag, watch->when, true, NULL}}, true);
    caller->cut_short |= trace->cut_short;
    call->result = trace->result;
    return true;
}
