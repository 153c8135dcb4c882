// The accounts of one partition. Every commit covers all the messages whose work has ended, so a
// few counters do, however many messages there are and in whatever order their work ends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t life;
    int64_t stop; // those among them whose work ended during the stop
} GsMessages;

typedef struct {
    int64_t committed;
    int64_t next;     // to give to the work; a failed message stays the next while it is retried
    int64_t given;    // one past the highest that was ever given to it
    int64_t position; // one past the last that poll() returned
    GsMessages processed;
    GsMessages failed; // their work has ended badly, so the next commit loses them
    GsMessages lost;
} GsOffsets;

static inline void gs__count_messages(GsMessages *messages, int64_t count, bool in_stop) {
    messages->life += count;
    messages->stop += in_stop ? count : 0;
}

static inline void gs__offsets_settle(GsOffsets *offsets, int64_t offset, bool completed,
                                      bool in_stop) {
    GsMessages *failed = offset < offsets->committed ? &offsets->lost : &offsets->failed;
    gs__count_messages(completed ? &offsets->processed : failed, 1, in_stop);
}

static inline void gs__offsets_commit_given(GsOffsets *offsets, int64_t up_to) {
    offsets->lost.life += offsets->failed.life;
    offsets->lost.stop += offsets->failed.stop;
    offsets->failed = (GsMessages){0};
    offsets->committed = up_to;
}

// Up to next, or up to position, which loses any that were polled and never given to the work.
static inline void gs__offsets_commit(GsOffsets *offsets, int64_t up_to, bool in_stop) {
    gs__count_messages(&offsets->lost, up_to - offsets->next, in_stop);
    gs__offsets_commit_given(offsets, up_to);
    offsets->next = up_to;
}
