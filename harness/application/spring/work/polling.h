// The settings of a Kafka consumer that its code shows, and the `consume` key that they become.
#pragma once

#include "harness/application/spring/work/task.h"

typedef enum {
    KNOB_POLL_SIZE,
    KNOB_AUTO_COMMIT,
    KNOB_INTERVAL,
    KNOB_ACK_MODE,
    KNOB_CONCURRENCY,
    KNOB_SHUTDOWN_TIMEOUT,
    KNOB_STOP_IMMEDIATE,
    KNOB_COUNT,
} Knob;

typedef struct {
    Application *application;
    Item *task;
    const Datum *values[KNOB_COUNT]; // NULL for one that is not set
} Polling;

void polling_set(Polling *polling, const Scope *scope, Knob knob, Value value);
// From a line such as "max.poll.records=10".
void polling_set_property(Polling *polling, const Scope *scope, const char *line);
// Takes each setting that is made in the declaration's body.
void polling_read(Polling *polling, const Declaration *declaration);
// Sets `consume`, with the map's entries before its own.
void polling_write(Polling *polling, Datum *entries);
