// The order in which Spring creates the beans, and so destroys them in reverse: the main class, the
// scanned classes by their paths, and then the @Bean methods, each after what it is given.
#include "harness/application/spring/lifetimes/resources.h"
#include "harness/application/spring/pools/pool.h"
#include "harness/libraries/container.h"

enum { MAX_DEPENDENCIES_DEEP = 400 };

typedef struct {
    Application *application;
    GHashTable *begun;       // the BeanFacts whose creation has
    const Declaration *type; // of the bean that is being created; may be NULL
    int created;
    int depth;
} Creation;

static void create(Creation *creation, const Bean *bean);

static void create_resource(Creation *creation, BeanFact *resource) {
    const GPtrArray *factories = factory_beans(creation->application);
    EACH(const Bean, bean, factories) {
        if (strcmp(bean->name, resource->name) == 0)
            create(creation, bean);
    }
    if (!g_hash_table_add(creation->begun, resource))
        return;
    EACH_IN(Injection, needed, resource->injections) {
        create_resource(creation, (BeanFact *)needed->bean);
    }
    if (resource->created == CREATED_IN_ORDER)
        resource->created = creation->created;
    g_ptr_array_add(creation->application->facts->beans, resource);
}

static void depend(Creation *creation, BeanFact *fact, const Bean *needed, Place place) {
    const PoolClass class =
        strcmp(needed->name, BOOT_SCHEDULER) ? CLASS_TASK_EXECUTOR : CLASS_TASK_SCHEDULER;
    if (!bean_declaration(needed) && !boot_supplies(creation->application, class))
        return;
    create(creation, needed);
    const Injection injection = {bean_fact(creation->application, needed), place};
    g_array_append_val(fact->injections, injection);
}

static void depend_on_resource(Creation *creation, BeanFact *fact, BeanFact *resource,
                               Place place) {
    create_resource(creation, resource);
    const Injection injection = {resource, place};
    g_array_append_val(fact->injections, injection);
}

static void depend_on_named(Creation *creation, BeanFact *fact, const char *name, Place place) {
    g_autoptr(GPtrArray) resources = g_ptr_array_new();
    add_resources_named(creation->application, name, resources);
    EACH(BeanFact, resource, resources) { depend_on_resource(creation, fact, resource, place); }
}

// A library's, if a task runs on it and code reaches it through this type.
static const BeanFact *scheduler_of_type(const Application *application, const char *type) {
    EACH(const TaskFact, task, application->facts->tasks) {
        if (task->scheduler && names_match(task->scheduler->scheduler->launcher.handles, type))
            return task->scheduler;
    }
    return NULL;
}

// A lifecycle stops ahead of a bean that it is given itself, but not of one behind a template.
static BeanFact *holder_of_resources(Creation *creation, BeanFact *fact,
                                     const Declaration *variable) {
    Application *application = creation->application;
    const char *type = type_name_of(variable);
    if (!fact->is_lifecycle || g_str_has_suffix(type, "Factory"))
        return fact;
    BeanFact *between =
        bean_fact(application, &(Bean){.name = default_bean_name(application->arena, type)});
    between->is_boots_pool = false;
    between->origin = declared_at(variable);
    g_array_append_vals(fact->injections, (&(Injection){between, between->origin}), 1);
    return between;
}

static void inject(Creation *creation, BeanFact *fact, const Declaration *variable) {
    Application *application = creation->application;
    const char *type = type_name_of(variable);
    if (annotation_named(variable, "Lazy").name ||
        (g_strv_contains(BEAN_PROVIDERS, type) && strcmp(type, "Optional") != 0))
        return;
    const Declaration *bound =
        creation->type ? type_bound_in(application->sources, creation->type, variable) : NULL;
    const GPtrArray *beans =
        bound ? beans_of_type(application, bound) : beans_injected(application, variable);
    EACH(const Bean, bean, beans) { depend(creation, fact, bean, declared_at(variable)); }
    g_autoptr(GPtrArray) resources = g_ptr_array_new();
    if (beans->len == 0)
        add_resources_injected(application, variable, resources);
    list_add_once(resources, beans->len == 0 ? scheduler_of_type(application, type) : NULL);
    BeanFact *holder = resources->len > 0 && ((BeanFact *)resources->pdata[0])->resource
                           ? holder_of_resources(creation, fact, variable)
                           : fact;
    EACH(BeanFact, resource, resources) {
        depend_on_resource(creation, holder, resource, declared_at(variable));
    }
    if (holder != fact)
        create_resource(creation, holder);
}

static void inject_parameters(Creation *creation, BeanFact *fact, const Declaration *method) {
    EACH_MEMBER(parameter, method) {
        if (parameter->is_parameter &&
            !(is_constructor(method) && annotation_named(method, "Lazy").name))
            inject(creation, fact, parameter);
    }
}

static void construct(Creation *creation, BeanFact *fact, const Declaration *type) {
    const Declaration *constructor = NULL;
    EACH_MEMBER(member, type) {
        if (is_constructor(member) && member->first_member &&
            (!constructor || span_mentions(member->head, INJECTING_ANNOTATIONS)))
            constructor = member;
    }
    inject_parameters(creation, fact, constructor ? constructor : type);
    const bool all = span_mentions(type->head, WORDS("AllArgsConstructor", "makeFinal"));
    EACH_MEMBER(field, type) {
        // Lombok's constructor takes them in their order.
        if (!constructor && is_field(field) && !field->is_parameter && !is_static(field) &&
            span_empty(field->body) && !field->file->kotlin &&
            (all || has_modifier(field, "final")))
            inject(creation, fact, field);
    }
}

static void populate(Creation *creation, BeanFact *fact, const Declaration *type) {
    const GPtrArray *lineage = lineage_of(creation->application->sources, type);
    for (guint i = lineage->len; i-- > 0;) {
        const Declaration *each = lineage->pdata[i];
        EACH_MEMBER(field, each) {
            if (is_field(field) && span_mentions(field->head, INJECTING_ANNOTATIONS))
                inject(creation, fact, field);
        }
        EACH_MEMBER(method, each) {
            if (method->kind == DECLARES_METHOD && !is_constructor(method) &&
                span_mentions(method->head, INJECTING_ANNOTATIONS))
                inject_parameters(creation, fact, method);
        }
    }
}

static GPtrArray *defined_beans(Application *application);

static void follow_depends_on(Creation *creation, BeanFact *fact, const Declaration *declaration) {
    Application *application = creation->application;
    if (annotation_named(declaration, "DependsOnDatabaseInitialization").name)
        depend_on_named(creation, fact, LIBRARY_DATA_SOURCE.resource.bean,
                        declared_at(declaration));
    const Annotation depends = annotation_named(declaration, "DependsOn");
    if (!depends.name)
        return;
    const GPtrArray *names = annotation_values(application, depends, WORDS("value"));
    const GPtrArray *all = defined_beans(application);
    EACH(const Value, name, names) {

        const guint before = fact->injections->len;
        EACH(const Bean, bean, all) {
            if (bean_answers_to(application, bean, name->text))
                depend(creation, fact, bean, declared_at(declaration));
        }
        if (fact->injections->len == before &&
            g_strv_contains(WORDS(BOOT_SCHEDULER, BOOT_EXECUTOR), name->text))
            depend(creation, fact, &(Bean){.name = name->text}, declared_at(declaration));
        else if (fact->injections->len == before)
            depend_on_named(creation, fact, name->text, declared_at(declaration));
    }
}

static void run_factory(Creation *creation, BeanFact *fact, const Declaration *factory) {
    Application *application = creation->application;
    const GPtrArray *owners =
        is_static(factory) ? NULL : beans_of_type(application, factory->owner);
    if (owners && owners->len > 0)
        create(creation, owners->pdata[0]);
    inject_parameters(creation, fact, factory);
    // A @Bean method that it calls is created then, although Spring records no dependency.
    const GPtrArray *factories = factory_beans(application);
    for (const Code *code = code_of(application->arena, factory); code; code = code->following) {
        for (guint i = 0; code->kind == CODE_CALL && i < factories->len; i++) {
            const Bean *called = factories->pdata[i];
            if (strcmp(called->factory->name, code->name) == 0 &&
                (code->target ? strstr(type_name_of(called->factory), "Executor") && !code->items
                              : called->factory->owner == factory->owner))
                create(creation, called);
        }
    }
}

static void create(Creation *creation, const Bean *bean) {
    BeanFact *fact = bean_fact(creation->application, bean);
    const Declaration *declaration = bean_declaration(bean);
    if (creation->depth > MAX_DEPENDENCIES_DEEP || !g_hash_table_add(creation->begun, fact) ||
        !declaration)
        return;
    const Declaration *outer = creation->type;
    creation->type = bean->type;
    creation->depth++;
    follow_depends_on(creation, fact, declaration);
    if (bean->factory)
        run_factory(creation, fact, bean->factory);
    else
        construct(creation, fact, bean->type);
    if (bean->type)
        populate(creation, fact, bean->type);
    creation->depth--;
    creation->type = outer;
    fact->created = creation->created;
    g_ptr_array_add(creation->application->facts->beans, fact);
}

// As a class file is named, which is the order of a scan.
static const char *class_file(Arena *arena, const Declaration *type) {
    if (type->owner && type->owner->owner)
        return arena_printf(arena, "%s$%s", class_file(arena, type->owner), type->name);
    return g_strdelimit(arena_strdup(arena, qualified_name(arena, type)), ".", '/');
}

typedef struct {
    const Bean *bean;
    char *key;
} Ranked;

static int by_key(const void *one, const void *other) {
    return strcmp(((const Ranked *)one)->key, ((const Ranked *)other)->key);
}

static void rank(Application *application, GArray *ranked, const Bean *bean) {
    const Declaration *class = bean->factory ? bean->factory->owner : bean->type;
    // The main class is defined first, and its @Bean methods after those of the classes it scans.
    const int group =
        !bean->factory ? class != application->main_class : 2 + (class == application->main_class);
    const Ranked entry = {bean, arena_printf(application->arena, "%d%s.%09u", group,
                                             class_file(application->arena, class), ranked->len)};
    g_array_append_val(ranked, entry);
}

static GPtrArray *defined_beans(Application *application) {
    GPtrArray *beans = g_hash_table_lookup(application->wired, STEREOTYPES);
    if (beans)
        return beans;
    g_hash_table_insert(application->wired, (void *)STEREOTYPES,
                        beans = list_new(application->arena));
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    const GPtrArray *types = annotated_with(application->sources, STEREOTYPES);
    EACH(const Declaration, type, types) {
        const GPtrArray *own = beans_of(application, type);
        EACH(const Bean, bean, own) {
            if (!bean->factory && !bean->inactive)
                rank(application, ranked, bean);
        }
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) { rank(application, ranked, bean); }
    g_array_sort(ranked, by_key);
    EACH_IN(const Ranked, entry, ranked) { g_ptr_array_add(beans, (void *)entry->bean); }
    return beans;
}

static bool is_one_of(Application *application, const Bean *bean, const char *const *types) {
    return bean->factory ? factory_gives(application, bean->factory, types)
                         : inherits_from(application->sources, bean->type, types) != NULL;
}

// The context asks for its post-processors, then for two beans by name, and then starts the web
// server.
static void create_early(Creation *creation, const GPtrArray *beans) {
    EACH(const Bean, bean, beans) {
        if (is_one_of(creation->application, bean, WORDS("BeanPostProcessor")))
            create(creation, bean);
    }
    for (const char *const *name = WORDS("messageSource", "applicationEventMulticaster"); *name;
         name++) {
        EACH(const Bean, bean, beans) {
            if (strcmp(bean->name, *name) == 0)
                create(creation, bean);
        }
    }
    EACH(const Bean, bean, beans) {
        if (is_one_of(creation->application, bean, EARLY_BEAN_TYPES))
            create(creation, bean);
    }
}

// Boot creates beans with a @Scheduled method at once, whatever the property says.
static bool is_lazy(const Bean *bean, bool by_default) {
    const Annotation lazy = annotation_named(bean_declaration(bean), "Lazy");
    if (lazy.name)
        return !span_find(lazy.arguments, "false");
    return by_default && !(bean->type && span_mentions(bean->type->body, WORDS("Scheduled")));
}

// It takes every bean's file, so it is worked out only where it can matter.
static bool order_matters(const Application *application) {
    guint count = 0;
    EACH(const PoolFact, pool, application->facts->pools) {
        count += (pool->bean || pool->stopped_at.bean) && !pool->absence.reason;
    }
    EACH(const TaskFact, task, application->facts->tasks) {
        count +=
            task->uses->len + (task->moment.bean || task->stop_flag.set_at.bean ||
                               task->cancelled_with || task->cancelled_at.bean || task->scheduler);
    }
    GHashTableIter beans;
    g_hash_table_iter_init(&beans, application->bean_facts);
    for (void *bean; g_hash_table_iter_next(&beans, NULL, &bean);)
        count += ((const BeanFact *)bean)->never_calls_back;
    return count > 0;
}

static int by_name(const void *one, const void *other) {
    return strcmp(((const BeanFact *)one)->name, ((const BeanFact *)other)->name);
}

void order_beans(Application *application) {
    if (!order_matters(application))
        return;
    const Scope scope = scope_of(application, NULL);
    const bool all_lazy = property_is_true(&scope, "spring.main.lazy-initialization");
    Creation creation = {application, identity_table_new(application->arena), NULL, CREATED_FIRST,
                         0};
    const guint remarks = application->facts->remarks->len;
    const GPtrArray *beans = defined_beans(application);
    create_early(&creation, beans);
    creation.created = CREATED_IN_ORDER;
    EACH(const Bean, bean, beans) {
        if (!is_lazy(bean, all_lazy))
            create(&creation, bean);
    }
    creation.created = all_lazy ? CREATED_IN_ORDER : CREATED_LAST;
    EACH(const Bean, bean, beans) { create(&creation, bean); }
    // What is left comes from auto-configurations.
    creation.created = CREATED_IN_ORDER;
    g_autoptr(GList) others =
        g_list_sort(g_hash_table_get_values(application->bean_facts), by_name);
    for (const GList *each = others; each; each = each->next)
        create_resource(&creation, each->data);
    g_ptr_array_set_size(application->facts->remarks, (gint)remarks);
}
