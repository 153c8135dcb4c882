// Which web server an application runs on.
#include "harness/application/project/project.h"

static WebStack stack_named(const char *name) {
    return g_ascii_strcasecmp(name, "none") == 0       ? WEB_STACK_NONE
           : g_ascii_strcasecmp(name, "servlet") == 0  ? WEB_STACK_SERVLET
           : g_ascii_strcasecmp(name, "reactive") == 0 ? WEB_STACK_REACTIVE
                                                       : WEB_STACK_UNSTATED;
}

static WebStack stack_stated(const Project *project, const Config *config) {
    const Entry *entry = config_find(config, "spring.main.web-application-type");
    const char *value = entry ? config_value(config, entry, NULL) : NULL;
    if (value)
        return stack_named(value);
    const Token *type = project->main_class ? project->main_class->file->tokens.to : NULL;
    for (; type && type > project->main_class->file->tokens.from; type--)
        if (token_is(type, "WebApplicationType") && token_is(type + 1, ".") &&
            token_among(type - 1, WORDS("(", "=")))
            return stack_named(type[2].text);
    return WEB_STACK_UNSTATED;
}

static bool any_import(const Project *project, const Library *library, const char *package) {
    const GPtrArray *imports = sources_imports(project->sources);
    EACH(const char, path, imports) {
        if (library ? library_owns(library, path) : g_str_has_prefix(path, package))
            return true;
    }
    return false;
}

const Library *project_web_server(const Project *project, const Config *config) {
    WebStack stack = stack_stated(project, config);
    // A parent, plugin or starter from elsewhere may bring Spring MVC. The sources then show it.
    if (stack == WEB_STACK_UNSTATED &&
        (any_import(project, &LIBRARY_WEB_MVC, NULL) ||
         (!class_path_has(project->class_path, &LIBRARY_WEBFLUX) &&
          any_import(project, NULL, "org.springframework.web.bind.annotation."))))
        stack = WEB_STACK_SERVLET;
    return class_path_web_server(project->class_path, stack);
}
