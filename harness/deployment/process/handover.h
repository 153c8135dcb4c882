// What a shell in front of Java does to the stop signal. The rules were measured on dash 0.5.12 as
// Debian ships it, BusyBox ash 1.35, and bash 4.4 and 5.2. An older bash is trusted with a lone
// command only.
#pragma once

#include "harness/deployment/process/images.h"
#include "harness/deployment/process/shell.h"

// The shells that replace themselves with that command of the script.
Shells shells_that_hand_over(const Script *script, guint index, bool is_file);

// The signal's fate when the shell stays.
GsSignalFate fate_behind_shell(const Script *script, guint index, Signalled signalled);
