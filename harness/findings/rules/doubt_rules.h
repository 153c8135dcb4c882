// Findings that make a pass inconclusive until they are settled or waived. The last text is the
// one next step.
#pragma once

// What the scenario and its files leave open. Every command sees these, explain too.
#define SCENARIO_DOUBT_RULES(X)                                                                    \
    X(SOURCE_NOT_UNDERSTOOD, "source-not-understood", DOUBT,                                       \
      "Work that cannot be read from the sources is missing from the model.",                      \
      "Describe the work in the scenario, then give its note `settled: REASON`.")                  \
    X(NO_TASK, "no-task", DOUBT, "Work that init did not find is not judged.",                     \
      "Add the application's work under tasks, or check its profiles.")                            \
    X(TYPICAL_DURATION, "typical-duration", DOUBT,                                                 \
      "A mean or a single run says nothing of the longest run.",                                   \
      "Set takes to the longest run or to {median: ..., p99: ...}, and remove takes-from.")        \
    X(ASSUMED_PLATFORM, "assumed-platform", DOUBT, "The platform decides when SIGKILL comes.",     \
      "Name the manifests in platform.from, or state platform.kind and platform.grace.")           \
    X(DEPLOYMENT_PASSED_OVER, "deployment-passed-over", DOUBT,                                     \
      "Another deployment may stop the application sooner, or run it with other settings.",        \
      "Put it in platform.from or a variant, then give its note `settled: REASON`.")               \
    X(CAPPED_GRACE, "capped-grace", DOUBT,                                                         \
      "The platform silently cuts the grace to its operator's cap.",                               \
      "State that cap as platform.max-grace.")                                                     \
    X(ASSUMED_SIGNAL, "assumed-signal", DOUBT,                                                     \
      "The JVM shuts down in order only if the right signal reaches it in time.",                  \
      "State platform.signal-reaches-jvm.")                                                        \
    X(UNMODELLED_SETTING, "unmodelled-setting", DOUBT,                                             \
      "It changes the shutdown in a way that the model does not follow.",                          \
      "Check one real stop with gracesim probe.")                                                  \
    X(UNREAD_CONFIGURATION, "unread-configuration", DOUBT,                                         \
      "Properties that were not read may change the shutdown.",                                    \
      "Copy any that bear on the shutdown to spring.properties, then waive this.")                 \
    X(UNKNOWN_PROFILE, "unknown-profile", DOUBT,                                                   \
      "Profiles decide which work runs, and with which settings.",                                 \
      "Name the active profiles in spring.profiles.")                                              \
    X(NEWER_BOOT, "newer-boot", DOUBT, "Releases differ in how they shut down.",                   \
      "Upgrade gracesim, or check one real stop with gracesim probe.")                             \
    X(GROWING_BACKLOG, "growing-backlog", DOUBT, "A later stop finds a longer queue.",             \
      "Lower the rate, or give the executor more threads or a bounded queue.")

// What only a command that judges finds out.
#define COMMAND_DOUBT_RULES(X)                                                                     \
    X(STALE_SCENARIO, "stale-scenario", DOUBT,                                                     \
      "The verdict is for the scenario, and the sources have changed since.",                      \
      "Run gracesim init --update.")                                                               \
    X(EDIT_OVERTAKEN, "edit-overtaken", DOUBT,                                                     \
      "Your value was kept, and it may no longer be the application's.",                           \
      "Put in the right value, and delete this note from sources.notes.")                          \
    X(TASK_LEFT_OUT, "task-left-out", DOUBT, "Work that is not in the scenario is not judged.",    \
      "To get it back, delete its line in sources.read and run gracesim init --update.")           \
    X(SAME_TREE, "same-tree", DOUBT, "A tree that is compared with itself is never worse.",        \
      "Make that path relative, or give the base's folder with --base.")                           \
    X(NO_DURATION, "no-duration", DOUBT, "A task without a duration cannot be judged.",            \
      "Run gracesim init --update, and fill in its takes.")
