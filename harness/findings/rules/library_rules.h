// The findings on libraries, and the doubts about work that init saw and could not make a task of,
// as rows of the table in rules.h.
#pragma once

#define LIBRARY_RULES(X)                                                                           \
    X(JOBS_NOT_AWAITED, "jobs-not-awaited", WARNING,                                               \
      "Unlike Spring's pools, Quartz neither waits for a running job nor interrupts it. The JVM "  \
      "exits under it.",                                                                           \
      "Call setWaitForJobsToCompleteOnShutdown(true) on its SchedulerFactoryBean.")                \
    X(EXECUTION_LEFT_STARTED, "execution-left-started", WARNING,                                   \
      "Nothing stops a job, and only its own thread records its end.",                             \
      "Launch it on a pool whose stop phase outlasts it. For a longer job, mark executions that "  \
      "are still STARTED as FAILED at start-up, and restart them.")                                \
    X(ACKNOWLEDGEMENTS_PENDING, "acknowledgements-pending", NOTE,                                  \
      "A stop can drop the last batch, so that finished messages come again. From Spring Cloud "   \
      "AWS 3.1.1 it first waits 20 s for it.",                                                     \
      "Give the container factory's options acknowledgementThreshold(0) and "                      \
      "acknowledgementInterval(Duration.ZERO).")                                                   \
    X(ACKNOWLEDGED_BEFORE_WORK, "acknowledged-before-work", WARNING,                               \
      "The broker forgets the message at once, so one whose work is cut short never comes again.", \
      "Acknowledge after the work. For JMS, call setSessionTransacted(true) on the container "     \
      "factory.")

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
