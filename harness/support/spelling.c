#include "harness/support/spelling.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_WORD = 127, MOST_EDITS = 4, SHORTEST_PART = 4 };

static bool same(char one, char other) { return g_ascii_tolower(one) == g_ascii_tolower(other); }

size_t edit_distance(const char *from, const char *to) {
    size_t rows = strlen(from);
    size_t columns = strlen(to);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD)
        return SIZE_MAX;
    uint8_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t least = i + j;
            if (i > 0 && j > 0) {
                least = MIN(edits[i - 1][j], edits[i][j - 1]) + 1U;
                least = MIN(least, edits[i - 1][j - 1] + (same(from[i - 1], to[j - 1]) ? 0U : 1U));
            }
            if (i > 1 && j > 1 && same(from[i - 1], to[j - 2]) && same(from[i - 2], to[j - 1]))
                least = MIN(least, edits[i - 2][j - 2] + 1U);
            edits[i][j] = (uint8_t)least;
        }
    }
    return edits[rows][columns];
}

// Catches a name cut short or drawn out, such as "grace-period" for "grace".
static const char *only_overlapping(const char *word, const char *const *choices) {
    const char *found = NULL;
    for (; *choices; choices++) {
        if (MIN(strlen(word), strlen(*choices)) < SHORTEST_PART ||
            (!strstr(word, *choices) && !strstr(*choices, word)))
            continue;
        if (found)
            return NULL;
        found = *choices;
    }
    return found;
}

const char *nearest_word(const char *word, const char *const *choices) {
    if (!choices)
        return NULL;
    const char *nearest = NULL;
    size_t too_far = CLAMP((strlen(word) + 1) / 3, 1, MOST_EDITS) + 1;
    for (const char *const *choice = choices; *choice; choice++) {
        size_t distance = edit_distance(word, *choice);
        if (distance < too_far) {
            nearest = *choice;
            too_far = distance;
        }
    }
    return nearest ? nearest : only_overlapping(word, choices);
}
