#include "harness/application/spring/lifetimes/resources.h"
#include "harness/application/spring/pools/pool.h"
#include "harness/libraries/container.h"

enum { FIRST_JAVA_THAT_CLOSES_HTTP_CLIENT = 21, NETTY_QUIET_PERIOD = 2000 };

static const char ASPECT[] = "Aspect";

const Library *resource_made_by(Application *application, const Declaration *factory) {
    EACH_LIBRARY(library) {
        if (library->resource.bean_types &&
            factory_gives(application, factory, library->resource.bean_types))
            return library;
    }
    if (application->java >= FIRST_JAVA_THAT_CLOSES_HTTP_CLIENT &&
        imports_from(factory->file, "java.net.http") &&
        factory_gives(application, factory, WORDS("HttpClient")))
        return &LIBRARY_CLOSING_CLIENT;
    // One whose destroy method is spelled out closes too, whatever its class.
    const char *stated = stated_destroy_method(application, factory);
    const Object *product = factory_product(application, factory);
    bool schedules;
    return stated && g_strv_contains(WORDS("close", "shutdown", "disconnect"), stated) && product &&
                   !product->type &&
                   !bean_is_pool(application, &(Bean){.factory = factory}, &schedules)
               ? &LIBRARY_CLOSING_CLIENT
               : NULL;
}

static const GPtrArray *resource_beans(Application *application, const Library *library);

// WebClient's event loops wait for a quiet period as they end. A Netty server counts that itself.
static void add_event_loops(Application *application, Place place) {
    if (application->has_web_server &&
        class_path_web_server(application->class_path, WEB_STACK_UNSTATED) ==
            &LIBRARY_REACTOR_NETTY)
        return;
    BeanFact *loops = bean_fact_new(application->arena, EVENT_LOOPS_BEAN, place);
    g_hash_table_insert(application->bean_facts, g_strdup(loops->name), loops);
    if (!gs_is_at_least(application->boot, (GsVersion){3, 2, 0})) {
        loops->destroy_takes = NETTY_QUIET_PERIOD;
        return;
    }
    loops->is_lifecycle = loops->stop_blocks = true;
    loops->phase = (Given){.kind = GIVEN_NUMBER, .origin = place};
    loops->stop_takes = NETTY_QUIET_PERIOD;
}

static void add_boots_bean(Application *application, const Library *library, GPtrArray *beans) {
    const Dependency *dependency = class_path_has(application->class_path, library);
    const Place place = dependency                ? dependency->place
                        : application->main_class ? declared_at(application->main_class)
                                                  : NOWHERE;
    BeanFact *fact = bean_fact_new(application->arena, library->resource.bean, place);
    g_hash_table_insert(application->bean_facts, g_strdup(fact->name), fact);
    g_ptr_array_add(beans, fact);
    if (library == &LIBRARY_WEB_CLIENT)
        add_event_loops(application, place);
    const GPtrArray *needed =
        library->resource.needs ? resource_beans(application, library->resource.needs) : NULL;
    for (guint i = 0; needed && i < needed->len; i++)
        g_array_append_vals(fact->injections, (&(Injection){needed->pdata[i], place}), 1);
}

// The application's own BeanFacts of that kind, or else Boot's.
static const GPtrArray *resource_beans(Application *application, const Library *library) {
    GPtrArray *beans = g_hash_table_lookup(application->wired, library);
    if (beans)
        return beans;
    g_hash_table_insert(application->wired, (void *)library, beans = list_new(application->arena));
    const GPtrArray *factories = factory_beans(application);
    bool has_own = false;
    EACH(const Bean, bean, factories) {
        if (resource_made_by(application, bean->factory) != library)
            continue;
        has_own = true;
        const Span destroy =
            annotation_argument(annotation_named(bean->factory, "Bean"), "destroyMethod");
        const char *const *open = library->resource.never_closed;
        if ((span_empty(destroy) || !token_is(destroy.from, "\"\"")) &&
            !(open && factory_gives(application, bean->factory, open)))
            g_ptr_array_add(beans, bean_fact(application, bean));
    }
    if (!has_own && library->resource.bean)
        add_boots_bean(application, library, beans);
    EACH(BeanFact, fact, beans) { fact->resource = library; }
    return beans;
}

static void add_library(Application *application, const Library *library, GPtrArray *found) {
    const GPtrArray *beans = resource_beans(application, library);
    EACH(const BeanFact, fact, beans) { list_add_once(found, fact); }
}

typedef bool ResourceTest(Application *application, const LibraryResource *resource,
                          const void *subject);

// A name such as CrudRepository belongs to whichever of its libraries the build has. One that only
// a single library knows shows that it is there, whatever the build files seem to say.
static void add_matching(Application *application, ResourceTest *test, const void *subject,
                         GPtrArray *found) {
    const Library *only = NULL;
    int matches = 0;
    bool in_build = false;
    EACH_LIBRARY(library) {
        if (library->role != LIBRARY_IS_RESOURCE || !test(application, &library->resource, subject))
            continue;
        only = library;
        matches++;
        if (class_path_has(application->class_path, library)) {
            in_build = true;
            add_library(application, library, found);
        }
    }
    if (!in_build && matches == 1)
        add_library(application, only, found);
}

static bool is_annotated(Application *application, const LibraryResource *resource,
                         const void *declaration) {
    return resource->annotations &&
           annotation_found(application->sources, declaration, resource->annotations).name;
}

// The project's class that the repository stores, if that has the annotation of some store.
static const Declaration *marked_entity_of(Application *application,
                                           const Declaration *repository) {
    const Token *bracket = span_find(repository->type, "<");
    const Declaration *entity =
        bracket ? type_written_at(application->sources, repository, bracket + 1) : NULL;
    EACH_LIBRARY(library) {
        if (entity && library->resource.entities &&
            annotation_found(application->sources, entity, library->resource.entities).name)
            return entity;
    }
    return NULL;
}

// MyBatis implements it from statements in XML. MapStruct has a @Mapper too.
static bool is_mybatis_mapper(Application *application, const Declaration *type) {
    if (annotation_named(type, "Mapper").name)
        return imports_from(type->file, "org.apache.ibatis.annotations");
    return names_match(WORDS("*Mapper", "*Dao", "*DAO", "*Repository"), type->name) &&
           beans_with(application, type)->len == 0 &&
           files_mentioning(application->sources, WORDS("MapperScan"))->len > 0 &&
           span_empty(type->type);
}

static bool is_repository(Application *application, const LibraryResource *resource,
                          const void *type) {
    if (resource == &LIBRARY_DATA_SOURCE.resource && has_modifier(type, "interface") &&
        is_mybatis_mapper(application, type))
        return true;
    const Declaration *entity = resource->entities ? marked_entity_of(application, type) : NULL;
    if (entity && (!annotation_found(application->sources, entity, resource->entities).name ||
                   !has_modifier(type, "interface")))
        return false;
    // Spring Data gives a plain repository to the store whose annotation its entity has.
    if (entity && inherits_from(application->sources, type, PLAIN_REPOSITORIES))
        return true;
    if (resource->repositories && inherits_from(application->sources, type, resource->repositories))
        return true;
    // As MyBatis puts its statements on an interface's methods.
    if (!has_modifier(type, "interface"))
        return false;
    EACH_MEMBER(method, (const Declaration *)type) {
        if (span_empty(method->body) && !annotation_named(method, "Transactional").name &&
            is_annotated(application, resource, method))
            return true;
    }
    return !annotation_named(type, "Transactional").name &&
           is_annotated(application, resource, type);
}

static bool is_handle_name(Application *application, const LibraryResource *resource,
                           const void *name) {
    (void)application;
    return names_match(resource->handles, name);
}

static bool is_handle(Application *application, const LibraryResource *resource,
                      const void *value) {
    return resource->handles &&
           value_is(application->machine, *(const Value *)value, resource->handles);
}

// The class is the project's, or else the name is a library's. A bean of the application's own
// takes the place of the starter's.
static void add_supplied_client(Application *application, const Declaration *class,
                                const char *name, Place place, GPtrArray *found) {
    const SuppliedClient *client = SUPPLIED_CLIENTS;
    while (client->bean &&
           !(class ? inherits_from(application->sources, class, client->handles) != NULL
                   : g_strv_contains(client->handles, name)))
        client++;
    if (!client->bean)
        return;
    const GPtrArray *factories = factory_beans(application);
    Bean chosen = {.name = client->bean};
    EACH(const Bean, bean, factories) {
        if (factory_gives(application, bean->factory, client->handles) &&
            resource_made_by(application, bean->factory))
            chosen = *bean;
    }
    BeanFact *fact = bean_fact(application, &chosen);
    fact->is_boots_pool = false;
    fact->resource = &LIBRARY_CLOSING_CLIENT;
    fact->origin = fact->origin.file ? fact->origin : place;
    list_add_once(found, fact);
}

static void add_stores_of(Application *application, const Declaration *type, GPtrArray *found) {
    GPtrArray *stores = g_hash_table_lookup(application->stores, type);
    if (!stores) {
        stores = list_new(application->arena);
        g_hash_table_insert(application->stores, (void *)type, stores);
        add_matching(application, is_repository, type, stores);
    }
    EACH(const void, store, stores) { list_add_once(found, store); }
}

void add_resources_injected(Application *application, const Declaration *variable,
                            GPtrArray *found) {
    const Token *written = injected_type(variable);
    const Declaration *type =
        written ? type_written_at(application->sources, variable, written) : NULL;
    if (type && has_modifier(type, "interface"))
        add_stores_of(application, type, found);
    else if (written && !type)
        add_matching(application, is_handle_name, dotted_name_end(written)->text, found);
    if (written && (!type || has_modifier(type, "interface")))
        add_supplied_client(application, type, dotted_name_end(written)->text,
                            declared_at(variable), found);
}

void add_resources_named(Application *application, const char *name, GPtrArray *found) {
    g_autofree char *class = g_strdup(name);
    class[0] = g_ascii_toupper(class[0]);
    EACH_LIBRARY(library) {
        if (g_strcmp0(library->resource.bean, name) == 0)
            add_library(application, library, found);
    }
    if (found->len == 0)
        add_matching(application, is_handle_name, class, found);
}

// Boot prefers Redis to the caches that live in memory.
static void add_cache(Application *application, GPtrArray *found) {
    const Scope scope = scope_of(application, NULL);
    const Value type = property_value(&scope, "spring.cache.type");
    bool in_redis = class_path_has(application->class_path, &LIBRARY_REDIS) &&
                    (!is_known(type) || g_ascii_strcasecmp(type.text, "redis") == 0);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (g_str_has_suffix(type_name_of(bean->factory), "CacheManager"))
            in_redis = span_mentions(bean->factory->body, WORDS("RedisCacheManager"));
    }
    const char *inactive;
    if (in_redis && find_enabler(application, "EnableCaching", &inactive).name)
        add_library(application, &LIBRARY_REDIS, found);
}

// Of the pointcuts, only those on an annotation are read, by its name or by a parameter's type.
static bool advises(const Declaration *advice, Annotation pointcut, const Declaration *method) {
    const Span written = annotation_any_argument(pointcut, WORDS("value", "pointcut"));
    const char *text = span_empty(written) ? "" : written.from->text;
    for (Annotation mark = {0}; strstr(text, "@annotation(") && annotation_next(method, &mark);) {
        g_autofree char *named = g_strdup_printf("%s)", mark.name->text);
        bool is_bound = false;
        EACH_MEMBER(parameter, advice) { is_bound |= token_is(mark.name, type_name_of(parameter)); }
        if (is_bound || strstr(text, named))
            return true;
    }
    return false;
}

static void add_advice(Application *application, const Declaration *method, GPtrArray *found) {
    const char *const *kinds = WORDS("Around", "After", "AfterReturning");
    GPtrArray *known = g_hash_table_lookup(application->wired, ASPECT);
    if (!known)
        g_hash_table_insert(application->wired, (void *)ASPECT,
                            known = annotated_with(application->sources, WORDS(ASPECT)));
    EACH(const Declaration, aspect, known) {
        EACH_MEMBER(advice, aspect) {
            const Annotation pointcut = annotation_found(application->sources, advice, kinds);
            if (!pointcut.name || !advises(advice, pointcut, method) ||
                why_code_inactive(application, advice))
                continue;
            const Trace *trace = trace_method(
                application->machine, object_injected(application->machine, aspect), advice);
            EACH(const Call, call, trace->calls) {
                if (!call->method)
                    add_resources_called(application, call, found);
            }
        }
    }
}

void add_resources_annotated(Application *application, const Declaration *type,
                             const Declaration *method, GPtrArray *found) {
    if (has_modifier(method, "@"))
        add_advice(application, method, found);
    if (span_mentions(method->head, CACHING_ANNOTATIONS))
        add_cache(application, found);
    if (has_modifier(method, "@"))
        add_matching(application, is_annotated, method, found);
    if (type && has_modifier(type, "@") && can_be_proxied(method))
        add_matching(application, is_annotated, type, found);
}

// A client that the application builds on a bean of its own, as a RestTemplate on an HTTP client.
static void add_own_resources(Application *application, Value receiver, GPtrArray *found) {
    const Object *root = receiver.object;
    while (root && !root->bean && root->made_by && root->made_by->receiver.object)
        root = root->made_by->receiver.object;
    if (!root || !root->made_by || (!root->bean && !root->field))
        return;
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        const Library *library = resource_made_by(application, bean->factory);
        const BeanFact *fact = library ? bean_fact(application, bean) : NULL;
        if (library &&
            g_ptr_array_find((GPtrArray *)resource_beans(application, library), fact, NULL) &&
            value_derives_from(receiver, bean_object(application, bean)))
            list_add_once(found, fact);
    }
}

// A library's object runs the callbacks that it was built with, as a cache does its loader.
static void add_callbacks_resources(Application *application, Value value, GPtrArray *found) {
    EACH(const Call, call, value.object->made_by->trace->calls) {
        for (const Nest *nest = call->nest; nest; nest = nest->outer)
            if (nest->kind == NEST_CALLBACK && nest->call->role <= ROLE_QUICK &&
                value_derives_from(value, nest->call->result.object))
                add_resources_called(application, call, found);
    }
}

static void add_resources_behind(Application *application, Value value, GPtrArray *found) {
    const Object *object = value.object;
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    add_own_resources(application, value, own);
    EACH(const BeanFact, fact, own) { list_add_once(found, fact); }
    if (object->made_by && !object->type && (object->field || object->bean) &&
        value_is(application->machine, value, WORDS("*Cache", "*Supplier", "*Template", "*Client")))
        add_callbacks_resources(application, value, found);
    if (object->field && !object->bean && !object->made_by && (object->type || object->declared))
        add_supplied_client(application, object->type, object->declared, declared_at(object->field),
                            found);
    if (object->type)
        add_stores_of(application, object->type, found);
    else if (object->declared && g_strv_contains(CACHE_TYPES, object->declared))
        add_cache(application, found);
    else if (own->len == 0 &&
             (!object->made_by || object->bean || object->field || object->made_by->constructs))
        add_matching(application, is_handle, &value, found);
}

// The answer is kept, as a service's methods call the same few objects over and over.
static void add_resources_of(Application *application, Value value, GPtrArray *found) {
    if (!value.object)
        return;
    GPtrArray *known = g_hash_table_lookup(application->wired, value.object);
    if (!known) {
        g_hash_table_insert(application->wired, value.object, known = list_new(application->arena));
        add_resources_behind(application, value, known);
    }
    EACH(const BeanFact, fact, known) { list_add_once(found, fact); }
}

void add_resources_called(Application *application, const Call *call, GPtrArray *found) {
    if (call->method) {
        if (call->role != ROLE_SUBMIT && passes_proxy(call))
            add_resources_annotated(application, call->receiver.object->type, call->method, found);
        return;
    }
    if (call->role != ROLE_OTHER && call->role != ROLE_KEEP)
        return;
    add_resources_of(application, call->receiver, found);
    // As in DataSourceUtils.getConnection(dataSource).
    const Object *given = call_argument(call, 0).object;
    if (given && (given->field || given->bean))
        add_resources_of(application, call->arguments[0], found);
}
