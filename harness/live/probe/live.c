#include "harness/live/probe/live.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "harness/live/probe/evidence/lines.h"
#include "harness/live/probe/process/keeper.h"
#include "harness/live/probe/witness/pairing.h"

// Reads are small, so that a flood of output cannot delay a signal.
enum { READ_BYTES = 4096, MAX_PIPE_BYTES = 1 << 20, LAST_LINE_BYTES = 200, PROGRESS_MS = 250 };
enum { ASK_AGENT_EVERY_MS = 20 };

typedef enum { STARTING, AWAITING_RUN, RUNNING, IN_PRE_STOP, SIGNALLED, KILLED } Stage;

// Times are the child's milliseconds since its launch, unless they say otherwise.
typedef struct {
    const LivePlan *plan;
    Evidence *evidence;
    Witness *witness;
    Ending *ending;
    Child child;
    Stage stage;
    int64_t launched;     // by g_get_monotonic_time()
    int64_t launch_clock; // the child's wall clock then
    int64_t now;
    int64_t sigterm_due;
    int64_t first_run;  // of the awaited task, as the agent saw it; or GS_UNSET
    bool clock_is_real; // although it should not be
    char last_line[LAST_LINE_BYTES];
    Lines lines;
} Live;

static int64_t child_time(const Live *live, int64_t monotonic) {
    return (monotonic - live->launched) * live->plan->clock.speed / 1000;
}

// Some runtimes, such as Go's, load the library and then ask the kernel for the time.
static bool shows_real_clock(const Live *live, const char *line) {
    int64_t real = g_get_real_time() / 1000;
    if (!fake_clock_wanted(live->plan->clock) ||
        llabs(live->launch_clock + live->now - real) < 5 * GS_SECOND)
        return false;
    LogStamp stamp = log_stamp(line);
    return stamp.timed && llabs(stamp.at - real) < GS_SECOND;
}

static void take_line(void *context, const char *line) {
    Live *live = context;
    g_strlcpy(live->last_line, line, sizeof live->last_line);
    evidence_read(live->evidence, line, live->now);
    // A fast clock that was set back passes the real one, so only the first lines are asked.
    if (live->stage == STARTING || live->plan->clock.start == GS_UNSET)
        live->clock_is_real |= shows_real_clock(live, line);
}

// What read() gave.
static ssize_t read_output(Live *live) {
    char bytes[READ_BYTES];
    ssize_t count = read(live->child.output, bytes, sizeof bytes);
    if (count <= 0)
        return count;
    if (live->plan->log) {
        fwrite(bytes, 1, (size_t)count, live->plan->log);
        fflush(live->plan->log);
    }
    lines_feed(&live->lines, bytes, (size_t)count);
    if (live->stage == STARTING && live->lines.length > 0 &&
        pattern_matches(live->evidence->patterns->ready, live->lines.pending))
        lines_flush(&live->lines);
    return count;
}

static void schedule_stop(Live *live, int64_t from) {
    const GsScenario *scenario = &live->plan->scenario->model;
    GsDeadlines deadlines = gs_platform_deadlines(&scenario->platform);
    int64_t stop = MAX(gs_add(from, live->plan->moment.after), live->evidence->ready);
    live->ending->stop = stop;
    live->ending->sigkill = gs_add(stop, scenario->stop.kill ? 0 : deadlines.sigkill);
    live->sigterm_due = scenario->stop.kill ? GS_FOREVER : gs_add(stop, deadlines.sigterm);
}

static void send_sigterm(Live *live) {
    const GsPlatform *platform = &live->plan->scenario->model.platform;
    // A shell ignores the signal only as PID 1, which no child of ours is.
    if (platform->signal_fate != GS_SIGNAL_SWALLOWED)
        child_signal(&live->child, platform->signal_number ? platform->signal_number : SIGTERM);
    live->ending->sigterm = live->now;
}

static bool awaits_agent(const Live *live) {
    const int task = live->plan->moment.task;
    return live->stage == AWAITING_RUN && task != GS_NONE &&
           !live->evidence->patterns->tasks[task].of[SIGN_START];
}

static bool ask_agent(Live *live, Diagnostic **error) {
    Witness *witness = live->witness;
    const json_t *before = witness->file;
    if (!witness_refresh(witness, live->launch_clock, error))
        return false;
    if (witness->file != before && live->plan->moment.task != GS_NONE)
        live->first_run = first_start_of(
            witness, methods_of_task(witness, live->plan->scenario, live->plan->moment.task));
    return true;
}

// What the stop is counted from; GS_UNSET until that has come.
static int64_t awaited_moment(const Live *live) {
    const int task = live->plan->moment.task;
    return task == GS_NONE      ? live->evidence->ready
           : awaits_agent(live) ? live->first_run
                                : live->evidence->tasks[task].first_start;
}

// Takes the step that is due, if any, and gives the time of the next.
static int64_t step(Live *live) {
    switch (live->stage) {
    case STARTING:
        if (live->evidence->ready == GS_UNSET)
            return GS_FOREVER;
        break;
    case AWAITING_RUN:
        if (awaited_moment(live) == GS_UNSET)
            return GS_FOREVER;
        schedule_stop(live, awaited_moment(live));
        break;
    case RUNNING:
        if (live->now < live->ending->stop)
            return live->ending->stop;
        break;
    case IN_PRE_STOP:
        if (live->now < MIN(live->sigterm_due, live->ending->sigkill))
            return MIN(live->sigterm_due, live->ending->sigkill);
        if (live->sigterm_due <= live->ending->sigkill)
            send_sigterm(live);
        break;
    case SIGNALLED:
        if (live->now < live->ending->sigkill)
            return live->ending->sigkill;
        child_signal(&live->child, SIGKILL);
        break;
    case KILLED:
        return GS_FOREVER;
    }
    live->stage++;
    return live->now;
}

static int64_t patience_ends(const Live *live) {
    const LivePlan *plan = live->plan;
    GsDuration timeout = plan->timeout * plan->clock.speed;
    if (live->stage == STARTING)
        return timeout;
    if (live->stage == AWAITING_RUN)
        return live->evidence->ready + plan->predicted_run + timeout;
    if (live->stage == SIGNALLED && live->ending->sigkill == GS_FOREVER)
        return gs_add(live->ending->stop + timeout, plan->predicted_exit);
    return live->stage == KILLED ? live->ending->sigkill + timeout : GS_FOREVER;
}

static bool fail_waiting(const Live *live, const char *what_happened, Diagnostic **error) {
    const LivePlan *plan = live->plan;
    g_autofree char *awaited =
        live->stage == STARTING
            ? g_strdup_printf("it was ready: no line matched \"%s\" (see --ready)",
                              g_regex_get_pattern(live->evidence->patterns->ready))
        : live->stage == AWAITING_RUN
            ? g_strdup_printf("\"%s\" had started a run",
                              plan->scenario->model.tasks[plan->moment.task].name)
            : g_strdup("it had exited");
    return fail_environment(error, NOWHERE, "%s before %s; %s%s", what_happened, awaited,
                            *live->last_line ? "its last line was: " : "it printed nothing",
                            live->last_line);
}

// Takes every step that is due, and gives the time at which to look again.
static bool advance(Live *live, int64_t *wake, Diagnostic **error) {
    for (Stage before = KILLED + 1; before != live->stage;) {
        before = live->stage;
        if (awaits_agent(live) && !ask_agent(live, error))
            return false;
        *wake = step(live);
        if (before == STARTING && live->stage != STARTING && fake_clock_wanted(live->plan->clock) &&
            !fake_clock_check(live->child.pid, error))
            return false;
    }
    if (live->clock_is_real)
        return fail_environment(error, NOWHERE,
                                "libfaketime has no effect on the command, whose log shows the "
                                "real time; drop --speed and --clock");
    *wake = MIN(*wake, patience_ends(live));
    if (live->now < patience_ends(live))
        return true;
    lines_flush(&live->lines);
    return fail_waiting(live, "--timeout ran out for the command", error);
}

static int real_wait(const Live *live, int64_t wake) {
    int64_t left = wake - child_time(live, g_get_monotonic_time()), speed = live->plan->clock.speed;
    return (int)CLAMP((left + speed - 1) / speed, 0,
                      awaits_agent(live) ? ASK_AGENT_EVERY_MS : PROGRESS_MS);
}

static void show_progress(const Live *live) {
    const LivePlan *plan = live->plan;
    GsDuration lived = live->now - gs_or(live->evidence->ready, live->now);
    GsDuration life = plan->predicted_run + plan->moment.after + plan->predicted_exit;
    plan->progress((double)MIN(lived, life) / (double)(life + 1), plan->progress_context);
}

static bool watch(Live *live, int signals, ChildExit *exit, Diagnostic **error) {
    enum { SIGNALS, ENDED, OUTPUT };
    struct pollfd sources[] = {[SIGNALS] = {.fd = signals, .events = POLLIN},
                               [ENDED] = {.fd = live->child.line, .events = POLLIN},
                               [OUTPUT] = {.fd = live->child.output, .events = POLLIN}};
    for (int64_t wake = 0; advance(live, &wake, error);) {
        if (poll(sources, G_N_ELEMENTS(sources), real_wait(live, wake)) < 0 && errno != EINTR)
            return fail_environment(error, NOWHERE, "cannot wait: %s", g_strerror(errno));
        live->now = child_time(live, g_get_monotonic_time());
        show_progress(live);
        if (sources[SIGNALS].revents)
            return fail_environment(error, NOWHERE, "interrupted");
        if (sources[ENDED].revents)
            return child_read_exit(&live->child, exit, error);
        if (sources[OUTPUT].revents && read_output(live) == 0) {
            lines_flush(&live->lines);
            sources[OUTPUT].fd = -1;
        }
    }
    return false;
}

static bool finish(Live *live, ChildExit exit, Diagnostic **error) {
    live->now = child_time(live, exit.at);
    for (int i = 0; i < MAX_PIPE_BYTES / READ_BYTES && read_output(live) > 0; i++) {
    }
    lines_flush(&live->lines);
    if (live->witness && !ask_agent(live, error))
        return false;
    while (live->stage < RUNNING && step(live) != GS_FOREVER) {
    }
    if (live->stage < RUNNING) {
        g_autofree char *what = g_strdup_printf("the command exited with code %d", exit.code);
        return fail_waiting(live, what, error);
    }
    Ending *ending = live->ending;
    ending->end = live->now;
    ending->exit_code = exit.code;
    ending->exit_timed = true;
    ending->clock = gs_or(live->evidence->ready_clock, live->launch_clock + live->evidence->ready);
    return true;
}

static char **environment_for(const Live *live, Diagnostic **error) {
    const GsScenario *scenario = &live->plan->scenario->model;
    char **environment = fake_clock_environment(live->plan->clock, error);
    const bool gets_signal =
        !scenario->stop.kill && scenario->platform.signal_fate == GS_SIGNAL_DELIVERED;
    return environment && live->witness
               ? witness_attach(live->witness, environment, gets_signal, error)
               : environment;
}

static bool observe(Live *live, int signals, Diagnostic **error) {
    const LivePlan *plan = live->plan;
    g_auto(GStrv) environment = environment_for(live, error);
    live->launched = g_get_monotonic_time();
    live->launch_clock = gs_or(plan->clock.start, g_get_real_time() / 1000);
    if (!environment || !child_start(plan->command, environment, &live->child, error))
        return false;
    ChildExit exit = {0};
    bool ended = watch(live, signals, &exit, error);
    child_end(&live->child);
    if (fake_clock_wanted(plan->clock))
        fake_clock_clean_up(live->child.pid);
    ended = ended && finish(live, exit, error);
    close(live->child.output);
    return ended;
}

bool live_observe(const LivePlan *plan, Evidence *evidence, Witness *witness, Ending *ending,
                  Diagnostic **error) {
    static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM};
    sigset_t held, before;
    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        sigaddset(&held, ENDING_SIGNALS[i]);
    int signals = signalfd(-1, &held, SFD_CLOEXEC);
    if (signals < 0)
        return fail_environment(error, NOWHERE, "cannot watch for signals: %s", g_strerror(errno));
    sigprocmask(SIG_BLOCK, &held, &before);

    *ending = (Ending){.sigterm = GS_UNSET};
    Live live = {.plan = plan,
                 .evidence = evidence,
                 .witness = witness,
                 .first_run = GS_UNSET,
                 .ending = ending,
                 .lines = {.take = take_line, .context = &live}};
    bool observed = observe(&live, signals, error);
    if (witness && witness->folder)
        witness_detach(witness);

    // A signal that came is still pending, and now takes its course.
    close(signals);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return observed;
}
