#include "harness/application/spring/resources.h"

const Library *resource_made_by(Application *application, const Declaration *factory) {
    EACH_LIBRARY(library) {
        if (library->resource.bean_types &&
            factory_gives(application, factory, library->resource.bean_types))
            return library;
    }
    return NULL;
}

static const GPtrArray *resource_beans(Application *application, const Library *library);

static void add_boots_bean(Application *application, const Library *library, GPtrArray *beans) {
    const Dependency *dependency = class_path_has(application->class_path, library);
    const Place place = dependency                ? dependency->place
                        : application->main_class ? declared_at(application->main_class)
                                                  : NOWHERE;
    BeanFact *fact = bean_fact_new(application->arena, library->resource.bean, place);
    g_hash_table_insert(application->bean_facts, g_strdup(fact->name), fact);
    g_ptr_array_add(beans, fact);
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
        if (span_empty(destroy) || !token_is(destroy.from, "\"\""))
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

static bool is_repository(Application *application, const LibraryResource *resource,
                          const void *type) {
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

void add_resources_injected(Application *application, const Declaration *variable,
                            GPtrArray *found) {
    const Token *written = injected_type(variable);
    const Declaration *type =
        written ? type_written_at(application->sources, variable, written) : NULL;
    if (type && has_modifier(type, "interface"))
        add_matching(application, is_repository, type, found);
    else if (written && !type)
        add_matching(application, is_handle_name, dotted_name_end(written)->text, found);
}

void add_resources_annotated(Application *application, const Declaration *type,
                             const Declaration *method, GPtrArray *found) {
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

void add_resources_called(Application *application, const Call *call, GPtrArray *found) {
    const Object *receiver = call->receiver.object;
    if (call->method) {
        if (call->role != ROLE_SUBMIT && passes_proxy(call))
            add_resources_annotated(application, receiver->type, call->method, found);
        return;
    }
    if (!receiver || (call->role != ROLE_OTHER && call->role != ROLE_KEEP))
        return;
    const guint before = found->len;
    add_own_resources(application, call->receiver, found);
    if (receiver->type)
        add_matching(application, is_repository, receiver->type, found);
    else if (found->len == before && (!receiver->made_by || receiver->bean || receiver->field ||
                                      receiver->made_by->constructs))
        add_matching(application, is_handle, &call->receiver, found);
}
