// Loops. The body is gone through once, with every variable that the loop changes unknown.
#include "harness/application/values/evaluation.h"

enum { MAX_COUNT = 1000000000 };

static const char IN_A_LOOP[] = "it depends on a loop";

static bool names(const Code *code, const char *name) {
    return code && code->kind == CODE_NAME && strcmp(code->name, name) == 0;
}

static void forget_changed_locals(const Frame *frame, const Code *loop) {
    for (const Code *code = loop; code && code->span.from < loop->span.to; code = code->following) {
        Local *local = code->kind == CODE_ASSIGN && code->target->kind == CODE_NAME
                           ? local_named(frame, code->target->name)
                           : NULL;
        if (local)
            local->value = (Value){.text = IN_A_LOOP, .object = local->value.object};
    }
}

static Nest *open_loop(Frame *frame, const Code *code, int64_t count) {
    forget_changed_locals(frame, code);
    Nest *loop = nest_enter(frame, NEST_LOOP, code);
    loop->count = count;
    g_ptr_array_add(frame->run->trace->loops, loop);
    return loop;
}

Value loop_enter(Frame *frame, const Code *code, Value collection) {
    const Object *object = collection.object;
    const int64_t count = collection.kind == VALUE_NUMBER ? CLAMP(collection.number, 0, MAX_COUNT)
                          : object                        ? object->count
                                                          : UNCOUNTED;
    if (open_loop(frame, code, count)->count < 1)
        guard_enter(frame, NULL_VALUE, IN_A_LOOP);
    frame->run->nest->element = object ? object->element.object : NULL;
    if (object && (object->element.object || (count == 1 && is_known(object->element))))
        return object->element;
    Call *next = call_new(frame, code, collection, 0);
    next->name = "next";
    Object *element = object_new(frame->scope.machine, NULL);
    element->made_by = next;
    return (Value){.text = IN_A_LOOP, .object = element};
}

void loop_leave(Frame *frame, const Guard *before) {
    Nest *loop = frame->run->nest;
    nest_leave(frame);
    forget_changed_locals(frame, loop->code);
    loop->can_break |= frame->jump > JUMP_CONTINUE && frame->jump != JUMP_THROW;
    frame->maybe |= JUMP_BIT(frame->jump);
    frame->maybe &= JUMP_BIT(JUMP_RETURN) | JUMP_BIT(JUMP_OUT_OF_LAMBDA) |
                    (nest_of_kind(loop->outer, NEST_LOOP) ? JUMP_BIT(JUMP_OUT_OF_LOOPS) : 0);
    frame->jump = JUMP_NONE;
    frame->run->guard = before;
    if (frame->maybe)
        guard_enter(frame, NULL_VALUE, IN_A_LOOP);
}

void note_deadline(Frame *frame, Value one, Value other) {
    Nest *loop = nest_of_kind(frame->run->nest, NEST_LOOP);
    if (loop && one.kind == VALUE_INSTANT && other.kind == VALUE_INSTANT &&
        one.number != other.number)
        loop->lasts = ABS(one.number - other.number);
}

// By how much the loop changes the variable in each turn; 0 if that cannot be told.
static int64_t stride(Frame *frame, const Code *loop, const char *name) {
    int64_t step = 0;
    for (const Code *code = loop; code && code->span.from < loop->span.to; code = code->following) {
        if (code->kind != CODE_ASSIGN || !names(code->target, name))
            continue;
        const Value by = code->other && code->other->kind == CODE_LITERAL
                             ? value_of(frame, code->other)
                             : number_value(!code->other, false);
        if (step || by.kind != VALUE_NUMBER || by.number == 0 || !strchr("+-", *code->name))
            return 0;
        step = *code->name == '+' ? by.number : -by.number;
    }
    return step;
}

// From a part of the condition such as `i < 4`.
static int64_t turns(Frame *frame, const Code *loop, const Code *condition) {
    if (!condition || condition->kind != CODE_BINARY)
        return UNCOUNTED;
    if (strcmp(condition->name, "&&") == 0) {
        const int64_t count = turns(frame, loop, condition->other);
        return count == UNCOUNTED ? turns(frame, loop, condition->target) : count;
    }
    const Code *counter = condition->target;
    counter = counter->kind == CODE_ASSIGN ? counter->target : counter;
    const Local *local = counter->kind == CODE_NAME ? local_named(frame, counter->name) : NULL;
    if (!local || local->value.kind != VALUE_NUMBER || !strchr("<>", *condition->name))
        return UNCOUNTED;
    // The bound is worked out apart, so that its calls are not recorded twice.
    Frame apart = *frame;
    apart.run = frame_start(frame->scope.machine, NULL, NULL).run;
    apart.run->steps = frame->run->steps;
    apart.run->calls_deep = frame->run->calls_deep;
    const Value bound = as_number(&frame->scope, value_of(&apart, condition->other));
    frame->run->steps = apart.run->steps;
    const int64_t way = *condition->name == '<' ? 1 : -1;
    const int64_t step = stride(frame, loop, local->name) * way;
    if (!is_known(bound) || step <= 0 || step > MAX_COUNT || bound.number > MAX_COUNT ||
        bound.number < -MAX_COUNT || local->value.number > MAX_COUNT ||
        local->value.number < -MAX_COUNT)
        return UNCOUNTED;
    const int64_t distance =
        (bound.number - local->value.number) * way + (condition->name[1] == '=');
    return MAX(0, (distance + step - 1) / step);
}

static int conjuncts(const Code *condition) {
    int count = 1;
    for (; condition->kind == CODE_BINARY && *condition->name == '&'; condition = condition->target)
        count++;
    return count;
}

static void read_condition(Frame *frame, Nest *loop) {
    const Code *condition = loop->code->target;
    loop->condition =
        condition ? as_flag(&frame->scope, value_of(frame, condition)) : number_value(1, false);
    int flags = 0;
    for (const Watch *watch = loop->condition.watches; watch; watch = watch->next) {
        if (!watch->gives) {
            loop->ends = watch_add(&frame->scope, loop->ends, watch->flag, watch->when, true);
            flags++;
        }
    }
    loop->is_endless = is_known(loop->condition) ? loop->condition.number
                                                 : condition && flags >= conjuncts(condition);
}

static void run_while(Frame *frame, const Code *code) {
    EACH_ITEM(start, code) { value_of(frame, start); }
    Nest *loop = open_loop(frame, code, turns(frame, code, code->target));
    const bool tests_first = !token_is(code->token, "do");
    if (tests_first)
        read_condition(frame, loop);
    if (tests_first && (loop->count == 0 || (is_known(loop->condition) && !loop->is_endless)))
        return;
    const bool bare_count = loop->count > 0 && conjuncts(code->target) == 1;
    if (tests_first && !is_known(loop->condition) && !bare_count)
        guard_enter(frame, loop->condition, IN_A_LOOP);
    value_of(frame, code->body);
    if (!tests_first && !frame->jump)
        read_condition(frame, loop);
}

void run_loop(Frame *frame, const Code *code) {
    Local *outside = frame->locals;
    const Guard *before = frame->run->guard;
    const unsigned maybe = frame->maybe;
    frame->maybe = 0;
    if (code->kind == CODE_LOOP) {
        run_while(frame, code);
    } else {
        const Value element = loop_enter(frame, code, value_of(frame, code->target));
        EACH_ITEM(name, code) {
            local_add(frame, name->name, name->type,
                      code->items->next ? (Value){.text = IN_A_LOOP} : element);
        }
        if (frame->run->nest->count != 0)
            value_of(frame, code->body);
    }
    loop_leave(frame, before);
    frame->maybe |= maybe;
    frame->locals = outside;
}
