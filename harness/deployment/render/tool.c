#include "harness/deployment/render/tool.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/support/file.h"

enum { DEFAULT_SECONDS = 20, MAX_COMPLAINT = 600, EXIT_NOT_CONFINED = 125 };
#define MAX_MEMORY ((rlim_t)2 << 30)
#define SECONDS_VARIABLE "GRACESIM_RENDER_SECONDS"

bool tool_is_installed(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    return path != NULL;
}

// Neither tool has a flag that keeps it off the network: a schema's $ref or a patch's URL is
// fetched. So the kernel refuses every socket, to the tool and to whatever it starts.
static void confine(void *unused G_GNUC_UNUSED) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {G_N_ELEMENTS(rules), rules};
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_DATA, &(struct rlimit){MAX_MEMORY, MAX_MEMORY});
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        _exit(EXIT_NOT_CONFINED);
}

// PATH and HOME stay for the shims of version managers.
static char **bare_environment(void) {
    static const char *const fixed[] = {"KUBECONFIG=/dev/null", "HELM_NO_PLUGINS=1",
                                        "HELM_PLUGINS=/nonexistent", "GIT_ALLOW_PROTOCOL=none",
                                        NULL};
    char **environment = g_strdupv((char **)fixed);
    for (const char *const *name = (const char *const[]){"PATH", "HOME", NULL}; *name; name++)
        if (g_getenv(*name))
            environment = g_environ_setenv(environment, *name, g_getenv(*name), true);
    return environment;
}

static int seconds_allowed(void) {
    const char *text = g_getenv(SECONDS_VARIABLE);
    guint64 seconds = DEFAULT_SECONDS;
    if (text)
        g_ascii_string_to_unsigned(text, 10, 1, 3600, &seconds, NULL);
    return (int)seconds;
}

// Reads both pipes to their end. Returns the limit that was passed first, or NULL.
static char *collect(const int pipes[2], GString *texts[2]) {
    struct pollfd polled[] = {{pipes[0], POLLIN, 0}, {pipes[1], POLLIN, 0}};
    gint64 deadline = g_get_monotonic_time() + (gint64)seconds_allowed() * G_USEC_PER_SEC;
    while (polled[0].fd >= 0 || polled[1].fd >= 0) {
        gint64 left = (deadline - g_get_monotonic_time()) / 1000;
        if (left <= 0)
            return g_strdup_printf("it ran past the limit of %ds, which " SECONDS_VARIABLE
                                   " raises",
                                   seconds_allowed());
        if (poll(polled, G_N_ELEMENTS(polled), (int)left) <= 0)
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS(polled); i++) {
            if (!polled[i].revents)
                continue;
            char block[1 << 16];
            ssize_t count = TEMP_FAILURE_RETRY(read(polled[i].fd, block, sizeof block));
            if (count <= 0)
                polled[i].fd = -1;
            else if (g_string_append_len(texts[i], block, count)->len > MAX_FILE_BYTES)
                return g_strdup_printf("its output is past the limit of %d MiB",
                                       MAX_FILE_BYTES >> 20);
        }
    }
    return NULL;
}

// Both tools put their warnings first, and the cause after "Error:".
static char *complaint_in(const char *errors, int status) {
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_CONFINED && !*errors)
        return g_strdup("this kernel cannot keep it off the network");
    const char *cause = strstr(errors, "Error: ");
    g_autofree char *text = g_strndup(cause ? cause + strlen("Error: ") : errors, MAX_COMPLAINT);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GRegex) noise = g_regex_new("\\s*Use --debug.*|\\s+", 0, 0, NULL);
    char *line = g_strstrip(g_regex_replace_literal(noise, valid, -1, 0, " ", 0, NULL));
    if (*line)
        return line;
    g_free(line);
    return g_strdup("it failed without a message");
}

static ToolRun run_confined(const char *const *arguments) {
    g_auto(GStrv) environment = bare_environment();
    g_autoptr(GError) problem = NULL;
    GPid child = 0;
    int pipes[2];
    if (!g_spawn_async_with_pipes(NULL, (char **)arguments, environment,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, confine, NULL,
                                  &child, NULL, &pipes[0], &pipes[1], &problem))
        return (ToolRun){NULL, g_strdup(problem->message)};
    GString *output = g_string_new(NULL);
    g_autoptr(GString) errors = g_string_new(NULL);
    char *complaint = collect(pipes, (GString *[]){output, errors});
    if (complaint)
        kill(-child, SIGKILL);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    close(pipes[0]);
    close(pipes[1]);
    if (!complaint && status != 0)
        complaint = complaint_in(errors->str, status);
    return (ToolRun){g_string_free(output, complaint != NULL), complaint};
}

// A scenario is read again for each variant and each trial of tune, and a chart can draw random
// values, so every reading must get the one rendering.
const ToolRun *tool_run(const char *const *arguments) {
    static GMutex lock;
    static GHashTable *runs;
    g_mutex_lock(&lock);
    if (!runs)
        runs = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *command = g_strjoinv("\n", (char **)arguments);
    ToolRun *run = g_hash_table_lookup(runs, command);
    if (!run) {
        run = g_new(ToolRun, 1);
        *run = run_confined(arguments);
        g_hash_table_insert(runs, g_steal_pointer(&command), run);
    }
    g_mutex_unlock(&lock);
    return run;
}
