// Listener methods as consumers, for each library whose descriptor has a `listener`.
#pragma once

#include "harness/application/spring/work/settings.h"

// Reads the container factory with this name, or the default one for NULL.
void read_container_factory(Settings *settings, const char *name, Place place);
// Makes the task a consumer with these settings, or leaves it out if nothing starts it.
void consumer_write(const Settings *settings, TaskFact *task);

// acknowledgements.c
// Whether the listener acknowledges before its work.
void read_acknowledgement(const Settings *settings, TaskFact *task, const Trace *trace);
// Whether it returns a future. The task's @Async pool must be set.
void read_future(const Settings *settings, TaskFact *task, const Declaration *method,
                 const Trace *trace);
