// Beans such as ThreadPoolTaskSchedulerCustomizer, which Boot applies to the pools that it builds.
#include "harness/application/spring/pools/pool.h"

static bool apply_customizer(Pool *pool, const Declaration *customizer, const char *const *names) {
    Application *application = pool->application;
    const bool is_class = customizer->kind == DECLARES_TYPE;
    const Span stated =
        is_class || !span_empty(customizer->type) ? customizer->type : customizer->body;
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

static void customize(Application *application, const char *name, GsBeanType type) {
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

void customize_boots_pools(Application *application) {
    const Scope scope = scope_of(application, NULL);
    const bool simple = property_is_true(&scope, "spring.threads.virtual.enabled");
    customize(application, BOOT_SCHEDULER, simple ? GS_SIMPLE_SCHEDULER : GS_TASK_SCHEDULER);
    customize(application, BOOT_EXECUTOR, simple ? GS_SIMPLE_EXECUTOR : GS_TASK_EXECUTOR);
}
