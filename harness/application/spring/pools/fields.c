// Pools that a class builds and keeps in a field, or is given and stops.
#include "harness/application/spring/pools/pool.h"

static bool builds_pool(Pool *pool, const Declaration *member, Span value) {
    const Scope scope = scope_of(pool->application, member);
    pool->same_as = NULL;
    return pool_from_expression(pool, &scope, value) && !pool->same_as;
}

// In its initializer, or in an assignment anywhere in its class.
static bool field_builds_pool(Pool *pool, const Declaration *field) {
    bool built = builds_pool(pool, field, field->body);
    EACH_MEMBER(member, field->owner) {
        if (member->kind != DECLARES_METHOD)
            continue;
        EACH_TOKEN(token, member->body) {
            if (!built && assigns_field(token, field->name))
                built = builds_pool(pool, member, expression_from(token + 2, field->file->kotlin));
        }
    }
    EACH_MEMBER(member, field->owner) {
        const Scope scope = scope_of(pool->application, member);
        if (built && member->kind == DECLARES_METHOD)
            pool_apply_setters_on(pool, &scope, field->name);
    }
    return built;
}

static Pool *copy_without_stops(const Pool *pool) {
    Arena *arena = pool->application->arena;
    Pool *copy = ARENA_NEW(arena, Pool, 1);
    *copy = *pool;
    copy->on_destroy = list_new(arena);
    copy->on_hook = list_new(arena);
    return copy;
}

static void add_field_pool(const Pool *built, const Declaration *field, const Bean *owner,
                           const char *prefix) {
    Application *application = built->application;
    Pool *pool = copy_without_stops(built);
    pool->name =
        *prefix ? arena_printf(application->arena, "%s.%s", prefix, field->name) : field->name;
    pool->variable = field;
    if (!owner || !owner->inactive)
        pool_read_stops(pool, field, owner);
    pool_add(pool, owner ? owner->inactive : NULL);
}

void pool_take_from_field(Pool *pool, const Declaration *field) {
    Application *application = pool->application;
    Pool *built = pool_new(application, pool->name, pool->place);
    if (!field_builds_pool(built, field))
        return;
    *pool = *built;
    pool->variable = field;
    const GPtrArray *owners = beans_with(application, field->owner);
    pool_read_stops(pool, field, owners->len > 0 ? owners->pdata[0] : NULL);
}

static bool is_returned_as_bean(const Declaration *field) {
    EACH_MEMBER(member, field->owner) {
        const Span result = annotation_named(member, "Bean").name ? returned_by(member) : (Span){0};
        if (!span_empty(result) && dotted_name_end(result.from) == result.to - 1 &&
            token_is(result.to - 1, field->name))
            return true;
    }
    return false;
}

void read_field_pool(Application *application, const Declaration *field) {
    const char *declared = type_name_of(field);
    Pool *pool = pool_new(application, field->name, declared_at(field));
    if ((*declared && !is_pool_type_name(declared)) || is_returned_as_bean(field) ||
        !field_builds_pool(pool, field))
        return;
    const Declaration *type = field->owner;
    if (has_modifier(type, "companion"))
        type = type->owner;
    const bool shared = type != field->owner || has_modifier(field, "static");
    const GPtrArray *owners = beans_with(application, type);
    EACH(const Bean, owner, owners) {
        add_field_pool(pool, field, owner, owner->name);
        if (shared && !owner->inactive)
            break;
    }
    if (owners->len == 0)
        add_field_pool(pool, field, NULL, default_bean_name(application->arena, type->name));
}

// The bean that is injected into the field, by its name or as the only one of its class.
static const Pool *injected_into(Application *application, const Declaration *field) {
    Pool *reference = pool_new(application, field->name, NOWHERE);
    pool_from_injection(reference, field);
    const Pool *found = reference->same_as ? pool_named(application, reference->same_as) : NULL;
    int beans = 0;
    const Pool *last = NULL;
    EACH(const Pool, pool, application->pools) {
        if (pool->factory && strcmp(type_name_of(pool->factory), type_name_of(field)) == 0) {
            last = pool;
            beans++;
        }
    }
    return found || beans != 1 ? found : last;
}

const Pool *pool_held_by(Application *application, const Declaration *field) {
    const Pool *own = pool_in_field(application, field);
    return own || !is_pool_type_name(type_name_of(field)) ? own : injected_into(application, field);
}

void read_injected_pool(Application *application, const Declaration *field) {
    if (!is_pool_type_name(type_name_of(field)) || pool_in_field(application, field) ||
        !first_stop_of(field) || why_code_inactive(application, field))
        return;
    const Pool *bean = injected_into(application, field);
    const GPtrArray *owners = beans_with(application, field->owner);
    if (!bean || bean->same_as || !is_jdk_pool(bean->type) || owners->len == 0) {
        note_unresolved(application->inventory, place_in(field, first_stop_of(field)),
                        "%s stops a pool that it was given, which is not modelled",
                        enclosing_type(field)->name);
        return;
    }
    // The class depends on the pool, so it is destroyed first.
    Pool *stopped = copy_without_stops(bean);
    pool_read_stops(stopped, field, owners->pdata[0]);
    g_ptr_array_extend(stopped->on_destroy, bean->on_destroy, NULL, NULL);
    pool_write_stops(stopped, item_named(application->inventory->beans, bean->name));
}
