#include "harness/application/unseen/search.h"

enum { USES_NAMED = 3 };

typedef struct {
    FindingKind kind;
    const char *subject;
    const char *statement;
    Place place;
    GPtrArray *uses;
} Doubt;

void doubt_add(const Search *search, FindingKind kind, const char *subject, const char *statement,
               Place place, const char *use) {
    Doubt *doubt = NULL;
    EACH(Doubt, each, search->doubts) {
        if (each->kind == kind && strcmp(each->subject, subject) == 0)
            doubt = each;
    }
    if (!doubt) {
        doubt = ARENA_NEW(search->arena, Doubt, 1);
        *doubt = (Doubt){kind, subject, statement, place, list_new(search->arena)};
        g_ptr_array_add(search->doubts, doubt);
    }
    g_ptr_array_add(doubt->uses, (void *)use);
}

static void note_doubt(const Search *search, const Doubt *doubt) {
    g_autoptr(GString) uses = g_string_new(NULL);
    for (guint i = 0; i < MIN(doubt->uses->len, USES_NAMED); i++)
        g_string_append_printf(uses, "%s%s", i ? ", " : "", (const char *)doubt->uses->pdata[i]);
    if (doubt->uses->len > USES_NAMED)
        g_string_append_printf(uses, " and %u more", doubt->uses->len - USES_NAMED);
    note_add(search->inventory, doubt->kind, doubt->place, "%s: %s", doubt->statement, uses->str)
        ->subject = *doubt->subject ? doubt->subject : NULL;
}

// One without a run() of its own only names or wraps the work of others.
static void note_thread_subclasses(const Search *search) {
    const GPtrArray *near = declarations_near(search->sources, WORDS("Thread"));
    EACH(const Declaration, type, near) {
        const Token *name = type->kind == DECLARES_TYPE ? span_find(type->type, "Thread") : NULL;
        if (!name || type_seen_from(search->sources, type, "Thread"))
            continue;
        const GPtrArray *family = descendants_of(search->sources, type);
        EACH(const Declaration, each, family) {
            const Use use = {USE_SUPERTYPE, each == type ? name : each->type.from, each};
            const Declaration *run = member_named(each, DECLARES_METHOD, "run");
            if (run && !is_run_by_a_task(search->application, run) &&
                is_worth_a_doubt(search, use, each->name))
                doubt_add(search, FINDING_UNSEEN_THREAD, "", "a Thread that Spring does not await",
                          declared_at(each), each->name);
        }
    }
}

void note_unseen_work(Application *application, const Project *project, Inventory *inventory) {
    Arena *arena = project->tree->arena;
    const Search search = {application, project,          inventory,      project->sources,
                           arena,       table_new(arena), list_new(arena)};
    const Library *server = project_web_server(project, application->config);
    if (server && server != &LIBRARY_TOMCAT)
        key_set(inventory, inventory->settings, "web-server", datum_text(arena, server->name));
    note_libraries(&search);
    note_unknown_libraries(&search);
    note_scanned_packages(&search);
    note_thread_subclasses(&search);
    note_other_sources(&search);
    note_remote_configuration(&search);
    note_signal_handlers(&search);
    EACH(const Doubt, doubt, search.doubts) { note_doubt(&search, doubt); }
}
