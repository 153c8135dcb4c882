#include "harness/deployment/choice.h"

#include "harness/support/spelling.h"

enum { WITH_KIND = 1, WITH_CONTAINER = 2, WITH_SCOPE = 4, FORM_COUNT = 8 };

// NULL if the candidate lacks a part. Free it with g_free().
static char *form_of(const Candidate *candidate, int form) {
    const char *parts[] = {form & WITH_SCOPE ? candidate->scope : "",
                           form & WITH_KIND ? candidate->workload.kind : "", candidate->own_name,
                           form & WITH_CONTAINER ? candidate->container : ""};
    return parts[0] && parts[3] ? g_build_path("/", parts[0], parts[1], parts[2], parts[3], NULL)
                                : NULL;
}

void name_candidates(Reading *reading) {
    g_autoptr(GHashTable) once = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) twice = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < reading->candidates->len; i++) {
        const Candidate *candidate = reading->candidates->pdata[i];
        for (int form = 0; form < FORM_COUNT && !candidate->is_sidecar; form++) {
            char *name = form_of(candidate, form);
            if (name)
                g_hash_table_add(g_hash_table_contains(once, name) ? twice : once, name);
        }
    }
    for (guint i = 0; i < reading->candidates->len; i++) {
        Candidate *candidate = reading->candidates->pdata[i];
        for (int form = candidate->is_sidecar ? WITH_CONTAINER : 0; form < FORM_COUNT; form++) {
            g_autofree char *name = form_of(candidate, form);
            if (name && !g_hash_table_contains(twice, name)) {
                candidate->workload.name = arena_strdup(reading->arena, name);
                break;
            }
        }
    }
}

static bool is_chosen_by(const Candidate *candidate, const char *wanted) {
    for (int form = 0; wanted && form < FORM_COUNT; form++) {
        g_autofree char *name = form_of(candidate, form);
        if (name && (!candidate->is_sidecar || (form & WITH_CONTAINER)) &&
            g_ascii_strcasecmp(name, wanted) == 0)
            return true;
    }
    return wanted ? g_strcmp0(candidate->alias, wanted) == 0 : !candidate->is_sidecar;
}

static char *listing_of(const GPtrArray *candidates) {
    GString *listing = g_string_new(NULL);
    for (guint i = 0; i < candidates->len; i++) {
        const Workload *workload = &((const Candidate *)candidates->pdata[i])->workload;
        g_string_append_printf(listing, "%s%s (%s)", i ? ", " : "", workload->name, workload->kind);
    }
    return g_string_free(listing, false);
}

static void fail_unknown_workload(Reading *reading) {
    const DeploymentRequest *request = reading->request;
    g_autofree const char **names = g_new0(const char *, reading->candidates->len + 1);
    for (guint i = 0; i < reading->candidates->len; i++)
        names[i] = ((const Candidate *)reading->candidates->pdata[i])->workload.name;
    const char *nearest = nearest_word(request->workload, names);
    g_autofree char *hint =
        nearest ? g_strdup_printf("; did you mean \"%s\"?", nearest) : g_strdup(".");
    g_autofree char *listing = listing_of(reading->candidates);
    fail_at(reading->error, request->workload_place,
            "no workload is named \"%s\"%s The files hold: %s", request->workload, hint, listing);
}

static void fail_ambiguous(Reading *reading, const GPtrArray *chosen) {
    const Workload *first = &((const Candidate *)chosen->pdata[0])->workload;
    const Workload *second = &((const Candidate *)chosen->pdata[1])->workload;
    g_autofree char *listing = listing_of(chosen);
    g_autofree char *other = place_text(first->place);
    if (g_str_equal(first->name, second->name))
        fail_at(reading->error, second->place,
                "%s is also defined at %s; if one is a Kustomize patch, give platform.from the "
                "folder that `kustomize build` takes",
                second->name, other);
    else
        fail_at(reading->error,
                reading->request->workload ? reading->request->workload_place
                                           : reading->request->paths_place,
                "the files hold several workloads; choose one with platform.workload: %s", listing);
}

// A chart's jobs and databases only stand beside its one service.
static void drop_helpers(GPtrArray *candidates) {
    g_autoptr(GPtrArray) services = g_ptr_array_new();
    for (guint i = 0; i < candidates->len; i++) {
        const Workload *workload = &((const Candidate *)candidates->pdata[i])->workload;
        if (!workload->is_job && !workload->is_infrastructure)
            g_ptr_array_add(services, candidates->pdata[i]);
    }
    if (services->len == 1) {
        g_ptr_array_set_size(candidates, 0);
        g_ptr_array_add(candidates, services->pdata[0]);
    }
}

const Candidate *choose_candidate(Reading *reading) {
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < reading->candidates->len; i++)
        if (is_chosen_by(reading->candidates->pdata[i], reading->request->workload))
            g_ptr_array_add(chosen, reading->candidates->pdata[i]);
    if (reading->is_rendered)
        drop_helpers(chosen);
    if (chosen->len == 1)
        return chosen->pdata[0];
    if (reading->candidates->len == 0)
        fail_at(reading->error, reading->request->paths_place,
                "no workload in %s: no Kubernetes object with containers, Compose service, task "
                "definition, application manifest, systemd unit or Dockerfile",
                reading->request->paths && reading->request->paths[0] ? reading->request->paths[0]
                                                                      : "an empty list");
    else if (chosen->len == 0)
        fail_unknown_workload(reading);
    else
        fail_ambiguous(reading, chosen);
    return NULL;
}
