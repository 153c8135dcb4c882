#include "harness/scenario/import/draft.h"

#include <signal.h>
#include <string.h>

#include "harness/scenario/import/lives.h"
#include "harness/scenario/import/record.h"

enum { MAX_REFUSALS = 500 };

typedef struct {
    const Draft *draft;
    GString *text;
    GPtrArray *owners; // for each line, the Item that it belongs to, or NULL
} Page;

static void add_for(const Page *page, Item *owner, const char *lines) {
    g_string_append(page->text, lines);
    for (; (lines = strchr(lines, '\n')); lines++)
        g_ptr_array_add(page->owners, owner);
}

#define ADD(page, ...) add_for(page, NULL, arena_printf((page)->draft->arena, __VA_ARGS__))

static const char *profiles_in_force(const Draft *draft) {
    char **profiles = (char **)config_profiles(draft->settings->config);
    return arena_keep(draft->arena, g_strjoinv(", ", profiles), g_free);
}

static void add_properties(const Page *page) {
    const Draft *draft = page->draft;
    Arena *arena = draft->arena;
    const GPtrArray *seen = draft->seen_properties ? draft->seen_properties : list_new(arena);
    if (draft->assumed->len > 0)
        ADD(page,
            "  properties:  # assumed, as the files leave them open; put in the real values\n");
    else if (seen->len > 0)
        ADD(page, "  properties:\n");
    EACH(const Entry, entry, draft->assumed) {
        bool is_seen = false;
        EACH(const Entry, other, seen) { is_seen |= g_str_equal(other->name, entry->name); }
        if (!is_seen)
            ADD(page, "    %s: %s\n", entry->name, yaml_text(arena, entry->value));
    }
    EACH(const Entry, entry, seen) {
        ADD(page, "    %s: %s  # recorded\n", yaml_text(arena, entry->name),
            yaml_text(arena, entry->value));
    }
}

static void add_spring(const Page *page) {
    const Draft *draft = page->draft;
    Arena *arena = draft->arena;
    ADD(page, "spring:\n  boot: %s", yaml_text(arena, draft->boot));
    if (g_strcmp0(draft->built_with.text, draft->boot) == 0)
        ADD(page, "  # %s", one_line(arena, source_text(draft, draft->built_with.place)));
    ADD(page, "\n");
    EACH(const Key, key, draft->inventory->settings->keys) {
        ADD(page, "  %s", key_line(draft, *key));
    }
    if (draft->config->len > 0)
        ADD(page, "  config: %s\n", paths_text(draft, draft->config));
    else if (draft->project || draft->lives->len == 0)
        ADD(page, "  # config: ? (no application.properties or .yml was found)\n");
    if (draft->profiles)
        ADD(page, "  profiles: %s\n", profiles_text(draft));
    else if (draft->settings && (draft->project || draft->lives->len == 0))
        ADD(page, "  # profiles: [%s]  # in force now; after a change, run init --update\n",
            one_line(arena, profiles_in_force(draft)));
    add_properties(page);
}

static void add_settings(const Page *page) {
    ADD(page, "# Written by gracesim init. Replace each `unknown` with a duration, such as 20s or\n"
              "# {median: 2s, p99: 40s}, and run gracesim sweep. gracesim explain needs none.\n");
    ADD(page, "name: %s\n\n", yaml_text(page->draft->arena, page->draft->name));
    add_spring(page);
    ADD(page, "%s", platform_block(page->draft));
}

static bool any_in_force(const GPtrArray *items) {
    EACH(const Item, item, items) {
        if (!item->left_out)
            return true;
    }
    return false;
}

static void add_items(const Page *page, const char *section, const GPtrArray *items) {
    Arena *arena = page->draft->arena;
    const bool are_tasks = items == page->draft->inventory->tasks;
    if (items->len > 0)
        ADD(page, "\n%s%s:\n", any_in_force(items) ? "" : "# ", section);
    EACH(Item, item, items) {
        if (!item->left_out)
            add_for(page, item, prefixed(arena, "  ", item_block(page->draft, item, are_tasks)));
    }
    EACH(const Item, item, items) {
        if (item->left_out)
            ADD(page, "\n  # %s: %s\n%s", item->unresolved ? "Unresolved" : "Inactive",
                one_line(arena, item->left_out),
                prefixed(arena, "  # ", item_block(page->draft, item, are_tasks)));
    }
}

static void add_sources(const Page *page) {
    const Draft *draft = page->draft;
    ADD(page, "\n# What each verdict first compares this file with.\nsources:\n");
    if (draft->project)
        ADD(page, "  from: %s\n", path_text(draft, draft->project->tree->folder));
    if (draft->application)
        ADD(page, "  application: %s\n", yaml_text(draft->arena, draft->application));
    if (draft->actuator)
        ADD(page, "  actuator: %s\n", path_text(draft, draft->actuator));
    if (draft->lives->len > 0)
        ADD(page, "  recordings: %s\n", paths_text(draft, lives_paths(draft)));
    if (draft->inventory->notes->len > 0)
        ADD(page,
            "  # Each `unresolved` note keeps a pass inconclusive until it has `settled: REASON`.\n"
            "  notes:\n");
    EACH(const Note, note, draft->inventory->notes) {
        ADD(page, "%s", prefixed(draft->arena, "    ", note_block(draft, note)));
    }
    if (draft->settings)
        ADD(page,
            "  # What init last read. By this it tells your edits from changes in the sources.\n  "
            "read:\n%s",
            prefixed(draft->arena, "    ", record_block(draft->arena, record_of(draft))));
}

static void add_inventory(const Page *page) {
    const Inventory *inventory = page->draft->inventory;
    add_items(page, "beans", inventory->beans);
    add_items(page, "tasks", inventory->tasks);
    const Scenario *settings = page->draft->settings;
    const int stop_signal = settings ? settings->model.platform.signal_number : 0;
    ADD(page, "\nexpect:\n  exit-code: %d  # no SIGKILL\n",
        128 + (stop_signal ? stop_signal : SIGTERM));
    if (any_task_has(inventory, NULL))
        ADD(page, "  # postponed: a fixed-rate or fixed-delay firing is left to the next pod.\n"
                  "  tasks:\n    " EXPECT_NO_HARM);
    if (any_task_has(inventory, "consume"))
        ADD(page, "  consumers:\n    " EXPECT_NO_LOSS);
    ADD(page, "%s", variants_block(page->draft));
    add_sources(page);
}

Overrides without_pre_stop(void) {
    static const Override none = {"platform.pre-stop", "0", NULL};
    return (Overrides){&none, 1};
}

static Scenario *load(const Page *page, Diagnostic **error) {
    return scenario_parse(page->draft->path, page->text->str, page->text->len, without_pre_stop(),
                          error);
}

bool draft_load_settings(Draft *draft, Diagnostic **error) {
    Draft attempt = *draft;
    attempt.assumed = assumed_properties(draft);
    g_autoptr(GString) text = g_string_new(NULL);
    const Page page = {&attempt, text, list_new(draft->arena)};
    add_settings(&page);
    Scenario *settings = load(&page, error);
    if (settings) {
        draft->assumed = attempt.assumed;
        draft->settings = arena_keep(draft->arena, settings, (GDestroyNotify)scenario_free);
    }
    return settings != NULL;
}

static void warn_of_questions(const Scenario *scenario, GPtrArray *warnings) {
    const Deployment *deployment = scenario->deployment;
    if (deployment && deployment->obstacle)
        warn_at(warnings, deployment->obstacle->place, "%s, then init --update",
                deployment->obstacle->cause);
    if (deployment && deployment->pre_stop_question)
        warn_at(warnings, deployment->pre_stop_place, "%s; fill in platform.pre-stop",
                deployment->pre_stop_question);
    EACH(const Finding, finding, scenario->findings) {
        const Place source =
            finding->subject ? scenario_source_of(scenario, finding->subject) : NOWHERE;
        if (finding_rule(finding->kind)->severity == SEVERITY_ERROR)
            warn_at(warnings, source.file ? source : finding->place, "%s. %s", finding->message,
                    finding_fix(finding));
    }
}

char *draft_write(const Draft *draft, GPtrArray *warnings, Diagnostic **error) {
    for (int refusals = 0;; refusals++) {
        g_autoptr(Arena) scratch = arena_new();
        Draft attempt = *draft;
        attempt.arena = scratch;
        g_autoptr(GString) text = g_string_new(NULL);
        const Page page = {&attempt, text, list_new(scratch)};
        add_settings(&page);
        add_inventory(&page);
        g_autoptr(Diagnostic) refusal = NULL;
        g_autoptr(Scenario) scenario = load(&page, &refusal);
        if (scenario) {
            warn_of_questions(scenario, warnings);
            return g_strdup(text->str);
        }
        const guint line = (guint)refusal->place.line - 1;
        Item *item = g_strcmp0(refusal->place.file, draft->path) == 0 && line < page.owners->len
                         ? page.owners->pdata[line]
                         : NULL;
        if (!item || refusals == MAX_REFUSALS) {
            fail_at(error, item ? item->place : refusal->place, "%s", refusal->cause);
            return NULL;
        }
        item_unresolved(draft->inventory, item, arena_strdup(draft->arena, refusal->cause));
    }
}

bool draft_leave_out_refused(const Draft *draft, Diagnostic **error) {
    Draft bare = *draft;
    bare.config = bare.assumed = bare.seen_properties = list_new(draft->arena);
    bare.platform = (PlatformFiles){0};
    bare.settings = NULL;
    g_autofree char *text = draft_write(&bare, NULL, error);
    return text != NULL;
}
