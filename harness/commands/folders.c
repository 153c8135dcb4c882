#include "harness/commands/folders.h"

#include <errno.h>
#include <sys/stat.h>

#include "harness/commands/output.h"
#include "harness/support/file.h"

typedef struct {
    GPtrArray *paths;
    GHashTable *open;    // the folders above, by identity
    GHashTable *visited; // a folder with several links to it is read once
    Report *report;
} Walk;

static void visit(Walk *walk, const char *path);

static bool is_scenario_name(const char *path) {
    return g_regex_match_simple("\\.(ya?ml|json)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void visit_entries(Walk *walk, const char *path) {
    g_autoptr(Diagnostic) error = NULL;
    g_autoptr(GPtrArray) entries = folder_list(path, &error);
    if (!entries)
        refuse_for(walk->report, path, error);
    for (guint i = 0; entries && i < entries->len; i++)
        visit(walk, entries->pdata[i]);
}

static void visit_folder(Walk *walk, const char *path, const struct stat *status) {
    g_autofree char *identity =
        g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    if (g_hash_table_contains(walk->open, identity)) {
        refuse(walk->report, path, "a cycle of symbolic links leads back to a folder above it");
    } else if (g_hash_table_add(walk->visited, g_strdup(identity))) {
        g_hash_table_add(walk->open, identity);
        visit_entries(walk, path);
        g_hash_table_remove(walk->open, identity);
    }
}

static void visit(Walk *walk, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        refuse(walk->report, path, "cannot be read: %s", g_strerror(errno));
    else if (S_ISDIR(status.st_mode))
        visit_folder(walk, path, &status);
    else if (is_scenario_name(path) && S_ISREG(status.st_mode))
        g_ptr_array_add(walk->paths, g_strdup(path));
    else if (is_scenario_name(path)) // opening a pipe could wait for ever
        refuse(walk->report, path, "is not a regular file");
}

static void add_folder(GPtrArray *paths, const char *path, Report *report) {
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint before = paths->len;
    visit(&(Walk){paths, open, visited, report}, path);
    if (paths->len == before)
        refuse(report, path, "holds no scenario (*.yaml, *.yml or *.json)");
}

GPtrArray *scenario_paths(char **arguments, Report *report) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char **path = arguments; *path; path++)
        if (g_file_test(*path, G_FILE_TEST_IS_DIR))
            add_folder(paths, *path, report);
        else
            g_ptr_array_add(paths, g_strdup(*path));
    return paths;
}

ExitCode judge_each(const Call *call,
                    void (*judge)(const Call *call, const Input *input, Report *report)) {
    g_autoptr(Report) report = output_report(call);
    report_list(report, "scenarios");
    g_autoptr(GPtrArray) paths = scenario_paths(call->arguments, report);
    report->brief = call->command->brief && paths->len > 1;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Input) input = input_load(call, paths->pdata[i], report);
        if (input && input_has_durations(input, report))
            judge(call, input, report);
    }
    return output_finish(call, report);
}
