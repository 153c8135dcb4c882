// What the readers of work share. Each piece of work is a trace, and most belong to a task.
#pragma once

#include "harness/application/spring/pools/pool.h"

typedef struct {
    TaskFact *task; // NULL for code that only sets work going
    RunBy run_by;   // of such code: at start-up, or by an unseen caller
    const Trace *trace;
    const Declaration *method; // that Spring calls; may be NULL
    const Declaration *type;   // of its bean; may be NULL
} Work;

// Code that runs at some moment of the shutdown.
typedef struct {
    const Bean *bean;          // may be NULL for a hook
    const Declaration *method; // NULL for a lambda
    const Trace *trace;
    const Code *site; // of a lambda
    Moment moment;
    TaskFact *task;         // NULL unless it is one
    const Object *callback; // where it leaves its SmartLifecycle's callback to others; may be NULL
} Ending;

// What an Ending does to a flag, or to an object that it closes.
typedef struct {
    const void *flag;
    bool value;
    const Object *closed;
    Moment moment;
    bool is_late; // it comes only after a wait for a pool or a thread
} Signal;

// A thread or future that its maker keeps, and may stop or wait for.
typedef struct {
    const Object *object;
    TaskFact *task; // may be NULL
    Pool *pool;     // that stands for it, once it is seen to be stopped
} Kept;

struct Works {
    GPtrArray *all;       // of Work
    GPtrArray *endings;   // of Ending
    GPtrArray *signals;   // of Signal
    GPtrArray *kept;      // of Kept
    GHashTable *handed;   // by a key, the TaskFacts that work is handed to
    GHashTable *followed; // Traces
    GHashTable *entered;  // the methods that they go through
    GHashTable *roots;    // the methods that Spring calls
    GHashTable *answers;  // whether all the callers of a method are known
    GHashTable *consumed; // Calls that some key stands for, so that they are no work
    Object *callback;     // that a SmartLifecycle's stop(Runnable) is given
    bool cut_short;       // some trace is
};

// task.c
// The Beans that have the method. Where there are none, it gives one that stands for its class, so
// that the method is listed all the same.
GPtrArray *beans_running(Application *application, const Declaration *method);
// The method that a bean runs in this one's place: an override, or itself.
const Declaration *method_in_bean(Application *application, const Bean *bean,
                                  const Declaration *method);
// Named bean.method, and left out unless the bean is active.
TaskFact *task_add(Application *application, const Bean *bean, const Declaration *method,
                   Place place);
// For a lambda, named after the one method that does its work, or else after where it stands.
TaskFact *task_add_for(Application *application, const Trace *trace, const Code *site);
// That one call; NULL if there is none.
const Call *sole_work_of(const Application *application, const Trace *trace);
// What the method does when Spring calls it on the bean.
const Trace *trace_in_bean(Application *application, const Bean *bean, const Declaration *method);
// Follows its hand-offs to further tasks. What its body uses and heeds is read at the end.
void work_add(Application *application, Work work);
// The same for a task that is a bean's method, unless it is switched off.
void task_follow(Application *application, TaskFact *task, const Bean *bean,
                 const Declaration *method);
void mark_entered(Application *application, const Trace *trace);

// steps.c
// Whether it may take time worth asking about.
bool takes_time(const Application *application, const Call *call);
bool trace_takes_time(const Application *application, const Trace *trace);
bool trace_hands_off(const Trace *trace);
// How often its loops make it; UNCOUNTED if that cannot be told. Loops from `outside` on are left
// out.
int64_t times_made(const Nest *nest, const Nest *outside);
// The milliseconds after which a waiting call gives up: 0 for never, UNCOUNTED if that is not
// known.
int64_t wait_limit(const Application *application, const Call *call);
// The time of one turn, where sleeps are all that it spends; else 0.
int64_t turn_period(const Application *application, const Trace *trace, const Nest *loop);
// Whether it is a call on the kept thread or future, or on the scope in which that was launched.
bool is_aimed_at(const Call *call, const Kept *kept);
// The loop in which the trace goes round until it is told to stop; NULL if there is none.
const Nest *endless_loop_of(const Trace *trace);
// Sets `at` and `waits`. The child is the trace of what is handed over.
void place_hand_off(const Application *application, const Call *call, const Trace *child,
                    HandOff *hand_off);

// Whether nothing after it takes time, other than the next turn of a loop.
bool is_last_work_of_its_run(const Application *application, const Call *call);

// hand_offs.c, timers.c
void read_hand_off(Application *application, const Work *work, const Call *call);
void read_schedule_call(Application *application, const Work *work, const Call *call);
// The task for this work, made if need be. `manner` keeps apart those with different triggers.
TaskFact *handed_task(Application *application, const Call *call, const Trace *trace,
                      const char *pool, const char *manner, bool *is_new);
// The same work gives the same answer, wherever it is handed over.
const void *work_identity(const Application *application, const Call *call, const Trace *trace);
void connect_hand_off(Application *application, const Work *work, const Call *call,
                      HandOff hand_off);
// The scenario's name for the pool; NULL if it cannot be told.
const char *pool_name_of(Application *application, const Call *call, Value pool);

// Sets the pool on which @Async runs the method. False if it runs on its caller's thread.
bool task_set_async(Application *application, TaskFact *task, Given *pool, const Bean *bean,
                    const Declaration *method);
// The task of an @Async method, which is added if it is missing.
TaskFact *async_task(Application *application, const Bean *bean, const Declaration *method);
// Sets the lock from the method's @SchedulerLock, if it has one.
void task_set_lock(Application *application, TaskFact *task, const Declaration *method);
// The call with which the trace polls Kafka in a loop of its own; else NULL.
const Call *poll_loop_in(const Trace *trace);
// For a call that adds a JVM hook, a listener or a shutdown handler.
void read_registration(Application *application, const Call *call);
// Makes a task on the main thread of it, if it takes time.
void follow_on_main_thread(Application *application, const Trace *trace, const Code *site);
// Whether nothing can make its isRunning() true.
bool lifecycle_never_runs(Application *application, const Bean *bean);
// The Ending's task, which is added if it is missing.
TaskFact *ending_task(Application *application, Ending *ending);
// What is handed over, and then what is chained to its future.
const Trace *trace_handed(Application *application, const Call *call);
// Whether a clock starts the work, as for Flux.interval() or a delayed executor.
bool is_timed_by_library(const Call *call);
// For what is chained to the future of an @Async method.
void read_continuation(Application *application, const Call *call);
// Follows the code that leads to the method. True if all its callers are then known.
bool find_callers(Application *application, const Declaration *method);
// The same for each method in the file that makes one of these calls.
void find_callers_in(Application *application, const SourceFile *file, const char *const *calls);
// What Boot's own runner does with Spring Batch's jobs.
void read_batch_runner(Application *application);

// The parts of read_work(), in its order.
void read_start_up(Application *application);
void read_scheduled_methods(Application *application);
void read_async_methods(Application *application);
void read_multicast_listeners(Application *application);
void read_listeners(Application *application);
void read_bindings(Application *application);
void read_requests(Application *application);
void find_endings(Application *application);
void note_open_streams(Application *application);
void find_other_hand_offs(Application *application);
void read_quartz_jobs(Application *application);
void read_batch_launches(Application *application);
void read_poll_loops(Application *application);
void read_endings(Application *application);
void finish_async_methods(Application *application);
void read_bodies(Application *application);
void read_waits(Application *application);
