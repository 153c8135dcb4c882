// The Spring properties that the model reads, in one table, and their binding to the model.
#pragma once

#include "harness/application/config/config.h"
#include "harness/findings/rules/finding.h"
#include "harness/libraries/table.h"
#include "sim/gracesim.h"

typedef enum {
    PROPERTY_DURATION,
    PROPERTY_BOOLEAN,
    PROPERTY_INTEGER,
    PROPERTY_CONSTANT,
} PropertyType;

// What must be there for a property to have an effect.
typedef enum {
    GOVERNS_APPLICATION,
    GOVERNS_WEB_SERVER,
    GOVERNS_SCHEDULER,
    GOVERNS_POOLED_SCHEDULER,
    GOVERNS_SIMPLE_SCHEDULER,
    GOVERNS_EXECUTOR,
    GOVERNS_POOLED_EXECUTOR,
    GOVERNS_SIMPLE_EXECUTOR,
    GOVERNS_LIBRARY,
} Governs;

enum { NO_FIELD = -1 };

typedef struct {
    const char *name;
    PropertyType type;
    ptrdiff_t field; // its offset in GsProperties, or NO_FIELD
    Governs governs;
    const char *fallback;         // Boot's default as text; NULL for none
    int64_t least;                // below this the application does not start
    GsVersion since;              // an older Boot ignores it
    const char *const *constants; // each stands for its index
    const char *unmodelled;       // what the value below does, which is a doubt; or NULL
    int64_t unmodelled_value;
    const Library *library; // without which it governs nothing, or NULL
} ModelProperty;

const ModelProperty *model_properties(size_t *count);
// By a name in any relaxed form; NULL if the model does not read it.
const ModelProperty *model_property(const char *name);
// The one that a misspelt name most likely means, or NULL.
const ModelProperty *model_property_near(const char *name);

typedef struct {
    const Entry *entry; // NULL if no source sets it
    const char *text;   // with placeholders resolved
    int64_t value;      // GS_UNSET if unset or empty
} BoundProperty;

bool config_bind_one(const Config *config, const ModelProperty *property, BoundProperty *bound,
                     Diagnostic **error);

// Fills spring->properties. Adds what is not modelled, misspelt keys and the like to findings.
bool config_bind(const Config *config, GsSpring *spring, GPtrArray *findings, Diagnostic **error);

void doubt_other_web_server(const Config *config, GPtrArray *findings);

// Why a property has no effect on the model, as a clause; NULL if it has one.
const char *why_property_governs_nothing(const GsScenario *model, const ModelProperty *property);
