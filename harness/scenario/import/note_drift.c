// Notes that are new or gone. One that init did not write is the user's.
#include <string.h>

#include "harness/scenario/import/drift.h"

static const char *message_of(const Node *note) {
    const char *message = node_text(node_get(note, "message"));
    return message ? message : "";
}

static bool is_recorded(const Drift *drift, const char *entry, const char *message) {
    return datum_get(datum_get(drift->recorded, entry), fingerprint(drift->arena, message));
}

// The platform's files and the assumed properties are looked at again only while they are init's.
static bool is_gone(const Drift *drift, const Node *note) {
    const char *message = message_of(note);
    if (drift->recorded)
        return is_recorded(drift, RECORD_NOTES, message) ||
               (drift->draft->platform_found && is_recorded(drift, RECORD_SETTING_NOTES, message));
    return !strstr(message, "platform.from") && !strstr(message, ASSUMED_SECTION);
}

static const Note *take_note(GPtrArray *notes, const char *message) {
    EACH(const Note, note, notes) {
        if (strcmp(note->message, message) == 0)
            return g_ptr_array_steal_index(notes, note_index);
    }
    return NULL;
}

static void settle(const Drift *drift, const Node *mine, const Note *note) {
    if (!note->settled || node_given(mine, "settled"))
        return;
    REPORT(drift, "settled: the note that %s", note->message);
    editor_add(drift->editor, EDIT_SET, mine, "settled", yaml_text(drift->arena, note->settled));
}

static void add_notes(const Drift *drift, const GPtrArray *notes) {
    Arena *arena = drift->arena;
    const Node *sources = node_given(drift->tree, "sources");
    g_autoptr(GString) added = g_string_new(NULL);
    EACH(const Note, note, notes) {
        REPORT(drift, "new: note at %s: %s", source_text(drift->draft, note->place), note->message);
        g_string_append(added, note_block(drift->draft, note));
    }
    if (added->len > 0 && sources)
        editor_add(drift->editor, EDIT_APPEND, sources, "notes", arena_strdup(arena, added->str));
    else if (added->len > 0)
        editor_add(drift->editor, EDIT_APPEND, drift->tree, "sources",
                   arena_printf(arena, "notes:\n%s", prefixed(arena, "  ", added->str)));
}

void follow_notes(const Drift *drift) {
    const Draft *draft = drift->draft;
    const Node *notes = node_at(drift->tree, "sources", "notes", NULL);
    Datum *print = (Datum *)notes_print(draft, false);
    g_autoptr(GPtrArray) unmatched = g_ptr_array_copy(draft->inventory->notes, NULL, NULL);
    g_ptr_array_extend(unmatched, drift->conflicts, NULL, NULL);
    for (size_t i = 0; notes && i < notes->count; i++) {
        const char *message = message_of(notes->items[i]);
        const Note *note = take_note(unmatched, message);
        if (note) {
            follow_place(drift, notes->items[i], "at", note->place);
            settle(drift, notes->items[i], note);
        } else if (is_gone(drift, notes->items[i]) && drift->partial) {
            datum_put(print, fingerprint(drift->arena, message), datum_map(drift->arena));
        } else if (is_gone(drift, notes->items[i])) {
            const bool has_users_words = !drift->recorded || node_get(notes->items[i], "settled");
            REPORT(drift, "gone: the note that %s", message);
            editor_remove_item(drift->editor, notes, i,
                               has_users_words ? "This note is gone." : NULL);
        }
    }
    add_notes(drift, unmatched);
    datum_put(drift->record, RECORD_SETTING_NOTES,
              draft->platform_found ? notes_print(draft, true)
                                    : datum_get(drift->recorded, RECORD_SETTING_NOTES));
    datum_put(drift->record, RECORD_NOTES, print);
}
