// Generates random scenarios and holds the simulator's properties against each.
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "harness/verify/soak/generate.h"
#include "harness/verify/soak/properties.h"

enum { MOST_FAILURES = 10, REPLAY_SIZE = 4096 };

// Ready in advance, so that even a crash can print it.
static char replay[REPLAY_SIZE];

static void print_replay(int signal_number) {
    if (write(STDERR_FILENO, replay, strlen(replay)) < 0)
        _exit(1);
    (void)raise(signal_number);
}

typedef struct {
    int instants;
    gboolean shortcuts;
    gboolean services;
} Mode;

static char *generate(Mode mode, guint32 seed) {
    return mode.services ? generate_service(seed) : generate_scenario(seed, mode.instants);
}

static char *check(const char *text, Mode mode, ShortcutCounts *counts) {
    g_autoptr(Diagnostic) error = NULL;
    g_autoptr(Scenario) scenario =
        scenario_parse("soak.yaml", text, strlen(text), (Overrides){0}, &error);
    if (scenario == NULL)
        return diagnostic_text(error);
    if (mode.shortcuts || mode.services)
        return check_shortcuts(&scenario->model, scenario->model.stop.to, counts);
    char *fault = gs_broken_invariant(&scenario->model);
    fault = fault != NULL ? fault : check_run(scenario);
    return fault != NULL ? fault : check_sweep(&scenario->model);
}

// With too few cases for a rate, nothing is concluded.
static bool estimates_hold(ShortcutCounts counts) {
    enum { ENOUGH = 50, COVERED_PERCENT = 85, FOUND_PERCENT = 95 };
    g_print("%d held against the plain sweep, %d of them shortened by half or more\n"
            "estimates: %d of %d intervals hold the true share; %d of %d risks found\n",
            counts.compared, counts.shortened, counts.shares_covered, counts.shares,
            counts.risks_found, counts.risks);
    return (counts.compared < ENOUGH || counts.shortened > counts.compared / 4) &&
           (counts.shares < ENOUGH ||
            100 * counts.shares_covered >= COVERED_PERCENT * counts.shares) &&
           (counts.risks < ENOUGH || 100 * counts.risks_found >= FOUND_PERCENT * counts.risks);
}

static int soak(const char *program, guint32 first, int count, Mode mode) {
    struct sigaction on_crash = {.sa_handler = print_replay, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGABRT, &on_crash, NULL);
    sigaction(SIGSEGV, &on_crash, NULL);
    int done = 0;
    int failed = 0;
    ShortcutCounts counts = {0};
    for (; done < count && failed < MOST_FAILURES; done++) {
        guint32 seed = first + (guint32)done;
        g_snprintf(replay, sizeof replay, "replay: %s --seed %u --count 1 --instants %d%s%s\n",
                   program, seed, mode.instants, mode.shortcuts ? " --shortcuts" : "",
                   mode.services ? " --services" : "");
        g_autofree char *text = generate(mode, seed);
        g_autofree char *fault = check(text, mode, &counts);
        if (fault != NULL) {
            failed++;
            g_printerr("%s\n%s", fault, replay);
        }
    }
    g_print("%d passed, %d failed\n", done - failed, failed);
    return (counts.compared > 0 && !estimates_hold(counts)) || failed > 0;
}

int main(int argc, char **argv) {
    int seed = 1;
    int count = 1000;
    Mode mode = {.instants = 16};
    gboolean show = false;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "The first scenario's seed (1)", "N"},
        {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many scenarios (1000)", "N"},
        {"instants", 0, 0, G_OPTION_ARG_INT, &mode.instants,
         "How many of each one's stop instants to sweep and to run (16)", "N"},
        {"shortcuts", 0, 0, G_OPTION_ARG_NONE, &mode.shortcuts,
         "Hold the sweep of those instants against the plain sweep, not against runs", NULL},
        {"services", 0, 0, G_OPTION_ARG_NONE, &mode.services,
         "The same for hours of services with pollers, crons and traffic", NULL},
        {"show", 0, 0, G_OPTION_ARG_NONE, &show, "Only print the first scenario", NULL},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(options, entries, NULL);
    if (!g_option_context_parse(options, &argc, &argv, &error) || argc > 1 || count < 1 ||
        mode.instants < 1) {
        g_printerr("%s; see --help\n", error != NULL ? error->message : "bad arguments");
        return 2;
    }
    if (show) {
        g_autofree char *text = generate(mode, (guint32)seed);
        g_print("%s", text);
        return 0;
    }
    return soak(argv[0], (guint32)seed, count, mode);
}
