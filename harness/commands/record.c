#include <errno.h>
#include <unistd.h>

#include "harness/application/recording/file.h"
#include "harness/commands/output.h"
#include "harness/live/record/attach.h"
#include "harness/live/record/life.h"

static const Option record_options[] = {
    {"output", OPTION_TEXT, "FILE", "Write the recording there, unless the file exists",
     .letter = 'o'},
    {"for", OPTION_DURATION, "DURATION",
     .help = "Send SIGTERM this long after the application has started (default: at Ctrl-C)"},
    {"grace", OPTION_DURATION, "DURATION", .help = "Send SIGKILL this much later (default 2m)"},
    {"packages", OPTION_TEXT, "A,B",
     .help = "More packages whose code is the application's own, as in jars of other modules"},
    {"agent-path", OPTION_FLAG, .help = "Print where the agent's jar is, for -javaagent"},
    {0},
};

static ExitCode print_agent_path(void) {
    g_autoptr(Diagnostic) error = NULL;
    g_autofree char *jar = agent_find(&error);
    g_autofree char *line = g_strconcat(jar ? jar : "", "\n", NULL);
    return jar ? output_print(line) : complain_of(error);
}

static ExitCode tell_what_was_seen(const char *path) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Diagnostic) error = NULL;
    const json_t *file = recording_load(arena, path, &error);
    if (!file)
        return complain_of(error);
    int tasks = 0, unrun = 0;
    EACH_UNDER(task, file, "tasks") {
        tasks++;
        unrun += number_at(task, "runs") == 0;
    }
    EACH_UNDER(gap, file, "gaps") { complain(EXIT_HELD, "warning: %s", json_string_value(gap)); }
    return complain(EXIT_HELD,
                    "tasks recorded: %d, of which %d have no whole run yet. "
                    "Next: gracesim init --recording %s",
                    tasks, unrun, path);
}

static ExitCode record(const Call *call) {
    if (option_given(call, "agent-path"))
        return print_agent_path();
    const char *path = option_text(call, "output");
    if (!path || !call->program || !call->program[0])
        return complain(EXIT_BAD_INPUT, "record needs -o FILE and `-- COMMAND...`");
    if (g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return complain(EXIT_BAD_INPUT, "%s exists and is left alone; name another file", path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (access(folder, W_OK) != 0)
        return complain(EXIT_BROKEN, "%s: cannot write: %s", path, g_strerror(errno));
    g_autofree char *packages = g_strdup(option_text(call, "packages"));
    const LifePlan plan = {call->program, path, packages ? g_strdelimit(packages, ",", ':') : NULL,
                           option_number(call, "for", GS_UNSET),
                           option_number(call, "grace", 2 * GS_MINUTE)};
    g_autoptr(Diagnostic) error = NULL;
    int exit_code = 0;
    if (!life_record(&plan, &exit_code, &error))
        return complain_of(error);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return complain(EXIT_BROKEN,
                        "the command exited with code %d before a Spring Boot application had "
                        "started, so nothing was recorded",
                        exit_code);
    return tell_what_was_seen(path);
}

const Command record_command = {
    .name = "record",
    .usage = "-o FILE -- COMMAND...",
    .summary = "Run an application under the Java agent, and keep its tasks, pools and durations",
    .examples = "gracesim record --for 10m -o life.json -- java -jar app.jar\n"
                "gracesim record --agent-path\n",
    .takes_program = true,
    .options = {record_options},
    .run = record,
};
