// Which doubts about the sources a life answers. One that is not listed here stays open.
#include <string.h>

#include "harness/application/recording/overlay.h"

typedef bool Answer(const Overlay *overlay, const Remark *remark);

static bool mentions(const char *message, const char *name) {
    for (const char *at = message; *name && (at = strstr(at, name)); at++)
        if ((at == message || at[-1] == ' ') && strchr(" ,:", at[strlen(name)]))
            return true;
    return false;
}

static bool by_its_start(G_GNUC_UNUSED const Overlay *overlay, G_GNUC_UNUSED const Remark *remark) {
    return true;
}

static bool by_its_pool(const Overlay *overlay, const Remark *remark) {
    g_autoptr(GList) pools = g_hash_table_get_values(overlay->pools);
    for (const GList *each = pools; each; each = each->next)
        if (mentions(remark->message, ((const PoolFact *)each->data)->name))
            return true;
    return false;
}

static bool by_its_pools_stop(const Overlay *overlay, const Remark *remark) {
    return has_whole_stop(overlay->life) && by_its_pool(overlay, remark);
}

static bool by_its_container(const Overlay *overlay, const Remark *remark) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (sighting->container && mentions(remark->message, sighting->task->name))
            return true;
    }
    return false;
}

static bool by_many_runs(const Overlay *overlay, const Remark *remark) {
    EACH(const TaskFact, task, overlay->facts->tasks) {
        if (task->seen.count >= ENOUGH_RUNS && mentions(remark->message, task->name))
            return true;
    }
    return false;
}

static bool by_a_hand_off_there(const Overlay *overlay, const Remark *remark) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (text_is(sighting->way, "by", "hand-off") && remark->origin.file &&
            g_strcmp0(sighting->task->origin.file, remark->origin.file) == 0 &&
            mentions(remark->message,
                     arena_printf(overlay->arena, "%s.%s",
                                  simple_class_name(text_at(sighting->seen, "class")),
                                  text_at(sighting->seen, "method"))))
            return true;
    }
    return false;
}

static bool by_every_tasks_pool(const Overlay *overlay, G_GNUC_UNUSED const Remark *remark) {
    EACH(const TaskFact, task, overlay->facts->tasks) {
        bool is_placed = task_is_off(task) || task->run_by > RUN_BY_SCHEDULE;
        EACH(const Sighting, sighting, overlay->sightings) {
            is_placed |= sighting->task == task && sighting->way;
        }
        if (!is_placed)
            return false;
    }
    return true;
}

static bool by_a_run_of(const Overlay *overlay, const char *annotation) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (text_is(sighting->seen, "annotation", annotation) && sighting->way &&
            json_object_get(sighting->way, "pool"))
            return true;
    }
    return false;
}

static bool by_a_schedule(const Overlay *overlay, G_GNUC_UNUSED const Remark *remark) {
    return by_a_run_of(overlay, "org.springframework.scheduling.annotation.Scheduled");
}

static bool by_an_async_call(const Overlay *overlay, G_GNUC_UNUSED const Remark *remark) {
    return by_a_run_of(overlay, ASYNC_ANNOTATION);
}

static const struct {
    const char *message;
    Answer *answer;
} ANSWERS[] = {
    {"* is taken to hold: *", by_its_start},
    {"phase of * is not known: *", by_its_start},
    {"@Scheduled in * is not on a method of a named class", by_its_start},
    {"no @Scheduled method runs: *", by_a_schedule},
    {"@Async methods run on their callers' threads: *", by_an_async_call},
    {"* may be built in another way: *", by_its_pool},
    {"the await of * is left out: *", by_its_pools_stop},
    {"* has shutdown code of its own, *", by_its_pools_stop},
    {"*container factory*", by_its_container},
    {"* of * is not known: *", by_its_container},
    {"* is handed over in a loop *", by_many_runs},
    {"* makes a pool that no bean or field holds", by_a_hand_off_there},
    {"the pool that is set here cannot be followed, *", by_every_tasks_pool},
};

void drop_answered_remarks(const Overlay *overlay) {
    GPtrArray *remarks = overlay->facts->remarks;
    for (guint at = remarks->len; at-- > 0;) {
        const Remark *remark = remarks->pdata[at];
        bool is_answered = false;
        for (size_t i = 0; i < G_N_ELEMENTS(ANSWERS); i++)
            is_answered |= g_pattern_match_simple(ANSWERS[i].message, remark->message) &&
                           ANSWERS[i].answer(overlay, remark);
        if (is_answered)
            g_ptr_array_remove_index(remarks, at);
    }
}

static bool has_all_listeners(const Life *life, const Library *library) {
    bool any = false;
    EACH_UNDER(container, life->context, "containers") {
        if (!library_owns(library, text_at(container, "class")))
            continue;
        if (!json_object_get(container, "tasks"))
            return false;
        any = true;
    }
    return any;
}

static bool has_run_in_class(const Life *life, const char *name) {
    EACH(const json_t, task, life->tasks) {
        if (json_object_get(task, "ways") &&
            g_str_equal(simple_class_name(text_at(task, "class")), name))
            return true;
    }
    return false;
}

static bool has_own_bean_in(const Life *life, const char *package) {
    EACH_UNDER(bean, life->context, "beans") {
        if (flag_at(bean, "own") && g_str_has_prefix(text_at(bean, "class"), package))
            return true;
    }
    return false;
}

// Such a message ends in a list of names.
static bool holds_for_each(const Life *life, const char *message,
                           bool (*test)(const Life *life, const char *name)) {
    const char *list = g_strrstr(message, ": ");
    g_auto(GStrv) names = g_strsplit(list ? list + 2 : "", ", ", -1);
    for (char **name = names; *name; name++)
        if (!test(life, *name))
            return false;
    return *names;
}

bool recording_answers(const Life *life, FindingKind kind, const char *subject,
                       const char *message) {
    const Library *library = subject ? library_named(subject) : NULL;
    switch (kind) {
    case FINDING_UNMODELLED_LIBRARY:
        return library && library->model && has_all_listeners(life, library);
    case FINDING_UNSEEN_THREAD:
        return holds_for_each(life, message, has_run_in_class);
    case FINDING_UNREAD_PACKAGE:
        return holds_for_each(life, message, has_own_bean_in);
    default:
        return false;
    }
}
