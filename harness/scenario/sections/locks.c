#include "harness/scenario/sections/locks.h"

#include "sim/gracesim.h"

// The older rule lets more runs overlap, so it is the safe guess.
enum { DEFAULT_SHEDLOCK = GS_SHEDLOCK_CHECKS_HOLDER - 1 };

static const Field lock_fields[] = {
    {KEY("at-most-for", &period_shape, "lockAtMostFor: when a lock that nobody releases expires."),
     SLOT(GsLock, at_most), .required = true},
    {KEY("at-least-for", &duration_shape, "lockAtLeastFor: how long a quicker run keeps it."),
     SLOT(GsLock, at_least)},
    {KEY("name", &text_shape, "Tasks that give the same name share one lock."), SLOT(GsLock, name)},
    {KEY("store", &text_shape, "The bean that locking goes through, such as a DataSource.")},
    {KEY("using-db-time", &flag_shape, "The store's clock decides, and not each pod's."),
     SLOT(GsLock, db_time)},
    {KEY("keep-alive", &flag_shape, "KeepAliveLockProvider extends the lock while the run lasts."),
     SLOT(GsLock, keep_alive)},
    {KEY("shedlock", &text_shape, "The library's version, such as \"7.6.0\".")},
    {0},
};

const Shape lock_shape = {.fields = lock_fields};

static const Field bound_fields[] = {
    {KEY("missed", &count_shape, "At most this many firings that no replica started.")},
    {KEY("unfinished", &count_shape, "At most this many firings whose every run was cut short.")},
    {KEY("duplicated", &count_shape, "At most this many firings started more than once.")},
    {KEY("overlapping", &count_shape, "At most this many runs that began beside another.")},
    {KEY("stuck", &duration_shape, "The longest that a dead pod may hold the lock.")},
    {0},
};

static const Shape bounds_shape = {.fields = bound_fields};

const Shape lock_expectations_shape = {.named = &bounds_shape, .max_count = MAX_PATTERNS};

static bool read_version(Reader *reader, const Node *version, GsLock *lock) {
    if (!version)
        return true;
    if (!g_regex_match_simple("^[0-9]{1,3}(\\.|$)", version->text, 0, 0))
        return fail_at(reader->error, version->place,
                       "shedlock must be a version such as \"7.6.0\", not \"%s\"", version->text);
    lock->shedlock = (int)g_ascii_strtoll(version->text, NULL, 10);
    return true;
}

static bool read_store(Reader *reader, const Node *store, GsLock *lock) {
    if (!store)
        return true;
    if (!find_bean(reader, store, &lock->store))
        return false;
    return !gs_bean_is(&reader->model->beans[lock->store], GS_RUNS_WORK) ||
           fail_at(reader->error, store->place,
                   "a lock's store must be a resource or a SmartLifecycle, and %s is a pool",
                   store->text);
}

static bool check_as_shedlock_does(Reader *reader, const Node *node, const GsLock *lock) {
    const Node *at_most = node_given(node, "at-most-for");
    const Node *at_least = node_given(node, "at-least-for");
    if (lock->at_least > lock->at_most)
        return fail_at(reader->error, at_least->place,
                       "at-least-for (%s) is above at-most-for (%s), which ShedLock refuses",
                       at_least->text, at_most->text);
    if (lock->keep_alive && lock->at_most < GS_MIN_KEPT_ALIVE)
        return fail_at(reader->error, at_most->place,
                       "with keep-alive, ShedLock refuses an at-most-for below 30s");
    return *lock->name ||
           fail_at(reader->error, node_given(node, "name")->place, "a lock's name cannot be empty");
}

bool read_lock(Reader *reader, const Node *node, GsTask *task) {
    if (!node)
        return true;
    GsLock *lock = ARENA_NEW(reader->arena, GsLock, 1);
    *lock = (GsLock){.name = task->name, .store = GS_NONE, .shedlock = DEFAULT_SHEDLOCK};
    shape_store(&lock_shape, node, ALL_KINDS, lock);
    task->lock = lock;
    while (!reader->tasks[lock->row].lock ||
           !g_str_equal(reader->tasks[lock->row].lock->name, lock->name))
        lock->row++;
    return read_version(reader, node_given(node, "shedlock"), lock) &&
           read_store(reader, node_given(node, "store"), lock) &&
           check_as_shedlock_does(reader, node, lock);
}

static bool is_reported(const Reader *reader, const GsMeasure *measure) {
    return reader->model->replicas || measure->kind == GS_STUCK;
}

// Where several globs match, the tightest bound holds.
static bool apply_bounds(Reader *reader, Match match, GsMeasure *measures) {
    bool asserts = false;
    for (GsMeasure *measure = measures; measure < measures + GS_LOCK_MEASURE_COUNT; measure++) {
        const Node *bound = node_given(match.value, measure->name);
        if (!bound)
            continue;
        if (!is_reported(reader, measure))
            return fail_at(reader->error, bound->place,
                           "%s depends on the pods that come after the stop; describe them, as in "
                           "replicas: {count: 1, start-takes: 30s}",
                           measure->name);
        int64_t value = shape_value(shape_field(&bounds_shape, measure->name)->shape, bound, 0);
        measure->at_most = MIN(value, gs_or(measure->at_most, value));
        asserts = true;
    }
    return asserts ||
           fail_at(reader->error, match.value->place,
                   "the expectation for \"%s\" asserts nothing; give it a bound", match.pattern);
}

bool read_lock_measures(Reader *reader, const Node *expectations) {
    g_autoptr(GArray) matches = match_tasks(
        reader, expectations, "periodic task with a lock or replicas", gs_has_lock_measures);
    if (!matches)
        return false;
    guint next = 0;
    for (int task = 0; task < (int)reader->model->task_count; task++) {
        if (!gs_has_lock_measures(reader->model, task))
            continue;
        GsMeasure measures[GS_LOCK_MEASURE_COUNT];
        for (int kind = 0; kind < GS_LOCK_MEASURE_COUNT; kind++)
            measures[kind] = gs_lock_measure(task, (GsLockMeasure)kind);
        for (; next < matches->len && g_array_index(matches, Match, next).task == task; next++)
            if (!apply_bounds(reader, g_array_index(matches, Match, next), measures))
                return false;
        for (int kind = 0; kind < GS_LOCK_MEASURE_COUNT; kind++)
            if (is_reported(reader, &measures[kind]))
                add_measure(reader, measures[kind]);
    }
    return true;
}
