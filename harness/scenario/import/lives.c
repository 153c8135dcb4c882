#include "harness/scenario/import/lives.h"

#include <string.h>

#include "harness/application/config/binding.h"
#include "harness/application/entries/entries.h"
#include "harness/application/recording/recording.h"

static const char *main_class_of(const Draft *draft) {
    return draft->project && draft->project->main_class
               ? qualified_name(draft->arena, draft->project->main_class)
               : draft->application;
}

static int by_beginning(const void *left, const void *right) {
    const int64_t first = number_at((*(const Life *const *)left)->file, "began_at_ms");
    const int64_t second = number_at((*(const Life *const *)right)->file, "began_at_ms");
    return (first > second) - (first < second);
}

static bool is_loaded(const Draft *draft, const Life *life) {
    EACH(const Life, other, draft->lives) {
        if (json_equal(other->file, life->file))
            return true;
    }
    return false;
}

bool lives_load(Draft *draft, const ImportOptions *options, Diagnostic **error) {
    draft->lives = list_new(draft->arena);
    const ContextWish wish = {options->context, main_class_of(draft)};
    for (const char *const *path = options->recordings; path && *path; path++) {
        Life *life = life_load(draft->arena, *path, wish, error);
        if (!life)
            return false;
        const Life *first = draft->lives->len > 0 ? draft->lives->pdata[0] : life;
        const char *application = text_at(first->context, "application");
        if (!wish.application && !wish.number &&
            g_strcmp0(application, text_at(life->context, "application")) != 0)
            return fail_at(error, IN_FILE(*path), "it records another application than %s does",
                           first->path);
        if (!is_loaded(draft, life))
            g_ptr_array_add(draft->lives, life);
    }
    g_ptr_array_sort(draft->lives, by_beginning);
    const char *class =
        draft->lives->len > 0 && !draft->project
            ? text_at(((const Life *)draft->lives->pdata[0])->context, "application")
            : NULL;
    draft->name = class ? simple_class_name(class) : draft->name;
    return true;
}

static const Life *newest(const Draft *draft) {
    return draft->lives->len > 0 ? draft->lives->pdata[draft->lives->len - 1] : NULL;
}

const char *lives_boot(const Draft *draft) {
    return newest(draft) ? text_at(newest(draft)->context, "boot") : NULL;
}

GPtrArray *lives_paths(const Draft *draft) {
    GPtrArray *paths = list_new(draft->arena);
    EACH(const Life, life, draft->lives) {
        g_ptr_array_add(paths, (void *)absolute_path(draft->arena, life->path));
    }
    return paths;
}

static GPtrArray *profiles_of(const Life *life) {
    GPtrArray *profiles = list_new(life->arena);
    EACH_UNDER(profile, life->context, "profiles") {
        g_ptr_array_add(profiles, (void *)json_string_value(profile));
    }
    return profiles;
}

static bool has_default_profile(const Config *config) {
    return g_strv_equal(config_profiles(config), WORDS("default"));
}

// As in a staging pod, whose settings need not be production's.
static bool is_elsewhere(const Draft *draft, const Life *life, const Scenario *settings) {
    const char *const *in_force = config_profiles(settings->config);
    const GPtrArray *seen = profiles_of(life);
    bool same = seen->len == g_strv_length((char **)in_force);
    EACH(const char, profile, seen) { same &= g_strv_contains(in_force, profile); }
    return draft->project && !same && (seen->len > 0 || !has_default_profile(settings->config));
}

// The newest life that ran under the scenario's profiles, or NULL.
static const Life *newest_here(const Draft *draft, const Scenario *settings) {
    const Life *found = NULL;
    EACH(const Life, life, draft->lives) {
        found = is_elsewhere(draft, life, settings) ? found : life;
    }
    return found;
}

GPtrArray *properties_seen(const Draft *draft, const Scenario *settings) {
    GPtrArray *seen = list_new(draft->arena);
    const Life *life = newest_here(draft, settings);
    const char *name;
    json_t *value;
    json_object_foreach(life ? json_object_get(life->context, "properties") : NULL, name, value) {
        const Entry *entry = config_find(settings->config, name);
        const char *in_force = entry ? config_value(settings->config, entry, NULL) : NULL;
        if (!model_property(name) || g_strcmp0(in_force, json_string_value(value)) == 0)
            continue;
        Entry *other = ARENA_NEW(draft->arena, Entry, 1);
        *other = (Entry){name, json_string_value(value), IN_FILE(life->path), NULL};
        g_ptr_array_add(seen, other);
    }
    return seen;
}

bool lives_take_settings(Draft *draft, Diagnostic **error) {
    const Life *life = newest(draft);
    if (!life)
        return true;
    if (!draft->profiles && profiles_of(life)->len > 0 &&
        (!draft->project || has_default_profile(draft->settings->config))) {
        draft->profiles = profiles_of(life);
        if (!draft_load_settings(draft, error))
            return false;
    }
    draft->seen_properties = properties_seen(draft, draft->settings);
    g_autoptr(Diagnostic) problem = NULL;
    return draft_load_settings(draft, &problem) ||
           fail_at(error, IN_FILE(life->path), "%s", problem->cause);
}

static const Note *note_saying(const Inventory *inventory, const char *message) {
    EACH(const Note, note, inventory->notes) {
        if (g_str_equal(note->message, message))
            return note;
    }
    return NULL;
}

static bool gives_assumed_property(const Life *life, const Note *note) {
    g_autofree char *name = g_strndup(note->message, strcspn(note->message, " "));
    return life && strstr(note->message, ASSUMED_SECTION) &&
           json_object_get(json_object_get(life->context, "properties"), name);
}

// Every note on the sources stays, so that the next comparison with them finds none new.
static void carry_notes(const Draft *draft, const Inventory *from_facts, const Life *here) {
    Inventory *seen = draft->inventory;
    EACH(Note, note, draft->as_read->notes) {
        if (note_saying(seen, note->message))
            continue;
        const Item *task = note->left_out ? item_named(seen->tasks, note->left_out->name) : NULL;
        const bool is_answered =
            note_saying(from_facts, note->message) || (task && !task->unresolved) ||
            gives_assumed_property(here, note) ||
            (here && recording_answers(here, note->kind, note->subject, note->message));
        if (is_answered)
            note->settled = arena_printf(draft->arena, "seen in %s",
                                         base_name((here ? here : newest(draft))->path));
        g_ptr_array_add(seen->notes, note);
    }
}

static void set_runtime(const Draft *draft, const Life *life) {
    Inventory *inventory = draft->inventory;
    EACH(const Key, key, draft->as_read->settings->keys) {
        key_set(inventory, inventory->settings, key->name, key->value)->comment = key->comment;
    }
    if (inventory->beans->len > 1)
        key_set(inventory, inventory->settings, "bean-order", datum_text(draft->arena, "listed"));
    if (!life)
        return;
    const Library *server = life_web_server(life);
    key_set(inventory, inventory->settings, "java",
            datum_count(draft->arena, inventory->facts->java));
    key_remove(inventory->settings, "web-server");
    if (server && server != &LIBRARY_TOMCAT)
        key_set(inventory, inventory->settings, "web-server",
                datum_text(draft->arena, server->name));
}

bool lives_lay_over(Draft *draft, const Scenario *settings, GPtrArray *warnings,
                    Diagnostic **error) {
    if (draft->lives->len == 0)
        return true;
    if (!draft_leave_out_refused(draft, error))
        return false;
    // The inventory is written from them already, and nothing else reads them.
    Facts *facts = draft->project ? (Facts *)draft->inventory->facts : facts_new(draft->arena);
    Inventory *from_facts = inventory_new(draft->arena);
    entries_write(facts, from_facts);
    EACH(const Life, life, draft->lives) {
        const Surroundings around = {draft->release,
                                     draft->project ? draft->project->tree->sources : NULL,
                                     is_elsewhere(draft, life, settings), warnings};
        if (around.is_elsewhere)
            warn_at(warnings, IN_FILE(life->path),
                    "it ran under other profiles than the scenario's, so it gives durations and "
                    "further work, and overrules nothing");
        recording_lay_over(life, facts, around);
    }
    draft->as_read = draft->inventory;
    draft->inventory = inventory_new(draft->arena);
    entries_write(facts, draft->inventory);
    const Life *here = newest_here(draft, settings);
    set_runtime(draft, here);
    if (!draft_leave_out_refused(draft, error))
        return false;
    carry_notes(draft, from_facts, here);
    return true;
}
