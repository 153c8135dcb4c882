// A pool's changes as Java or Kotlin.
#include <inttypes.h>

#include "harness/findings/advice/parts.h"
#include "harness/findings/advice/pool_in_code.h"
#include "harness/findings/advice/snippet.h"
#include "harness/findings/advice/templates.h"

typedef struct {
    Advice *advice;
    int index;
    GsBean bean; // as tuned, and in force
    PoolInCode code;
    Snippet snippet;
} Pool;

static const GsChange *changed(const Pool *pool, GsSettingKind kind) {
    return change_in_code(pool->advice, pool->index, kind);
}

static bool is_class(const Pool *pool, unsigned traits) {
    GsBean of_class = gs_bean_new("", pool->code.class, GS_APPLICATION_BEAN);
    return gs_bean_is(&of_class, traits);
}

static void set_number(Pool *pool, const char *name, int64_t number) {
    snippet_set(
        &pool->snippet, name,
        arena_printf(pool->snippet.arena, "%" PRId64 "%s", number, number > INT32_MAX ? "L" : ""));
}

// The place is a template too.
static void paste(Pool *pool, const char *where, Template code) {
    advice_add(pool->advice, snippet_fill(&pool->snippet, (Template){where, NULL}),
               pool->snippet.kotlin ? "kotlin" : "java",
               snippet_with_imports(&pool->snippet, code));
}

static void add_call(const Pool *pool, GString *lines, GsSettingKind kind, const char *setter,
                     const char *variable) {
    const GsChange *change = changed(pool, kind);
    if (!change)
        return;
    const char *flag = change->value ? "true" : "false";
    snippet_add_statement(&pool->snippet, lines, "%s.%s(%s%s)", variable, setter,
                          change->kind == GS_CHANGE_FLAG ? flag : number_word(change->value).text,
                          change->value > INT32_MAX ? "L" : "");
}

// Whether there is any. A maximum must rise before the size that it bounds.
static bool set_setters(Pool *pool, const char *variable) {
    g_autoptr(GString) lines = g_string_new(NULL);
    bool schedules = is_class(pool, GS_SCHEDULES);
    add_call(pool, lines, GS_SETTING_MAX_POOL_SIZE, "setMaxPoolSize", variable);
    add_call(pool, lines, GS_SETTING_POOL_SIZE, schedules ? "setPoolSize" : "setCorePoolSize",
             variable);
    add_call(pool, lines, GS_SETTING_QUEUE_CAPACITY, "setQueueCapacity", variable);
    add_call(pool, lines, GS_SETTING_EXECUTE_DELAYED,
             "setExecuteExistingDelayedTasksAfterShutdownPolicy", variable);
    add_call(pool, lines, GS_SETTING_AWAIT, "setWaitForTasksToCompleteOnShutdown", variable);
    add_call(pool, lines, GS_SETTING_AWAIT_PERIOD,
             is_class(pool, GS_THREAD_PER_TASK) ? "setTaskTerminationTimeout"
                                                : "setAwaitTerminationMillis",
             variable);
    snippet_set(&pool->snippet, "setters", arena_strdup(pool->snippet.arena, lines->str));
    return lines->len > 0;
}

static bool is_among(GsIndexes beans, int bean) {
    for (size_t i = 0; i < beans.count; i++)
        if (beans.items[i] == bean)
            return true;
    return false;
}

// A class whose place among the beans was not judged names all that the work needs.
static bool must_depend_on(const Pool *pool, int resource) {
    const GsScenario *tuned = pool->advice->tuning->tuned;
    for (const GsTask *task = tuned->tasks;
         pool->code.moves && task < tuned->tasks + tuned->task_count; task++)
        for (size_t i = 0; i < task->step_count; i++)
            if ((task->executor == pool->index || task->async == pool->index) &&
                is_among(task->steps[i].uses, resource))
                return true;
    return changed(pool, GS_SETTING_DEPENDS_ON) && is_among(pool->bean.depends_on, resource);
}

static void set_depends_on(Pool *pool) {
    const GsScenario *tuned = pool->advice->tuning->tuned;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int bean = 0; bean < (int)tuned->bean_count; bean++)
        if (tuned->beans[bean].type == GS_RESOURCE && must_depend_on(pool, bean))
            append_item(names, ", ", "%s",
                        snippet_literal(&pool->snippet, tuned->beans[bean].name));
    bool braces = !pool->snippet.kotlin && strchr(names->str, ',');
    snippet_set(&pool->snippet, "dependsOn",
                names->len
                    ? arena_printf(pool->snippet.arena,
                                   braces ? "@DependsOn({%s})" : "@DependsOn(%s)", names->str)
                    : "");
}

static const char *queue_of(const Pool *pool) {
    int64_t capacity = pool->bean.pool.queue_capacity;
    const char *class = capacity == 0 ? "SynchronousQueue" : "LinkedBlockingQueue";
    bool bounded = capacity > 0 && capacity < INT32_MAX;
    return arena_printf(pool->snippet.arena, pool->snippet.kotlin ? "%s(%s)" : "new %s<>(%s)",
                        class, bounded ? number_word(capacity).text : "");
}

// Executors' single-thread factories hide the setters, so the pool is built anew.
static void rebuild_jdk_pool(Pool *pool) {
    static const char *const policies[] = {[GS_ABORT] = "Abort",
                                           [GS_CALLER_RUNS] = "CallerRuns",
                                           [GS_DISCARD] = "Discard",
                                           [GS_DISCARD_OLDEST] = "DiscardOldest"};
    const GsPoolSettings *settings = &pool->bean.pool;
    g_autoptr(GString) setters = g_string_new(NULL);
    if (!settings->execute_delayed)
        snippet_add_statement(&pool->snippet, setters,
                              "pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false)");
    if (settings->continue_periodic)
        snippet_add_statement(&pool->snippet, setters,
                              "pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(true)");
    if (settings->rejection_policy != GS_ABORT)
        snippet_add_statement(&pool->snippet, setters,
                              "pool.setRejectedExecutionHandler(%sThreadPoolExecutor.%sPolicy())",
                              pool->snippet.kotlin ? "" : "new ",
                              policies[settings->rejection_policy]);
    snippet_set(&pool->snippet, "setters", setters->str);
    snippet_set(&pool->snippet, "queue", queue_of(pool));
    set_number(pool, "threads", settings->core_size);
    set_number(pool, "most", MIN(settings->max_size, INT32_MAX));
    set_number(pool, "keepAlive", settings->keep_alive);
    paste(pool, "Build {name}{at} with this method",
          is_class(pool, GS_SCHEDULES) ? NEW_JDK_TIMER : NEW_JDK_POOL);
}

// The variable, cast if it is declared as something wider than the class.
static const char *variable_as(Pool *pool, const char *class) {
    const char *declared = pool->code.declared;
    if (!declared || g_str_has_suffix(declared, class))
        return pool->code.variable;
    return arena_printf(pool->snippet.arena, pool->snippet.kotlin ? "(%s as %s)" : "((%s) %s)",
                        pool->snippet.kotlin ? pool->code.variable : class,
                        pool->snippet.kotlin ? class : pool->code.variable);
}

static void paste_await(Pool *pool, const char *receiver, Template code) {
    snippet_set(&pool->snippet, "pool", receiver);
    if (pool->code.static_in) {
        snippet_set(&pool->snippet, "method", snippet_fill(&pool->snippet, code));
        paste(pool, "In a class of its own, which must be able to see {name}{at}",
              AWAIT_STATIC_POOL);
        return;
    }
    paste(pool,
          pool->code.has_variable
              ? "In the class that holds {name}{at}, in place of what stops it now"
              : "In the class that builds {name}{at}: keep one pool in a field named {variable}, "
                "and let only this method stop it",
          code);
}

static void paste_join(Pool *pool) {
    const char *variable = pool->code.variable;
    Arena *arena = pool->snippet.arena;
    if (pool->code.holder == HELD_AS_JOB) {
        paste_await(pool, arena_printf(arena, "%s?.join()", variable), JOIN_COROUTINES);
        return;
    }
    // A class that is a scope itself has no variable for it.
    const char *parent = pool->code.holder == HELD_AS_PARENT ? variable
                         : pool->code.has_variable
                             ? arena_printf(arena, "%s.coroutineContext[Job]!!", variable)
                             : "coroutineContext[Job]!!";
    pool->code.has_variable = true;
    paste_await(pool, arena_printf(arena, "%s.children.toList().forEach { it.join() }", parent),
                JOIN_COROUTINES);
}

static void replace_by_pool(Pool *pool) {
    paste(pool,
          pool->code.holder == HELD_AS_TIMER
              ? "In place of {name}{at}, for which nothing can wait. Schedule its work on this, "
                "and add the unit to each time"
              : "Beside {name}{at}. Run its work on this",
          REPLACE_TIMER);
    pool->code.has_variable = true;
    paste_await(pool, pool->code.variable, AWAIT_JDK_FIELD);
}

static void advise_on_jdk_pool(Pool *pool) {
    if (changed(pool, GS_SETTING_POOL_SIZE) || changed(pool, GS_SETTING_EXECUTE_DELAYED))
        rebuild_jdk_pool(pool);
    if (!changed(pool, GS_SETTING_ON_DESTROY))
        return;
    if (pool->code.holder == HELD_AS_BEAN)
        paste(pool, "In a class of its own, with destroyMethod = \"\" on the @Bean of {name}{at}",
              AWAIT_JDK_BEAN);
    else if (pool->code.holder == HELD_AS_TIMER || pool->code.holder == HELD_AS_FUTURE)
        replace_by_pool(pool);
    else if (pool->code.holder >= HELD_AS_JOB && pool->code.holder <= HELD_AS_PARENT)
        paste_join(pool);
    else if (pool->code.holder == HELD_AS_THREAD)
        paste_await(pool, pool->code.variable, JOIN_THREAD);
    else if (g_strcmp0(pool->code.declared, "Executor") == 0)
        paste_await(pool, variable_as(pool, "ExecutorService"), AWAIT_JDK_FIELD);
    else
        paste_await(pool, pool->code.variable, AWAIT_JDK_FIELD);
}

static const char *spring_class_of(const Pool *pool) {
    bool schedules = is_class(pool, GS_SCHEDULES);
    if (is_class(pool, GS_THREAD_PER_TASK))
        return POOL_CLASSES[schedules ? CLASS_SIMPLE_SCHEDULER : CLASS_SIMPLE_EXECUTOR];
    return POOL_CLASSES[schedules ? CLASS_TASK_SCHEDULER : CLASS_TASK_EXECUTOR];
}

static void advise_on_spring_pool(Pool *pool) {
    const char *receiver = variable_as(pool, spring_class_of(pool));
    if (set_setters(pool, receiver))
        paste(pool,
              pool->code.has_variable
                  ? "Where {name} is set up{at}, after its other setters"
                  : "Where {name} is built{at}: keep it in a variable named {variable}, and add",
              (Template){"{setters}", NULL});
    if (changed(pool, GS_SETTING_ON_DESTROY))
        paste_await(pool, receiver, SHUT_DOWN_SPRING_FIELD);
}

// Spring takes a bean of the conventional name in place of its fallback.
static void declare_anew(Pool *pool) {
    bool schedules = is_class(pool, GS_SCHEDULES);
    pool->code.class = schedules ? GS_TASK_SCHEDULER : pool->bean.type;
    bool is_fallback = pool->code.holder == HELD_BY_SPRING;
    snippet_set(&pool->snippet, "method",
                !is_fallback ? as_identifier(pool->snippet.arena, pool->bean.name)
                : schedules  ? "taskScheduler"
                             : "taskExecutor");
    snippet_set(&pool->snippet, "class", spring_class_of(pool));
    bool has_setters = set_setters(pool, "pool");
    if (changed(pool, GS_SETTING_ON_DESTROY))
        snippet_set(&pool->snippet, "setters", snippet_fill(&pool->snippet, WAIT_FOR_TASKS));
    if (has_setters || changed(pool, GS_SETTING_ON_DESTROY) || changed(pool, GS_SETTING_DEPENDS_ON))
        paste(pool,
              is_fallback ? "In a @Configuration class, to replace Spring's fallback"
                          : "In place of the @Bean method of {name}{at}",
              NEW_SPRING_BEAN);
}

static void advise_on_boots_pool(Pool *pool) {
    const GsSpring *spring = &pool->advice->tuning->tuned->spring;
    const char *prefix = gs_rule_holds(spring->rules, GS_RULE_VIRTUAL_THREADS) ? "ThreadPool" : "";
    Arena *arena = pool->snippet.arena;
    if (pool->bean.role == GS_BOOT_SCHEDULER) {
        snippet_set(&pool->snippet, "class",
                    arena_printf(arena, "%sTaskSchedulerCustomizer", prefix));
        if (set_setters(pool, "scheduler"))
            paste(pool, "In a @Configuration class", CUSTOMIZE_SCHEDULER);
    } else if (changed(pool, GS_SETTING_DEPENDS_ON)) {
        bool simple = is_class(pool, GS_THREAD_PER_TASK);
        snippet_set(&pool->snippet, "class",
                    simple ? "SimpleAsyncTaskExecutor" : "ThreadPoolTaskExecutor");
        snippet_set(&pool->snippet, "builder",
                    arena_printf(arena, "%sTaskExecutorBuilder", simple ? "SimpleAsync" : prefix));
        paste(pool, "In a @Configuration class", DECLARE_BOOTS_EXECUTOR);
    }
}

static void name_pool(Pool *pool) {
    Snippet *snippet = &pool->snippet;
    char *capitalized = arena_strdup(snippet->arena, pool->code.variable);
    if (pool->code.holder == HELD_AS_BEAN)
        capitalized = (char *)as_identifier(snippet->arena, pool->bean.name);
    *capitalized = g_ascii_toupper(*capitalized);
    if (pool->code.holder == HELD_AS_FUTURE)
        pool->code.variable = arena_printf(snippet->arena, "%sPool", pool->code.variable);
    if (pool->code.static_in && pool->code.holder == HELD_IN_FIELD)
        pool->code.variable =
            arena_printf(snippet->arena, "%s.%s", pool->code.static_in, pool->code.variable);
    snippet_set(snippet, "Name", capitalized);
    snippet_set(snippet, "name", pool->bean.name);
    snippet_set(snippet, "literal", snippet_literal(snippet, pool->bean.name));
    snippet_set(snippet, "variable", pool->code.variable);
    snippet_set(snippet, "at",
                pool->code.origin ? arena_printf(snippet->arena, " (%s)", pool->code.origin) : "");
    set_depends_on(pool);
    const GsChange *await = changed(pool, GS_SETTING_ON_DESTROY);
    if (await)
        set_number(pool, "millis", await->value);
}

void advise_on_pool(Advice *advice, int bean) {
    const GsScenario *tuned = advice->tuning->tuned;
    Arena *arena = advice->origins->arena;
    Pool pool = {advice,
                 bean,
                 gs_bean_in_force(tuned, bean),
                 pool_in_code(advice->origins, advice->facts, bean),
                 {0}};
    pool.snippet =
        (Snippet){arena, pool.code.kotlin, tuned->spring.boot.major >= 3, arena_table(arena)};
    name_pool(&pool);
    if (pool.code.holder == HELD_BY_SPRING || changed(&pool, GS_SETTING_BEAN_TYPE)) {
        declare_anew(&pool);
        return;
    }
    if (pool.bean.role != GS_APPLICATION_BEAN &&
        (pool.code.holder == HELD_BY_BOOT || changed(&pool, GS_SETTING_DEPENDS_ON)))
        advise_on_boots_pool(&pool);
    else if (*snippet_fill(&pool.snippet, (Template){"{dependsOn}", NULL}) && !pool.code.static_in)
        paste(&pool,
              pool.code.holder == HELD_AS_BEAN ? "On the @Bean method of {name}{at}"
                                               : "On the class that holds {name}{at}",
              (Template){"{dependsOn}", NULL});
    if (pool.code.holder != HELD_BY_BOOT)
        (is_class(&pool, GS_JDK_EXECUTOR) ? advise_on_jdk_pool : advise_on_spring_pool)(&pool);
}
