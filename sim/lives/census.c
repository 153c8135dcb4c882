#include "sim/lives/census.h"

#include <stdlib.h>

#include "sim/engine/hand_offs.h"
#include "sim/model/replicas.h"

// A world with more queued than this is not worth listing.
enum { MOST_QUEUED = 100000 };

typedef struct {
    GsWorld *world;
    const GsPaces *paces;
    GArray *words;
    int *places; // for each thread
    int task;    // that the next words belong to
} Census;

typedef struct {
    GsEvent *event;
    int owner; // a timer entry, a task, a poller, or a thread's place
    int tie;   // how many events of the same millisecond come before it
} Pending;

static GsWord *add(Census *census, GsWordKind kind, int64_t value, int64_t *place) {
    GsWord word = {value, NULL, kind, census->task, 0};
    word.place = place;
    g_array_append_val(census->words, word);
    return &g_array_index(census->words, GsWord, census->words->len - 1);
}

static void add_value(Census *census, int64_t value) { add(census, GS_WORD_VALUE, value, NULL); }

static void add_values(Census *census, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_value(census, values[i]);
}

static void add_count(Census *census, int64_t *count) { add(census, GS_WORD_COUNT, *count, count); }

static GsWord *add_time(Census *census, GsInstant *time) {
    return add(census, GS_WORD_TIME, *time, time);
}

static void add_run_number(Census *census, int64_t *number) {
    add_value(census, MIN(*number, census->paces->tasks[census->task].settled_after + 1));
    add_count(census, number);
}

// A thread's place among the running ones. Its index says nothing, since threads take turns.
static int place_of(const Census *census, int thread) {
    return thread == GS_NONE ? GS_NONE : census->places[thread];
}

static void add_work(Census *census, GsWork *work) {
    int threads = gs__delivery(census->world, work->task)->threads;
    census->task = work->task;
    const int64_t values[] = {
        work->task,    work->hop,
        work->link,    work->own_thread,
        work->awaited, work->awaited ? place_of(census, gs__giver_of(census->world, *work)) : 0};
    add_values(census, values, G_N_ELEMENTS(values));
    add(census, GS_WORD_WORK_TIME, work->due, &work->due);
    if (threads > 0) {
        add_value(census, work->message % threads);
        add_count(census, &work->message);
    }
}

// A run that looks at its stop flag, or extends its lock, has a rhythm that no event shows.
static void add_rhythms(Census *census, const GsThread *thread) {
    const GsTask *task = gs__task(census->world, thread->work.task);
    GsInstant now = census->world->clock.now.ms;
    GsDuration lasts = thread->step_end.ms - thread->step_start.ms;
    GsDuration every = task->stop_flag.checks > 0 ? (lasts - 1) / task->stop_flag.checks + 1
                                                  : task->stop_flag.checked_every;
    if (task->stop_flag.set_at.kind != GS_NO_POINT && every > 0)
        add_value(census, (now - thread->step_start.ms) % every);
    if (task->lock != NULL && task->lock->keep_alive)
        add_value(census, (now - thread->start.ms) % (task->lock->at_most / 2));
}

static void add_thread(Census *census, GsThread *thread) {
    add_work(census, &thread->work);
    add_values(census, (int64_t[]){thread->pool, thread->hop, (int64_t)thread->step}, 3);
    add_run_number(census, &thread->number);
    add_time(census, &thread->start.ms);
    add_time(census, &thread->step_start.ms);
    add_time(census, &thread->step_end.ms);
    add_rhythms(census, thread);
    if (gs__step(census->world, thread)->hand_off_count > 0) {
        GsHandOffProgress progress = thread->hand_offs;
        const int64_t values[] = {(int64_t)progress.next, progress.calls,
                                  progress.unsettled,     place_of(census, progress.caller),
                                  progress.failed,        progress.refused};
        add_values(census, values, G_N_ELEMENTS(values));
    }
}

static int by_task_and_age(const void *a, const void *b) {
    const GsThread *first = *(GsThread *const *)a;
    const GsThread *second = *(GsThread *const *)b;
    if (first->work.task != second->work.task)
        return first->work.task - second->work.task;
    return (first->order > second->order) - (first->order < second->order);
}

// A caller that a pool holds back is beyond a census.
static bool add_threads(Census *census) {
    GsWorld *world = census->world;
    g_autoptr(GPtrArray) running = g_ptr_array_new();
    for (int i = 0; i < world->jvm.thread_count; i++) {
        census->places[i] = GS_NONE;
        if (world->threads[i].state == GS_THREAD_IN_RUN)
            g_ptr_array_add(running, &world->threads[i]);
        else if (world->threads[i].state != GS_THREAD_FREE)
            return false;
    }
    g_ptr_array_sort(running, by_task_and_age);
    for (guint i = 0; i < running->len; i++)
        census->places[(GsThread *)running->pdata[i] - world->threads] = (int)i;
    add_value(census, running->len);
    for (guint i = 0; i < running->len; i++)
        add_thread(census, running->pdata[i]);
    return true;
}

static int by_turn(const void *a, const void *b) {
    GsEvent first = *((const Pending *)a)->event;
    GsEvent second = *((const Pending *)b)->event;
    return gs__event_before(second, first) - gs__event_before(first, second);
}

static int by_owner(const void *a, const void *b) {
    const Pending *first = a;
    const Pending *second = b;
    int kinds = (int)gs__event_kind(*first->event) - (int)gs__event_kind(*second->event);
    if (kinds != 0 || first->owner != second->owner)
        return kinds != 0 ? kinds : first->owner - second->owner;
    return by_turn(a, b);
}

static void list_pending(const Census *census, Pending *pending) {
    const GsWorld *world = census->world;
    size_t count = world->clock.count;
    for (size_t i = 0; i < count; i++) {
        GsEvent *event = &world->clock.events[i];
        int subject = gs__event_subject(*event);
        if (gs__event_kind(*event) == GS_EVENT_STEP_END)
            subject = world->threads[subject].awaited_event == event->rank
                          ? place_of(census, subject)
                          : GS_NONE;
        pending[i] = (Pending){event, subject, 0};
    }
    qsort(pending, count, sizeof *pending, by_turn);
    for (size_t i = 1; i < count; i++)
        pending[i].tie =
            pending[i].event->at == pending[i - 1].event->at ? pending[i - 1].tie + 1 : 0;
    qsort(pending, count, sizeof *pending, by_owner);
}

static bool add_events(Census *census) {
    GsWorld *world = census->world;
    g_autofree Pending *pending = g_new(Pending, world->clock.count + 1);
    list_pending(census, pending);
    for (size_t i = 0; i < world->clock.count; i++) {
        GsEvent *event = pending[i].event;
        GsEventKind kind = gs__event_kind(*event);
        if (kind != GS_EVENT_STEP_END && kind != GS_EVENT_DUE && kind != GS_EVENT_OFFER &&
            kind != GS_EVENT_POLLER)
            return false;
        census->task = kind == GS_EVENT_DUE ? gs__timer_entry(*event).task : GS_NONE;
        add_value(census, kind);
        add_value(census, pending[i].owner);
        add_value(census, pending[i].tie);
        int64_t sequence = gs__event_sequence(*event);
        bool ranks_by_age = sequence > (int64_t)world->blueprint->scenario->task_count;
        add_time(census, &event->at)->sequence = ranks_by_age ? sequence : 0;
    }
    return true;
}

static void add_pool(Census *census, GsPool *pool, const GsPoolSpec *spec) {
    add_value(census, (int64_t)pool->queue.count);
    for (size_t i = 0; i < pool->queue.count; i++)
        add_work(census, gs__queue_at(&pool->queue, i));
    census->task = GS_NONE;
    // Within the core size an idle thread and a new one are alike.
    if (spec->max_size <= spec->core_size || spec->capacity >= INT32_MAX)
        return;
    add_value(census, (int64_t)pool->idle.count);
    for (size_t i = 0; i < pool->idle.count; i++) {
        GsInstant *since = &gs__queue_at(&pool->idle, i)->due;
        add(census, GS_WORD_TIME, gs_add(*since, spec->keep_alive), since);
    }
}

static void add_tally(Census *census, GsTally *tally) {
    const GsPace *pace = &census->paces->tasks[census->task];
    add_run_number(census, &tally->started);
    add_value(census, tally->alive);
    add_value(census, tally->overlap);
    add_value(census, tally->late);
    int64_t *counts[] = {&tally->offers, &tally->life.runs, &tally->life.dropped,
                         &tally->life.rejected, &tally->life.skipped};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        add_count(census, counts[i]);
    add(census, GS_WORD_TIME, pace->last_due, NULL);
    census->task = GS_NONE;
    GsInstant *free_at = &tally->lock.free_at.ms;
    add(census, GS_WORD_TIME, MAX(*free_at, census->world->clock.now.ms), free_at);
}

static void add_poller(Census *census, int index) {
    GsPoller *poller = &census->world->pollers[index];
    const GsDelivery *delivery = gs__delivery(census->world, poller->task);
    const GsArrivals *arrivals = &delivery->arrivals;
    GsOffsets *offsets = &poller->offsets;
    int64_t unfetched = offsets->position * delivery->threads + index - delivery->first_poller;
    // Arrivals are rounded to milliseconds, in a pattern that must repeat as well.
    int64_t rounding = arrivals->messages == 0
                           ? 0
                           : unfetched % arrivals->messages * arrivals->per % arrivals->messages;
    const int64_t values[] = {poller->state,
                              poller->attempts,
                              poller->in_flight,
                              poller->asked_for,
                              poller->pending_acks,
                              poller->timer_overtaken,
                              poller->unacknowledged,
                              offsets->next - offsets->committed,
                              offsets->given - offsets->next,
                              offsets->position - offsets->next,
                              offsets->failed.life,
                              MIN(unfetched, arrivals->backlog),
                              rounding};
    add_values(census, values, G_N_ELEMENTS(values));
    int64_t *counts[] = {&offsets->committed, &offsets->next,           &offsets->given,
                         &offsets->position,  &offsets->processed.life, &offsets->lost.life};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        add_count(census, counts[i]);
    add(census, GS_WORD_TIME, gs_arrival(arrivals, unfetched), NULL);
    add_time(census, &poller->poll_ends.ms);
    if (delivery->ack == GS_ACK_ON_INTERVAL || poller->pending_acks > 0 || poller->timer_overtaken)
        add_time(census, &poller->next_commit.ms);
}

bool gs__census_take(GsWorld *world, const GsPaces *paces, GArray *words) {
    const GsBlueprint *blueprint = world->blueprint;
    g_autofree int *places = g_new(int, world->jvm.thread_count + 1);
    Census census = {world, paces, g_array_set_size(words, 0), places, GS_NONE};
    add_value(&census, (int64_t)world->clock.count);
    add_time(&census, &world->clock.now.ms);
    if (world->jvm.backlog > MOST_QUEUED || !add_threads(&census) || !add_events(&census))
        return false;
    for (int pool = 0; pool < blueprint->pool_count; pool++)
        add_pool(&census, &world->pools[pool], &blueprint->pools[pool]);
    for (int task = 0; task < (int)blueprint->scenario->task_count; task++) {
        census.task = task;
        add_tally(&census, &world->tallies[task]);
    }
    for (int poller = 0; poller < blueprint->poller_count; poller++)
        add_poller(&census, poller);
    world->jvm.events += words->len / 4;
    return true;
}
