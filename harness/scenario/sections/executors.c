// The threads that a task runs on.
#include "harness/scenario/sections/reader.h"

static bool is_spring_scheduler(const GsBean *bean) {
    return gs_bean_is(bean, GS_SCHEDULES) && gs_bean_is(bean, GS_SPRING_POOL | GS_THREAD_PER_TASK);
}

// As in Spring: the only scheduler, or else the one with Boot's name.
static int default_scheduler(const Reader *reader) {
    int found = GS_NONE;
    int count = 0;
    for (int bean = 0; bean < (int)reader->model->bean_count; bean++) {
        if (is_spring_scheduler(&reader->model->beans[bean])) {
            found = bean;
            count++;
        }
    }
    return count == 1 ? found : bean_named(reader, BOOT_SCHEDULER);
}

static bool check_serves(Reader *reader, int index, bool scheduled, Place place) {
    const GsBean *bean = &reader->model->beans[index];
    if (gs_bean_is(bean, scheduled ? GS_SCHEDULES : GS_RUNS_WORK))
        return true;
    return fail_at(
        reader->error, place, "%s is a %s, which cannot %s", bean->name, gs_bean_kind(bean)->name,
        gs_bean_is(bean, GS_RUNS_WORK) ? "schedule work; name a scheduler, or hand over with async"
                                       : "run work; name a pool");
}

static bool find_executor(Reader *reader, const Node *name, int *bean) {
    const char *const *unmanaged = WORDS("common-pool", "new-thread", "reactor", "coroutines");
    if (bean_named(reader, name->text) != GS_NONE || !g_strv_contains(unmanaged, name->text))
        return find_bean(reader, name, bean);
    *bean = unmanaged_threads(reader, name->text);
    return true;
}

bool read_executor(Reader *reader, const Node *node, Place place, GsTask *task) {
    const Node *name = node_given(node, "executor");
    if (task->trigger == GS_REQUEST) {
        task->executor = GS_WEB_SERVER;
        return !name || fail_at(reader->error, name->place,
                                "a request runs on the web server's threads; remove executor");
    }
    if (task->trigger == GS_AT_START || task->trigger == GS_AT_STOP) {
        task->executor = unmanaged_threads(reader, task->trigger == GS_AT_START ? "main thread"
                                                                                : "shutdown hook");
        return !name || fail_at(reader->error, name->place,
                                "%s runs on the %s; remove executor, or hand off to another task",
                                task->name, gs_bean_name(reader->model, task->executor));
    }
    if (task->trigger == GS_CONSUME && !name) {
        task->executor = GS_NONE;
        return true;
    }
    bool scheduled =
        task->trigger <= GS_FIXED_DELAY || task->trigger == GS_SWITCHED_OFF || task->scheduled;
    if (name)
        return find_executor(reader, name, &task->executor) &&
               check_serves(reader, task->executor, scheduled, name->place);
    task->executor = scheduled ? default_scheduler(reader) : bean_named(reader, BOOT_EXECUTOR);
    if (task->executor == GS_NONE)
        return fail_at(reader->error, place,
                       "%s needs an executor, as Boot does not create %s beside the Spring pools "
                       "listed under beans",
                       task->name, scheduled ? BOOT_SCHEDULER : BOOT_EXECUTOR);
    return check_serves(reader, task->executor, scheduled, place);
}

bool read_async(Reader *reader, const Node *name, GsTask *task) {
    return !name || (find_executor(reader, name, &task->async) &&
                     check_serves(reader, task->async, false, name->place));
}
