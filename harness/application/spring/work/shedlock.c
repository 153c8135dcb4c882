// ShedLock's @SchedulerLock, with the defaults of @EnableSchedulerLock.
#include "harness/application/spring/work/task.h"

// The method's own, or else the default, or else 0.
static Value lock_time(Application *application, Annotation lock, Annotation enabler,
                       const char *bound) {
    Arena *arena = application->arena;
    Value value = annotation_setting(application, lock,
                                     WORDS(arena_printf(arena, "lockAt%sFor", bound),
                                           arena_printf(arena, "lockAt%sForString", bound)));
    if (value.kind == VALUE_TEXT && !*value.text)
        value = annotation_setting(application, enabler,
                                   WORDS(arena_printf(arena, "defaultLockAt%sFor", bound)));
    if (value.kind == VALUE_TEXT && !*value.text)
        value = number_value(0, false);
    const Scope scope = scope_of(application, lock.on);
    return as_duration(&scope, value, UNIT("MILLIS"));
}

void task_set_lock(Application *application, TaskFact *task, const Declaration *method) {
    Arena *arena = application->arena;
    const Annotation lock = annotation_found(application->sources, method, WORDS("SchedulerLock"));
    if (!lock.name || task_is_off(task))
        return;
    const char *inactive;
    const Annotation enabler = find_enabler(application, "EnableSchedulerLock", &inactive);
    const Value most = lock_time(application, lock, enabler, "Most");
    const Value least = lock_time(application, lock, enabler, "Least");
    const Value name = annotation_setting(application, lock, WORDS("name"));
    const char *doubt = !enabler.name                ? "no active class has @EnableSchedulerLock"
                        : !is_known(most)            ? most.text
                        : !is_known(least)           ? least.text
                        : !is_known(name)            ? name.text
                        : least.number > most.number ? "lockAtLeastFor is above lockAtMostFor"
                                                     : NULL;
    // Without the enabler the annotation does nothing, which is known and no doubt.
    if (doubt && enabler.name)
        remark_unresolved(application->facts, place_in(lock.on, lock.name),
                          "the lock of %s is left out: %s", task->name, doubt);
    Sources *sources = application->sources;
    task->lock = ARENA_NEW(arena, LockFact, 1);
    *task->lock = (LockFact){
        .doubt = doubt,
        .name = name.kind == VALUE_TEXT && *name.text ? name.text : NULL,
        .at_most = most.number,
        .at_least = least.number,
        .uses_database_time = files_mentioning(sources, WORDS("usingDbTime"))->len > 0,
        .kept_alive = files_mentioning(sources, WORDS("KeepAliveLockProvider"))->len > 0,
        .version = application->shedlock_version,
    };
}
