#include "harness/application/config/binding.h"
#include "harness/scenario/sections/reader.h"

enum { MAX_PROPERTIES = 2000 };

static const char *web_server_at(size_t position) {
    for (size_t i = 0; gs_library_at(i); i++)
        if (gs_library_at(i)->drain && position-- == 0)
            return gs_library_at(i)->name;
    return NULL;
}

static const Shape properties_shape = {
    .named = &anything_shape, .flat = true, .max_count = MAX_PROPERTIES};

static const Field spring_fields[] = {
    {KEY("boot", &text_shape,
         "Boot's version: \"3.5\" is that line's newest known patch, \"3.1.3\" is exact."),
     .required = true},
    {KEY("java", SHAPE(.scalar = SCALAR_INTEGER, .min = 8, .max = 999),
         "The Java release that it runs on, such as 21; default the image's."),
     SLOT(GsSpring, java)},
    {KEY("properties", &properties_shape,
         "Spring's own names, flat or nested. They beat every other source.")},
    {KEY("config", &texts_shape, "The application's property files or folders.")},
    {KEY("profiles", &texts_shape, "The active profiles.")},
    {KEY("default-properties", &properties_shape,
         "What main() gives SpringApplication. Every file beats them.")},
    {KEY("system-properties", &properties_shape, "What main() sets with System.setProperty().")},
    {KEY("additional-profiles", &texts_shape, "The profiles that main() adds to the active ones.")},
    {KEY("bean-order", SHAPE(.scalar = SCALAR_WORD, .words = WORDS("listed")),
         "The list of beans is the whole order of creation, as a recording shows it.")},
    {KEY("exit-takes", &duration_shape, "The last part of Spring's hook; default 0."),
     SLOT(GsSpring, exit_takes)},
    {KEY("web-server", SHAPE(.scalar = SCALAR_WORD, .word_at = web_server_at),
         "The embedded server; default tomcat.")},
    {KEY("web-threads", SHAPE(.scalar = SCALAR_WORD, .words = WORDS("platform", "virtual")),
         "The threads that requests run on; default platform, or after init as Boot decides."),
     SLOT(GsSpring, virtual_web_threads)},
    {0},
};

const Shape spring_shape = {.fields = spring_fields};

static bool read_boot(Reader *reader, const Node *boot) {
    GsSpring *spring = &reader->model->spring;
    GsBootStatus status = gs_boot_parse(boot->text, &spring->boot);
    if (status == GS_BOOT_TOO_OLD)
        return fail_at(reader->error, boot->place,
                       "Boot %s is older than 2.3, the first that is modelled", boot->text);
    if (status == GS_BOOT_MALFORMED)
        return fail_at(reader->error, boot->place,
                       "\"%s\" is not a release of Boot; write it like \"3.5\" or \"3.1.3\"",
                       boot->text);
    if (status == GS_BOOT_NEWER)
        finding_add(reader->scenario->findings, FINDING_NEWER_BOOT, boot->text, boot->place,
                    "Boot %s is newer than any known release, and is modelled as the nearest",
                    boot->text);
    spring->rules = gs_rules_of(spring->boot);
    return true;
}

static const char *const *read_profiles(Reader *reader, const Node *list) {
    if (!list)
        return NULL;
    GPtrArray *profiles = g_ptr_array_new();
    for (size_t i = 0; i < list_count(list); i++) {
        g_auto(GStrv) names = g_strsplit(list_item(list, i)->text, ",", -1);
        for (char **name = names; *name; name++)
            if (*g_strstrip(*name))
                g_ptr_array_add(profiles, arena_strdup(reader->arena, *name));
    }
    g_ptr_array_add(profiles, NULL);
    return arena_keep(reader->arena, g_ptr_array_free(profiles, FALSE), g_free);
}

bool check_web_threads(Reader *reader, const Node *node) {
    const GsScenario *model = reader->model;
    const Node *threads = node_given(node, "web-threads");
    bool possible = gs_rule_holds(model->spring.rules, GS_RULE_VIRTUAL_THREADS);
    if (threads)
        return possible || !model->spring.virtual_web_threads ||
               fail_at(reader->error, threads->place, "virtual threads came with Boot 3.2");
    if (!gs_uses_virtual_threads(model))
        return true;
    // What init read is a Boot application; one described by hand may build its own server.
    if (scenario_is_imported(reader->scenario))
        reader->model->spring.virtual_web_threads = true;
    else
        finding_set_fix(
            finding_add(
                reader->scenario->findings, FINDING_UNMODELLED_SETTING, "spring.web-threads",
                node->place,
                "requests are taken to run on platform threads, but Boot moves them to virtual "
                "threads, which the server's stop neither interrupts nor awaits"),
            "Set spring.web-threads to virtual or platform.");
    return true;
}

bool read_spring(Reader *reader, const Node *node) {
    Scenario *scenario = reader->scenario;
    GsSpring *spring = &reader->model->spring;
    spring->properties = gs_properties_new();
    const Node *server = node_given(node, "web-server");
    spring->web_server = server ? gs_library(server->text) : &gs_tomcat;
    spring->java = scenario->deployment ? scenario->deployment->java : 0;
    shape_store(&spring_shape, node, ALL_KINDS, spring);
    if (!read_boot(reader, node_given(node, "boot")))
        return false;
    ConfigRequest *request = ARENA_NEW(reader->arena, ConfigRequest, 1);
    *request = (ConfigRequest){
        .boot = spring->boot,
        .paths = read_paths(reader, node_given(node, "config")),
        .paths_place = place_of(node_given(node, "config")),
        .profiles = read_profiles(reader, node_given(node, "profiles")),
        .launch = scenario->deployment ? &scenario->deployment->launch : NULL,
        .from_main = {node_given(node, "default-properties"), node_given(node, "system-properties"),
                      node_given(node, "additional-profiles")},
        .properties = node_given(node, "properties"),
    };
    scenario->config = config_load(reader->arena, request, scenario->findings, reader->error);
    if (scenario->config && !server && !scenario_is_imported(scenario))
        doubt_other_web_server(scenario->config, scenario->findings);
    return scenario->config &&
           config_bind(scenario->config, spring, scenario->findings, reader->error);
}
