// Fields. One that is assigned after its object has been built has no value that can be told, but
// the object that it holds may be known all the same.
#include "harness/application/values/evaluation.h"

typedef struct {
    Value value;
    bool is_set;
    bool is_settled;
} Slot;

bool runs_at_creation(const Declaration *method) {
    return method->kind == DECLARES_METHOD &&
           (is_constructor(method) || strcmp(method->name, "afterPropertiesSet") == 0 ||
            (span_mentions(method->head,
                           WORDS("Value", "Autowired", "Inject", "Resource", "PostConstruct")) &&
             !annotation_named(method, "Bean").name));
}

static bool is_final(const Declaration *field) {
    return has_modifier(field, "final") || has_modifier(field->owner, "record") ||
           (field->file->kotlin ? !token_is(field->head.to, "var")
                                : has_modifier(field->owner, "interface"));
}

static bool assigns(const Code *code, const Declaration *field) {
    return code->kind == CODE_ASSIGN && strcmp(code->target->name, field->name) == 0;
}

// A lambda that a constructor makes may run at any time.
static bool is_in_lambda(Arena *arena, const Code *code) {
    for (const Code *each = code_of(arena, code->in); each && each != code; each = each->following)
        if (each->kind == CODE_LAMBDA && code_is_inside(code, each))
            return true;
    return false;
}

static void add_writers(Machine *machine, GPtrArray *writers, const Declaration *field,
                        const SourceFile *file) {
    const GPtrArray *nodes = code_within(machine->arena, file->root);
    EACH(const Code, code, nodes) {
        if (!assigns(code, field) || (code->target->kind == CODE_NAME &&
                                      member_seen_from(machine->scope.sources, code->in,
                                                       DECLARES_VARIABLE, field->name, 0) != field))
            continue;
        if (code->in->owner != field->owner || !runs_at_creation(code->in) ||
            is_in_lambda(machine->arena, code))
            list_add_once(writers, code->in);
    }
}

static const GPtrArray *writers_of(Machine *machine, const Declaration *field) {
    GPtrArray *writers = g_hash_table_lookup(machine->writers, field);
    if (writers)
        return writers;
    g_hash_table_insert(machine->writers, (void *)field, writers = list_new(machine->arena));
    if (is_final(field))
        return writers;
    add_writers(machine, writers, field, field->file);
    if (has_modifier(field, "private") || has_modifier(field, "@") || !*field->owner->name)
        return writers;
    const GPtrArray *files = files_mentioning(machine->scope.sources, WORDS(field->owner->name));
    EACH(const SourceFile, file, files) {
        if (file != field->file && span_mentions(file->tokens, WORDS(field->name)))
            add_writers(machine, writers, field, file);
    }
    return writers;
}

static bool can_change(Machine *machine, const Declaration *field) {
    const char *const *open = WORDS("volatile", "Volatile", "Setter", "Data");
    return writers_of(machine, field)->len > 0 ||
           (!is_final(field) &&
            (span_mentions(field->head, open) || span_mentions(field->owner->head, open)));
}

static Slot *slot_of(Machine *machine, Object *holder, const Declaration *field) {
    if (!holder->fields)
        holder->fields = identity_table_new(machine->arena);
    Slot *slot = g_hash_table_lookup(holder->fields, field);
    if (!slot) {
        slot = ARENA_NEW(machine->arena, Slot, 1);
        slot->value.text = "its definition is circular";
        g_hash_table_insert(holder->fields, (void *)field, slot);
    }
    return slot;
}

static void store(Frame *frame, Object *holder, const Declaration *field, Value value) {
    Slot *slot = slot_of(frame->scope.machine, holder, field);
    const Scope scope = machine_scope(frame->scope.machine, field);
    const Guard *guard = frame->run->guard;
    value = as_declared(&scope, value, field->type);
    if (value.object && !value.object->field && value.object->state != OBJECT_CLASS) {
        value.object->holder = holder;
        value.object->field = field;
    }
    if (holder->born_in != frame->run->trace && holder->state != OBJECT_CLASS && slot->is_set) {
        // Only the object is of interest from now on, and a real one more than a mere type.
        if (value.object && (value.object->made_by || value.object->state != OBJECT_OPAQUE))
            slot->value.object = value.object;
        return;
    }
    if (slot->is_set && !value.object)
        value.object = holder->state == OBJECT_CLASS ? slot->value.object : NULL;
    slot->value = slot->is_set && guard ? either(frame, slot->value, value, guard->reason) : value;
    slot->is_set = true;
}

void field_write(Frame *frame, Object *holder, const Declaration *field, Value value,
                 const Code *code) {
    Machine *machine = frame->scope.machine;
    holder = is_static(field) ? class_object(machine, field->owner) : holder;
    object_creation(machine, holder);
    store(frame, holder, field, value);
    if (!code || value.kind != VALUE_TEXT)
        return;
    Call *write = call_new(frame, code, object_value(holder), 1);
    write->role = ROLE_WRITE_FLAG;
    write->flag = slot_of(machine, holder, field);
    write->arguments[0] = value;
    call_record(frame, write);
}

static void set_static(Machine *machine, Object *holder, const Declaration *field, Slot *slot) {
    slot->is_settled = true;
    Frame frame = frame_start(machine, holder, field);
    const bool has_value = !span_empty(field->body);
    if (has_value)
        store(&frame, holder, field, value_of(&frame, code_of(machine->arena, field)));
    EACH_MEMBER(block, field->owner) {
        if (is_constructor(block) && is_static(block) &&
            (!has_value || (!is_final(field) && span_mentions(block->body, WORDS(field->name)))))
            trace_method(machine, holder, block);
        // A bean may put what it is given, or itself, where static helpers find it.
        else if (!is_final(field) && !is_static(block) && runs_at_creation(block) &&
                 span_mentions(block->body, WORDS(field->name)))
            object_creation(machine, object_injected(machine, field->owner));
    }
}

// Runs the methods that assign it, to learn what it may hold.
static void settle(Machine *machine, Object *holder, const Declaration *field, Slot *slot) {
    slot->is_settled = true;
    const GPtrArray *writers = writers_of(machine, field);
    EACH(const Declaration, writer, writers) {
        if (!slot->value.object && writer->kind == DECLARES_METHOD && writer->owner == field->owner)
            trace_method(machine, holder, writer);
    }
}

static bool holds_plain_value(const Declaration *field, const Slot *slot) {
    const char *type = type_name_of(field);
    return g_ascii_islower(*type) || (slot->is_set && slot->value.text && is_known(slot->value)) ||
           slot->value.kind == VALUE_NUMBER ||
           g_strv_contains(WORDS("Boolean", "Int", "Integer", "Long", "String", "Instant"), type);
}

static Value changing_value(Frame *here, Object *holder, const Declaration *field, Slot *slot) {
    Value value = unknown(&here->scope, "%s is set at run time", field->name);
    if (holds_plain_value(field, slot))
        return flag_watched(&here->scope, slot, value);
    if (!slot->value.object && (!slot->is_settled || holder->state == OBJECT_CLASS))
        settle(here->scope.machine, holder, field, slot);
    value.object = slot->value.object;
    if (!value.object && span_mentions(field->head, WORDS("Autowired", "Inject", "Resource")))
        return injected_value(here, holder, field);
    return as_declared(&here->scope, value, field->type);
}

Value field_read(Frame *frame, Object *holder, const Declaration *field) {
    Machine *machine = frame->scope.machine;
    if (is_static(field))
        holder = class_object(machine, field->owner);
    else if (holder->state == OBJECT_CLASS)
        holder = object_injected(machine, holder->type);
    Frame here = frame_within(frame, holder, field);
    Value value;
    if (field->is_computed)
        return run_body(&here);
    if (configured_value(&here, holder, field, &value))
        return value;
    if (holder->state == OBJECT_OPAQUE)
        return as_declared(&here.scope, unknown(&here.scope, "%s is set at run time", field->name),
                           field->type);
    object_creation(machine, holder);
    Slot *slot = slot_of(machine, holder, field);
    if (holder->state == OBJECT_CLASS && !slot->is_settled && !slot->is_set)
        set_static(machine, holder, field, slot);
    const bool is_fresh = holder->born_in == frame->run->trace && slot->is_set &&
                          !nest_of_kind(frame->run->nest, NEST_LOOP);
    if (!holder->prefix && !is_fresh && can_change(machine, field))
        return changing_value(&here, holder, field, slot);
    if ((!slot->is_set && holder->state != OBJECT_CLASS) ||
        (holder->prefix && slot->value.kind == VALUE_NULL)) {
        slot->is_set = false;
        store(&here, holder, field, injected_value(&here, holder, field));
    }
    Object *object = slot->value.object;
    if (holder->prefix && object && object->type && !object->prefix && !object->bean)
        object->prefix = property_under(&here.scope, holder->prefix, field->name);
    return slot->value;
}
