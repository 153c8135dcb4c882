#include <signal.h>
#include <unistd.h>

#include "harness/commands/table.h"

// The write then fails and is reported. Unlike SIG_IGN, a handler does not pass on to a child.
static void carry_on(G_GNUC_UNUSED int signal_number) {}

// A failed assertion or allocation has already said what went wrong.
static void exit_broken(G_GNUC_UNUSED int signal_number) { _exit(EXIT_BROKEN); }

// The locale is never set, so that every host prints the same bytes.
int main(G_GNUC_UNUSED int argc, char **argv) {
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = carry_on}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = carry_on}, NULL);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = exit_broken}, NULL);
    sigaction(SIGTRAP, &(struct sigaction){.sa_handler = exit_broken}, NULL);
    return (int)dispatch(argv + 1);
}
