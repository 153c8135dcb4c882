// Where in time a stop hurts.
#include "reports/page/chart.h"
#include "reports/views/sweep.h"

enum {
    WINDOWS_IN_A_LINE = 3,
    // The page lists about this many windows with their replays, shared among the tasks.
    MAX_LISTED_WINDOWS = 3000,
    MIN_LISTED_FOR_TASK = 10,
};

static void add_strip_chart(Section *section, const SweepView *view, size_t count, bool startup) {
    const GsSweep *sweep = view->sweep;
    Strips *strips = strips_new(sweep->from, startup ? sweep->steady_from : sweep->to);
    for (size_t rank = 0; rank < count; rank++) {
        int index = view->order[rank];
        const GsTaskSweep *task = &sweep->tasks[index];
        const double *shares = startup ? task->startup_share : task->share;
        g_autofree char *note = lacks_rate(view->subject->scenario, index)
                                    ? g_strdup("one call")
                                    : shares_text(shares, GS_REJECTED);
        Strip *strip =
            strips_add(strips, view->subject->scenario->tasks[index].name, *note ? note : NULL,
                       startup ? task->startup_strip : task->strip, shares);
        strip->allowed = view->allowed[index].outcomes;
    }
    section_strips(section, strips);
}

void add_strips(Section *section, const SweepView *view) {
    const GsSweep *sweep = view->sweep;
    bool is_cut = view->shown < sweep->task_count;
    if (view->shown > 0) {
        section_heading(section, DEPTH_DETAIL, "Where a stop hurts");
        section_text(section, TONE_QUIET, "Each mark is the worst outcome in its stretch%s.",
                     sweep->exact ? "" : ", among the stops that were tried");
        add_strip_chart(section, view, view->shown, false);
    }
    if (is_cut) {
        section_heading(section, DEPTH_MORE, "Where a stop hurts, for every task");
        add_strip_chart(section, view, sweep->task_count, false);
    }
    GsDuration startup = sweep->steady_from - sweep->from;
    if (sweep->task_count > 0 && startup > 0 && startup <= (sweep->to - sweep->from) / 2) {
        section_heading(section, is_cut ? DEPTH_MORE : DEPTH_DETAIL, "The first %s, enlarged",
                        duration_word(sweep->steady_from).text);
        add_strip_chart(section, view, sweep->task_count, true);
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

static void add_window_list(Section *section, const SweepView *view, int index, guint most) {
    const Subject *subject = view->subject;
    const GsSweep *sweep = view->sweep;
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
        table_cell(table, judged_tone(window->outcome, view->allowed[index].outcomes), "%s",
                   gs_outcome_name(window->outcome));
        table_cell(table, TONE_PLAIN, "%s", replay)->is_code = true;
    }
}

void add_windows(Section *section, const SweepView *view) {
    const Subject *subject = view->subject;
    const GsSweep *sweep = view->sweep;
    const int *order = view->order;
    guint at_risk = (guint)view->at_risk;
    if (at_risk == 0)
        return;
    section_heading(section, at_risk > FEW_ALIKE ? DEPTH_MORE : DEPTH_DETAIL, "Unsafe windows");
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
        add_window_list(section, view, order[i],
                        MAX(MAX_LISTED_WINDOWS / at_risk, MIN_LISTED_FOR_TASK));
}
