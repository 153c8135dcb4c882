// What the parts of the evaluator share.
#pragma once

#include "harness/application/values/value.h"

// Constants can be defined through each other in a ring, or double at each step.
typedef struct {
    int depth;
    int steps;
} Effort;

typedef struct {
    Scope scope;
    Effort *effort;
    bool spel;
} Evaluation;

Evaluation evaluation_in(const Evaluation *evaluation, const Declaration *declaration);

Value value_of(const Evaluation *evaluation, Span expression);
Value value_of_number(const Evaluation *evaluation, const Token *literal);
Value value_of_string(const Evaluation *evaluation, const Token *literal);
Value value_of_setting(const Evaluation *evaluation, Value written);

// A word on its own, called or not.
Value value_of_name(const Evaluation *evaluation, const Token *name);
// A word after a dot, called or not.
Value value_of_member(const Evaluation *evaluation, Value owner, const Token *name);
// The same where the owner is from the JDK, Kotlin's library or Spring.
Value value_of_library_member(const Evaluation *evaluation, Value owner, const Token *name);
