#include "harness/deployment/process/java.h"

#include <string.h>

bool mentions_spring_option(const char *text) {
    return g_regex_match_simple(
        "(^|[\\s\"'])(-D|--)(spring\\.(task|lifecycle|threads|profiles|config|"
        "main)\\.|server\\.shutdown)",
        text, G_REGEX_RAW, 0);
}

static void add_property(Reading *reading, GPtrArray *entries, const Word *word, const char *via) {
    const char *name = word->text + strlen("-D");
    size_t length = strcspn(name, "=");
    Entry *entry = ARENA_NEW(reading->arena, Entry, 1);
    *entry =
        (Entry){arena_keep(reading->arena, g_strndup(name, length), g_free),
                is_unfilled(name) ? NULL : name + length + (name[length] == '='), word->place, via};
    g_ptr_array_add(entries, entry);
}

// Returns the index of the jar or main class, which ends the options.
static guint read_options(Reading *reading, const GPtrArray *words, guint index, const char *via,
                          bool *reduced_signals) {
    static const char *const with_operand[] = {
        "-cp",           "-classpath",     "--class-path",           "-p",
        "--module-path", "--add-opens",    "--add-exports",          "--add-modules",
        "--add-reads",   "--patch-module", "--enable-native-access", NULL};
    for (; index < words->len && strchr("-@", *word_at(words, index)); index++) {
        const char *option = word_at(words, index);
        if (is_unfilled(option) && !strchr(option, '='))
            doubt_start_command(reading, ((const Word *)words->pdata[index])->place);
        if (g_str_has_prefix(option, "-D"))
            add_property(reading, reading->deployment->launch.system_properties,
                         words->pdata[index], via);
        *reduced_signals |= g_str_equal(option, "-Xrs");
        if (*option == '@' && index + 1 < words->len &&
            g_str_has_prefix(word_at(words, index + 1), "--spring"))
            break; // the file named the main class
        index += g_strv_contains(with_operand, option);
    }
    return index;
}

static void read_variable(Reading *reading, const char *name, bool *reduced_signals) {
    const Entry *entry = get_variable(reading, name);
    if (!entry)
        return;
    GPtrArray *words =
        entry->value ? split_words(reading->arena, entry->value, entry->place) : NULL;
    const char *via = arena_printf(reading->arena, "-D in %s", name);
    if (!words)
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, name, entry->place,
                    "the options in %s could not be read", name);
    for (guint i = 0; words && i < words->len; i++)
        i = read_options(reading, words, i, via, reduced_signals);
}

bool java_read_command(Reading *reading, const GPtrArray *words, guint first, bool with_options) {
    bool reduced_signals = false;
    read_variable(reading, "JAVA_TOOL_OPTIONS", &reduced_signals);
    read_variable(reading, "JDK_JAVA_OPTIONS", &reduced_signals);
    if (with_options)
        first = read_options(reading, words, first, "-D option", &reduced_signals) + 1;
    read_variable(reading, "_JAVA_OPTIONS", &reduced_signals);
    for (guint i = first; i < words->len; i++) {
        const Word *word = words->pdata[i];
        if (g_str_has_prefix(word->text, "--"))
            add_property(reading, reading->deployment->launch.arguments, word, "argument");
        else if (mentions_spring_option(word->text))
            finding_add(reading->findings, FINDING_OPTIONS_NOT_PASSED, NULL, word->place,
                        "a -D after the jar or main class is an argument, and sets no property");
    }
    return reduced_signals;
}

static bool has_arrived(const Launch *launch, const Entry *variable) {
    const GPtrArray *lists[] = {launch->system_properties, launch->arguments};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (guint k = 0; k < lists[i]->len; k++)
            if (strstr(variable->value, ((const Entry *)lists[i]->pdata[k])->name))
                return true;
    return false;
}

void java_note_unused_options(Reading *reading, bool command_is_known) {
    const Launch *launch = &reading->deployment->launch;
    for (guint i = 0; i < launch->environment->len; i++) {
        const Entry *entry = launch->environment->pdata[i];
        if (!entry->value || !strchr(entry->value, '-') ||
            get_variable(reading, entry->name) != entry || !mentions_spring_option(entry->value) ||
            has_arrived(launch, entry))
            continue;
        if (command_is_known)
            finding_add(reading->findings, FINDING_OPTIONS_NOT_PASSED, entry->name, entry->place,
                        "the JVM does not read %s, and the command does not pass it on",
                        entry->name);
        else
            raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, entry->name, entry->place,
                        "the properties in %s are left out: the JVM does not read it, and the "
                        "files do not show a script that passes it on",
                        entry->name);
    }
}
