#include "harness/application/recording/overlay.h"

const Library *library_around(const char *name, LibraryRole role) {
    EACH_LIBRARY(library) {
        if (name && library->role == role && library_owns(library, name))
            return library;
    }
    return NULL;
}

const Library *library_below(const json_t *way, LibraryRole role) {
    EACH_UNDER(package, way, "via") {
        g_autofree char *class = g_strconcat(json_string_value(package), ".A", NULL);
        const Library *library = library_around(class, role);
        if (library)
            return library;
    }
    return NULL;
}

const json_t *way_by(const json_t *task, const char *cause) {
    EACH_UNDER(way, task, "ways") {
        if (text_is(way, "by", cause))
            return way;
    }
    return NULL;
}

bool has_whole_stop(const Life *life) { return json_object_get(life->context, "closed_ms"); }

const Library *life_web_server(const Life *life) {
    static const struct {
        const char *class;
        const Library *library;
    } SERVERS[] = {{"*Tomcat*", &LIBRARY_TOMCAT},
                   {"*Jetty*", &LIBRARY_JETTY},
                   {"*Undertow*", &LIBRARY_UNDERTOW},
                   {"*Netty*", &LIBRARY_REACTOR_NETTY}};
    const char *class = text_at(life->context, "web_server");
    for (size_t i = 0; class && i < G_N_ELEMENTS(SERVERS); i++)
        if (g_pattern_match_simple(SERVERS[i].class, class))
            return SERVERS[i].library;
    return NULL;
}

static const Config *config_of(const Life *life, GsVersion boot) {
    Arena *arena = life->arena;
    const Place place = IN_FILE(life->path);
    g_auto(NodeBuilder) properties = node_builder_new();
    const char *name;
    json_t *value;
    json_object_foreach(json_object_get(life->context, "properties"), name, value) {
        if (model_property(name))
            node_builder_put(&properties, node_new(arena, NODE_SCALAR, name, place),
                             node_new(arena, NODE_SCALAR, json_string_value(value), place));
    }
    ConfigRequest *request = ARENA_NEW(arena, ConfigRequest, 1);
    *request = (ConfigRequest){
        .boot = boot, .properties = node_builder_finish(&properties, arena, NODE_MAP, place)};
    return config_load(arena, request, NULL, NULL);
}

bool property_seen(const Overlay *overlay, const char *name, BoundProperty *bound) {
    const ModelProperty *property = name ? model_property(name) : NULL;
    return property && overlay->config && config_bind_one(overlay->config, property, bound, NULL) &&
           bound->value != GS_UNSET;
}

void recording_lay_over(const Life *life, Facts *facts, Surroundings surroundings) {
    Arena *arena = facts->arena;
    const Overlay overlay = {.life = life,
                             .facts = facts,
                             .arena = arena,
                             .around = surroundings,
                             .config = config_of(life, surroundings.boot),
                             .place = IN_FILE(life->path),
                             .pools = identity_table_new(arena),
                             .sightings = list_new(arena)};
    if (!surroundings.is_elsewhere)
        facts->java = (int)MIN(number_at(life->file, "java"), INT16_MAX);
    overlay_beans(&overlay);
    overlay_pools(&overlay);
    overlay_tasks(&overlay);
    overlay_bodies(&overlay);
    overlay_slow_beans(&overlay);
    overlay_doubts(&overlay);
}
