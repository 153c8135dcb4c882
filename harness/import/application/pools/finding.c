// Where pools are declared: @Bean methods, components, fields, and customizers of Boot's own.
#include "harness/import/application/pools/pool.h"

static const char *const POOL_WORDS[] = {"ThreadPoolTaskScheduler",
                                         "ThreadPoolTaskExecutor",
                                         "SimpleAsyncTaskScheduler",
                                         "SimpleAsyncTaskExecutor",
                                         "ScheduledThreadPoolExecutor",
                                         "ThreadPoolExecutor",
                                         "ThreadPoolTaskSchedulerBuilder",
                                         "ThreadPoolTaskExecutorBuilder",
                                         "VirtualThreadTaskExecutor",
                                         "TaskScheduler",
                                         "TaskExecutor",
                                         "AsyncTaskExecutor",
                                         "ConcurrentTaskScheduler",
                                         "ConcurrentTaskExecutor",
                                         "Executors",
                                         "Executor",
                                         "ExecutorService",
                                         "ScheduledExecutorService",
                                         "ForkJoinPool",
                                         NULL};

static void read_wrapper(Pool *pool) {
    Application *application = pool->application;
    // JHipster's wrapper passes destroy() on to the pool, and nothing else of its life cycle.
    if (strcmp(pool->wrapper, "ExceptionHandlingAsyncTaskExecutor") == 0)
        pool_add_stop(pool, pool->on_destroy, "destroy");
    else if (strcmp(type_name_of(pool->factory), "ExecutorService") == 0)
        pool_add_stop(pool, pool->on_destroy, "shutdown");
    else if (!g_str_has_prefix(pool->wrapper, "Concurrent") &&
             !g_str_has_prefix(pool->wrapper, "DelegatingSecurityContext") &&
             strcmp(pool->wrapper, "TaskExecutorAdapter") != 0)
        pool->doubt = arena_printf(application->arena, "%s is taken not to stop the pool inside it",
                                   pool->wrapper);
}

static void guess_type(Pool *pool, const char *declared) {
    pool->type = g_str_has_suffix(declared, "TaskScheduler")  ? GS_TASK_SCHEDULER
                 : g_str_has_suffix(declared, "TaskExecutor") ? GS_TASK_EXECUTOR
                 : g_str_has_prefix(declared, "Scheduled")    ? GS_JDK_TIMER
                                                              : GS_JDK_POOL;
    pool->doubt = "what it returns cannot be followed, so its class and settings are guesses";
}

static void read_factory(Application *application, const Declaration *factory) {
    const char *declared = type_name_of(factory);
    const Declaration *own = type_seen_from(application->sources, factory, declared);
    const bool is_pool =
        own ? inherits_from(application->sources, own, POOL_WORDS) != NULL : is_pool_type_name(declared);
    Pool *pool = pool_new(application, factory->name, declared_at(factory));
    if ((!is_pool && *declared) || (!pool_from_method(pool, factory) && !is_pool))
        return;
    if (!pool->found)
        guess_type(pool, declared);
    const Bean bean = bean_from_factory(application, factory);
    pool->name = bean.name;
    pool->factory = factory;
    const Scope scope = scope_of(application, factory);
    const Value prefix = annotation_setting(
        application, annotation_named(factory, "ConfigurationProperties"), WORDS("value", "prefix"));
    if (prefix.kind == VALUE_TEXT && *prefix.text)
        pool_apply_properties(pool, &scope, prefix.text);
    const char *destroy = stated_destroy_method(application, factory);
    if (pool->wrapper && !pool->same_as)
        read_wrapper(pool);
    else if (is_jdk_pool(pool->type))
        pool_add_stop(pool, pool->on_destroy, destroy ? destroy : "shutdown");
    pool_add(pool, bean.inactive);
}

static void read_component(Application *application, const Declaration *type) {
    if (!inherits_from(application->sources, type, POOL_CLASSES))
        return;
    const GPtrArray *beans = beans_of(application, type);
    EACH(const Bean, bean, beans) {
        Pool *pool = pool_new(application, bean->name, declared_at(type));
        if (bean->factory || !pool_from_subclass(pool, type))
            continue;
        pool->factory = type;
        if (is_jdk_pool(pool->type))
            pool_add_stop(pool, pool->on_destroy, "shutdown");
        pool_add(pool, bean->inactive);
    }
}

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

static void add_field_pool(const Pool *built, const Declaration *field, const Bean *owner,
                           const char *prefix) {
    Application *application = built->application;
    Pool *pool = pool_new(application, NULL, NOWHERE);
    GPtrArray *on_destroy = pool->on_destroy;
    GPtrArray *on_hook = pool->on_hook;
    *pool = *built;
    pool->name = *prefix ? arena_printf(application->arena, "%s.%s", prefix, field->name)
                         : field->name;
    pool->variable = field;
    pool->on_destroy = on_destroy;
    pool->on_hook = on_hook;
    if (!owner || !owner->inactive)
        pool_read_stops(pool, field, owner);
    pool_add(pool, owner ? owner->inactive : NULL);
}

static void read_field(Application *application, const Declaration *field) {
    const char *declared = type_name_of(field);
    Pool *pool = pool_new(application, field->name, declared_at(field));
    if ((*declared && !is_pool_type_name(declared)) || !field_builds_pool(pool, field))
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

static bool apply_customizer(Pool *pool, const Declaration *customizer, const char *const *names) {
    Application *application = pool->application;
    const bool is_class = customizer->kind == DECLARES_TYPE;
    const Span stated = is_class || !span_empty(customizer->type) ? customizer->type
                                                                  : customizer->body;
    if (!span_mentions(stated, names) ||
        (!is_class && (!annotation_named(customizer, "Bean").name ||
                       bean_from_factory(application, customizer).inactive)) ||
        (is_class && (beans_with(application, customizer)->len == 0 ||
                      why_code_inactive(application, customizer))))
        return false;
    const Declaration *code =
        is_class ? member_named(customizer, DECLARES_METHOD, "customize") : customizer;
    if (!code)
        return false;
    const Scope scope = scope_of(application, code);
    pool_apply_setters(pool, &scope, code->body);
    // The work may be in a method that the lambda calls or refers to.
    EACH_TOKEN(token, code->body) {
        const Declaration *helper = member_named(code->owner, DECLARES_METHOD, token->text);
        if (helper && helper != code && !receiver_of(token)) {
            const Scope inside = scope_of(application, helper);
            pool_apply_setters(pool, &inside, helper->body);
        }
    }
    if (!pool->place.file)
        pool->place = declared_at(customizer);
    return true;
}

bool pool_apply_customizers(Pool *pool) {
    const char *name =
        arena_printf(pool->application->arena, "%sCustomizer", POOL_CLASSES[pool->type]);
    const char *older = g_str_has_prefix(name, "ThreadPool") ? name + strlen("ThreadPool") : NULL;
    const char *const *names = WORDS(name, older);
    const GPtrArray *near = declarations_near(pool->application->sources, names);
    bool any = false;
    EACH(const Declaration, each, near) { any |= apply_customizer(pool, each, names); }
    return any;
}

static void customize_boots_pool(Application *application, const char *name, GsBeanType type) {
    Pool *pool = pool_new(application, name, NOWHERE);
    pool->type = type;
    if (!boot_supplies(application, type) || !pool_apply_customizers(pool))
        return;
    Inventory *inventory = application->inventory;
    Item *item = item_add(inventory, inventory->beans, name, pool->place);
    pool_write_settings(pool, type, item);
    if (item->keys->len == 0)
        g_ptr_array_remove(inventory->beans, item);
}

// Spring's WebSocket broker brings a scheduler of its own, and Boot's then backs off.
static void read_message_broker(Application *application) {
    const char *inactive;
    const Annotation broker = find_enabler(application, "EnableWebSocketMessageBroker", &inactive);
    if (!broker.name)
        return;
    const Scope scope = scope_of(application, broker.on);
    Pool *pool = pool_new(application, "messageBrokerTaskScheduler", declared_at(broker.on));
    pool->type = GS_TASK_SCHEDULER;
    pool->factory = broker.on;
    pool_set(pool, "poolSize", &scope, pool->place, unknown(&scope, "it depends on the machine"));
    pool_add(pool, NULL);
}

void read_pools(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, POOL_WORDS);
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_TYPE)
            read_component(application, each);
        else if (each->kind == DECLARES_VARIABLE && each->owner->kind != DECLARES_METHOD)
            read_field(application, each);
    }
    const GPtrArray *factories = annotated_with(application->sources, WORDS("Bean"));
    EACH(const Declaration, factory, factories) { read_factory(application, factory); }
    read_message_broker(application);
    const Scope scope = scope_of(application, NULL);
    const bool virtual = property_is_true(&scope, "spring.threads.virtual.enabled");
    customize_boots_pool(application, BOOT_SCHEDULER,
                         virtual ? GS_SIMPLE_SCHEDULER : GS_TASK_SCHEDULER);
    customize_boots_pool(application, BOOT_EXECUTOR,
                         virtual ? GS_SIMPLE_EXECUTOR : GS_TASK_EXECUTOR);
}
