// A thread pool as the sources build it: its class, the setters called on it, who owns it and who
// stops it.
#pragma once

#include "harness/application/spring/beans.h"
#include "sim/gracesim.h"

typedef enum {
    POOL_CORE_SIZE,
    POOL_MAX_SIZE,
    POOL_QUEUE,
    POOL_KEEP_ALIVE,
    POOL_REJECTION,
    POOL_EXECUTE_DELAYED,
    POOL_CONTINUE_PERIODIC,
    POOL_WAITS,
    POOL_PERIOD,
    POOL_ACCEPTS_LATE,
    POOL_STRICT,
    POOL_PHASE,
    POOL_LIMIT,
    POOL_SETTING_COUNT,
} PoolSetting;

typedef struct {
    Application *application;
    const char *name;
    Place place;
    GsBeanType type;
    struct {
        Place place; // NOWHERE if it is not set
        Value value;
    } settings[POOL_SETTING_COUNT];
    const char *wrapper;         // the class that hides it from Spring, or NULL
    const char *same_as;         // it is not built here, but is the bean of this name
    const Declaration *variable; // the field that holds it, or where same_as is injected
    const Declaration *factory;  // its @Bean method or component class; NULL if it is no bean
    const char *doubt;           // why it may be built in another way, or NULL
    bool found;                  // its expression could be followed
    bool from_boot_builder;
    int steps;             // taken in following its expression
    GPtrArray *on_destroy; // of actions, as YAML
    GPtrArray *on_hook;
} Pool;

static inline bool is_timer(GsBeanType type) {
    return type == GS_TASK_SCHEDULER || type == GS_SIMPLE_SCHEDULER || type == GS_JDK_TIMER;
}
static inline bool is_jdk_pool(GsBeanType type) {
    return type == GS_JDK_TIMER || type == GS_JDK_POOL;
}

static inline bool pool_waits(const Pool *pool) {
    const Value waits = pool->settings[POOL_WAITS].value;
    return is_known(waits) && may_run(waits);
}

Pool *pool_new(Application *application, const char *name, Place place);
// Adds it to the inventory, and to the application's pools unless it is inactive.
void pool_add(Pool *pool, const char *inactive);
// By its name or by its bean's alias or qualifier; NULL if there is none.
const Pool *pool_named(const Application *application, const char *name);
// The one that is built in the field; and that, or else the bean that is injected there.
const Pool *pool_in_field(const Application *application, const Declaration *field);
const Pool *pool_held_by(Application *application, const Declaration *field);

// The names of the pool classes, up to a NULL, in the order of GsBeanType.
extern const char *const POOL_CLASSES[];
// Words of which a file that builds or holds a pool has at least one.
extern const char *const POOL_WORDS[];
// Whether a variable of this type holds a pool.
bool is_pool_type_name(const char *name);
// Whether the call is to a constructor or a factory of pools.
bool makes_pool(const Token *call);
// Follows an expression to where it builds a pool. False if it builds none.
bool pool_from_expression(Pool *pool, const Scope *scope, Span expression);
// The same for what a method returns, and for a class of the project that extends a pool.
bool pool_from_method(Pool *pool, const Declaration *method);
bool pool_from_subclass(Pool *pool, const Declaration *type);
// The same for a variable that Spring fills: another pool, or Boot's builder.
bool pool_from_injection(Pool *pool, const Declaration *variable);
// Makes the pool the one that the field's class builds in it, if it builds one.
void pool_take_from_field(Pool *pool, const Declaration *field);

// Parts of read_pools().
void read_field_pool(Application *application, const Declaration *field);
void read_injected_pool(Application *application, const Declaration *field);
void customize_boots_pools(Application *application);
void write_surviving_boot_pools(Application *application);

// Sets what the setter of this name sets, as in "corePoolSize".
void pool_set(Pool *pool, const char *setter, const Scope *scope, Place place, Value value);
// Applies each setter that is called in the span.
void pool_apply_setters(Pool *pool, const Scope *scope, Span span);
// Applies those that the method calls on the variable, itself or through others.
void pool_apply_setters_on(Pool *pool, const Scope *scope, const char *variable);
// Applies the properties under a prefix that are named like its setters.
void pool_apply_properties(Pool *pool, const Scope *scope, const char *prefix);
// Applies the customizer beans for its class. False if there are none.
bool pool_apply_customizers(Pool *pool);
// Writes those that a bean of that type has.
void pool_write_settings(const Pool *pool, GsBeanType type, Item *item);
// Each key that it may write, by index; NULL past the last.
const char *pool_key(size_t index);

// Adds to the actions what calling this method of the pool does.
void pool_add_stop(const Pool *pool, GPtrArray *actions, const char *method);
// From @Bean(destroyMethod); NULL where Spring is left to infer it.
const char *stated_destroy_method(const Application *application, const Declaration *factory);
// Reads what the field's class does to it when its bean is destroyed, and in JVM hooks. The
// owner is NULL if the class is no bean.
void pool_read_stops(Pool *pool, const Declaration *field, const Bean *owner);

// Where its class first tells the pool in the field to stop, or NULL.
const Token *first_stop_of(const Declaration *field);
void pool_write_stops(const Pool *pool, Item *item);

#define BOOT_SCHEDULER "taskScheduler"
#define BOOT_EXECUTOR "applicationTaskExecutor"
#define BROKER_SCHEDULER "messageBrokerTaskScheduler"

// Whether Boot makes its own pool of this type, as no bean of the application stands in for it.
bool boot_supplies(Application *application, GsBeanType type);
// The scenario's name for the pool that is injected under this name; NULL if there is none.
const char *executor_named(const Application *application, const char *name);
// The pools for @Scheduled and @Async without a name.
const char *default_scheduler(Application *application);
const char *default_async_executor(Application *application);

// Calls back at each place in the span where the variable is used, in order. It goes on into
// methods that are passed the variable and, for a field, into those of its own class.
typedef void UseVisitor(const Scope *scope, const Token *use, void *data);
void visit_uses(const Scope *scope, Span span, const char *variable, bool is_field,
                UseVisitor *visitor, void *data);
// The same for a field's uses in its bean's destroy methods and in JVM hooks, each with its data.
void visit_uses_at_shutdown(Application *application, const Declaration *field, const Bean *owner,
                            UseVisitor *visitor, void *on_destroy, void *on_hook);
// The block of Kotlin's `with(variable) {...}` or `variable.apply {...}`; else empty.
Span scope_function_block(const Token *use);
