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

static void add_provider_keys(Application *application, Datum *entries) {
    Arena *arena = application->arena;
    if (files_mentioning(application->sources, WORDS("usingDbTime"))->len > 0)
        datum_put(entries, "using-db-time", datum_flag(arena, true));
    if (files_mentioning(application->sources, WORDS("KeepAliveLockProvider"))->len > 0)
        datum_put(entries, "keep-alive", datum_flag(arena, true));
    datum_put(entries, "shedlock", datum_text(arena, application->shedlock_version));
}

void task_set_lock(Application *application, Item *task, const Declaration *method) {
    Arena *arena = application->arena;
    const Annotation lock = annotation_found(application->sources, method, WORDS("SchedulerLock"));
    if (!lock.name || (task->left_out && !task->unresolved))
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
    if (doubt) {
        key_set(application->inventory, task, "lock", NULL)->comment = doubt;
        note_unresolved(application->inventory, place_in(lock.on, lock.name),
                        "the lock of %s is left out: %s", task->name, doubt);
        return;
    }
    Datum *entries = datum_map(arena);
    if (name.kind == VALUE_TEXT && *name.text)
        datum_put(entries, "name", datum_text(arena, name.text));
    datum_put(entries, "at-most-for", datum_duration(arena, most.number));
    if (least.number > 0)
        datum_put(entries, "at-least-for", datum_duration(arena, least.number));
    add_provider_keys(application, entries);
    key_set(application->inventory, task, "lock", entries);
}
