#include "sim/engine/hooks.h"

#include "sim/engine/actions.h"
#include "sim/engine/journal.h"
#include "sim/engine/threads.h"

static const GsLatch no_latch = {GS_NONE, 0};

static const GsPlanStep *step_at(const GsWorld *world, int index) {
    return &world->blueprint->plan.steps[index];
}

static void wake_at(GsWorld *world, int index, GsMoment at) {
    world->hooks[index].awaited_event =
        gs__schedule(&world->clock, at, GS_STAGE_JVM, GS_EVENT_WAKE, index);
}

// With a run made endless, a wait without limit and no SIGKILL, the triggers would fire for ever.
static void let_endless_wait_end(GsWorld *world) {
    if (world->jvm.endless_run.task != GS_NONE && world->blueprint->deadlines.sigkill == GS_FOREVER)
        for (size_t task = 0; task < world->blueprint->scenario->task_count; task++)
            world->tallies[task].cancelled = true;
}

static void wake_after(GsWorld *world, int index, GsDuration period) {
    GsHook *hook = &world->hooks[index];
    hook->waiting = true;
    if (period == GS_FOREVER)
        let_endless_wait_end(world);
    hook->deadline = gs__later(world->clock.now, period);
    wake_at(world, index, hook->deadline);
}

static void satisfy(GsWorld *world, int index, GsPlanStepKind waiting_in) {
    GsHook *hook = &world->hooks[index];
    if (hook->waiting && !hook->satisfied && step_at(world, hook->at)->kind == waiting_in) {
        hook->satisfied = true;
        wake_after(world, index, 0);
    }
}

void gs__member_stopped(GsWorld *world, int step) {
    for (int index = 0; index < world->blueprint->plan.hook_count; index++) {
        GsHook *hook = &world->hooks[index];
        GsLatch *latch =
            hook->outer.step == step_at(world, step)->latch ? &hook->outer : &hook->latch;
        if (latch->step == step_at(world, step)->latch) {
            gs__journal_end(world, step, false);
            if (--latch->count <= 0 && latch == &hook->latch)
                satisfy(world, index, GS_STEP_LATCH_WAIT);
        }
    }
}

void gs__hooks_run_ended(GsWorld *world, int task) {
    for (int hook = 0; hook < world->blueprint->plan.hook_count; hook++)
        if (world->hooks[hook].waiting && step_at(world, world->hooks[hook].at)->task == task)
            satisfy(world, hook, GS_STEP_RUN);
}

static bool awaited_is_running(const GsWorld *world, const GsPlanStep *step) {
    GsIndexes awaited = gs__task(world, step->task)->awaits.tasks;
    for (size_t i = 0; i < awaited.count; i++)
        if (world->tallies[awaited.items[i]].running > 0)
            return true;
    return false;
}

// The hook looks at the end of the millisecond, when the thread may have taken up the next run.
void gs__hooks_task_idle(GsWorld *world) {
    for (int index = 0; index < world->blueprint->plan.hook_count; index++) {
        const GsHook *hook = &world->hooks[index];
        if (hook->waiting && step_at(world, hook->at)->kind == GS_STEP_AWAIT_TASKS &&
            !awaited_is_running(world, step_at(world, hook->at)))
            wake_at(world, index, world->clock.now);
    }
}

// If it gave up, that is why the tasks had no more time.
static bool end_task_wait(GsWorld *world, const GsPlanStep *step) {
    GsIndexes awaited = gs__task(world, step->task)->awaits.tasks;
    for (size_t i = 0; i < awaited.count; i++) {
        const GsRoute *route = gs__route(world, awaited.items[i]);
        int pool = route->pools[route->last_hop];
        if (pool != GS_NONE && world->tallies[awaited.items[i]].running > 0)
            world->pools[pool].bound = (GsWaitLimit){step->setting, step->period};
    }
    return awaited_is_running(world, step);
}

void gs__hooks_notice(GsWorld *world, int pool_index) {
    GsPool *pool = &world->pools[pool_index];
    bool spawner = world->blueprint->pools[pool_index].kind == GS_POOL_SPAWNER;
    bool terminated =
        spawner ? gs__spawner_seems_idle(world, pool_index) : gs__pool_terminated(pool);
    int asker = pool->asked_by;
    if (asker != GS_NONE &&
        (step_at(world, asker)->kind == GS_STEP_MEMBER_QUIET ? pool->busy == 0 : terminated)) {
        pool->asked_by = GS_NONE;
        gs__member_stopped(world, asker);
    }
    for (int hook = 0; terminated && hook < world->blueprint->plan.hook_count; hook++)
        if (world->hooks[hook].waiting && step_at(world, world->hooks[hook].at)->pool == pool_index)
            satisfy(world, hook, GS_STEP_AWAIT);
}

static void end_latch(GsWorld *world, GsHook *hook, const GsPlanStep *wait) {
    bool gave_up = hook->latch.count > 0;
    for (int index = wait->latch; index < hook->at; index++) {
        const GsPlanStep *member = step_at(world, index);
        if (member->pool != GS_NONE && world->pools[member->pool].asked_by == index) {
            // A latch can open early, on the completions of another member's dependents.
            GsWaitLimit early = {{GS_SETTING_DEPENDS_ON, member->bean}, GS_UNSET};
            world->pools[member->pool].bound =
                gave_up ? (GsWaitLimit){wait->setting, wait->period} : early;
            world->pools[member->pool].asked_by = GS_NONE;
        }
        gs__journal_end(world, index, gave_up);
    }
    hook->latch = hook->outer;
    hook->outer = no_latch;
}

static void end_wait(GsWorld *world, GsHook *hook) {
    const GsPlanStep *step = step_at(world, hook->at);
    bool gave_up = false;
    if (step->kind == GS_STEP_LATCH_WAIT) {
        end_latch(world, hook, step);
    } else if (step->kind == GS_STEP_AWAIT_TASKS) {
        gave_up = end_task_wait(world, step);
    } else if (step->kind == GS_STEP_AWAIT || step->kind == GS_STEP_POLL) {
        gave_up = !gs__pool_terminated(&world->pools[step->pool]);
        if (gave_up && step->setting.kind != GS_SETTING_NONE)
            world->pools[step->pool].bound = (GsWaitLimit){step->setting, step->period};
    }
    gs__journal_end(world, hook->at, gave_up);
    *hook = (GsHook){.at = hook->at + 1, .latch = hook->latch, .outer = hook->outer};
}

static void ask_pool(GsWorld *world, int index) {
    const GsPlanStep *step = step_at(world, index);
    GsPool *pool = &world->pools[step->pool];
    if (step->watched_pool != GS_NONE && pool->busy > 0 &&
        gs__pool_terminated(&world->pools[step->watched_pool])) {
        pool->bound = (GsWaitLimit){{GS_SETTING_BOOT, GS_NONE}, GS_UNSET};
        gs__member_stopped(world, index);
        return;
    }
    pool->asked_by = index;
    gs__hooks_notice(world, step->pool);
}

// Begins the hook's step and returns how long it blocks the hook at most, or GS_UNSET.
static GsDuration begin_step(GsWorld *world, GsHook *hook) {
    const GsPlanStep *step = step_at(world, hook->at);
    switch (step->kind) {
    case GS_STEP_AWAIT:
        return gs__pool_terminated(&world->pools[step->pool]) ? GS_UNSET : step->period;
    case GS_STEP_POLL:
        return gs__pool_terminated(&world->pools[step->pool]) ? GS_UNSET : step->interval;
    case GS_STEP_AWAIT_TASKS:
        return awaited_is_running(world, step) ? step->period : GS_UNSET;
    case GS_STEP_SLEEP:
        return step->period;
    case GS_STEP_RUN:
        world->tallies[step->task].alive++;
        gs__thread_start(world, GS_NONE,
                         (GsWork){.due = world->clock.now.ms,
                                  .follows_stop = world->clock.now.follows_stop,
                                  .task = step->task});
        return GS_FOREVER;
    case GS_STEP_MEMBER_ASIDE:
        wake_at(world, step->hook, world->clock.now);
        break;
    case GS_STEP_LATCH:
        hook->outer = hook->latch;
        hook->latch = (GsLatch){hook->at, step->members};
        break;
    case GS_STEP_MEMBER_QUIET:
    case GS_STEP_MEMBER_DRAINED:
        ask_pool(world, hook->at);
        break;
    case GS_STEP_MEMBER_TIMED:
        gs__schedule(&world->clock, gs__later(world->clock.now, step->period), GS_STAGE_JVM,
                     GS_EVENT_MEMBER_STOPPED, hook->at);
        break;
    case GS_STEP_MEMBER_CONSUMER:
        gs__consumer_stop(world, step->task, hook->at);
        break;
    case GS_STEP_LATCH_WAIT:
        return hook->latch.count > 0 ? step->period : GS_UNSET;
    default:
        gs__act(world, step);
    }
    return GS_UNSET;
}

// A latch and its members end when they are counted down, and not when the hook moves on.
static bool goes_on_alongside(GsPlanStepKind kind) {
    return kind == GS_STEP_LATCH || kind == GS_STEP_MEMBER_QUIET ||
           kind == GS_STEP_MEMBER_DRAINED || kind == GS_STEP_MEMBER_TIMED ||
           kind == GS_STEP_MEMBER_CONSUMER || kind == GS_STEP_MEMBER_ASIDE;
}

static void run_hook(GsWorld *world, int index) {
    const GsHookSpec *spec = &world->blueprint->plan.hooks[index];
    GsHook *hook = &world->hooks[index];
    while (hook->at < spec->end) {
        GsPlanStepKind kind = step_at(world, hook->at)->kind;
        gs__journal_begin(world, hook->at, spec->bean);
        GsDuration blocks = begin_step(world, hook);
        if (blocks != GS_UNSET) {
            wake_after(world, index, blocks);
            return;
        }
        if (goes_on_alongside(kind))
            hook->at++;
        else
            end_wait(world, hook);
    }
    if (spec->member != GS_NONE)
        gs__member_stopped(world, spec->member);
    else if (--world->jvm.hooks_running == 0)
        gs__schedule(&world->clock, world->clock.now, GS_STAGE_JVM, GS_EVENT_HALT, 0);
}

void gs__hook_wake(GsWorld *world, GsEvent event) {
    int index = gs__event_subject(event);
    GsHook *hook = &world->hooks[index];
    if (event.rank != hook->awaited_event)
        return;
    if (hook->waiting) {
        const GsPlanStep *step = step_at(world, hook->at);
        hook->polled += step->interval;
        if (step->kind == GS_STEP_POLL && hook->polled < step->period &&
            !gs__pool_terminated(&world->pools[step->pool])) {
            wake_after(world, index, step->interval);
            return;
        }
        if (step->kind == GS_STEP_AWAIT_TASKS && awaited_is_running(world, step) &&
            gs__compare(&world->clock, world->clock.now, hook->deadline) < 0) {
            wake_at(world, index, hook->deadline);
            return;
        }
        end_wait(world, hook);
    }
    run_hook(world, index);
}

void gs__hooks_start(GsWorld *world) {
    const GsPlan *plan = &world->blueprint->plan;
    for (int index = 0; index < plan->hook_count; index++) {
        world->hooks[index] =
            (GsHook){.at = plan->hooks[index].first, .latch = no_latch, .outer = no_latch};
        if (plan->hooks[index].member == GS_NONE) {
            world->jvm.hooks_running++;
            wake_at(world, index, world->clock.now);
        }
    }
}
