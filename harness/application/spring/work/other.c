// Work that is handed over in ordinary code. No trigger can be read from it,
// so each place becomes a note for the user to describe.
#include "harness/application/spring/work/task.h"

// A file is looked at only if it has one of these words.
static const char *const HINTS[] = {"schedule",
                                    "scheduleAtFixedRate",
                                    "scheduleWithFixedDelay",
                                    "scheduleJob",
                                    "scheduleRecurrently",
                                    "fixedRateTimer",
                                    "ScheduledTaskRegistrar",
                                    "runAsync",
                                    "supplyAsync",
                                    "Thread",
                                    "thread",
                                    "launch",
                                    "Executors",
                                    "Executor",
                                    "ExecutorService",
                                    "ScheduledExecutorService",
                                    "TaskExecutor",
                                    "AsyncTaskExecutor",
                                    "ThreadPoolExecutor",
                                    "ThreadPoolTaskExecutor",
                                    "SimpleAsyncTaskExecutor",
                                    "ThreadPoolTaskScheduler",
                                    "kafka",
                                    NULL};

static bool holds_pool(Application *application, const Declaration *in, const Token *receiver) {
    if (!receiver)
        return false;
    Pool *pool = pool_new(application, "", NOWHERE);
    const Scope scope = scope_of(application, in);
    const Token *end = is_call(receiver) ? token_after(receiver + 1) : receiver + 1;
    return pool_from_expression(pool, &scope, (Span){receiver, end});
}

static bool schedules(const SourceFile *file, const Token *call) {
    if (token_is(call, "schedule"))
        return token_is(call - 1, ".") && (span_item_count(call_arguments(call)) > 1 ||
                                           (file->kotlin && token_is(token_after(call + 1), "{")));
    return token_is(call, "fixedRateTimer") ||
           (token_is(call - 1, ".") &&
            token_among(call, WORDS("scheduleAtFixedRate", "scheduleWithFixedDelay", "scheduleJob",
                                    "scheduleRecurrently", "addFixedRateTask", "addFixedDelayTask",
                                    "addCronTask", "addTriggerTask", "addOneTimeTask")));
}

static bool starts_thread(const SourceFile *file, const Token *call) {
    if (token_is(call, "Thread"))
        return (file->kotlin || token_is(call - 1, "new")) &&
               span_mentions(file->tokens, WORDS("start")) &&
               !token_among(call - 2 - !file->kotlin, WORDS("addShutdownHook"));
    return token_among(call, WORDS("startVirtualThread")) ||
           (token_is(call, "start") && receiver_of(call) &&
            token_among(receiver_of(call), WORDS("ofVirtual", "ofPlatform"))) ||
           (token_is(call, "thread") && imports_from(file, "kotlin.concurrent")) ||
           (token_is(call, "launch") && receiver_of(call) &&
            imports_from(file, "kotlinx.coroutines"));
}

// What the call does, as the end of a sentence; NULL if it is of no interest.
static const char *work_at(Application *application, const SourceFile *file, const Token *call) {
    if (schedules(file, call))
        return "schedules work in code; describe it as a task";
    if (token_among(call, WORDS("runAsync", "supplyAsync")))
        return span_item_count(call_arguments(call)) + token_is(token_after(call + 1), "{") > 1
                   ? "hands work to a pool; describe it as a task with `submit`"
                   : "hands work to the common pool, which nothing awaits";
    if (token_among(call, WORDS("submit", "execute", "invokeAll", "submitCompletable",
                                "submitListenable")) &&
        holds_pool(application, declaration_around(file, call), receiver_of(call)))
        return "hands work to a pool; describe it as a task with `submit`";
    if (is_kafka_poll(file, call))
        return "polls Kafka by hand; check that a task with `kind: loop` describes it";
    if (starts_thread(file, call))
        return "makes a thread or coroutine that Spring does not await";
    return NULL;
}

static void note_calls(Application *application, const SourceFile *file) {
    EACH_TOKEN(call, file->tokens) {
        const char *work = is_call(call) ? work_at(application, file, call) : NULL;
        const Declaration *around = work ? declaration_around(file, call) : NULL;
        if (!around || around->kind == DECLARES_TYPE || why_code_inactive(application, around))
            continue;
        note_unresolved(application->inventory, place_in(around, call), "%s() in %s %s", call->text,
                        short_name(application, around), work);
    }
}

static void note_lifecycles(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, WORDS("SmartLifecycle"));
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_TYPE && span_find(each->type, "SmartLifecycle") &&
            !why_code_inactive(application, each))
            note_unresolved(application->inventory, declared_at(each),
                            "%s is a SmartLifecycle; list it under beans if its stop takes time",
                            each->name);
    }
}

void note_other_work(Application *application) {
    const GPtrArray *files = files_mentioning(application->sources, HINTS);
    EACH(const SourceFile, file, files) { note_calls(application, file); }
    note_lifecycles(application);
}
