// The steps by which one life is laid over the facts.
#pragma once

#include "harness/application/config/binding.h"
#include "harness/application/project/tree.h"
#include "harness/application/recording/recording.h"

#define LAZY_INITIALIZATION "spring.main.lazy-initialization"
#define QUARTZ_JOB "org.quartz.Job"
#define ASYNC_ANNOTATION "org.springframework.scheduling.annotation.Async"

// Shorter than this, a step of the stop or a runner that only hands work over is the JVM's noise.
enum { NOTICEABLE_MS = 250 };

// One kind of way in which a recorded method comes to run, and the task that stands for it.
typedef struct {
    const json_t *seen;
    const json_t *way;       // NULL if it never ran and nothing scheduled it
    const json_t *container; // that delivers its messages, or NULL
    TaskFact *task;          // NULL for code that is too brief to be one
    bool was_known;          // from the sources or an earlier life
} Sighting;

typedef struct {
    const Life *life;
    Facts *facts;
    Arena *arena;
    Surroundings around;
    const Config *config; // the life's own properties
    Place place;          // the recording itself
    GHashTable *pools;    // a recorded pool to its PoolFact
    GPtrArray *sightings; // of Sighting
} Overlay;

void overlay_beans(const Overlay *overlay);
void overlay_pools(const Overlay *overlay);
void overlay_tasks(const Overlay *overlay);
void overlay_bodies(const Overlay *overlay);
void overlay_slow_beans(const Overlay *overlay);
void overlay_doubts(const Overlay *overlay);
void drop_answered_remarks(const Overlay *overlay);

// NULL if there is none.
BeanFact *bean_named_in(const Facts *facts, const char *name);
// From an object with `at` and `bean`.
Moment moment_seen(const Overlay *overlay, const json_t *moment);
// The resources that a bean can reach through the beans that it needs.
void add_reachable_resources(const Overlay *overlay, const json_t *bean, GPtrArray *resources);

// The name of the pool with that id, which then is among the facts. `read` is the pool that the
// task was taken to run on, which a pool without a name of its own may be.
Given pool_for(const Overlay *overlay, const json_t *id, const TaskFact *task, Given read);
// The pool of an @Async method that has not been called. It may be unknown.
Given pool_by_qualifier(const Overlay *overlay, const TaskFact *task, const char *qualifier);
// The bean of the scheduler that a library has for the task.
Given library_scheduler(const Overlay *overlay, TaskFact *task, const char *library_name);

void set_trigger(const Overlay *overlay, const Sighting *sighting);
void set_consumer(const Overlay *overlay, const Sighting *sighting);
void count_runs(const Overlay *overlay, TaskFact *task, const json_t *seen);

// The library with that role in whose packages the name lies, or NULL. The name may be NULL.
const Library *library_around(const char *name, LibraryRole role);
// The first such library below the application's code in a way, or NULL.
const Library *library_below(const json_t *way, LibraryRole role);
// The first way by that cause, or NULL.
const json_t *way_by(const json_t *task, const char *cause);
// False if the life ran without it. The name may be NULL.
bool property_seen(const Overlay *overlay, const char *name, BoundProperty *bound);
bool has_whole_stop(const Life *life);
