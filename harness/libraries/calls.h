// What a call into the JDK, Kotlin's library, Spring or Reactor does with control and with threads.
#pragma once

#include "harness/libraries/library.h"

typedef enum {
    ROLE_OTHER, // it may take time, and may call a lambda that it is given
    ROLE_QUICK,

    // These run their lambda then and there.
    ROLE_APPLY, // on the receiver, which is the result
    ROLE_ALSO,  // with the receiver as its argument
    ROLE_RUN,   // like ROLE_APPLY, with the lambda's result
    ROLE_LET,
    ROLE_BLOCK,
    ROLE_SCOPE, // and waits for the coroutines that start in it
    ROLE_FOR_EACH,
    ROLE_MAP,
    ROLE_FILTER, // runs its lambda for each element, and keeps some
    ROLE_FIND,   // or only one

    ROLE_LIST,
    ROLE_RANGE,
    ROLE_CLOSED_RANGE,
    ROLE_SAME_ELEMENTS,
    ROLE_SOME_ELEMENTS,
    ROLE_ENTRIES,
    ROLE_ELEMENT, // also what an Optional or a provider holds
    ROLE_ADD,
    ROLE_REQUIRE, // throws unless its argument is true
    ROLE_LOCK,    // waits for whoever holds the receiver, or else its argument
    ROLE_LOOK_UP, // of a bean
    ROLE_START_APPLICATION,
    ROLE_EXIT,

    ROLE_READ_FLAG,
    ROLE_WRITE_FLAG,
    ROLE_RAISE_FLAG,
    ROLE_AWAIT_FLAG,
    ROLE_READ_INTERRUPT,
    ROLE_READ_TERMINATED,
    ROLE_INTERRUPT,
    ROLE_CANCEL,
    ROLE_STOP_POOL,
    ROLE_AWAIT_POOL,
    ROLE_SLEEP, // or anything else that an interrupt ends
    ROLE_SPIN,  // takes time, and goes on after an interrupt
    ROLE_WAIT,  // for work that was handed over
    ROLE_BLOCK_ON,
    ROLE_PUBLISH,

    // From here on, a lambda is kept for later or for another thread.
    ROLE_KEEP,
    ROLE_THEN,
    ROLE_ADD_HOOK,
    ROLE_ADD_LISTENER,
    ROLE_ADD_HANDLER, // that Boot runs once the context has closed
                      // And these hand work over.
    ROLE_SUBMIT,
    ROLE_SUBMIT_ALL,
    ROLE_RUN_ASYNC,
    ROLE_THEN_ASYNC,
    ROLE_START_THREAD,
    ROLE_LAUNCH,
    ROLE_SUBSCRIBE,
    ROLE_SCHEDULE,
    ROLE_SCHEDULE_AT_RATE,
    ROLE_SCHEDULE_WITH_DELAY,
} CallRole;

typedef struct {
    CallRole role;
    const char *const *names;     // of methods or constructed classes; NULL for any
    const char *const *receivers; // globs over the class that it is called on; NULL for any
} KnownCall;

// The first row that fits counts. The last has ROLE_OTHER.
extern const KnownCall KNOWN_CALLS[];

// Globs over the operators after which a Reactor pipeline may go on on another thread.
extern const char *const THREAD_CHANGING_OPERATORS[];
// And over those that may if they are given another pipeline.
extern const char *const JOINING_OPERATORS[];
// Over those by which a pipeline is known where its library's class is not.
extern const char *const PIPELINE_OPERATORS[];
// Over the names of other libraries' methods that may run their lambda on another thread.
extern const char *const SOUNDS_ASYNCHRONOUS[];
// Globs over the classes by which threads tell each other how far they are.
extern const char *const SYNCHRONIZERS[];
// The same for the parts of a coroutine's context.
extern const char *const COROUTINE_CONTEXTS[];

static inline bool role_registers(CallRole role) {
    return role >= ROLE_ADD_HOOK && role < ROLE_SUBMIT;
}

static inline bool role_keeps_lambda(CallRole role) { return role >= ROLE_KEEP; }
static inline bool role_hands_over(CallRole role) { return role >= ROLE_SUBMIT; }
