// Where in time a stop hurts.
#include "reports/page/chart.h"
#include "reports/views/sweep.h"

enum {
    WINDOWS_IN_A_LINE = 3,
    // The page lists about this many windows with their replays, shared among the tasks.
    MAX_LISTED_WINDOWS = 3000,
    MIN_LISTED_FOR_TASK = 10,
};

static void add_strip_chart(Section *section, const GsScenario *scenario, const GsSweep *sweep,
                            const int *order, bool startup) {
    Strips *strips = strips_new(sweep->from, startup ? sweep->steady_from : sweep->to);
    for (size_t i = 0; i < sweep->task_count; i++) {
        const GsTaskSweep *task = &sweep->tasks[order[i]];
        g_autofree char *note =
            shares_text(startup ? task->startup_share : task->share, GS_REJECTED);
        strips_add(strips, scenario->tasks[order[i]].name, *note ? note : NULL,
                   startup ? task->startup_strip : task->strip);
    }
    section_strips(section, strips);
}

void add_strips(Section *section, const GsScenario *scenario, const GsSweep *sweep,
                const int *order) {
    section_heading(section, DEPTH_DETAIL, "Where a stop hurts");
    section_text(section, TONE_QUIET,
                 "Each mark is the worst outcome in its stretch, however brief%s.",
                 sweep->lives > 0 ? ", in the life of the task's worst case" : "");
    add_strip_chart(section, scenario, sweep, order, false);
    GsDuration startup = sweep->steady_from - sweep->from;
    if (startup > 0 && startup <= (sweep->to - sweep->from) / 2) {
        section_heading(section, DEPTH_DETAIL, "The first %s, enlarged",
                        duration_word(sweep->steady_from).text);
        add_strip_chart(section, scenario, sweep, order, true);
    }
}

static GPtrArray *unsafe_windows(const GsTaskSweep *task) {
    GPtrArray *windows = g_ptr_array_new();
    for (size_t i = 0; i < task->window_count; i++)
        if (gs_outcome_harmful(task->windows[i].outcome))
            g_ptr_array_add(windows, &task->windows[i]);
    return windows;
}

static char *first_windows(const GsTaskSweep *task, const GPtrArray *windows) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(windows->len, WINDOWS_IN_A_LINE); i++) {
        const GsWindow *window = windows->pdata[i];
        append_item(text, "; ", "%s to %s %s", duration_word(window->from).text,
                    duration_word(window->to).text, gs_outcome_name(window->outcome));
    }
    if (windows->len > WINDOWS_IN_A_LINE || task->windows_cut)
        append_item(text, "; ", "...");
    return g_string_free(text, FALSE);
}

static void add_window_list(Section *section, const Subject *subject, const GsSweep *sweep,
                            int index, guint most) {
    const GsTaskSweep *task = &sweep->tasks[index];
    g_autoptr(GPtrArray) windows = unsafe_windows(task);
    guint listed = MIN(windows->len, most);
    if (listed == 0)
        return;
    section_heading(section, DEPTH_APPENDIX, "Replay the windows of %s",
                    subject->scenario->tasks[index].name);
    if (listed < windows->len || task->windows_cut)
        section_text(section, TONE_QUIET, "These are the first %u; --between shows later ones.",
                     listed);
    Table *table = section_table(section, "From", "Lasts", "Outcome", "Replay", NULL);
    for (guint i = 0; i < listed; i++) {
        const GsWindow *window = windows->pdata[i];
        g_autofree char *replay = sweep_replay(subject, sweep, window->from, task->worst.life);
        table_cell(table, TONE_PLAIN, "%s", duration_word(window->from).text);
        table_cell(table, TONE_PLAIN, "%s", duration_word(window->to - window->from).text);
        table_cell(table, outcome_tone(window->outcome), "%s", gs_outcome_name(window->outcome));
        table_cell(table, TONE_PLAIN, "%s", replay)->is_code = true;
    }
}

void add_windows(Section *section, const Subject *subject, const GsSweep *sweep, const int *order) {
    guint at_risk = 0;
    while (at_risk < sweep->task_count && is_at_risk(&sweep->tasks[order[at_risk]]))
        at_risk++;
    if (at_risk == 0)
        return;
    section_heading(section, DEPTH_DETAIL, "Unsafe windows");
    Table *table = section_table(section, "Task", "Windows", "The first", NULL);
    for (guint i = 0; i < at_risk; i++) {
        const GsTaskSweep *task = &sweep->tasks[order[i]];
        g_autoptr(GPtrArray) windows = unsafe_windows(task);
        g_autofree char *first = first_windows(task, windows);
        table_cell(table, TONE_PLAIN, "%s", subject->scenario->tasks[order[i]].name);
        table_cell(table, TONE_PLAIN, "%u%s", windows->len, task->windows_cut ? " or more" : "");
        table_cell(table, TONE_PLAIN, "%s", first);
    }
    for (guint i = 0; i < at_risk; i++)
        add_window_list(section, subject, sweep, order[i],
                        MAX(MAX_LISTED_WINDOWS / at_risk, MIN_LISTED_FOR_TASK));
}
