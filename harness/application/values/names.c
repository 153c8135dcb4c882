// What a name means, when it is read and when it is assigned.
#include "harness/application/values/evaluation.h"

Local *local_add(Frame *frame, const char *name, Span type, Value value) {
    Local *local = ARENA_NEW(ARENA(frame), Local, 1);
    *local = (Local){
        name,         type, as_declared(&frame->scope, value, type), true, frame->run->guard,
        frame->locals};
    if (value.object && !value.object->local)
        value.object->local = name;
    return frame->locals = local;
}

Local *local_named(const Frame *frame, const char *name) {
    Local *local = frame->locals;
    while (local && strcmp(local->name, name) != 0)
        local = local->outer;
    return local;
}

static Object *instance_around(const Frame *frame, const Declaration *type) {
    for (Object *self = frame->self; self; self = self->closure ? self->closure->self : NULL)
        if (self->type && self->state != OBJECT_CLASS &&
            g_ptr_array_find(lineage_of(frame->scope.sources, self->type), type, NULL))
            return self;
    return NULL;
}

Object *holder_of(const Frame *frame, const Declaration *member) {
    if (is_static(member))
        return class_object(frame->scope.machine, member->owner);
    Object *self = instance_around(frame, member->owner);
    return self ? self : object_injected(frame->scope.machine, member->owner);
}

const char *property_behind(Arena *arena, const char *accessor) {
    const size_t skip = g_str_has_prefix(accessor, "get") || g_str_has_prefix(accessor, "set") ? 3
                        : g_str_has_prefix(accessor, "is")                                     ? 2
                                                                                               : 0;
    return skip && g_ascii_isupper(accessor[skip])
               ? arena_printf(arena, "%c%s", g_ascii_tolower(accessor[skip]), accessor + skip + 1)
               : accessor;
}

// In SpEL, a word is a bean: what the only @Bean method of that name gives, or else the class that
// it is named after.
static Value value_in_spel(Frame *frame, const char *name) {
    Machine *machine = frame->scope.machine;
    if (*name == '\'')
        name = arena_printf(ARENA(frame), "%.*s", (int)strcspn(name + 1, "'"), name + 1);
    // Boot names the bean of a class of properties PREFIX-CLASS.
    const char *dash = strrchr(name, '-');
    const Declaration *bound = dash ? type_qualified(frame->scope.sources, dash + 1) : NULL;
    if (bound)
        return object_value(object_injected(machine, bound));
    const Declaration *factory = NULL;
    int count = 0;
    const GPtrArray *near = declarations_near(frame->scope.sources, WORDS(name));
    EACH(const Declaration, each, near) {
        if (strcmp(each->name, name) == 0 && annotation_named(each, "Bean").name) {
            factory = each;
            count++;
        }
    }
    if (count == 1) {
        const Value made = trace_method(machine, NULL, factory)->result;
        if (made.object && !made.object->prefix)
            made.object->prefix = bound_prefix(machine, factory);
        return made;
    }
    g_autofree char *capital = g_strdup(name);
    capital[0] = g_ascii_toupper(capital[0]);
    const GPtrArray *types = declarations_named(frame->scope.sources, capital);
    const Declaration *type = types->len == 1 ? types->pdata[0] : NULL;
    return type && type->kind == DECLARES_TYPE ? object_value(object_injected(machine, type))
                                               : UNIT(name);
}

static Value member_of_symbol(Frame *frame, Value owner, const char *name) {
    Value value;
    if (library_member(&frame->scope, owner, name, &value))
        return value;
    const char *dotted = arena_printf(ARENA(frame), "%s.%s", owner.text, name);
    const Declaration *type =
        g_ascii_isupper(*name) ? type_qualified(frame->scope.sources, dotted) : NULL;
    return type ? object_value(class_object(frame->scope.machine, type)) : UNIT(dotted);
}

static Value value_of_type_or_symbol(Frame *frame, const char *name) {
    const Scope *scope = &frame->scope;
    const Declaration *type = type_seen_from(scope->sources, scope->in, name);
    if (type)
        return object_value(class_object(scope->machine, type));
    const char *path = import_of(scope->in->file, name);
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (!dot)
        return UNIT(name);
    const char *home = arena_printf(ARENA(frame), "%.*s", (int)(dot - path), path);
    const Declaration *owner = type_qualified(scope->sources, home);
    return owner && has_modifier(owner, "enum")
               ? (Value){.kind = VALUE_TEXT, .is_constant = true, .text = dot + 1}
               : member_of_symbol(frame, UNIT(home), dot + 1);
}

static const Declaration *field_of(const Frame *frame, Value owner, const char *name) {
    const Declaration *type = owner.object ? owner.object->type : NULL;
    return type ? member_inherited(frame->scope.sources, type, DECLARES_VARIABLE, name, 0) : NULL;
}

// The field that a bare name means, with its holder; NULL if there is none.
static const Declaration *field_seen(const Frame *frame, const char *name, Object **holder) {
    for (const Receiver *each = frame->receivers; each; each = each->outer) {
        const Declaration *field = field_of(frame, each->value, name);
        *holder = each->value.object;
        if (field)
            return field;
    }
    const Declaration *field =
        member_seen_from(frame->scope.sources, frame->scope.in, DECLARES_VARIABLE, name, 0);
    *holder = field ? holder_of(frame, field) : NULL;
    return field;
}

// Its cancellation stands as an interrupt.
static Value coroutine_is_active(const Scope *scope) {
    Value active = unknown(scope, "a coroutine can be cancelled");
    active.watches = watch_add(scope, NULL, INTERRUPT_FLAG, true, false);
    return active;
}

Value value_of_name(Frame *frame, const Code *code) {
    const Local *local = local_named(frame, code->name);
    if (local)
        return local->value;
    if (token_among(code->token, WORDS("true", "false", "null")))
        return *code->name == 'n' ? NULL_VALUE : text_value(code->name);
    if (frame->spel)
        return value_in_spel(frame, code->name);
    if (token_among(code->token, WORDS("this", "super"))) {
        if (frame->receivers && *code->name == 't')
            return frame->receivers->value;
        const Declaration *type = enclosing_type(frame->scope.in);
        return object_value(frame->self ? frame->self
                                        : object_injected(frame->scope.machine, type));
    }
    Object *holder;
    const Declaration *field = field_seen(frame, code->name, &holder);
    if (field)
        return field_read(frame, holder, field);
    if (code->in->file->kotlin && strcmp(code->name, "isActive") == 0)
        return coroutine_is_active(&frame->scope);
    // Kotlin reads a getter of the implicit receiver as a property.
    return frame->receivers && g_ascii_islower(*code->name) && !token_is(code->span.to, ".")
               ? value_of_member(frame, frame->receivers->value, code)
               : value_of_type_or_symbol(frame, code->name);
}

static Value member_of_class(Frame *frame, const Declaration *type, const char *name) {
    const Declaration *nested = member_named(type, DECLARES_TYPE, name);
    if (nested)
        return object_value(class_object(frame->scope.machine, nested));
    Object *outer = strcmp(name, "this") ? NULL : instance_around(frame, type);
    if (outer)
        return object_value(outer);
    if (strcmp(name, "class") == 0 || strcmp(name, "java") == 0)
        return object_value(class_object(frame->scope.machine, type));
    return has_modifier(type, "enum")
               ? (Value){.kind = VALUE_TEXT, .is_constant = true, .text = name}
               : unknown(&frame->scope, "%s.%s cannot be found", type->name, name);
}

Value value_of_member(Frame *frame, Value owner, const Code *code) {
    if (owner.kind == VALUE_SYMBOL)
        return member_of_symbol(frame, owner, code->name);
    const Declaration *field = field_of(frame, owner, code->name);
    if (field)
        return field_read(frame, owner.object, field);
    if (owner.object && owner.object->state == OBJECT_CLASS)
        return member_of_class(frame, owner.object->type, code->name);
    Value value;
    if (library_member(&frame->scope, owner, code->name, &value))
        return value;
    // As Kotlin and SpEL read a getter.
    Call *getter = call_new(frame, code, owner, 0);
    if (!g_str_has_prefix(code->name, "is"))
        getter->name = arena_printf(ARENA(frame), "get%c%s", g_ascii_toupper(*code->name),
                                    code->name + !!*code->name);
    return dispatched(frame, getter);
}

static void assign_local(Frame *frame, Local *local, Value value) {
    const Guard *guard = frame->run->guard;
    value = as_declared(&frame->scope, value, local->type);
    if (value.object && !value.object->local)
        value.object->local = local->name;
    local->value = local->is_set && guard && guard != local->guard
                       ? either(frame, local->value, value, guard->reason)
                       : value;
    local->is_set = true;
}

// As Kotlin calls a setter.
static void assign_property(Frame *frame, Value owner, const Code *target, Value value) {
    Call *setter = call_new(frame, target, owner, 1);
    const char *name = property_behind(ARENA(frame), target->name);
    setter->name = arena_printf(ARENA(frame), "set%c%s", g_ascii_toupper(*name), name + !!*name);
    setter->arguments[0] = value;
    dispatched(frame, setter);
}

static void assign_name(Frame *frame, const Code *target, Value value) {
    Local *local = local_named(frame, target->name);
    if (local) {
        assign_local(frame, local, value);
        return;
    }
    Object *holder;
    const Declaration *field = field_seen(frame, target->name, &holder);
    const bool is_fixed = field && field->file->kotlin && !token_is(field->head.to, "var");
    if (field && !(is_fixed && frame->receivers))
        field_write(frame, holder, field, value, target);
    else if (frame->receivers || frame->self)
        assign_property(frame,
                        frame->receivers ? frame->receivers->value : object_value(frame->self),
                        target, value);
}

Value value_of_assignment(Frame *frame, const Code *code) {
    const Code *target = code->target;
    Value value = code->other ? value_of(frame, code->other) : number_value(1, false);
    if (strcmp(code->name, "=") != 0) {
        const Value old = value_of(frame, target);
        // Kotlin's list += element.
        if (old.object && value.object && *code->name == '+') {
            Call *add = call_new(frame, code, old, 1);
            add->name = "add";
            add->arguments[0] = value;
            return dispatched(frame, add);
        }
        value = operated(&frame->scope, (const char[]){*code->name, '\0'}, old, value);
    }
    if (target->kind == CODE_NAME) {
        assign_name(frame, target, value);
    } else if (target->kind == CODE_MEMBER) {
        const Value owner = value_of(frame, target->target);
        const Declaration *field = field_of(frame, owner, target->name);
        if (field)
            field_write(frame, owner.object, field, value, target);
        else
            assign_property(frame, owner, target, value);
    }
    return code->other ? value : not_followed(frame, code);
}
