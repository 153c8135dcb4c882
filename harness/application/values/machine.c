// Where traces begin.
#include "harness/application/values/evaluation.h"

const char INTERRUPT_FLAG[] = "interrupt";

Machine *machine_new(Sources *sources, const Config *config, Container container) {
    Arena *arena = sources_arena(sources);
    Machine *machine = ARENA_NEW(arena, Machine, 1);
    *machine = (Machine){.scope = {sources, config, machine, NULL},
                         .arena = arena,
                         .container = container,
                         .classes = identity_table_new(arena),
                         .stand_ins = identity_table_new(arena),
                         .traces = table_new(arena),
                         .writers = identity_table_new(arena),
                         .roles = table_new(arena),
                         .states = identity_table_new(arena),
                         .long_methods = identity_table_new(arena),
                         .gists = identity_table_new(arena)};
    return machine;
}

Scope machine_scope(Machine *machine, const Declaration *in) {
    Scope scope = machine->scope;
    scope.in = in;
    return scope;
}

Frame frame_start(Machine *machine, Object *self, const Declaration *in) {
    Run *run = ARENA_NEW(machine->arena, Run, 1);
    run->trace = ARENA_NEW(machine->arena, Trace, 1);
    run->trace->calls = list_new(machine->arena);
    run->trace->loops = list_new(machine->arena);
    run->trace->result.text = "its definition is circular";
    return (Frame){.scope = machine_scope(machine, in), .run = run, .self = self};
}

Frame frame_within(const Frame *caller, Object *self, const Declaration *in) {
    Frame frame = {
        .scope = machine_scope(caller->scope.machine, in), .run = caller->run, .self = self};
    if (self && self->closure && !*enclosing_type(in)->name)
        frame.locals = self->closure->locals;
    return frame;
}

const Object *frame_self(const Frame *frame) { return frame->self; }

Nest *nest_enter(Frame *frame, int kind, const Code *code) {
    Nest *nest = ARENA_NEW(ARENA(frame), Nest, 1);
    *nest = (Nest){.kind = kind, .code = code, .count = UNCOUNTED, .outer = frame->run->nest};
    return frame->run->nest = nest;
}

void nest_leave(Frame *frame) { frame->run->nest = frame->run->nest->outer; }

Nest *nest_of_kind(Nest *nest, int kind) {
    while (nest && (int)nest->kind != kind)
        nest = nest->outer;
    return nest;
}

bool nest_is_inside(const Nest *nest, const Nest *outer) {
    while (nest && nest != outer)
        nest = nest->outer;
    return nest != NULL;
}

void guard_enter(Frame *frame, Value condition, const char *reason) {
    Guard *guard = ARENA_NEW(ARENA(frame), Guard, 1);
    *guard = (Guard){reason, condition, frame->run->guard, false, NEEDS_EITHER};
    frame->run->guard = guard;
}

const Trace *trace_method(Machine *machine, Object *self, const Declaration *method) {
    char *key = g_strdup_printf("%p %p", (void *)self, (const void *)method);
    Trace *trace = g_hash_table_lookup(machine->traces, key);
    if (trace) {
        g_free(key);
        return trace;
    }
    Frame frame = frame_start(machine, self, method);
    trace = frame.run->trace;
    g_hash_table_insert(machine->traces, key, trace);
    bind_parameters(&frame, annotation_named(method, "Bean").name ? NULL : &(Call){0});
    trace->result = run_body(&frame);
    trace->is_complete = true;
    return trace;
}

const Trace *trace_call(Machine *machine, const Call *call) {
    Frame frame = frame_start(machine, call->receiver.object, call->method);
    bind_parameters(&frame, call);
    frame.run->trace->result = run_body(&frame);
    return frame.run->trace;
}

const Trace *trace_with(Machine *machine, Object *self, const Declaration *method, Value *arguments,
                        int count) {
    const Call call = {.name = method->name,
                       .method = method,
                       .receiver = {.object = self},
                       .arguments = arguments,
                       .labels = ARENA_NEW(machine->arena, const char *, count + 1),
                       .count = MIN(count, parameter_count(method))};
    return trace_call(machine, &call);
}

const Trace *trace_function(Machine *machine, Value function, Value argument) {
    Frame frame = frame_start(machine, NULL, NULL);
    frame.run->trace->result = run_function(&frame, function, &argument, 1, NULL);
    return frame.run->trace;
}

const Trace *trace_work(Machine *machine, const Value *works, int count, Value argument) {
    Frame frame = frame_start(machine, NULL, NULL);
    for (int i = 0; i < count; i++)
        run_work(&frame, works[i], argument);
    return frame.run->trace;
}

Value object_field(Machine *machine, Object *object, const Declaration *field) {
    Frame frame = frame_start(machine, object, field);
    return field_read(&frame, object, field);
}

Value evaluate(const Scope *scope, Span expression) {
    Frame frame = frame_start(scope->machine, NULL, scope->in);
    return span_empty(expression)
               ? unknown(scope, "a value is missing")
               : value_of(&frame, code_of_span(ARENA(&frame), scope->in, expression, false));
}

Value evaluate_setting(const Scope *scope, Span expression) {
    Frame frame = frame_start(scope->machine, NULL, scope->in);
    return value_of_setting(&frame, evaluate(scope, expression));
}

Value evaluate_spel(const Scope *scope, const char *text) {
    if (!g_str_has_prefix(text, "#{"))
        text = arena_printf(scope_arena(scope), "#{%s}", text);
    Frame frame = frame_start(scope->machine, NULL, scope->in);
    return value_of_setting(&frame, text_value(text));
}
