// One application context of a recording, with the tasks that are its own.
#pragma once

#include "harness/application/recording/file.h"
#include "harness/support/lists.h"

typedef struct {
    Arena *arena; // which owns it
    const char *path;
    const json_t *file;
    const json_t *context;
    GPtrArray *tasks; // of json_t
} Life;

// Which of several contexts. With neither field set, there must be only one.
typedef struct {
    int64_t number;          // from 1, in the order in which they started
    const char *application; // the main class, with or without its package
} ContextWish;

Life *life_choose(Arena *arena, const char *path, const json_t *file, ContextWish wish,
                  Diagnostic **error);
Life *life_load(Arena *arena, const char *path, ContextWish wish, Diagnostic **error);

// Each may give NULL.
const json_t *life_bean(const Life *life, const char *name);
const json_t *life_bean_of_class(const Life *life, const char *class);
const json_t *life_task(const Life *life, const json_t *id);
// For the timer inside a SimpleAsyncTaskScheduler, that scheduler.
const json_t *life_pool(const Life *life, const json_t *id);

// `bean.method`, as a scenario names it. Two tasks may share a name.
const char *life_task_name(const Life *life, const json_t *task);
// A class's name as the sources write it, without its package and outer classes.
const char *simple_class_name(const char *class);

bool life_property_is(const Life *life, const char *name, const char *value);
// From the context's start to its close, or to the end of the file.
int64_t life_length(const Life *life);
