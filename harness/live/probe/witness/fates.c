#include "harness/live/probe/witness/fates.h"

#include <stdlib.h>

Testimony *testimony_new(Witness *witness, const Scenario *scenario, const Evidence *evidence,
                         Ending ending) {
    // Both sides know the moment of the signal, which ties the clocks closer than the time of day.
    const json_t *stop = json_object_get(witness->file, "stop");
    if (stop && ending.sigterm != GS_UNSET &&
        scenario->model.platform.signal_fate != GS_SIGNAL_SWALLOWED)
        witness->origin = ending.sigterm - number_at(stop, "began_ms");
    Testimony *testimony = ARENA_NEW(witness->arena, Testimony, 1);
    *testimony = (Testimony){witness, scenario, evidence, ending, list_new(witness->arena)};
    for (int task = 0; task < (int)scenario->model.task_count; task++)
        g_ptr_array_add(testimony->methods, methods_of_task(witness, scenario, task));
    return testimony;
}

GsInstant testimony_time(const Testimony *testimony, const json_t *object, const char *key) {
    const int64_t at = witness_time(testimony->witness, object, key);
    return at == GS_UNSET ? at : MAX(at - testimony->evidence->ready, 0);
}

static const GPtrArray *methods_of(const Testimony *testimony, int task) {
    return testimony->methods->pdata[task];
}

static bool has_patterns(const Testimony *testimony, int task) {
    return testimony->evidence->patterns->tasks[task].of[SIGN_START] != NULL;
}

bool testimony_covers(const Testimony *testimony, int task) {
    return !has_patterns(testimony, task) &&
           (methods_of(testimony, task)->len > 0 || names_a_method(testimony->scenario, task));
}

static GsOutcome fate_of(const json_t *run) {
    return !text_at(run, "fate")                 ? GS_KILLED
           : text_is(run, "fate", "interrupted") ? GS_INTERRUPTED
           : text_is(run, "fate", "failed")      ? GS_FAILED
                                                 : GS_COMPLETED;
}

// Adds the method's part in the stop to the task, and its listed runs to `runs`.
static void add_method(const Testimony *testimony, const Seen *seen, const GsResult *observed,
                       GsTaskResult *task, GArray *runs) {
    const json_t *in_stop = json_object_get(seen->entry, "in_stop");
    const int64_t counts[] = {
        [GS_KILLED] = number_at(seen->entry, "running"),
        [GS_INTERRUPTED] = number_at(in_stop, "interrupted"),
        [GS_FAILED] = number_at(in_stop, "failed"),
        [GS_DROPPED] = number_at(in_stop, "waiting"),
        [GS_REJECTED] = number_at(in_stop, "rejected"),
        [GS_COMPLETED] = number_at(in_stop, "completed"),
    };
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_COMPLETED; outcome++)
        task->outcome = counts[outcome] > 0 ? MIN(task->outcome, outcome) : task->outcome;
    task->dropped += counts[GS_DROPPED];
    task->rejected += counts[GS_REJECTED];
    int64_t listed = 0;
    EACH_UNDER(entry, seen->entry, "last_runs") {
        const GsInstant start = testimony_time(testimony, entry, "start_ms");
        const GsRun run = {.bean = GS_NONE,
                           .due = start,
                           .start = start,
                           .end =
                               gs_or(testimony_time(testimony, entry, "end_ms"), observed->exit_at),
                           .outcome = fate_of(entry)};
        const bool meets_stop = run.end > observed->stop_at || run.outcome == GS_KILLED;
        task->outcome = meets_stop ? MIN(task->outcome, run.outcome) : task->outcome;
        if (meets_stop || observed->history) {
            g_array_append_val(runs, run);
            listed++;
        }
    }
    const int64_t counted =
        counts[GS_KILLED] +
        (observed->history ? number_at(seen->entry, "runs")
                           : counts[GS_INTERRUPTED] + counts[GS_FAILED] + counts[GS_COMPLETED]);
    task->runs += MAX(listed, counted);
}

static void observe_task(const Testimony *testimony, int index, GsResult *observed, GArray *runs) {
    GsTaskResult *task = &observed->tasks[index];
    const guint before = runs->len;
    task->outcome = GS_IDLE;
    task->runs = task->dropped = task->rejected = 0;
    EACH(const Seen, seen, methods_of(testimony, index)) {
        add_method(testimony, seen, observed, task, runs);
    }
    for (guint i = before; i < runs->len; i++) {
        g_array_index(runs, GsRun, i).task = index;
        g_array_index(runs, GsRun, i).number = i - before + 1;
    }
    // A refused connection never gets to the application's code.
    if (testimony->scenario->model.tasks[index].trigger == GS_REQUEST)
        task->rejected = GS_UNSET;
    task->harmed = task->outcome <= GS_FAILED;
    if (task->outcome == GS_KILLED)
        task->cause.reason = observed->exit_code == KILLED_EXIT_CODE ? GS_BY_SIGKILL : GS_BY_EXIT;
}

// The log shows a run that never ended as killed, whatever ended it.
static bool log_shows(GsOutcome logged, GsOutcome seen) {
    return logged == seen || (logged == GS_KILLED && seen <= GS_FAILED);
}

// A task with patterns may have any name. It stands for the method that met the same fate, in a run
// that began nearest before its start line.
static GsDuration distance_to(const Probe *probe, int task, const GArray *runs, GsOutcome outcome) {
    if (!log_shows(probe->observed.tasks[task].outcome, outcome))
        return GS_FOREVER;
    GsDuration least = outcome == GS_DROPPED || outcome == GS_REJECTED ? GS_DAY : GS_FOREVER;
    for (size_t i = 0; i < probe->observed.run_count; i++) {
        const GsRun *logged = &probe->observed.runs[i];
        for (guint k = 0; logged->task == task && k < runs->len; k++) {
            const GsRun *run = &g_array_index(runs, GsRun, k);
            if (logged->start + probe->tolerance >= run->start &&
                logged->start <= run->end + probe->tolerance)
                least = MIN(least, llabs(logged->start - run->start));
        }
    }
    return least;
}

// A method that no task names.
typedef struct {
    ProbeStranger stranger;
    GArray *runs;
    bool is_logged;
} Spare;

static Spare spare_of(const Testimony *testimony, const Seen *seen, const GsResult *observed) {
    GsTaskResult result = {.outcome = GS_IDLE};
    GArray *runs = arena_array_of(testimony->witness->arena, sizeof(GsRun));
    add_method(testimony, seen, observed, &result, runs);
    GsInstant end = GS_UNSET;
    EACH_IN(const GsRun, run, runs) {
        end = run->outcome == result.outcome ? MAX(end, run->end) : end;
    }
    return (Spare){{(char *)seen->name, result.outcome, end}, runs, false};
}

static bool stands_for_a_task(const Testimony *testimony, const Seen *seen) {
    EACH(GPtrArray, methods, testimony->methods) {
        if (g_ptr_array_find(methods, seen, NULL))
            return true;
    }
    return false;
}

static void find_strangers(const Testimony *testimony, Probe *probe) {
    GArray *spares = arena_array_of(testimony->witness->arena, sizeof(Spare));
    EACH(const Seen, seen, testimony->witness->tasks) {
        const Spare spare = spare_of(testimony, seen, &probe->observed);
        if (spare.stranger.outcome != GS_IDLE && !stands_for_a_task(testimony, seen))
            g_array_append_val(spares, spare);
    }
    for (int task = 0; task < (int)testimony->methods->len; task++) {
        Spare *nearest = NULL;
        GsDuration least = GS_FOREVER;
        EACH_IN(Spare, spare, spares) {
            const GsDuration distance =
                distance_to(probe, task, spare->runs, spare->stranger.outcome);
            if (has_patterns(testimony, task) && methods_of(testimony, task)->len == 0 &&
                !spare->is_logged && distance < least) {
                nearest = spare;
                least = distance;
            }
        }
        if (nearest)
            nearest->is_logged = true;
    }
    EACH_IN(const Spare, spare, spares) {
        if (!spare->is_logged)
            probe_add_stranger(probe, spare->stranger);
    }
}

// A line can say that a run is over while its method still has work to lose.
static void hold_log_to_agent(const Testimony *testimony, int task, Probe *probe) {
    EACH(const Seen, seen, methods_of(testimony, task)) {
        const GsOutcome outcome = spare_of(testimony, seen, &probe->observed).stranger.outcome;
        if (outcome <= GS_FAILED && !gs_outcome_harmful(probe->observed.tasks[task].outcome))
            g_ptr_array_add(probe->differences,
                            g_strdup_printf("%s was %s, which its log does not show", seen->name,
                                            gs_outcome_name(outcome)));
    }
}

static void note_limits(const Testimony *testimony, Probe *probe) {
    const json_t *file = testimony->witness->file;
    const json_t *stop = json_object_get(file, "stop");
    const GsDuration unseen = probe->observed.exit_at - testimony_time(testimony, file, "until_ms");
    if (!json_object_get(stop, "halted_ms") && unseen > probe->tolerance)
        g_ptr_array_add(probe->blind_spots,
                        g_strdup_printf("the agent last wrote %s before the process ended",
                                        duration_word(unseen).text));
    EACH_UNDER(gap, file, "gaps") {
        g_ptr_array_add(probe->blind_spots,
                        g_strconcat("the agent reports: ", json_string_value(gap), NULL));
    }
    EACH_UNDER(thread, stop, "busy_threads") {
        g_ptr_array_add(probe->notes,
                        g_strdup_printf("The thread %s was busy at the halt, in %s.",
                                        text_at(thread, "thread"), text_at(thread, "in")));
    }
}

static int by_start(const void *a, const void *b) {
    const GsInstant first = ((const GsRun *)a)->start, second = ((const GsRun *)b)->start;
    return (first > second) - (first < second);
}

void testimony_observe(const Testimony *testimony, Probe *probe) {
    GsResult *observed = &probe->observed;
    probe->has_agent = true;
    find_strangers(testimony, probe);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(GsRun));
    g_array_append_vals(runs, observed->runs, (guint)observed->run_count);
    for (int task = 0; task < (int)testimony->methods->len; task++)
        if (testimony_covers(testimony, task))
            observe_task(testimony, task, observed, runs);
        else
            hold_log_to_agent(testimony, task, probe);
    g_array_sort(runs, by_start);
    g_free(observed->runs);
    observed->run_count = runs->len;
    observed->runs = (GsRun *)g_array_free(runs, FALSE);
    note_limits(testimony, probe);
}

// The start of the run that ended last.
static GsInstant last_call(const Testimony *testimony, int task) {
    GsInstant start = GS_UNSET, end = GS_UNSET;
    EACH(const Seen, seen, methods_of(testimony, task)) {
        EACH_UNDER(run, seen->entry, "last_runs") {
            const GsInstant own_end = gs_or(testimony_time(testimony, run, "end_ms"), GS_FOREVER);
            start = own_end > end ? testimony_time(testimony, run, "start_ms") : start;
            end = MAX(end, own_end);
        }
    }
    return start;
}

static bool waits_for_calls(const GsTask *task) {
    return task->trigger == GS_CONSUME || task->trigger == GS_REQUEST ||
           (task->trigger == GS_SUBMIT && task->time_unknown);
}

const GsInstant *testimony_calls(const Testimony *testimony, Probe *probe) {
    const GsScenario *model = &testimony->scenario->model;
    GsInstant *calls = ARENA_NEW(testimony->witness->arena, GsInstant, model->task_count + 1);
    g_autoptr(GString) uncalled = g_string_new(NULL);
    for (int index = 0; index < (int)model->task_count; index++) {
        const GsTask *task = &model->tasks[index];
        calls[index] = GS_UNSET;
        if (!waits_for_calls(task) || !testimony_covers(testimony, index))
            continue;
        const GsInstant call = last_call(testimony, index);
        if (call == GS_UNSET) {
            calls[index] = GS_FOREVER;
            g_string_append_printf(uncalled, "%s%s", uncalled->len ? ", " : "", task->name);
        } else if (task->time_unknown && !task->is_handed_to) {
            calls[index] = call;
            g_ptr_array_add(probe->notes, g_strdup_printf("%s is predicted for its call at %s.",
                                                          task->name, duration_word(call).text));
        }
    }
    if (uncalled->len > 0)
        g_ptr_array_add(probe->notes,
                        g_strdup_printf("No call or message came for %s, so none is predicted. "
                                        "Send some during the probe to try them.",
                                        uncalled->str));
    return calls;
}

bool testimony_is_shared(const Testimony *testimony, const GsResult *predicted, int task) {
    const GPtrArray *own = methods_of(testimony, task);
    EACH(GPtrArray, methods, testimony->methods) {
        if (own->len > 0 && g_ptr_array_find(methods, own->pdata[0], NULL) &&
            predicted->tasks[methods_index].outcome < predicted->tasks[task].outcome)
            return true;
    }
    return false;
}
