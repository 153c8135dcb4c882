#include "harness/commands/help.h"

#include "reports/formats/formats.h"

char *program_help(const Command *const *commands) {
    GString *help = g_string_new("gracesim: what a restart does to a Spring Boot service's "
                                 "background work\n\n"
                                 "Usage: gracesim COMMAND [ARGUMENT...] [OPTION...]\n\n"
                                 "Commands:\n");
    for (; *commands; commands++)
        g_string_append_printf(help, "  %-8s  %s\n", (*commands)->name, (*commands)->summary);
    g_string_append(help, "\nOptions:\n"
                          "  --help     Show this, or after a command its options and examples\n"
                          "  --version  Show the version\n\n"
                          "Examples:\n"
                          "  gracesim init . -o shutdown.yaml\n"
                          "  gracesim explain shutdown.yaml\n"
                          "  gracesim run shutdown.yaml --at 65s --grace 45s\n"
                          "  gracesim sweep shutdown.yaml --deploys-per-week 10\n"
                          "  gracesim compare shutdown.yaml --vary spring.boot=3.5,4.0\n"
                          "  gracesim tune shutdown.yaml\n\n"
                          "Exit codes: 0 all held; 1 an expectation failed; 2 bad input or usage;\n"
                          "3 the environment or a bug; 4 inconclusive: a doubt is open.\n");
    return g_string_free(help, FALSE);
}

const char **format_names(const Command *command) {
    const char **names = g_new0(const char *, FORMAT_COUNT + 1);
    size_t count = 0;
    for (Format format = 0; format < FORMAT_COUNT; format++)
        if ((command->formats >> format) & 1U)
            names[count++] = format_kind(format)->name;
    return names;
}

static void option_help(GString *help, const Command *command, const Option *option) {
    g_autoptr(GString) form = g_string_new(NULL);
    if (option->letter)
        g_string_append_printf(form, "-%c, ", option->letter);
    g_string_append_printf(form, "--%s %s", option->name, option->value ? option->value : "");
    g_string_append_printf(help, "  %-24s %s", form->str, option->help);
    if (g_str_equal(option->name, "format")) {
        g_autofree const char **names = format_names(command);
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        g_string_append_printf(help, ": %s", list);
    }
    g_string_append_c(help, '\n');
}

char *command_help(const Command *command, const Option *const *options) {
    GString *help = g_string_new(NULL);
    g_string_printf(help, "Usage: gracesim %s [OPTION...] %s\n\n%s\n\nOptions:\n", command->name,
                    command->usage ? command->usage : "", command->summary);
    for (; *options; options++)
        option_help(help, command, *options);
    g_string_append(help, "\nExamples:\n");
    g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);
    for (char **line = examples; *line; line++)
        if (*g_strchug(*line))
            g_string_append_printf(help, "  %s\n", *line);
    return g_string_free(help, FALSE);
}
