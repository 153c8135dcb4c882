#include "harness/application/measured/durations.h"

#include <math.h>
#include <string.h>

#include "harness/application/project/tree.h"
#include "harness/support/times.h"

bool task_answers_to(const Item *task, const char *word) {
    if (strcmp(task->name, word) == 0 || g_strcmp0(task->method, word) == 0)
        return true;
    g_autofree char *full = g_strconcat(".", task->bean_class, ".", task->method, NULL);
    g_autofree char *ending = g_strconcat(".", word, NULL);
    return g_str_has_suffix(full, ending);
}

// Why a timer's figure says nothing of this task's work; NULL if it does.
static const char *why_misleading(const Item *task, Evidence evidence) {
    if (evidence != EVIDENCE_LOGGED && key_named(task, "async"))
        return "it is @Async, so Spring times only the hand-over";
    if (evidence == EVIDENCE_MEAN && key_named(task, "lock"))
        return "its mean includes the calls that ShedLock skipped, and there is no maximum";
    return NULL;
}

void record_duration(const Measurements *file, Item *task, double milliseconds, Evidence evidence,
                     const char *origin) {
    const char *misleading = why_misleading(task, evidence);
    if (misleading) {
        warn_at(file->warnings, IN_FILE(file->path), "not used for %s: %s", task->name, misleading);
        return;
    }
    const GsDuration takes = llround(CLAMP(milliseconds, 1, (double)MAX_DURATION));
    if (takes <= task->takes)
        return;
    task->takes = takes;
    task->takes_from = origin;
    // A measurement is better than the guess that a task only hands work over.
    if (!key_named(task, "awaits"))
        key_remove(task, "takes");
}

GPtrArray *tasks_timed_as(const Measurements *file, const char *class, const char *method) {
    GPtrArray *tasks = list_new(file->inventory->arena);
    const char *proxy = class ? strstr(class, "$$") : NULL;
    g_autofree char *dotted =
        class ? g_strdelimit(g_strndup(class, proxy ? (gsize)(proxy - class) : strlen(class)), "$",
                             '.')
              : NULL;
    EACH(Item, task, file->inventory->tasks) {
        const bool same_class = !dotted || g_strcmp0(task->bean_class, dotted) == 0 ||
                                g_strcmp0(task->declaring_class, dotted) == 0;
        if ((!task->left_out || task->unresolved) && !key_named(task, "submit") &&
            !key_named(task, "request") && same_class &&
            (!method || g_strcmp0(task->method, method) == 0) &&
            (!file->task || task_answers_to(task, file->task)))
            g_ptr_array_add(tasks, task);
    }
    if (tasks->len == 0 && !file->task)
        warn_at(file->warnings, IN_FILE(file->path), "it times %s.%s, which is no task here",
                class ? class : "*", method ? method : "*");
    return tasks;
}

GPtrArray *request_tasks(const Measurements *file) {
    GPtrArray *tasks = list_new(file->inventory->arena);
    EACH(Item, task, file->inventory->tasks) {
        if (!task->left_out && key_named(task, "request") &&
            (!file->task || task_answers_to(task, file->task)))
            g_ptr_array_add(tasks, task);
    }
    return tasks;
}

// The maximum covers only the last few minutes, so it can be 0, or less than the mean.
void record_timer(const Measurements *file, const GPtrArray *tasks, Timer timer, int line) {
    const double mean = timer.count > 0 ? timer.sum / timer.count : 0;
    const bool has_max = timer.max > 0 && timer.max >= mean * (1 - 1e-9);
    if (!has_max && !(mean > 0))
        return;
    const char *origin = arena_printf(
        file->inventory->arena,
        has_max ? "recent maximum, after %.0f runs%s%s, %s:%d" : "mean of %.0f runs%s%s, %s:%d",
        timer.count, timer.endpoint ? " of " : "", timer.endpoint ? timer.endpoint : "",
        base_name(file->path), line);
    EACH(Item, task, tasks) {
        record_duration(file, task, has_max ? timer.max : mean,
                        has_max ? EVIDENCE_MAXIMUM : EVIDENCE_MEAN, origin);
    }
}

bool take_line(const char **text, GString *line) {
    if (!**text)
        return false;
    const size_t length = strcspn(*text, "\n");
    g_string_truncate(line, 0);
    g_string_append_len(line, *text, (gssize)length - (length > 0 && (*text)[length - 1] == '\r'));
    *text += length + ((*text)[length] == '\n');
    return true;
}

bool durations_read(const Measurements *file, const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    // A structured log has an object on each line.
    const bool is_log_line = strstr(start, "}\n{") || strstr(start, "}\r\n{");
    if (*start == '{' && !is_log_line)
        return read_json_durations(file, text);
    if (strstr(text, "tasks_scheduled_execution_") || strstr(text, "http_server_requests_") ||
        g_str_has_prefix(start, "# HELP") || g_str_has_prefix(start, "# TYPE"))
        return read_scrape(file, text);
    return read_log(file, text);
}
