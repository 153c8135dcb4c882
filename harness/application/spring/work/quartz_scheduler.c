#include "harness/application/spring/work/quartz_scheduler.h"

#include "harness/application/spring/lifetimes/resources.h"

static void read_scheduler_call(Quartz *quartz, const Call *call) {
    const Scope scope = scope_of(quartz->application, NULL);
    if (strcmp(call->name, "setStartupDelay") == 0)
        quartz->starts_after = as_duration(&scope, call_argument(call, 0), UNIT("SECONDS")).number;
    quartz->keeps_triggers |= strcmp(call->name, "setDataSource") == 0;
    if (strcmp(call->name, "setTaskExecutor") != 0)
        return;
    quartz->pool = pool_name_of(quartz->application, call, call_argument(call, 0));
    if (!quartz->pool)
        remark_unresolved(quartz->application->facts, call_place(call),
                          "the pool that runs Quartz's jobs cannot be told");
}

static void read_boots_scheduler(Quartz *quartz, Settings *settings) {
    Application *application = quartz->application;
    const Scope scope = scope_of(application, NULL);
    const Value store = property_value(&scope, "spring.quartz.job-store-type");
    const Value delay = property_value(&scope, "spring.quartz.startup-delay");
    quartz->keeps_triggers = is_known(store) && g_ascii_strcasecmp(store.text, "jdbc") == 0;
    quartz->starts_after = as_duration(&scope, delay, UNIT("MILLIS")).number;
    const Dependency *dependency = class_path_has(application->class_path, &LIBRARY_QUARTZ);
    quartz->scheduler = bean_fact_new(application->arena, LIBRARY_QUARTZ.launcher.bean,
                                      dependency ? dependency->place : NOWHERE);
    g_hash_table_insert(application->bean_facts, g_strdup(quartz->scheduler->name),
                        quartz->scheduler);
    settings->starts = property_value(&scope, LIBRARY_QUARTZ.listener.auto_startup);
    settings_read_customizers(settings);
    // Boot creates it after the database's initializers, wherever it is injected.
    g_autoptr(GPtrArray) databases = g_ptr_array_new();
    if (class_path_has(application->class_path, &LIBRARY_DATA_SOURCE) &&
        (quartz->keeps_triggers || gs_is_at_least(application->boot, (GsVersion){2, 5, 0})))
        add_resources_named(application, LIBRARY_DATA_SOURCE.resource.bean, databases);
    EACH(const BeanFact, database, databases) {
        g_array_append_vals(quartz->scheduler->injections, (&(Injection){database, NOWHERE}), 1);
    }
}

static void note_unmodelled_uses(Application *application) {
    const char *const *names = LIBRARY_QUARTZ.listener.unmodelled;
    const GPtrArray *files = files_mentioning(application->sources, names);
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(word, file->tokens) {
            if (token_among(word, names) && !token_is(word - 1, ".") &&
                (token_is(word - 1, "new") || token_is(word + 1, "(") ||
                 g_str_has_prefix(word[2].text, "get")))
                remark_unresolved(application->facts, place_in(file->root, word),
                                  "%s makes a scheduler that Spring does not stop; the jobs are "
                                  "put on Spring's",
                                  word->text);
        }
    }
}

// What such a job then does is its own affair.
static void note_interrupts(Application *application) {
    const Scope scope = scope_of(application, NULL);
    const GPtrArray *files = files_mentioning(application->sources, WORDS("InterruptableJob"));
    for (const char *const *ending = WORDS("", "WithWait"); files->len > 0 && *ending; ending++) {
        const char *name = arena_printf(
            application->arena,
            "spring.quartz.properties.org.quartz.scheduler.interruptJobsOnShutdown%s", *ending);
        if (property_is_true(&scope, name))
            remark_unresolved(application->facts, config_find(application->config, name)->place,
                              "Quartz calls interrupt() on its running jobs at the stop; give each "
                              "job that then ends early a stop-flag");
    }
}

static void depend_on(const Quartz *quartz, const char *name, Place place) {
    Application *application = quartz->application;
    g_autoptr(GPtrArray) needed = g_ptr_array_new();
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (strcmp(bean->name, name) == 0)
            list_add_once(needed, bean_fact(application, bean));
    }
    if (needed->len == 0)
        add_resources_named(application, name, needed);
    EACH(const BeanFact, fact, needed) {
        if (fact != quartz->scheduler)
            g_array_append_vals(quartz->scheduler->injections, (&(Injection){fact, place}), 1);
    }
}

// From a post-processor that names the scheduler and what it depends on, as tune's advice does.
static void read_added_dependencies(const Quartz *quartz) {
    Application *application = quartz->application;
    const char *literal = arena_printf(application->arena, "\"%s\"", quartz->scheduler->name);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        const Span body = bean->factory->body;
        if (!span_mentions(body, WORDS("setDependsOn")))
            continue;
        bool is_named = false;
        EACH_TOKEN(token, body) {
            if (is_named && token->text[0] == '"')
                depend_on(quartz,
                          arena_printf(application->arena, "%.*s", (int)strlen(token->text) - 2,
                                       token->text + 1),
                          place_in(bean->factory, token));
            is_named |= token_is(token, literal);
        }
    }
}

void read_quartz_scheduler(Quartz *quartz) {
    Application *application = quartz->application;
    const GPtrArray *own = beans_of_library_type(application, LIBRARY_QUARTZ.launcher.bean_types);
    Settings settings = settings_new(application, &LIBRARY_QUARTZ, "Quartz's scheduler");
    if (own->len > 0) {
        quartz->scheduler = bean_fact(application, own->pdata[0]);
        settings.without_boot = true;
        settings_read_bean(&settings, own->pdata[0]);
    } else {
        read_boots_scheduler(quartz, &settings);
    }
    if (own->len > 1)
        remark_unresolved(application->facts, bean_fact(application, own->pdata[1])->origin,
                          "Quartz has several schedulers, and every job is put on %s",
                          quartz->scheduler->name);
    quartz->scheduler->scheduler = &LIBRARY_QUARTZ;
    settings_write(&settings, quartz->scheduler->settings);
    read_added_dependencies(quartz);
    note_unmodelled_uses(application);
    note_interrupts(application);
    EACH(const Call, call, settings.calls) { read_scheduler_call(quartz, call); }
    const Scope scope = scope_of(application, NULL);
    const Value starts = as_flag(&scope, settings.starts);
    const GPtrArray *users = files_mentioning(application->sources, WORDS("Scheduler"));
    bool is_started = !is_known(starts) || starts.number;
    EACH(const SourceFile, file, users) {
        is_started |= span_mentions(file->tokens, WORDS("start", "startDelayed")) != NULL;
    }
    quartz->off = is_started ? NULL : "Quartz's auto-startup is false";
}
