// A pool's setters, in Java's, Kotlin's and the builders' spellings, and the keys that they become.
#include "harness/application/spring/pools/pool.h"

typedef enum { COUNT, FLAG, SECONDS, MILLISECONDS, POLICY } Argument;

static const struct {
    const char *name;
    PoolSetting setting;
    Argument argument;
    const char *boot_property; // under spring.task.execution or .scheduling
} SETTERS[] = {
    {"corePoolSize", POOL_CORE_SIZE, COUNT, "pool.core-size"},
    {"poolSize", POOL_CORE_SIZE, COUNT, "pool.size"},
    {"maxPoolSize", POOL_MAX_SIZE, COUNT, "pool.max-size"},
    {"maximumPoolSize", POOL_MAX_SIZE, COUNT, NULL},
    {"queueCapacity", POOL_QUEUE, COUNT, "pool.queue-capacity"},
    {"keepAliveSeconds", POOL_KEEP_ALIVE, SECONDS, NULL},
    {"keepAlive", POOL_KEEP_ALIVE, MILLISECONDS, "pool.keep-alive"},
    {"rejectedExecutionHandler", POOL_REJECTION, POLICY, NULL},
    {"executeExistingDelayedTasksAfterShutdownPolicy", POOL_EXECUTE_DELAYED, FLAG, NULL},
    {"continueExistingPeriodicTasksAfterShutdownPolicy", POOL_CONTINUE_PERIODIC, FLAG, NULL},
    {"waitForTasksToCompleteOnShutdown", POOL_WAITS, FLAG, NULL},
    {"awaitTermination", POOL_WAITS, FLAG, "shutdown.await-termination"},
    {"awaitTerminationSeconds", POOL_PERIOD, SECONDS, NULL},
    {"awaitTerminationMillis", POOL_PERIOD, MILLISECONDS, NULL},
    {"awaitTerminationPeriod", POOL_PERIOD, MILLISECONDS, "shutdown.await-termination-period"},
    {"taskTerminationTimeout", POOL_PERIOD, MILLISECONDS, NULL},
    {"acceptTasksAfterContextClose", POOL_ACCEPTS_LATE, FLAG,
     "pool.shutdown.accept-tasks-after-context-close"},
    {"strictEarlyShutdown", POOL_STRICT, FLAG, NULL},
    {"phase", POOL_PHASE, COUNT, NULL},
    {"concurrencyLimit", POOL_LIMIT, COUNT, "simple.concurrency-limit"},
};

#define TYPE(type) (1U << (type))
#define SPRING_POOLS (TYPE(GS_TASK_SCHEDULER) | TYPE(GS_TASK_EXECUTOR))
#define SIMPLE (TYPE(GS_SIMPLE_SCHEDULER) | TYPE(GS_SIMPLE_EXECUTOR))
#define EXECUTORS (TYPE(GS_TASK_EXECUTOR) | TYPE(GS_JDK_POOL))
#define TIMERS (TYPE(GS_TASK_SCHEDULER) | TYPE(GS_JDK_TIMER))

static const struct {
    const char *key;
    PoolSetting setting;
    unsigned types;
} KEYS[] = {
    {"pool-size", POOL_CORE_SIZE, TYPE(GS_TASK_SCHEDULER)},
    {"core-pool-size", POOL_CORE_SIZE, EXECUTORS | TYPE(GS_JDK_TIMER)},
    {"max-pool-size", POOL_MAX_SIZE, EXECUTORS},
    {"queue-capacity", POOL_QUEUE, EXECUTORS},
    {"keep-alive", POOL_KEEP_ALIVE, TYPE(GS_TASK_EXECUTOR)},
    {"rejection-policy", POOL_REJECTION, SPRING_POOLS | TYPE(GS_JDK_POOL)},
    {"execute-existing-delayed-tasks", POOL_EXECUTE_DELAYED, TIMERS},
    {"continue-existing-periodic-tasks", POOL_CONTINUE_PERIODIC, TIMERS},
    {"wait-for-tasks-to-complete-on-shutdown", POOL_WAITS, SPRING_POOLS},
    {"await-termination-period", POOL_PERIOD, SPRING_POOLS},
    {"task-termination-timeout", POOL_PERIOD, SIMPLE},
    {"accept-tasks-after-context-close", POOL_ACCEPTS_LATE, SPRING_POOLS},
    {"strict-early-shutdown", POOL_STRICT, TYPE(GS_TASK_EXECUTOR)},
    {"phase", POOL_PHASE, SPRING_POOLS},
    {"concurrency-limit", POOL_LIMIT, SIMPLE},
};

const char *pool_key(size_t index) { return index < G_N_ELEMENTS(KEYS) ? KEYS[index].key : NULL; }

static int setter_named(const char *word) {
    const bool prefixed = g_str_has_prefix(word, "set");
    for (size_t i = 0; i < G_N_ELEMENTS(SETTERS); i++)
        if (prefixed ? g_ascii_strcasecmp(word + 3, SETTERS[i].name) == 0
                     : strcmp(word, SETTERS[i].name) == 0)
            return (int)i;
    return -1;
}

static Value as_policy(const Scope *scope, Value value) {
    static const char *const POLICIES[][2] = {{"AbortPolicy", "abort"},
                                              {"CallerRunsPolicy", "caller-runs"},
                                              {"DiscardPolicy", "discard"},
                                              {"DiscardOldestPolicy", "discard-oldest"}};
    for (size_t i = 0; i < G_N_ELEMENTS(POLICIES); i++)
        if (strcmp(symbol_name(value), POLICIES[i][0]) == 0)
            return text_value(POLICIES[i][1]);
    return unknown(scope, "the handler is not one of the JDK's four");
}

static Value converted(const Scope *scope, Value value, Argument argument) {
    switch (argument) {
    case COUNT:
        return as_number(scope, value);
    case FLAG:
        value = as_flag(scope, value);
        return is_known(value) ? flag_value(value.number) : value;
    case POLICY:
        return as_policy(scope, value);
    default:
        return as_duration(scope, value, UNIT(argument == SECONDS ? "SECONDS" : "MILLIS"));
    }
}

void pool_set(Pool *pool, const char *setter, const Scope *scope, Place place, Value value) {
    const int row = setter_named(setter);
    g_assert(row >= 0);
    pool->settings[SETTERS[row].setting].place = place;
    pool->settings[SETTERS[row].setting].value = converted(scope, value, SETTERS[row].argument);
}

// The argument of `setName(x)`, `name(x)` or Kotlin's `name = x`; empty if it is none of them.
static Span setter_argument(const Token *word, bool kotlin) {
    if (kotlin && token_is(word + 1, "=") && !token_among(word - 1, WORDS("val", "var", "(", ",")))
        return expression_from(word + 2, true);
    const Span arguments = call_arguments(word);
    // A handler can be a Kotlin lambda after the name.
    if (token_is(word + 1, "{"))
        return (Span){word + 1, token_after(word + 1)};
    return span_item_count(arguments) == 1 || strstr(word->text, "Handler") ? arguments : (Span){0};
}

void pool_apply_setters(Pool *pool, const Scope *scope, Span span) {
    EACH_TOKEN(word, span) {
        if (word->kind != TOKEN_WORD || setter_named(word->text) < 0)
            continue;
        g_hash_table_add(pool->application->accounted_for, (void *)word);
        const Span argument = setter_argument(word, scope->in->file->kotlin);
        const Value guards = evaluate_guards(scope, word);
        if (!span_empty(argument) && may_run(guards))
            pool_set(pool, word->text, scope, place_in(scope->in, word),
                     is_known(guards) ? evaluate(scope, argument) : guards);
    }
}

static void apply_at_use(const Scope *scope, const Token *use, void *pool) {
    if (token_is(use + 1, "."))
        pool_apply_setters(pool, scope, expression_from(use + 1, scope->in->file->kotlin));
    else
        pool_apply_setters(pool, scope, scope_function_block(use));
}

void pool_apply_setters_on(Pool *pool, const Scope *scope, const char *variable) {
    visit_uses(scope, scope->in->body, variable, false, apply_at_use, pool);
}

void pool_apply_properties(Pool *pool, const Scope *scope, const char *prefix) {
    const bool of_boot = g_str_has_prefix(prefix, "spring.task.");
    for (size_t i = 0; i < G_N_ELEMENTS(SETTERS); i++) {
        const char *name = of_boot ? SETTERS[i].boot_property : SETTERS[i].name;
        name = name ? property_under(scope, prefix, name) : NULL;
        if (name && config_find(scope->config, name))
            pool_set(pool, SETTERS[i].name, scope, declared_at(scope->in),
                     property_value(scope, name));
    }
}

// NULL where the value means the same as no key.
static const Datum *written(Arena *arena, PoolSetting setting, Value value) {
    if (value.kind == VALUE_TEXT)
        return g_strv_contains(WORDS("true", "false"), value.text)
                   ? datum_flag(arena, *value.text == 't')
                   : datum_text(arena, value.text);
    if (value.kind == VALUE_DURATION)
        return value.number > 0 ? datum_duration(arena, value.number) : NULL;
    if ((setting == POOL_QUEUE && value.number >= INT32_MAX) ||
        (setting == POOL_LIMIT && value.number < 0))
        return NULL;
    return datum_count(arena, setting == POOL_QUEUE ? MAX(value.number, 0) : value.number);
}

void pool_write_settings(const Pool *pool, GsBeanType type, Item *item) {
    Inventory *inventory = pool->application->inventory;
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const Place place = pool->settings[KEYS[i].setting].place;
        const Value value = pool->settings[KEYS[i].setting].value;
        if (!place.file || !(KEYS[i].types & TYPE(type)))
            continue;
        const Datum *datum =
            is_known(value) ? written(inventory->arena, KEYS[i].setting, value) : NULL;
        if (datum)
            key_set(inventory, item, KEYS[i].key, datum);
        if (is_known(value))
            continue;
        key_set(inventory, item, KEYS[i].key, NULL)->comment = value.text;
        if (!item->left_out)
            note_unresolved(inventory, place, "%s of %s is not known: %s", KEYS[i].key, item->name,
                            value.text);
    }
}
