// What a @Bean method builds, where it may declare only an interface.
#include "harness/application/spring/beans.h"

const GPtrArray *factory_methods(Application *application) {
    GPtrArray *methods = sources_memo(application->sources, &application->factories);
    if (methods->len > 0)
        return methods;
    const GPtrArray *marked = annotated_with(application->sources, WORDS("Bean"));
    EACH(Declaration, each, marked) {
        if (each->kind == DECLARES_METHOD)
            g_ptr_array_add(methods, each);
    }
    return methods;
}

const GPtrArray *factory_beans(Application *application) {
    if (application->factories)
        return application->factories;
    GPtrArray *beans = list_new(application->arena);
    const GPtrArray *methods = factory_methods(application);
    const guint remarks = application->facts->remarks->len;
    EACH(const Declaration, method, methods) {
        Bean *bean = ARENA_NEW(application->arena, Bean, 1);
        *bean = bean_from_factory(application, method);
        const Object *product = factory_product(application, method);
        bean->type = product ? product->type : NULL;
        if (!bean->inactive)
            g_ptr_array_add(beans, bean);
    }
    // A condition in doubt is worth a remark only where its bean turns out to matter.
    g_ptr_array_set_size(application->facts->remarks, (gint)remarks);
    return application->factories = beans;
}

Object *factory_product(Application *application, const Declaration *factory) {
    return trace_method(application->plain, NULL, factory)->result.object;
}

bool factory_gives(Application *application, const Declaration *factory, const char *const *types) {
    if (g_strv_contains(types, type_name_of(factory)))
        return true;
    const Object *product = factory_product(application, factory);
    if (!product || product->choices)
        return false;
    if (product->type)
        return inherits_from(application->sources, product->type, types);
    return (product->declared && g_strv_contains(types, product->declared)) ||
           (product->made_by && g_strv_contains(types, product->made_by->name));
}

// A bean that it is given, and only passes on, is not built by it.
static bool is_built(const Object *object, const Declaration *type) {
    return object->type == type && object->state != OBJECT_CLASS &&
           (object->state == OBJECT_OPAQUE || object->is_new);
}

bool factory_builds(Application *application, const Declaration *factory, const Declaration *type) {
    const Object *product = factory_product(application, factory);
    for (guint i = 0; product && product->choices && i < product->choices->len; i++)
        if (is_built(product->choices->pdata[i], type))
            return true;
    return product && is_built(product, type);
}
