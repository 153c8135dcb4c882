// A tuning's changes as lines to paste, each in the syntax of the file that decides the setting.
#pragma once

#include "harness/application/facts/facts.h"
#include "harness/findings/origins.h"
#include "reports/views/tune.h"

// Of Paste, which the origins' arena owns. The facts are NULL for a scenario without sources.
GArray *advice_for(const Origins *origins, const Facts *facts, const GsTuning *tuning);
