#include "harness/live/probe/evidence/patterns.h"

static const char *const SIGN_KEYS[SIGN_COUNT] = {
    [SIGN_INTERRUPTED] = "interrupted",
    [SIGN_FAILED] = "failed",
    [SIGN_END] = "end",
    [SIGN_REJECTED] = "rejected",
    [SIGN_DROPPED] = "dropped",
    [SIGN_QUEUED] = "queued",
    [SIGN_START] = "start",
};

static const char BOOT_IS_READY[] = "Started \\S+ in \\d";
static const char BOOT_IS_STOPPING[] =
    "Commencing graceful shutdown|Closing org\\.springframework\\.\\S+ApplicationContext";

static GRegex *compile(Arena *arena, const char *text, Place place, Diagnostic **error) {
    if (!*text) {
        fail_at(error, place, "an empty pattern would match every line");
        return NULL;
    }
    g_autoptr(GError) problem = NULL;
    // Raw, because a log need not be UTF-8.
    GRegex *pattern = g_regex_new(text, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, &problem);
    if (!pattern)
        fail_at(error, place, "not a regular expression: %s", problem->message);
    return arena_keep(arena, pattern, (GDestroyNotify)g_regex_unref);
}

static GRegex *compile_or(Arena *arena, const Node *node, const char *fallback,
                          Diagnostic **error) {
    return node_text(node) ? compile(arena, node->text, node->place, error)
                           : compile(arena, fallback, NOWHERE, error);
}

// {task} stands for the whole name: "retry" is not found in "solr-retry" or "retry.later".
static GRegex *compile_for_task(Arena *arena, const Node *node, const char *task,
                                Diagnostic **error) {
    g_autofree char *escaped = g_regex_escape_string(task, -1);
    g_autofree char *name = g_strdup_printf("(?<![\\w-])%s(?![\\w-]|\\.\\w)", escaped);
    g_autoptr(GString) text = g_string_new(node->text);
    g_string_replace(text, "{task}", name, 0);
    return compile(arena, text->str, node->place, error);
}

static bool read_task(Arena *arena, const Node *tree, const char *task, TaskPatterns *patterns,
                      Diagnostic **error) {
    const Node *any = NULL;
    for (int sign = 0; sign < SIGN_COUNT; sign++) {
        const Node *node = node_at(tree, "tasks", task, "log", SIGN_KEYS[sign], NULL);
        if (!node_text(node))
            node = node_at(tree, "log", SIGN_KEYS[sign], NULL);
        if (!node_text(node))
            continue;
        any = node;
        patterns->of[sign] = compile_for_task(arena, node, task, error);
        if (!patterns->of[sign])
            return false;
    }
    return !any || (patterns->of[SIGN_START] && patterns->of[SIGN_END]) ||
           fail_at(error, any->place,
                   "to tell whether a run of \"%s\" was cut short, log needs both start and end",
                   task);
}

// One line must not vouch for every task.
static bool check_shared(const Scenario *scenario, Diagnostic **error) {
    const Node *end = node_at(scenario->tree, "log", "end", NULL);
    return scenario->model.task_count < 2 || !node_text(end) || strstr(end->text, "{task}") ||
           fail_at(error, end->place,
                   "this pattern serves every task, so it needs {task} where the line names one");
}

const Patterns *patterns_read(Arena *arena, const Scenario *scenario, const char *ready,
                              Diagnostic **error) {
    const Node *log = node_get(scenario->tree, "log");
    Patterns *patterns = ARENA_NEW(arena, Patterns, 1);
    patterns->ready = ready ? compile(arena, ready, IN_FILE("--ready"), error)
                            : compile_or(arena, node_get(log, "ready"), BOOT_IS_READY, error);
    patterns->stop = compile_or(arena, node_get(log, "stop"), BOOT_IS_STOPPING, error);
    if (!patterns->ready || !patterns->stop || !check_shared(scenario, error))
        return NULL;
    patterns->task_count = scenario->model.task_count;
    patterns->tasks = ARENA_NEW(arena, TaskPatterns, patterns->task_count);
    for (size_t i = 0; i < patterns->task_count; i++)
        if (!read_task(arena, scenario->tree, scenario->model.tasks[i].name, &patterns->tasks[i],
                       error))
            return NULL;
    return patterns;
}

bool pattern_matches(const GRegex *pattern, const char *line) {
    return g_regex_match(pattern, line, 0, NULL);
}
