// Random scenarios over the whole format, as text, so that the program can replay any of them.
//
// Times are small multiples of one unit. That makes ties, where the order within a millisecond
// decides, common instead of rare.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The same text for the same seed. Its stop.between holds that many instants, stop.at among them.
char *generate_scenario(guint32 seed, int instants);
// A service with fixed durations, whose stop.between holds some hours.
char *generate_service(guint32 seed);

typedef enum { POOL_NONE, POOL_EXECUTOR, POOL_SCHEDULER, POOL_JDK_TIMER } PoolUse;

enum { MOST_BEANS = 4, MOST_TASKS = 4 };

typedef struct {
    GRand *dice;
    GString *text;
    int unit;
    bool modern; // Boot 3.2 or later
    bool virtual_threads;
    bool drawn;
    bool replicas;
    int bean_count;
    int beans_written;
    int library_scheduler; // one more than its number, or 0 for none
    PoolUse uses[MOST_BEANS];
    bool boot_scheduler;
    bool boot_executor;
} Draft;

#define SAY(draft, ...) g_string_append_printf((draft)->text, __VA_ARGS__)
#define ONE_OF(draft, ...)                                                                         \
    one_of(draft, (const char *[]){__VA_ARGS__},                                                   \
           sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

int roll(Draft *draft, int least, int most);
bool chance(Draft *draft, int percent);
const char *one_of(Draft *draft, const char *const *choices, size_t count);
// Each writes "key: value, " that often. Times are in units.
void maybe_time(Draft *draft, int percent, const char *key, int least, int most);
void maybe_number(Draft *draft, int percent, const char *key, int least, int most);
void maybe_flag(Draft *draft, int percent, const char *key);

void generate_beans(Draft *draft);
// Returns how many, named t0 and up.
int generate_tasks(Draft *draft);
