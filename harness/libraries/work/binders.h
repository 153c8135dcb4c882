// Cloud Stream's binders, and the words that they share with the libraries whose containers they
// use.
#pragma once

#include "harness/libraries/table.h"

#define KAFKA_ACK_MODES                                                                            \
    SETTING_WORDS({"record", "record"}, {"batch", "batch"}, {"time", "batch"}, {"count", "batch"}, \
                  {"count_time", "batch"}, {"manual", "manual"},                                   \
                  {"manual_immediate", "manual-immediate"})
#define RABBIT_ACK_MODES                                                                           \
    SETTING_WORDS({"auto", "on-success"}, {"manual", "manual"}, {"none", "before-work"})

// Ended by a NULL. In their properties a * stands for the binding's name.
extern const Library *const BINDERS[];
