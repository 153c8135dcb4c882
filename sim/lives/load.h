// The part of each task's pace that follows from all the work on its pool.
#pragma once

#include "sim/lives/pace.h"

// Needs every task's body and trigger surveyed, and fills in the rest.
void gs__survey_load(GsPaces *paces);
