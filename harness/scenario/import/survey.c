#include "harness/scenario/import/survey.h"

#include <string.h>

#include "harness/application/entries/entries.h"
#include "harness/application/folding.h"
#include "harness/application/launcher/launcher.h"
#include "harness/application/measured/actuator.h"
#include "harness/application/measured/durations.h"
#include "harness/application/unseen/unseen.h"
#include "harness/scenario/import/lives.h"
#include "harness/support/file.h"

enum { MAX_MEASUREMENT_BYTES = 256 << 20 };

// Without an ending such as -SNAPSHOT or .+, unless the model knows it.
static const char *release_of(Arena *arena, const char *version) {
    GsVersion parsed;
    if (gs_boot_parse(version, &parsed) != GS_BOOT_MALFORMED)
        return version;
    char *release = arena_strdup(arena, version);
    size_t length = strspn(release, "0123456789.");
    release[length - (length > 0 && release[length - 1] == '.')] = '\0';
    return release;
}

static const char *input_of(const ImportOptions *options) {
    return options->folder     ? options->folder
           : options->actuator ? options->actuator
                               : *options->recordings;
}

static bool find_boot(Draft *draft, const ImportOptions *options, Diagnostic **error) {
    g_autoptr(Diagnostic) malformed = NULL;
    if (draft->project)
        draft->built_with = project_boot_version(draft->project, &malformed);
    if (malformed && !options->boot)
        return fail_at(error, malformed->place, "%s", malformed->cause);
    if (draft->built_with.text)
        draft->built_with.text = release_of(draft->arena, draft->built_with.text);
    const char *seen = lives_boot(draft) ? release_of(draft->arena, lives_boot(draft)) : NULL;
    draft->boot = options->boot ? options->boot : seen ? seen : draft->built_with.text;
    if (!draft->boot)
        return fail_at(error, IN_FILE(input_of(options)),
                       "these files do not name the Spring Boot version; give the one that it "
                       "runs with, as in --boot 3.5. If a parent pom or a plugin sets it, building "
                       "the project once is enough");
    const GsBootStatus status = gs_boot_parse(draft->boot, &draft->release);
    const Place place = options->boot ? IN_FILE("--boot")
                        : seen        ? IN_FILE(*options->recordings)
                                      : draft->built_with.place;
    if (status == GS_BOOT_TOO_OLD)
        return fail_at(error, place,
                       "Boot %s is older than 2.3, the first that is modelled; "
                       "--boot takes another",
                       draft->boot);
    return status != GS_BOOT_MALFORMED ||
           fail_at(error, place, "%s is no release of Boot; give one as --boot 3.5", draft->boot);
}

static GPtrArray *profile_list(Arena *arena, const char *profiles) {
    char **names = arena_keep(arena, g_strsplit(profiles, ",", -1), (GDestroyNotify)g_strfreev);
    GPtrArray *list = list_new(arena);
    for (; *names; names++)
        if (*g_strstrip(*names))
            g_ptr_array_add(list, *names);
    return list;
}

bool survey_begin(Draft *draft, Arena *arena, const ImportOptions *options, const char *path,
                  GPtrArray *warnings, Diagnostic **error) {
    const char *given = input_of(options);
    *draft = (Draft){
        .arena = arena,
        .inventory = inventory_new(arena),
        .path = path,
        .base = options->saved || !g_path_is_absolute(given)
                    ? absolute_path(arena, parent_of(arena, path))
                    : NULL,
        .name = "application",
        .config = list_new(arena),
        .profiles = options->profiles ? profile_list(arena, options->profiles) : NULL,
        .assumed = list_new(arena),
        .setting_notes = list_new(arena),
        .actuator = options->actuator ? absolute_path(arena, options->actuator) : NULL,
        .application = options->application,
    };
    if (options->folder) {
        draft->project =
            project_open(draft->inventory, options->folder, options->application, warnings, error);
        if (!draft->project)
            return false;
        draft->name = base_name(draft->project->module);
        draft->config = project_config_paths(draft->project);
    }
    return lives_load(draft, options, error) && find_boot(draft, options, error);
}

// Free it with g_free().
static char *read_measurements(const char *path, Diagnostic **error) {
    size_t length;
    g_autofree char *bytes = file_read(path, MAX_MEASUREMENT_BYTES, &length, error);
    if (!bytes)
        return NULL;
    // A log can have NUL bytes where it was cut, and they must not end it.
    const size_t mark = g_str_has_prefix(bytes, "\xEF\xBB\xBF") ? 3 : 0;
    for (size_t i = 0; i < length; i++)
        bytes[i] = (char)(bytes[i] && i >= mark ? bytes[i] : ' ');
    return g_steal_pointer(&bytes);
}

// Takes "TASK=" off the front of an option's value, if it names a task.
static const char *take_task(const Inventory *inventory, const char **value) {
    const char *equals = strchr(*value, '=');
    const char *name =
        equals ? arena_printf(inventory->arena, "%.*s", (int)(equals - *value), *value) : NULL;
    EACH(const Item, task, inventory->tasks) {
        if (name && task_answers_to(task, name)) {
            *value = equals + 1;
            return name;
        }
    }
    return NULL;
}

static void add_patterns(Arena *arena, GPtrArray *list, LogPatterns patterns) {
    if (patterns.start && patterns.end)
        g_ptr_array_add(list, arena_keep(arena, g_memdup2(&patterns, sizeof patterns), g_free));
}

static LogPatterns patterns_in(const char *task, const Node *map) {
    return (LogPatterns){task, node_text(node_at(map, "log", "start", NULL)),
                         node_text(node_at(map, "log", "end", NULL))};
}

static GPtrArray *log_patterns(const Draft *draft, const Node *tree, const ImportOptions *options) {
    GPtrArray *list = list_new(draft->arena);
    for (size_t i = 0; options->log_starts && options->log_starts[i]; i++) {
        LogPatterns patterns = {NULL, options->log_starts[i], options->log_ends[i]};
        patterns.task = take_task(draft->inventory, &patterns.start);
        if (patterns.task)
            take_task(draft->inventory, &patterns.end);
        add_patterns(draft->arena, list, patterns);
    }
    if (list->len > 0)
        return list;
    add_patterns(draft->arena, list, patterns_in(NULL, tree));
    const Node *tasks = node_get(tree, "tasks");
    for (size_t i = 0; tasks && i < tasks->count; i++)
        add_patterns(draft->arena, list, patterns_in(tasks->keys[i]->text, tasks->items[i]));
    return list;
}

static bool read_durations(const Draft *draft, const Node *tree, const ImportOptions *options,
                           GPtrArray *warnings, Diagnostic **error) {
    const GPtrArray *patterns = log_patterns(draft, tree, options);
    for (const char *const *each = options->durations; each && *each; each++) {
        Measurements file = {draft->inventory, *each, NULL, patterns, warnings, error};
        file.task = take_task(draft->inventory, &file.path);
        g_autofree char *text = read_measurements(file.path, error);
        if (!text || !durations_read(&file, text))
            return false;
    }
    return true;
}

// The image's version is the one that runs, so the build's is written only where there is no other.
static int find_java(const Draft *draft, const Scenario *settings) {
    const Version built = project_java_version(draft->project);
    const int java = built.text ? (int)g_ascii_strtoll(built.text, NULL, 10) : 0;
    if (java > 0 && !(settings->deployment && settings->deployment->java))
        key_set(draft->inventory, draft->inventory->settings, "java",
                datum_count(draft->arena, java))
            ->comment = "the build's; put in the one that it runs on";
    return settings->model.spring.java ? settings->model.spring.java : java;
}

// The settings' configuration under main() as it is now, with all that it sets.
static const Config *follow_main(const Draft *draft, const Scenario *settings, Diagnostic **error) {
    Arena *arena = draft->arena;
    const CodeSettings code = read_main_method(draft->project, settings->config, draft->inventory);
    write_code_settings(&code, draft->inventory);
    note_stray_settings(draft->project, &code, draft->inventory);
    const FromMain from_main = {node_of(arena, code.defaults, draft->path),
                                node_of(arena, code.system_properties, draft->path),
                                node_of(arena, code.profiles, draft->path)};
    return config_with_main(arena, settings->config, from_main, error);
}

bool survey_fill(Draft *draft, const Scenario *settings, const ImportOptions *options,
                 GPtrArray *warnings, Diagnostic **error) {
    const Project *project = draft->project;
    if (project) {
        const Config *config = follow_main(draft, settings, error);
        if (!config)
            return false;
        Application application = {
            .sources = project->sources,
            .config = config,
            .class_path = project->class_path,
            .java = find_java(draft, settings),
            .boot = draft->release,
            .main_class = project->main_class,
            .registered = project_registered_classes(project),
            .shedlock_version = project_shedlock_version(project).text,
            .has_web_server = project_web_server(project, config) != NULL,
            .web_drain =
                gs_web_is_graceful(&settings->model) ? gs_phase_timeout(&settings->model) : 0,
        };
        entries_write(application_read(&application), draft->inventory);
        note_unseen_work(&application, project, draft->inventory);
    }
    if (options->actuator) {
        g_autofree char *text = read_measurements(options->actuator, error);
        if (!text || !actuator_read(draft->inventory, options->actuator, text, error))
            return false;
    }
    items_name_uniquely(draft->inventory, draft->inventory->tasks);
    if (!lives_lay_over(draft, settings, warnings, error))
        return false;
    notes_fold(draft->inventory);
    return read_durations(draft, settings->tree, options, warnings, error);
}
