// What a method does, found by stepping through its tree with the values that can be told. A branch
// that is decided is followed alone. Otherwise each way is followed, under a guard that says so.
// Calls of the project's own methods are followed, and a loop's body is gone through once.
#pragma once

#include "harness/application/source/code.h"
#include "harness/application/values/value.h"
#include "harness/libraries/calls.h"

typedef struct Call Call;
typedef struct Trace Trace;
typedef struct Frame Frame;

enum { UNCOUNTED = -1 };

struct Object {
    const Declaration *type; // its class, if that is the project's
    const char *declared;    // the type of the first variable that held it, or NULL
    const char *const
        *classes;        // all that it is an instance of, where the machine's owner knows that
    const Call *made_by; // the library's constructor or method that gave it, or NULL
    GPtrArray *calls;    // the library's methods that were called on it; may be NULL
    GPtrArray *choices;  // it stands for one of these Objects; else NULL
    Object *holder;      // these two tell the first field that held it
    const Declaration *field;
    const char *local; // the first local variable that did
    const Trace *born_in;
    bool is_new;        // the code itself constructs it
    const void *bean;   // for the machine's owner to set
    const char *prefix; // of the properties that are bound to it

    const Code *function; // of a lambda or a method reference
    Frame *closure;       // where that, or an inner class's instance, was made
    Value bound;          // a method reference's receiver

    int64_t count; // of a collection's elements, or UNCOUNTED
    Value element;

    GHashTable *fields;
    enum { OBJECT_READY, OBJECT_UNBUILT, OBJECT_OPAQUE, OBJECT_CLASS } state;
};

// A condition that could not be told, on which a call depends.
typedef struct Guard {
    const char *reason;
    Value condition;
    const struct Guard *outer;
    bool holds_branch; // the call stands in the branch, and not just after one that may jump
    enum { NEEDS_EITHER, NEEDS_FALSE, NEEDS_TRUE } needs; // of the condition, to reach the call
} Guard;

// What a call stands in.
typedef struct Nest {
    enum { NEST_CALL, NEST_LOOP, NEST_TRY, NEST_CATCH, NEST_CALLBACK } kind;
    const Code *code;
    const Call *call;   // of NEST_CALL and NEST_CALLBACK
    int64_t count;      // the most turns of a loop, or UNCOUNTED
    bool is_endless;    // nothing but a flag ends it
    bool can_break;     // something other than its condition or a flag can end it
    Value condition;    // of a loop
    Object *element;    // for which a loop's turn is; may be NULL
    int64_t lasts;      // the milliseconds after which a loop's test of the clock turns; else 0
    const Watch *ends;  // the flags that end it
    bool leaves;        // a catch that ends in a jump other than `continue`
    GPtrArray *catches; // the Nests of a try
    struct Nest *outer;
} Nest;

struct Call {
    const char *name; // of the method, or of the class that it constructs
    CallRole role;
    bool constructs;
    const Declaration *method; // the project's; NULL for a library's
    Value receiver;            // VALUE_NULL if there is none
    Value *arguments;
    const char **labels; // each NULL, or the name of Kotlin's named argument
    int count;
    Value result;
    const void *flag; // that it writes, with its last argument
    const Code *code;
    const Guard *guard;
    Nest *nest;
    Trace *trace;
    guint position;
};

struct Trace {
    GPtrArray *calls;    // in order; a method of the project comes before those that it makes
    GPtrArray *loops;    // of Nest
    const Watch *aborts; // the flags on which it throws
    Value result;
    bool is_complete; // false while a method is still being followed
    bool cut_short;   // it was too long or too deep to follow to its end
};

// How Spring comes between the code and its callees. Each may be NULL.
typedef struct {
    void *owner;
    // What is injected for a variable, or for a type alone if that is NULL; or NULL for no bean.
    Object *(*supply)(void *owner, const Declaration *variable, const Declaration *type);
    // True if the call is not to be followed. It may set the result.
    bool (*intercept)(void *owner, Frame *frame, Call *call);
} Container;

// The scope's `in` does not matter. The machine keeps what it has worked out.
Machine *machine_new(Sources *sources, const Config *config, Container container);
Scope machine_scope(Machine *machine, const Declaration *in);

Object *object_new(Machine *machine, const Declaration *type);
// One that Spring would build, with its constructor's arguments injected.
Object *object_injected(Machine *machine, const Declaration *type);
// What its constructors and @PostConstruct methods do. It runs them if they have not run.
const Trace *object_creation(Machine *machine, Object *object);
// A constructor, an initializer, or a method that Spring calls on a new bean.
bool runs_at_creation(const Declaration *method);
// The object may be NULL for a static field.
Value object_field(Machine *machine, Object *object, const Declaration *field);
// Whether its class, a supertype, or something that it was got from matches one of the globs.
bool value_is(Machine *machine, Value value, const char *const *globs);
// Whether it is the source, holds it, or was got from it.
bool value_derives_from(Value value, const Object *source);
// Whether they are the same, or were made in turn for the same field.
bool same_object(const Object *one, const Object *other);
// The last call of one of these methods on it, or on the builder that gave it; else NULL.
const Call *call_made_on(const Object *object, const char *const *names);

// With its parameters injected if it is a @Bean method, and otherwise unknown. The object may be
// NULL. It is followed once for each object.
const Trace *trace_method(Machine *machine, Object *self, const Declaration *method);
// With the arguments of a call that was intercepted.
const Trace *trace_call(Machine *machine, const Call *call);
// Runs each lambda, Runnable or Reactor pipeline in turn, with the argument if it takes one.
const Trace *trace_work(Machine *machine, const Value *works, int count, Value argument);
// With the lambda's result.
const Trace *trace_function(Machine *machine, Value function, Value argument);
// A method, with these arguments.
const Trace *trace_with(Machine *machine, Object *self, const Declaration *method, Value *arguments,
                        int count);
// For a container's use, within the trace that it intercepts.
void frame_call(Frame *frame, Object *self, const Declaration *method, Value argument);
const Object *frame_self(const Frame *frame);

// VALUE_NULL if there is none.
Value call_argument(const Call *call, int position);
Value call_argument_named(const Call *call, const char *label, int position);
Place call_place(const Call *call);
// The innermost of that kind, or NULL.
Nest *nest_of_kind(Nest *nest, int kind);
bool nest_is_inside(const Nest *nest, const Nest *outer);
// False for a Reactor pipeline of plain values, which stays on the thread that subscribes to it.
bool pipeline_changes_thread(const Object *pipeline);
// Whether it can be run: a lambda, a method reference, or an object with a `run` or `call`.
bool is_work(Machine *machine, Value value);

// The enum constants with which that field has been seen to be compared; may be NULL. Each text is
// also the flag that says whether the field has that value.
const GPtrArray *states_compared(Machine *machine, const void *flag);

// The flag that stands for the running thread's interrupt.
extern const char INTERRUPT_FLAG[];
