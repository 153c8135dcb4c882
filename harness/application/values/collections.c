// Collections, streams, maps and Optionals: how many elements they have, and what one of them is.
#include "harness/application/values/evaluation.h"

static const char SEVERAL[] = "it is one of several elements";

static void run_for_each(Frame *frame, Call *call) {
    const Value function = last_function(call);
    const Code *code = function.object->function;
    const Guard *before = frame->run->guard;
    const unsigned maybe = frame->maybe;
    const Value element =
        loop_enter(frame, code, call->code->target ? call->receiver : call->arguments[0]);
    Object *result = call->result.object;
    Nest *loop = frame->run->nest;
    result->count = call->role >= ROLE_FILTER ? UNCOUNTED : loop->count;
    // An empty Optional.
    if (loop->count == 1 && element.kind == VALUE_NULL) {
        result->element = element;
    } else if (loop->count != 0) {
        // A key or an index comes first.
        const int count = code->kind == CODE_LAMBDA && item_count(code) == 2 ? 2 : 1;
        const Value arguments[] = {count == 2 ? (Value){.text = SEVERAL} : element, element};
        const Value value = run_function(frame, function, arguments, count, NULL);
        result->element = call->role == ROLE_MAP ? value : element;
    }
    if (call->role == ROLE_FIND && element.object)
        call->result.object = element.object;
    loop_leave(frame, before);
    frame->maybe |= maybe;
}

static void make_list(Frame *frame, Call *call) {
    Object *list = call->result.object;
    const bool spread = call->count == 1 && call->arguments[0].kind != VALUE_TEXT &&
                        strcmp(symbol_name(call->receiver), "Optional") != 0;
    list->count = spread ? UNCOUNTED : call->count;
    for (int i = 0; i < call->count; i++)
        list->element =
            i == 0 ? call->arguments[0] : either(frame, list->element, call->arguments[i], SEVERAL);
}

static void take_element(Frame *frame, Call *call, const Object *source) {
    if (source->count == 1 && source->element.kind == VALUE_NULL && call->count == 1)
        call->result = last_function(call).object
                           ? run_function(frame, call->arguments[0], NULL, 0, NULL)
                           : call->arguments[0];
    else if (source->count == 1 && is_known(source->element))
        call->result = source->element;
    else if (source->element.object)
        call->result.object = source->element.object;
    // orElseGet() and orElseThrow() may call their lambda.
    if (last_function(call).object && !(source->count == 1 && is_known(source->element)))
        run_callbacks(frame, call, false);
}

static void derive(Frame *frame, Call *call, Object *source) {
    Object *result = call->result.object;
    const Value added = call_argument(call, call->count - 1);
    if (call->role == ROLE_ADD) {
        source->count = UNCOUNTED;
        source->element = source->element.object
                              ? either(frame, source->element, added, SEVERAL)
                              : (Value){.text = "it is an element", .object = added.object};
    } else if (call->role == ROLE_ELEMENT) {
        take_element(frame, call, source);
    } else {
        result->count = call->role == ROLE_SOME_ELEMENTS ? UNCOUNTED : source->count;
        result->element = source->element;
    }
    if (call->role == ROLE_ENTRIES) {
        result->element = object_value(object_new(frame->scope.machine, NULL));
        result->element.object->declared = "Entry";
        result->element.object->element = source->element;
    }
}

void follow_collection(Frame *frame, Call *call) {
    const Value from = call->count > 1 ? call->arguments[0] : call->receiver;
    const Value to = call_argument(call, call->count - 1);
    // Arrays.stream(x) is given what another is called on.
    Object *source = call->receiver.kind == VALUE_SYMBOL ? from.object ? from.object : to.object
                                                         : call->receiver.object;
    if (call->role <= ROLE_FIND)
        run_for_each(frame, call);
    else if (call->role == ROLE_LIST)
        make_list(frame, call);
    else if (call->role >= ROLE_SAME_ELEMENTS && source)
        derive(frame, call, source);
    else if (call->role < ROLE_SAME_ELEMENTS && from.kind == VALUE_NUMBER &&
             to.kind == VALUE_NUMBER)
        call->result.object->count = MAX(0, (int64_t)(int32_t)to.number - (int32_t)from.number +
                                                (call->role == ROLE_CLOSED_RANGE));
}
