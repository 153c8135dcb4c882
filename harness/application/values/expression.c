// The value of any node of a tree, which is also how a statement is run.
#include "harness/application/values/evaluation.h"

// Constants can be defined through each other in a ring, and methods can double the work at each
// step.
enum { MAX_DEPTH = 1200, MAX_STEPS = 60000 };

Value not_followed(const Frame *frame, const Code *code) {
    return unknown(&frame->scope, "%s cannot be worked out", span_text(ARENA(frame), code->span));
}

static Value value_of_block(Frame *frame, const Code *block) {
    Local *outside = frame->locals;
    Value value = NULL_VALUE;
    for (const Code *item = block->items; item && !frame->jump; item = item->next)
        value = value_of(frame, item);
    frame->locals = outside;
    return value;
}

static Value value_of_local(Frame *frame, const Code *code) {
    const Value value = code->other ? value_of(frame, code->other)
                                    : unknown(&frame->scope, "%s is set at run time", code->name);
    EACH_ITEM(part, code) { local_add(frame, part->name, part->type, not_followed(frame, code)); }
    local_add(frame, code->name, code->type, value)->is_set = code->other != NULL;
    return value;
}

static Value value_of_list(Frame *frame, const Code *code) {
    Object *list = object_new(frame->scope.machine, NULL);
    list->count = item_count(code);
    EACH_ITEM(item, code) {
        const Value value = value_of(frame, item);
        list->element = item == code->items
                            ? value
                            : either(frame, list->element, value, "it is one of several elements");
    }
    return object_value(list);
}

static Value value_by_kind(Frame *frame, const Code *code) {
    switch (code->kind) {
    case CODE_LITERAL:
        return value_of_literal(frame, code->token);
    case CODE_NAME:
        return value_of_name(frame, code);
    case CODE_MEMBER:
        return value_of_member(frame, value_of(frame, code->target), code);
    case CODE_CALL:
        return value_of_call(frame, code);
    case CODE_NEW:
        return value_of_new(frame, code);
    case CODE_REFERENCE:
    case CODE_LAMBDA:
        return function_value(frame, code);
    case CODE_LIST:
        return value_of_list(frame, code);
    case CODE_UNARY:
        return value_of_unary(frame, code);
    case CODE_BINARY:
        return value_of_binary(frame, code);
    case CODE_ASSIGN:
        return value_of_assignment(frame, code);
    case CODE_CAST:
        return as_declared(&frame->scope, value_of(frame, code->target), code->type);
    case CODE_BLOCK:
        return value_of_block(frame, code);
    case CODE_LOCAL:
        return value_of_local(frame, code);
    case CODE_IF:
        return value_of_if(frame, code);
    case CODE_SWITCH:
        return value_of_switch(frame, code);
    case CODE_TRY:
        return value_of_try(frame, code);
    case CODE_JUMP:
        return value_of_jump(frame, code);
    case CODE_LOOP:
    case CODE_EACH:
        run_loop(frame, code);
        return NULL_VALUE;
    default:
        value_of(frame, code->target);
        return not_followed(frame, code);
    }
}

Value value_of(Frame *frame, const Code *code) {
    if (!code)
        return NULL_VALUE;
    Machine *machine = frame->scope.machine;
    if (machine->depth >= MAX_DEPTH || ++frame->run->steps > MAX_STEPS) {
        frame->run->trace->cut_short = true;
        return (Value){.text = "its definition is circular or too involved"};
    }
    machine->depth++;
    const Value value = value_by_kind(frame, code);
    machine->depth--;
    return value;
}
