// Lambdas, method references, and the other things that can be run as a piece of work.
#include "harness/application/values/evaluation.h"

enum { MAX_WRAPPERS = 40, MAX_FUNCTIONS_DEEP = 30 };

Value function_value(Frame *frame, const Code *code) {
    Object *function = object_new(frame->scope.machine, NULL);
    function->function = code;
    if (code->kind == CODE_REFERENCE) {
        function->bound = value_of(frame, code->target);
        if (strcmp(code->name, "class") == 0)
            return function->bound;
    }
    function->closure = ARENA_NEW(ARENA(frame), Frame, 1);
    *function->closure = *frame;
    return object_value(function);
}

static Value run_reference(Frame *frame, const Object *function, const Value *arguments,
                           int count) {
    const Code *code = function->function;
    const Scope *scope = &frame->scope;
    Value receiver = function->bound;
    const Declaration *type = receiver.object ? receiver.object->type : NULL;
    const Declaration *method =
        !code->target ? member_seen_from(scope->sources, scope->in, DECLARES_METHOD, code->name,
                                         ANY_ARGUMENTS)
        : type ? member_inherited(scope->sources, type, DECLARES_METHOD, code->name, ANY_ARGUMENTS)
               : NULL;
    if (method && !code->target)
        receiver = object_value(holder_of(frame, method));
    // Type::method is called on its first argument.
    const bool on_class =
        type ? receiver.object->state == OBJECT_CLASS && !(method && is_static(method))
             : receiver.kind == VALUE_SYMBOL && g_ascii_isupper(*symbol_name(receiver));
    if (on_class && count > 0 && arguments[0].kind != VALUE_NULL) {
        receiver = as_declared(scope, *arguments++, code->target->span);
        count--;
    }
    Call *call = call_new(frame, code, receiver,
                          method && !method_takes(method, count) ? parameter_count(method) : count);
    for (int i = 0; i < call->count; i++)
        call->arguments[i] = i < count ? arguments[i] : (Value){.text = "it is set at run time"};
    return dispatched(frame, call);
}

static Value run_lambda(Frame *inner, const Code *lambda, const Value *arguments, int count) {
    const Value missing = {.text = "it is a lambda's argument"};
    int position = 0;
    EACH_ITEM(name, lambda) {
        const bool fits = item_count(lambda) <= count;
        local_add(inner, name->name, name->type, fits ? arguments[position++] : missing);
    }
    if (!lambda->items && inner->scope.in->file->kotlin && count > 0)
        local_add(inner, "it", (Span){0}, arguments[0]);
    const Value last = value_of(inner, lambda->body);
    if (!inner->jump)
        frame_give(inner, last);
    return inner->has_result ? inner->result : missing;
}

// A `return` in Kotlin's inline lambda leaves the method around it.
static void pass_on_return(Frame *frame, const Frame *inner, const Guard *before) {
    const bool returns = inner->jump == JUMP_RETURN || inner->maybe & JUMP_BIT(JUMP_RETURN);
    if (!returns || frame->scope.in != inner->scope.in) {
        frame->run->guard = before;
        return;
    }
    frame_give(frame, inner->result);
    frame->maybe |= JUMP_BIT(JUMP_RETURN);
    if (inner->jump == JUMP_RETURN && !before)
        frame->jump = JUMP_RETURN;
}

Value run_function(Frame *frame, Value function, const Value *arguments, int count,
                   const Value *receiver) {
    const Object *object = function.object;
    if (!object || !object->function || frame->run->calls_deep > MAX_FUNCTIONS_DEEP) {
        Call *call = call_new(frame, NULL, function, 0);
        call_record(frame, call);
        return (Value){.text = "it is the result of a function that is not known"};
    }
    const Frame *closure = object->closure;
    Frame inner = {.scope = closure->scope,
                   .run = frame->run,
                   .self = closure->self,
                   .locals = closure->locals,
                   .receivers = closure->receivers};
    if (receiver) {
        Receiver *implicit = ARENA_NEW(ARENA(frame), Receiver, 1);
        *implicit = (Receiver){*receiver, inner.receivers};
        inner.receivers = implicit;
    }
    const Guard *before = frame->run->guard;
    frame->run->calls_deep++;
    const Value result = object->function->kind == CODE_LAMBDA
                             ? run_lambda(&inner, object->function, arguments, count)
                             : run_reference(&inner, object, arguments, count);
    frame->run->calls_deep--;
    pass_on_return(frame, &inner, before);
    return result;
}

static const Declaration *work_method(Machine *machine, const Object *object) {
    const char *const *name = WORDS("run", "call", "get", "customize", "configureTasks",
                                    "onApplicationEvent", "accept", "compute");
    for (; object->type && object->state != OBJECT_CLASS && *name; name++) {
        const Declaration *method = member_inherited(machine->scope.sources, object->type,
                                                     DECLARES_METHOD, *name, ANY_ARGUMENTS);
        if (method && parameter_count(method) <= 1 && !span_empty(object->type->type))
            return method;
    }
    return NULL;
}

bool is_work(Machine *machine, Value value) {
    const Object *object = value.object;
    if (object && object->choices)
        object = object->choices->pdata[0];
    return object && (object->function || work_method(machine, object));
}

static void run_wrapped(Frame *frame, Value work, Value argument, int *budget) {
    Object *object = work.object;
    if (!object || --*budget < 0)
        return;
    const Declaration *method = work_method(frame->scope.machine, object);
    if (object->function) {
        const Value result = run_function(frame, work, &argument, 1, NULL);
        // As flatMap subscribes to what its lambda gives.
        if (result.object && result.object->made_by && result.object->made_by->role == ROLE_KEEP &&
            !result.object->made_by->constructs)
            run_wrapped(frame, result, argument, budget);
    } else if (method) {
        Frame there = frame_within(frame, NULL, method);
        Call *call = call_new(&there, code_of(ARENA(frame), method), work, parameter_count(method));
        call->name = method->name;
        if (call->count > 0)
            call->arguments[0] = argument;
        dispatched(&there, call);
    } else if (object->choices) {
        EACH(Object, choice, object->choices) {
            run_wrapped(frame, object_value(choice), argument, budget);
        }
    } else if (object->element.object) {
        run_wrapped(frame, object->element, argument, budget);
    } else if (object->made_by) {
        // A thread, a FutureTask or a pipeline runs what it was made of.
        const Call *maker = object->made_by;
        if (maker->role == ROLE_KEEP)
            run_wrapped(frame, maker->receiver, argument, budget);
        for (int i = 0; i < maker->count; i++)
            if (maker->role == ROLE_KEEP || maker->constructs)
                run_wrapped(frame, maker->arguments[i], argument, budget);
    }
}

void run_work(Frame *frame, Value work, Value argument) {
    run_wrapped(frame, work, argument, &(int){MAX_WRAPPERS});
}
