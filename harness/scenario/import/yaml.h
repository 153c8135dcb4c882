// Values as one line of YAML, owned by the arena.
#pragma once

#include "harness/application/datum.h"

const char *yaml_text(Arena *arena, const char *text);
const char *yaml_of(Arena *arena, const Datum *datum);
