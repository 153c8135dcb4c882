// Quartz's scheduler, as Spring's SchedulerFactoryBean runs it. It never interrupts a job.
#include "sim/cron/cron.h"
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

enum { THREADS = 10 };

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
    bean->library.threads = gs_or(bean->library.threads, THREADS);
    bean->library.waits = gs_or(bean->library.waits, false);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    const GsBean *bean = &scenario->beans[setting.bean];
    if (setting.kind == GS_SETTING_DEPENDS_ON)
        return g_strdup_printf("beans.%s.depends-on", bean->name);
    if (setting.kind == GS_SETTING_POOL_SIZE)
        return bean->library.own_settings
                   ? g_strdup_printf("beans.%s.thread-count", bean->name)
                   : g_strdup("spring.quartz.properties.org.quartz.threadPool.threadCount");
    return bean->library.own_settings
               ? g_strdup_printf("beans.%s.wait-for-jobs-to-complete-on-shutdown", bean->name)
               : g_strdup("spring.quartz.wait-for-jobs-to-complete-on-shutdown");
}

// A job that must not overlap stays on a timer, where a firing waits for the run before it.
static GsBeanPools add_pools(GsContext *context, int bean) {
    int64_t threads = context->beans[bean].library.threads;
    GsPoolSpec spec = {
        .kind = GS_POOL_TIMER,
        .bean = bean,
        .core_size = 1,
        .max_size = 1,
        .capacity = GS_FOREVER,
        .abandons_queue = true,
        .unwaited = {{GS_SETTING_AWAIT, bean}, GS_UNSET},
    };
    GsBeanPools pools = {.triggers = gs__add_pool(context, spec)};
    spec.core_size = spec.max_size = threads;
    pools.fixed_delay = gs__add_pool(context, spec);
    spec.kind = GS_POOL_QUEUE;
    pools.workers = gs__add_pool(context, spec);
    return pools;
}

static bool stand_by(GsContext *context, int bean) {
    GsBeanPools pools = context->pools_of[bean];
    gs__plan_cancel(context, bean);
    const int all[] = {pools.triggers, pools.fixed_delay, pools.workers};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN, all[i])->hidden = true;
    return false;
}

static void destroy(GsContext *context, int bean) {
    GsBeanPools pools = context->pools_of[bean];
    const int running[] = {pools.fixed_delay, pools.workers};
    for (size_t i = 0; context->beans[bean].library.waits && i < G_N_ELEMENTS(running); i++) {
        GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_AWAIT, running[i]);
        step->period = GS_FOREVER;
        step->setting = (GsSetting){GS_SETTING_AWAIT, bean};
    }
}

const GsBeanKind gs_quartz = {
    .name = "quartz",
    .traits = GS_RUNS_WORK | GS_SCHEDULES | GS_OWN_TRIGGERS,
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .translate_cron = gs_cron_from_quartz,
    .add_pools = add_pools,
    .stop = stand_by,
    .destroy = destroy,
};
