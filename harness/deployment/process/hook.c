#include "harness/deployment/process/hook.h"

#include <string.h>

#include "harness/deployment/process/images.h"
#include "harness/deployment/process/shell.h"
#include "harness/support/times.h"

#define FAILS_AT_ONCE (-1)

static GsDuration sleep_operand(const char *text) {
    static const char suffixes[] = "smhd";
    static const GsDuration units[] = {GS_SECOND, GS_MINUTE, GS_HOUR, GS_DAY};
    if (g_str_equal(text, "infinity"))
        return MAX_DURATION;
    char *rest = NULL;
    double number = g_ascii_strtod(text, &rest);
    const char *suffix = *rest ? strchr(suffixes, *rest) : suffixes;
    if (rest == text || !suffix || (*rest && rest[1]) || !(number >= 0))
        return FAILS_AT_ONCE;
    return (GsDuration)MIN(number * (double)units[suffix - suffixes] + 0.5, (double)MAX_DURATION);
}

// GS_UNSET if only running it would tell.
static GsDuration time_of_program(const GPtrArray *words) {
    static const char *const instant[] = {"echo",  "printf", "true", ":",
                                          "touch", "date",   "set",  NULL};
    const char *program = program_name(word_at(words, 0));
    if (strchr(word_at(words, 0), ' '))
        return FAILS_AT_ONCE;
    if (g_strv_contains(instant, program))
        return 0;
    if (!g_str_equal(program, "sleep"))
        return GS_UNSET;
    GsDuration total = words->len > 1 ? 0 : FAILS_AT_ONCE;
    for (guint i = 1; i < words->len; i++) {
        GsDuration operand = sleep_operand(word_at(words, i));
        if (operand == FAILS_AT_ONCE)
            return FAILS_AT_ONCE;
        total = gs_add(total, operand);
    }
    return total;
}

static GsDuration time_of_script(Reading *reading, const Word *text) {
    Script script = shell_parse(reading->arena, text->text);
    GsDuration total = 0;
    for (guint i = 0; i < script.commands->len; i++) {
        const ShellCommand *command = script.commands->pdata[i];
        Variables variables = {.reading = reading, .known = reading->variables};
        g_autoptr(GPtrArray) words = g_ptr_array_new();
        for (guint k = g_str_equal(command->words->pdata[0], "exec"); k < command->words->len; k++)
            shell_expand(reading->arena, &variables, NULL,
                         (Word){command->words->pdata[k], text->place}, words);
        GsDuration time = time_of_program(words);
        bool plain = !command->piped && !command->background && !command->conditional &&
                     !command->looped && !command->on_failure;
        bool sleeps = g_str_equal(program_name(word_at(words, 0)), "sleep");
        if (time == GS_UNSET || (sleeps && (!plain || variables.unset || variables.hidden)))
            return GS_UNSET;
        if (time == FAILS_AT_ONCE)
            return script.commands->len == 1 ? FAILS_AT_ONCE : GS_UNSET;
        total = gs_add(total, time);
    }
    return total;
}

void hook_ask(Reading *reading, Place place, const char *question) {
    reading->deployment->pre_stop_place = place;
    reading->deployment->pre_stop_question = question;
}

void hook_note_failure(Reading *reading, Place place, const char *why) {
    reading->deployment->pre_stop_place = place;
    if (!reading->request->pre_stop_given)
        finding_add(reading->findings, FINDING_PRE_STOP_FAILS, NULL, place,
                    "the hook fails at once: %s", why);
}

void hook_add(Reading *reading, const GPtrArray *command, Place place) {
    Deployment *deployment = reading->deployment;
    const char *flags = word_at(command, 1);
    bool in_shell = is_shell(program_name(word_at(command, 0))) && *flags == '-' &&
                    strchr(flags, 'c') && command->len > 2;
    Shells shell = shell_in_image("sh", reading->start.image);
    GsDuration time =
        in_shell ? time_of_script(reading, command->pdata[2]) : time_of_program(command);
    if (shell == SHELL_MISSING && (in_shell || time != GS_UNSET)) {
        hook_note_failure(reading, place, "the image has no shell and no sleep");
    } else if (time == FAILS_AT_ONCE) {
        hook_note_failure(reading, place, "its words are not split as the program needs them");
    } else if (time == GS_UNSET) {
        hook_ask(reading, place, "the files do not say how long the hook's command takes");
    } else {
        deployment->pre_stop_place = place;
        deployment->platform.pre_stop = MIN(deployment->platform.pre_stop + time, MAX_DURATION);
        if (shell == SHELL_ANY && reading->start.image && time > 0 &&
            !reading->request->pre_stop_given)
            finding_add(reading->findings, FINDING_PRE_STOP_NEEDS_SHELL, NULL, place,
                        "the hook sleeps only if the image has %s", in_shell ? "a shell" : "sleep");
    }
}
