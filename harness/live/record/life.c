#include "harness/live/record/life.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "harness/live/probe/process/keeper.h"
#include "harness/live/record/attach.h"

enum { TICK_MS = 20, READ_BYTES = 1 << 16, MAX_PIPE_READS = 64 };

typedef struct {
    const LifePlan *plan;
    Child child;
    enum { STARTING, LIVING, SIGNALLED, KILLED } stage;
    GsInstant deadline; // of the stage
} Life;

static GsInstant now(void) { return g_get_monotonic_time() / 1000; }

static void end_stage(Life *life) {
    const bool kills = life->stage >= SIGNALLED;
    child_signal(&life->child, kills ? SIGKILL : SIGTERM);
    life->stage = kills ? KILLED : SIGNALLED;
    life->deadline = kills ? GS_FOREVER : now() + life->plan->grace;
}

static void advance(Life *life) {
    const LifePlan *plan = life->plan;
    if (life->stage == STARTING && g_file_test(plan->file, G_FILE_TEST_EXISTS)) {
        life->stage = LIVING;
        life->deadline = plan->length == GS_UNSET ? GS_FOREVER : now() + plan->length;
    }
    if (now() >= life->deadline)
        end_stage(life);
}

static ssize_t pass_output_on(const Life *life) {
    char bytes[READ_BYTES];
    const ssize_t count = read(life->child.output, bytes, sizeof bytes);
    if (count > 0 && fwrite(bytes, 1, (size_t)count, stdout) > 0)
        fflush(stdout);
    return count;
}

static bool watch(Life *life, int signals, ChildExit *exit, Diagnostic **error) {
    enum { SIGNALS, ENDED, OUTPUT };
    struct pollfd sources[] = {[SIGNALS] = {.fd = signals, .events = POLLIN},
                               [ENDED] = {.fd = life->child.line, .events = POLLIN},
                               [OUTPUT] = {.fd = life->child.output, .events = POLLIN}};
    for (;; advance(life)) {
        struct signalfd_siginfo signal;
        if (poll(sources, G_N_ELEMENTS(sources), TICK_MS) < 0 && errno != EINTR)
            return fail_environment(error, NOWHERE, "cannot wait: %s", g_strerror(errno));
        if (sources[SIGNALS].revents && read(signals, &signal, sizeof signal) > 0)
            end_stage(life);
        if (sources[ENDED].revents)
            return child_read_exit(&life->child, exit, error);
        if (sources[OUTPUT].revents && pass_output_on(life) == 0)
            sources[OUTPUT].fd = -1;
    }
}

static bool live(const LifePlan *plan, int signals, int *exit_code, Diagnostic **error) {
    g_autofree char *jar = agent_find(error);
    if (!jar)
        return false;
    g_auto(GStrv) environment = agent_attach(g_get_environ(), jar, plan->file, plan->packages);
    Life life = {.plan = plan, .deadline = GS_FOREVER};
    if (!child_start(plan->command, environment, &life.child, error))
        return false;
    ChildExit exit = {0};
    const bool ended = watch(&life, signals, &exit, error);
    child_end(&life.child);
    for (int i = 0; i < MAX_PIPE_READS && pass_output_on(&life) > 0; i++) {
    }
    close(life.child.output);
    *exit_code = exit.code;
    return ended;
}

bool life_record(const LifePlan *plan, int *exit_code, Diagnostic **error) {
    sigset_t held, before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    const int signals = signalfd(-1, &held, SFD_CLOEXEC);
    if (signals < 0)
        return fail_environment(error, NOWHERE, "cannot watch for signals: %s", g_strerror(errno));
    sigprocmask(SIG_BLOCK, &held, &before);
    const bool lived = live(plan, signals, exit_code, error);
    close(signals);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return lived;
}
