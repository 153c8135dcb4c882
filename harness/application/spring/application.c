#include "harness/application/spring/application.h"

enum { FIRST_JAVA_WITH_VIRTUAL_THREADS = 21 };

const Facts *application_read(Application *application) {
    Arena *arena = application->arena = sources_arena(application->sources);
    application->facts = facts_new(arena);
    application->facts->class_path = application->class_path;
    application->facts->java = application->java;
    application->plain = machine_new(application->sources, application->config, (Container){0});
    application->beans = identity_table_new(arena);
    application->objects = identity_table_new(arena);
    application->wired = identity_table_new(arena);
    application->stores = identity_table_new(arena);
    application->bean_facts = table_new(arena);
    application->accounted_for = identity_table_new(arena);
    application->pools = list_new(arena);
    find_scanned_packages(application);
    start_container(application);
    read_pools(application);
    read_work(application);
    order_beans(application);
    note_strays(application);
    return application->facts;
}

bool has_virtual_threads(const Application *application) {
    const Scope scope = scope_of(application, NULL);
    return property_is_true(&scope, "spring.threads.virtual.enabled") &&
           (application->java == 0 || application->java >= FIRST_JAVA_WITH_VIRTUAL_THREADS);
}

Given given_value(Value value, Place origin) {
    Given given = {GIVEN_UNKNOWN, value.number, value.text, NULL, origin};
    if (value.kind == VALUE_NUMBER)
        given.kind = GIVEN_NUMBER;
    else if (value.kind == VALUE_DURATION)
        given.kind = GIVEN_TIME;
    else if (value.kind == VALUE_TEXT && g_strv_contains(WORDS("true", "false"), value.text))
        given = (Given){.kind = GIVEN_FLAG, .number = may_hold(value), .origin = origin};
    else if (value.kind == VALUE_TEXT)
        given.kind = GIVEN_TEXT;
    return given;
}

const Declaration *named_member_around(const Declaration *declaration) {
    for (const Declaration *each = declaration; each->owner; each = each->owner)
        if ((each->kind == DECLARES_TYPE && !*each->name) ||
            (each->is_parameter && each->owner->kind == DECLARES_METHOD))
            declaration = each->owner;
    return declaration;
}

Value annotation_setting(const Application *application, Annotation annotation,
                         const char *const *names) {
    const Span argument = span_item(array_elements(annotation_any_argument(annotation, names)), 0);
    const Scope scope = scope_of(application, annotation.on);
    return span_empty(argument) ? text_value("") : evaluate_setting(&scope, argument);
}

GPtrArray *annotation_values(const Application *application, Annotation annotation,
                             const char *const *names) {
    GPtrArray *values = list_new(application->arena);
    const Scope scope = scope_of(application, annotation.on);
    Span elements = array_elements(annotation_any_argument(annotation, names));
    for (Span element; span_take_item(&elements, &element);) {
        Value *value = ARENA_NEW(application->arena, Value, 1);
        *value = as_text(&scope, evaluate(&scope, element));
        g_ptr_array_add(values, value);
    }
    return values;
}

const char *short_name(const Application *application, const Declaration *declaration) {
    declaration = named_member_around(declaration);
    const Declaration *type = enclosing_type(declaration);
    if (type == declaration || strcmp(declaration->name, CONSTRUCTOR) == 0)
        return type->name;
    return *type->name ? arena_printf(application->arena, "%s.%s", type->name, declaration->name)
                       : declaration->name;
}
