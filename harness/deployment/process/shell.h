// A shell script as a flat list of simple commands: enough to see which one starts Java, what the
// shell still has to do afterwards, and how long a hook sleeps. Nothing is ever run.
#pragma once

#include "harness/deployment/common/variables.h"

typedef struct {
    GPtrArray *words; // of text as written, without redirections or the keywords in front
    int line;         // from 0
    bool redirected;
    bool piped;
    bool background;
    bool conditional; // inside if, case or braces
    bool looped;
    bool in_subshell;
    bool on_failure;      // after ||
    bool in_list;         // after && or ||
    bool after_semicolon; // anywhere before it on its line
} ShellCommand;

typedef struct {
    GPtrArray *commands;
    bool ends_in_newline;
} Script;

// The arena owns the result. Any text gives a script.
Script shell_parse(Arena *arena, const char *text);

// Adds the Words that a word as written becomes. Parameters, of Word, are what "$@" stands for.
void shell_expand(Arena *arena, Variables *variables, const GPtrArray *parameters, Word written,
                  GPtrArray *words);

bool is_assignment(const char *word);
// The last part of its path.
const char *program_name(const char *word);
