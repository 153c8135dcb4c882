// A tuning's changes as lines to paste, each in the syntax of the file that decides the setting.
#pragma once

#include "harness/findings/origins.h"
#include "reports/views/tune.h"

// Of Paste, which the origins' arena owns.
GArray *advice_for(const Origins *origins, const GsTuning *tuning);
