// The part of each task's pace that follows from hand-offs, retries, repeats and loops.
#pragma once

#include "sim/lives/pace.h"

// Needs every task's body and trigger surveyed.
void gs__survey_chains(GsPaces *paces);
// Needs every task's own warm-up, and lengthens it to that of the work that it hands off.
void gs__pass_up_warm_ups(GsPaces *paces);
