#include "harness/deployment/process/signal.h"

#include <string.h>

#include "harness/deployment/process/follow.h"

enum { HUP = 1, INT = 2, QUIT = 3, KILL = 9, TERM = 15, LAST_SIGNAL = 64 };

// As Linux numbers them, whatever the host. 0 for no signal.
static int signal_number(const char *text) {
    static const char *const names[] = {
        "HUP",  "INT",  "QUIT", "ILL",  "TRAP", "ABRT",   "BUS",  "FPE",   "KILL", "USR1",
        "SEGV", "USR2", "PIPE", "ALRM", "TERM", "STKFLT", "CHLD", "CONT",  "STOP", "TSTP",
        "TTIN", "TTOU", "URG",  "XCPU", "XFSZ", "VTALRM", "PROF", "WINCH", "IO",   "PWR"};
    const char *name = text + (g_ascii_strncasecmp(text, "SIG", 3) == 0 ? 3 : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return (int)i + 1;
    guint64 number = 0;
    return g_ascii_string_to_unsigned(text, 10, 1, LAST_SIGNAL, &number, NULL) ? (int)number : 0;
}

static void lose_signal(Reading *reading, FindingKind kind, GsSignalFate fate, const char *reason,
                        Place place) {
    Deployment *deployment = reading->deployment;
    deployment->platform.signal_fate = fate;
    deployment->signal_reason = reason;
    deployment->signal_place = place;
    if (!reading->request->signal_given)
        finding_add(reading->findings, kind, NULL, place, "%s", reason);
}

// It gets neither signal, which the model has no words for: to it, work goes on until SIGKILL.
static void leave_running(Reading *reading, Place place) {
    lose_signal(reading, FINDING_SIGNAL_LOST, GS_SIGNAL_SWALLOWED,
                "KillMode=process signals only the shell in front of Java, and leaves the JVM "
                "running",
                place);
    if (!reading->request->signal_given)
        finding_set_fix(
            raise_doubt(reading, FINDING_UNMODELLED_SETTING, "KillMode", place,
                        "the old JVM is never stopped, and works on beside the new one"),
            "Start Java with exec, or remove KillMode=process.");
}

static void trust_heroku(Reading *reading, Place place) {
    if (!reading->request->signal_given)
        finding_set_fix(raise_doubt(reading, FINDING_ASSUMED_SIGNAL, NULL, place,
                                    "Heroku signals the JVM too, but may end the dyno as soon as "
                                    "the shell in front of it has gone"),
                        "Start Java with exec.");
}

bool signal_decide(Reading *reading) {
    Word written = reading->start.stop_signal;
    int number = written.text ? signal_number(written.text) : TERM;
    if (!number)
        return fail_at(reading->error, written.place,
                       "the stop signal is no signal's name or number");
    reading->deployment->platform.signal_number = number == TERM ? 0 : number;
    reading->deployment->signal_place = written.place;

    if (reading->deployment->platform.kind == gs_platform_kind("heroku"))
        reading->start.signalled = SIGNALS_MAIN;
    Journey journey = follow_start(reading);
    bool runs_hooks =
        (number == TERM || number == INT || number == HUP) && !journey.reduced_signals;
    bool is_ignored = number == QUIT || (journey.signalled == SIGNALS_PID_1 && number != KILL);
    if (!runs_hooks)
        lose_signal(
            reading, FINDING_SIGNAL_RUNS_NO_HOOKS,
            is_ignored ? GS_SIGNAL_SWALLOWED : GS_SIGNAL_FATAL,
            is_ignored ? "the JVM takes no notice of the stop signal, so work goes on until SIGKILL"
                       : "the stop signal ends the JVM at once, without hooks",
            written.place);
    else if (journey.reason && journey.signalled == SIGNALS_MAIN_ALONE)
        leave_running(reading, journey.place);
    else if (journey.reason && reading->deployment->platform.kind == gs_platform_kind("heroku"))
        trust_heroku(reading, journey.place);
    else if (journey.depends_on_shell)
        lose_signal(reading, FINDING_SIGNAL_UNKNOWN, journey.fate,
                    "a shell starts Java without exec and may swallow the signal: that depends on "
                    "the image's sh, which the files do not name",
                    journey.place);
    else if (journey.reason)
        lose_signal(reading, FINDING_SIGNAL_LOST, journey.fate, journey.reason, journey.place);
    return true;
}
