// The values of variables, fields, properties classes and the project's own methods.
#include "harness/application/config/binding.h"
#include "harness/application/values/evaluation.h"

static Value object(const Declaration *type, const char *prefix) {
    return (Value){.kind = VALUE_OBJECT, .type = type, .text = prefix};
}

// The prefix under which a type's fields are bound, or NULL.
static const char *prefix_of(const Evaluation *evaluation, const Declaration *type) {
    const Annotation bound = annotation_named(type, "ConfigurationProperties");
    const Span prefix = annotation_any_argument(bound, WORDS("value", "prefix"));
    if (span_empty(prefix))
        return NULL;
    const Evaluation outside = evaluation_in(evaluation, type->owner);
    const Value value = value_of(&outside, prefix);
    return value.kind == VALUE_TEXT ? value.text : NULL;
}

static Value as_declared(const Scope *scope, Value value, const Declaration *variable) {
    if (span_empty(variable->type))
        return value;
    const Token *type = dotted_name_end(variable->type.from);
    if (token_is(type, "Duration")) {
        const Span unit = annotation_argument(annotation_named(variable, "DurationUnit"), "value");
        return as_duration(scope, value, UNIT(span_empty(unit) ? "MILLIS" : unit.to[-1].text));
    }
    if (!token_among(type, WORDS("int", "Int", "Integer", "long", "Long")))
        return value;
    value = as_number(scope, value);
    return is_known(value) ? number_value(value.number, token_among(type, WORDS("long", "Long")))
                           : value;
}

// What is injected or bound where a variable has no value of its own.
static Value instance_for(const Evaluation *evaluation, const Declaration *variable,
                          const char *property) {
    const char *name = type_name_of(variable);
    const Declaration *type =
        *name ? type_written_at(evaluation->scope.sources, variable, variable->type.from) : NULL;
    if (type)
        return object(type, property);
    if (strcmp(name, "TaskExecutionProperties") == 0)
        return object(NULL, "spring.task.execution");
    if (strcmp(name, "TaskSchedulingProperties") == 0)
        return object(NULL, "spring.task.scheduling");
    if (g_str_has_suffix(name, "Environment"))
        return UNIT("Environment");
    return property ? property_value(&evaluation->scope, property)
                    : unknown(&evaluation->scope, "%s is set at run time", variable->name);
}

typedef struct {
    int count;
    const Declaration *method; // these two are of the last
    Span value;
} Assignments;

static Assignments assignments_to(const Declaration *field) {
    Assignments found = {0};
    EACH_MEMBER(member, field->owner) {
        if (member->kind != DECLARES_METHOD)
            continue;
        EACH_TOKEN(token, member->body) {
            if (assigns_field(token, field->name))
                found = (Assignments){found.count + 1, member,
                                      expression_from(token + 2, field->file->kotlin)};
        }
    }
    return found;
}

static bool is_called_once(const Declaration *method) {
    return strcmp(method->name, CONSTRUCTOR) == 0 ||
           span_mentions(method->head, WORDS("Value", "Autowired", "PostConstruct"));
}

static Span setting_of(const Declaration *variable) {
    Annotation setting = annotation_named(variable, "Value");
    if (!setting.name && variable->owner->kind == DECLARES_METHOD)
        setting = annotation_named(variable->owner, "Value");
    return annotation_argument(setting, "value");
}

static Value unconverted(const Evaluation *here, const Declaration *variable, const char *prefix) {
    const Span setting = setting_of(variable);
    if (!span_empty(setting))
        return value_of_setting(here, value_of(here, setting));
    const char *property = prefix ? property_under(&here->scope, prefix, variable->name) : NULL;
    if (property && config_find(here->scope.config, property))
        return property_value(&here->scope, property);
    const Span fallback = annotation_argument(annotation_named(variable, "DefaultValue"), "value");
    const Span initial = span_empty(fallback) ? variable->body : fallback;
    const bool has_initial = !span_empty(initial) && !token_is(initial.from, "null");
    const bool is_fixed =
        has_initial && (has_modifier(variable, "final") || token_is(variable->head.to, "val"));
    const Assignments assigned = property || is_fixed ? (Assignments){0} : assignments_to(variable);
    if (has_initial && assigned.count == 0) {
        const Value value = value_of(here, initial);
        return value.kind == VALUE_OBJECT && property ? object(value.type, property) : value;
    }
    const Value instance = instance_for(here, variable, property);
    if (is_known(instance) || assigned.count != 1 ||
        (has_initial && !is_called_once(assigned.method)))
        return instance;
    const Evaluation there = evaluation_in(here, assigned.method);
    return value_of(&there, assigned.value);
}

static Value value_of_variable(const Evaluation *evaluation, const Declaration *variable,
                               const char *prefix) {
    const Evaluation here = evaluation_in(evaluation, variable);
    const bool constant = has_modifier(variable, "static") || has_modifier(variable, "const");
    if (!prefix && !constant && variable->owner->kind == DECLARES_TYPE)
        prefix = prefix_of(evaluation, variable->owner);
    return as_declared(&here.scope, unconverted(&here, variable, constant ? NULL : prefix),
                       variable);
}

static Value value_of_parameter(const Evaluation *evaluation, const Declaration *parameter) {
    const Span argument = argument_for(&evaluation->scope, parameter);
    if (span_empty(argument))
        return value_of_variable(evaluation, parameter, NULL);
    const Evaluation caller = {*evaluation->scope.caller, evaluation->effort, false};
    return as_declared(&caller.scope, value_of(&caller, argument), parameter);
}

static Value value_of_call(const Evaluation *evaluation, const Declaration *method,
                           const Token *name) {
    Evaluation callee = evaluation_in(evaluation, method);
    callee.scope.caller = &evaluation->scope;
    callee.scope.arguments = call_arguments(name);
    const Span result = returned_by(method);
    if (span_empty(result) ||
        span_mentions((Span){method->body.from, result.from - 1}, WORDS("return")))
        return unknown(&callee.scope, "%s() has no single result to follow", method->name);
    return value_of(&callee, result);
}

// In SpEL, a word is a bean, which is usually named after its class.
static const Declaration *type_in_spel(const Scope *scope, const char *name) {
    g_autofree char *capital = g_strdup(name);
    capital[0] = g_ascii_toupper(capital[0]);
    const GPtrArray *types = declarations_named(scope->sources, capital);
    return types->len == 1 ? types->pdata[0] : NULL;
}

// Or it is a plain value that the only @Bean method of that name returns.
static const Declaration *factory_in_spel(const Scope *scope, const char *name) {
    const Declaration *factory = NULL;
    int count = 0;
    const GPtrArray *near = declarations_near(scope->sources, WORDS(name));
    EACH(const Declaration, each, near) {
        if (strcmp(each->name, name) == 0 && annotation_named(each, "Bean").name) {
            factory = each;
            count++;
        }
    }
    return count == 1 ? factory : NULL;
}

static Value value_of_type_or_symbol(const Evaluation *evaluation, const Token *name) {
    const Scope *scope = &evaluation->scope;
    const Declaration *type = evaluation->spel
                                  ? type_in_spel(scope, name->text)
                                  : type_seen_from(scope->sources, scope->in, name->text);
    if (type)
        return object(type, NULL);
    const char *path = import_of(scope->in->file, name->text);
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (!dot)
        return UNIT(name->text);
    const char *home = arena_printf(scope_arena(scope), "%.*s", (int)(dot - path), path);
    return value_of_library_member(evaluation, UNIT(home), name);
}

Value value_of_name(const Evaluation *evaluation, const Token *name) {
    const Scope *scope = &evaluation->scope;
    if (token_among(name, WORDS("true", "false")))
        return text_value(name->text);
    if (token_is(name, "this"))
        return object(enclosing_type(scope->in), NULL);
    if (evaluation->spel) {
        const Declaration *factory =
            token_is(name + 1, ".") ? NULL : factory_in_spel(scope, name->text);
        return factory ? value_of_call(evaluation, factory, name)
                       : value_of_type_or_symbol(evaluation, name);
    }
    if (token_is(name + 1, "(")) {
        const Declaration *method = method_called(scope->sources, scope->in, name);
        return method ? value_of_call(evaluation, method, name)
                      : value_of_type_or_symbol(evaluation, name);
    }
    if (scope->in->kind == DECLARES_METHOD) {
        const Span local = local_value(scope->in, name);
        if (!span_empty(local))
            return value_of(evaluation, local);
        const Declaration *parameter = member_named(scope->in, DECLARES_VARIABLE, name->text);
        if (parameter)
            return value_of_parameter(evaluation, parameter);
    }
    const Declaration *field =
        member_seen_from(scope->sources, scope->in, DECLARES_VARIABLE, name->text, 0);
    return field ? value_of_variable(evaluation, field, NULL)
                 : value_of_type_or_symbol(evaluation, name);
}

// getCoreSize() and coreSize() both read coreSize.
static const char *field_behind(const Scope *scope, const Token *name) {
    const size_t skip = g_str_has_prefix(name->text, "get")  ? 3
                        : g_str_has_prefix(name->text, "is") ? 2
                                                             : 0;
    if (!token_is(name + 1, "(") || !skip || !g_ascii_isupper(name->text[skip]))
        return name->text;
    return arena_printf(scope_arena(scope), "%c%s", g_ascii_tolower(name->text[skip]),
                        name->text + skip + 1);
}

static Value value_of_boot_property(const Scope *scope, const char *name) {
    if (config_find(scope->config, name))
        return property_value(scope, name);
    const ModelProperty *known = model_property(name);
    if (known && known->fallback)
        return text_value(known->fallback);
    const bool unbounded = g_str_has_suffix(name, "size") || g_str_has_suffix(name, "capacity");
    return unbounded ? number_value(INT32_MAX, false) : object(NULL, name);
}

static Value value_of_project_member(const Evaluation *evaluation, Value owner, const Token *name) {
    const Scope *scope = &evaluation->scope;
    const char *field_name = field_behind(scope, name);
    if (!owner.type)
        return value_of_boot_property(scope, property_under(scope, owner.text, field_name));
    const Declaration *field =
        member_inherited(scope->sources, owner.type, DECLARES_VARIABLE, field_name, 0);
    if (field)
        return value_of_variable(evaluation, field,
                                 owner.text ? owner.text : prefix_of(evaluation, owner.type));
    const Declaration *nested = member_named(owner.type, DECLARES_TYPE, name->text);
    if (nested)
        return object(nested, NULL);
    const Declaration *method = member_inherited(scope->sources, owner.type, DECLARES_METHOD,
                                                 name->text, span_item_count(call_arguments(name)));
    return method ? value_of_call(evaluation, method, name)
                  : unknown(scope, "%s.%s cannot be found", owner.type->name, name->text);
}

Value value_of_member(const Evaluation *evaluation, Value owner, const Token *name) {
    if (owner.kind == VALUE_OBJECT)
        return value_of_project_member(evaluation, owner, name);
    const Value value = value_of_library_member(evaluation, owner, name);
    const Declaration *type =
        value.kind == VALUE_SYMBOL ? type_qualified(evaluation->scope.sources, value.text) : NULL;
    return type ? object(type, NULL) : value;
}
