// What an expression in the sources comes to, as far as it can be told without running anything:
// constants, arithmetic, @Value and @ConfigurationProperties, simple methods, and the like in SpEL.
// Anything else is unknown, with a reason that never quotes a property's value.
#pragma once

#include "harness/application/config/config.h"
#include "harness/application/source/annotations.h"
#include "sim/gracesim.h"

typedef enum {
    VALUE_UNKNOWN,  // text is the reason
    VALUE_NUMBER,   // whole
    VALUE_TEXT,     // also true and false
    VALUE_DURATION, // number is in milliseconds
    VALUE_OBJECT,   // a type or instance; text, if set, is the prefix of its properties
    VALUE_SYMBOL,   // a dotted name from a library, such as TimeUnit.SECONDS
} ValueKind;

typedef struct {
    ValueKind kind;
    int64_t number;
    bool is_long; // otherwise arithmetic wraps at 32 bits, as it does in the application
    const char *text;
    const Declaration *type; // NULL for Boot's own properties
} Value;

// Where an expression stands.
typedef struct Scope {
    Sources *sources;
    const Config *config;
    const Declaration *in;
    const struct Scope *caller; // of the method `in`, where a call was followed
    Span arguments;             // of that call
} Scope;

static inline Arena *scope_arena(const Scope *scope) { return sources_arena(scope->sources); }
static inline bool is_known(Value value) { return value.kind != VALUE_UNKNOWN; }

static inline Scope scope_in(const Scope *scope, const Declaration *declaration) {
    return (Scope){.sources = scope->sources, .config = scope->config, .in = declaration};
}

Value evaluate(const Scope *scope, Span expression);
// A string that Spring goes on to resolve: its ${placeholders} and then its #{expressions}.
Value evaluate_setting(const Scope *scope, Span expression);
// The same for text that is one SpEL expression, with or without #{...}.
Value evaluate_spel(const Scope *scope, const char *text);
// Narrows `a ? b : c` or Kotlin's `if (a) b else c` to the branch that is taken. Where that cannot
// be told, it takes the last and gives an unknown value.
Value choose_branches(const Scope *scope, Span *expression);
// Whether the `if`s around a token let it run: true, false or unknown.
Value evaluate_guards(const Scope *scope, const Token *token);
static inline bool may_run(Value guards) { return !is_known(guards) || guards.text[0] == 't'; }

// The initial value of the local variable that this word names; empty if there is none, or if it
// is assigned again.
Span local_value(const Declaration *method, const Token *name);
// Whether the token starts `field = ...`, with or without `this`.
bool assigns_field(const Token *token, const char *field);
// What the call passed for this parameter; empty if no call was followed or it passed nothing.
Span argument_for(const Scope *scope, const Declaration *parameter);
// What a method gives back in its last `return`, or Kotlin's expression body.
Span returned_by(const Declaration *method);

Value unknown(const Scope *scope, const char *format, ...) G_GNUC_PRINTF(2, 3);
Value number_value(int64_t number, bool is_long);
Value text_value(const char *text);
Value flag_value(bool flag);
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
