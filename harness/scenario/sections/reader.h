// From a checked tree to the model. Each section's file holds its table of keys and the code that
// reads them; what a table cannot say, such as "this names a bean", is checked there too.
#pragma once

#include "harness/scenario/sections/loaded.h"
#include "harness/scenario/shape/shape.h"

#define BOOT_SCHEDULER "taskScheduler"
#define BOOT_EXECUTOR "applicationTaskExecutor"

enum { MAX_TASKS = 5000, MAX_BEANS = 1000, MAX_PATTERNS = 10000 };

typedef struct {
    Scenario *scenario;
    GsScenario *model;
    Arena *arena;
    Diagnostic **error;
    GsTask *tasks;    // the model's
    const Node *zone; // the JVM's
    GArray *beans;
    GArray *bean_places;
    GHashTable *bean_numbers;
    GArray *measures;
    GArray *unknown_tasks;
    GArray *questions;
} Reader;

extern const Shape scenario_shape;
extern const Shape spring_shape;
extern const Shape platform_shape;
extern const Shape beans_shape;
extern const Shape bean_type_shape;
extern const Shape action_shape;
extern const Shape tasks_shape;
extern const Shape takes_shape;
extern const Shape steps_shape;
extern const Shape retry_shape;
extern const Shape point_shape;
extern const Shape hand_offs_shape;
extern const Shape stop_flag_shape;
extern const Shape awaits_shape;
extern const Shape cancel_shape;
extern const Shape created_shape;
extern const Shape expect_shape;
extern const Shape waive_shape;
extern const Shape sources_shape;
extern const Shape log_shape;
extern const Shape task_log_shape;

// Holds a merged tree against the tables.
bool check_tree(const Node *tree, Diagnostic **error);
// Fills the scenario from its tree, once checked.
bool read_model(Scenario *scenario, Diagnostic **error);

// In the order in which they are called.
bool read_platform(Reader *reader, const Node *platform);
bool read_spring(Reader *reader, const Node *spring);
bool read_beans(Reader *reader, const Node *beans);
void read_containers(Reader *reader, const Node *tree);
bool read_tasks(Reader *reader, const Node *tasks);
bool read_body(Reader *reader, const Node *node, GsTask *task);
bool read_executor(Reader *reader, const Node *node, Place place, GsTask *task);
bool read_async(Reader *reader, const Node *name, GsTask *task);
bool read_hand_offs(Reader *reader, const Node *list, const GsTask *task, GsStep *step);
bool find_task(Reader *reader, const Node *name, int *task);
// Its awaits and its cancel.
bool read_waiting(Reader *reader, const Node *node, GsTask *task);
bool read_repetition(Reader *reader, const Node *node, GsTask *task);
bool link_hand_offs(Reader *reader, const Node *tasks);
void read_creation(Reader *reader, const Node *beans);
bool check_web_threads(Reader *reader, const Node *spring);
bool read_expect(Reader *reader, const Node *expect);
bool read_waivers(Reader *reader, const Node *waive);
void read_sources(Reader *reader, const Node *tree);
void drop_doubts_without_bearing(Scenario *scenario);

// These keep the model's arrays and counts up to date. The first returns the bean's index.
int add_bean(Reader *reader, GsBean bean, Place place);
void add_measure(Reader *reader, GsMeasure measure);
void add_unknown_task(Reader *reader, const GsTask *task);
// Returns the question's number. Its key is formatted.
int add_question(Reader *reader, const char *first, const char *second, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
// The bean for threads that the context does not know, which is added at its first mention.
int unmanaged_threads(Reader *reader, const char *name);

// Up to a NULL, each relative to the file in which it is written; NULL if the node is.
const char *const *read_paths(Reader *reader, const Node *paths);
// NOWHERE for NULL.
Place place_of(const Node *node);

// A NULL node leaves the point alone.
bool read_point(Reader *reader, const Node *node, GsShutdownPoint *point);
void read_retry(Reader *reader, const Node *node, GsRetry *retry);

// GS_NONE if there is none.
int bean_named(const Reader *reader, const char *name);
// The bean that a scalar names, or the beans that a list does.
bool find_bean(Reader *reader, const Node *name, int *bean);
bool find_beans(Reader *reader, const Node *names, GsIndexes *beans);

// Which key of a map of names and globs, such as expect.tasks, applies to which task.
typedef struct {
    int task;
    const char *pattern;
    const Node *value;
} Match;

// An array of Match in the order of the tasks, or NULL. An exact name beats the globs, and a key
// that matches nothing is an error. With a filter, only tasks that pass it exist; the noun is what
// messages call them.
GArray *match_tasks(Reader *reader, const Node *map, const char *noun,
                    bool (*filter)(const GsScenario *model, int task));
