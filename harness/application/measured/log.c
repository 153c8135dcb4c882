// Runs in an application's log: a line that matches the start, then one of the same thread that
// matches the end.
#include <string.h>

#include "harness/application/measured/durations.h"
#include "harness/application/project/tree.h"
#include "harness/live/logs/line.h"

typedef struct {
    int64_t longest;
    int longest_line;
    int finished;
    int started;
} Runs;

typedef struct {
    const Measurements *file;
    const char *task;
    GRegex *start;
    GRegex *end;
    GHashTable *open; // "thread task" to the time of its start
    GHashTable *runs; // a task, as the log or the patterns name it, to its Runs
    GPtrArray *names; // those, in order
} Watch;

static GRegex *compile(const Measurements *file, const char *pattern) {
    g_autoptr(GString) text = g_string_new(pattern);
    g_string_replace(text, "{task}", "(?<task>[\\w$-]+(?:\\.[\\w$-]+)*)", 1);
    g_autoptr(GError) problem = NULL;
    GRegex *regex = g_regex_new(text->str, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, &problem);
    if (!regex)
        fail_at(file->error, NOWHERE, "%s", problem->message);
    return regex ? arena_keep(file->inventory->arena, regex, (GDestroyNotify)g_regex_unref) : NULL;
}

// NULL if the line does not match.
static char *task_in(const Watch *watch, const GRegex *regex, const char *line) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, line, 0, &match))
        return NULL;
    return g_regex_get_string_number(regex, "task") > 0 ? g_match_info_fetch_named(match, "task")
                                                        : g_strdup(watch->task);
}

static Runs *runs_of(const Watch *watch, const char *task) {
    Arena *arena = watch->file->inventory->arena;
    Runs *runs = g_hash_table_lookup(watch->runs, task);
    if (!runs) {
        runs = ARENA_NEW(arena, Runs, 1);
        g_hash_table_insert(watch->runs, g_strdup(task), runs);
        g_ptr_array_add(watch->names, arena_strdup(arena, task));
    }
    return runs;
}

static void watch_line(const Watch *watch, const char *line, int number) {
    g_autofree char *ended = task_in(watch, watch->end, line);
    g_autofree char *task = ended ? g_strdup(ended) : task_in(watch, watch->start, line);
    const LogStamp stamp = task ? log_stamp(line) : (LogStamp){0};
    if (!stamp.timed)
        return;
    g_autofree char *key = g_strconcat(stamp.thread, " ", task, NULL);
    Runs *runs = runs_of(watch, task);
    const int64_t *start = g_hash_table_lookup(watch->open, key);
    if (!ended) {
        runs->started++;
        g_hash_table_insert(watch->open, g_steal_pointer(&key),
                            g_memdup2(&stamp.at, sizeof stamp.at));
        return;
    }
    if (start && stamp.at >= *start &&
        (runs->finished++ == 0 || stamp.at - *start > runs->longest)) {
        runs->longest = stamp.at - *start;
        runs->longest_line = number;
    }
    g_hash_table_remove(watch->open, key);
}

static void record_runs(const Measurements *file, const char *name, const Runs *runs) {
    if (runs->started > runs->finished)
        warn_at(file->warnings, IN_FILE(file->path),
                "%d of the %d runs of %s have no end, and may have been the longest",
                runs->started - runs->finished, runs->started, name);
    const char *origin = arena_printf(file->inventory->arena, "longest of %d logged runs, %s:%d",
                                      runs->finished, base_name(file->path), runs->longest_line);
    if (runs->started > runs->finished)
        origin = arena_printf(file->inventory->arena, "%s; %d never ended", origin,
                              runs->started - runs->finished);
    bool known = false;
    EACH(Item, task, file->inventory->tasks) {
        if (!task_answers_to(task, name))
            continue;
        known = true;
        if (runs->finished > 0)
            record_duration(file, task, (double)runs->longest, EVIDENCE_LOGGED, origin);
    }
    if (!known)
        warn_at(file->warnings, IN_FILE(file->path), "it logs %s, which is no task here", name);
}

static const char *only_task(const Inventory *inventory) {
    const char *name = NULL;
    int count = 0;
    EACH(const Item, task, inventory->tasks) {
        name = task->left_out ? name : task->name;
        count += !task->left_out;
    }
    return count == 1 ? name : NULL;
}

static bool read_with(const Measurements *file, const LogPatterns *patterns, const char *text) {
    Arena *arena = file->inventory->arena;
    const char *task = patterns->task ? patterns->task
                       : file->task   ? file->task
                                      : only_task(file->inventory);
    if (!task && !(strstr(patterns->start, "{task}") && strstr(patterns->end, "{task}")))
        return fail_at(file->error, IN_FILE(file->path),
                       "the patterns do not say which task they are for; put {task} where the log "
                       "names it, or write --log-start TASK=PATTERN");
    g_autoptr(GHashTable) open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const Watch watch = {file,
                         task,
                         compile(file, patterns->start),
                         compile(file, patterns->end),
                         open,
                         table_new(arena),
                         list_new(arena)};
    if (!watch.start || !watch.end)
        return false;
    int number = 1;
    for (g_autoptr(GString) line = g_string_new(NULL); take_line(&text, line); number++) {
        log_strip_colours(line->str);
        watch_line(&watch, line->str, number);
    }
    if (watch.names->len == 0)
        warn_at(file->warnings, IN_FILE(file->path), "no line with a time matches \"%s\"",
                patterns->start);
    EACH(const char, name, watch.names) {
        record_runs(file, name, g_hash_table_lookup(watch.runs, name));
    }
    return true;
}

bool read_log(const Measurements *file, const char *text) {
    if (file->patterns->len == 0)
        return fail_at(file->error, (Place){.file = file->path, .line = 1},
                       "this is no Prometheus scrape or Actuator reply; to read it as a log, give "
                       "--log-start and --log-end");
    EACH(const LogPatterns, patterns, file->patterns) {
        if (!read_with(file, patterns, text))
            return false;
    }
    return true;
}
