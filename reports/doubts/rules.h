// The doubts that only a result can raise: constant, stable name, severity, why it matters, and the
// next step. The table of findings takes these rows in, so that `waive` knows their names.
#pragma once

#define RESULT_DOUBT_RULES(X)                                                                      \
    X(RACE, "race", DOUBT, "A real JVM can decide a race either way.",                             \
      "Make the stop wait for this work, or let expect allow both outcomes.")                      \
    X(THIN_MARGIN, "thin-margin", DOUBT, "Under 250ms, a real JVM's own lag can decide it.",       \
      "Give the budget more room; gracesim tune says which setting to raise.")                     \
    X(CLOSE_CALL, "close-call", DOUBT, "No real stop comes at the exact instant.",                 \
      "Judge every instant with gracesim sweep, or move the stop away from the edge.")             \
    X(OPEN_QUESTION, "open-question", DOUBT,                                                       \
      "The scenario leaves something unknown that decides the verdict.",                           \
      "Find out which is true of the application, and state it in the scenario.")                  \
    X(NOTHING_ASSERTED, "nothing-asserted", DOUBT, "Without an expectation nothing can fail.",     \
      "Say what must hold, such as expect: {tasks: {\"*\": [completed, idle]}}.")                  \
    X(NOT_EXERCISED, "not-exercised", DOUBT, "A task that never starts is not judged.",            \
      "Widen the window with stop.between or --between.")                                          \
    X(NO_EVIDENCE, "no-evidence", DOUBT, "What the real process did not show cannot be judged.",   \
      "Name each task bean.method or give it log patterns, and with --from-log pass --exit-code.")
