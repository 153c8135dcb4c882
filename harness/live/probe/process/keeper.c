#include "harness/live/probe/process/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/live/probe/process/family.h"

// The keeper's first message; its second is a ChildExit. What it receives are signal numbers.
typedef struct {
    pid_t pid;
    int failure; // an errno
} Started;

typedef struct {
    const char *path;
    char **command;
    char **environment;
    int output;
} Launch;

static bool tell(int line, const void *message, size_t size) {
    return send(line, message, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool hear(int line, void *message, size_t size) {
    return recv(line, message, size, 0) == (ssize_t)size;
}

// execvp() and GLib would hand a file that the kernel cannot run to a shell.
static _Noreturn void become(const Launch *launch, int failures) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (dup2(launch->output, STDOUT_FILENO) >= 0 && dup2(launch->output, STDERR_FILENO) >= 0 &&
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0)
        execve(launch->path, launch->command, launch->environment);
    int failure = errno;
    _exit(write(failures, &failure, sizeof failure) < 0);
}

static Started start(const Launch *launch) {
    int failures[2];
    Started started = {0};
    if (pipe2(failures, O_CLOEXEC) < 0 || (started.pid = fork()) < 0)
        return (Started){.failure = errno};
    if (started.pid == 0)
        become(launch, failures[1]);
    close(failures[1]);
    if (read(failures[0], &started.failure, sizeof started.failure) < 0)
        started.failure = errno;
    return started;
}

static bool reap(pid_t command, int line) {
    int status = 0;
    for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
        if (pid == command) {
            int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            tell(line, &(ChildExit){code, g_get_monotonic_time()}, sizeof(ChildExit));
            return true;
        }
    return false;
}

static void watch(pid_t command, int line, int deaths) {
    struct pollfd sources[] = {{.fd = line, .events = POLLIN}, {.fd = deaths, .events = POLLIN}};
    while (!reap(command, line) && poll(sources, G_N_ELEMENTS(sources), -1) > 0) {
        struct signalfd_siginfo death;
        int number = 0;
        if (sources[0].revents && !hear(line, &number, sizeof number))
            return;
        if (sources[0].revents)
            kill(command, number);
        if (sources[1].revents && read(deaths, &death, sizeof death) < 0)
            return;
    }
}

// Only children are signalled, as their IDs cannot be reused before they are reaped. Each round
// makes children of the next generation.
static void kill_descendants(void) {
    for (bool killed = true; killed;) {
        g_autoptr(GArray) children = children_of(getpid());
        killed = false;
        for (guint i = 0; i < children->len; i++) {
            pid_t child = g_array_index(children, pid_t, i);
            if (kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child)
                killed = true;
        }
    }
}

static _Noreturn void keep(const Launch *launch, int line) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    int deaths = signalfd(-1, &signals, SFD_CLOEXEC);
    Started started = deaths < 0 ? (Started){.failure = errno} : start(launch);
    close(launch->output);
    if (tell(line, &started, sizeof started) && !started.failure)
        watch(started.pid, line, deaths);
    kill_descendants();
    _exit(0);
}

static bool hear_start(const char *name, Child *child, Diagnostic **error) {
    Started started;
    if (!hear(child->line, &started, sizeof started))
        return fail_environment(error, NOWHERE, "cannot start a process");
    child->pid = started.pid;
    return !started.failure ||
           fail_at(error, NOWHERE, "cannot run \"%s\": %s", name, g_strerror(started.failure));
}

bool child_start(char **command, char **environment, Child *child, Diagnostic **error) {
    g_autofree char *path =
        strchr(command[0], '/') ? g_strdup(command[0]) : g_find_program_in_path(command[0]);
    if (!path)
        return fail_at(error, NOWHERE,
                       "cannot run \"%s\": it is not on PATH, and no shell reads the command",
                       command[0]);
    int line[2], output[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, line) < 0 ||
        pipe2(output, O_CLOEXEC) < 0 || fcntl(output[0], F_SETFL, O_NONBLOCK) < 0 ||
        (child->keeper = fork()) < 0)
        return fail_environment(error, NOWHERE, "cannot start a process: %s", g_strerror(errno));
    if (child->keeper == 0) {
        close(line[0]);
        close(output[0]);
        keep(&(Launch){path, command, environment, output[1]}, line[1]);
    }
    close(line[1]);
    close(output[1]);
    child->line = line[0];
    child->output = output[0];
    if (hear_start(command[0], child, error))
        return true;
    child_end(child);
    close(child->output);
    return false;
}

void child_signal(const Child *child, int number) { tell(child->line, &number, sizeof number); }

bool child_read_exit(const Child *child, ChildExit *exit, Diagnostic **error) {
    // A signal that the keeper left unread makes the first attempt report a reset line.
    for (int attempt = 0; attempt < 2; attempt++)
        if (hear(child->line, exit, sizeof *exit))
            return true;
    return fail_environment(error, NOWHERE, "the process that watched the command was killed");
}

void child_end(const Child *child) {
    close(child->line);
    waitpid(child->keeper, NULL, 0);
}
