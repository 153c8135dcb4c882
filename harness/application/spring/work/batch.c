// Spring Batch's jobs. One runs on the thread that launches it, unless the launcher has a pool.
#include "harness/application/spring/lifetimes/resources.h"
#include "harness/application/spring/work/settings.h"

// Kotlin may leave the type of a @Bean method unwritten.
static bool builds_job(Application *application, const Declaration *factory) {
    return imports_from(factory->file, LIBRARY_BATCH.packages[0]) &&
           (factory_gives(application, factory, WORDS("Job", "SimpleJob", "FlowJob")) ||
            (span_empty(factory->type) &&
             value_is(application->machine, object_value(factory_product(application, factory)),
                      WORDS("JobBuilder", "JobBuilderFactory"))));
}

static GPtrArray *job_beans(Application *application) {
    GPtrArray *jobs = list_new(application->arena);
    if (files_mentioning(application->sources, WORDS("batch"))->len == 0)
        return jobs;
    const GPtrArray *beans = factory_beans(application);
    EACH(Bean, bean, beans) {
        if (builds_job(application, bean->factory))
            g_ptr_array_add(jobs, bean);
    }
    return jobs;
}

static bool is_enabled_by(Application *application, const char *annotation) {
    const char *inactive;
    return find_enabler(application, annotation, &inactive).name;
}

// From Boot 4 on the plain starter keeps executions in memory.
static bool has_job_repository(Application *application) {
    return application->boot.major < 4 || is_enabled_by(application, "EnableJdbcJobRepository") ||
           class_path_find(application->class_path, "*:spring-boot-*batch-jdbc") ||
           beans_inheriting(application, WORDS("JdbcDefaultBatchConfiguration"))->len > 0;
}

static void add_parts(Application *application, Object *object, GPtrArray *traces) {
    if (object->bean)
        list_add_once(traces, bean_factory_trace(application, object->bean));
    const char *const *name = WORDS("execute", "read", "process", "write");
    for (; object->type && object->state != OBJECT_CLASS && *name; name++) {
        const Declaration *method = member_inherited(application->sources, object->type,
                                                     DECLARES_METHOD, *name, ANY_ARGUMENTS);
        if (method && !span_empty(method->body))
            list_add_once(traces, trace_method(application->machine, object, method));
    }
}

// Its @Bean methods with their lambdas, and its tasklets, readers, processors and writers.
static GPtrArray *traces_of(Application *application, const Bean *job) {
    GPtrArray *traces = list_new(application->arena);
    list_add_once(traces, bean_factory_trace(application, job));
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            const bool is_building =
                !call->method && call->code && annotation_named(call->code->in, "Bean").name;
            for (int i = 0; is_building && i < call->count; i++)
                if (call->arguments[i].object)
                    add_parts(application, call->arguments[i].object, traces);
        }
    }
    return traces;
}

static void follow_job(Application *application, TaskFact *task, const Bean *job) {
    const GPtrArray *traces = traces_of(application, job);
    EACH(const Trace, trace, traces) {
        work_add(application, (Work){task, task->run_by, trace, NULL, NULL});
    }
}

// The tasklet of a job that has no other step; else NULL.
static Object *sole_tasklet(Application *application, const Bean *job) {
    const GPtrArray *traces = traces_of(application, job);
    Object *tasklet = NULL;
    int steps = 0;
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            steps += !call->method && g_strv_contains(WORDS("tasklet", "chunk"), call->name);
            if (!call->method && strcmp(call->name, "tasklet") == 0)
                tasklet = call_argument(call, 0).object;
        }
    }
    return steps == 1 ? tasklet : NULL;
}

// Named after the one method of a bean that does its work, or else after its @Bean method.
static TaskFact *add_job(Application *application, const Bean *job) {
    Object *tasklet = sole_tasklet(application, job);
    if (tasklet && tasklet->type && *tasklet->type->name) {
        const Declaration *method =
            member_inherited(application->sources, tasklet->type, DECLARES_METHOD, "execute", 2);
        const Bean unmanaged = {default_bean_name(application->arena, tasklet->type->name),
                                tasklet->type, NULL, NULL};
        if (method)
            return task_add(application, tasklet->bean ? tasklet->bean : &unmanaged, method,
                            declared_at(method));
    }
    const Trace *trace =
        tasklet && tasklet->function
            ? trace_function(application->machine, object_value(tasklet), NULL_VALUE)
            : NULL;
    const Call *sole = trace ? sole_work_of(application, trace) : NULL;
    if (sole && sole->receiver.object && sole->receiver.object->bean)
        return task_add_for(application, trace, tasklet->function);
    return task_add(application, beans_running(application, job->factory)->pdata[0], job->factory,
                    declared_at(job->factory));
}

static void mark_as_job(Application *application, TaskFact *task) {
    if (!has_job_repository(application))
        return;
    task->library = &LIBRARY_BATCH;
    add_resources_named(application, LIBRARY_DATA_SOURCE.resource.bean, task->uses);
}

// The pool of the application's own launcher, or of Boot's; NULL if jobs run on their callers.
static const char *pool_of_launcher(Application *application, const Bean *launcher) {
    const Trace *trace = launcher ? bean_factory_trace(application, launcher) : NULL;
    for (guint i = 0; trace && i < trace->calls->len; i++) {
        const Call *call = trace->calls->pdata[i];
        if (strcmp(call->name, "setTaskExecutor") != 0 ||
            value_is(application->machine, call_argument(call, 0), WORDS("SyncTaskExecutor")))
            continue;
        const char *pool = pool_name_of(application, call, call_argument(call, 0));
        if (!pool)
            remark_unresolved(application->facts, call_place(call),
                              "the pool on which %s runs jobs cannot be told", launcher->name);
        return pool;
    }
    const GPtrArray *marked = annotated_with(application->sources, WORDS("BatchTaskExecutor"));
    EACH(const Declaration, factory, marked) {
        if (!launcher && annotation_named(factory, "Bean").name)
            return executor_named(application, bean_from_factory(application, factory).name);
    }
    return NULL;
}

static const Bean *own_launcher(Application *application) {
    const GPtrArray *beans = beans_of_library_type(application, LIBRARY_BATCH.launcher.bean_types);
    return beans->len == 1 ? beans->pdata[0] : NULL;
}

static TaskFact *job_task(Application *application, const Bean *job, const char *pool) {
    char *key = g_strdup_printf("job %s %s", job->name, pool ? pool : "");
    TaskFact *task = g_hash_table_lookup(application->works->handed, key);
    if (!task) {
        task = add_job(application, job);
        task->pool = pool ? given_text(pool) : (Given){0};
        mark_as_job(application, task);
        follow_job(application, task, job);
    }
    g_hash_table_insert(application->works->handed, key, task);
    return task;
}

// Boot 2 needs @EnableBatchProcessing. From Boot 3 on, that switches its auto-configuration off.
static bool boot_runs_jobs(Application *application) {
    const Scope scope = scope_of(application, NULL);
    const Value enabled = as_flag(&scope, property_value(&scope, "spring.batch.job.enabled"));
    const bool is_own = is_enabled_by(application, "EnableBatchProcessing") ||
                        beans_inheriting(application, WORDS("DefaultBatchConfiguration",
                                                            "JdbcDefaultBatchConfiguration"))
                                ->len > 0;
    return (!is_known(enabled) || enabled.number) && (application->boot.major < 3 || !is_own);
}

static bool is_chosen(Application *application, const Bean *job) {
    const Scope scope = scope_of(application, NULL);
    const Value names = property_value(
        &scope, application->boot.major < 3 ? "spring.batch.job.names" : "spring.batch.job.name");
    const Call *builder = call_made_on(bean_object(application, job), WORDS("JobBuilder", "get"));
    const Value name = builder ? call_argument(builder, 0) : NULL_VALUE;
    if (!is_known(names) || !*names.text || name.kind != VALUE_TEXT)
        return true;
    g_auto(GStrv) globs = g_strsplit(names.text, ",", -1);
    return names_match((const char *const *)globs, name.text);
}

void read_batch_runner(Application *application) {
    const GPtrArray *jobs = job_beans(application);
    if (jobs->len == 0 || !boot_runs_jobs(application))
        return;
    const Bean *own = own_launcher(application);
    const bool is_used = own && (annotation_named(bean_declaration(own), "Primary").name ||
                                 g_strv_contains(WORDS("jobLauncher", "jobOperator"), own->name));
    const char *pool = pool_of_launcher(application, is_used ? own : NULL);
    EACH(const Bean, job, jobs) {
        if (is_chosen(application, job))
            job_task(application, job, pool)->run_by = pool ? RUN_BY_CALL_AT_START : RUN_AT_START;
    }
}

static TaskFact *requests_task(const Application *application) {
    EACH(TaskFact, task, application->facts->tasks) {
        if (task->run_by == RUN_BY_REQUESTS)
            return task;
    }
    return NULL;
}

static void read_launch(Application *application, const GPtrArray *jobs, const Work *work,
                        Call *call) {
    const Object *launcher = call->receiver.object;
    const Bean *own = launcher ? launcher->bean : NULL;
    const char *pool = pool_of_launcher(application, own ? own : own_launcher(application));
    const Object *given = call_argument(call, 0).object;
    const Bean *known = given ? given->bean : NULL;
    TaskFact *task = work->task ? work->task : requests_task(application);
    if (jobs->len == 0 && task && !pool)
        mark_as_job(application, task);
    else if (jobs->len == 0)
        remark_unresolved(application->facts, call_place(call),
                          "the job that is launched here is no bean of these sources");
    EACH(const Bean, job, jobs) {
        if (known && strcmp(known->name, job->name) != 0)
            continue;
        if (pool || !task) {
            HandOff hand_off = {.task = job_task(application, job, pool ? pool : NEW_THREAD)};
            place_hand_off(application, call, bean_factory_trace(application, job), &hand_off);
            connect_hand_off(application, work, call, hand_off);
        } else {
            mark_as_job(application, task);
            follow_job(application, task, job);
        }
    }
}

void read_batch_launches(Application *application) {
    const GPtrArray *jobs = job_beans(application);
    const char *const *handles = LIBRARY_BATCH.launcher.handles;
    const char *const *launches = WORDS("run", "start", "startNextInstance", "restart");
    const GPtrArray *files = files_mentioning(application->sources, handles);
    bool is_used = false;
    EACH(const SourceFile, file, files) {
        if (!imports_from(file, LIBRARY_BATCH.packages[0]))
            continue;
        is_used = true;
        find_callers_in(application, file, launches);
    }
    if (!is_used)
        return;
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    EACH(const Work, work, application->works->all) {
        EACH(Call, call, work->trace->calls) {
            if (!call->method && g_strv_contains(launches, call->name) &&
                value_is(application->machine, call->receiver, handles) &&
                g_hash_table_add(met, call))
                read_launch(application, jobs, work, call);
        }
    }
}
