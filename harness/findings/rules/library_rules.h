// The doubts about work that init saw and could not make a task of, as rows of the table in
// rules.h.
#pragma once

// It is ready to fill in: each choice is the user's, from the library's manual.
#define DESCRIBE_THE_WORKER                                                                        \
    "Add a task for it, and settle the note: NAME: {takes: 5s, consume: {library: other, "         \
    "rate: 1/s, stopped-by: phase|pre-destroy|hook|never, shutdown-timeout: 10s, "                 \
    "interrupts: true|false, commit: before-work|on-success}}"

#define UNSEEN_WORK_RULES(X)                                                                       \
    X(UNMODELLED_LIBRARY, "unmodelled-library", DOUBT,                                             \
      "Each library stops its work in its own way.", DESCRIBE_THE_WORKER)                          \
    X(UNKNOWN_LIBRARY, "unknown-library", DOUBT,                                                   \
      "A library that calls listeners has threads of its own.", DESCRIBE_THE_WORKER)               \
    X(UNREAD_PACKAGE, "unread-package", DOUBT,                                                     \
      "Its beans may schedule work or listen to messages.",                                        \
      "Add any work that it has under tasks, then give the note `settled: REASON`.")               \
    X(UNSEEN_THREAD, "unseen-thread", DOUBT, "The JVM exits under a thread that nothing joins.",   \
      "Add a task with `executor: new-thread`, then give the note `settled: REASON`.")
