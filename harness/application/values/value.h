// What an expression in the sources comes to, as far as it can be told without running anything:
// constants, arithmetic, @Value and @ConfigurationProperties, methods, and the like in SpEL.
// Anything else is unknown, with a reason that never quotes a property's value.
#pragma once

#include "harness/application/config/config.h"
#include "harness/application/source/annotations.h"
#include "sim/gracesim.h"

typedef enum {
    VALUE_UNKNOWN, // text is the reason
    VALUE_NULL,
    VALUE_NUMBER,   // whole
    VALUE_TEXT,     // also true and false, and a constant of the project's enum
    VALUE_DURATION, // number is in milliseconds
    VALUE_INSTANT,  // number is the milliseconds from now
    VALUE_OBJECT,
    VALUE_SYMBOL, // a dotted name from a library, such as TimeUnit.SECONDS
} ValueKind;

typedef struct Object Object;
typedef struct Machine Machine;

// Says of an unknown condition that it comes to `gives` once the flag is `when`.
typedef struct Watch {
    const void *flag;
    bool when;
    bool gives;
    const struct Watch *next;
} Watch;

typedef struct {
    ValueKind kind;
    bool is_long;     // otherwise arithmetic wraps at 32 bits, as it does in the application
    bool is_constant; // of an enum
    int64_t number;
    const char *text;
    Object *object; // an unknown value may have one too: what it is, if it is not null
    const Watch *watches;
} Value;

// Where an expression stands.
typedef struct {
    Sources *sources;
    const Config *config;
    Machine *machine;
    const Declaration *in;
} Scope;

static inline Arena *scope_arena(const Scope *scope) { return sources_arena(scope->sources); }
static inline bool is_known(Value value) { return value.kind != VALUE_UNKNOWN; }
// Of true, false or unknown.
static inline bool may_hold(Value flag) { return flag.kind != VALUE_TEXT || flag.text[0] == 't'; }

Value evaluate(const Scope *scope, Span expression);
// A string that Spring goes on to resolve: its ${placeholders} and then its #{expressions}.
Value evaluate_setting(const Scope *scope, Span expression);
// The same for text that is one SpEL expression, with or without #{...}.
Value evaluate_spel(const Scope *scope, const char *text);

Value unknown(const Scope *scope, const char *format, ...) G_GNUC_PRINTF(2, 3);
Value number_value(int64_t number, bool is_long);
Value duration_value(int64_t milliseconds);
Value text_value(const char *text);
Value flag_value(bool flag);
Value object_value(Object *object);
#define NULL_VALUE ((Value){.kind = VALUE_NULL})
// The name of the property that is bound to a field: app.pool-size for app and poolSize.
const char *property_under(const Scope *scope, const char *prefix, const char *field);
// Text, or unknown if it is not set.
Value property_value(const Scope *scope, const char *name);
bool property_is_true(const Scope *scope, const char *name);
// As text, one after the other.
Value joined(const Scope *scope, Value left, Value right);

// Each gives a value of its kind, or an unknown one. A flag is a number, 0 or 1.
Value as_number(const Scope *scope, Value value);
Value as_text(const Scope *scope, Value value);
Value as_flag(const Scope *scope, Value value);
// A bare number counts in the unit, which is a symbol such as TimeUnit.SECONDS.
Value as_duration(const Scope *scope, Value value, Value unit);
#define UNIT(name) ((Value){.kind = VALUE_SYMBOL, .text = (name)})
// The last word of a symbol; "" for anything else.
const char *symbol_name(Value value);
