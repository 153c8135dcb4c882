// Keys that Boot passes over although they were meant for a property that the model reads.
#pragma once

#include "harness/application/config/config.h"

void note_misspelt_keys(const Config *config, GPtrArray *findings);
