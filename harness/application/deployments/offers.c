// Which workloads may be the application's.
#include "harness/application/deployments/offers.h"

#include <string.h>

Offer offer_of(const Search *search, Form form, const char *home) {
    Offer offer = {.form = form, .home = home, .label = home, .paths = list_new(search->arena)};
    g_ptr_array_add(offer.paths, (void *)home);
    offer.near = is_within(home, search->own);
    return offer;
}

static bool is_in_other_module(const Project *project, const char *path) {
    const char *module = module_of(project->tree, path);
    return is_within(path, project->tree->root) && !is_within(project->module, module) &&
           !is_within(module, project->module);
}

// Most Compose services only stand beside the application, and most jobs only call it.
static bool shows_some_sign(const Offer *offer) {
    const Workload *workload = offer->workload;
    if (workload->is_job || g_str_has_prefix(workload->kind, "Heroku"))
        return workload->runs_java;
    return offer->form != FORM_COMPOSE ||
           (!text_matches("compose\\.(?!prod|ya?ml$)", base_name(offer->label)) &&
            (!workload->image || workload->runs_java ||
             text_matches("(?i)^(app(lication)?|api|web(app)?|backend|server|service|worker)$|java|"
                          "spring",
                          workload->name)));
}

// As a proxy does, whose manifest and Dockerfile share a folder.
static bool has_image_without_java(const Search *search, const Offer *offer) {
    const char *folder = parent_of(search->arena, offer->home);
    const char *text =
        text_of_file(search->arena, path_if_there(search->arena, folder, "Dockerfile"));
    return offer->form == FORM_FILE && !is_within(search->project->module, folder) &&
           text_matches("(?i)^FROM +(\\S*/)?(nginx|httpd|haproxy|caddy|node|python|golang)",
                        text) &&
           !text_matches("(?i)java|jre|jdk|\\.jar", text);
}

static bool may_be_application(const Search *search, const Offer *offer) {
    const Workload *workload = offer->workload;
    if (!offer->near && (offer->fit < 2 || is_in_other_module(search->project, offer->home)))
        return false;
    if (has_image_without_java(search, offer))
        return false;
    if (!workload || offer->fit == 3)
        return true;
    return !workload->is_infrastructure &&
           ((offer->fit > 0 && !workload->is_job) || shows_some_sign(offer));
}

static void add_offer(Search *search, Offer offer) {
    const Workload *workload = offer.workload;
    if (workload) {
        offer.fit = MAX(name_fit(search, base_name(workload->name)),
                        name_fit(search, image_name(search->arena, workload)));
        if (offer.stage == STAGE_UNNAMED && offer.form != FORM_COMPOSE)
            offer.stage = stage_of(search, workload->name);
    }
    if (!may_be_application(search, &offer))
        return;
    if (offer.form == FORM_COMPOSE && offer.stage == STAGE_DEVELOPMENT)
        list_add_once(search->passed_over, offer.label);
    else
        g_ptr_array_add(search->offers,
                        arena_keep(search->arena, g_memdup2(&offer, sizeof offer), g_free));
}

static void note_unreadable(Search *search, const Offer *offer, Diagnostic *problem) {
    if (offer->form == FORM_COMPOSE && offer->stage == STAGE_DEVELOPMENT)
        return;
    if (text_matches("\\{[{%]|<%|@\\w+@|#\\{", text_of_file(search->arena, offer->home)))
        note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER,
                 (Place){.file = offer->home, .line = 1},
                 "this is a template that gracesim cannot fill in; render it, and name the result "
                 "in platform.from");
    else if (search->malformed)
        note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER,
                 (Place){.file = offer->home, .line = MAX(problem->place.line, 1)},
                 "this file is not in platform.from: %s", problem->cause);
    else
        fail_at(&search->malformed, problem->place, "%s", problem->cause);
}

void offer_workloads(Search *search, Offer offer) {
    if (offer.stage != STAGE_DEVELOPMENT || offer.form != FORM_COMPOSE)
        offer.stage = stage_of(search, offer.label);
    g_autoptr(Diagnostic) problem = NULL;
    const GPtrArray *workloads = manifests_workloads(
        search->arena, list_ended(search->arena, offer.paths), NOWHERE, &problem);
    if (workloads && workloads->len == 0 && offer.near && !search->empty &&
        offer.stage != STAGE_DEVELOPMENT &&
        (is_rendered(&offer) ||
         (offer.form == FORM_FILE &&
          text_matches("^kind: *Template", text_of_file(search->arena, offer.home)) &&
          text_matches("^ +image:", text_of_file(search->arena, offer.home)))))
        search->empty = offer.home;
    if (workloads) {
        EACH(const Workload, workload, workloads) {
            offer.workload = workload;
            add_offer(search, offer);
        }
    } else if (offer.form == FORM_CHART || offer.form == FORM_OVERLAY) {
        add_offer(search, offer);
    } else if (offer.near) {
        note_unreadable(search, &offer, problem);
    }
}
