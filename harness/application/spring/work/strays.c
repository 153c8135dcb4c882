// What the other readers should have met and did not, so that nothing is left out silently.
#include "harness/application/spring/work/task.h"

static const char *const SHUTDOWN_SETTERS[] = {
    "setWaitForTasksToCompleteOnShutdown",
    "setAwaitTerminationSeconds",
    "setAwaitTerminationMillis",
    "setTaskTerminationTimeout",
    "setAcceptTasksAfterContextClose",
    "setStrictEarlyShutdown",
    "setExecuteExistingDelayedTasksAfterShutdownPolicy",
    "setContinueExistingPeriodicTasksAfterShutdownPolicy",
    "setRegisterShutdownHook",
    "registerShutdownHook",
    NULL};

// Those that the outline does not show, as in an anonymous class.
static void note_stray_annotations(Application *application) {
    const char *const *names = WORDS("Scheduled", "Async", "KafkaListener");
    const GPtrArray *files = files_mentioning(application->sources, names);
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(name, file->tokens) {
            if (!token_is(name - 1, "@") || !token_among(name, names))
                continue;
            const Declaration *around = declaration_around(file, name);
            if (name < around->head.from || name >= around->head.to ||
                around->kind == DECLARES_VARIABLE)
                note_unresolved(application->inventory, place_in(around, name),
                                "@%s in %s is not on a method of a named class", name->text,
                                short_name(application, around));
        }
    }
}

static void note_stray_call(Application *application, const SourceFile *file, const Token *call,
                            const char *what) {
    if (!is_call(call) || g_hash_table_contains(application->accounted_for, call))
        return;
    const Declaration *around = declaration_around(file, call);
    const Scope scope = scope_of(application, around);
    if (around != enclosing_type(around) && may_run(evaluate_guards(&scope, call)) &&
        !why_code_inactive(application, around) &&
        !(annotation_named(around, "Bean").name && why_conditions_fail(application, around)))
        note_unresolved(application->inventory, place_in(around, call), "%s() in %s %s", call->text,
                        short_name(application, around), what);
}

void note_strays(Application *application) {
    note_stray_annotations(application);
    const GPtrArray *tuning = files_mentioning(application->sources, SHUTDOWN_SETTERS);
    EACH(const SourceFile, file, tuning) {
        EACH_TOKEN(call, file->tokens) {
            if (token_among(call, SHUTDOWN_SETTERS))
                note_stray_call(application, file, call,
                                "changes a shutdown in a way that was not followed");
        }
    }
    const GPtrArray *building = files_mentioning(application->sources, POOL_WORDS);
    EACH(const SourceFile, file, building) {
        EACH_TOKEN(call, file->tokens) {
            if (makes_pool(call))
                note_stray_call(application, file, call,
                                "makes a pool that no bean or field holds");
        }
    }
}
