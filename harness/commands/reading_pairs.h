// Whether one scenario is worse than another, where either leaves questions open.
#pragma once

#include "harness/commands/readings.h"
#include "reports/views/comparison.h"

// Compares the readings that give the same answers to the questions that both ask. If only some
// pairs find the second worse, it shows one that does not, and the second gets a doubt. The first's
// reading changes only if `may_move_first`.
void settle_pair(const Column columns[2], Readings *first, Readings *second, bool may_move_first);
