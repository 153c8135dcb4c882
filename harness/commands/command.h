// How a command is declared. It lists its options as data; they are parsed, checked and explained
// by --help before it is called. To add one, define a Command in a file of its own and give it a
// row in table.c.
#pragma once

#include "harness/support/diagnostic.h"
#include "reports/report.h"

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_DURATION, // as in a scenario
    OPTION_COUNT,    // a whole number from min to max
} OptionType;

// A list of them ends with {0}.
typedef struct {
    const char *name; // without the dashes
    OptionType type;
    const char *value; // what --help calls it; NULL for a flag
    const char *help;
    int64_t min;
    int64_t max;
    char letter; // a short form, or 0
    // Checks a text and gives its number, for a type of the option's own; may be NULL.
    bool (*read)(const char *text, Place place, int64_t *number, Diagnostic **error);
} Option;

enum { MAX_OPTION_LISTS = 8 };

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *usage;    // what follows the name, such as "FILE|DIR..."
    const char *summary;  // one line
    const char *examples; // whole lines
    guint min_arguments;
    guint max_arguments;
    bool takes_program; // what follows "--" is a program to start, not more arguments
    const Option *options[MAX_OPTION_LISTS]; // its own, and shared ones such as override_options
    Formats formats;  // gives it --format, and --output-dir beyond FORMATS_PLAIN; 0 for neither
    bool must_assert; // a scenario without expectations is inconclusive
    bool brief;       // of several files, text gives each plain pass one line
    ExitCode (*run)(const Call *call);
} Command;

typedef struct {
    const Option *option;
    char *text;
    int64_t number; // of a duration or a count
} GivenOption;

// One use of a command.
struct Call {
    const Command *command;
    char **arguments; // ends with NULL
    char **program;   // with takes_program; NULL if there was no "--"
    GArray *given;    // of GivenOption, in the order typed
    Format format;
};

// Where an option is repeated, the last counts. An option that the command lacks was not given.
bool option_given(const Call *call, const char *name);
const char *option_text(const Call *call, const char *name); // or NULL
int64_t option_number(const Call *call, const char *name, int64_t fallback);
// Every use, ending with NULL. Free the array alone, with g_free().
const char **option_texts(const Call *call, const char *name);

// Parses the words after the command's name and runs it.
ExitCode command_main(const Command *command, char **words);
