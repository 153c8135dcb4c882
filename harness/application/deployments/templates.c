// Charts, overlays and other templates, each with the files that make an environment of it.
#include <string.h>

#include "harness/application/deployments/offers.h"
#include "harness/deployment/render/helm.h"
#include "harness/deployment/render/kustomize.h"
#include "harness/support/file.h"

static GPtrArray *all_matches(Arena *arena, const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = list_new(arena);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, arena_keep(arena, g_match_info_fetch(match, 1), g_free));
    return found;
}

static GPtrArray *keys_in(Arena *arena, const char *text) {
    return all_matches(arena, "(?|^([\\w-]+) *[:=]|\"([\\w-]+)\"\\s*:)", text);
}

static bool sets_one_of(Arena *arena, const char *path, GPtrArray *keys) {
    const char *text = text_of_file(arena, path);
    if (text_matches("^(apiVersion|applications|releases):|\"apiVersion\"", text))
        return false;
    const GPtrArray *own = keys_in(arena, text);
    EACH(const char, key, own) {
        if (g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL))
            return true;
    }
    return false;
}

static bool is_shared_layer(const Search *search, const char *path) {
    return text_matches("^(values|vars)?[-_.]?(common|base|defaults?|shared|global|all)?"
                        "[-_.]?(values|vars)?\\.\\w+$",
                        base_name(path)) &&
           (!text_matches("^(values|vars)\\.", base_name(path)) ||
            text_matches("(?i)^(helm.*|deploy.*|charts?|k8s|values|\\.?nais)$",
                         base_name(parent_of(search->arena, path))));
}

static void offer_each(Search *search, Offer bare, const GPtrArray *value_files) {
    GPtrArray *own = list_new(search->arena);
    EACH(const char, path, value_files) {
        g_ptr_array_add(is_shared_layer(search, path) ? bare.paths : own, (void *)path);
    }
    EACH(const char, path, own) {
        Offer offer = bare;
        offer.label = path;
        offer.paths = list_new(search->arena);
        g_ptr_array_extend(offer.paths, bare.paths, NULL, NULL);
        g_ptr_array_add(offer.paths, (void *)path);
        offer_workloads(search, offer);
    }
    bare.is_bare = own->len > 0;
    if (bare.form == FORM_CHART || !bare.is_bare)
        offer_workloads(search, bare);
}

void offer_with_variables(Search *search, Offer offer, const char *text) {
    Arena *arena = search->arena;
    GPtrArray *names = all_matches(
        arena, "(?:\\{\\{+ *(?:#\\w+ +)?|\\(\\(|\\$\\{+)(?!image\\b|else\\b)([\\w-]+)", text);
    GPtrArray *files = list_new(arena);
    const char *folder = parent_of(arena, offer.home);
    EACH(const char, path, search->project->tree->others) {
        if (names->len > 0 && is_within(path, folder) && path != offer.home &&
            (is_data_file(path) || text_matches("[^/]\\.(env|params?)$", path)) &&
            (!g_str_equal(folder, search->project->module) ||
             text_matches("(?i)vars|param|nais", path + strlen(folder)) ||
             (!strchr(path + strlen(folder) + 1, '/') &&
              stage_of(search, path) != STAGE_UNNAMED)) &&
            sets_one_of(arena, path, names))
            g_ptr_array_add(files, (void *)path);
    }
    offer_each(search, offer, files);
}

static const char *description_of(Arena *arena, const char *chart) {
    return text_of_file(arena, path_if_there(arena, chart, "Chart.yaml"));
}

static int chart_fit(const Search *search, const char *chart) {
    const GPtrArray *names = all_matches(search->arena, "^name: *[\"']?([\\w.-]+)",
                                         description_of(search->arena, chart));
    return MAX(name_fit(search, base_name(chart)),
               names->len ? name_fit(search, names->pdata[0]) : 0);
}

static bool belongs_to_other_chart(const Search *search, const char *chart, const char *path) {
    const char *way = relative_path(search->arena, chart, path);
    if (search->charts->len > 1 && !is_within(path, parent_of(search->arena, chart)) &&
        text_matches("^\\.\\./\\.\\./\\.\\./", way) && name_fit(search, way) == 0)
        return true;
    EACH(const char, other, search->charts) {
        if (!is_within(path, chart) && other != chart &&
            (is_within(path, other) ||
             (strstr(way, base_name(other)) && !strstr(way, base_name(chart)))))
            return true;
    }
    return false;
}

static GPtrArray *value_files_of(const Search *search, const char *chart) {
    Arena *arena = search->arena;
    GPtrArray *keys =
        keys_in(arena, text_of_file(arena, path_if_there(arena, chart, "values.yaml")));
    g_ptr_array_extend(
        keys,
        all_matches(arena, "[ {](?:name|alias): *[\"']?([\\w-]+)", description_of(arena, chart)),
        NULL, NULL);
    GPtrArray *files = list_new(arena);
    EACH(const char, path, search->project->tree->others) {
        if (!g_str_has_suffix(path, "ml") || !is_data_file(path))
            continue;
        const char *way = relative_path(arena, chart, path);
        if (text_matches("^(templates|charts|crds|ci|tests|files)/|^(Chart|values|requirements)\\."
                         "yaml$|(template|example|sample|secret|compose)[^/]*$",
                         way) ||
            belongs_to_other_chart(search, chart, path))
            continue;
        bool says_so = text_matches("^(?!\\.\\./).*values", way);
        bool may_be = text_matches("(?i)values|(^|/)(envs?|environments?|overrides)/", way) ||
                      (is_within(path, parent_of(arena, chart)) &&
                       stage_of(search, base_name(path)) != STAGE_UNNAMED);
        if (says_so || (may_be && sets_one_of(arena, path, keys)))
            g_ptr_array_add(files, (void *)path);
    }
    return files;
}

static bool is_part_of_another(const Search *search, const char *chart) {
    EACH(const char, other, search->charts) {
        const GPtrArray *links = all_matches(search->arena, "file://([^\\s\"',}]+)",
                                             description_of(search->arena, other));
        if (other != chart && is_within(chart, arena_printf(search->arena, "%s/charts", other)))
            return true;
        EACH(const char, link, links) {
            g_autofree char *target = g_canonicalize_filename(link, other);
            if (g_str_equal(target, chart))
                return true;
        }
    }
    return false;
}

// Sources that come without their repository may still have their chart beside them.
static void add_charts_beside(Search *search) {
    const char *root = search->project->tree->root;
    if (search->charts->len > 0 || path_if_there(search->arena, root, ".git"))
        return;
    for (const char *const *name = WORDS(".", "charts", "helm", "deploy"); *name; name++) {
        g_autofree char *folder = g_canonicalize_filename(*name, parent_of(search->arena, root));
        g_autoptr(GPtrArray) entries = folder_list(folder, NULL);
        for (guint i = 0; entries && i < entries->len; i++)
            if (is_chart(entries->pdata[i]) && chart_fit(search, entries->pdata[i]) == 3)
                g_ptr_array_add(search->charts, arena_strdup(search->arena, entries->pdata[i]));
    }
}

void offer_charts(Search *search) {
    EACH(const char, path, search->project->tree->others) {
        if (g_str_equal(base_name(path), "Chart.yaml"))
            g_ptr_array_add(search->charts, (void *)parent_of(search->arena, path));
    }
    add_charts_beside(search);
    GPtrArray *deployed = list_new(search->arena);
    bool any_named = false;
    EACH(const char, chart, search->charts) {
        if (text_matches("^type: *[\"']?library", description_of(search->arena, chart)))
            continue;
        const bool is_part = is_part_of_another(search, chart);
        if (!is_part || chart_fit(search, chart) > 0)
            g_ptr_array_add(deployed, (void *)chart);
        any_named |= !is_part && chart_fit(search, chart) == 3;
    }
    EACH(const char, chart, deployed) {
        Offer offer = offer_of(search, FORM_CHART, chart);
        offer.fit = chart_fit(search, chart);
        offer.near |= offer.fit == 3;
        offer.is_subchart = is_part_of_another(search, chart);
        if (!any_named || (offer.fit == 3 && !offer.is_subchart))
            offer_each(search, offer, value_files_of(search, chart));
    }
}

// Rendering every overlay of a large repository takes long, so the names narrow them first.
static GPtrArray *own_overlays(const Search *search) {
    GPtrArray *named = list_new(search->arena);
    EACH(const char, overlay, search->overlays) {
        g_auto(GStrv) steps =
            g_strsplit(relative_path(search->arena, search->project->tree->root, overlay), "/", -1);
        for (char **step = steps; *step; step++)
            if (name_fit(search, *step) == 3)
                list_add_once(named, overlay);
    }
    enum { FEW = 12 };
    return named->len > 0 && search->overlays->len > FEW ? named : search->overlays;
}

void offer_overlays(Search *search) {
    Arena *arena = search->arena;
    GHashTable *bases = table_new(arena);
    GHashTable *deployed_bases = table_new(arena); // those of an overlay that is no developer's
    EACH(const char, path, search->project->tree->others) {
        if (!is_kustomization_name(base_name(path)))
            continue;
        g_ptr_array_add(search->overlays, (void *)parent_of(arena, path));
        const GPtrArray *parts = kustomization_parts(arena, path);
        for (guint i = 0; i < parts->len; i++) {
            g_hash_table_add(bases, g_canonicalize_filename(word_at(parts, i), NULL));
            if (stage_of(search, path) != STAGE_DEVELOPMENT)
                g_hash_table_add(deployed_bases, g_canonicalize_filename(word_at(parts, i), NULL));
        }
    }
    const GPtrArray *overlays = own_overlays(search);
    EACH(const char, folder, overlays) {
        Offer offer = offer_of(search, FORM_OVERLAY, folder);
        bool is_named = stage_of(search, base_name(folder)) != STAGE_UNNAMED;
        offer.is_bare = !is_named && g_hash_table_contains(bases, folder);
        if ((is_named || !g_hash_table_contains(deployed_bases, folder)) &&
            !text_matches("^kind: *Component",
                          text_of_file(arena, kustomization_in(arena, folder))))
            offer_workloads(search, offer);
    }
}
