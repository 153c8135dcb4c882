#include <string.h>

#include "harness/application/deployments/offers.h"
#include "harness/deployment/unfilled.h"

static bool is_rendered(const Offer *offer) {
    return offer->form == FORM_CHART || offer->form == FORM_OVERLAY;
}

static bool is_recognised(const Offer *offer) {
    return offer->fit > 0 || is_rendered(offer) ||
           (offer->form == FORM_FILE && offer->workload->runs_java);
}

// Compose often serves development alone, so only one that is called production beats a manifest,
// and then only a developer's.
static int standing(const Offer *offer) {
    if (offer->form == FORM_COMPOSE)
        return offer->stage == STAGE_PRODUCTION ? 2 : 0;
    return offer->stage == STAGE_DEVELOPMENT ? 1 : 3;
}

// How surely it is the application's deployment, whatever the environment. Each term outweighs
// those after it.
static int merit(const Search *search, const Offer *offer) {
    const Workload *workload = offer->workload;
    const int terms[] = {
        is_recognised(offer),
        standing(offer),
        !workload || !workload->is_job,
        workload ? offer->fit : MAX(offer->fit, 2),
        workload && workload->runs_java,
        offer->near,
        is_rendered(offer),
        !workload || workload->runs_on != RUNS_WITHOUT_IMAGE,
        workload && name_fit(search, base_name(workload->name)) == 3,
    };
    int total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        total = total * 4 + terms[i];
    return total;
}

static bool same_way(const Offer *one, const Offer *other) {
    return one->form == other->form &&
           (one->form != FORM_CHART || g_str_equal(one->home, other->home)) &&
           (one->form != FORM_FILE || one->workload->runs_on == other->workload->runs_on);
}

static bool same_image(const Search *search, const Offer *one, const Offer *other) {
    const char *image = image_name(search->arena, one->workload);
    return *image && !strpbrk(image, "$<{") && !is_unfilled(image) &&
           g_str_equal(image, image_name(search->arena, other->workload));
}

// Whether they are one workload in two environments.
static bool same_workload(const Search *search, const Offer *one, const Offer *other) {
    if (!one->workload || !other->workload)
        return true;
    const char *name = plain_name(search->arena, base_name(one->workload->name));
    return g_str_equal(name, plain_name(search->arena, base_name(other->workload->name))) ||
           (is_rendered(one) && one->label != other->label && same_image(search, one, other));
}

// The best offer's workload in each environment, and others that run its image, such as a worker.
static GPtrArray *family_of(const Search *search, const Offer *best) {
    GPtrArray *family = list_new(search->arena);
    EACH(const Offer, each, search->offers) {
        if (each == best ||
            (same_way(best, each) && (!each->workload || !best->workload ||
                                      (each->workload->is_job == best->workload->is_job &&
                                       (same_workload(search, best, each) ||
                                        (is_recognised(best) && same_image(search, best, each)))))))
            g_ptr_array_add(family, (void *)each);
    }
    return family;
}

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

// NULL where the names do not tell. A bare chart or base is production if the rest is development.
static const Offer *production_in(const Search *search, const GPtrArray *family,
                                  const Offer *best) {
    const Offer *production = NULL;
    const Offer *unnamed = NULL;
    GHashTable *deployed = table_new(search->arena);
    bool has_bare = false;
    EACH(const Offer, each, family) {
        if (each->stage == STAGE_PRODUCTION &&
            (!production || merit(search, each) > merit(search, production)))
            production = each;
        if (each->stage == STAGE_DEVELOPMENT || !same_workload(search, best, each))
            continue;
        if (each->stage == STAGE_UNNAMED && (!unnamed || each == best))
            unnamed = each;
        has_bare |= each->is_bare;
        if (each->stage == STAGE_UNNAMED || is_rendered(each))
            g_hash_table_add(deployed, g_strdup(each->label));
    }
    if (production)
        return production;
    if (unnamed)
        return g_hash_table_size(deployed) == 1 ||
                       (!has_bare && unnamed->form == FORM_COMPOSE && unnamed == best)
                   ? unnamed
                   : NULL;
    EACH(const Offer, each, family) {
        if (each->label != best->label && standing(each) == standing(best))
            return NULL;
    }
    return best;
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
    if (!is_rendered(offer))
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
        const bool elsewhere = !same_way(best, each) && is_recognised(each) &&
                               (!each->workload || each->fit >= MIN(best->fit, 2));
        tied |= ties;
        if (each->form == FORM_COMPOSE && best->form != FORM_COMPOSE && standing(each) == 0)
            list_add_once(search->passed_over, each->label);
        else if ((ties || (elsewhere && standing(each) > 1)) &&
                 g_hash_table_add(
                     noted, g_strdup_printf("%s %s", each->home,
                                            ties && each->workload ? each->workload->name : "")))
            note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, each),
                     "%s %s fits the application as well as %s in %s does; see platform.from",
                     each->workload ? each->workload->kind : "the deployment in",
                     each->workload ? each->workload->name : base_name(each->home),
                     best->workload ? best->workload->name : "the one", base_name(best->home));
    }
    return tied;
}

static bool choose(Search *search, const char *wanted, PlatformFiles *files, Diagnostic **error) {
    const Offer *best = NULL;
    EACH(const Offer, each, search->offers) {
        best = !best || merit(search, each) > merit(search, best) ? each : best;
    }
    GPtrArray *family = best ? family_of(search, best) : list_new(search->arena);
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
    if (!wanted && chosen->stage < STAGE_UNNAMED)
        note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER, place_of(search, chosen),
                 "by its name this is not production, and no other deployment was found");
    files->chosen = environment_of(search, chosen, environment_name(search, chosen, family));
    add_variants(search, family, chosen, files);
    return true;
}

bool platform_files_find(const Project *project, PlatformWish wish, Inventory *inventory,
                         PlatformFiles *files, Diagnostic **error) {
    Arena *arena = inventory->arena;
    Search search = {project,         arena,           inventory,       wish.hints, list_new(arena),
                     list_new(arena), list_new(arena), list_new(arena), NULL};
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
