#include "harness/application/spring/application.h"

void application_read(Application *application) {
    application->arena = sources_arena(application->sources);
    application->beans = table_new(application->arena);
    application->accounted_for = arena_keep(application->arena, g_hash_table_new(NULL, NULL),
                                            (GDestroyNotify)g_hash_table_unref);
    application->pools = list_new(application->arena);
    find_scanned_packages(application);
    read_pools(application);
    read_scheduled_methods(application);
    read_async_methods(application);
    read_kafka_listeners(application);
    read_poll_loops(application);
    note_other_work(application);
    note_strays(application);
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
    const Declaration *type = enclosing_type(declaration);
    if (type == declaration || strcmp(declaration->name, CONSTRUCTOR) == 0)
        return type->name;
    return *type->name ? arena_printf(application->arena, "%s.%s", type->name, declaration->name)
                       : declaration->name;
}
