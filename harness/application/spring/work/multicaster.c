// An applicationEventMulticaster with an executor runs every listener there, as @Async would.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

// NULL if listeners run on their publishers' threads.
static const Call *executor_setting(Application *application) {
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        const Trace *trace = strcmp(bean->name, "applicationEventMulticaster") == 0
                                 ? bean_factory_trace(application, bean)
                                 : NULL;
        for (guint i = 0; trace && i < trace->calls->len; i++) {
            const Call *call = trace->calls->pdata[i];
            if (strcmp(call->name, "setTaskExecutor") == 0 &&
                !value_is(application->machine, call_argument(call, 0), WORDS("SyncTaskExecutor")))
                return call;
        }
    }
    return NULL;
}

// A transactional listener runs as its transaction ends, and an @Async one is a task already.
static bool is_moved(Application *application, const Listener *listener) {
    const Declaration *method = listener->method;
    if (!method || annotation_named(method, "TransactionalEventListener").name ||
        async_on(application, listener->bean, method).name)
        return false;
    const Trace *trace = trace_in_bean(application, listener->bean, method);
    return trace_takes_time(application, trace) || trace_hands_off(trace);
}

void read_multicast_listeners(Application *application) {
    const bool is_mentioned =
        files_mentioning(application->sources, WORDS("SimpleApplicationEventMulticaster"))->len > 0;
    const Call *setting = is_mentioned ? executor_setting(application) : NULL;
    if (!setting)
        return;
    const char *pool = pool_name_of(application, setting, call_argument(setting, 0));
    const GPtrArray *listeners = event_listeners(application);
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    EACH(const Listener, listener, listeners) {
        if (!is_moved(application, listener) || !g_hash_table_add(met, (void *)listener->method))
            continue;
        if (listener_hears(listener, CONTEXT_CLOSED)) {
            remark_unresolved(application->facts, declared_at(listener->method),
                              "%s hears of the close on the multicaster's executor, so the "
                              "shutdown does not wait for it as the scenario says",
                              short_name(application, listener->method));
            continue;
        }
        TaskFact *task =
            task_add(application, listener->bean, listener->method, declared_at(listener->method));
        task->run_by = RUN_BY_UNSEEN_CALLER;
        task->pool = given_text(pool);
        if (!pool)
            task_unresolved(task, "the executor of the event multicaster cannot be told");
        task_follow(application, task, listener->bean, listener->method);
    }
}
