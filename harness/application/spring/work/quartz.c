// Quartz's jobs: a task for each trigger, on Boot's scheduler or the application's own. A job
// whose triggers are not in the sources, as where a database holds them, may run at any time.
#include "harness/application/spring/work/quartz_scheduler.h"
#include "harness/application/spring/work/quartz_triggers.h"

typedef struct {
    const Object *detail; // NULL if none is seen
    const Bean *defined;  // the bean that the detail is; may be NULL
    Bean bean;            // that stands for what it runs
    const Declaration *method;
    bool is_exclusive;
    bool has_task;
    bool runs_any_time;
} Job;

static const char *const DETAIL_TYPES[] = {"JobDetail", "JobDetailImpl", "JobDetailFactoryBean",
                                           "MethodInvokingJobDetailFactoryBean", NULL};
static const char *const TRIGGER_TYPES[] = {"Trigger",
                                            "CronTrigger",
                                            "SimpleTrigger",
                                            "CalendarIntervalTrigger",
                                            "CronTriggerImpl",
                                            "SimpleTriggerImpl",
                                            "CronTriggerFactoryBean",
                                            "SimpleTriggerFactoryBean",
                                            NULL};

static Job *job_add(Quartz *quartz, Bean bean, const Declaration *method) {
    Job *job = ARENA_NEW(quartz->application->arena, Job, 1);
    *job = (Job){.bean = bean, .method = method};
    g_ptr_array_add(quartz->jobs, job);
    return job;
}

static Job *job_of_class(Quartz *quartz, const Declaration *type) {
    Sources *sources = quartz->application->sources;
    const Declaration *method =
        member_inherited(sources, type, DECLARES_METHOD, "executeInternal", 1);
    method = method ? method : member_inherited(sources, type, DECLARES_METHOD, "execute", 1);
    if (!method)
        return NULL;
    // Quartz makes an instance for each run, whether or not the class is a bean.
    const Bean bean = {.name = default_bean_name(quartz->application->arena, type->name),
                       .type = type};
    Job *job = job_add(quartz, bean, method);
    const GPtrArray *lineage = lineage_of(sources, type);
    job->is_exclusive = inherits_from(sources, type, WORDS("StatefulJob"));
    EACH(const Declaration, each, lineage) {
        job->is_exclusive |= annotation_named(each, "DisallowConcurrentExecution").name != NULL;
    }
    return job;
}

static Job *job_of_method(Quartz *quartz, const Object *detail, const Call *naming) {
    const Call *targeting = building_call(detail, WORDS("setTargetObject"));
    const Object *target = targeting ? call_argument(targeting, 0).object : NULL;
    const Value name = call_argument(naming, 0);
    const Declaration *method = target && target->type && target->bean && name.kind == VALUE_TEXT
                                    ? member_inherited(quartz->application->sources, target->type,
                                                       DECLARES_METHOD, name.text, ANY_ARGUMENTS)
                                    : NULL;
    if (!method) {
        remark_unresolved(quartz->application->facts, call_place(naming),
                          "the method that this Quartz job calls cannot be told");
        return NULL;
    }
    Job *job = job_add(quartz, *(const Bean *)target->bean, method);
    const Call *concurrent = building_call(detail, WORDS("setConcurrent"));
    job->is_exclusive = concurrent && !may_hold(call_argument(concurrent, 0));
    return job;
}

static Job *job_of_detail(Quartz *quartz, const Object *detail) {
    EACH(Job, known, quartz->jobs) {
        if (detail && known->detail == detail)
            return known;
    }
    const Call *naming = building_call(detail, WORDS("setTargetMethod"));
    const Call *typing = building_call(detail, WORDS("newJob", "ofType", "setJobClass"));
    const Object *class = typing ? call_argument(typing, 0).object : NULL;
    Job *job = naming ? job_of_method(quartz, detail, naming)
               : class && class->type && class->state == OBJECT_CLASS
                   ? job_of_class(quartz, class->type)
                   : NULL;
    if (job)
        job->detail = detail;
    return job;
}

// As it is given in text, or in a JobKey.
static const char *name_in(Value value) {
    if (value.object && value.object->made_by)
        value = call_argument(value.object->made_by, 0);
    return value.kind == VALUE_TEXT ? value.text : NULL;
}

static bool job_is_named(Application *application, const Job *job, const char *name) {
    const Call *identity = building_call(job->detail, WORDS("withIdentity", "setName"));
    return name && ((identity && g_strcmp0(name_in(call_argument(identity, 0)), name) == 0) ||
                    bean_answers_to(application, job->defined, name));
}

// A factory bean's product is injected under a type that its @Bean method does not declare.
static const char *injected_name(Application *application, const Object *detail,
                                 const Declaration *factory) {
    EACH_MEMBER(parameter, factory) {
        if (!g_strv_contains(DETAIL_TYPES, type_name_of(parameter)) || (detail && detail->made_by))
            continue;
        const Value qualifier = annotation_setting(
            application, annotation_named(parameter, "Qualifier"), WORDS("value"));
        return qualifier.kind == VALUE_TEXT && *qualifier.text ? qualifier.text : parameter->name;
    }
    return NULL;
}

static Job *job_of_trigger(Quartz *quartz, const Object *trigger, const Declaration *factory) {
    Application *application = quartz->application;
    const Call *call = building_call(trigger, WORDS("forJob", "setJobDetail", "setJobName"));
    const Value given = call ? call_argument(call, 0) : NULL_VALUE;
    Job *found = job_of_detail(quartz, given.object);
    const char *name = name_in(given);
    name = name || !factory ? name : injected_name(application, given.object, factory);
    Job *only = NULL;
    int defined = 0;
    EACH(Job, job, quartz->jobs) {
        if (!found && job->defined && job_is_named(application, job, name))
            found = job;
        only = job->defined ? job : only;
        defined += job->defined != NULL;
    }
    return found ? found : defined == 1 ? only : NULL;
}

static bool has_task(const Quartz *quartz, const Job *job, bool at_any_time) {
    EACH(const Job, other, quartz->jobs) {
        if ((at_any_time ? other->runs_any_time : other->has_task) &&
            other->method == job->method && other->bean.type == job->bean.type)
            return true;
    }
    return false;
}

static void add_task(Quartz *quartz, Job *job, const Object *trigger, bool is_at_start) {
    Application *application = quartz->application;
    Given timing[TIMING_COUNT] = {0};
    bool is_timed =
        trigger && read_quartz_trigger(application, trigger, quartz->starts_after, timing);
    // A firing that is still to come is lost only with a store in memory, and only if the next
    // start does not schedule it again.
    const Given once = timing[TIMING_ONCE];
    if (once.kind != GIVEN_NOTHING)
        is_timed &= is_at_start ? once.number == 0 : once.number > 0 && !quartz->keeps_triggers;
    // One run at any time stands for all the triggers that cannot be told.
    if (!is_timed && has_task(quartz, job, true))
        return;
    TaskFact *task = task_add(application, &job->bean, job->method, declared_at(job->method));
    job->has_task = true;
    job->runs_any_time |= !is_timed;
    task->absence.reason = task->absence.reason ? task->absence.reason : quartz->off;
    task->run_by = is_timed ? RUN_BY_SCHEDULE : RUN_BY_UNSEEN_CALLER;
    if (is_timed)
        memcpy(task->timing, timing, sizeof timing);
    const bool is_periodic = is_timed && once.kind == GIVEN_NOTHING;
    task->is_exclusive = job->is_exclusive && is_periodic && !quartz->pool;
    if (quartz->pool && !is_periodic) {
        task->run_by = RUN_BY_UNSEEN_CALLER;
        task->pool = given_text(quartz->pool);
    } else {
        task->scheduler = quartz->scheduler;
        task->pool = given_text(quartz->scheduler->name);
        task->async_pool = quartz->pool ? given_text(quartz->pool) : (Given){0};
    }
    task_follow(application, task, &job->bean, job->method);
}

// Kotlin may leave the type of a @Bean method unwritten.
static GPtrArray *beans_built_by(Application *application, const char *builder,
                                 const char *const *types) {
    GPtrArray *beans = beans_of_library_type(application, types);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (span_empty(bean->factory->type) &&
            building_call(factory_product(application, bean->factory), WORDS(builder)))
            list_add_once(beans, bean);
    }
    return beans;
}

static void read_defined_jobs(Quartz *quartz) {
    Application *application = quartz->application;
    const GPtrArray *details = beans_built_by(application, "newJob", DETAIL_TYPES);
    EACH(const Bean, bean, details) {
        Job *job = job_of_detail(quartz, bean_object(application, bean));
        if (job)
            job->defined = bean;
    }
    const GPtrArray *triggers = beans_built_by(application, "newTrigger", TRIGGER_TYPES);
    EACH(const Bean, bean, triggers) {
        const Object *trigger = bean->factory ? bean_object(application, bean) : NULL;
        Job *job = job_of_trigger(quartz, trigger, bean->factory);
        if (job && building_call(trigger, WORDS("forJob", "setJobDetail", "setJobName")))
            add_task(quartz, job, trigger, true);
    }
}

static void read_scheduling_call(Quartz *quartz, const Work *work, const Call *call,
                                 GHashTable *met) {
    const Object *trigger = call_argument(call, call->count > 1).object;
    Job *job = call->count > 1 ? job_of_detail(quartz, call->arguments[0].object)
                               : job_of_trigger(quartz, trigger, NULL);
    if (job && g_hash_table_add(met, g_strdup_printf("%p %p %s", (const void *)call->code,
                                                     (const void *)job->method, job->bean.name)))
        add_task(quartz, job, trigger, work->run_by == RUN_BY_CALL_AT_START);
}

static void read_scheduled_jobs(Quartz *quartz) {
    Application *application = quartz->application;
    const GPtrArray *files = files_mentioning(application->sources, WORDS("scheduleJob"));
    EACH(const SourceFile, file, files) {
        find_callers_in(application, file, WORDS("scheduleJob"));
    }
    GHashTable *met = table_new(application->arena);
    EACH(const Work, work, application->works->all) {
        EACH(const Call, call, work->trace->calls) {
            if (!call->method && strcmp(call->name, "scheduleJob") == 0)
                read_scheduling_call(quartz, work, call, met);
        }
    }
}

// Why all the code that names the class is inactive; NULL if some is not, or there is none.
static const char *why_unused(Application *application, const Declaration *type) {
    const char *why = NULL;
    const GPtrArray *files = files_mentioning(application->sources, WORDS(type->name));
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(word, file->tokens) {
            if (!token_is(word, type->name) || !token_is(word + 2, "class"))
                continue;
            const Declaration *in = named_member_around(declaration_around(file, word));
            if (enclosing_type(in) == type)
                continue;
            why = annotation_named(in, "Bean").name ? bean_from_factory(application, in).inactive
                                                    : why_code_inactive(application, in);
            if (!why)
                return NULL;
        }
    }
    return why;
}

static GPtrArray *job_classes(Application *application) {
    GPtrArray *classes = list_new(application->arena);
    const GPtrArray *near = declarations_near(application->sources, LIBRARY_QUARTZ.supertypes);
    EACH(const Declaration, type, near) {
        if (type->kind != DECLARES_TYPE || !span_mentions(type->type, LIBRARY_QUARTZ.supertypes) ||
            !inherits_from(application->sources, type, LIBRARY_QUARTZ.supertypes) ||
            !span_mentions(type->file->tokens, WORDS("quartz")))
            continue;
        const GPtrArray *family = descendants_of(application->sources, type);
        EACH(const Declaration, each, family) {
            if (!has_modifier(each, "abstract") && !has_modifier(each, "interface"))
                list_add_once(classes, each);
        }
    }
    return classes;
}

// Code that calls shutdown(true) itself waits there for the running jobs.
static void read_own_shutdown(const Quartz *quartz, Ending *ending, Call *call) {
    Application *application = quartz->application;
    if (call->method || strcmp(call->name, "shutdown") != 0 ||
        !value_is(application->machine, call->receiver, LIBRARY_QUARTZ.launcher.handles))
        return;
    g_hash_table_add(application->works->consumed, call);
    const Value waits = call_argument(call, 0);
    if (waits.kind != VALUE_TEXT || !may_hold(waits))
        return;
    TaskFact *waiting = ending_task(application, ending);
    EACH(const TaskFact, task, application->facts->tasks) {
        if (task->scheduler && !task->absence.reason && !task->async_pool.text)
            list_add_once(waiting->awaits, task);
    }
}

void read_quartz_jobs(Application *application) {
    const GPtrArray *classes = job_classes(application);
    if (classes->len == 0 && beans_of_library_type(application, DETAIL_TYPES)->len == 0)
        return;
    Quartz quartz = {.application = application, .jobs = list_new(application->arena)};
    read_quartz_scheduler(&quartz);
    read_defined_jobs(&quartz);
    read_scheduled_jobs(&quartz);
    EACH(const Declaration, type, classes) {
        Job *job = job_of_class(&quartz, type);
        if (job)
            job->bean.inactive = why_unused(application, type);
    }
    EACH(Job, job, quartz.jobs) {
        if (!has_task(&quartz, job, false))
            add_task(&quartz, job, NULL, false);
    }
    EACH(Ending, ending, application->works->endings) {
        EACH(Call, call, ending->trace->calls) { read_own_shutdown(&quartz, ending, call); }
    }
}
