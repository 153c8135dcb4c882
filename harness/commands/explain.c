#include "harness/findings/explain.h"

#include "harness/commands/inputs.h"
#include "harness/commands/output.h"
#include "harness/findings/origins.h"
#include "harness/scenario/import/import.h"

static const Option explain_options[] = {
    {"strict", OPTION_FLAG, .help = "Exit 1 on any warning or error that is not waived"},
    {"profiles", OPTION_TEXT, "A,B", .help = "For a project: the active Spring profiles"},
    {"app", OPTION_TEXT, "CLASS", .help = "For a project: its main class, where there are several"},
    {"platform", OPTION_TEXT, "FILE", .help = "For a project: a manifest to read, not those found"},
    {"workload", OPTION_TEXT, "NAME", .help = "For a project: which workload in the manifests"},
    {"environment", OPTION_TEXT, "NAME", .help = "For a project: which of its environments"},
    {0},
};

static Input *load_project(Arena *arena, const Call *call, const char *folder, Report *report) {
    static const char path[] = "imported scenario";
    g_autofree const char **platform = option_texts(call, "platform");
    ImportOptions options = {
        .folder = folder,
        .application = option_text(call, "app"),
        .boot = option_text(call, "boot"),
        .profiles = option_text(call, "profiles"),
        .platform = platform[0] ? platform : NULL,
        .workload = option_text(call, "workload"),
        .environment = option_text(call, "environment"),
    };
    g_autoptr(GPtrArray) warnings = warnings_new();
    g_autoptr(Diagnostic) error = NULL;
    const Inventory *inventory = NULL;
    g_autofree char *text = import_project(arena, &options, path, &inventory, warnings, &error);
    print_warnings(warnings);
    if (!text)
        refuse_for(report, folder, error);
    Input *input = text ? input_parse(call, path, text, report) : NULL;
    if (input)
        input->revision.inventory = inventory;
    return input;
}

static Input *load_scenario(const Call *call, const char *path, Report *report) {
    for (const Option *option = explain_options; option->name; option++)
        if (option->type == OPTION_TEXT && option_given(call, option->name)) {
            refuse(report, path,
                   "--%s is for a project's folder; change a scenario with --set, as in --set "
                   "spring.profiles=prod",
                   option->name);
            return NULL;
        }
    return input_load(call, path, report);
}

// Those that the sources have and the scenario lacks, as a profile or a condition is off.
static GArray *switched_off_tasks(const Origins *origins, const Inventory *inventory) {
    GArray *tasks = arena_array_of(origins->arena, sizeof(SwitchedOff));
    EACH(const Item, task, inventory->tasks) {
        if (!task->left_out || task->unresolved ||
            node_at(origins->scenario->tree, "tasks", task->name, NULL))
            continue;
        const SwitchedOff off = {task->name, task->left_out, origin_of(origins, task->place, NULL),
                                 strstr(task->left_out, "@Profile") != NULL};
        g_array_append_val(tasks, off);
    }
    return tasks;
}

static ExitCode run(const Call *call) {
    const char *path = call->arguments[0];
    const char *project = g_file_test(path, G_FILE_TEST_IS_DIR) ? path : NULL;
    g_autoptr(Report) report = output_report(call);
    g_autoptr(Arena) sources = arena_new();
    g_autoptr(Input) input =
        project ? load_project(sources, call, path, report) : load_scenario(call, path, report);
    g_autoptr(Diagnostic) obstacle = NULL;
    if (input && !scenario_require_deployment(input->loaded, &obstacle)) {
        refuse_for(report, path, obstacle);
    } else if (input) {
        g_autoptr(Arena) arena = arena_new();
        Explanation *explanation = explain(arena, input->loaded, project);
        g_autofree char *folder = project ? g_strdup(project) : g_path_get_dirname(path);
        if (input->revision.inventory)
            explanation->switched_off =
                switched_off_tasks(&(Origins){arena, input->loaded, folder, project != NULL},
                                   input->revision.inventory);
        explanation->strict = option_given(call, "strict");
        report_explanation(report, &input->subject, explanation);
    }
    return output_finish(call, report);
}

const Command explain_command = {
    .name = "explain",
    .usage = "FILE|PROJECT",
    .summary = "Without durations: what is in force, how long has each task, what looks wrong?",
    .examples = "gracesim explain . --profiles prod\n"
                "gracesim explain shutdown.yaml --strict\n"
                "gracesim explain shutdown.yaml --boot 3.5 --format html > explain.html\n",
    .min_arguments = 1,
    .max_arguments = 1,
    .options = {explain_options, override_options},
    .formats = FORMATS_PAGES,
    .run = run,
};
