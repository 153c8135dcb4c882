// What the parts of the evaluator share.
#pragma once

#include "harness/application/values/trace.h"

struct Machine {
    Scope scope;
    Arena *arena;
    Container container;
    GHashTable *classes;   // a type to the Object that holds its static fields
    GHashTable *stand_ins; // a type to the Object that is injected where no container says
    GHashTable *traces;
    GHashTable *writers; // a field to the methods that assign it after construction
    GHashTable *roles;   // a name to the KnownCalls that may fit it
    GHashTable *states;  // a field's flag to the States with which it is compared
    GHashTable *long_methods;
    GHashTable *gists; // a Trace to the Calls that stand for it, or to NULL
    int depth;
};

// The making of one trace.
typedef struct {
    Trace *trace;
    const Guard *guard;
    Nest *nest;
    int steps;
    int calls_deep;
} Run;

typedef struct Local {
    const char *name;
    Span type;
    Value value;
    bool is_set;
    const Guard *guard; // under which it was declared
    struct Local *outer;
} Local;

// What `this` also means inside Kotlin's apply {} and its kin.
typedef struct Receiver {
    Value value;
    const struct Receiver *outer;
} Receiver;

struct Frame {
    Scope scope;
    Run *run;
    Object *self; // may be NULL
    Local *locals;
    const Receiver *receivers;
    bool spel;
    Jump jump;      // that is being made
    unsigned maybe; // a bit for each Jump that may have been made
    Value carried;  // by a `yield`
    Value result;
    bool has_result;
};

#define ARENA(frame) ((frame)->scope.machine->arena)
#define JUMP_BIT(jump) (1U << (jump))

// machine.c
Frame frame_start(Machine *machine, Object *self, const Declaration *in);
Frame frame_within(const Frame *caller, Object *self, const Declaration *in);
Object *class_object(Machine *machine, const Declaration *type);
Nest *nest_enter(Frame *frame, int kind, const Code *code);
void nest_leave(Frame *frame);
void guard_enter(Frame *frame, Value condition, const char *reason);

// expression.c, operators.c, literals.c
Value value_of(Frame *frame, const Code *code);
Value not_followed(const Frame *frame, const Code *code);
Value value_of_unary(Frame *frame, const Code *code);
Value value_of_binary(Frame *frame, const Code *code);
Value operated(const Scope *scope, const char *sign, Value left, Value right);
const Watch *watch_add(const Scope *scope, const Watch *next, const void *flag, bool when,
                       bool gives);
// An unknown condition that is as true as the flag.
Value flag_watched(const Scope *scope, const void *flag, Value unknown_value);
Value value_of_literal(Frame *frame, const Token *literal);
Value value_of_setting(Frame *frame, Value written);

// branches.c, loops.c
// One of the two, as far as can be told of both.
Value either(const Frame *frame, Value one, Value other, const char *reason);
// The trace throws if the condition comes to `taken`.
void note_abort(Frame *frame, Value condition, bool taken);
// Notes when the loop around a comparison of two instants gives up.
void note_deadline(Frame *frame, Value one, Value other);
void frame_give(Frame *frame, Value result);
Value value_of_if(Frame *frame, const Code *code);
Value value_of_switch(Frame *frame, const Code *code);
Value value_of_try(Frame *frame, const Code *code);
Value value_of_jump(Frame *frame, const Code *code);
void run_loop(Frame *frame, const Code *code);
// Opens a loop over the collection, in which the code runs, and gives an element.
Value loop_enter(Frame *frame, const Code *code, Value collection);
void loop_leave(Frame *frame, const Guard *before);

// names.c
Local *local_add(Frame *frame, const char *name, Span type, Value value);
Local *local_named(const Frame *frame, const char *name);
// The object on which an unqualified member is reached.
Object *holder_of(const Frame *frame, const Declaration *member);
Value value_of_name(Frame *frame, const Code *code);
Value value_of_member(Frame *frame, Value owner, const Code *code);
Value value_of_assignment(Frame *frame, const Code *code);
// getCoreSize, isCoreSize and setCoreSize all mean coreSize.
const char *property_behind(Arena *arena, const char *accessor);

// fields.c, supplied.c, construction.c
Value field_read(Frame *frame, Object *holder, const Declaration *field);
void field_write(Frame *frame, Object *holder, const Declaration *field, Value value,
                 const Code *code);
// Converted to the type, or marked with it.
Value as_declared(const Scope *scope, Value value, Span type);
// From @Value or a bound property. False if neither sets the variable.
bool configured_value(Frame *frame, const Object *holder, const Declaration *variable,
                      Value *value);
Value injected_value(Frame *frame, const Object *holder, const Declaration *variable);
Value boot_property(Frame *frame, const Object *properties, const char *field);
const char *bound_prefix(Machine *machine, const Declaration *declaration);
Value constructed(Frame *frame, const Declaration *type, const Call *call);
// super(...) or this(...).
void run_other_constructor(Frame *frame, Call *call);

// summaries.c
void note_steps(Machine *machine, const Declaration *method, int steps);
// Sets the result. False if the method must be followed.
bool replay_gist(Frame *frame, Call *call);

// calls.c, overloads.c, functions.c, foreign.c, collections.c, library.c
Call *call_new(Frame *frame, const Code *code, Value receiver, int count);
Call *call_with_arguments(Frame *frame, const Code *code, Value receiver);
void call_record(Frame *frame, Call *call);
Value value_of_call(Frame *frame, const Code *code);
Value value_of_new(Frame *frame, const Code *code);
// Of a call whose receiver and arguments are known.
Value dispatched(Frame *frame, Call *call);
// The call may be NULL, and the parameters are then injected.
Value argument_for(Frame *callee, const Call *call, const Declaration *parameter, int position);
void bind_parameters(Frame *callee, const Call *call);
Value run_body(Frame *callee);
Value run_method(Frame *frame, Call *call, Object *self, const Declaration *method);
// Of the method and its namesakes in the type, those that the arguments fit best. The caller
// frees the array.
GPtrArray *overloads_fitting(const Frame *frame, const Call *call, const Declaration *type,
                             const Declaration *method);
Value function_value(Frame *frame, const Code *code);
// The receiver may be NULL.
Value run_function(Frame *frame, Value function, const Value *arguments, int count,
                   const Value *receiver);
void run_work(Frame *frame, Value work, Value argument);
Value foreign_call(Frame *frame, Call *call);
// The last argument that is a lambda or a method reference; else VALUE_NULL.
Value last_function(const Call *call);
// Runs the lambdas and anonymous classes among its arguments.
void run_callbacks(Frame *frame, const Call *call, bool is_certain);
// For the roles from ROLE_FOR_EACH to ROLE_ADD.
void follow_collection(Frame *frame, Call *call);
// False if the call or member is not one whose value can be worked out.
bool library_result(Frame *frame, const Call *call, Value *result);
bool library_member(const Scope *scope, Value owner, const char *name, Value *result);
