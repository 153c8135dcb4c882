// Calls: which method is meant, and following it if it is the project's.
#include "harness/application/values/evaluation.h"

enum { MAX_CALLS_DEEP = 14, MAX_IMPLEMENTATIONS = 8 };

Call *call_new(Frame *frame, const Code *code, Value receiver, int count) {
    Call *call = ARENA_NEW(ARENA(frame), Call, 1);
    *call = (Call){.name = code ? code->name : "",
                   .receiver = receiver,
                   .count = count,
                   .code = code,
                   .trace = frame->run->trace};
    if (count > 0) {
        call->arguments = ARENA_NEW(ARENA(frame), Value, count);
        call->labels = ARENA_NEW(ARENA(frame), const char *, count);
    }
    return call;
}

Call *call_with_arguments(Frame *frame, const Code *code, Value receiver) {
    Call *call = call_new(frame, code, receiver, item_count(code));
    int position = 0;
    EACH_ITEM(item, code) {
        g_assert(position < call->count);
        call->labels[position] = item->label;
        call->arguments[position++] = value_of(frame, item);
    }
    return call;
}

void call_record(Frame *frame, Call *call) {
    call->guard = frame->run->guard;
    call->nest = frame->run->nest;
    call->position = call->trace->calls->len;
    g_ptr_array_add(call->trace->calls, call);
}

Value argument_for(Frame *callee, const Call *call, const Declaration *parameter, int position) {
    const Object *bound =
        parameter->owner->kind == DECLARES_TYPE || is_constructor(parameter->owner) ? callee->self
                                                                                    : NULL;
    Value value;
    if (!call && configured_value(callee, bound, parameter, &value))
        return value;
    for (int i = 0; call && i < call->count; i++) {
        // Kotlin's trailing lambda is the last parameter.
        const bool trails = i == call->count - 1 && call->arguments[i].object &&
                            call->arguments[i].object->function &&
                            i < parameter_count(parameter->owner) - 1 && call->code &&
                            token_is(call->code->span.to - 1, "}");
        if (call->labels[i] ? strcmp(call->labels[i], parameter->name) == 0
            : trails        ? !parameter->next
                            : i == position)
            return span_find(parameter->type, "..") || has_modifier(parameter, "vararg")
                       ? (Value){.text = "it is one of several arguments"}
                       : call->arguments[i];
    }
    if (!span_empty(parameter->body) && (call ? call->name != NULL : bound && bound->prefix))
        return value_of(callee, code_of(ARENA(callee), parameter));
    return call ? unknown(&callee->scope, "%s is set at run time", parameter->name)
                : injected_value(callee, bound, parameter);
}

void bind_parameters(Frame *callee, const Call *call) {
    int position = 0;
    EACH_MEMBER(parameter, callee->scope.in) {
        Value value = argument_for(callee, call, parameter, position++);
        const char *local = value.object ? value.object->local : NULL;
        local_add(callee, parameter->name, parameter->type, value);
        if (value.object)
            value.object->local = local;
    }
}

Value run_body(Frame *callee) {
    const Declaration *method = callee->scope.in;
    const Guard *before = callee->run->guard;
    const Value last = value_of(callee, code_of(ARENA(callee), method));
    if (!method->has_block && !callee->jump && !span_empty(method->body))
        frame_give(callee, last);
    callee->run->guard = before;
    Value result =
        callee->has_result ? callee->result : (Value){.text = "the method has no result to follow"};
    if (callee->run->trace->cut_short && is_known(result) && !result.object)
        result = (Value){.text = "its definition is circular or too involved"};
    return as_declared(&callee->scope, result, method->type);
}

static bool is_running(const Frame *frame, const Declaration *method, const Object *self) {
    for (const Nest *nest = frame->run->nest; nest; nest = nest->outer)
        if (nest->kind == NEST_CALL && nest->call->method == method &&
            nest->call->receiver.object == self)
            return true;
    return false;
}

Value run_method(Frame *frame, Call *call, Object *self, const Declaration *method) {
    const Container *container = &frame->scope.machine->container;
    Frame callee = frame_within(frame, self, method);
    if (is_extension(method)) {
        Receiver *extended = ARENA_NEW(ARENA(frame), Receiver, 1);
        extended->value = call->receiver.object == self && frame->receivers
                              ? frame->receivers->value
                              : call->receiver;
        callee.receivers = extended;
    }
    call->method = method;
    call->receiver = object_value(self);
    call->result = (Value){.text = "its definition is circular or too involved"};
    const bool again = is_running(frame, method, self);
    call_record(frame, call);
    if (container->intercept && container->intercept(container->owner, frame, call))
        return call->result = as_declared(&callee.scope, call->result, method->type);
    frame->run->trace->cut_short |= frame->run->calls_deep >= MAX_CALLS_DEEP;
    if (again || frame->run->calls_deep >= MAX_CALLS_DEEP)
        return call->result;
    frame->run->calls_deep++;
    nest_enter(frame, NEST_CALL, call->code)->call = call;
    if (!replay_gist(frame, call)) {
        const int steps = frame->run->steps;
        bind_parameters(&callee, call);
        call->result = run_body(&callee);
        note_steps(frame->scope.machine, method, frame->run->steps - steps);
    }
    nest_leave(frame);
    frame->run->calls_deep--;
    return call->result;
}

void frame_call(Frame *frame, Object *self, const Declaration *method, Value argument) {
    const GPtrArray *calls = frame->run->trace->calls;
    const Call *cause = calls->pdata[calls->len - 1];
    Call *call = call_new(frame, cause->code, NULL_VALUE, 1);
    call->name = method->name;
    call->arguments[0] = argument;
    run_method(frame, call, self, method);
}

// Where the arguments do not tell overloads apart, any of them may be the one.
static Value run_overload(Frame *frame, Call *call, Object *self, const Declaration *method) {
    g_autoptr(GPtrArray) methods = overloads_fitting(frame, call, method->owner, method);
    if (methods->len == 1)
        return run_method(frame, call, self, methods->pdata[0]);
    const Guard *before = frame->run->guard;
    const char *reason = "it depends on which overload is called";
    Value result = {.text = reason};
    guard_enter(frame, result, reason);
    EACH(const Declaration, each, methods) {
        Call *copy = ARENA_NEW(ARENA(frame), Call, 1);
        *copy = *call;
        const Value value = run_method(frame, copy, self, each);
        result = each_index == 0 ? value : either(frame, result, value, reason);
    }
    frame->run->guard = before;
    return result;
}

static bool is_abstract(const Declaration *method) {
    return !method->has_block && span_empty(method->body);
}

// Whether it is a loop's element, or each of its choices was got from one of that element's.
static bool is_gone_through(const Frame *frame, const Object *object) {
    const Object *choice = object && object->choices ? object->choices->pdata[0] : NULL;
    const Object *source = choice && choice->made_by ? choice->made_by->receiver.object : NULL;
    for (const Nest *nest = frame->run->nest; nest; nest = nest->outer)
        if (nest->element == object || (source && nest->element && nest->element->choices &&
                                        g_ptr_array_find(nest->element->choices, source, NULL)))
            return true;
    return false;
}

// Any of them may be the one, and in a loop over them each is.
static Value dispatched_to_each(Frame *frame, const Call *call, const GPtrArray *objects) {
    const Guard *before = frame->run->guard;
    const char *reason = "it depends on which object is called";
    Value result = {.text = reason};
    if (objects->len > 1 && !is_gone_through(frame, call->receiver.object))
        guard_enter(frame, result, reason);
    EACH(Object, object, objects) {
        // A field that is set on first use holds one object, although it was made in turn.
        if (object_index > 0 && same_object(object, objects->pdata[object_index - 1]))
            continue;
        Call *copy = ARENA_NEW(ARENA(frame), Call, 1);
        *copy = *call;
        copy->receiver = object_value(object);
        const Value value = dispatched(frame, copy);
        result = object_index == 0 ? value : either(frame, result, value, reason);
    }
    frame->run->guard = before;
    return result;
}

// The objects that one of unknown origin may be: the beans of its type, or else its subclasses.
static GPtrArray *candidates_for(Frame *frame, const Object *object, const Call *call,
                                 bool abstract) {
    Machine *machine = frame->scope.machine;
    GPtrArray *objects = list_new(ARENA(frame));
    const Container *container = &machine->container;
    list_add_once(objects, container->supply
                               ? container->supply(container->owner, NULL, object->type)
                               : NULL);
    if (objects->len > 0 || !abstract)
        return objects;
    const GPtrArray *family = descendants_of(frame->scope.sources, object->type);
    EACH(const Declaration, type, family) {
        const Declaration *method = member_named(type, DECLARES_METHOD, call->name);
        if (!method || is_abstract(method) || !method_takes(method, call->count) ||
            objects->len == MAX_IMPLEMENTATIONS)
            continue;
        Object *instance = object_new(machine, type);
        instance->state = OBJECT_OPAQUE;
        if (type != object->type)
            g_ptr_array_add(objects, instance);
    }
    return objects;
}

// The accessors and builders that Lombok, records and Kotlin write.
static bool call_generated(Frame *frame, Call *call) {
    Object *self = call->receiver.object;
    Sources *sources = frame->scope.sources;
    const Declaration *field =
        member_inherited(sources, self->type, DECLARES_VARIABLE, call->name, 0);
    if (!field)
        field = member_inherited(sources, self->type, DECLARES_VARIABLE,
                                 property_behind(ARENA(frame), call->name), 0);
    call->result = call->receiver;
    if (field && call->count == 0)
        call->result = field_read(frame, self, field);
    else if (field && call->count == 1)
        field_write(frame, self, field, call->arguments[0], call->code);
    else if (self->state == OBJECT_CLASS && strcmp(call->name, "builder") == 0)
        call->result = constructed(frame, self->type, call);
    else
        return strcmp(call->name, "build") == 0 &&
               span_mentions(self->type->head, WORDS("Builder"));
    return true;
}

static const Declaration *method_of(const Frame *frame, const Call *call) {
    const Declaration *type = call->receiver.object->type;
    const Code *target = call->code ? call->code->target : NULL;
    if (!target || !token_is(target->token, "super"))
        return member_inherited(frame->scope.sources, type, DECLARES_METHOD, call->name,
                                call->count);
    const GPtrArray *lineage = lineage_of(frame->scope.sources, enclosing_type(call->code->in));
    return lineage->len < 2 ? NULL
                            : member_inherited(frame->scope.sources, lineage->pdata[1],
                                               DECLARES_METHOD, call->name, call->count);
}

// Kotlin's `fun Type.name()`, unless the receiver's own class has such a method.
static const Declaration *extension_for(const Frame *frame, const Call *call) {
    const Object *object = call->receiver.object;
    if (!call->code || !call->code->in->file->kotlin ||
        (object && object->type && method_of(frame, call)))
        return NULL;
    const Declaration *method = member_seen_from(frame->scope.sources, call->code->in,
                                                 DECLARES_METHOD, call->name, call->count);
    // Inside it, the same name is the library's method that it wraps.
    return method && is_extension(method) && method != call->code->in ? method : NULL;
}

Value dispatched(Frame *frame, Call *call) {
    Object *object = call->receiver.object;
    if (call->receiver.kind == VALUE_NULL)
        return NULL_VALUE;
    if (object && object->choices)
        return dispatched_to_each(frame, call, object->choices);
    const Declaration *extension = extension_for(frame, call);
    if (extension)
        return run_method(frame, call, holder_of(frame, extension), extension);
    if (object && object->function && !g_strv_contains(WORDS("also", "let"), call->name))
        return run_function(frame, call->receiver, call->arguments, call->count, NULL);
    if (!object || !object->type)
        return foreign_call(frame, call);
    const Declaration *method = method_of(frame, call);
    const bool abstract = method && is_abstract(method);
    if (method && !object->bean && (abstract || object->state == OBJECT_OPAQUE)) {
        const GPtrArray *objects = candidates_for(frame, object, call, abstract);
        if (objects->len > 0)
            return dispatched_to_each(frame, call, objects);
    }
    if (method && !abstract)
        return run_overload(frame, call, is_static(method) ? holder_of(frame, method) : object,
                            method);
    const Declaration *nested = member_named(object->type, DECLARES_TYPE, call->name);
    if (nested)
        return constructed(frame, nested, call);
    if (!method && call_generated(frame, call))
        return call->result;
    const Value result = foreign_call(frame, call);
    const Scope scope = machine_scope(frame->scope.machine, method);
    return method ? as_declared(&scope, result, method->type) : result;
}

Value value_of_new(Frame *frame, const Code *code) {
    Call *call = call_with_arguments(frame, code, NULL_VALUE);
    const Declaration *type =
        code->anonymous ? code->anonymous
                        : type_written_at(frame->scope.sources, frame->scope.in, code->type.from);
    call->constructs = true;
    return type ? constructed(frame, type, call) : foreign_call(frame, call);
}

// A call without a receiver that is no method of the project's.
static Value bare_call(Frame *frame, Call *call) {
    const Scope *scope = &frame->scope;
    const Declaration *type = type_seen_from(scope->sources, scope->in, call->name);
    const Value only = call_argument(call, 0);
    // Kotlin's Runnable { ... } is the lambda.
    if (call->count == 1 && only.object && only.object->function && g_ascii_isupper(*call->name) &&
        (type ? has_modifier(type, "interface") : strcmp(call->name, "Thread") != 0)) {
        only.object->declared = call->name;
        return only;
    }
    if (type)
        return constructed(frame, type, call);
    const Declaration *field =
        member_seen_from(scope->sources, scope->in, DECLARES_VARIABLE, call->name, 0);
    if (field && scope->in->file->kotlin)
        return run_function(frame, field_read(frame, holder_of(frame, field), field),
                            call->arguments, call->count, NULL);
    const char *path = import_of(scope->in->file, call->name);
    if (path && !scope->in->file->kotlin && strrchr(path, '.'))
        call->receiver =
            UNIT(arena_printf(ARENA(frame), "%.*s", (int)(strrchr(path, '.') - path), path));
    else if (g_ascii_isupper(*call->name))
        return foreign_call(frame, call);
    else if (frame->receivers)
        call->receiver = frame->receivers->value;
    else if (frame->self && frame->self->type)
        call->receiver = object_value(frame->self);
    return call->receiver.kind == VALUE_NULL ? foreign_call(frame, call) : dispatched(frame, call);
}

Value value_of_call(Frame *frame, const Code *code) {
    const Scope *scope = &frame->scope;
    if (frame->spel && !code->target && token_is(code->token, "T"))
        return value_of(frame, code->items);
    const Value receiver = value_of(frame, code->target);
    Call *call = call_with_arguments(frame, code, receiver);
    if (code->target)
        return dispatched(frame, call);
    const Local *local = local_named(frame, code->name);
    if (local && scope->in->file->kotlin && local->value.object && !local->value.object->type)
        return run_function(frame, local->value, call->arguments, call->count, NULL);
    if (token_among(code->token, WORDS("super", "this"))) {
        run_other_constructor(frame, call);
        return NULL_VALUE;
    }
    const Declaration *method =
        member_seen_from(scope->sources, scope->in, DECLARES_METHOD, code->name, call->count);
    const Object *implicit = frame->receivers ? frame->receivers->value.object : NULL;
    if (!method || (implicit && implicit->type &&
                    member_inherited(scope->sources, implicit->type, DECLARES_METHOD, code->name,
                                     call->count)))
        return bare_call(frame, call);
    call->receiver = object_value(holder_of(frame, method));
    return is_static(method) ? run_overload(frame, call, call->receiver.object, method)
                             : dispatched(frame, call);
}
