// Runs a command under a keeper: a small init of our own, which adopts the command's orphans and
// kills every descendant once the command has ended or its line to us has closed. That line closes
// however gracesim ends, so even SIGKILL leaves nothing behind.
#pragma once

#include <sys/types.h>

#include "harness/support/diagnostic.h"

typedef struct {
    pid_t keeper;
    pid_t pid;  // the command's
    int line;   // to the keeper; readable once the command has ended
    int output; // the command's standard output and error; never blocks
} Child;

typedef struct {
    int code;   // as a shell gives it: 128 + n after signal n
    int64_t at; // by g_get_monotonic_time()
} ChildExit;

// No shell is involved, and standard input is empty.
bool child_start(char **command, char **environment, Child *child, Diagnostic **error);
// To the command's own process alone.
void child_signal(const Child *child, int number);
bool child_read_exit(const Child *child, ChildExit *exit, Diagnostic **error);
// Returns once no descendant is left. The output stays open, for the caller to drain and close.
void child_end(const Child *child);
