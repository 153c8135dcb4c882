#include "harness/application/config/misspelling.h"

#include <string.h>

#include "harness/application/config/binding.h"
#include "harness/application/config/formats.h"
#include "harness/application/config/names.h"
#include "harness/findings/rules/finding.h"
#include "harness/support/spelling.h"

enum { NEAR = 2, MAX_REPORTED = 100 };

// Names are compared without their dots, so that a dot in the wrong place is a near miss.
static char *letters_of(const char *name) { return name_uniform(name, '\0'); }

// Boot has few keys under these, so any other is a mistake.
static const char *const closed_prefixes[] = {"springtask", "springlifecycle", "springthreads",
                                              NULL};
// How the keys under them end that are Boot's and not modelled, or an application's own switches.
static const char *const harmless_endings[] = {"threadnameprefix",  "propagatecontext", "cron",
                                               "schedulingenabled", "executionenabled", NULL};
// What a key starts with when its block is indented under the wrong parent, or under none.
static const char *const wrong_parents[] = {
    "",           "spring", "springspring", "server", "serverspring", "springapplication",
    "management", NULL};

static bool any_matches(const char *const *parts, const char *letters,
                        gboolean (*matches)(const char *, const char *)) {
    for (; *parts; parts++)
        if (matches(letters, *parts))
            return true;
    return false;
}

static bool is_misplaced(const char *letters, const char *known) {
    const char *tail = g_str_has_prefix(known, "spring") ? known + strlen("spring") : known;
    if (!g_str_has_suffix(letters, tail))
        return false;
    g_autofree char *parent = g_strndup(letters, strlen(letters) - strlen(tail));
    return g_strv_contains(wrong_parents, parent);
}

// Grows with what the two share at their starts and their ends, and then with like lengths.
static size_t likeness(const char *a, const char *b) {
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    size_t shortest = MIN(a_length, b_length);
    size_t head = 0;
    size_t tail = 0;
    while (head < shortest && a[head] == b[head])
        head++;
    while (head + tail < shortest && a[a_length - tail - 1] == b[b_length - tail - 1])
        tail++;
    return (head + tail + 1) * MAX_NAME_BYTES -
           MIN(MAX(a_length, b_length) - shortest, MAX_NAME_BYTES - 1);
}

static GPtrArray *letters_of_properties(void) {
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    GPtrArray *known = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(known, letters_of(properties[i].name));
    return known;
}

static const ModelProperty *find_near(const char *name, const GPtrArray *known) {
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    g_autofree char *letters = letters_of(name);
    if (any_matches(harmless_endings, letters, g_str_has_suffix))
        return NULL;
    bool closed = any_matches(closed_prefixes, letters, g_str_has_prefix);
    const ModelProperty *nearest = NULL;
    size_t most_alike = 0;
    size_t least_distance = NEAR + 1;
    for (size_t i = 0; i < count; i++) {
        const char *candidate = known->pdata[i];
        size_t alike = likeness(letters, candidate);
        size_t distance = is_misplaced(letters, candidate) ? 0 : NEAR + 1;
        if (distance && ABS((int)strlen(letters) - (int)strlen(candidate)) <= NEAR)
            distance = MIN(distance, edit_distance(letters, candidate));
        if (distance < least_distance ||
            (closed && distance == least_distance && alike > most_alike)) {
            nearest = &properties[i];
            most_alike = alike;
            least_distance = distance;
        }
    }
    return nearest;
}

const ModelProperty *model_property_near(const char *name) {
    g_autoptr(GPtrArray) known = letters_of_properties();
    return find_near(name, known);
}

static void note_entry(const Source *source, const Entry *entry, const GPtrArray *known,
                       GPtrArray *findings) {
    const ModelProperty *meant = find_near(entry->name, known);
    if (g_str_has_prefix(entry->name, MISREAD_BYTE_ORDER_MARK))
        finding_add(findings, FINDING_BYTE_ORDER_MARK, meant ? meant->name : NULL, entry->place,
                    "a byte-order mark spoils the first key%s%s", meant ? ", " : "",
                    meant ? meant->name : "");
    if (!meant || entry_is_named(source, entry, meant->name))
        return;
    FindingKind kind =
        source->kind == SOURCE_SCENARIO ? FINDING_MISSPELT_SCENARIO_KEY : FINDING_MISSPELT_KEY;
    // A YAML line without a space after its colon can leave a value in the key.
    g_autofree char *key = g_strndup(entry->name, strcspn(entry->name, "=: "));
    finding_set_fix(finding_add(findings, kind, key, entry->place, "Boot has no property %s", key),
                    "Did you mean %s?", meant->name);
}

void note_misspelt_keys(const Config *config, GPtrArray *findings) {
    g_autoptr(GPtrArray) known = letters_of_properties();
    guint enough = findings->len + MAX_REPORTED;
    for (guint i = 0; i < config->sources->len; i++) {
        const Source *source = config->sources->pdata[i];
        for (guint k = 0; k < source->entries->len && findings->len < enough; k++)
            note_entry(source, source->entries->pdata[k], known, findings);
    }
}
