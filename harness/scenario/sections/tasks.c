// What starts a task, and on which pool.
#include "harness/libraries/table.h"
#include "harness/scenario/sections/consumers.h"
#include "harness/scenario/sections/locks.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/zones/zone.h"

static const char *const trigger_keys[] = {
    [GS_ONCE] = "once",
    [GS_CRON] = "cron",
    [GS_FIXED_RATE] = "fixed-rate",
    [GS_FIXED_DELAY] = "fixed-delay",
    [GS_SUBMIT] = "submit",
    [GS_REQUEST] = "request",
    [GS_CONSUME] = "consume",
    [GS_AT_START] = "at-start",
    [GS_AT_STOP] = "at-stop",
    [GS_HANDED_OFF] = "handed-off",
    NULL,
};

static const Field offer_fields[] = {
    {KEY("at", &duration_shape, "When the first is due; default 0."), SLOT(GsTask, first)},
    {KEY("count", SHAPE(.scalar = SCALAR_INTEGER, .min = 1, .max = INT64_C(1000000000000)),
         "How many; default one, or with every no end."),
     SLOT(GsTask, count)},
    {KEY("every", SHAPE(.scalar = SCALAR_DURATION, .forever = "unknown"),
         "The time between two, or unknown for one call on a thread of its own."),
     SLOT(GsTask, period)},
    {0},
};

static const Shape offers_shape = {.fields = offer_fields, .example = "{at: 1s}"};

static const char *job_library(size_t position) {
    EACH_LIBRARY(library) {
        if (library->harm && position-- == 0)
            return library->name;
    }
    return NULL;
}

static const Field task_fields[] = {
    {KEY("fixed-delay", &period_shape, "The time from the end of a run to the next."),
     SLOT(GsTask, period)},
    {KEY("fixed-rate", &period_shape, "The time from one run's due time to the next."),
     SLOT(GsTask, period)},
    {KEY("initial-delay", &duration_shape, "When the first run is due; default 0."),
     SLOT(GsTask, first), .needs = WORDS("fixed-delay", "fixed-rate")},
    {KEY("cron", &text_shape, "Spring's six fields or a macro; \"-\" switches the task off.")},
    {KEY("zone", &text_shape, "The cron's time zone; default the JVM's."), .needs = WORDS("cron")},
    {KEY("once", &duration_shape, "Scheduled in code at start-up, and due after this delay."),
     SLOT(GsTask, first)},
    {KEY("submit", &offers_shape, "Offered to an executor by an outside thread.")},
    {KEY("request", &offers_shape, "HTTP requests, each from its own client.")},
    {KEY("consume", &consume_shape,
         "A consumer of messages; the body is the work for one message.")},
    {KEY("at-start", &flag_shape, "A runner or ready listener, on the main thread.")},
    {KEY("at-stop", &point_shape, "Where in the shutdown it runs, holding it up.")},
    {KEY("handed-off", &flag_shape, "It runs only when another task hands off to it.")},
    {KEY("executor", &text_shape,
         "The pool; default " BOOT_SCHEDULER ", and for submit " BOOT_EXECUTOR
         ". Without one a consumer works in line.")},
    {KEY("async", &text_shape, "The executor that @Async hands each run to."),
     .needs = WORDS("fixed-delay", "fixed-rate", "cron")},
    {KEY("skip-if-running", &flag_shape, "The hand-written guard against overlap."),
     SLOT(GsTask, skip_if_running)},
    {KEY("disallow-concurrent-execution", &flag_shape,
         "On a scheduler that lets runs overlap, a firing waits for the run before it."),
     SLOT(GsTask, exclusive), .needs = WORDS("cron", "fixed-rate")},
    {KEY("takes", &takes_shape,
         "A duration, {min, max}, {median, p99}, {samples}, a list by run, or unknown.")},
    {KEY("interruptible", &flag_shape, "Whether an interrupt ends it; default true.")},
    {KEY("uses", &texts_shape, "Beans that must be open when a step ends.")},
    {KEY("steps", &steps_shape, "Its parts in turn. The task's own keys are their defaults.")},
    {KEY("library", SHAPE(.scalar = SCALAR_WORD, .word_at = job_library),
         "The library that records each run as a job, which decides what a cut costs.")},
    {KEY("cost", &text_shape, "What a run cut short costs."), SLOT(GsTask, cost)},
    {KEY("unsafe", &text_shape, "What a run cut short in any step costs.")},
    {KEY("fails", SHAPE(.scalar = SCALAR_INTEGER, .max = INT32_MAX, .forever = "always"),
         "How many of the first runs throw at their end, or always."),
     SLOT(GsTask, fails)},
    {KEY("retry", &retry_shape, "The attempts that follow a failed one."), .needs = WORDS("once")},
    {KEY("hands-off", &hand_offs_shape, "The tasks that each run starts.")},
    {KEY("repeats", &retry_shape, "A chain, in which each completed run schedules the next."),
     .needs = WORDS("once", "handed-off")},
    {KEY("loop", &flag_shape, "It goes round on one thread, and takes is one turn."),
     SLOT(GsTask, loops), .needs = WORDS("once", "submit", "at-start", "handed-off")},
    {KEY("stop-flag", &stop_flag_shape, "The flag on which it leaves its loop.")},
    {KEY("awaits", &awaits_shape, "The tasks whose runs it waits for before its own work."),
     .needs = WORDS("at-stop")},
    {KEY("cancel", &cancel_shape, "Where the application cancels its future."),
     .needs = WORDS("cron", "fixed-rate", "fixed-delay", "once", "submit", "handed-off")},
    {KEY("cancelled-with", &text_shape,
         "The bean whose destruction cancels it, where a SchedulingConfigurer sets the scheduler."),
     .needs = WORDS("cron", "fixed-rate", "fixed-delay")},
    {KEY("lock", &lock_shape, "A ShedLock lock around each run."),
     .needs = WORDS("cron", "fixed-rate", "fixed-delay")},
    {KEY("source", &text_shape, "Where init found it.")},
    {KEY("takes-from", &text_shape, "Where its duration comes from.")},
    {KEY("log", &task_log_shape, "Patterns by which probe finds its runs in the log.")},
    {0},
};

static const Shape task_shape = {.fields = task_fields, .one_of = trigger_keys};
const Shape tasks_shape = {.named = &task_shape, .noun = "task", .max_count = MAX_TASKS};

static bool has_five_fields(const char *expression) {
    return g_regex_match_simple("^\\s*\\S+(\\s+\\S+){4}\\s*$", expression, 0, 0);
}

// A library's scheduler may have a dialect of its own.
static char *in_springs_dialect(const Reader *reader, const Node *task, const char *cron,
                                char **why) {
    const char *executor = node_text(node_given(task, "executor"));
    const int bean = executor ? bean_named(reader, executor) : GS_NONE;
    const GsBeanKind *kind = bean != GS_NONE ? gs_bean_kind(&reader->model->beans[bean]) : NULL;
    return kind && kind->translate_cron && !g_str_equal(cron, "-") ? kind->translate_cron(cron, why)
                                                                   : g_strdup(cron);
}

static bool read_cron(Reader *reader, const Node *node, GsTask *task) {
    const Node *cron = node_given(node, "cron");
    const Node *zone = node_given(node, "zone") ? node_given(node, "zone") : reader->zone;
    int64_t start = reader->model->clock_start;
    task->trigger = GS_SWITCHED_OFF;
    g_autofree char *why = NULL;
    g_autofree char *expression = in_springs_dialect(reader, node, cron->text, &why);
    if (!expression)
        return fail_at(reader->error, cron->place, "%s", why);
    if (g_str_equal(expression, "-"))
        return true;
    task->cron = arena_keep(reader->arena, gs_cron_parse(expression, &why), g_free);
    if (!task->cron && has_five_fields(cron->text)) {
        finding_add(reader->scenario->findings, FINDING_FIVE_FIELD_CRON, task->name, cron->place,
                    "%s", why);
        return true;
    }
    if (!task->cron)
        return fail_at(reader->error, cron->place, "%s", why);
    task->trigger = GS_CRON;
    task->zone = zone_load(zone->text, start, zone->place, reader->error);
    return task->zone &&
           (gs_cron_next(task->cron, task->zone, start) < GS_FOREVER ||
            fail_at(reader->error, cron->place,
                    "the cron \"%s\" never fires; correct it, or write \"-\" to switch %s off",
                    cron->text, task->name));
}

static bool read_offers(Reader *reader, const Node *offers, GsTask *task) {
    task->count = node_given(offers, "every") ? GS_FOREVER : 1;
    shape_store(&offers_shape, offers, ALL_KINDS, task);
    task->time_unknown = task->period == GS_FOREVER;
    if (task->time_unknown) {
        task->period = 0;
        task->count = 1;
        return !node_given(offers, "count") ||
               fail_at(reader->error, node_given(offers, "count")->place,
                       "with every unknown there is one call; remove count, or give a period");
    }
    return task->count < GS_FOREVER || task->period > 0 ||
           fail_at(reader->error, node_given(offers, "every")->place,
                   "with every 0 and no count, time never passes; give a count or a longer period");
}

static bool read_trigger(Reader *reader, const Node *node, GsTask *task) {
    while (!node_given(node, trigger_keys[task->trigger]))
        task->trigger++;
    const Node *value = node_given(node, trigger_keys[task->trigger]);
    if (task->trigger == GS_SUBMIT || task->trigger == GS_REQUEST)
        return read_offers(reader, value, task);
    if (task->trigger == GS_AT_STOP)
        return read_point(reader, value, &task->at_stop);
    if (task->trigger == GS_AT_START || task->trigger == GS_HANDED_OFF) {
        task->count = 1;
        return shape_value(&flag_shape, value, false) ||
               fail_at(reader->error, value->place, "%s is the trigger of %s, and can only be true",
                       trigger_keys[task->trigger], task->name);
    }
    return task->trigger != GS_CRON || read_cron(reader, node, task);
}

static bool read_task(Reader *reader, const Node *name, const Node *node, GsTask *task) {
    *task = (GsTask){.name = name->text, .async = GS_NONE};
    shape_store(&task_shape, node, ALL_KINDS, task);
    task->library = node_text(node_given(node, "library"));
    if (task->library && !task->cost)
        task->cost = library_named(task->library)->harm;
    if (!read_trigger(reader, node, task))
        return false;
    // Whether a handed-off task needs a scheduler shows only once all hand-offs are read.
    if (task->trigger != GS_HANDED_OFF && !read_executor(reader, node, name->place, task))
        return false;
    if (task->trigger == GS_CONSUME && !read_consumer(reader, node, task))
        return false;
    return read_async(reader, node_given(node, "async"), task) && read_body(reader, node, task) &&
           read_repetition(reader, node, task) && read_waiting(reader, node, task) &&
           read_lock(reader, node_given(node, "lock"), task);
}

bool read_tasks(Reader *reader, const Node *tasks) {
    size_t count = tasks ? tasks->count : 0;
    Place *places = ARENA_NEW(reader->arena, Place, count);
    reader->tasks = ARENA_NEW(reader->arena, GsTask, count);
    reader->model->tasks = reader->tasks;
    reader->model->task_count = count;
    reader->scenario->task_places = places;
    for (size_t i = 0; i < count; i++) {
        places[i] = tasks->keys[i]->place;
        if (!read_task(reader, tasks->keys[i], tasks->items[i], &reader->tasks[i]))
            return false;
    }
    return link_hand_offs(reader, tasks);
}
