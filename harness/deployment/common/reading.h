// What the readers of the platforms' files share. Each lists its workloads as candidates; the
// chosen one fills in a Deployment and says how its process starts, and process/ works out the
// rest.
#pragma once

#include "harness/deployment/common/deployment.h"
#include "harness/deployment/common/unfilled.h"
#include "harness/findings/rules/finding.h"

typedef struct {
    const char *text;
    Place place;
} Word;

typedef enum {
    SIGNALS_PID_1,      // which discards a signal that it has no handler for
    SIGNALS_MAIN,       // an ordinary process, whose end is the end of all
    SIGNALS_MAIN_ALONE, // likewise, but the others are left running
    SIGNALS_ALL,
} Signalled;

typedef struct {
    const char *image;     // the name that says most about its shell; may be NULL
    GPtrArray *entrypoint; // both of Word; NULL where no file says
    GPtrArray *command;
    Word stop_signal;   // its text is NULL for the default
    GHashTable *copies; // a file's name in the image to its path on this host; may be NULL
    Signalled signalled;
    bool by_buildpack; // Paketo's launcher starts it
    GArray *at_launch; // of Entry: what that launcher does to variables; `via` says what
} Start;

typedef struct Reading Reading;
typedef struct Candidate Candidate;

struct Candidate {
    Workload workload;
    const char *own_name;  // as its file has it; add_candidate() sets it
    const char *alias;     // another name that chooses it; may be NULL
    const char *scope;     // a namespace or a file's name; may be NULL
    const char *container; // may be NULL
    bool is_sidecar;       // chosen only by its own name
    bool (*read)(Reading *reading, const Candidate *candidate);
    const void *data; // for read
};

struct Reading {
    Arena *arena;
    const DeploymentRequest *request;
    GPtrArray *candidates;
    GPtrArray *objects;     // of Node: every Kubernetes object
    GPtrArray *dockerfiles; // of paths, with the builds that make an image
    GPtrArray *values;      // of Node: the values files, weakest first
    GPtrArray *value_paths;
    const char *chart; // the last one; may be NULL
    bool is_rendered;
    const Diagnostic *obstacle;
    guint image_variables; // how many of the launch's variables come from the image
    GHashTable *variables; // the last Entry of each name in the launch's environment
    Deployment *deployment;
    Start start;
    size_t work; // keys looked at and bytes expanded, which references can multiply
    GPtrArray *findings;
    Diagnostic **error;
};

enum { MAX_READING_WORK = 2000000, MAX_WORKLOADS = 2000 };

// False once the reading has gone past its limit, which then fails it as a whole.
bool spend(Reading *reading, size_t work);

void add_candidate(Reading *reading, Candidate candidate);
// Adds a finding that is a doubt, unless it is there already.
Finding *raise_doubt(Reading *reading, FindingKind kind, const char *subject, Place place,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);
void doubt_start_command(Reading *reading, Place place);

// Whole seconds, as Kubernetes and ECS write them. The text is NULL for anything but a scalar.
bool read_seconds(Reading *reading, Word written, const char *key, GsDuration *duration);
// The same into the deployment's grace, which a template may leave to the scenario.
bool read_grace_seconds(Reading *reading, Word written, const char *key);
// From a version such as 21.0.4 or 1.8. Anything else is passed over.
void set_java_version(Reading *reading, const char *version, Place place);
// Puts a file into the container. The arena must outlive its text.
void mount_file(Reading *reading, const char *path, const char *text, Place place);

// The value is NULL where the files cannot tell.
void set_variable(Reading *reading, const char *name, const char *value, Place place);
// NAME=value, or a NAME whose value comes from elsewhere.
void set_assignment(Reading *reading, const char *assignment, Place place);
const Entry *get_variable(const Reading *reading, const char *name);

void add_word(Arena *arena, GPtrArray *words, const char *text, Place place);
const char *word_at(const GPtrArray *words, guint index); // "" past the end
// Splits at blanks outside quotes. NULL if a quote is left open.
GPtrArray *split_words(Arena *arena, const char *text, Place place);

// 0 for anything but a list.
static inline size_t list_length(const Node *list) {
    return list && list->kind == NODE_LIST ? list->count : 0;
}
// Fails unless the node is NULL or of that kind.
bool expect_kind(Reading *reading, const Node *node, NodeKind kind, const char *what);
