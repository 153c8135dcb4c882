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

static char *check(const char *text) {
    g_autoptr(Diagnostic) error = NULL;
    g_autoptr(Scenario) scenario =
        scenario_parse("soak.yaml", text, strlen(text), (Overrides){0}, &error);
    if (scenario == NULL)
        return diagnostic_text(error);
    char *fault = gs_broken_invariant(&scenario->model);
    fault = fault != NULL ? fault : check_run(scenario);
    return fault != NULL ? fault : check_sweep(&scenario->model);
}

static int soak(const char *program, guint32 first, int count, int instants) {
    struct sigaction on_crash = {.sa_handler = print_replay, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGABRT, &on_crash, NULL);
    sigaction(SIGSEGV, &on_crash, NULL);
    int done = 0;
    int failed = 0;
    for (; done < count && failed < MOST_FAILURES; done++) {
        guint32 seed = first + (guint32)done;
        g_snprintf(replay, sizeof replay, "replay: %s --seed %u --count 1 --instants %d\n", program,
                   seed, instants);
        g_autofree char *text = generate_scenario(seed, instants);
        g_autofree char *fault = check(text);
        if (fault != NULL) {
            failed++;
            g_printerr("%s\n%s", fault, replay);
        }
    }
    g_print("%d passed, %d failed\n", done - failed, failed);
    return failed > 0;
}

int main(int argc, char **argv) {
    int seed = 1;
    int count = 1000;
    int instants = 16;
    gboolean show = false;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "The first scenario's seed (1)", "N"},
        {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many scenarios (1000)", "N"},
        {"instants", 0, 0, G_OPTION_ARG_INT, &instants,
         "How many of each one's stop instants to sweep and to run (16)", "N"},
        {"show", 0, 0, G_OPTION_ARG_NONE, &show, "Only print the first scenario", NULL},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(options, entries, NULL);
    if (!g_option_context_parse(options, &argc, &argv, &error) || argc > 1 || count < 1 ||
        instants < 1) {
        g_printerr("%s; see --help\n", error != NULL ? error->message : "bad arguments");
        return 2;
    }
    if (show) {
        g_autofree char *text = generate_scenario((guint32)seed, instants);
        g_print("%s", text);
        return 0;
    }
    return soak(argv[0], (guint32)seed, count, instants);
}
