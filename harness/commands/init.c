#include "harness/application/inventory.h"
#include "harness/commands/output.h"
#include "harness/scenario/import/revision.h"

static const Option init_options[] = {
    {.name = "output",
     .type = OPTION_TEXT,
     .value = "FILE",
     .letter = 'o',
     .help = "Write the scenario there, unless the file exists"},
    {.name = "profiles", .type = OPTION_TEXT, .value = "A,B", .help = "The active profiles"},
    {.name = "boot",
     .type = OPTION_TEXT,
     .value = "VERSION",
     .help = "The Boot version, in place of the build's"},
    {.name = "app",
     .type = OPTION_TEXT,
     .value = "CLASS",
     .help = "The main class, where DIR has several"},
    {.name = "platform",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "A manifest, Compose file, unit or Dockerfile, in place of those found"},
    {.name = "workload", .type = OPTION_TEXT, .value = "NAME", .help = "Which workload it is"},
    {.name = "environment",
     .type = OPTION_TEXT,
     .value = "NAME",
     .help = "Which of the environments that it finds is production"},
    {.name = "recording",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "Take tasks, pools and durations from what gracesim record wrote"},
    {.name = "context",
     .type = OPTION_COUNT,
     .value = "NUMBER",
     .min = 1,
     .max = INT32_MAX,
     .help = "Which of a recording's application contexts"},
    {.name = "actuator",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "Take the tasks from a saved /actuator/scheduledtasks"},
    {.name = "durations",
     .type = OPTION_TEXT,
     .value = "[TASK=]FILE",
     .help = "Take durations from a Prometheus scrape or query, an Actuator metric or a log"},
    {.name = "log-start",
     .type = OPTION_TEXT,
     .value = "[TASK=]REGEX",
     .help = "The log line that starts a run; {task} stands for its name"},
    {.name = "log-end", .type = OPTION_TEXT, .value = "REGEX", .help = "The line that ends it"},
    {.name = "check", .help = "Exit 1 if SCENARIO and its sources have drifted apart"},
    {.name = "update", .help = "Bring SCENARIO up to date, keeping all that you wrote"},
    {0},
};

static ExitCode write_new(const Call *call, ImportOptions *options) {
    const char *output = option_text(call, "output");
    if (g_strv_length(call->arguments) > 1 ||
        (!call->arguments[0] && !options->actuator && !*options->recordings))
        return complain(EXIT_BAD_INPUT,
                        "init needs one project folder, --recording FILE or --actuator FILE");
    if (output &&
        (g_file_test(output, G_FILE_TEST_EXISTS) || g_file_test(output, G_FILE_TEST_IS_SYMLINK)))
        return complain(EXIT_BAD_INPUT, "%s exists and is left alone; init --update refreshes it",
                        output);
    options->folder = call->arguments[0];
    options->saved = output != NULL;
    g_autoptr(GPtrArray) warnings = warnings_new();
    g_autoptr(Diagnostic) error = NULL;
    g_autofree char *text =
        import_scenario(options, output ? output : "scenario.yaml", warnings, &error);
    print_warnings(warnings);
    if (!text)
        return complain_of(error);
    return output ? output_write(output, text) : output_print(text);
}

static ExitCode print_changes(const char *path, const GPtrArray *changes, bool updated) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    EACH(const char, change, changes) {
        g_string_append_printf(text, "%s\n", one_line(arena, change));
    }
    g_string_append_printf(text, "%s %s\n", one_line(arena, path),
                           changes->len == 0 ? "agrees with its sources"
                           : updated         ? "is now up to date"
                                             : "has drifted; init --update brings it up to date");
    const ExitCode printed = output_print(text->str);
    return printed == EXIT_HELD && changes->len > 0 && !updated ? EXIT_FAILED : printed;
}

static ExitCode compare_existing(const Call *call, ImportOptions *options) {
    const char *path = NULL;
    for (char **argument = call->arguments; *argument; argument++)
        *(g_file_test(*argument, G_FILE_TEST_IS_DIR) ? &options->folder : &path) = *argument;
    if (!path || g_strv_length(call->arguments) > 1U + (options->folder != NULL))
        return complain(EXIT_BAD_INPUT, "--check and --update need one scenario file");
    for (const char *const *name = WORDS("output", "boot", "platform", "workload", "environment");
         *name; name++)
        if (option_given(call, *name))
            return complain(EXIT_BAD_INPUT, "--%s is for a new scenario; edit %s instead", *name,
                            path);
    const bool update = option_given(call, "update");
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) warnings = warnings_new();
    g_autoptr(Diagnostic) error = NULL;
    Revision revision;
    const bool compared = revise_file(arena, path, options, update, &revision, warnings, &error);
    print_warnings(warnings);
    if (!compared)
        return complain_of(error);
    const ExitCode written = update ? output_write(path, revision.text) : EXIT_HELD;
    return written == EXIT_HELD ? print_changes(path, revision.changes, update) : written;
}

static ExitCode init(const Call *call) {
    g_autofree const char **platform = option_texts(call, "platform");
    g_autofree const char **recordings = option_texts(call, "recording");
    g_autofree const char **durations = option_texts(call, "durations");
    g_autofree const char **starts = option_texts(call, "log-start");
    g_autofree const char **ends = option_texts(call, "log-end");
    if (g_strv_length((char **)starts) != g_strv_length((char **)ends))
        return complain(EXIT_BAD_INPUT, "each --log-start needs one --log-end");
    if (option_given(call, "context") && !*recordings && !option_given(call, "check") &&
        !option_given(call, "update"))
        return complain(EXIT_BAD_INPUT, "--context needs --recording");
    ImportOptions options = {
        .recordings = recordings,
        .context = option_number(call, "context", 0),
        .actuator = option_text(call, "actuator"),
        .application = option_text(call, "app"),
        .boot = option_text(call, "boot"),
        .profiles = option_text(call, "profiles"),
        .platform = platform,
        .workload = option_text(call, "workload"),
        .environment = option_text(call, "environment"),
        .durations = durations,
        .log_starts = starts,
        .log_ends = ends,
    };
    return option_given(call, "check") || option_given(call, "update")
               ? compare_existing(call, &options)
               : write_new(call, &options);
}

const Command init_command = {
    .name = "init",
    .usage = "DIR | --recording FILE [DIR] | --check SCENARIO [DIR] | --update SCENARIO [DIR]",
    .summary =
        "Write a scenario from a Maven or Gradle project or a recording, or check one for drift",
    .examples = "gracesim init . --profiles prod -o shutdown.yaml\n"
                "gracesim init --update shutdown.yaml --durations prometheus.txt\n"
                "gracesim init --update shutdown.yaml --recording life.json\n"
                "gracesim init --check shutdown.yaml\n",
    .max_arguments = 2,
    .options = {init_options},
    .run = init,
};
