// What a life leaves open.
#include "harness/application/recording/overlay.h"

#define NO_STOP                                                                                    \
    "the recording has no whole stop, so what the application does then is missing; record one "   \
    "that ends with SIGTERM"

// An annotation of a library is a sign of work, even before that has run.
static void doubt_unplaced_tasks(const Overlay *overlay) {
    EACH(const json_t, seen, overlay->life->tasks) {
        const char *annotation = text_at(seen, "annotation");
        const Library *library = library_around(annotation, LIBRARY_RUNS_WORK);
        bool is_placed = false;
        EACH(const Sighting, sighting, overlay->sightings) { is_placed |= sighting->seen == seen; }
        // Where the library is modelled, its containers and triggers tell what runs.
        const bool is_foreign =
            library ? !library->model
                    : annotation && !g_str_has_prefix(annotation, "org.springframework.");
        if (!is_placed && is_foreign && life_bean_of_class(overlay->life, text_at(seen, "class")))
            remark_unresolved(overlay->facts, overlay->place,
                              "%s has @%s, and did not run in the recording",
                              life_task_name(overlay->life, seen), simple_class_name(annotation));
    }
}

static void doubt_unplaced_containers(const Overlay *overlay) {
    EACH_UNDER(container, overlay->life->context, "containers") {
        const char *class = text_at(container, "class");
        if (!json_object_get(container, "tasks") && g_str_has_suffix(class, "Container"))
            remark_unresolved(overlay->facts, overlay->place,
                              "a %s has had no message yet, so its listener is not known",
                              simple_class_name(class));
    }
}

static bool has_work_in_class(const Overlay *overlay, const char *class) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (sighting->task && sighting->task->run_by != RUN_AT_STOP &&
            text_is(sighting->seen, "class", class))
            return true;
    }
    return false;
}

// A quiet stop does not show what these do to work that is running.
static void doubt_stop_code(const Overlay *overlay) {
    EACH(const json_t, seen, overlay->life->tasks) {
        const char *name = life_task_name(overlay->life, seen);
        if (flag_at(seen, "cancels_unknown"))
            remark_unresolved(overlay->facts, overlay->place,
                              "%s cancels a future that had ended, so its task is not known", name);
        if (flag_at(seen, "closes") && way_by(seen, "stop") &&
            has_work_in_class(overlay, text_at(seen, "class")))
            remark_unresolved(overlay->facts, overlay->place,
                              "%s closes something that the tasks of its class may use", name);
    }
}

static bool had_work_at(const Life *life, int64_t time) {
    EACH(const json_t, seen, life->tasks) {
        EACH_UNDER(run, seen, "last_runs") {
            if (number_at(run, "start_ms") < time &&
                (!json_object_get(run, "end_ms") || number_at(run, "end_ms") > time))
                return true;
        }
    }
    return false;
}

// As an open stream of events holds the web server's, or a lifecycle that never calls back.
static void doubt_spent_phases(const Overlay *overlay) {
    EACH_UNDER(step, overlay->life->context, "steps") {
        const int64_t limit = number_at(step, "limit_ms");
        const int64_t timeout = number_at(step, "start_ms") + limit;
        if (text_is(step, "step", "phase") && limit > NOTICEABLE_MS &&
            number_at(step, "end_ms") >= timeout - 1 &&
            !had_work_at(overlay->life, timeout - NOTICEABLE_MS / 2))
            remark_unresolved(overlay->facts, overlay->place,
                              "phase %" G_GINT64_FORMAT
                              " used up its timeout while no task ran; an open "
                              "stream or a lifecycle may hold it",
                              number_at(step, "phase"));
    }
}

static void doubt_what_is_missing(const Overlay *overlay) {
    const Life *life = overlay->life;
    Facts *facts = overlay->facts;
    EACH_UNDER(gap, life->file, "gaps") {
        remark_unresolved(facts, overlay->place, "the recording has a gap: %s",
                          json_string_value(gap));
    }
    EACH_UNDER(thread, json_object_get(life->file, "stop"), "busy_threads") {
        remark_unresolved(facts, overlay->place, "the JVM halted while the thread %s was in %s",
                          text_at(thread, "thread"), text_at(thread, "in"));
    }
    if (text_at(life->context, "web_server") && !life_web_server(life))
        remark_unresolved(facts, overlay->place, "the web server %s is not modelled",
                          text_at(life->context, "web_server"));
}

// Of several lives, one with a stop is enough.
static void doubt_missing_stop(const Overlay *overlay) {
    Facts *facts = overlay->facts;
    facts->has_seen_stop |= has_whole_stop(overlay->life);
    for (guint i = facts->remarks->len; i-- > 0;)
        if (g_str_equal(((const Remark *)facts->remarks->pdata[i])->message, NO_STOP))
            g_ptr_array_remove_index(facts->remarks, i);
    if (!facts->has_seen_stop)
        remark_unresolved(facts, overlay->place, NO_STOP);
}

void overlay_doubts(const Overlay *overlay) {
    if (!overlay->around.is_elsewhere)
        drop_answered_remarks(overlay);
    // The reader of sources has its own doubts about these.
    if (!overlay->around.sources) {
        doubt_unplaced_tasks(overlay);
        doubt_unplaced_containers(overlay);
        doubt_missing_stop(overlay);
        doubt_stop_code(overlay);
        doubt_spent_phases(overlay);
    }
    doubt_what_is_missing(overlay);
}
