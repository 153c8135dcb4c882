// Pools that a class builds and keeps in a field.
#include "harness/application/spring/pools/pool.h"

static void add_field_pool(Application *application, const Declaration *field, const Bean *owner,
                           const char *prefix) {
    Object *holder = owner ? bean_object(application, owner)
                           : object_injected(application->machine, field->owner);
    if (!holder || holder->choices)
        return;
    const Value value = object_field(application->machine, holder, field);
    Pool *pool = pool_new(application,
                          *prefix ? arena_printf(application->arena, "%s.%s", prefix, field->name)
                                  : field->name,
                          declared_at(field));
    pool->fact->home = POOL_IN_FIELD;
    // One that it is given, or that a @Bean method hands out, has its own entry.
    if (!value.object || value.object->bean || pool_behind(application, value) ||
        !pool_from_value(pool, value) || pool->same_as)
        return;
    pool->fact->bean = owner ? bean_fact(application, owner) : NULL;
    pool_add(pool, owner ? owner->inactive : NULL);
}

static bool may_hold_pool(Application *application, const Declaration *field) {
    const char *declared = type_name_of(field);
    if (!*declared)
        return span_mentions(field->body, POOL_WORDS) ||
               span_mentions(field->owner->body, POOL_WORDS);
    const Declaration *own = type_seen_from(application->sources, field, declared);
    return own ? inherits_from(application->sources, own, POOL_CLASSES) != NULL
               : is_pool_type_name(declared) || g_str_has_suffix(declared, "Dispatcher") ||
                     strcmp(declared, "Timer") == 0;
}

void read_field_pool(Application *application, const Declaration *field) {
    // A wrapper's pool belongs to whoever holds the wrapper.
    if (field->is_computed || !may_hold_pool(application, field) ||
        inherits_from(application->sources, field->owner, POOL_WORDS))
        return;
    const Declaration *type =
        has_modifier(field->owner, "companion") ? field->owner->owner : field->owner;
    const GPtrArray *owners = beans_with(application, type);
    EACH(const Bean, owner, owners) {
        add_field_pool(application, field, owner, owner->name);
        if (is_static(field) && !owner->inactive)
            break;
    }
    if (owners->len == 0)
        add_field_pool(application, field, NULL, default_bean_name(application->arena, type->name));
}
