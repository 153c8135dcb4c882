#include "harness/deployment/systemd/systemd.h"

#include <string.h>

#include "harness/deployment/common/env_files.h"
#include "harness/deployment/common/line_files.h"
#include "harness/deployment/common/spans.h"
#include "harness/deployment/process/hook.h"
#include "harness/deployment/process/shell.h"
#include "harness/deployment/systemd/unit_file.h"
#include "harness/support/file.h"

// The settings of a key since the last empty one, which resets it.
static GPtrArray *all_of(const GPtrArray *settings, const char *key) {
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < settings->len; i++) {
        Entry *setting = settings->pdata[i];
        if (g_str_equal(setting->name, key) && *setting->value)
            g_ptr_array_add(found, setting);
        else if (g_str_equal(setting->name, key))
            g_ptr_array_set_size(found, 0);
    }
    return found;
}

static const Entry *last_of(const GPtrArray *settings, const char *key) {
    g_autoptr(GPtrArray) found = all_of(settings, key);
    return found->len ? found->pdata[found->len - 1] : NULL;
}

static bool is_one_of(const Entry *setting, const char *const *values) {
    return setting && g_strv_contains(values, setting->value);
}

#define IS(setting, ...) is_one_of(setting, (const char *const[]){__VA_ARGS__, NULL})

static void read_timeout(Reading *reading, const GPtrArray *settings) {
    Deployment *deployment = reading->deployment;
    for (guint i = 0; i < settings->len; i++) {
        const Entry *setting = settings->pdata[i];
        bool is_timeout = g_str_equal(setting->name, "TimeoutStopSec") ||
                          g_str_equal(setting->name, "TimeoutSec");
        GsDuration timeout = 0;
        if (is_timeout && systemd_span(setting->value, &timeout)) {
            deployment->platform.grace = timeout ? timeout : GS_FOREVER;
            deployment->grace_place = setting->place;
        } else if (is_timeout || g_ascii_strcasecmp(setting->name, "TimeoutStopSec") == 0) {
            finding_set_fix(finding_add(reading->findings, FINDING_SETTING_IGNORED, setting->name,
                                        setting->place, "systemd ignores this %s", setting->name),
                            "Write it like TimeoutStopSec=1min 30s, without quotes or a comment.");
        }
    }
}

static bool read_environment(Reading *reading, const GPtrArray *settings) {
    g_autoptr(GPtrArray) lines = all_of(settings, "Environment");
    g_autoptr(GPtrArray) files = all_of(settings, "EnvironmentFile");
    for (guint i = 0; i < lines->len; i++) {
        const Entry *line = lines->pdata[i];
        const GPtrArray *words = split_words(reading->arena, line->value, line->place);
        for (guint k = 0; words && k < words->len; k++)
            if (is_assignment(word_at(words, k)))
                set_assignment(reading, word_at(words, k), line->place);
    }
    // The path is one on the server, so the file is looked for beside the unit.
    for (guint i = 0; i < files->len; i++) {
        const Entry *file = files->pdata[i];
        const char *written = file->value + (*file->value == '-');
        g_autofree char *path = path_beside(file->place.file, program_name(written));
        if (!set_variables_from_file(reading, path, (Word){written, file->place}, ENV_SYSTEMD,
                                     NULL))
            return false;
    }
    return true;
}

// A word that is $NAME becomes several; ${NAME} is replaced anywhere.
static void expand_word(Reading *reading, const Word *word, GPtrArray *words) {
    const Entry *whole = *word->text == '$' ? get_variable(reading, word->text + 1) : NULL;
    GPtrArray *parts = whole && whole->value && spend(reading, strlen(whole->value))
                           ? split_words(reading->arena, whole->value, whole->place)
                           : NULL;
    if (parts)
        g_ptr_array_extend(words, parts, NULL, NULL);
    if (*word->text == '$' && g_ascii_isalpha(word->text[1]) && !strchr(word->text, ' '))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = word->text; *at;) {
        if (g_str_has_prefix(at, "${")) {
            at = expand_reference(&(Variables){.reading = reading, .known = reading->variables}, at,
                                  text);
        } else {
            g_string_append_c(text, *at);
            at += g_str_has_prefix(at, "$$") ? 2 : 1;
        }
    }
    add_word(reading->arena, words, text->str, word->place);
}

static GPtrArray *command_of(Reading *reading, const Entry *setting) {
    const GPtrArray *written = split_words(
        reading->arena, setting->value + strspn(setting->value, "-@:+!"), setting->place);
    if (!written) {
        fail_at(reading->error, setting->place, "a quote in %s is never closed", setting->name);
        return NULL;
    }
    GPtrArray *words = arena_array(reading->arena);
    for (guint i = 0; i < written->len; i++)
        expand_word(reading, written->pdata[i], words);
    return words;
}

// Each command has a whole timeout of its own, so several can outlast one.
static void allow_longer_hooks(Reading *reading) {
    GsPlatformKind *kind = ARENA_NEW(reading->arena, GsPlatformKind, 1);
    *kind = *reading->deployment->platform.kind;
    kind->hook_timing = GS_HOOK_COMES_FIRST;
    reading->deployment->platform.kind = kind;
}

static bool read_stop_commands(Reading *reading, const GPtrArray *settings) {
    g_autoptr(GPtrArray) stops = all_of(settings, "ExecStop");
    GsPlatform *platform = &reading->deployment->platform;
    GsDuration timeout = gs_platform_deadlines(platform).grace;
    bool signalled = false;
    for (guint i = 0; i < stops->len; i++) {
        const Entry *stop = stops->pdata[i];
        const GPtrArray *command = command_of(reading, stop);
        GsDuration before = platform->pre_stop;
        if (!command)
            return false;
        if (signalled)
            hook_ask(reading, stop->place, "this ExecStop runs after one that sent the signal");
        else if (!(signalled =
                       g_regex_match_simple("^-?(\\S*/)?kill( +-(s +)?(15|(SIG)?TERM))? +\\S+$",
                                            stop->value, G_REGEX_RAW, 0)))
            hook_add(reading, command, stop->place);
        if (platform->pre_stop - before >= timeout) {
            platform->pre_stop = before + timeout;
            break;
        }
    }
    if (platform->pre_stop > timeout)
        allow_longer_hooks(reading);
    return true;
}

static void read_kill_settings(Reading *reading, const GPtrArray *settings) {
    const Entry *mode = last_of(settings, "KillMode");
    const Entry *signal = last_of(settings, "KillSignal");
    const Entry *restart_signal = last_of(settings, "RestartKillSignal");
    reading->start.signalled = IS(mode, "mixed")     ? SIGNALS_MAIN
                               : IS(mode, "process") ? SIGNALS_MAIN_ALONE
                                                     : SIGNALS_ALL;
    if (restart_signal || signal)
        reading->start.stop_signal = (Word){(restart_signal ? restart_signal : signal)->value,
                                            (restart_signal ? restart_signal : signal)->place};
    if (IS(last_of(settings, "SendSIGKILL"), "no", "false", "off", "0")) {
        reading->deployment->platform.grace = GS_FOREVER;
        reading->deployment->grace_place = last_of(settings, "SendSIGKILL")->place;
    }
    if (IS(mode, "none"))
        raise_doubt(reading, FINDING_UNMODELLED_SETTING, "KillMode", mode->place,
                    "KillMode=none is not modelled: systemd signals nothing");
    if (IS(last_of(settings, "TimeoutStopFailureMode"), "abort", "kill") ||
        last_of(settings, "FinalKillSignal"))
        raise_doubt(reading, FINDING_UNMODELLED_SETTING, "FinalKillSignal",
                    IN_FILE(((const Entry *)settings->pdata[0])->place.file),
                    "the unit changes what follows the timeout, which is modelled as SIGKILL");
}

static bool read_unit(Reading *reading, const Candidate *candidate) {
    const GPtrArray *paths = candidate->data;
    g_autoptr(GPtrArray) settings = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        g_auto(GStrv) lines = lines_read(paths->pdata[i], reading->error);
        if (!lines || !unit_parse(reading->arena, lines, paths->pdata[i], settings, reading->error))
            return false;
    }
    if (settings->len == 0)
        return fail_at(reading->error, candidate->workload.place,
                       "the unit has no [Service] section with settings");
    reading->deployment->platform.kind = gs_platform_kind("systemd");
    reading->deployment->recreate = true;
    read_timeout(reading, settings);
    if (!read_environment(reading, settings) || !read_stop_commands(reading, settings))
        return false;
    read_kill_settings(reading, settings);
    const Entry *start = last_of(settings, "ExecStart");
    reading->start.entrypoint = start ? command_of(reading, start) : NULL;
    reading->start.command = NULL;
    return !start || reading->start.entrypoint;
}

void systemd_list(Reading *reading, const GPtrArray *paths) {
    const char *file = program_name(paths->pdata[0]);
    size_t length = strlen(file) - (g_str_has_suffix(file, ".service") ? strlen(".service") : 0);
    const char *name = arena_printf(reading->arena, "%.*s", (int)length, file);
    add_candidate(reading, (Candidate){.workload = {name,
                                                    "systemd unit",
                                                    NULL,
                                                    {.file = paths->pdata[0], .line = 1},
                                                    .runs_on = RUNS_WITHOUT_IMAGE},
                                       .alias = file,
                                       .read = read_unit,
                                       .data = paths});
}
