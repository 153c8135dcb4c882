// The format as data. One table of fields for each kind of map drives the check of a tree, the
// reading of its values, the paths that --set takes and the JSON Schema.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "harness/support/document/node.h"

typedef enum {
    SCALAR_NONE,
    SCALAR_TEXT,
    SCALAR_WORD, // its value is its position among the shape's words
    SCALAR_FLAG,
    SCALAR_INTEGER,
    SCALAR_DECIMAL,
    SCALAR_PERCENT, // its value is a share, 0 to 1
    SCALAR_DURATION,
    SCALAR_INSTANT,
} ScalarKind;

enum { LONGEST_NAME = 1000 };

typedef struct Field Field;
typedef struct Shape Shape;

// What a value may be: a scalar, a list, a map, or several of those.
struct Shape {
    bool anything; // null included

    ScalarKind scalar;
    int64_t min; // of a number or duration
    int64_t max; // of a number
    const char *const *words;
    const char *(*word_at)(size_t position); // in place of words; NULL past the last
    const char *forever;                     // a word that stands for GS_FOREVER
    const char *example;

    const Shape *items; // as a list
    size_t min_count;
    size_t max_count; // of a list or of named entries; 0 for any number

    const Field *fields;       // as a map with fixed keys; ends with {0}
    const char *const *one_of; // exactly one of these keys is given
    bool forms_replace;        // a map with another of those keys replaces instead of merging
    const char *kind_key;      // the word that Field.kinds refers to
    const char *short_for;     // the key that a scalar or a list stands for

    const Shape *named;          // as a map from the user's names
    const char *noun;            // of such an entry, if --set must name one that exists
    const char *const *implicit; // entries that exist unlisted
    bool flat;                   // nested maps spell dotted names
};

typedef enum { SLOT_NONE, SLOT_INT64, SLOT_INT, SLOT_BOOL, SLOT_DOUBLE, SLOT_TEXT } SlotType;

// Where shape_store() puts a scalar.
typedef struct {
    SlotType type;
    size_t offset;
} Slot;

// clang-format off
#define SLOT(Struct, member)                                                                       \
    {_Generic(((Struct *)0)->member, int64_t: SLOT_INT64, uint64_t: SLOT_INT64, int: SLOT_INT,     \
              unsigned: SLOT_INT, bool: SLOT_BOOL, double: SLOT_DOUBLE, const char *: SLOT_TEXT),  \
     offsetof(Struct, member)}
// clang-format on

struct Field {
    const char *key;
    const Shape *shape;
    const char *help; // for editors
    Slot slot;
    bool required;
    unsigned kinds;           // 1 << each value of kind_key that has this key; 0 for all
    const char *const *needs; // one of these keys must be given too
};

// For tables at file scope. Name the members: {.key = "grace", .shape = ...} or, shorter, KEY().
#define KEY(name, its_shape, its_help) .key = (name), .shape = (its_shape), .help = (its_help)
#define SHAPE(...) (&(const Shape){__VA_ARGS__})
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ALL_KINDS (~0U)

extern const Shape anything_shape;
extern const Shape text_shape;
extern const Shape texts_shape; // one, or a list
extern const Shape flag_shape;
extern const Shape count_shape; // from 0
extern const Shape size_shape;  // from 1, and a Java int
extern const Shape phase_shape; // any Java int
extern const Shape duration_shape;
extern const Shape period_shape; // above 0

const Field *shape_field(const Shape *shape, const char *key); // or NULL
// Both end with NULL. Free the array alone, with g_free().
const char **shape_keys(const Shape *shape);
const char **shape_words(const Shape *shape);

// The first fault in a tree. The name is what messages call the node.
bool shape_check(const Shape *shape, const char *name, const Node *node, Diagnostic **error);
// The same for what will be merged into a tree: it may lack keys, and hold nulls.
bool shape_check_part(const Shape *shape, const char *name, const Node *node, Diagnostic **error);
// Fails on a key that none of the kinds has. The owner reads like "a resource".
bool shape_check_kinds(const Shape *shape, const Node *map, unsigned kinds, const char *owner,
                       Diagnostic **error);

typedef struct {
    int64_t whole;
    double decimal;
} Scalar;

bool scalar_parse(const Shape *shape, const char *name, const Node *node, Scalar *value,
                  Diagnostic **error);

// The rest read a checked tree, and so cannot fail. Their nodes may be NULL.

int64_t shape_value(const Shape *shape, const Node *scalar, int64_t fallback);
// Copies each given scalar that has a slot, and is for one of the kinds, into the struct.
void shape_store(const Shape *shape, const Node *map, unsigned kinds, void *into);

// Maps merge, anything else replaces, and a null removes. The base may be NULL.
const Node *shape_merge(Arena *arena, const Shape *shape, const Node *base, const Node *over,
                        Diagnostic **error);

struct json_t *shape_schema(const Shape *shape);
// What a whole tree must hold besides, and a file that extends another need not; NULL if nothing.
struct json_t *shape_schema_demands(const Shape *shape);
