#include "harness/commands/command.h"

#include <inttypes.h>

#include "harness/commands/help.h"
#include "harness/commands/output.h"
#include "harness/support/times.h"
#include "reports/formats/formats.h"

static const Option format_option = {
    .name = "format", .type = OPTION_TEXT, .value = "NAME", .help = "What to print"};
static const Option verbose_option = {.name = "verbose",
                                      .type = OPTION_FLAG,
                                      .help =
                                          "List every case, in place of grouping what is alike"};
static const Option output_dir_option = {.name = "output-dir",
                                         .type = OPTION_TEXT,
                                         .value = "DIR",
                                         .help = "Also write every format into this folder"};
static const Option help_option = {.name = "help", .help = "Show this", .letter = 'h'};

typedef struct {
    Call call;
    const Option **options; // ends with NULL
    size_t option_count;
} Parser;

static const GivenOption *last_given(const Call *call, const char *name) {
    for (guint i = call->given->len; i-- > 0;) {
        const GivenOption *given = &g_array_index(call->given, GivenOption, i);
        if (g_str_equal(given->option->name, name))
            return given;
    }
    return NULL;
}

bool option_given(const Call *call, const char *name) { return last_given(call, name) != NULL; }

const char *option_text(const Call *call, const char *name) {
    const GivenOption *given = last_given(call, name);
    return given ? given->text : NULL;
}

int64_t option_number(const Call *call, const char *name, int64_t fallback) {
    const GivenOption *given = last_given(call, name);
    return given ? given->number : fallback;
}

const char **option_texts(const Call *call, const char *name) {
    const char **texts = g_new0(const char *, call->given->len + 1);
    size_t count = 0;
    for (guint i = 0; i < call->given->len; i++) {
        const GivenOption *given = &g_array_index(call->given, GivenOption, i);
        if (g_str_equal(given->option->name, name))
            texts[count++] = given->text;
    }
    return texts;
}

static void list_options(Parser *parser) {
    const Command *command = parser->call.command;
    GPtrArray *options = g_ptr_array_new();
    for (size_t i = 0; i < MAX_OPTION_LISTS; i++)
        for (const Option *option = command->options[i]; option && option->name; option++)
            g_ptr_array_add(options, (void *)option);
    if (command->formats)
        g_ptr_array_add(options, (void *)&format_option);
    if (command->formats & ~(Formats)FORMATS_PLAIN)
        g_ptr_array_add(options, (void *)&verbose_option);
    if (command->formats & ~(Formats)FORMATS_PLAIN)
        g_ptr_array_add(options, (void *)&output_dir_option);
    g_ptr_array_add(options, (void *)&help_option);
    parser->option_count = options->len;
    g_ptr_array_add(options, NULL);
    parser->options = (const Option **)g_ptr_array_free(options, FALSE);
}

static gboolean note_option(const char *typed, const char *value, void *data,
                            G_GNUC_UNUSED GError **error) {
    Parser *parser = data;
    const Option **option = parser->options;
    while (typed[1] == '-' ? !g_str_equal((*option)->name, typed + 2)
                           : (*option)->letter != typed[1])
        option++;
    GivenOption given = {.option = *option, .text = g_strdup(value)};
    g_array_append_val(parser->call.given, given);
    return TRUE;
}

// Leaves in call.arguments whatever is not a known option.
static bool take_options(Parser *parser, Diagnostic **error) {
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, parser->option_count + 1);
    for (size_t i = 0; i < parser->option_count; i++) {
        const Option *option = parser->options[i];
        // As a "filename" a value keeps its bytes, whatever the locale.
        int flags = option->type == OPTION_FLAG ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME;
        entries[i] = (GOptionEntry){option->name, option->letter, flags, G_OPTION_ARG_CALLBACK,
                                    .arg_data = (void *)note_option};
        g_autofree char *with_value = g_strdup_printf("--%s=", option->name);
        for (char **word = parser->call.arguments; *word; word++)
            if (option->type == OPTION_FLAG && g_str_has_prefix(*word, with_value))
                return fail_at(error, NOWHERE, "--%s takes no value", option->name);
    }
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_set_main_group(context, g_option_group_new("", "", "", parser, NULL));
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) failure = NULL;
    return g_option_context_parse_strv(context, &parser->call.arguments, &failure) ||
           fail_at(error, NOWHERE, "%s", failure->message);
}

static bool fail_unknown_option(const Parser *parser, const char *word, Diagnostic **error) {
    g_auto(GStrv) names = g_new0(char *, parser->option_count + 1);
    for (size_t i = 0; i < parser->option_count; i++)
        names[i] = g_strconcat("--", parser->options[i]->name, NULL);
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    return fail_unknown(error, NOWHERE, "option", name, (const char *const *)names);
}

static bool split_words(Parser *parser, char **words, Diagnostic **error) {
    Call *call = &parser->call;
    g_autoptr(GStrvBuilder) before = g_strv_builder_new();
    g_strv_builder_add(before, "gracesim");
    for (; *words && !g_str_equal(*words, "--"); words++)
        g_strv_builder_add(before, *words);
    call->arguments = g_strv_builder_end(before);
    if (!take_options(parser, error))
        return false;

    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (char **word = call->arguments + 1; *word; word++) {
        if ((*word)[0] == '-' && (*word)[1])
            return fail_unknown_option(parser, *word, error);
        g_strv_builder_add(arguments, *word);
    }
    if (*words && call->command->takes_program)
        call->program = words + 1;
    else if (*words)
        g_strv_builder_addv(arguments, (const char **)words + 1);
    g_strfreev(call->arguments);
    call->arguments = g_strv_builder_end(arguments);
    return true;
}

static bool read_number(GivenOption *given, Diagnostic **error) {
    const Option *option = given->option;
    g_autofree char *name = g_strconcat("--", option->name, NULL);
    if (option->read)
        return option->read(given->text, IN_FILE(name), &given->number, error);
    if (option->type == OPTION_DURATION)
        return duration_parse(given->text, IN_FILE(name), &given->number, error);
    return option->type != OPTION_COUNT ||
           g_ascii_string_to_signed(given->text, 10, option->min, option->max, &given->number,
                                    NULL) ||
           fail_at(error, IN_FILE(name),
                   "\"%s\" is not a whole number from %" PRId64 " to %" PRId64, given->text,
                   option->min, option->max);
}

static bool read_format(Call *call, Diagnostic **error) {
    const char *name = option_text(call, "format");
    if (!name)
        return true;
    g_autofree const char **names = format_names(call->command);
    if (!g_strv_contains(names, name))
        return fail_unknown(error, IN_FILE("--format"), "format", name, names);
    while (!g_str_equal(format_kind(call->format)->name, name))
        call->format++;
    return true;
}

static bool check_call(Call *call, Diagnostic **error) {
    const Command *command = call->command;
    for (guint i = 0; i < call->given->len; i++)
        if (!read_number(&g_array_index(call->given, GivenOption, i), error))
            return false;
    guint count = g_strv_length(call->arguments);
    if (count < command->min_arguments)
        return fail_at(error, NOWHERE, "%s needs %s; see gracesim %s --help", command->name,
                       command->usage, command->name);
    if (count > command->max_arguments)
        return fail_at(error, NOWHERE, "unexpected argument \"%s\"; see gracesim %s --help",
                       call->arguments[command->max_arguments], command->name);
    return read_format(call, error);
}

static ExitCode parse_and_run(Parser *parser, char **words) {
    Call *call = &parser->call;
    g_autoptr(Diagnostic) error = NULL;
    if (!split_words(parser, words, &error))
        return complain_of(error);
    if (option_given(call, "help")) {
        g_autofree char *help = command_help(call->command, parser->options);
        return output_print(help);
    }
    return check_call(call, &error) ? call->command->run(call) : complain_of(error);
}

static void given_clear(void *given) { g_free(((GivenOption *)given)->text); }

ExitCode command_main(const Command *command, char **words) {
    Parser parser = {
        .call = {.command = command, .given = g_array_new(FALSE, FALSE, sizeof(GivenOption))}};
    g_array_set_clear_func(parser.call.given, given_clear);
    list_options(&parser);
    ExitCode code = parse_and_run(&parser, words);
    g_strfreev(parser.call.arguments);
    g_array_unref(parser.call.given);
    g_free(parser.options);
    return code;
}
