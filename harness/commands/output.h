// Where results go. Output that cannot be written whole gives EXIT_BROKEN, never a pass.
#pragma once

#include "harness/commands/command.h"

// An empty report for the formats that this call asks for.
Report *output_report(const Call *call);

// Prints the report in --format, writes --output-dir, and gives the exit code of its verdicts.
ExitCode output_finish(const Call *call, const Report *report);

// For a command that prints something other than a report.
ExitCode output_print(const char *text);
// Replaces the file whole or not at all.
ExitCode output_write(const char *path, const char *text);

// Prints "gracesim: ..." on standard error, with control characters made visible, and returns code.
ExitCode complain(ExitCode code, const char *format, ...) G_GNUC_PRINTF(2, 3);
// The same for a diagnostic, which gives the code.
ExitCode complain_of(const Diagnostic *error);
void print_warnings(const GPtrArray *warnings);
