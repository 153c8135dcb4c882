#include "sim/engine/stop_flag.h"

#include "sim/model/readings.h"

// A look in the very millisecond in which the flag is set comes too early, as work goes first.
static GsMoment next_check(GsWorld *world, const GsThread *thread) {
    const GsStopFlag *flag = &gs__task(world, thread->work.task)->stop_flag;
    GsMoment now = world->clock.now;
    GsDuration lasts = thread->step_end.ms - thread->step_start.ms;
    GsDuration every = flag->checks > 0 ? (lasts - 1) / flag->checks + 1 : flag->checked_every;
    if (lasts == 0 || gs_second_answer(world->blueprint->scenario, flag->question))
        return thread->step_end;
    if (every == 0)
        return now;
    GsMoment last = gs__later(thread->step_start, (now.ms - thread->step_start.ms) / every * every);
    gs__compare(&world->clock, now, last);
    gs__compare(&world->clock, now, gs__later(last, every));
    return gs__later(last, every);
}

void gs__leave_at_next_check(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    GsMoment check = next_check(world, thread);
    thread->leaving = true;
    if (gs__compare(&world->clock, check, thread->step_end) >= 0)
        return;
    thread->step_end = check;
    const GsStep *step = gs__step(world, thread);
    // A run that feels an interrupt is ending already, and one in a call wakes when that returns.
    bool ending = thread->interrupted && step->interruptible;
    if (step->hand_off_count == 0 && !ending)
        gs__wake_run(world, index, check);
    else if (step->hand_off_count > 0 && thread->hand_offs.caller == GS_NONE)
        gs__wake_run(world, index, world->clock.now);
}

void gs__set_stop_flag(GsWorld *world, int task) {
    world->tallies[task].flag_set = true;
    for (int index = 0; index < world->jvm.thread_count; index++)
        if (world->threads[index].state == GS_THREAD_IN_RUN &&
            world->threads[index].work.task == task)
            gs__leave_at_next_check(world, index);
}
