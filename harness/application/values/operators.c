// Arithmetic, comparison and logic.
#include "harness/application/values/evaluation.h"

const Watch *watch_add(const Scope *scope, const Watch *next, const void *flag, bool when,
                       bool gives) {
    Watch *watch = ARENA_NEW(scope_arena(scope), Watch, 1);
    *watch = (Watch){flag, when, gives, next};
    return watch;
}

Value flag_watched(const Scope *scope, const void *flag, Value unknown_value) {
    unknown_value.watches =
        watch_add(scope, watch_add(scope, NULL, flag, true, true), flag, false, false);
    return unknown_value;
}

static Value negated(const Scope *scope, Value value) {
    Value flag = as_flag(scope, value);
    if (is_known(flag))
        return flag_value(!flag.number);
    flag.watches = NULL;
    for (const Watch *watch = value.watches; watch; watch = watch->next)
        flag.watches = watch_add(scope, flag.watches, watch->flag, watch->when, !watch->gives);
    return flag;
}

Value value_of_unary(Frame *frame, const Code *code) {
    const Value operand = value_of(frame, code->target);
    if (token_among(code->token, WORDS("!", "not")))
        return negated(&frame->scope, operand);
    if (token_among(code->token, WORDS("+", "*")))
        return operand;
    return token_is(code->token, "-")
               ? operated(&frame->scope, "-", number_value(0, false), operand)
               : not_followed(frame, code);
}

// What it says of a flag does not hold for something that is computed from it.
static Value first_unknown(Value left, Value right) {
    Value value = is_known(left) ? right : left;
    value.watches = NULL;
    return value;
}

static bool is_time(Value value) {
    return value.kind == VALUE_DURATION || value.kind == VALUE_INSTANT;
}

static Value time_arithmetic(const Scope *scope, char sign, Value left, Value right) {
    if (!is_time(left) && sign != '-' && sign != '/')
        return time_arithmetic(scope, sign, right, left);
    if (!is_known(left) || !is_known(right))
        return first_unknown(left, right);
    int64_t number = 0;
    const bool adds = (sign == '+' || sign == '-') &&
                      (right.kind == VALUE_DURATION || right.kind == VALUE_NUMBER);
    const bool scales = left.kind == VALUE_DURATION && right.kind == VALUE_NUMBER;
    if (is_time(left) && adds &&
        !(sign == '+' ? __builtin_add_overflow(left.number, right.number, &number)
                      : __builtin_sub_overflow(left.number, right.number, &number)))
        return (Value){.kind = left.kind, .number = duration_value(number).number};
    if (scales && sign == '*' && !__builtin_mul_overflow(left.number, right.number, &number))
        return duration_value(number);
    return scales && sign == '/' && right.number > 0 ? duration_value(left.number / right.number)
                                                     : unknown(scope, "it depends on the time");
}

static Value arithmetic(const Scope *scope, const char *sign, Value left, Value right) {
    left = as_number(scope, left);
    right = as_number(scope, right);
    if (!is_known(left) || !is_known(right))
        return first_unknown(left, right);
    const bool is_long = left.is_long || right.is_long;
    const uint64_t a = (uint64_t)left.number;
    const uint64_t b = (uint64_t)right.number;
    if (strcmp(sign, "<<") == 0)
        return number_value((int64_t)(a << (b & (left.is_long ? 63 : 31))), left.is_long);
    if (g_strv_contains(WORDS("<", ">", "<=", ">="), sign))
        return flag_value(a == b ? sign[1] == '=' : (left.number < right.number) == (*sign == '<'));
    if (*sign == '+' || *sign == '-' || *sign == '*')
        return number_value((int64_t)(*sign == '+'   ? a + b
                                      : *sign == '-' ? a - b
                                                     : a * b),
                            is_long);
    if (*sign != '/' && *sign != '%')
        return unknown(scope, "%s is not followed", sign);
    if (right.number <= 0)
        return unknown(scope, "it divides by zero or less");
    return number_value(*sign == '/' ? left.number / right.number : left.number % right.number,
                        is_long);
}

const GPtrArray *states_compared(Machine *machine, const void *flag) {
    return g_hash_table_lookup(machine->states, flag);
}

static const void *state_flag(Machine *machine, const void *field, const char *constant) {
    GPtrArray *states = g_hash_table_lookup(machine->states, field);
    if (!states)
        g_hash_table_insert(machine->states, (void *)field, states = list_new(machine->arena));
    guint position;
    if (g_ptr_array_find_with_equal_func(states, constant, g_str_equal, &position))
        return states->pdata[position];
    g_ptr_array_add(states, arena_strdup(machine->arena, constant));
    return states->pdata[states->len - 1];
}

// The queue from which it was just taken; else NULL.
static const Object *queue_behind(Value value) {
    const Call *maker = value.object ? value.object->made_by : NULL;
    return maker && maker->role == ROLE_SLEEP && g_strv_contains(WORDS("take", "poll"), maker->name)
               ? maker->receiver.object
               : NULL;
}

static Value equality(const Scope *scope, Value left, Value right) {
    if (is_known(left) && !is_known(right))
        return equality(scope, right, left);
    if (left.watches && right.is_constant)
        return flag_watched(scope, state_flag(scope->machine, left.watches->flag, right.text),
                            left);
    // A marker that the stop puts into the queue.
    if (queue_behind(left) && is_known(right) && right.kind != VALUE_NULL)
        return flag_watched(scope, queue_behind(left), left);
    if (left.kind == VALUE_SYMBOL && right.kind == VALUE_SYMBOL && !strcmp(left.text, right.text))
        return flag_value(true);
    if (!is_known(left) && right.kind == VALUE_TEXT && is_known(as_flag(scope, right)) &&
        left.watches)
        return may_hold(right) ? left : negated(scope, left);
    if (!is_known(left) || !is_known(right))
        return first_unknown(left, right);
    if ((left.kind == VALUE_NULL && right.kind != VALUE_SYMBOL) ||
        (right.kind == VALUE_NULL && left.kind != VALUE_SYMBOL))
        return flag_value(left.kind == right.kind);
    left = as_text(scope, left);
    right = as_text(scope, right);
    return is_known(left) && is_known(right) ? flag_value(strcmp(left.text, right.text) == 0)
                                             : first_unknown(left, right);
}

Value operated(const Scope *scope, const char *sign, Value left, Value right) {
    if (strcmp(sign, "==") == 0)
        return equality(scope, left, right);
    if (strcmp(sign, "!=") == 0)
        return negated(scope, equality(scope, left, right));
    if (*sign == '+' && (left.kind == VALUE_TEXT || right.kind == VALUE_TEXT))
        return joined(scope, left, right);
    return is_time(left) || is_time(right) ? time_arithmetic(scope, *sign, left, right)
                                           : arithmetic(scope, sign, left, right);
}

static const Watch *deciding(const Scope *scope, const Watch *list, Value side, bool decisive) {
    for (const Watch *watch = side.watches; watch; watch = watch->next)
        if (watch->gives == decisive)
            list = watch_add(scope, list, watch->flag, watch->when, decisive);
    return list;
}

static bool asks_for_backlog(const Frame *frame, Value side) {
    const Call *maker = side.object ? side.object->made_by : NULL;
    return maker && g_strv_contains(WORDS("isEmpty", "isNotEmpty", "size"), maker->name) &&
           value_is(frame->scope.machine, maker->receiver, WORDS("*Queue", "*Deque"));
}

// One side can decide it, whatever the other is.
static Value logic(Frame *frame, const Code *code, bool decisive) {
    const Scope *scope = &frame->scope;
    const Value left = as_flag(scope, value_of(frame, code->target));
    if (is_known(left) && left.number == decisive)
        return flag_value(decisive);
    const Value right = as_flag(scope, value_of(frame, code->other));
    if (is_known(right) && (right.number == decisive || is_known(left)))
        return flag_value(right.number);
    if (is_known(left) || is_known(right))
        return is_known(left) ? right : left;
    // As in `running || !queue.isEmpty()`. No source tells the backlog, so the flag decides.
    if (left.watches && asks_for_backlog(frame, right))
        return left;
    if (right.watches && asks_for_backlog(frame, left))
        return right;
    Value value = right.object ? right : left;
    value.watches = deciding(scope, deciding(scope, NULL, left, decisive), right, decisive);
    return value;
}

static Value value_or_default(Frame *frame, const Code *code) {
    const Value value = value_of(frame, code->target);
    if (value.kind == VALUE_NULL)
        return value_of(frame, code->other);
    if (is_known(value))
        return value;
    const Code branch = {.kind = CODE_IF, .body = code->other, .in = code->in, .span = code->span};
    const Value fallback = value_of_if(frame, &branch);
    return either(frame, fallback, value, value.text);
}

static Value instance_test(Frame *frame, const Code *code, Value subject) {
    const Object *object = subject.object;
    if (code->pattern)
        local_add(frame, code->pattern, code->type, subject);
    if (object && object->classes && !span_empty(code->type) && !token_is(code->type.from - 2, "!"))
        return flag_value(g_strv_contains(object->classes, dotted_name_end(code->type.from)->text));
    Value test = not_followed(frame, code);
    test.object = subject.object;
    return test;
}

// A product with a fraction, such as timeout * 0.8, where that is whole.
static Value scaled(const Frame *frame, const Code *code, Value number) {
    const double product = (double)number.number * g_ascii_strtod(code->other->name, NULL);
    const int64_t whole = product >= 0 && product < INT32_MAX ? (int64_t)(product + 0.5) : -1;
    return whole >= 0 && G_APPROX_VALUE(product, (double)whole, 1e-6) ? number_value(whole, true)
                                                                      : not_followed(frame, code);
}

// Kotlin's job + dispatcher.
static Value context_sum(Frame *frame, const Code *code, Value left, Value right) {
    Call *sum = call_new(frame, code, NULL_VALUE, 2);
    sum->name = "plus";
    sum->arguments[0] = left;
    sum->arguments[1] = right;
    Object *context = object_new(frame->scope.machine, NULL);
    context->made_by = sum;
    return object_value(context);
}

Value value_of_binary(Frame *frame, const Code *code) {
    if (strcmp(code->name, "&&") == 0 || strcmp(code->name, "||") == 0)
        return logic(frame, code, *code->name == '|');
    if (strcmp(code->name, "?:") == 0)
        return value_or_default(frame, code);
    const Value left = value_of(frame, code->target);
    if (*code->name == '*' && left.kind == VALUE_NUMBER &&
        code->other->token->kind == TOKEN_NUMBER && code->other->kind == CODE_LITERAL &&
        strchr(code->other->name, '.'))
        return scaled(frame, code, left);
    const Value right = value_of(frame, code->other);
    if (g_strv_contains(WORDS("is", "in", "!in"), code->name))
        return instance_test(frame, code, left);
    if (*code->name == '+' && code->in->file->kotlin &&
        value_is(frame->scope.machine, left, COROUTINE_CONTEXTS))
        return context_sum(frame, code, left, right);
    if (strchr("<>", *code->name))
        note_deadline(frame, left, right);
    return operated(&frame->scope, code->name, left, right);
}
