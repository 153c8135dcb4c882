// Which task each recorded method is: one that is known already, or a new one.
#include <string.h>

#include "harness/application/recording/overlay.h"

// Tasks of different kinds may share a method, as one that is scheduled and also runs at the stop.
typedef enum { SCHEDULED, CONSUMED, AT_START, AT_STOP, REQUESTED, HANDED, CALLED_BACK } Kind;

static Kind kind_of_task(const TaskFact *task) {
    switch (task->run_by) {
    case RUN_BY_SCHEDULE:
        return task->timing[TIMING_ONCE].kind == GIVEN_NOTHING ? SCHEDULED : HANDED;
    case RUN_BY_MESSAGES:
        return CONSUMED;
    case RUN_AT_START:
        return AT_START;
    case RUN_AT_STOP:
        return AT_STOP;
    case RUN_BY_REQUESTS:
        return REQUESTED;
    default:
        return HANDED;
    }
}

static Kind kind_of(const Sighting *sighting) {
    const json_t *way = sighting->way;
    if (sighting->container)
        return CONSUMED;
    if (text_is(way, "by", "other") && !library_below(way, LIBRARY_RUNS_WORK) &&
        library_below(way, LIBRARY_SERVES_WEB))
        return REQUESTED;
    return text_is(way, "by", "schedule")  ? SCHEDULED
           : text_is(way, "by", "start")   ? AT_START
           : text_is(way, "by", "stop")    ? AT_STOP
           : text_is(way, "by", "request") ? REQUESTED
           : text_is(way, "by", "other")   ? CALLED_BACK
                                           : HANDED;
}

static const char *dotted_class(const Overlay *overlay, const json_t *seen) {
    return g_strdelimit(arena_strdup(overlay->arena, text_at(seen, "class")), "$", '.');
}

static bool runs_method(const Overlay *overlay, const TaskFact *task, const json_t *seen) {
    if (!text_is(seen, "method", task->method))
        return false;
    // The agent names a job that runs by itself after the job, and the sources after its @Bean
    // method.
    if (text_is(seen, "class", "Batch"))
        return task->library == &LIBRARY_BATCH || g_strcmp0(task->bean_class, "Batch") == 0;
    const char *class = dotted_class(overlay, seen);
    return g_strcmp0(task->bean_class, class) == 0 ||
           g_strcmp0(task->declaring_class, class) == 0 ||
           g_str_equal(task->name, life_task_name(overlay->life, seen));
}

static bool is_sighted(const Overlay *overlay, const TaskFact *task) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (sighting->task == task)
            return true;
    }
    return false;
}

static bool has_timing(const TaskFact *task, const json_t *timing) {
    const Given *known = task->timing;
    return text_is(timing, "cron", known[TIMING_CRON].text) ||
           (!text_at(timing, "cron") &&
            known[TIMING_FIXED_RATE].number == number_at(timing, "fixed_rate_ms") &&
            known[TIMING_FIXED_DELAY].number == number_at(timing, "fixed_delay_ms"));
}

static bool is_of_its_kind(const TaskFact *task, const Sighting *sighting) {
    const Kind kind = kind_of(sighting);
    // The sources call it unseen where they cannot read its schedule.
    return kind_of_task(task) == kind || kind == CALLED_BACK ||
           (kind == SCHEDULED && task->run_by == RUN_BY_UNSEEN_CALLER &&
            !way_by(sighting->seen, "hand-off"));
}

static bool is_named_in_life(const Overlay *overlay, const TaskFact *task) {
    EACH(const json_t, seen, overlay->life->tasks) {
        if (runs_method(overlay, task, seen))
            return true;
    }
    return false;
}

// The two readers may name a lambda or a loop after different methods. Then it is the one task of
// its kind that is left over on the pool in a bean's field, or the one of its binding.
static TaskFact *task_of_lambda(const Overlay *overlay, const Sighting *sighting) {
    const PoolFact *pool = g_hash_table_lookup(
        overlay->pools, life_pool(overlay->life, json_object_get(sighting->way, "pool")));
    TaskFact *found = NULL;
    int count = 0;
    EACH(TaskFact, task, overlay->facts->tasks) {
        bool fits = (flag_at(sighting->seen, "inline") || task->is_loop) && pool &&
                    (pool->home == POOL_IN_FIELD || pool->home == POOL_IS_THREAD) &&
                    task_runs_on(task, pool->name);
        EACH_IN(const KeyedValue, entry, task->consumer) {
            fits |= g_str_equal(entry->key, "binding") &&
                    text_is(sighting->container, "binding", entry->value.text);
        }
        if (fits && is_of_its_kind(task, sighting) && !is_sighted(overlay, task) &&
            !is_named_in_life(overlay, task)) {
            found = task;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static TaskFact *known_task(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *best = NULL;
    int best_rank = -1;
    EACH(TaskFact, task, overlay->facts->tasks) {
        if (!is_of_its_kind(task, sighting) || !runs_method(overlay, task, sighting->seen) ||
            is_sighted(overlay, task))
            continue;
        const int rank =
            2 * has_timing(task, json_object_get(sighting->way, "timing")) + !task_is_off(task);
        if (rank > best_rank) {
            best = task;
            best_rank = rank;
        }
    }
    return best ? best : task_of_lambda(overlay, sighting);
}

static Place place_of_task(const Overlay *overlay, const json_t *seen) {
    const char *source = text_at(seen, "source");
    const int line = (int)MIN(number_at(seen, "line"), INT32_MAX);
    const GPtrArray *sources = overlay->around.sources;
    if (source && !sources)
        return (Place){.file = source, .line = line};
    g_autofree char *ending = g_strconcat("/", source, NULL);
    for (guint i = 0; source && i < sources->len; i++)
        if (g_str_has_suffix(sources->pdata[i], ending))
            return (Place){.file = sources->pdata[i], .line = line};
    return overlay->place;
}

static TaskFact *new_task(const Overlay *overlay, const json_t *seen) {
    TaskFact *task = task_fact_add(overlay->facts, life_task_name(overlay->life, seen),
                                   place_of_task(overlay, seen));
    task->declaring_class = task->bean_class = dotted_class(overlay, seen);
    task->method = text_at(seen, "method");
    return task;
}

static TaskFact *requests_task(const Overlay *overlay, Place origin) {
    EACH(TaskFact, task, overlay->facts->tasks) {
        if (task->run_by == RUN_BY_REQUESTS)
            return task;
    }
    TaskFact *task = task_fact_add(overlay->facts, REQUESTS_TASK, origin);
    task->run_by = RUN_BY_REQUESTS;
    return task;
}

static bool is_brief(const json_t *seen) {
    return MAX(number_at(seen, "longest_ms"), number_at(seen, "longest_unfinished_ms")) <
               NOTICEABLE_MS &&
           !json_object_get(seen, "uses");
}

// One that only sets flags, stops pools or starts other work shows in those, and is no task.
static bool needs_task(const Overlay *overlay, const Sighting *sighting) {
    const Kind kind = kind_of(sighting);
    const json_t *seen = sighting->seen;
    const Library *library = library_below(sighting->way, LIBRARY_RUNS_WORK);
    const char *caller =
        json_string_value(json_array_get(json_object_get(sighting->way, "via"), 0));
    const json_t *moment = json_object_get(sighting->way, "moment");
    const json_t *bean = life_bean_of_class(overlay->life, text_at(seen, "class"));
    // Such as a transaction manager of the application's own, inside a library's work.
    const bool is_plumbing =
        library_around(caller, LIBRARY_IS_RESOURCE) ||
        g_strcmp0(caller, "org.springframework.transaction.support") == 0 ||
        (bean && text_at(moment, "bean") && !text_is(moment, "bean", text_at(bean, "name")));
    if (is_plumbing && number_at(seen, "longest_ms") < NOTICEABLE_MS / 5 &&
        !json_object_get(seen, "hands_off") && !json_object_get(seen, "running"))
        return false;
    // An interceptor or a converter, as the library's own work is known by other ways.
    if (kind == CALLED_BACK && library && library->model)
        return !is_brief(seen) || json_object_get(seen, "hands_off");
    if (kind == AT_STOP)
        return !is_brief(seen) || json_object_get(seen, "hands_off");
    return kind != AT_START || !is_brief(seen);
}

static void sight(const Overlay *overlay, const json_t *seen, const json_t *way,
                  const json_t *container) {
    Sighting *sighting = ARENA_NEW(overlay->arena, Sighting, 1);
    *sighting = (Sighting){.seen = seen, .way = way, .container = container};
    const bool is_request = kind_of(sighting) == REQUESTED;
    sighting->task = is_request ? requests_task(overlay, place_of_task(overlay, seen))
                                : known_task(overlay, sighting);
    sighting->was_known = sighting->task != NULL;
    if (!sighting->task && needs_task(overlay, sighting))
        sighting->task = new_task(overlay, seen);
    g_ptr_array_add(overlay->sightings, sighting);
    if (sighting->task && !is_request)
        set_trigger(overlay, sighting);
}

static const json_t *container_of(const Life *life, const json_t *seen) {
    EACH_UNDER(container, life->context, "containers") {
        EACH_UNDER(id, container, "tasks") {
            if (json_equal(id, json_object_get(seen, "id")))
                return container;
        }
    }
    return NULL;
}

// A Quartz job's triggers may be in a database. One whose method a subclass runs is no job itself.
static bool may_be_called_yet(const Life *life, const json_t *seen) {
    if (text_is(seen, "annotation", ASYNC_ANNOTATION))
        return life_bean_of_class(life, text_at(seen, "class"));
    EACH(const json_t, other, life->tasks) {
        if (json_object_get(other, "ways") && text_is(other, "source", text_at(seen, "source")) &&
            number_at(other, "line") == number_at(seen, "line"))
            return false;
    }
    return text_is(seen, "annotation", QUARTZ_JOB);
}

static void sight_ways(const Overlay *overlay, const json_t *seen) {
    const json_t *container = container_of(overlay->life, seen);
    if (container)
        sight(overlay, seen, way_by(seen, "other"), container);
    EACH_UNDER(way, seen, "ways") {
        const bool is_call = text_is(way, "by", "other") || text_is(way, "by", "hand-off");
        const json_t *first = way_by(seen, way_by(seen, "hand-off") ? "hand-off" : "other");
        // Its callers know it by one name, so it is one task on whichever pools it runs.
        if (!is_call || (way == first && !container))
            sight(overlay, seen, way, NULL);
    }
    if (!json_object_get(seen, "ways") && may_be_called_yet(overlay->life, seen))
        sight(overlay, seen, NULL, NULL);
}

// Spring registers schedules and listeners as it starts, so there silence is an answer.
static const char *why_absent(const Overlay *overlay, const TaskFact *task) {
    const char *file = base_name(overlay->life->path);
    const char *dot = strrchr(task->name, '.');
    g_autofree char *owner = g_strndup(task->name, dot ? (gsize)(dot - task->name) : 0);
    if (overlay->around.is_elsewhere || !(task->is_registered || task->run_by == RUN_BY_MESSAGES) ||
        life_property_is(overlay->life, LAZY_INITIALIZATION, "true"))
        return NULL;
    EACH(const json_t, seen, overlay->life->tasks) {
        if (runs_method(overlay, task, seen))
            return json_object_get(seen, "ways") || container_of(overlay->life, seen)
                       ? NULL
                       : arena_printf(overlay->arena, "nothing starts it in %s", file);
    }
    return life_bean(overlay->life, owner)
               ? NULL
               : arena_printf(overlay->arena, "%s has no bean %s", file, owner);
}

static void review_unsighted(const Overlay *overlay, TaskFact *task) {
    const char *why = task->seen.in ? NULL : why_absent(overlay, task);
    if (why) {
        task->absence = (Absence){why, false};
        warn_at(overlay->around.warnings, task->origin, "%s is left out: %s", task->name, why);
        return;
    }
    // Each bean of a class runs the same method, and the agent counts them as one.
    EACH(const json_t, seen, overlay->life->tasks) {
        if (runs_method(overlay, task, seen) && !flag_at(seen, "inline"))
            count_runs(overlay, task, seen);
    }
}

void overlay_tasks(const Overlay *overlay) {
    const Life *life = overlay->life;
    EACH(const json_t, seen, life->tasks) { sight_ways(overlay, seen); }
    if (text_at(life->context, "web_server") && number_at(life->file, "handlers") > 0)
        requests_task(overlay, overlay->place);
    EACH(TaskFact, task, overlay->facts->tasks) {
        if (!is_sighted(overlay, task) && !task_is_off(task))
            review_unsighted(overlay, task);
    }
}
