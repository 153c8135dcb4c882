// Which beans Spring injects for a variable.
#include "harness/application/spring/container.h"
#include "harness/libraries/container.h"

static const Bean BOOTS_SCHEDULER = {.name = BOOT_SCHEDULER};
static const Bean BOOTS_EXECUTOR = {.name = BOOT_EXECUTOR};

const Token *injected_type(const Declaration *variable) {
    if (span_empty(variable->type))
        return NULL;
    const Token *name = dotted_name_end(variable->type.from);
    if (!token_is(name + 1, "<") ||
        (!token_among(name, BEAN_COLLECTIONS) && !token_among(name, BEAN_PROVIDERS)))
        return variable->type.from;
    const Span arguments = token_inside(name + 1);
    Span last = span_item(arguments, span_item_count(arguments) - 1);
    while (!span_empty(last) && token_among(last.from, WORDS("?", "extends", "out")))
        last.from++;
    return span_empty(last) ? NULL : last.from;
}

bool bean_answers_to(const Application *application, const Bean *bean, const char *name) {
    const Declaration *declaration = bean_declaration(bean);
    for (Annotation each = {0}; declaration && annotation_next(declaration, &each);) {
        if (!token_among(each.name, WORDS("Bean", "Qualifier")))
            continue;
        const GPtrArray *names = annotation_values(application, each, WORDS("value", "name"));
        EACH(const Value, alias, names) {
            if (is_known(*alias) && strcmp(alias->text, name) == 0)
                return true;
        }
    }
    return strcmp(bean->name, name) == 0 ||
           (bean == &BOOTS_EXECUTOR && strcmp(name, "taskExecutor") == 0);
}

bool bean_is_pool(Application *application, const Bean *bean, bool *schedules) {
    const char *declared = bean->factory ? type_name_of(bean->factory) : "";
    const Value product = {.object =
                               bean->factory ? factory_product(application, bean->factory) : NULL};
    const Declaration *own = bean->type ? bean->type : NULL;
    const Token *parent = own ? inherits_from(application->sources, own, POOL_WORDS) : NULL;
    const Object *first = product.object;
    while (first && first->made_by && first->made_by->receiver.object)
        first = first->made_by->receiver.object;
    const char *maker = !first ? NULL : first->made_by ? first->made_by->name : first->declared;
    const char *class = parent ? parent->text : maker && !own ? maker : "";
    *schedules = strstr(declared, "Schedule") || strstr(class, "Schedule");
    return parent ||
           (!own && (is_pool_type_name(declared) ||
                     (!*declared && (pool_maker_named(class) || is_pool_type_name(class)))));
}

static void add_bean_once(GPtrArray *beans, const Bean *bean) {
    EACH(const Bean, each, beans) {
        if (bean_declaration(each) == bean_declaration(bean))
            return;
    }
    if (!bean->inactive)
        g_ptr_array_add(beans, (void *)bean);
}

const GPtrArray *beans_of_type(Application *application, const Declaration *type) {
    GPtrArray *beans = g_hash_table_lookup(application->wired, type);
    if (beans)
        return beans;
    g_hash_table_insert(application->wired, (void *)type, beans = list_new(application->arena));
    const GPtrArray *built = beans_with(application, type);
    EACH(const Bean, bean, built) { add_bean_once(beans, bean); }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (strcmp(type_name_of(bean->factory), type->name) == 0)
            add_bean_once(beans, bean);
    }
    return beans;
}

static bool pool_fits(Application *application, const Bean *bean, const char *wanted) {
    bool schedules;
    if (!bean_is_pool(application, bean, &schedules))
        return false;
    const char *declared = type_name_of(bean_declaration(bean));
    const bool is_jdks = strstr(declared, "Service") || g_str_has_suffix(declared, "PoolExecutor");
    const bool wants_jdks = strstr(wanted, "Service") || g_str_has_suffix(wanted, "PoolExecutor");
    if (strstr(wanted, "Schedule") ? !schedules
                                   : schedules && g_strv_contains(POOL_CLASSES, wanted))
        return false;
    return strcmp(wanted, "Executor") == 0 || !*declared || strcmp(declared, "Executor") == 0 ||
           is_jdks == wants_jdks;
}

static GPtrArray *pools_fitting(Application *application, const char *wanted) {
    GPtrArray *all = beans_inheriting(application, POOL_WORDS);
    g_ptr_array_extend(all, (GPtrArray *)factory_beans(application), NULL, NULL);
    GPtrArray *beans = list_new(application->arena);
    EACH(const Bean, bean, all) {
        if (pool_fits(application, bean, wanted))
            add_bean_once(beans, bean);
    }
    // Boot's come last, so that only a name chooses them over the application's.
    if (g_str_has_suffix(wanted, "TaskScheduler") ||
        g_strv_contains(WORDS("Executor", "TaskExecutor"), wanted))
        g_ptr_array_add(beans, (void *)&BOOTS_SCHEDULER);
    if (g_str_has_suffix(wanted, "TaskExecutor") || strcmp(wanted, "Executor") == 0)
        g_ptr_array_insert(beans,
                           (gint)beans->len - g_ptr_array_find(beans, &BOOTS_SCHEDULER, NULL),
                           (void *)&BOOTS_EXECUTOR);
    return beans;
}

const GPtrArray *beans_of_foreign_type(Application *application, const char *name) {
    if (is_pool_type_name(name))
        return pools_fitting(application, name);
    GPtrArray *beans = list_new(application->arena);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (factory_gives(application, bean->factory, WORDS(name)))
            add_bean_once(beans, bean);
    }
    if (g_strv_contains(WORDS("Runnable", "Callable", "Consumer", "Supplier", "Function"), name)) {
        const GPtrArray *own = beans_inheriting(application, WORDS(name));
        EACH(const Bean, bean, own) { add_bean_once(beans, bean); }
    }
    return beans;
}

static const Bean *bean_called(const Application *application, const GPtrArray *beans,
                               const char *name) {
    EACH(const Bean, bean, beans) {
        if (bean_answers_to(application, bean, name))
            return bean;
    }
    return NULL;
}

static const Bean *chosen_bean(Application *application, const GPtrArray *beans,
                               const Declaration *variable) {
    Annotation qualifier = annotation_found(application->sources, variable, QUALIFYING_ANNOTATIONS);
    if (!qualifier.name && variable->owner->kind == DECLARES_METHOD &&
        !annotation_named(variable->owner, "Bean").name)
        qualifier = annotation_found(application->sources, variable->owner, QUALIFYING_ANNOTATIONS);
    const Value name = annotation_setting(application, qualifier, WORDS("value", "name"));
    if (name.kind == VALUE_TEXT && *name.text)
        return bean_called(application, beans, name.text);
    guint own = 0;
    EACH(const Bean, bean, beans) {
        own += bean_declaration(bean) != NULL;
        if (bean_declaration(bean) && annotation_named(bean_declaration(bean), "Primary").name)
            return bean;
    }
    const Bean *namesake = bean_called(application, beans, variable->name);
    if (namesake &&
        (bean_declaration(namesake) || own == 0 || strcmp(variable->name, BOOT_EXECUTOR) == 0))
        return namesake;
    return own <= 1 && beans->len > 0 ? beans->pdata[0] : NULL;
}

const GPtrArray *beans_injected(Application *application, const Declaration *variable) {
    GPtrArray *beans = g_hash_table_lookup(application->wired, variable);
    if (beans)
        return beans;
    g_hash_table_insert(application->wired, (void *)variable, beans = list_new(application->arena));
    const Token *written = injected_type(variable);
    if (!written || annotation_named(variable, "Value").name ||
        !g_ascii_isupper(*dotted_name_end(written)->text))
        return beans;
    const Declaration *type = type_written_at(application->sources, variable, written);
    const GPtrArray *fitting =
        type ? beans_of_type(application, type)
             : beans_of_foreign_type(application, dotted_name_end(written)->text);
    // A @Bean method is not given its own bean.
    GPtrArray *candidates = list_new(application->arena);
    EACH(Bean, bean, fitting) {
        if (!bean->factory || bean->factory != variable->owner)
            g_ptr_array_add(candidates, bean);
    }
    const bool takes_all = g_strv_contains(BEAN_COLLECTIONS, type_name_of(variable));
    const Bean *chosen = takes_all ? NULL : chosen_bean(application, candidates, variable);
    list_add_once(beans, chosen);
    // Where Spring's choice cannot be told, any of the project's may be it.
    EACH(const Bean, bean, candidates) {
        if (!chosen && (type || takes_all) && bean_declaration(bean))
            list_add_once(beans, bean);
    }
    return beans;
}
