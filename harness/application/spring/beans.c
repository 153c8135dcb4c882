#include "harness/application/spring/beans.h"

#include "harness/libraries/container.h"

const char *default_bean_name(Arena *arena, const char *class_name) {
    char *name = arena_strdup(arena, class_name);
    if (name[0] && !g_ascii_isupper(name[1]))
        name[0] = g_ascii_tolower(name[0]);
    return name;
}

static const char *stated_name(const Application *application, Annotation annotation,
                               const char *fallback) {
    const Value name = annotation_setting(application, annotation, WORDS("value", "name"));
    return name.kind == VALUE_TEXT && *name.text ? name.text : fallback;
}

// False if one of them cannot be told.
static bool add_scanned_packages(Application *application, Annotation scan) {
    GPtrArray *packages = application->scanned_packages;
    const guint before = packages->len;
    const GPtrArray *named =
        annotation_values(application, scan, WORDS("value", "basePackages", "scanBasePackages"));
    EACH(const Value, package, named) {
        if (!is_known(*package) || strpbrk(package->text, "*$,; "))
            return false;
        g_ptr_array_add(packages, (void *)package->text);
    }
    Span classes = array_elements(
        annotation_any_argument(scan, WORDS("basePackageClasses", "scanBasePackageClasses")));
    for (Span item; span_take_item(&classes, &item);) {
        const Declaration *type = type_seen_from(application->sources, scan.on, item.from->text);
        if (!type)
            return false;
        g_ptr_array_add(packages, (void *)type->file->package);
    }
    if (packages->len == before)
        g_ptr_array_add(packages, (void *)scan.on->file->package);
    return true;
}

void find_scanned_packages(Application *application) {
    Sources *sources = application->sources;
    if (!application->main_class || files_mentioning(sources, WORDS("ImportResource"))->len > 0)
        return;
    application->scanned_packages = list_new(application->arena);
    const char *const *scans = WORDS("SpringBootApplication", "ComponentScan", "ComponentScans");
    const GPtrArray *scanners = annotated_with(sources, scans);
    bool told = scanners->len > 0;
    EACH(const Declaration, scanner, scanners) {
        const GPtrArray *annotations = annotations_of(sources, scanner);
        EACH(const Annotation, scan, annotations) {
            if (token_among(scan->name, scans))
                told &= scan->on == scanner && !token_is(scan->name, "ComponentScans") &&
                        add_scanned_packages(application, *scan);
        }
    }
    if (!told)
        application->scanned_packages = NULL;
}

static bool is_scanned(const Application *application, const Declaration *type) {
    if (!application->scanned_packages || type == application->main_class)
        return true;
    const char *own = type->file->package;
    EACH(const char, package, application->scanned_packages) {
        if (!*package || (g_str_has_prefix(own, package) && strchr(".", own[strlen(package)])))
            return true;
    }
    return false;
}

static bool is_concrete(const Declaration *type) {
    return !has_modifier(type, "abstract") && !has_modifier(type, "interface");
}

// The classes whose @Import names the type, or that hold it as a nested configuration.
static GPtrArray *importers_of(Application *application, const Declaration *type) {
    GPtrArray *importers = list_new(application->arena);
    const GPtrArray *near = declarations_near(application->sources, WORDS(type->name));
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_TYPE && span_mentions(each->head, WORDS(type->name)) &&
            span_mentions(each->head, WORDS("Import", "ImportAutoConfiguration")))
            g_ptr_array_add(importers, (void *)each);
    }
    if (type->owner->kind == DECLARES_TYPE &&
        annotation_found(application->sources, type, STEREOTYPES).name)
        g_ptr_array_add(importers, (void *)type->owner);
    return importers;
}

static void add_bean(Application *application, GPtrArray *beans, Bean bean) {
    g_ptr_array_add(beans, arena_keep(application->arena, g_memdup2(&bean, sizeof bean), g_free));
}

static void add_own_bean(Application *application, GPtrArray *beans, const Declaration *type) {
    const Annotation stereotype = annotation_found(application->sources, type, STEREOTYPES);
    bool found =
        (stereotype.name && is_scanned(application, type)) || type == application->main_class ||
        g_hash_table_contains(application->registered, qualified_name(application->arena, type));
    const char *inactive = stereotype.name ? "its package is outside the component scan" : NULL;
    const GPtrArray *importers = found ? NULL : importers_of(application, type);
    for (guint i = 0; !found && i < importers->len; i++) {
        inactive = why_code_inactive(application, importers->pdata[i]);
        found = !inactive;
    }
    if (!found && !inactive)
        return;
    const char *name = default_bean_name(application->arena, type->name);
    add_bean(application, beans,
             (Bean){stereotype.on == type ? stated_name(application, stereotype, name) : name, type,
                    NULL, found ? why_conditions_fail(application, type) : inactive});
}

Bean bean_from_factory(Application *application, const Declaration *factory) {
    const char *inactive = why_code_inactive(application, factory);
    return (Bean){stated_name(application, annotation_named(factory, "Bean"), factory->name), NULL,
                  factory, inactive ? inactive : why_conditions_fail(application, factory)};
}

const GPtrArray *beans_of(Application *application, const Declaration *type) {
    GPtrArray *beans = g_hash_table_lookup(application->beans, type);
    if (beans)
        return beans;
    // Entered before it is filled, so that classes that import each other come to an end.
    beans = list_new(application->arena);
    g_hash_table_insert(application->beans, (void *)type, beans);
    if (type->kind != DECLARES_TYPE || !is_concrete(type))
        return beans;
    add_own_bean(application, beans, type);
    const GPtrArray *factories = factory_methods(application);
    EACH(const Declaration, each, factories) {
        if (factory_builds(application, each, type)) {
            Bean bean = bean_from_factory(application, each);
            bean.type = type;
            // It takes the place of a scanned bean of the same name.
            const Bean *own = beans->len > 0 ? beans->pdata[0] : NULL;
            const bool namesake = own && !own->factory && strcmp(own->name, bean.name) == 0;
            if (namesake && !bean.inactive)
                g_ptr_array_remove_index(beans, 0);
            if (!namesake || !bean.inactive)
                add_bean(application, beans, bean);
        }
    }
    return beans;
}

GPtrArray *beans_with(Application *application, const Declaration *type) {
    GPtrArray *beans = list_new(application->arena);
    const GPtrArray *family = descendants_of(application->sources, type);
    EACH(const Declaration, each, family) {
        g_ptr_array_extend(beans, (GPtrArray *)beans_of(application, each), NULL, NULL);
    }
    return beans;
}

GPtrArray *beans_inheriting(Application *application, const char *const *types) {
    GPtrArray *found = list_new(application->arena);
    const GPtrArray *near = declarations_near(application->sources, types);
    EACH(const Declaration, type, near) {
        if (type->kind != DECLARES_TYPE || !span_mentions(type->type, types) ||
            !inherits_from(application->sources, type, types))
            continue;
        const GPtrArray *beans = beans_with(application, type);
        EACH(const Bean, bean, beans) { list_add_once(found, bean->inactive ? NULL : bean); }
    }
    return found;
}

const char *why_code_inactive(Application *application, const Declaration *declaration) {
    const Declaration *type = enclosing_type(named_member_around(declaration));
    if (type->kind != DECLARES_TYPE)
        return NULL;
    const GPtrArray *beans = beans_with(application, type);
    const char *inactive = NULL;
    EACH(const Bean, bean, beans) {
        if (!bean->inactive)
            return NULL;
        inactive = bean->inactive;
    }
    return inactive;
}

Annotation find_enabler(Application *application, const char *name, const char **inactive) {
    *inactive = NULL;
    const GPtrArray *enablers = annotated_with(application->sources, WORDS(name));
    EACH(const Declaration, enabler, enablers) {
        const char *why = why_code_inactive(application, enabler);
        *inactive = why ? arena_printf(application->arena, "@%s is on %s, which is inactive: %s",
                                       name, enabler->name, why)
                        : NULL;
        if (!why)
            return annotation_found(application->sources, enabler, WORDS(name));
    }
    return (Annotation){0};
}
