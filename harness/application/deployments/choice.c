#include "harness/application/deployments/offers.h"

static bool fail_to_choose(const Search *search, const GPtrArray *family, const char *wanted,
                           Diagnostic **error) {
    const char *folder = search->project->tree->folder;
    g_autoptr(GString) list = g_string_new(NULL);
    EACH(const Offer, each, family) {
        g_string_append_printf(list, "%s%s (%s)", list->len ? ", " : "",
                               environment_name(search, each, family),
                               relative_path(search->arena, folder, each->label));
    }
    if (wanted)
        return fail_at(error, IN_FILE("--environment"), "no environment is named %s; there are: %s",
                       wanted, list->len ? list->str : "none");
    return fail_at(error, IN_FILE(folder),
                   "the names do not tell which environment is production: %s. Choose with "
                   "--environment NAME, or name the files with --platform",
                   list->str);
}

static const Offer *named_in(const Search *search, const GPtrArray *family, const char *wanted) {
    const Offer *found = NULL;
    EACH(const Offer, each, family) {
        if (g_ascii_strcasecmp(environment_name(search, each, family), wanted) == 0 &&
            (!found || merit(search, each) > merit(search, found)))
            found = each;
    }
    return found;
}

static Place place_of(const Search *search, const Offer *offer) {
    if (offer->workload && !is_rendered(offer))
        return offer->workload->place;
    const char *chart = path_if_there(search->arena, offer->label, "Chart.yaml");
    return (Place){.file = chart ? chart : offer->label, .line = 1};
}

static void add_variants(const Search *search, const GPtrArray *family, const Offer *chosen,
                         PlatformFiles *files) {
    GHashTable *names = table_new(search->arena);
    EACH(const Offer, each, family) {
        if (each == chosen || each->is_bare)
            continue;
        if (!each->workload && chosen->workload) {
            note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, each),
                     "this environment cannot be rendered, so it is no variant");
            continue;
        }
        const char *name = environment_name(search, each, family);
        const char *unique = name;
        for (int count = 2; !g_hash_table_add(names, g_strdup(unique)); count++)
            unique = arena_printf(search->arena, "%s-%d", name, count);
        Environment *variant = ARENA_NEW(search->arena, Environment, 1);
        *variant = environment_of(search, each, unique);
        g_ptr_array_add(files->others, variant);
    }
}

// Returns whether one of them fits as well as the best.
static bool note_passed_over(const Search *search, GPtrArray *family, const Offer *best) {
    GHashTable *noted = table_new(search->arena);
    bool tied = false;
    EACH(const Offer, each, search->offers) {
        if (g_ptr_array_find(family, each, NULL))
            continue;
        const bool ties = merit(search, each) == merit(search, best);
        const bool elsewhere = may_deploy_it_too(search, best, each);
        tied |= ties;
        if (elsewhere && !ties && standing(each) < 2)
            list_add_once(search->passed_over, each->label);
        else if ((ties || elsewhere) &&
                 g_hash_table_add(
                     noted, g_strdup_printf("%s %s", each->home,
                                            ties && each->workload ? each->workload->name : "")))
            note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, each),
                     "%s %s fits the application as well as %s does; see platform.from",
                     each->workload ? each->workload->kind : "the deployment in",
                     each->workload ? each->workload->name : base_name(each->home),
                     best->fit > 0 || !best->workload ? "the chosen one" : best->workload->name);
    }
    return tied;
}

// Why the chosen one may not be the application in production; NULL if nothing suggests that.
static const char *weakness_of(const Search *search, const Offer *offer) {
    if (offer->stage < STAGE_UNNAMED)
        return "by its name this is not production";
    if (offer->form == FORM_COMPOSE && offer->stage != STAGE_PRODUCTION &&
        !text_matches("^[^#\\n]*(restart:|deploy:|stop_grace_period|\\bprod)",
                      text_of_file(search->arena, offer->home)))
        return "this Compose file has no restart policy or grace, so it may be a developer's";
    if (offer->workload && offer->fit == 0 && !offer->workload->runs_java &&
        !is_within(offer->home, search->project->tree->folder))
        return "nothing shows that this workload is the application";
    return NULL;
}

static void note_empty(const Search *search) {
    note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER,
             (Place){.file = search->empty, .line = 1},
             "this renders to no kind of workload that gracesim knows");
}

// Where all of a repository's sources are the application's, so are its deployments.
static const char *own_folder(const Project *project) {
    const Tree *tree = project->tree;
    if (project->has_siblings)
        return project->module;
    EACH(const char, path, tree->sources) {
        if (!is_within(path, tree->folder))
            return tree->folder;
    }
    return tree->root;
}

static bool choose(Search *search, const char *wanted, PlatformFiles *files, Diagnostic **error) {
    const Offer *best = NULL;
    EACH(const Offer, each, search->offers) {
        best = !best || merit(search, each) > merit(search, best) ? each : best;
    }
    GPtrArray *family = best ? family_of(search, best) : list_new(search->arena);
    if (!best && search->empty)
        note_empty(search);
    if (!best && !wanted)
        return true;
    if (best && note_passed_over(search, family, best) && best->fit == 0 && !wanted) {
        note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, best),
                 "no name tells which workload is the application; see platform.from");
        return true;
    }
    const Offer *chosen =
        wanted ? named_in(search, family, wanted) : production_in(search, family, best);
    if (!chosen)
        return fail_to_choose(search, family, wanted, error);
    if (!wanted && weakness_of(search, chosen))
        note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, chosen),
                 "%s, and no other deployment was found", weakness_of(search, chosen));
    if (search->empty && chosen->form == FORM_COMPOSE)
        note_empty(search);
    files->chosen = environment_of(search, chosen, environment_name(search, chosen, family));
    add_variants(search, family, chosen, files);
    return true;
}

bool platform_files_find(const Project *project, PlatformWish wish, Inventory *inventory,
                         PlatformFiles *files, Diagnostic **error) {
    Arena *arena = inventory->arena;
    Search search = {.project = project,
                     .arena = arena,
                     .inventory = inventory,
                     .hints = wish.hints,
                     .charts = list_new(arena),
                     .overlays = list_new(arena),
                     .offers = list_new(arena),
                     .passed_over = list_new(arena),
                     .own = own_folder(project)};
    offer_charts(&search);
    offer_overlays(&search);
    offer_files(&search);
    g_autoptr(Diagnostic) malformed = search.malformed;
    if (malformed && search.offers->len == 0)
        return fail_at(error, malformed->place, "%s", malformed->cause);
    if (malformed)
        note_add(inventory, FINDING_DEPLOYMENT_PASSED_OVER, malformed->place,
                 "this file is not in platform.from: %s", malformed->cause);
    *files =
        (PlatformFiles){environment_of(&search, NULL, NULL), list_new(arena), search.passed_over};
    return choose(&search, wish.environment, files, error);
}
