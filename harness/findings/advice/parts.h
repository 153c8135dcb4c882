// What the writers of each kind of file share.
#pragma once

#include "harness/findings/advice/advice.h"

typedef struct {
    const Origins *origins;
    const Facts *facts; // may be NULL
    const GsTuning *tuning;
    GArray *pastes;
} Advice;

// Lines for one place and language are one paste.
void advice_add(Advice *advice, const char *where, const char *language, const char *lines);

void advise_on_property(Advice *advice, const char *name, const char *value);
// All the changes to that bean that no property can make.
void advise_on_pool(Advice *advice, int bean);
void advise_on_scheduler(Advice *advice, int bean);
// The same for a change to the bean that stands for a consumer.
void advise_on_consumer(Advice *advice, const GsChange *change);
// NULL if the bean's setting stays, or is a property.
const GsChange *change_in_code(const Advice *advice, int bean, GsSettingKind kind);
