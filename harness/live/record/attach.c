#include "harness/live/record/attach.h"

#define JAR "gracesim-agent.jar"

char *agent_find(Diagnostic **error) {
    static const char *const PLACES[] = {"agent/" JAR, "../share/gracesim/" JAR};
    const char *chosen = g_getenv("GRACESIM_AGENT");
    if (chosen && g_file_test(chosen, G_FILE_TEST_IS_REGULAR))
        return g_canonicalize_filename(chosen, NULL);
    if (chosen) {
        fail_environment(error, IN_FILE(chosen), "GRACESIM_AGENT names this, and it is no file");
        return NULL;
    }
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
        g_autofree char *path = g_canonicalize_filename(PLACES[i], folder);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    fail_environment(error, NOWHERE,
                     "the Java agent has not been built: run ./run_all.sh --agent in gracesim's "
                     "checkout, or set GRACESIM_AGENT to the path of " JAR);
    return NULL;
}

char **agent_attach(char **environment, const char *jar, const char *recording,
                    const char *packages) {
    g_autofree char *file = g_canonicalize_filename(recording, NULL);
    g_autofree char *option =
        g_strconcat("-javaagent:", jar, "=", file, packages ? ",packages=" : NULL, packages, NULL);
    // The JVM splits the variable at spaces. It knows both kinds of quote, and no escapes.
    g_autoptr(GString) quoted = g_string_new(option);
    g_string_replace(quoted, "'", "'\"'\"'", 0);
    const char *others = g_environ_getenv(environment, "JAVA_TOOL_OPTIONS");
    g_autofree char *value = g_strconcat("'", quoted->str, "'", others ? " " : NULL, others, NULL);
    return g_environ_setenv(environment, "JAVA_TOOL_OPTIONS", value, TRUE);
}
