#include "harness/commands/readings.h"

#include "reports/views/comparison.h"
#include "reports/views/failures.h"
#include "reports/views/margins.h"
#include "reports/views/run.h"
#include "reports/views/sweep.h"

static Readings *readings_new(const Subject *subject) {
    int count = gs_reading_count(subject->scenario);
    Readings *readings = g_new(Readings, 1);
    *readings =
        (Readings){*subject, doubts_copy(subject->doubts), g_new0(Reading, count), count, NULL};
    readings->subject.doubts = readings->doubts;
    for (int i = 0; i < count; i++)
        readings->items[i].scenario = gs_reading(subject->scenario, i);
    readings_show(readings, readings->items);
    return readings;
}

void readings_free(Readings *readings) {
    for (int i = 0; i < readings->count; i++) {
        if (readings->items[i].stop)
            gs_result_clear(readings->items[i].stop);
        g_free(readings->items[i].stop);
        gs_sweep_clear(&readings->items[i].sweep);
    }
    doubts_free(readings->doubts);
    g_free(readings->items);
    g_free(readings);
}

Readings *readings_run(const Subject *subject, GsRunOptions options, GsStatus *status) {
    g_autoptr(Readings) readings = readings_new(subject);
    for (int i = 0; i < readings->count; i++) {
        Reading *reading = &readings->items[i];
        GsResult result;
        *status = gs_run(&reading->scenario, options, &result);
        if (*status != GS_OK)
            return NULL;
        reading->stop = g_memdup2(&result, sizeof result);
        reading->sweep = sweep_of_stop(&reading->scenario, &result);
    }
    return g_steal_pointer(&readings);
}

typedef struct {
    const GsSweepOptions *whole;
    int part;
    int parts;
} Share;

static void show_share(double done, void *context) {
    const Share *share = context;
    share->whole->progress((share->part + done) / share->parts, share->whole->progress_context);
}

Readings *readings_sweep(const Subject *subject, GsSweepOptions options, GsStatus *status) {
    g_autoptr(Readings) readings = readings_new(subject);
    Share share = {&options, 0, readings->count};
    GsSweepOptions each = options;
    each.progress = options.progress ? show_share : NULL;
    each.progress_context = &share;
    for (; share.part < share.parts; share.part++) {
        Reading *reading = &readings->items[share.part];
        GsSweep sweep;
        *status = gs_sweep(&reading->scenario, each, &sweep);
        if (*status != GS_OK)
            return NULL;
        reading->sweep = sweep;
    }
    return g_steal_pointer(&readings);
}

void readings_show(Readings *readings, Reading *reading) {
    readings->shown = reading;
    readings->subject.scenario = &reading->scenario;
}

static bool answers_differ(const Reading *a, const Reading *b, int question) {
    return gs_second_answer(&a->scenario, question) != gs_second_answer(&b->scenario, question);
}

int readings_distance(const Reading *a, const Reading *b) {
    int count = 0;
    for (int question = 1; question <= (int)a->scenario.question_count; question++)
        count += answers_differ(a, b, question);
    return count;
}

void doubt_answers(Doubts *doubts, const char *harm, const Reading *good, const Reading *bad) {
    g_autoptr(GString) answers = g_string_new(NULL);
    const char *subject = NULL;
    for (int number = 1; number <= (int)bad->scenario.question_count; number++) {
        const GsQuestion *question = &bad->scenario.questions[number - 1];
        if (!answers_differ(good, bad, number))
            continue;
        bool second = gs_second_answer(&bad->scenario, number);
        subject = subject ? subject : question->key;
        append_item(answers, " and ", "%s is %s, and not %s", question->key,
                    question->answers[second], question->answers[!second]);
    }
    doubts_raise(doubts, DOUBT_OPEN_QUESTION, subject, "%s if %s", harm, answers->str);
}

// Each in words that are the same in every reading. Without expectations, any harm counts.
static GPtrArray *failures_of(const Readings *readings, const Reading *reading) {
    GPtrArray *failures = g_ptr_array_new_with_free_func(g_free);
    const Checks checks = reading->stop ? run_checks(&readings->subject, reading->stop, NULL)
                                        : sweep_checks(&readings->subject, &reading->sweep);
    for (size_t i = 0; i < checks.count; i++) {
        if (checks.items[i].passed)
            continue;
        g_auto(Wording) wording = word_check(checks, &checks.items[i]);
        g_ptr_array_add(failures, g_strdup_printf("%s fails", wording.name));
    }
    for (size_t i = 0; checks.count == 0 && i < reading->sweep.task_count; i++)
        if (reading->sweep.tasks[i].harmful_share > 0 || reading->sweep.tasks[i].at_risk)
            g_ptr_array_add(failures,
                            g_strdup_printf("%s is hurt", reading->scenario.tasks[i].name));
    return failures;
}

static void doubt_margins(const Readings *readings, const Reading *reading) {
    if (reading->stop)
        doubt_stop_margins(readings->doubts, &reading->scenario, reading->stop);
    else
        doubt_sweep_margins(readings->doubts, &reading->scenario, &reading->sweep);
}

// Each failure is put down to the fewest answers that bring it about.
static void doubt_failures(const Readings *readings, const GPtrArray *failures) {
    const Reading *shown = readings->shown;
    const GPtrArray *own = failures->pdata[shown - readings->items];
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < own->len; i++)
        g_hash_table_add(told, own->pdata[i]);
    for (int distance = 1; distance <= (int)shown->scenario.question_count; distance++) {
        for (int i = 0; i < readings->count; i++) {
            const GPtrArray *others = failures->pdata[i];
            if (readings_distance(shown, &readings->items[i]) != distance)
                continue;
            for (guint j = 0; j < others->len; j++)
                if (g_hash_table_add(told, others->pdata[j]))
                    doubt_answers(readings->doubts, others->pdata[j], shown, &readings->items[i]);
        }
    }
}

void readings_settle(Readings *readings) {
    if (readings->count == 1)
        return;
    g_autoptr(GPtrArray) failures =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint fewest = G_MAXUINT;
    for (int i = 0; i < readings->count; i++) {
        GPtrArray *own = failures_of(readings, &readings->items[i]);
        g_ptr_array_add(failures, own);
        if (own->len < fewest)
            readings_show(readings, &readings->items[i]);
        fewest = MIN(fewest, own->len);
    }
    doubt_failures(readings, failures);
    // One reason to doubt a pass is enough, and readings would repeat it in other figures.
    for (int i = 0; i < readings->count && fewest == 0 && doubts_open(readings->doubts) == 0; i++)
        doubt_margins(readings, &readings->items[i]);
}
