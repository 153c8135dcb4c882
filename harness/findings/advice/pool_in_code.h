// How the application's code reaches a pool, which decides what can be pasted for it.
#pragma once

#include "harness/application/facts/facts.h"
#include "harness/findings/origins.h"

typedef enum {
    HELD_AS_BEAN,
    HELD_IN_FIELD,
    HELD_AS_THREAD, // in a field
    HELD_BY_BOOT,   // with no customizer so far
    HELD_BY_SPRING, // the fallback that Spring makes where it finds no bean; code cannot reach it
} PoolHolder;

typedef struct {
    PoolHolder holder;
    GsBeanType class;     // the model sees only the JDK pool inside a Spring pool that is no bean
    const char *origin;   // "file:line", or NULL
    const char *variable; // at the origin
    bool has_variable;    // otherwise the user must introduce it
    const char *declared; // the variable's type, or NULL
    bool kotlin;
} PoolInCode;

// Without facts about the pool, which may be NULL, its name stands for its variable.
PoolInCode pool_in_code(const Origins *origins, const Facts *facts, int bean);
