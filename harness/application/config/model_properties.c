#include "harness/application/config/binding.h"
#include "harness/application/config/names.h"

#define SCHEDULING "spring.task.scheduling."
#define EXECUTION "spring.task.execution."
#define KAFKA "spring.kafka."
#define FIELD(name) offsetof(GsProperties, name)
#define CONSTANTS(...) .constants = ((const char *const[]){__VA_ARGS__, NULL})
#define ANY GS_UNSET
#define ROW(key, kind, offset, what, text, ...)                                                    \
    {                                                                                              \
        .name = key, .type = PROPERTY_##kind, .field = offset, .governs = GOVERNS_##what,          \
        .fallback = text, .least = __VA_ARGS__                                                     \
    }

// Name, type, field, what it governs, default, least value, and whatever else applies.
static const ModelProperty springs[] = {
    ROW("spring.lifecycle.timeout-per-shutdown-phase", DURATION, FIELD(phase_timeout), APPLICATION,
        "30s", ANY),
    ROW("spring.threads.virtual.enabled", BOOLEAN, FIELD(virtual_threads), APPLICATION, "false",
        ANY, .since = {3, 2, 0}),
    ROW("server.shutdown", CONSTANT, FIELD(graceful_web), WEB_SERVER, NULL, ANY,
        CONSTANTS("immediate", "graceful")),

    ROW(SCHEDULING "pool.size", INTEGER, FIELD(scheduler_size), POOLED_SCHEDULER, "1", 1),
    ROW(SCHEDULING "shutdown.await-termination", BOOLEAN, FIELD(scheduler_await), SCHEDULER,
        "false", ANY),
    ROW(SCHEDULING "shutdown.await-termination-period", DURATION, FIELD(scheduler_period),
        SCHEDULER, NULL, ANY),
    ROW(SCHEDULING "simple.concurrency-limit", INTEGER, FIELD(scheduler_limit), SIMPLE_SCHEDULER,
        NULL, ANY, .since = {3, 2, 0}),

    ROW(EXECUTION "pool.core-size", INTEGER, FIELD(executor_core_size), POOLED_EXECUTOR, "8", 0),
    ROW(EXECUTION "pool.max-size", INTEGER, FIELD(executor_max_size), POOLED_EXECUTOR, NULL, 1),
    ROW(EXECUTION "pool.queue-capacity", INTEGER, FIELD(executor_queue), POOLED_EXECUTOR, NULL,
        ANY),
    ROW(EXECUTION "pool.keep-alive", DURATION, FIELD(executor_keep_alive), POOLED_EXECUTOR, "60s",
        0),
    ROW(EXECUTION "pool.allow-core-thread-timeout", BOOLEAN, FIELD(executor_core_timeout),
        POOLED_EXECUTOR, "true", ANY),
    ROW(EXECUTION "pool.shutdown.accept-tasks-after-context-close", BOOLEAN,
        FIELD(executor_accept_late), POOLED_EXECUTOR, "false", ANY, .since = {3, 3, 0}),
    ROW(EXECUTION "shutdown.await-termination", BOOLEAN, FIELD(executor_await), EXECUTOR, "false",
        ANY),
    ROW(EXECUTION "shutdown.await-termination-period", DURATION, FIELD(executor_period), EXECUTOR,
        NULL, ANY),
    ROW(EXECUTION "simple.concurrency-limit", INTEGER, FIELD(executor_limit), SIMPLE_EXECUTOR, NULL,
        ANY, .since = {3, 2, 0}),

    ROW(KAFKA "consumer.max-poll-records", INTEGER, NO_FIELD, LIBRARY, "500", 1),
    ROW(KAFKA "consumer.enable-auto-commit", BOOLEAN, NO_FIELD, LIBRARY, "false", ANY),
    ROW(KAFKA "consumer.auto-commit-interval", DURATION, NO_FIELD, LIBRARY, "5s", 0),

    ROW("spring.main.register-shutdown-hook", BOOLEAN, FIELD(shutdown_hook), APPLICATION, "true",
        ANY),
    ROW("spring.main.lazy-initialization", BOOLEAN, FIELD(lazy_initialization), APPLICATION,
        "false", ANY),
    ROW(EXECUTION "mode", CONSTANT, NO_FIELD, APPLICATION, "auto", ANY, CONSTANTS("auto", "force"),
        .since = {3, 5, 0}, .unmodelled_value = 1,
        .unmodelled = "Boot's executor exists beside the application's own"),
    ROW(EXECUTION "simple.reject-tasks-when-limit-reached", BOOLEAN, NO_FIELD, SIMPLE_EXECUTOR,
        "false", ANY, .since = {3, 5, 0}, .unmodelled_value = true,
        .unmodelled = "work past the concurrency limit is rejected and does not wait"),
};

static void add_settings(GArray *all, const Library *library) {
    static const PropertyType types[] = {[SETTING_COUNT] = PROPERTY_INTEGER,
                                         [SETTING_DURATION] = PROPERTY_DURATION,
                                         [SETTING_FLAG] = PROPERTY_BOOLEAN,
                                         [SETTING_CONSTANT] = PROPERTY_CONSTANT};
    EACH_SETTING(setting, library) {
        if (!setting->property)
            continue;
        ModelProperty row = ROW(setting->property, INTEGER, NO_FIELD, LIBRARY,
                                setting->words ? NULL : setting->fallback,
                                setting->type == SETTING_COUNT ? 1 : ANY, .library = library);
        row.since = setting->since;
        row.type = types[setting->type];
        if (setting->type == SETTING_CONSTANT) {
            GPtrArray *constants = g_ptr_array_new();
            for (const SettingWord *each = setting->words; each->value; each++)
                g_ptr_array_add(constants, (void *)each->value);
            g_ptr_array_add(constants, NULL);
            row.constants = (const char *const *)g_ptr_array_free(constants, FALSE);
        }
        g_array_append_val(all, row);
    }
}

static void add_threads(GArray *all, const Library *server) {
    const LibrarySetting *threads = library_setting(server, "threads");
    if (!threads)
        return;
    ModelProperty row = ROW(threads->property, INTEGER, FIELD(web_threads), WEB_SERVER,
                            threads->fallback, 1, .library = server);
    g_array_append_val(all, row);
}

static void *list_properties(void *unused G_GNUC_UNUSED) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(ModelProperty));
    g_array_append_vals(all, springs, G_N_ELEMENTS(springs));
    EACH_LIBRARY(library) {
        if (library->role == LIBRARY_SERVES_WEB)
            add_threads(all, library);
        else
            add_settings(all, library);
    }
    return all;
}

const ModelProperty *model_properties(size_t *count) {
    static GOnce once = G_ONCE_INIT;
    const GArray *all = g_once(&once, list_properties, NULL);
    *count = all->len;
    return (const ModelProperty *)all->data;
}

const ModelProperty *model_property(const char *name) {
    g_autofree char *wanted = name_uniform(name, '.');
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *uniform = name_uniform(properties[i].name, '.');
        if (g_str_equal(wanted, uniform))
            return &properties[i];
    }
    return NULL;
}
