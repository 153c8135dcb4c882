#include "harness/libraries/class_path.h"

const Dependency *class_path_find(const ClassPath *class_path, const char *glob) {
    for (guint i = 0; i < class_path->dependencies->len; i++) {
        const Dependency *dependency = class_path->dependencies->pdata[i];
        if (names_match(NAMES(glob), dependency->name))
            return dependency;
    }
    return NULL;
}

static bool excludes(const Dependency *dependency, const Library *library) {
    for (guint i = 0; i < dependency->exclusions->len; i++)
        for (const char *const *artifact = library->artifacts; artifact && *artifact; artifact++)
            if (names_match(NAMES(dependency->exclusions->pdata[i]), *artifact))
                return true;
    return false;
}

const Dependency *class_path_has(const ClassPath *class_path, const Library *library) {
    for (guint i = 0; i < class_path->dependencies->len; i++) {
        const Dependency *dependency = class_path->dependencies->pdata[i];
        if (names_match(library->artifacts, dependency->name) ||
            (names_match(library->brought_by, dependency->name) && !excludes(dependency, library)))
            return dependency;
    }
    return NULL;
}

// Excluding a web framework's starter takes its server along.
static bool has_server(const ClassPath *class_path, const Library *server) {
    const Library *framework = &LIBRARY_WEB_MVC;
    for (guint i = 0; i < class_path->dependencies->len; i++) {
        const Dependency *dependency = class_path->dependencies->pdata[i];
        if (names_match(server->artifacts, dependency->name) ||
            (names_match(server->brought_by, dependency->name) && !excludes(dependency, server) &&
             (names_match(framework->artifacts, dependency->name) ||
              !excludes(dependency, framework))))
            return true;
    }
    return false;
}

const Library *class_path_web_server(const ClassPath *class_path, WebStack stack) {
    if (stack == WEB_STACK_UNSTATED)
        stack = class_path_has(class_path, &LIBRARY_WEB_MVC)   ? WEB_STACK_SERVLET
                : class_path_has(class_path, &LIBRARY_WEBFLUX) ? WEB_STACK_REACTIVE
                                                               : WEB_STACK_NONE;
    if (stack == WEB_STACK_NONE)
        return NULL;
    EACH_LIBRARY(library) {
        if (library->role == LIBRARY_SERVES_WEB && library != &LIBRARY_REACTOR_NETTY &&
            has_server(class_path, library))
            return library;
    }
    // What the build does not show comes from a parent or plugin, which leaves each stack's
    // default.
    return stack == WEB_STACK_REACTIVE ? &LIBRARY_REACTOR_NETTY : &LIBRARY_TOMCAT;
}
