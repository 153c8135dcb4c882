// Beans and settings that stand where no reader looks: other languages, XML and bootstrap files.
#include <string.h>

#include "harness/application/spring/beans.h"
#include "harness/application/unseen/search.h"

static const char *const CONFIG_CLIENTS[] = {
    "*:spring-cloud-starter-config",          "*:spring-cloud-config-client",
    "*:spring-cloud-starter-*-config",        "*:spring-cloud-starter-consul-all",
    "*:spring-cloud-starter-kubernetes*-all", NULL};

static bool is_in_application(const Search *search, const char *path) {
    const char *folder = strstr(path, "/src/main/");
    g_autofree char *module = folder ? g_strndup(path, (gsize)(folder - path)) : NULL;
    return module &&
           g_ptr_array_find_with_equal_func(search->project->modules, module, g_str_equal, NULL);
}

// NOWHERE if the file holds none of the marks.
static Place first_mark(const Search *search, const char *path, const char *const *marks) {
    const char *text = text_of_file(search->arena, path);
    for (; *marks; marks++) {
        const char *found = strstr(text, *marks);
        if (!found)
            continue;
        Place place = {.file = path, .line = 1};
        for (; text < found; text++)
            place.line += *text == '\n';
        return place;
    }
    return NOWHERE;
}

static void doubt_if_marked(const Search *search, const char *path, const char *const *marks,
                            const char *statement) {
    const Place place = first_mark(search, path, marks);
    if (place.file)
        doubt_add(search, FINDING_SOURCE_NOT_UNDERSTOOD, "", statement, place, base_name(path));
}

void note_other_sources(const Search *search) {
    const bool imports_markup = files_mentioning(search->sources, WORDS("ImportResource"))->len > 0;
    EACH(const char, path, search->project->tree->others) {
        if (names_match(WORDS("*.groovy", "*.scala"), path) && is_in_application(search, path) &&
            !strstr(path, "/src/main/resources/"))
            doubt_if_marked(search, path,
                            WORDS("@Scheduled", "@Async", "Listener", "Executor", "Scheduler",
                                  "Thread", "Runner", "Lifecycle", "@PreDestroy", "Controller"),
                            "work may be defined in a file that is not Java or Kotlin");
        else if (imports_markup && g_str_has_suffix(path, ".xml") &&
                 is_in_application(search, path))
            doubt_if_marked(search, path,
                            WORDS("schema/task", "org.springframework.scheduling.concurrent",
                                  "org.springframework.core.task", "java.util.concurrent"),
                            "work may be defined in a file that is not Java or Kotlin");
    }
}

// From Boot 2.4 the bootstrap context needs a starter; without it spring.config.import tells.
void note_remote_configuration(const Search *search) {
    const ClassPath *class_path = search->project->class_path;
    if (gs_is_at_least(search->application->boot, (GsVersion){2, 4, 0}) &&
        !class_path_find(class_path, BOOTSTRAP_STARTER))
        return;
    for (const char *const *glob = CONFIG_CLIENTS; *glob; glob++) {
        const Dependency *client = class_path_find(class_path, *glob);
        if (client)
            doubt_add(search, FINDING_UNREAD_CONFIGURATION, "bootstrap",
                      "properties come from a server at start-up, and were not read", client->place,
                      client->name);
    }
}

// The JVM runs no hook once the application has taken the signal for itself.
void note_signal_handlers(const Search *search) {
    const GPtrArray *files = files_mentioning(search->sources, WORDS("Signal"));
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(name, file->tokens) {
            if (!token_is(name, "Signal") || !token_is(name + 1, "(") ||
                !token_is(name + 2, "\"TERM\""))
                continue;
            const Declaration *in = declaration_around(file, name);
            note_unresolved(search->inventory, place_in(in, name),
                            "%s handles SIGTERM itself, in place of Spring's hook",
                            short_name(search->application, in));
        }
    }
}
