// Manifests, task definitions, units and Compose files that stand on their own.
#include <string.h>

#include "harness/application/deployments/offers.h"
#include "harness/support/file.h"

// Ways of deploying that gracesim does not read: a file's name, and what it must hold.
static const struct {
    const char *name;
    const char *holds;
    const char *what;
} foreign[] = {
    {"\\.tf$",
     "resource +\"(aws_ecs_task_definition|kubernetes_deployment|google_cloud_run(_v2)?_service|"
     "azurerm_(container_app|linux_web_app)|helm_release)(_v1)?\"",
     "Terraform"},
    {"\\.(nomad|hcl)$", "^job +\"", "a Nomad job"},
    {"\\.(jsonnet|bicep)$", "containers", "Jsonnet or Bicep"},
    {"\\.ya?ml\\.(j2|tpl|tmpl|template|erb|ctmpl)$", "^kind: *(Deployment|StatefulSet)",
     "a template"},
    {"^helmfile.*\\.ya?ml", "^releases:", "a Helmfile"},
    {"\\.ya?ml$", "^kind: *HelmRelease", "a HelmRelease"},
    {"\\.ya?ml$", "^apiVersion: *[\"']?skiperator", "a Skiperator application"},
    {"^app\\.yaml$", "^runtime: *java", "App Engine's"},
};

bool is_data_file(const char *path) {
    return (g_str_has_suffix(path, ".yaml") || g_str_has_suffix(path, ".yml") ||
            g_str_has_suffix(path, ".json")) &&
           !strstr(path, "/src/main/resources/") && !strstr(path, "/src/main/webapp/");
}

static bool is_in_any(const GPtrArray *folders, const char *path) {
    EACH(const char, folder, folders) {
        if (is_within(path, folder))
            return true;
    }
    return false;
}

static bool is_compose_for_developers(const Search *search, const char *path) {
    return stage_of(search, path) == STAGE_DEVELOPMENT ||
           text_matches("(?i)^[^#\\n]*(profiles.active\\W.*\\b(dev|development|local)\\b|jdwp|"
                        "bootRun|spring-boot:run|/\\.m2\\b|/\\.gradle\\b)",
                        text_of_file(search->arena, path));
}

static const char *compose_file_in(Arena *arena, const char *folder, const char *middle) {
    const char *path = NULL;
    for (const char *const *stem = WORDS("compose", "docker-compose"); *stem; stem++)
        for (const char *const *end = WORDS("yaml", "yml"); !path && *end; end++)
            path =
                path_if_there(arena, folder, arena_printf(arena, "%s%s.%s", *stem, middle, *end));
    return path;
}

static bool stands_alone(const Search *search, const char *path) {
    const GPtrArray *services = manifests_workloads(search->arena, WORDS(path), NOWHERE, NULL);
    for (guint i = 0; services && i < services->len; i++) {
        const Workload *service = services->pdata[i];
        if (!service->image && !service->is_built)
            return false;
    }
    return true;
}

static void offer_compose(Search *search, const char *path) {
    Arena *arena = search->arena;
    const char *base = compose_file_in(arena, parent_of(arena, path), "");
    const char *override = compose_file_in(arena, parent_of(arena, path), ".override");
    if (base && g_strcmp0(path, override) == 0)
        return;
    Offer offer = offer_of(search, FORM_COMPOSE, path);
    offer.stage = is_compose_for_developers(search, path) ? STAGE_DEVELOPMENT : STAGE_UNNAMED;
    if (g_strcmp0(path, base) == 0) {
        if (override && !is_compose_for_developers(search, override))
            g_ptr_array_add(offer.paths, (void *) override);
    } else if (base && !stands_alone(search, path)) {
        g_ptr_array_insert(offer.paths, 0, (void *)base);
    }
    offer_workloads(search, offer);
}

static void note_if_foreign(const Search *search, const char *path, const char *text) {
    if (!is_within(path, search->project->tree->folder) ||
        stage_of(search, path) == STAGE_DEVELOPMENT)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(foreign); i++)
        if (text_matches(foreign[i].name, base_name(path)) && text_matches(foreign[i].holds, text))
            note_add(search->inventory, FINDING_DEPLOYMENT_PASSED_OVER,
                     (Place){.file = path, .line = 1},
                     "this is %s, which gracesim does not read, and may deploy the application",
                     foreign[i].what);
}

static bool may_deploy(const char *path) {
    const char *ending = strrchr(base_name(path), '.');
    return is_data_file(path) || g_str_equal(base_name(path), "Procfile") ||
           (ending &&
            g_strv_contains(WORDS(".service", ".tf", ".nomad", ".hcl", ".jsonnet", ".bicep", ".j2",
                                  ".tpl", ".tmpl", ".template", ".erb", ".ctmpl"),
                            ending));
}

static void offer_file(Search *search, const char *path, const char *text) {
    const Offer offer = offer_of(search, FORM_FILE, path);
    const bool is_data = is_data_file(path);
    if (g_str_has_suffix(path, ".service") || g_str_equal(base_name(path), "Procfile")) {
        if (strstr(text, "java") || strstr(text, ".jar"))
            offer_workloads(search, offer);
    } else if (is_data && strstr(text, "services") && !strstr(text, "apiVersion") &&
               text_matches("compose|stack", base_name(path))) {
        offer_compose(search, path);
    } else if (is_data &&
               (strstr(text, "nais.io/v1") || strstr(text, "applications:") ||
                strstr(text, "objects")) &&
               text_matches("\\bkind\"?: *[\"']?(Application|Naisjob|Template)\\b|^applications:",
                            text)) {
        if (!strstr(text, "applications:") || strstr(path, "manifest") ||
            strstr(text, "apiVersion"))
            offer_with_variables(search, offer, text);
    } else if (is_data && (strstr(text, "ontainerDefinitions") ||
                           (strstr(text, "apiVersion") && strstr(text, "containers") &&
                            !is_in_any(search->overlays, path)))) {
        offer_workloads(search, offer);
    } else if (!is_data || strstr(text, "apiVersion") || strstr(text, "releases:") ||
               strstr(text, "runtime:")) {
        note_if_foreign(search, path, text);
    }
}

void offer_files(Search *search) {
    GPtrArray *rendered = list_new(search->arena);
    EACH(const char, chart, search->charts) {
        g_ptr_array_add(rendered, path_if_there(search->arena, chart, "src")
                                      ? arena_printf(search->arena, "%s/templates", chart)
                                      : (char *)chart);
    }
    EACH(const char, path, search->project->tree->others) {
        g_autofree char *text = may_deploy(path) && !is_in_any(rendered, path)
                                    ? file_read(path, MAX_FILE_BYTES, NULL, NULL)
                                    : NULL;
        if (text)
            offer_file(search, path, text);
    }
}
