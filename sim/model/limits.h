// Why a simulation can refuse to go on.
#pragma once

#include <stdint.h>

// Name, what went past its limit, and the way out.
#define GS_REFUSALS(X)                                                                             \
    X(WORK, "events",                                                                              \
      "stop earlier, narrow stop.between, use fewer --lives, or raise --max-events")               \
    X(BACKLOG, "queued items", "bound the queue, give the task a count, or stop earlier")          \
    X(THREADS, "threads at once", "bound the executor, give the task a count, or stop earlier")    \
    X(LISTED_RUNS, "runs to list", "drop --history, stop earlier, or shorten the shutdown")

typedef enum {
    GS_OK,
#define GS_REFUSAL_NAME(name, what, advice) GS_TOO_MUCH_##name,
    GS_REFUSALS(GS_REFUSAL_NAME)
#undef GS_REFUSAL_NAME
} GsStatus;

enum {
    GS_DEFAULT_MAX_EVENTS = 100000000,
    GS_MAX_BACKLOG = 4000000,
    GS_MAX_THREADS = 500000,
    GS_MAX_LISTED_RUNS = 500000,
};

// A sentence with the limit and how to raise or avoid it. Free it with g_free().
char *gs_refusal_message(GsStatus status, int64_t max_events);
