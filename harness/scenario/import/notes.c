// What a loaded scenario says about its sources.
#include <string.h>

#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/import.h"
#include "harness/support/file.h"

// "path:line", where the path starts at sources.from.
static Place place_written(const Scenario *scenario, const Node *written) {
    if (!node_text(written))
        return NOWHERE;
    char *path = arena_strdup(scenario->arena, written->text);
    char *colon = strrchr(path, ':');
    guint64 line = 0;
    if (colon && g_ascii_string_to_unsigned(colon + 1, 10, 1, INT32_MAX, &line, NULL))
        *colon = '\0';
    const Node *from = node_at(scenario->tree, "sources", "from", NULL);
    g_autofree char *folder = node_text(from) ? path_beside(from->place.file, from->text) : NULL;
    if (folder && strcmp(folder, ".") != 0)
        path = arena_keep(scenario->arena, g_build_filename(folder, path, NULL), g_free);
    return (Place){.file = path, .line = (int)line};
}

Place import_source_of(const Scenario *scenario, const char *name) {
    const Node *source = node_at(scenario->tree, "tasks", name, "source", NULL);
    return place_written(scenario,
                         source ? source : node_at(scenario->tree, "beans", name, "source", NULL));
}

void import_findings(const Scenario *scenario, GPtrArray *findings) {
    const Node *notes = node_at(scenario->tree, "sources", "notes", NULL);
    for (size_t i = 0; notes && i < notes->count; i++) {
        const Node *note = notes->items[i];
        const char *rule = node_text(node_get(note, "rule"));
        const char *message = node_text(node_get(note, "message"));
        FindingKind kind;
        if (!rule || !finding_kind_named(rule, NOWHERE, &kind, NULL))
            kind = FINDING_SOURCE_NOT_UNDERSTOOD;
        if (message && !node_text(node_get(note, "settled")))
            finding_add(findings, kind, NULL, place_written(scenario, node_get(note, "at")), "%s",
                        message);
    }
}
