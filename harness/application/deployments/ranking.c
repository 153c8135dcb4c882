// Which offer is the application, and which of its environments is production.
#include <string.h>

#include "harness/application/deployments/offers.h"
#include "harness/deployment/common/unfilled.h"

bool is_rendered(const Offer *offer) {
    return offer->form == FORM_CHART || offer->form == FORM_OVERLAY;
}

static bool is_recognised(const Offer *offer) {
    return offer->fit > 0 || is_rendered(offer) ||
           (offer->form == FORM_FILE && offer->workload->runs_java);
}

int standing(const Offer *offer) {
    if (offer->form == FORM_COMPOSE)
        return offer->stage == STAGE_PRODUCTION ? 2 : 0;
    return offer->stage == STAGE_DEVELOPMENT ? 1 : 3;
}

int merit(const Search *search, const Offer *offer) {
    const Workload *workload = offer->workload;
    const int terms[] = {
        is_recognised(offer),
        standing(offer),
        !workload || !workload->is_job,
        workload ? offer->fit : MAX(offer->fit, 2),
        workload && workload->runs_java,
        offer->near,
        is_rendered(offer),
        !offer->is_subchart,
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

static bool names_its_image(const Search *search, const Offer *offer) {
    const char *image = image_name(search->arena, offer->workload);
    return *image && !strpbrk(image, "$<{") && !is_unfilled(image);
}

static bool same_image(const Search *search, const Offer *one, const Offer *other) {
    return names_its_image(search, one) && g_str_equal(image_name(search->arena, one->workload),
                                                       image_name(search->arena, other->workload));
}

// Whether they are one workload in two environments.
static bool same_workload(const Search *search, const Offer *one, const Offer *other) {
    if (!one->workload || !other->workload)
        return true;
    const char *name = plain_name(search->arena, base_name(one->workload->name));
    return g_str_equal(name, plain_name(search->arena, base_name(other->workload->name))) ||
           (is_rendered(one) && one->label != other->label && same_image(search, one, other));
}

GPtrArray *family_of(const Search *search, const Offer *best) {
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

const Offer *production_in(const Search *search, const GPtrArray *family, const Offer *best) {
    const Offer *production = NULL;
    const Offer *unnamed = NULL;
    GHashTable *deployed = table_new(search->arena);
    bool has_bare = false;
    EACH(const Offer, each, family) {
        if (each->stage == STAGE_PRODUCTION &&
            (!production || merit(search, each) > merit(search, production) ||
             (merit(search, each) == merit(search, production) &&
              strlen(each->label) < strlen(production->label))))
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

bool may_deploy_it_too(const Search *search, const Offer *best, const Offer *other) {
    if (other->is_subchart && best->form == FORM_CHART)
        return false;
    if (!same_way(best, other))
        return (is_recognised(other) || other->form == FORM_COMPOSE) &&
               (!other->workload || other->form == FORM_COMPOSE || other->fit >= MIN(best->fit, 2));
    return other->workload && other->fit > 0 && other->workload->runs_java &&
           !other->workload->is_job && !names_its_image(search, other);
}
