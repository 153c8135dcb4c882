// Quartz's triggers, as its builders and Spring's factory beans make them.
#pragma once

#include "harness/application/spring/work/task.h"

// The last of these calls on the object or on its builder; else NULL.
const Call *building_call(const Object *object, const char *const *names);
// Fills in the timing, which starts `not_before` milliseconds in. False if it cannot be told.
bool read_quartz_trigger(Application *application, const Object *trigger, int64_t not_before,
                         Given *timing);
