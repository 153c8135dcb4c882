// What keeps a pass from being a promise. One open doubt turns PASS into INCONCLUSIVE; one that the
// user has accepted, with a reason, is only listed.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "reports/doubts/rules.h"

typedef struct {
    const char *rule;    // the stable name of its kind
    const char *reason;  // why that kind matters
    const char *next;    // the one thing to do about it
    const char *message; // a sentence on this case, without a full stop
    const char *subject; // what a waiver's glob is held against; may be NULL
    const char *origin;  // "file:line"; may be NULL
    const char *because; // why it is accepted; NULL while it is open
} Doubt;

// Gives the user's reason to accept a doubt of that rule and subject, or NULL.
typedef const char *Acceptor(const void *context, const char *rule, const char *subject);

typedef struct Doubts Doubts;

// The acceptor, which may be NULL, is asked about each doubt that doubts_raise() adds.
Doubts *doubts_new(Acceptor *acceptor, const void *context);
// With the same acceptor. NULL gives an empty list.
Doubts *doubts_copy(const Doubts *doubts);
void doubts_free(Doubts *doubts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Doubts, doubts_free)

typedef enum {
#define DOUBT_KIND(kind, name, severity, reason, next) DOUBT_##kind,
    RESULT_DOUBT_RULES(DOUBT_KIND)
#undef DOUBT_KIND
} ResultDoubt;

// Each of these copies what it is given, and keeps the same doubt once.
void doubts_add(Doubts *doubts, Doubt doubt);
void doubts_raise(Doubts *doubts, ResultDoubt kind, const char *subject, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
// `from` may be NULL.
void doubts_merge(Doubts *doubts, const Doubts *from);

// These take NULL for an empty list.
size_t doubts_count(const Doubts *doubts);
size_t doubts_open(const Doubts *doubts);
// In the order in which they were added.
const Doubt *doubts_at(const Doubts *doubts, size_t index);
