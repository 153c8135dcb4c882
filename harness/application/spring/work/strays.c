// What the other readers should have met and did not, so that nothing is left out silently.
#include "harness/application/spring/beans.h"
#include "harness/application/spring/pools/pool.h"
#include "harness/application/spring/work/task.h"

// Those that the outline does not show, as in an anonymous class.
static void note_stray_annotations(Application *application, const char *const *names) {
    const GPtrArray *files = files_mentioning(application->sources, names);
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(name, file->tokens) {
            if (!token_is(name - 1, "@") || !token_among(name, names))
                continue;
            const Declaration *around = declaration_around(file, name);
            if (name < around->head.from || name >= around->head.to ||
                around->kind == DECLARES_VARIABLE)
                remark_unresolved(application->facts, place_in(around, name),
                                  "@%s in %s is not on a method of a named class", name->text,
                                  short_name(application, around));
        }
    }
}

// A branch that is decided the other way leaves no call in the trace of its method.
static bool can_be_reached(Application *application, const Code *code) {
    const Declaration *around = named_member_around(code->in);
    if (why_code_inactive(application, around) ||
        (annotation_named(around, "Bean").name && why_conditions_fail(application, around)))
        return false;
    for (const Code *each = code_of(application->arena, code->in); each; each = each->following)
        if (each->kind == CODE_LAMBDA && code_is_inside(code, each) && !each->in->file->kotlin)
            return true;
    if (around != code->in || around->kind != DECLARES_METHOD)
        return true;
    // Its callers decide what its parameters are.
    if (around->first_member && g_hash_table_contains(application->accounted_for, around))
        return false;
    Object *self = object_injected(application->machine, around->owner);
    const Trace *trace = trace_method(application->machine, self, around);
    EACH(const Call, call, trace->calls) {
        if (call->code == code)
            return true;
    }
    return trace->cut_short;
}

static void note_stray_call(Application *application, const Code *code) {
    const bool tunes = g_strv_contains(SHUTDOWN_SETTERS, code->name);
    const bool builds = pool_maker_named(code->name) && !g_str_has_suffix(code->name, "Builder") &&
                        strcmp(code->name, "Timer") != 0;
    if ((code->kind == CODE_CALL || code->kind == CODE_NEW) && (tunes || builds) &&
        !g_hash_table_contains(application->accounted_for, code->token) &&
        can_be_reached(application, code))
        remark_unresolved(application->facts, code_place(code), "%s() in %s %s", code->name,
                          short_name(application, code->in),
                          tunes ? "changes a shutdown in a way that was not followed"
                                : "makes a pool that no bean or field holds");
}

// The methods that a bean's creation went through, with the arguments that they really get.
static void account_for_helpers(Application *application, const Trace *trace) {
    for (guint i = 0; trace && i < trace->calls->len; i++) {
        const Call *call = trace->calls->pdata[i];
        if (call->method)
            g_hash_table_add(application->accounted_for, (void *)call->method);
    }
    for (guint i = 0; trace && i < trace->calls->len; i++) {
        const Call *call = trace->calls->pdata[i];
        if (!call->method && call->code &&
            !g_hash_table_contains(application->accounted_for, call->code->token) &&
            g_strv_contains(SHUTDOWN_SETTERS, call->name))
            g_hash_table_remove(application->accounted_for, call->code->in);
    }
}

// One that is kept in a variable or returned may be run by code that no trace follows.
static bool is_in_kept_lambda(Application *application, const Code *code) {
    for (const Code *each = code_of(application->arena, code->in); each; each = each->following)
        if (each->kind == CODE_LAMBDA && code_is_inside(code, each) &&
            token_among(each->span.from - 1, WORDS("=", "return")))
            return true;
    return false;
}

static void note_stray_hand_offs(Application *application) {
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    EACH(const Work, work, application->works->all) {
        EACH(const Call, call, work->trace->calls) {
            if (role_hands_over(call->role))
                g_hash_table_add(met, (void *)call->code);
        }
    }
    const char *const *names = WORDS("Thread", "runAsync", "supplyAsync", "startVirtualThread");
    const GPtrArray *files = files_mentioning(application->sources, names);
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if (code->kind != CODE_CALL)
                continue;
            const bool starts_one =
                strcmp(code->name, "start") == 0 && code->target && code->target->kind == CODE_NEW;
            if (g_strv_contains(names, starts_one ? code->target->name : code->name) &&
                strcmp(code->name, "Thread") != 0 && !g_hash_table_contains(met, code) &&
                is_in_kept_lambda(application, code) && !why_code_inactive(application, code->in))
                remark_unresolved(application->facts, code_place(code),
                                  "%s() in %s starts work from a lambda that was not followed; "
                                  "describe it as a task",
                                  code->name, short_name(application, code->in));
        }
    }
}

// One that is joined is part of the run that waits for it.
static void note_unjoined_forks(Application *application) {
    const char *const *forked =
        WORDS("RecursiveAction", "RecursiveTask", "ForkJoinTask", "CountedCompleter");
    if (files_mentioning(application->sources, forked)->len == 0)
        return;
    const GPtrArray *files = files_mentioning(application->sources, WORDS("fork"));
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if ((code->kind == CODE_CALL || code->kind == CODE_REFERENCE) &&
                strcmp(code->name, "fork") == 0 && !code->items &&
                !span_mentions(named_member_around(code->in)->body, WORDS("join", "quietlyJoin")) &&
                !why_code_inactive(application, code->in))
                remark_unresolved(
                    application->facts, code_place(code),
                    "fork() in %s starts work that it does not join; describe it as a task",
                    short_name(application, code->in));
        }
    }
}

void note_strays(Application *application) {
    note_doubtful_pools(application);
    note_stray_hand_offs(application);
    note_unjoined_forks(application);
    note_stray_annotations(application, WORDS("Scheduled", "Async"));
    EACH_LIBRARY(library) {
        if (library->model && library->role == LIBRARY_RUNS_WORK && library->annotations)
            note_stray_annotations(application, WORDS(library->annotations[0]));
    }
    GPtrArray *files = files_mentioning(application->sources, SHUTDOWN_SETTERS);
    const GPtrArray *building = files_mentioning(application->sources, POOL_WORDS);
    EACH(const SourceFile, file, building) { list_add_once(files, file); }
    GHashTableIter beans;
    g_hash_table_iter_init(&beans, application->objects);
    for (void *object; g_hash_table_iter_next(&beans, NULL, &object);)
        account_for_helpers(application, ((const Object *)object)->born_in);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (bean->type && !bean->inactive)
            account_for_helpers(application, bean_factory_trace(application, bean));
    }
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) { note_stray_call(application, code); }
    }
}
