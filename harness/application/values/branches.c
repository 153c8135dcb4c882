// if, switch, when, try and the jumps.
#include "harness/application/values/evaluation.h"

enum { MAX_CHOICES = 12 };

static void add_choices(GPtrArray *choices, Object *object) {
    if (!object->choices)
        list_add_once(choices, object);
    for (guint i = 0; object->choices && i < object->choices->len && i < MAX_CHOICES; i++)
        list_add_once(choices, object->choices->pdata[i]);
}

Value either(const Frame *frame, Value one, Value other, const char *reason) {
    if (one.kind == other.kind && one.number == other.number && one.object == other.object &&
        one.watches == other.watches && g_strcmp0(one.text, other.text) == 0)
        return one;
    Value value = {.text = reason, .object = one.object ? one.object : other.object};
    if (one.object && other.object && one.object != other.object) {
        value.object = object_new(frame->scope.machine, NULL);
        value.object->choices = list_new(ARENA(frame));
        add_choices(value.object->choices, one.object);
        add_choices(value.object->choices, other.object);
    }
    return value;
}

void frame_give(Frame *frame, Value result) {
    const Guard *guard = frame->run->guard;
    frame->result = frame->has_result ? either(frame, frame->result, result,
                                               guard ? guard->reason : "it has several results")
                                      : result;
    frame->has_result = true;
}

Value value_of_jump(Frame *frame, const Code *code) {
    const Value value = value_of(frame, code->target);
    if (frame->jump)
        return value;
    if (code->jump == JUMP_RETURN || code->jump == JUMP_OUT_OF_LAMBDA)
        frame_give(frame, value);
    frame->carried = value;
    frame->jump = code->jump;
    return value;
}

// The ways through a branch that is not decided.
typedef struct {
    Frame *frame;
    const Guard *before;
    Value condition;
    const char *reason;
    unsigned jumps;
    bool has_value;
    Value value;
} Fork;

static Fork fork_start(Frame *frame, Value condition, const char *keyword, const Code *subject) {
    const char *text = subject ? span_text(ARENA(frame), subject->span) : "...";
    return (Fork){frame,     frame->run->guard,
                  condition, arena_printf(ARENA(frame), "it depends on `%s (%s)`", keyword, text),
                  0,         false,
                  NULL_VALUE};
}

static void way_start(const Fork *fork) {
    guard_enter(fork->frame, fork->condition, fork->reason);
    ((Guard *)fork->frame->run->guard)->holds_branch = true;
}

static Jump way_end(Fork *fork, Value value) {
    Frame *frame = fork->frame;
    const Jump jump = frame->jump;
    if (!jump) {
        fork->value = fork->has_value ? either(frame, fork->value, value, fork->reason) : value;
        fork->has_value = true;
    }
    fork->jumps |= JUMP_BIT(jump);
    frame->jump = JUMP_NONE;
    frame->run->guard = fork->before;
    return jump;
}

// What follows a jump that may have been made is in doubt. An exception is not the usual course.
static Value fork_end(const Fork *fork) {
    Frame *frame = fork->frame;
    frame->maybe |= fork->jumps & ~(JUMP_BIT(JUMP_NONE) | JUMP_BIT(JUMP_THROW));
    frame->jump = (Jump)g_bit_nth_lsf(fork->jumps, -1);
    if (frame->maybe)
        guard_enter(frame, fork->condition, fork->reason);
    return fork->value;
}

static const Watch *with_causes(const Frame *frame, const Watch *list, Value condition,
                                bool taken) {
    for (const Watch *watch = condition.watches; watch; watch = watch->next)
        if (watch->gives == taken)
            list = watch_add(&frame->scope, list, watch->flag, watch->when, true);
    return list;
}

void note_abort(Frame *frame, Value condition, bool taken) {
    Trace *trace = frame->run->trace;
    for (const Watch *cause = condition.watches; cause; cause = cause->next) {
        const Watch *known = trace->aborts;
        while (known && (known->flag != cause->flag || known->when != cause->when))
            known = known->next;
        if (!known && cause->gives == taken)
            trace->aborts = watch_add(&frame->scope, trace->aborts, cause->flag, cause->when, true);
    }
}

// A loop over items is as good as over once a flag makes it skip the whole of each turn.
static void note_skip(Frame *frame, Value condition, bool taken) {
    Nest *loop = frame->run->nest;
    if (!loop || loop->kind != NEST_LOOP ||
        (loop->code->kind == CODE_LOOP && loop->count == UNCOUNTED))
        return;
    const GPtrArray *calls = frame->run->trace->calls;
    for (guint i = calls->len;
         i-- > 0 && nest_is_inside(((const Call *)calls->pdata[i])->nest, loop);) {
        const Call *call = calls->pdata[i];
        if (!call->method && call->guard == frame->run->guard &&
            (call->role == ROLE_OTHER || call->role == ROLE_SLEEP))
            return;
    }
    loop->ends = with_causes(frame, loop->ends, condition, taken);
}

static bool is_whole_turn(const Frame *frame, const Code *code) {
    const Nest *loop = frame->run->nest;
    const Code *body = loop && loop->kind == NEST_LOOP ? loop->code->body : NULL;
    return body &&
           (body == code || (body->kind == CODE_BLOCK && body->items == code && !code->next));
}

static void note_exit(Frame *frame, Value condition, bool taken, Jump jump) {
    if (jump == JUMP_THROW)
        note_abort(frame, condition, taken);
    if (jump == JUMP_CONTINUE || jump == JUMP_OUT_OF_LAMBDA)
        note_skip(frame, condition, taken);

    if (jump != JUMP_BREAK && jump != JUMP_OUT_OF_LOOPS && jump != JUMP_RETURN)
        return;
    for (Nest *nest = frame->run->nest; nest && nest->kind != NEST_CALL; nest = nest->outer) {
        if (nest->kind != NEST_LOOP)
            continue;
        const Watch *before = nest->ends;
        nest->ends = with_causes(frame, before, condition, taken);
        nest->can_break |= nest->ends == before;
        if (jump == JUMP_BREAK)
            return;
    }
}

Value value_of_if(Frame *frame, const Code *code) {
    const Value condition = as_flag(&frame->scope, value_of(frame, code->target));
    if (is_known(condition))
        return value_of(frame, condition.number ? code->body : code->other);
    Fork fork = fork_start(frame, condition, "if", code->target);
    bool jumps[2];
    for (int taken = 1; taken >= 0; taken--) {
        way_start(&fork);
        ((Guard *)frame->run->guard)->needs = taken ? NEEDS_TRUE : NEEDS_FALSE;
        const Jump jump = way_end(&fork, value_of(frame, taken ? code->body : code->other));
        jumps[taken] = jump != JUMP_NONE;
        note_exit(frame, condition, taken,
                  !taken && !code->other && is_whole_turn(frame, code) ? JUMP_CONTINUE : jump);
    }
    const Value value = fork_end(&fork);
    if (frame->run->guard != fork.before && jumps[0] != jumps[1])
        ((Guard *)frame->run->guard)->needs = jumps[0] ? NEEDS_TRUE : NEEDS_FALSE;
    return value;
}

// True, false or unknown.
static Value case_fits(Frame *frame, const Code *choice, const Code *label_set, Value subject) {
    Value fits = flag_value(false);
    EACH_ITEM(label, label_set) {
        // Java names an enum's constant without its class.
        const bool bare = label->kind == CODE_NAME && !label->in->file->kotlin;
        Value value = value_of(frame, label);
        if (bare && value.kind == VALUE_SYMBOL && subject.kind == VALUE_TEXT &&
            strcmp(value.text, label->name) == 0 && subject.is_constant)
            value = text_value(label->name);
        value = as_flag(&frame->scope,
                        choice->target ? operated(&frame->scope, "==", subject, value) : value);
        if (value.number && is_known(value))
            return flag_value(true);
        fits = is_known(value) ? fits : value;
    }
    return fits;
}

// In the older form, one case runs on into the next.
static Value run_case(Frame *frame, const Code *chosen) {
    const unsigned breaking = frame->maybe & JUMP_BIT(JUMP_BREAK);
    const Guard *before = frame->run->guard;
    Value value = value_of(frame, chosen->body);
    while (!frame->jump && *chosen->name == ':' && (chosen = chosen->next))
        value = value_of(frame, chosen->body);
    if (frame->scope.in->file->kotlin)
        return value;
    if (frame->jump == JUMP_BREAK) {
        frame->jump = JUMP_NONE;
        value = frame->carried;
    }
    if ((frame->maybe & JUMP_BIT(JUMP_BREAK)) != breaking)
        value = unknown(&frame->scope, "its case has several results");
    frame->maybe = (frame->maybe & ~JUMP_BIT(JUMP_BREAK)) | breaking;
    if (!frame->maybe)
        frame->run->guard = before;
    return value;
}

Value value_of_switch(Frame *frame, const Code *code) {
    const Value subject = value_of(frame, code->target);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    const Code *last = NULL;
    Value doubt = subject;
    EACH_ITEM(each, code) {
        const Value fits = each->items ? case_fits(frame, code, each, subject) : flag_value(false);
        if (!is_known(fits)) {
            g_ptr_array_add(open, (void *)each);
            doubt = fits;
        } else if (may_hold(fits) || !each->items) {
            last = each;
            if (each->items)
                break;
        }
    }
    if (open->len == 0)
        return last ? run_case(frame, last) : NULL_VALUE;
    g_ptr_array_add(open, (void *)last);
    Fork fork = fork_start(frame, doubt, code->name, code->target);
    EACH(const Code, each, open) {
        way_start(&fork);
        const Jump jump = way_end(&fork, each ? run_case(frame, each) : NULL_VALUE);
        note_exit(frame, NULL_VALUE, true, jump);
    }
    return fork_end(&fork);
}

// It is run for its calls and its result. Its jumps leave the usual course in no doubt.
static Value run_catch(Frame *frame, Nest *attempt, const Code *handler, Value value) {
    const Frame before = *frame;
    const Guard *guard = frame->run->guard;
    const char *reason = "it depends on an exception";
    Nest *nest = nest_enter(frame, NEST_CATCH, handler);
    g_ptr_array_add(attempt->catches, nest);
    guard_enter(frame, (Value){.text = reason}, reason);
    frame->jump = JUMP_NONE;
    frame->maybe = 0;
    EACH_ITEM(caught, handler) {
        Value exception = {.text = reason, .object = object_new(frame->scope.machine, NULL)};
        exception.object->declared = "Throwable";
        local_add(frame, caught->name, (Span){0}, exception);
    }
    const Value other = value_of(frame, handler->body);
    nest->leaves = frame->jump > JUMP_CONTINUE || frame->maybe > JUMP_BIT(JUMP_CONTINUE);
    if (!frame->jump)
        value = either(frame, value, other, reason);
    nest_leave(frame);
    frame->run->guard = guard;
    frame->locals = before.locals;
    frame->jump = before.jump == JUMP_THROW ? frame->jump : before.jump;
    frame->maybe = before.maybe;
    return value;
}

// A try that is cut short leaves a number as it was.
static void doubt_assigned_numbers(Frame *frame, Local *locals, const GArray *before) {
    guint position = 0;
    for (Local *local = locals; local; local = local->outer) {
        const Value old = g_array_index(before, Value, position++);
        if (old.kind == VALUE_NUMBER || old.kind == VALUE_DURATION)
            local->value = either(frame, old, local->value, "it depends on an exception");
    }
}

static bool any_catch_goes_on(const Nest *attempt) {
    EACH(const Nest, handler, attempt->catches) {
        if (!handler->leaves)
            return true;
    }
    return false;
}

Value value_of_try(Frame *frame, const Code *code) {
    Local *outside = frame->locals;
    g_autoptr(GArray) before = g_array_new(FALSE, FALSE, sizeof(Value));
    for (const Local *local = outside; local; local = local->outer)
        g_array_append_val(before, local->value);
    Nest *attempt = nest_enter(frame, NEST_TRY, code);
    attempt->catches = list_new(ARENA(frame));
    for (const Code *item = code->target ? code->target->items : NULL; item; item = item->next)
        value_of(frame, item);
    const Local *resources = frame->locals;
    Value value = value_of(frame, code->body);
    const Jump jump = frame->jump;
    frame->jump = JUMP_NONE;
    for (; resources != outside; resources = resources->outer) {
        Call *close = call_new(frame, code, resources->value, 0);
        close->name = "close";
        dispatched(frame, close);
    }
    frame->jump = jump;
    frame->locals = outside;
    nest_leave(frame);
    EACH_ITEM(handler, code) { value = run_catch(frame, attempt, handler, value); }
    if (any_catch_goes_on(attempt))
        doubt_assigned_numbers(frame, outside, before);
    const Jump leaving = frame->jump;
    frame->jump = JUMP_NONE;
    value_of(frame, code->other);
    frame->jump = frame->jump ? frame->jump : leaving;
    return value;
}
