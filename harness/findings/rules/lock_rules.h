// The findings on replicas and their locks, in the shape of rules.h.
#pragma once

#define LOCK_RULES(X)                                                                              \
    X(REPLICAS_WITHOUT_LOCK, "replicas-without-lock", WARNING,                                     \
      "Spring schedules in every JVM. One replica is two while a rolling update lasts.",           \
      "Add @SchedulerLock, or waive this for work that each pod must do for itself.")              \
    X(LOCK_OUTLASTS_PERIOD, "lock-far-longer-than-period", WARNING,                                \
      "A pod that dies in a run does not unlock, and every firing is skipped until the lock "      \
      "expires.",                                                                                  \
      "Shorten lockAtMostFor to a little above the longest run, or use KeepAliveLockProvider.")    \
    X(RUN_OUTLASTS_LOCK, "run-outlasts-lock", WARNING,                                             \
      "The lock expires under the run, which goes on, and another pod can start beside it.",       \
      "Raise lockAtMostFor above the longest run, or use KeepAliveLockProvider.")                  \
    X(LOCK_FREED_WITHIN_SKEW, "lock-freed-within-skew", WARNING,                                   \
      "A pod that fires a moment later finds the lock free. Under usingDbTime a slow clock is "    \
      "enough, as the cron still follows the pod's own.",                                          \
      "Set lockAtLeastFor above the skew and below the period.")                                   \
    X(LOCK_ON_UNSHARED_TIMER, "lock-on-unaligned-timers", WARNING,                                 \
      "Each pod counts a fixed rate or delay from its own start. The lock keeps their runs "       \
      "apart, but lets each pod have its own.",                                                    \
      "Use a cron, or set lockAtLeastFor to nearly the period.")                                   \
    X(LOCK_HELD_INTO_NEXT_FIRING, "lock-at-least-reaches-period", WARNING,                         \
      "The next firing finds the lock still held, or races its release by milliseconds.",          \
      "Set lockAtLeastFor below the period.")                                                      \
    X(STORE_CLOSED_BEFORE_UNLOCK, "store-closed-before-unlock", WARNING,                           \
      "The unlock throws, and the lock stays until lockAtMostFor has passed. An await can cause "  \
      "this, as it moves the wait from a stop phase to destruction.",                              \
      "Let the pool wait in a stop phase above the store's, or make it depend on a store that "    \
      "closes only at destruction.")                                                               \
    X(CRON_IN_RESTART_GAP, "cron-in-restart-gap", WARNING,                                         \
      "Spring does not make up for a firing that fell due while no pod was up.",                   \
      "Start a new pod before the last old one stops, or let the job catch up at start-up.")
