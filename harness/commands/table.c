#include "harness/commands/table.h"

#include "harness/commands/help.h"
#include "harness/commands/output.h"

// In the order of --help. Each is a `const Command NAME_command`.
#define COMMANDS(X)                                                                                \
    X(init)                                                                                        \
    X(record) X(explain) X(run) X(sweep) X(compare) X(tune) X(check) X(probe) X(cron) X(schema)

#define DECLARE(name) extern const Command name##_command;
#define ROW(name) &name##_command,
#define NAME(name) #name,

COMMANDS(DECLARE)
static const Command *const commands[] = {COMMANDS(ROW) NULL};
static const char *const names[] = {COMMANDS(NAME) "help", "--help", "--version", NULL};

static const Command *find_command(const char *name) {
    for (const Command *const *command = commands; *command; command++)
        if (g_str_equal((*command)->name, name))
            return *command;
    g_autoptr(Diagnostic) error = NULL;
    fail_unknown(&error, NOWHERE, "command", name, names);
    complain_of(error);
    return NULL;
}

ExitCode dispatch(char **words) {
    g_autofree char *help = program_help(commands);
    if (!words[0]) {
        fputs(help, stderr);
        return EXIT_BAD_INPUT;
    }
    if (g_str_equal(words[0], "--version"))
        return output_print("gracesim " GRACESIM_VERSION "\n");
    bool asks_help = g_strv_contains((const char *[]){"help", "--help", "-h", NULL}, words[0]);
    if (asks_help && !words[1])
        return output_print(help);
    const Command *command = find_command(words[asks_help ? 1 : 0]);
    if (!command)
        return EXIT_BAD_INPUT;
    return command_main(command, asks_help ? (char *[]){"--help", NULL} : words + 1);
}
