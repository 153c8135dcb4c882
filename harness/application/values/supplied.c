// What Spring puts into a variable: a setting, a bound property or a bean.
#include "harness/application/config/binding.h"
#include "harness/application/values/evaluation.h"

static Value as_constant(const Scope *scope, Value value) {
    char *name = arena_keep(scope_arena(scope), g_ascii_strup(value.text, -1), g_free);
    return (Value){.kind = VALUE_TEXT, .is_constant = true, .text = g_strdelimit(name, "-", '_')};
}

static Value marked(const Scope *scope, Value value, Span type) {
    Object *object = value.object;
    if (object ? object->declared || object->type || object->function : is_known(value))
        return value;
    if (!object)
        object = value.object = object_new(scope->machine, NULL);
    object->type = object->choices ? NULL : type_written_at(scope->sources, scope->in, type.from);
    if (object->type)
        object->state = OBJECT_OPAQUE;
    else
        object->declared = dotted_name_end(type.from)->text;
    return value;
}

Value as_declared(const Scope *scope, Value value, Span type) {
    if (span_empty(type) || type.from->kind != TOKEN_WORD || value.kind == VALUE_NULL)
        return value;
    const Token *name = dotted_name_end(type.from);
    if (token_is(name, "Duration") && value.kind == VALUE_TEXT)
        return as_duration(scope, value, UNIT("MILLIS"));
    if (token_among(name, WORDS("int", "Int", "Integer", "long", "Long")) &&
        value.kind != VALUE_INSTANT && !token_is(name + 1, "[")) {
        value = as_number(scope, value);
        return is_known(value)
                   ? number_value(value.number, token_among(name, WORDS("long", "Long")))
                   : value;
    }
    if (value.kind == VALUE_NUMBER && token_among(name, WORDS("byte", "short")))
        return number_value(token_is(name, "byte") ? (int8_t)value.number : (int16_t)value.number,
                            false);
    if (token_among(name, WORDS("double", "float", "Double", "Float")))
        return unknown(scope, "it is not a whole number");
    if (token_among(name, WORDS("boolean", "Boolean"))) {
        const Value flag = as_flag(scope, value);
        return is_known(flag) ? flag_value(flag.number) : value;
    }
    if (value.kind != VALUE_TEXT || value.is_constant || token_is(name, "String"))
        return g_ascii_isupper(*name->text) ? marked(scope, value, type) : value;
    const Declaration *own = type_written_at(scope->sources, scope->in, type.from);
    return own && has_modifier(own, "enum") ? as_constant(scope, value) : value;
}

static Value converted(const Frame *frame, Value value, const Declaration *variable) {
    const Span unit = annotation_argument(annotation_named(variable, "DurationUnit"), "value");
    if (!span_empty(unit))
        value = as_duration(&frame->scope, value, UNIT(unit.to[-1].text));
    return as_declared(&frame->scope, value, variable->type);
}

const char *bound_prefix(Machine *machine, const Declaration *declaration) {
    const Annotation bound = annotation_named(declaration, "ConfigurationProperties");
    const Span prefix = annotation_any_argument(bound, WORDS("value", "prefix"));
    if (span_empty(prefix))
        return NULL;
    const Scope outside = machine_scope(machine, declaration->owner);
    const Value value = evaluate(&outside, prefix);
    return value.kind == VALUE_TEXT ? value.text : NULL;
}

static Value annotation_value(Frame *frame, Span argument) {
    return value_of(frame, code_of_span(ARENA(frame), frame->scope.in, argument, false));
}

bool configured_value(Frame *frame, const Object *holder, const Declaration *variable,
                      Value *value) {
    Annotation setting = annotation_named(variable, "Value");
    if (!setting.name && variable->owner->kind == DECLARES_METHOD)
        setting = annotation_named(variable->owner, "Value");
    const Span written = annotation_argument(setting, "value");
    const char *property = holder && holder->prefix
                               ? property_under(&frame->scope, holder->prefix, variable->name)
                               : NULL;
    const Span fallback = annotation_argument(annotation_named(variable, "DefaultValue"), "value");
    if (!span_empty(written))
        *value = value_of_setting(frame, annotation_value(frame, written));
    else if (property && config_find(frame->scope.config, property))
        *value = property_value(&frame->scope, property);
    else if (property && !span_empty(fallback))
        *value = annotation_value(frame, fallback);
    else
        return false;
    *value = converted(frame, *value, variable);
    return true;
}

Object *object_injected(Machine *machine, const Declaration *type) {
    if (type->kind != DECLARES_TYPE || has_modifier(type, "object"))
        return class_object(machine, type);
    const Container *container = &machine->container;
    Object *object = container->supply ? container->supply(container->owner, NULL, type) : NULL;
    if (object || (object = g_hash_table_lookup(machine->stand_ins, type)))
        return object;
    object = object_new(machine, type);
    object->state = OBJECT_UNBUILT;
    g_hash_table_insert(machine->stand_ins, (void *)type, object);
    object->prefix = bound_prefix(machine, type);
    return object;
}

static Value boots_properties(Machine *machine, const char *prefix) {
    Object *properties = object_new(machine, NULL);
    properties->prefix = prefix;
    return object_value(properties);
}

Value boot_property(Frame *frame, const Object *properties, const char *field) {
    const char *name = property_under(&frame->scope, properties->prefix, field);
    if (config_find(frame->scope.config, name))
        return property_value(&frame->scope, name);
    const ModelProperty *known = model_property(name);
    if (known && known->fallback)
        return text_value(known->fallback);
    if (g_str_has_suffix(name, "size") || g_str_has_suffix(name, "capacity"))
        return number_value(INT32_MAX, false);
    Value more = unknown(&frame->scope, "%s is not set", name);
    more.object = boots_properties(frame->scope.machine, name).object;
    return more;
}

static Value bound_value(Frame *frame, const char *property, const Declaration *type) {
    if (!type || has_modifier(type, "enum"))
        return property_value(&frame->scope, property);
    Object *nested = object_new(frame->scope.machine, type);
    nested->state = OBJECT_UNBUILT;
    nested->prefix = property;
    return object_value(nested);
}

Value injected_value(Frame *frame, const Object *holder, const Declaration *variable) {
    const Scope *scope = &frame->scope;
    Machine *machine = scope->machine;
    const char *name = type_name_of(variable);
    const Declaration *type =
        *name ? type_written_at(scope->sources, variable, variable->type.from) : NULL;
    const Declaration *bound = !type && holder && holder->type
                                   ? type_bound_in(scope->sources, holder->type, variable)
                                   : NULL;
    if (bound)
        return object_value(object_injected(machine, bound));
    if (holder && holder->prefix && !span_mentions(variable->head, WORDS("Autowired")))
        return bound_value(frame, property_under(scope, holder->prefix, variable->name), type);
    if (strcmp(name, "TaskExecutionProperties") == 0)
        return boots_properties(machine, "spring.task.execution");
    if (strcmp(name, "TaskSchedulingProperties") == 0)
        return boots_properties(machine, "spring.task.scheduling");
    if (g_str_has_suffix(name, "Environment"))
        return UNIT("Environment");
    const Container *container = &machine->container;
    Object *bean = container->supply ? container->supply(container->owner, variable, type) : NULL;
    Value value = unknown(scope, "%s is set at run time", variable->name);
    value.object = bean                                  ? bean
                   : type && !has_modifier(type, "enum") ? object_injected(machine, type)
                                                         : NULL;
    if (bean && !span_mentions(variable->head, WORDS("false", "Nullable")))
        value.kind = VALUE_OBJECT;
    return as_declared(scope, value, variable->type);
}
