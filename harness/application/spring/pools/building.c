// From an expression back to the constructor, factory or builder that makes a pool.
#include "harness/application/spring/pools/pool.h"

enum { MAX_FOLLOWED = 10 };

const char *const POOL_CLASSES[] = {[GS_TASK_SCHEDULER] = "ThreadPoolTaskScheduler",
                                    [GS_TASK_EXECUTOR] = "ThreadPoolTaskExecutor",
                                    [GS_SIMPLE_SCHEDULER] = "SimpleAsyncTaskScheduler",
                                    [GS_SIMPLE_EXECUTOR] = "SimpleAsyncTaskExecutor",
                                    [GS_JDK_TIMER] = "ScheduledThreadPoolExecutor",
                                    [GS_JDK_POOL] = "ThreadPoolExecutor",
                                    NULL};

enum { FROM_ARGUMENT = -1, ENDLESS = INT32_MAX };

static const struct {
    const char *name;
    GsBeanType type;
    int64_t threads;
} FACTORIES[] = {
    {"newFixedThreadPool", GS_JDK_POOL, FROM_ARGUMENT},
    {"newSingleThreadExecutor", GS_JDK_POOL, 1},
    {"newCachedThreadPool", GS_JDK_POOL, ENDLESS},
    {"newVirtualThreadPerTaskExecutor", GS_JDK_POOL, ENDLESS},
    {"newThreadPerTaskExecutor", GS_JDK_POOL, ENDLESS},
    {"VirtualThreadTaskExecutor", GS_JDK_POOL, ENDLESS},
    {"newWorkStealingPool", GS_JDK_POOL, FROM_ARGUMENT},
    {"ForkJoinPool", GS_JDK_POOL, FROM_ARGUMENT},
    {"newScheduledThreadPool", GS_JDK_TIMER, FROM_ARGUMENT},
    {"newSingleThreadScheduledExecutor", GS_JDK_TIMER, 1},
    {"ScheduledThreadPoolExecutor", GS_JDK_TIMER, FROM_ARGUMENT},
};

bool is_pool_type_name(const char *name) {
    return g_strv_contains(POOL_CLASSES, name) || g_str_has_suffix(name, "TaskExecutor") ||
           g_str_has_suffix(name, "TaskScheduler") ||
           g_strv_contains(WORDS("Executor", "ExecutorService", "ScheduledExecutorService",
                                 "ListeningExecutorService", "ForkJoinPool"),
                           name);
}

static bool class_named(const char *name, const char *suffix, GsBeanType *type) {
    for (int i = 0; POOL_CLASSES[i]; i++) {
        g_autofree char *full = g_strconcat(POOL_CLASSES[i], suffix, NULL);
        // Before Boot 3.2 the builders had no "ThreadPool" in front.
        const bool older =
            *suffix && i <= GS_TASK_EXECUTOR && strcmp(name, full + strlen("ThreadPool")) == 0;
        if (older || strcmp(name, full) == 0) {
            *type = (GsBeanType)i;
            return true;
        }
    }
    return false;
}

static Value argument_at(const Scope *scope, const Token *call, int position) {
    return evaluate(scope, span_item(call_arguments(call), position));
}

static Value queue_capacity(const Scope *scope, Span queue) {
    const Span local = span_empty(queue) ? queue : local_value(scope->in, queue.from);
    const Token *class =
        span_mentions(span_empty(local) ? queue : local,
                      WORDS("SynchronousQueue", "LinkedBlockingQueue", "LinkedBlockingDeque",
                            "ArrayBlockingQueue", "newLinkedBlockingQueue", "LinkedTransferQueue",
                            "PriorityBlockingQueue"));
    if (!class)
        return unknown(scope, "its queue is not built here");
    if (token_is(class, "SynchronousQueue"))
        return number_value(0, false);
    return span_empty(call_arguments(class)) || token_is(class, "PriorityBlockingQueue")
               ? number_value(ENDLESS, false)
               : argument_at(scope, class, 0);
}

static void read_jdk_arguments(Pool *pool, const Scope *scope, const Token *call) {
    const Place place = place_in(scope->in, call);
    const Span arguments = call_arguments(call);
    pool_set(pool, "corePoolSize", scope, place, argument_at(scope, call, 0));
    if (pool->type == GS_JDK_TIMER)
        return;
    pool_set(pool, "maxPoolSize", scope, place, argument_at(scope, call, 1));
    pool_set(pool, "queueCapacity", scope, place, queue_capacity(scope, span_item(arguments, 4)));
    // The sixth of six is a handler or a thread factory.
    const int count = span_item_count(arguments);
    const Value last = argument_at(scope, call, count - 1);
    if (count == 7 || (count == 6 && g_str_has_suffix(symbol_name(last), "Policy")))
        pool_set(pool, "rejectedExecutionHandler", scope, place, last);
}

static void set_threads(Pool *pool, const Scope *scope, const Token *call, int64_t threads) {
    const Place place = place_in(scope->in, call);
    if (threads == ENDLESS) {
        pool_set(pool, "corePoolSize", scope, place, number_value(0, false));
        pool_set(pool, "maxPoolSize", scope, place, number_value(ENDLESS, false));
        pool_set(pool, "queueCapacity", scope, place, number_value(0, false));
    } else {
        pool_set(pool, "corePoolSize", scope, place,
                 threads == FROM_ARGUMENT ? argument_at(scope, call, 0)
                                          : number_value(threads, false));
    }
}

bool makes_pool(const Token *call) {
    for (size_t i = 0; i < G_N_ELEMENTS(FACTORIES); i++)
        if (token_is(call, FACTORIES[i].name))
            return true;
    return token_among(call, POOL_CLASSES);
}

static bool from_library_call(Pool *pool, const Scope *scope, const Token *call) {
    for (size_t i = 0; i < G_N_ELEMENTS(FACTORIES); i++) {
        if (token_is(call, FACTORIES[i].name)) {
            pool->type = FACTORIES[i].type;
            set_threads(pool, scope, call, FACTORIES[i].threads);
            return true;
        }
    }
    if (token_is(call, "ConcurrentTaskScheduler") && span_empty(call_arguments(call))) {
        pool->type = GS_JDK_TIMER;
        pool->wrapper = call->text;
        return true;
    }
    if (!class_named(call->text, "", &pool->type) &&
        !class_named(call->text, "Builder", &pool->type))
        return false;
    if (pool->type == GS_JDK_POOL)
        read_jdk_arguments(pool, scope, call);
    return true;
}

bool pool_from_subclass(Pool *pool, const Declaration *type) {
    const Token *parent = inherits_from(pool->application->sources, type, POOL_CLASSES);
    if (!parent || !class_named(parent->text, "", &pool->type))
        return false;
    EACH_MEMBER(member, type) {
        const Scope scope = scope_of(pool->application, member);
        if (strcmp(member->name, CONSTRUCTOR) != 0 &&
            !annotation_named(member, "PostConstruct").name)
            continue;
        const Token *super = span_find(member->body, "super");
        if (super && is_call(super) && is_jdk_pool(pool->type))
            read_jdk_arguments(pool, &scope, super);
        pool_apply_setters(pool, &scope, member->body);
    }
    if (span_mentions(type->body, WORDS("shutdown", "destroy", "shutdownNow")))
        note_unresolved(pool->application->inventory, declared_at(type),
                        "%s has shutdown code of its own, which is not read", type->name);
    return true;
}

// The builder that Boot supplies starts from Boot's properties and customizers.
static void start_from_boot(Pool *pool, const Scope *scope) {
    if (pool->type == GS_TASK_EXECUTOR)
        pool_set(pool, "corePoolSize", scope, declared_at(scope->in), number_value(8, false));
    pool_apply_properties(
        pool, scope, is_timer(pool->type) ? "spring.task.scheduling" : "spring.task.execution");
    const bool simple = pool->type == GS_SIMPLE_EXECUTOR || pool->type == GS_SIMPLE_SCHEDULER;
    if (simple && !pool_waits(pool))
        pool->settings[POOL_PERIOD].place = NOWHERE;
    pool->from_boot_builder = true;
}

static bool follow(Pool *pool, const Scope *scope, Span expression, int depth);

bool pool_from_injection(Pool *pool, const Declaration *variable) {
    const Scope scope = scope_of(pool->application, variable);
    if (class_named(type_name_of(variable), "Builder", &pool->type)) {
        start_from_boot(pool, &scope);
        return true;
    }
    if (!pool_in_field(pool->application, variable) && !is_pool_type_name(type_name_of(variable)))
        return false;
    const Annotation qualifier = annotation_named(variable, "Qualifier");
    const Value name = annotation_setting(pool->application, qualifier, WORDS("value"));
    pool->same_as = name.kind == VALUE_TEXT && *name.text ? name.text : variable->name;
    pool->variable = variable;
    return true;
}

static bool from_variable(Pool *pool, const Scope *scope, const Token *name, int depth) {
    const Span local = local_value(scope->in, name);
    const Declaration *variable = member_named(scope->in, DECLARES_VARIABLE, name->text);
    const Span passed = variable && scope->caller ? argument_for(scope, variable) : (Span){0};
    if (!variable)
        variable = member_seen_from(scope->sources, scope->in, DECLARES_VARIABLE, name->text, 0);
    const bool found = !span_empty(local)    ? follow(pool, scope, local, depth + 1)
                       : !span_empty(passed) ? follow(pool, scope->caller, passed, depth + 1)
                                             : variable && pool_from_injection(pool, variable);
    if (found)
        pool_apply_setters_on(pool, scope, name->text);
    return found;
}

static bool from_method(Pool *pool, const Scope *callee, int depth) {
    const Span last = returned_by(callee->in);
    EACH_TOKEN(token, callee->in->body) {
        if (token != last.from && !token_is(token - 1, "return"))
            continue;
        const Value guards = evaluate_guards(callee, token);
        const Span result =
            token == last.from ? last : expression_from(token, callee->in->file->kotlin);
        if (!may_run(guards) || !follow(pool, callee, result, depth + 1))
            continue;
        if (!is_known(guards))
            pool->doubt = guards.text;
        return true;
    }
    return false;
}

static bool from_wrapper(Pool *pool, const Scope *scope, const Token *call, int depth) {
    const char *const *kinds = WORDS("Executor", "Scheduler", "Decorator", "monitor", "wrap");
    while (*kinds && !strstr(call->text, *kinds))
        kinds++;
    Span arguments = call_arguments(call);
    for (Span argument; *kinds && span_take_item(&arguments, &argument);) {
        if (follow(pool, scope, argument, depth + 1)) {
            pool->wrapper = call->text;
            return true;
        }
    }
    return false;
}

static bool from_call(Pool *pool, const Scope *scope, const Token *call, int depth) {
    const Declaration *method = method_called(scope->sources, scope->in, call);
    if (method && annotation_named(method, "Bean").name) {
        pool->same_as = bean_from_factory(pool->application, method).name;
        return true;
    }
    if (method)
        return from_method(
            pool, &(Scope){scope->sources, scope->config, method, scope, call_arguments(call)},
            depth);
    g_hash_table_add(pool->application->accounted_for, (void *)call);
    const Declaration *type = type_seen_from(scope->sources, scope->in, call->text);
    return (type && pool_from_subclass(pool, type)) || from_library_call(pool, scope, call) ||
           from_wrapper(pool, scope, call, depth);
}

static bool follow(Pool *pool, const Scope *scope, Span expression, int depth) {
    const Value chosen = choose_branches(scope, &expression);
    if (span_empty(expression) || depth > MAX_FOLLOWED || ++pool->steps > MAX_FOLLOWED * 100)
        return false;
    const Token *first = expression.from;
    if (token_is(first, "lazy"))
        return follow(pool, scope, token_inside(first + 1), depth + 1);
    if (token_is(first, "(") || token_among(first, WORDS("new", "this", "object")))
        first = token_after(first) + token_among(first + 1, WORDS(".", ":"));
    if (first >= expression.to || first->kind != TOKEN_WORD)
        return false;
    const Token *call = dotted_name_end(first);
    const bool found = (!is_call(first) && from_variable(pool, scope, first, depth)) ||
                       (is_call(call) && from_call(pool, scope, call, depth));
    if (found && !pool->wrapper)
        pool_apply_setters(pool, scope, (Span){first + 1, expression.to});
    if (found && !is_known(chosen))
        pool->doubt = chosen.text;
    return found;
}

static bool finish(Pool *pool, bool found) {
    if (found && pool->from_boot_builder)
        pool_apply_customizers(pool);
    pool->found = found;
    return found;
}

bool pool_from_expression(Pool *pool, const Scope *scope, Span expression) {
    return finish(pool, follow(pool, scope, expression, 0));
}

bool pool_from_method(Pool *pool, const Declaration *method) {
    const Scope scope = scope_of(pool->application, method);
    return finish(pool, from_method(pool, &scope, 0));
}
