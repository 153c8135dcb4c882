// The stop that hurts each task most. Tasks that are hurt in the same way share an entry.
#include "reports/views/cause.h"
#include "reports/views/sweep.h"

enum { MOST_CAUSES_SHOWN = 5 };

static void add_worst_case(Section *section, const SweepView *view, int task, const GArray *alike) {
    const GsScenario *scenario = view->subject->scenario;
    const GsWorstCase *worst = &view->sweep->tasks[task].worst;
    g_autofree char *cause = cause_sentence(scenario, task, &worst->result);
    g_autofree char *close = cause_doubt(&worst->result);
    g_autofree char *replay = sweep_replay(view->subject, view->sweep, worst->stop_at, worst->life);
    section_text(section, TONE_PLAIN, "%s: %s by a stop at %s: %s%s%s", scenario->tasks[task].name,
                 gs_outcome_name(worst->result.outcome), duration_word(worst->stop_at).text, cause,
                 close ? "; this rests on " : "", close ? close : "");
    if (alike && alike->len > 1) {
        g_autofree char *names =
            task_names(scenario, &g_array_index(alike, int, 1), alike->len - 1);
        section_item(section, TONE_QUIET, "In the same way: %s", names);
    }
    section_code(section, replay);
}

// An array of tasks for each cause, the worst first.
static GPtrArray *tasks_by_cause(const SweepView *view) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t rank = 0; rank < view->at_risk; rank++) {
        const GsTaskResult *worst = &view->sweep->tasks[view->order[rank]].worst.result;
        g_autofree char *setting = gs_setting_key(view->subject->scenario, worst->cause.setting);
        char *key = g_strdup_printf("%d %d %d %d %s", rank < view->alarming, worst->outcome,
                                    worst->cause.reason, worst->cause.bean, setting ? setting : "");
        GArray *group = g_hash_table_lookup(known, key);
        if (!group)
            g_ptr_array_add(groups, group = g_array_new(FALSE, FALSE, sizeof(int)));
        g_hash_table_insert(known, key, group);
        g_array_append_val(group, view->order[rank]);
    }
    return groups;
}

static void add_causes(Section *section, const SweepView *view) {
    g_autoptr(GPtrArray) groups = tasks_by_cause(view);
    for (guint i = 0; i < MIN(groups->len, MOST_CAUSES_SHOWN); i++)
        add_worst_case(section, view, g_array_index((GArray *)groups->pdata[i], int, 0),
                       groups->pdata[i]);
    if (groups->len > MOST_CAUSES_SHOWN)
        section_text(section, TONE_QUIET, "%s; --verbose lists them.",
                     count_word(groups->len - MOST_CAUSES_SHOWN, "more cause").text);
    section_heading(section, DEPTH_MORE, "The worst case of each task");
}

void add_worst_cases(Section *section, const SweepView *view) {
    const GsSweep *sweep = view->sweep;
    if (view->at_risk > 0)
        section_heading(section, DEPTH_MAIN, "Worst cases");
    if (view->at_risk > FEW_ALIKE && !section->verbose)
        add_causes(section, view);
    for (size_t rank = 0; rank < view->at_risk; rank++)
        add_worst_case(section, view, view->order[rank], NULL);
    g_autofree char *replay =
        sweep_replay(view->subject, sweep, sweep->longest_stop_at, sweep->longest_stop_life);
    section_heading(section, DEPTH_DETAIL, "The longest stop");
    section_text(section, TONE_PLAIN, "It takes %s, from %s. SIGKILL ends %s of all stops%s.",
                 duration_word(sweep->longest_stop).text,
                 duration_word(sweep->longest_stop_at).text, share_word(sweep->sigkill_share).text,
                 sweep->sigkill_share > 0 && any_lacks_rate(view->subject->scenario)
                     ? ", with one call of each task whose rate is unknown"
                     : "");
    section_code(section, replay);
}
