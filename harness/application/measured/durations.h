// Durations from what a running application recorded. A task gets the longest run that there is
// evidence of, with its origin; one without evidence stays unknown.
#pragma once

#include "harness/application/inventory.h"

// What marks the start and the end of a run in a log.
typedef struct {
    const char *task; // NULL where the patterns hold {task}, or the file is for one task
    const char *start;
    const char *end;
} LogPatterns;

typedef struct {
    Inventory *inventory;
    const char *path;
    const char *task;          // the one that the whole file is about; may be NULL
    const GPtrArray *patterns; // of LogPatterns
    GPtrArray *warnings;
    Diagnostic **error;
} Measurements;

// Tells the format from the text.
bool durations_read(const Measurements *file, const char *text);

// Whether the word is the task's name, its method, or Class.method.
bool task_answers_to(const Item *task, const char *word);

// For the readers of each format.
typedef enum {
    EVIDENCE_MEAN,    // of a timer
    EVIDENCE_MAXIMUM, // of a timer
    EVIDENCE_LOGGED,
} Evidence;

void record_duration(const Measurements *file, Item *task, double milliseconds, Evidence evidence,
                     const char *origin);
// The tasks in force that a timer's labels mean; either may be NULL. It warns if there are none.
GPtrArray *tasks_timed_as(const Measurements *file, const char *class, const char *method);

// The task for HTTP requests, if there is one and the file may be about it.
GPtrArray *request_tasks(const Measurements *file);

// What a timer says, in milliseconds.
typedef struct {
    double count;
    double sum;
    double max;
    const char *endpoint; // of requests, such as "GET /orders"; may be NULL
} Timer;

void record_timer(const Measurements *file, const GPtrArray *tasks, Timer timer, int line);

// Takes the next line off the front of the text, without its line break.
bool take_line(const char **text, GString *line);

bool read_scrape(const Measurements *file, const char *text);
bool read_json_durations(const Measurements *file, const char *text);
bool read_log(const Measurements *file, const char *text);

#define REQUEST_TIMER_NAME "http_server_requests_seconds"
#define TIMER_NAME "tasks_scheduled_execution_seconds"
