#include "harness/deployment/process/handover.h"

#include <string.h>

static const ShellCommand *command_at(const Script *script, guint index) {
    return script->commands->pdata[index];
}

static bool runs(const ShellCommand *command, const char *program) {
    guint first = 0;
    while (first + 1 < command->words->len && is_assignment(command->words->pdata[first]))
        first++;
    return g_str_equal(command->words->pdata[first], program);
}

static bool traps(const ShellCommand *command, const char *const *signals) {
    for (guint i = 2; runs(command, "trap") && i < command->words->len; i++)
        if (!signals || g_strv_contains(signals, command->words->pdata[i]))
            return true;
    return false;
}

// Of any signal, if signals is NULL.
static bool has_trap(const Script *script, const char *const *signals) {
    for (guint i = 0; i < script->commands->len; i++)
        if (traps(command_at(script, i), signals))
            return true;
    return false;
}

Shells shells_that_hand_over(const Script *script, guint index, bool is_file) {
    const ShellCommand *command = command_at(script, index);
    if (command->piped || command->background || command->in_subshell)
        return 0;
    if (runs(command, "exec"))
        return SHELL_ANY;
    if (is_file || index + 1 < script->commands->len || command->looped || runs(command, "eval") ||
        has_trap(script, NULL))
        return 0;
    unsigned shells = SHELL_BUSYBOX | SHELL_BASH;
    if (command->redirected || command->conditional ||
        (command->after_semicolon && command->in_list))
        shells &= ~SHELL_BASH;
    if (command->after_semicolon)
        shells &= ~SHELL_BASH_4_4;
    if (script->commands->len > 1 || script->ends_in_newline)
        shells &= ~SHELL_BASH_4_2;
    if (script->ends_in_newline)
        shells &= ~SHELL_BUSYBOX;
    return shells;
}

// As a command, or inside a trap's text. One in a loop counts twice.
static int count_calls(const Script *script, const char *program) {
    int count = 0;
    for (guint i = 0; i < script->commands->len; i++) {
        const ShellCommand *command = command_at(script, i);
        if (runs(command, program) ||
            (traps(command, NULL) && strstr(command->words->pdata[1], program)))
            count += command->looped ? 2 : 1;
    }
    return count;
}

GsSignalFate fate_behind_shell(const Script *script, guint index, Signalled signalled) {
    if (signalled == SIGNALS_ALL)
        return GS_SIGNAL_DELIVERED;
    if (!has_trap(script, (const char *const[]){"TERM", "SIGTERM", "15", NULL}))
        return signalled == SIGNALS_PID_1 ? GS_SIGNAL_SWALLOWED : GS_SIGNAL_FATAL;
    if (!command_at(script, index)->background)
        return GS_SIGNAL_SWALLOWED; // a trap waits for the command in the foreground
    // The signal ends the first wait, so only a second one keeps the shell alive.
    if (count_calls(script, "wait") < 2)
        return GS_SIGNAL_FATAL;
    return count_calls(script, "kill") > 0 ? GS_SIGNAL_DELIVERED : GS_SIGNAL_SWALLOWED;
}
