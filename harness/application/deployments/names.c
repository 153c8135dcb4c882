// What names and paths say of an application and of its environments.
#include <string.h>

#include "harness/application/deployments/offers.h"

static const struct {
    const char *pattern;
    Stage stage;
} stage_words[] = {
    {"^(prod|production|prd|live|prod(gcp|fss|eu|us))\\d*$", STAGE_PRODUCTION},
    {"^(preprod|preproduction|nonprod|staging|stage|stg|qa|q\\d|uat|aat|acc|acceptance|preview|"
     "review|demo|sandbox|sbx|perf|perftest|int|integration|sit|canary|beta|training)\\d*$",
     STAGE_REHEARSAL},
    {"^(dev|develop|development|local|lokal|localhost|tests?|testing|tst|e2e|debug|minikube|kind|"
     "mock|mocked|ci|examples?|samples?)\\d*$",
     STAGE_DEVELOPMENT},
};

bool text_matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

// In lower case. pre-prod and non-prod are one word each.
static char **words_of(Arena *arena, const char *text) {
    g_autoptr(GRegex) prefix = g_regex_new("(?<![a-z])(pre|non)[-_](?=prod)", G_REGEX_RAW, 0, NULL);
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_autofree char *joined = g_regex_replace(prefix, lower, -1, 0, "\\1", 0, NULL);
    return arena_keep(arena, g_regex_split_simple("[^a-z0-9]+", joined, G_REGEX_RAW, 0),
                      (GDestroyNotify)g_strfreev);
}

static Stage stage_of_word(const char *word) {
    for (size_t i = 0; i < G_N_ELEMENTS(stage_words); i++)
        if (text_matches(stage_words[i].pattern, word))
            return stage_words[i].stage;
    return STAGE_UNNAMED;
}

const char *plain_name(Arena *arena, const char *name) {
    GString *plain = g_string_new(NULL);
    for (char **word = words_of(arena, name); *word; word++)
        if (stage_of_word(*word) == STAGE_UNNAMED)
            g_string_append(plain, *word);
    return arena_keep(arena, g_string_free(plain, false), g_free);
}

static int likeness(const char *own, const char *other) {
    if (strlen(own) < 3 || strlen(other) < 3)
        return 0;
    if (g_str_equal(own, other))
        return 3;
    return g_str_has_suffix(own, other) || g_str_has_suffix(other, own)
               ? 2
               : strstr(own, other) != NULL;
}

int name_fit(const Search *search, const char *name) {
    g_autofree char *letters = squeezed(name);
    const char *plain = plain_name(search->arena, name);
    int best = 0;
    for (const char *const *hint = search->hints; *hint; hint++) {
        g_autofree char *other = squeezed(*hint);
        best = MAX(best, MAX(likeness(letters, other), likeness(plain, other)));
    }
    return best;
}

const char *image_name(Arena *arena, const Workload *workload) {
    char *image = arena_strdup(arena, base_name(workload->image ? workload->image : ""));
    image[strcspn(image, ":@")] = '\0';
    return image;
}

static const char *within_repository(const Search *search, const char *path) {
    return g_path_is_absolute(path)
               ? relative_path(search->arena, search->project->tree->root, path)
               : path;
}

Stage stage_of(const Search *search, const char *path_or_name) {
    g_autoptr(GString) text = g_string_new(within_repository(search, path_or_name));
    for (const char *const *hint = search->hints; *hint; hint++)
        if (strlen(*hint) >= 3 && stage_of_word(*hint) == STAGE_UNNAMED)
            g_string_replace(text, *hint, "/", 0);
    Stage stage = STAGE_UNNAMED;
    for (char **word = words_of(search->arena, text->str); *word; word++) {
        // examples/prod is still an example.
        if (text_matches("^(examples?|samples?|e2e|docs)$", *word))
            return STAGE_DEVELOPMENT;
        stage = stage_of_word(*word) == STAGE_UNNAMED ? stage : stage_of_word(*word);
    }
    return stage;
}

static char **words_of_offer(const Search *search, const Offer *offer) {
    return words_of(search->arena,
                    arena_printf(search->arena, "%s/%s", within_repository(search, offer->label),
                                 offer->workload ? offer->workload->name : ""));
}

const char *environment_name(const Search *search, const Offer *offer, const GPtrArray *others) {
    GPtrArray *own = list_new(search->arena);
    for (char **word = words_of_offer(search, offer); !offer->is_bare && *word; word++) {
        bool tells = stage_of_word(*word) != STAGE_UNNAMED;
        EACH(const Offer, other, others) {
            tells |= (!other->is_bare || others->len == 2) &&
                     !g_strv_contains((const char *const *)words_of_offer(search, other), *word);
        }
        if (tells && !text_matches("^(|ya?ml|json|values|overlays?|envs?)$", *word) &&
            !g_ptr_array_find_with_equal_func(own, *word, g_str_equal, NULL))
            g_ptr_array_add(own, *word);
    }
    if (own->len > 0)
        return arena_keep(search->arena, g_strjoinv("-", (char **)list_ended(search->arena, own)),
                          g_free);
    return offer->label == offer->home || offer->is_bare ? "default" : base_name(offer->label);
}
