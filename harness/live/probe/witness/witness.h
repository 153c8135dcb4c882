// The Java agent inside a probed process: attaching it, and what its recording holds.
#pragma once

#include "harness/application/recording/life.h"
#include "sim/gracesim.h"

// A method that the agent saw as work.
typedef struct {
    const char *name; // bean.method
    const json_t *entry;
    bool serves_requests;
} Seen;

typedef struct {
    Arena *arena;
    const char *jar;
    char *folder;       // while the command runs
    const json_t *file; // NULL if no Spring Boot application wrote one
    GPtrArray *tasks;   // of Seen
    int64_t read_at;    // the time of the file's last change, when it was read
    int64_t origin;     // the agent's start, on the child's clock
} Witness;

Witness *witness_new(Arena *arena, const char *jar);

// Takes the command's environment and gives it back with the agent, or gives NULL. A JVM that will
// get no signal has to write often, as SIGKILL gives it no notice.
char **witness_attach(Witness *witness, char **environment, bool gets_signal, Diagnostic **error);

// Reads the file if it has changed. `launch_clock` is the child's wall clock at its launch.
bool witness_refresh(Witness *witness, int64_t launch_clock, Diagnostic **error);

// Deletes the file.
void witness_detach(Witness *witness);

// A time of the recording, on the child's clock; GS_UNSET where the key is missing.
int64_t witness_time(const Witness *witness, const json_t *object, const char *key);
