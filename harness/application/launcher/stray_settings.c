// Settings that are made outside main(), as by an EnvironmentPostProcessor or a static block.
#include <string.h>

#include "harness/application/launcher/launcher.h"

static const char *const PROFILE_SETTERS[] = {"setAdditionalProfiles", "addActiveProfile",
                                              "setActiveProfiles", "setDefaultProfiles", NULL};

// The property that the string names or assigns, or NULL.
static const char *property_in(Arena *arena, const Token *token) {
    if (token->text[0] != '"' ||
        (token_is(token - 1, "(") &&
         (g_str_has_prefix(token[-2].text, "get") || g_str_has_prefix(token[-2].text, "contains"))))
        return NULL;
    const char *start = token->text + 1 + 2 * g_str_has_prefix(token->text + 1, "--");
    const char *name = arena_printf(arena, "%.*s", (int)strcspn(start, "=:\""), start);
    return strchr(name, '.') && property_bears_on_stop(name) ? name : NULL;
}

// The context's own registerShutdownHook() takes no argument, and adds the hook.
static const char *property_set_by(const Token *token) {
    if (!is_call(token) || !token_is(token - 1, ".") || token_is(token + 2, ")") ||
        (g_str_has_suffix(token->text, "ShutdownHook") && token_is(token + 2, "true")))
        return NULL;
    return token_among(token, PROFILE_SETTERS) ? "spring.profiles.active"
                                               : property_of_setter(token->text);
}

// A WAR's initializer is not on the way of a process that main() starts.
static bool can_take_effect(const Declaration *around, const Token *token) {
    const bool in_annotation = token >= around->head.from && token < around->head.to;
    return !in_annotation && !(g_str_equal(around->name, "configure") &&
                               span_find(around->type, "SpringApplicationBuilder"));
}

void note_stray_settings(const Project *project, const CodeSettings *settings,
                         Inventory *inventory) {
    const GPtrArray *files = files_mentioning(
        project->sources,
        WORDS("SpringApplication", "SpringApplicationBuilder", "runApplication", "setProperty",
              "MapPropertySource", "PropertiesPropertySource", "ConfigurableEnvironment"));
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(token, file->tokens) {
            const char *named = property_in(inventory->arena, token);
            const char *property = named ? named : property_set_by(token);
            if (!property || g_hash_table_contains(settings->met, named ? named : token->text))
                continue;
            const Declaration *around = declaration_around(file, token);
            if (can_take_effect(around, token))
                note_unread_setting(inventory, place_in(around, token), property);
        }
    }
}
