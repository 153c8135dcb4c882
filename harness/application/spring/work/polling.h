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
    TaskFact *task;
    Given values[KNOB_COUNT];
} Polling;

void polling_set(Polling *polling, Place place, Knob knob, Value value);
// From a line such as "max.poll.records=10".
void polling_set_property(Polling *polling, Place place, const char *line);
// Takes each setting that is made in the trace.
void polling_read(Polling *polling, const Trace *trace);
// Makes the task a consumer with these settings.
void polling_write(Polling *polling);
