// A thread pool as the sources build it: its class, the setters called on it, who owns it and who
// stops it.
#pragma once

#include "harness/application/spring/container.h"

#define BROKER_SCHEDULER "messageBrokerTaskScheduler"

typedef struct {
    Application *application;
    PoolFact *fact;
    PoolClass class;            // as it is built
    const Object *object;       // that stands for it in traces; may be NULL
    const Object *inner;        // the one inside its wrapper, or else the same
    const char *wrapper;        // the class that hides it from Spring, or NULL
    const char *same_as;        // it is not built here, but is the bean of this name
    const Declaration *factory; // its @Bean method or component class; NULL if it is no bean
    const Bean *bean;           // the same as a Bean, where the application defines it
    const char *doubt;          // why it may be built in another way, or NULL
    bool from_boot_builder;
    bool declares_close;
    bool is_inner_executor; // its bean is the JDK's executor from inside a Spring pool
    // By the application's own code: in the context's close, and in a JVM hook.
    const Call *first_stop[2];
    guint own_stops; // how many of fact->on_destroy come before Spring's own
} Pool;

static inline bool pool_waits(const Pool *pool) {
    return pool->fact->settings[POOL_WAITS].kind == GIVEN_FLAG &&
           pool->fact->settings[POOL_WAITS].number;
}

Pool *pool_new(Application *application, const char *name, Place place);
// Adds it to the facts, and to the application's pools unless it is inactive.
void pool_add(Pool *pool, const char *inactive);
// By its name or by its bean's alias or qualifier; NULL if there is none.
Pool *pool_named(const Application *application, const char *name);
// The one that the value is, or that it was got from; NULL if there is none. Boot's own are added
// when they are first asked for.
Pool *pool_behind(Application *application, Value value);
// The same, but one that the code builds on the spot is added under the owner's name.
Pool *pool_used(Application *application, Value value, const char *owner);

// One that a method builds has the place of that method's bean, which is where it could be stopped.
void pool_place_with(Pool *pool, const Declaration *code);

// Follows a value back to where it builds a pool. False if it builds none.
bool pool_from_value(Pool *pool, Value value);
void pool_set(Pool *pool, const char *name, Place place, Value value);
// Applies the call if it is one of a setter.
void pool_apply_call(Pool *pool, const Call *call);
// Applies the properties under a prefix that are named like its setters.
void pool_apply_properties(Pool *pool, const char *prefix);
// Applies the customizer beans for its class. False if there are none.
bool pool_apply_customizers(Pool *pool);

// Applies the BeanPostProcessors that change a shutdown. False if none sets anything on it.
bool pool_apply_post_processors(Pool *pool);
// Remarks on those that work runs on, and that may be built in another way.
void note_doubtful_pools(Application *application);

// Parts of read_pools().
// The Traces of the creation of those beans that may change the shutdown of a pool they are given.
GPtrArray *tuning_traces(Application *application);
void read_field_pool(Application *application, const Declaration *field);
void customize_boots_pools(Application *application);
void mark_surviving_boot_pools(Application *application);

// Adds to the PoolStops what calling this method of the pool does.
void pool_add_stop(const Pool *pool, GArray *stops, const char *method);
// Reads a call that stops a pool or waits for it. False if it is not on a known pool.
bool pool_read_stop(Application *application, const Call *call, Moment moment);
// Whether a test of the pool's state keeps the call from being made while work is left.
bool pool_rules_out(Pool *pool, const Call *call, Moment moment);
// Adds what the application does at that moment, ahead of what Spring does.
void pool_stop_at(Pool *pool, const GArray *stops, Moment moment);
// From @Bean(destroyMethod); NULL where Spring is left to infer it.
const char *stated_destroy_method(const Application *application, const Declaration *factory);

// Whether Boot makes its own pool of this class, as no bean of the application stands in for it.
bool boot_supplies(Application *application, PoolClass class);
// The scenario's name for the pool that is injected under this name; NULL if there is none.
const char *executor_named(const Application *application, const char *name);
// The pools for @Scheduled and @Async without a name.
const char *default_scheduler(Application *application);
const char *default_async_executor(Application *application);
// The Traces of what the SchedulingConfigurers do with their registrar.
GPtrArray *configurer_traces(Application *application);
// The pools that configurers set; NULL where none does.
const char *scheduler_from_configurer(Application *application);
const char *executor_from_configurer(Application *application);
