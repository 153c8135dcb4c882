// A pool's setters, in Java's, Kotlin's and the builders' spellings.
#include "harness/application/spring/pools/pool.h"

// One that only adds to its parent, as by logging, is that policy. NULL for any other.
static const char *inherited_policy(const Declaration *type) {
    const Token *parent = span_mentions(type->type, WORDS("AbortPolicy", "CallerRunsPolicy",
                                                          "DiscardPolicy", "DiscardOldestPolicy"));
    const Declaration *own = member_named(type, DECLARES_METHOD, "rejectedExecution");
    return parent && (!own || span_find(own->body, "super")) ? rejection_policy_named(parent->text)
                                                             : NULL;
}

static Value as_policy(const Scope *scope, Value value) {
    const Call *maker = value.object ? value.object->made_by : NULL;
    const char *policy = value.object && value.object->type ? inherited_policy(value.object->type)
                         : maker                            ? rejection_policy_named(maker->name)
                                                            : NULL;
    return policy ? text_value(policy) : unknown(scope, "the handler is not one of the JDK's four");
}

static Value converted(const Scope *scope, Value value, const PoolSetter *setter) {
    switch (setter->argument) {
    case TAKES_COUNT:
        return as_number(scope, value);
    case TAKES_FLAG:
        value = as_flag(scope, value);
        return is_known(value) ? flag_value(value.number) : value;
    case TAKES_POLICY:
        return is_known(value) || value.object ? as_policy(scope, value) : value;
    default:
        return as_duration(scope, value,
                           UNIT(setter->argument == TAKES_SECONDS ? "SECONDS" : "MILLIS"));
    }
}

void pool_set(Pool *pool, const char *name, Place place, Value value) {
    const Scope scope = scope_of(pool->application, NULL);
    const PoolSetter *setter = pool_setter_named(name);
    pool->fact->settings[setter->setting] = given_value(converted(&scope, value, setter), place);
}

// A doubt that was there when the pool was made is no doubt about its setting.
static const Guard *doubt_since_made(const Call *call) {
    const Object *object = call->receiver.object;
    const Call *maker = object ? object->made_by : NULL;
    return maker && maker->trace == call->trace && maker->guard == call->guard ? NULL : call->guard;
}

void pool_apply_call(Pool *pool, const Call *call) {
    if (!pool_setter_named(call->name) || call->count != 1)
        return;
    g_hash_table_add(pool->application->accounted_for, (void *)call->code->token);
    const Guard *doubt = doubt_since_made(call);
    pool_set(pool, call->name, call_place(call),
             doubt ? (Value){.text = doubt->reason} : call->arguments[0]);
}

void pool_apply_properties(Pool *pool, const char *prefix) {
    const Scope scope = scope_of(pool->application, NULL);
    const bool of_boot = g_str_has_prefix(prefix, "spring.task.");
    for (const PoolSetter *setter = POOL_SETTERS; setter->name; setter++) {
        const char *name = of_boot ? setter->boot_property : setter->name;
        name = name ? property_under(&scope, prefix, name) : NULL;
        if (name && config_find(scope.config, name))
            pool_set(pool, setter->name, pool->fact->origin, property_value(&scope, name));
    }
}
