// How the application's code reaches a pool, which decides what can be pasted for it.
#pragma once

#include "harness/application/facts/facts.h"
#include "harness/findings/origins.h"

typedef enum {
    HELD_AS_BEAN,
    HELD_IN_FIELD,
    HELD_AS_THREAD, // in a field
    HELD_AS_TIMER,  // a java.util.Timer or a library's, for which nothing can wait
    HELD_AS_JOB,    // a coroutine in a field
    HELD_AS_SCOPE,  // the same for the scope in which coroutines are launched
    HELD_AS_PARENT, // and for that scope's Job
    HELD_AS_FUTURE, // or as a subscription
    HELD_BY_BOOT,   // with no customizer so far
    HELD_BY_SPRING, // the fallback that Spring makes where it finds no bean; code cannot reach it
} PoolHolder;

typedef struct {
    PoolHolder holder;
    GsBeanType class;      // the model sees only the JDK pool inside a Spring pool that is no bean
    const char *origin;    // "file:line", or NULL
    const char *variable;  // at the origin
    bool has_variable;     // otherwise the user must introduce it
    const char *declared;  // the variable's type, or NULL
    const char *static_in; // the class that holds it, if that is no bean; else NULL
    bool moves;            // the advice stops it from a bean whose place is not the pool's
    bool kotlin;
} PoolInCode;

// Without facts about the pool, which may be NULL, its name stands for its variable.
PoolInCode pool_in_code(const Origins *origins, const Facts *facts, int bean);
