// Which of a repository's manifests, Compose files, units and Dockerfiles deploy the application.
#include "harness/application/project/project.h"
#include "harness/deployment/manifests.h"
#include "harness/support/file.h"

// Services that run beside an application.
#define SERVICES                                                                                   \
    "(postgres|postgis|mysql|mariadb|mongo|redis|valkey|memcached|rabbitmq|(cp-)?kafka|"           \
    "(cp-)?zookeeper|elasticsearch|opensearch|kibana|logstash|solr|nginx|traefik|haproxy|"         \
    "prometheus|grafana|keycloak|minio|mailhog|localstack|sonarqube|zipkin|jaeger|consul|vault|"   \
    "adminer|busybox|mssql)"

typedef struct {
    const char *path;
    const Workload *workload;
    int score;
} Candidate;

typedef struct {
    const Project *project;
    Arena *arena;
    Inventory *inventory;
    const char *const *hints;
    GPtrArray *candidates;
    Diagnostic *malformed; // the first of each
    const char *template;
} Search;

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static bool is_data_file(const char *path) {
    return (g_str_has_suffix(path, ".yaml") || g_str_has_suffix(path, ".yml") ||
            g_str_has_suffix(path, ".json")) &&
           !strstr(path, "/src/main/resources/") && !strstr(path, "/src/main/webapp/");
}

// Its text if it looks like one, else NULL.
static char *manifest_text(const char *path) {
    const bool unit = g_str_has_suffix(path, ".service");
    g_autofree char *text =
        unit || is_data_file(path) ? file_read(path, MAX_FILE_BYTES, NULL, NULL) : NULL;
    if (!text)
        return NULL;
    const bool looks =
        unit ? strstr(text, "ExecStart") && (strstr(text, "java") || strstr(text, ".jar"))
        : strstr(base_name(path), "compose")
            ? strstr(text, "services") != NULL
            : strstr(text, "apiVersion") && strstr(text, "containers");
    return looks ? g_steal_pointer(&text) : NULL;
}

static const char *letters_of(Arena *arena, const char *name) {
    return arena_keep(arena, squeezed(name), g_free);
}

// 3 for the same name, 2 where one ends with the other, 1 where one holds the other.
static int likeness(Arena *arena, const char *name, const char *hint) {
    const char *own = letters_of(arena, name);
    const char *other = letters_of(arena, hint);
    if (strlen(own) < 3 || strlen(other) < 3)
        return 0;
    return strcmp(own, other) == 0 ? 3
           : g_str_has_suffix(own, other) || g_str_has_suffix(other, own)
               ? 2
               : strstr(own, other) != NULL;
}

static int name_score(const Search *search, const Workload *workload) {
    char *image = arena_strdup(search->arena, base_name(workload->image ? workload->image : ""));
    image[strcspn(image, ":@")] = '\0';
    int best = 0;
    for (const char *const *hint = search->hints; *hint; hint++) {
        const int by_name = likeness(search->arena, base_name(workload->name), *hint);
        best = MAX(best, MAX(by_name, likeness(search->arena, image, *hint)));
    }
    return best;
}

// Where no name fits, a Compose service must show some other sign of being the application, as most
// of them only stand beside it.
static bool may_be_application(Arena *arena, const char *path, const Workload *workload) {
    return !strstr(workload->kind, "Compose") ||
           (!matches("compose\\.(?!prod|ya?ml$)", base_name(path)) &&
            (!workload->image ||
             matches("(?i)app|api|web|back|serv|worker|java|spring", workload->name) ||
             matches("stop_grace_period|SPRING_|JAVA_", text_of_file(arena, path))));
}

// One that is built from a Dockerfile has only its name to tell by, as in shop-db.
static bool is_infrastructure(const Workload *workload) {
    return (workload->image &&
            matches("(^|/)" SERVICES "[\\w-]*(:[^/]*|@.*)?$", workload->image)) ||
           matches("(?i)(^|[-_/])(db|database|" SERVICES ")$", workload->name);
}

static bool is_in_other_module(const Project *project, const char *path) {
    const char *module = module_of(project->tree, path);
    return !is_within(project->module, module) && !is_within(module, project->module);
}

// Below 0 for one that is not the application's. A name that fits counts most, then the platform,
// as Compose often serves development alone, then what its path says.
static int score(const Search *search, const char *path, const Workload *workload) {
    const Project *project = search->project;
    Arena *arena = search->arena;
    const int name = name_score(search, workload);
    const bool near =
        is_within(path, project->has_siblings ? project->module : project->tree->folder);
    if ((name < 3 && is_infrastructure(workload)) ||
        (name == 0 && !may_be_application(arena, path, workload)) ||
        (!near && (name < 2 || is_in_other_module(project, path))))
        return -1;
    const char *inside = relative_path(arena, project->tree->root, path);
    const int by_path = 4 * matches("(?i)prod", inside) +
                        2 * !matches("(?i)test|dev|debug|local|e2e|example|template", inside) +
                        is_within(project->module, parent_of(arena, path));
    return (name > 0) * 1000 + !strstr(workload->kind, "Compose") * 200 + name * 32 + near * 8 +
           !strstr(workload->kind, "Job") * 16 + by_path;
}

static void add_candidates(Search *search, const char *path) {
    g_autofree char *text = manifest_text(path);
    // Its profiles would stand in for those of production.
    if (!text || (strstr(base_name(path), "compose") &&
                  matches("(?i)^[^#\\n]*profiles.active\\W.*\\b(dev|development|local)\\b", text)))
        return;
    g_autoptr(Diagnostic) problem = NULL;
    const GPtrArray *workloads = manifests_workloads(search->arena, WORDS(path), NOWHERE, &problem);
    const bool near = is_within(path, search->project->tree->folder);
    if (!workloads && near && matches("\\{[{%]|<%", text))
        search->template = search->template ? search->template : path;
    else if (!workloads && near && !search->malformed)
        search->malformed = g_steal_pointer(&problem);
    for (guint i = 0; workloads && i < workloads->len; i++) {
        Candidate *candidate = ARENA_NEW(search->arena, Candidate, 1);
        *candidate =
            (Candidate){path, workloads->pdata[i], score(search, path, workloads->pdata[i])};
        if (candidate->score >= 0)
            g_ptr_array_add(search->candidates, candidate);
    }
}

// NULL where several fit as badly.
static const Candidate *best_candidate(const Search *search) {
    const Candidate *best = NULL;
    EACH(const Candidate, each, search->candidates) {
        best = !best || each->score > best->score ? each : best;
    }
    bool tied = false;
    EACH(const Candidate, each, search->candidates) {
        if (each == best || each->score != best->score)
            continue;
        tied = true;
        note_unresolved(search->inventory, each->workload->place,
                        "%s %s fits the application as well as %s in %s does; see platform.from",
                        each->workload->kind, each->workload->name, best->workload->name,
                        base_name(best->path));
    }
    return tied && name_score(search, best->workload) == 0 ? NULL : best;
}

static void add_config_maps(const Search *search, const char *manifest, GPtrArray *paths) {
    const char *folder = parent_of(search->arena, manifest);
    EACH(const char, path, search->project->tree->others) {
        if (path == manifest || !is_data_file(path) || !is_within(path, folder) ||
            strchr(path + strlen(folder) + 1, '/'))
            continue;
        if (matches("\\bkind\"?: *[\"']?ConfigMap\\b", text_of_file(search->arena, path)) &&
            manifests_workloads(search->arena, WORDS(path), NOWHERE, NULL))
            g_ptr_array_add(paths, (void *)path);
    }
}

// The one nearest to the module that starts something with Java in it.
static const char *find_dockerfile(const Search *search) {
    const Project *project = search->project;
    const GPtrArray *folders = folders_above(project->tree, project->module);
    EACH(const char, folder, folders) {
        const bool shared = project->has_siblings || !is_within(folder, project->tree->folder);
        if (folder_index > 0 && shared)
            break;
        for (const char *const *name = WORDS("Dockerfile", "Containerfile", "docker/Dockerfile",
                                             "src/main/docker/Dockerfile");
             *name; name++) {
            const char *path = path_if_there(search->arena, folder, *name);
            if (matches("(?i)java|jre|jdk|\\.jar", text_of_file(search->arena, path)))
                return path;
        }
    }
    return NULL;
}

// Its name among those of all the files, where there are others.
static const char *workload_name(const Search *search, const Candidate *chosen,
                                 const GPtrArray *paths) {
    const GPtrArray *workloads =
        manifests_workloads(search->arena, list_ended(search->arena, paths), NOWHERE, NULL);
    for (guint i = 0; workloads && i < workloads->len; i++) {
        const Workload *each = workloads->pdata[i];
        if (each->place.line == chosen->workload->place.line &&
            g_strcmp0(each->place.file, chosen->workload->place.file) == 0)
            return each->name;
    }
    return chosen->workload->name;
}

bool project_platform_files(const Project *project, const char *const *hints, Inventory *inventory,
                            PlatformFiles *files, Diagnostic **error) {
    Arena *arena = inventory->arena;
    Search search = {project, arena, inventory, hints, list_new(arena), NULL, NULL};
    EACH(const char, path, project->tree->others) { add_candidates(&search, path); }
    g_autoptr(Diagnostic) malformed = search.malformed;
    const Candidate *chosen = best_candidate(&search);
    *files = (PlatformFiles){list_new(arena), NULL};
    if (malformed && !chosen)
        return fail_at(error, malformed->place, "%s", malformed->cause);
    if (malformed)
        note_unresolved(inventory, malformed->place, "this file is not in platform.from: %s",
                        malformed->cause);
    if (search.template && (!chosen || strstr(chosen->workload->kind, "Compose")))
        note_unresolved(inventory, (Place){.file = search.template, .line = 1},
                        "this is a template; render it, as with helm template, and name the result "
                        "in platform.from");
    if (chosen) {
        g_ptr_array_add(files->paths, (void *)chosen->path);
        if (!strstr(chosen->workload->kind, "Compose"))
            add_config_maps(&search, chosen->path, files->paths);
        files->workload = workload_name(&search, chosen, files->paths);
    }
    if (!chosen || !strstr(chosen->workload->kind, "systemd"))
        list_add_once(files->paths, find_dockerfile(&search));
    return true;
}
