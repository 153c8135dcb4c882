#include "harness/deployment/buildpack_hosts.h"

#include <string.h>

#include "harness/deployment/common/line_files.h"
#include "harness/deployment/render/parameters.h"

// Both hand the command to bash, on Ubuntu.
static void start_with_bash(Reading *reading, Word command) {
    Start *start = &reading->start;
    start->image = "ubuntu";
    start->entrypoint = split_words(reading->arena, "bash -c", command.place);
    start->command = NULL;
    start->signalled = SIGNALS_MAIN;
    add_word(reading->arena, start->entrypoint, command.text, command.place);
}

typedef struct {
    const Node *manifest; // whose own keys are defaults for each application
    const Node *application;
} Pushed;

static const Node *attribute(const Pushed *pushed, const char *key) {
    const Node *processes = node_get(pushed->application, "processes");
    const Node *holders[] = {list_length(processes) ? processes->items[0] : NULL,
                             pushed->application, pushed->manifest};
    for (size_t i = 0; i < G_N_ELEMENTS(holders); i++)
        if (node_given(holders[i], key))
            return node_given(holders[i], key);
    return NULL;
}

static void read_env(Reading *reading, const Node *variables) {
    for (size_t i = 0; variables && variables->kind == NODE_MAP && i < variables->count; i++)
        set_variable(reading, variables->keys[i]->text, node_text(variables->items[i]),
                     variables->items[i]->place);
}

// From JBP_CONFIG_OPEN_JDK_JRE: '{ jre: { version: 17.+ } }' and its like.
static void read_jre_version(Reading *reading) {
    const GPtrArray *environment = reading->deployment->launch.environment;
    for (guint i = 0; i < environment->len; i++) {
        const Entry *entry = environment->pdata[i];
        const char *version = entry->value ? strstr(entry->value, "version") : NULL;
        if (version && g_regex_match_simple("^JBP_CONFIG_\\w+_JRE$", entry->name, G_REGEX_RAW, 0))
            set_java_version(reading, version + strcspn(version, "0123456789"), entry->place);
    }
}

static void add_cloud_profile(Reading *reading, Place place) {
    Entry *entry = ARENA_NEW(reading->arena, Entry, 1);
    *entry = (Entry){"spring.profiles.include", "cloud", place, "the Java buildpack"};
    g_ptr_array_add(reading->deployment->launch.arguments, entry);
}

static bool read_application(Reading *reading, const Candidate *candidate) {
    const Pushed *pushed = candidate->data;
    Deployment *deployment = reading->deployment;
    const Node *command = attribute(pushed, "command");
    deployment->platform.kind = gs_platform_kind("cloud-foundry");
    deployment->replicas = attribute(pushed, "instances");
    deployment->recreate = true;
    if (!attribute(pushed, "docker"))
        add_cloud_profile(reading, candidate->workload.place);
    read_env(reading, node_get(pushed->manifest, "env"));
    read_env(reading, node_get(pushed->application, "env"));
    read_jre_version(reading);
    if (node_text(command) && !g_str_equal(command->text, "default"))
        start_with_bash(reading, (Word){command->text, command->place});
    else if (!attribute(pushed, "docker"))
        start_with_bash(reading, (Word){"exec java $JAVA_OPTS Main", candidate->workload.place});
    return true;
}

bool is_cloud_foundry_document(const Node *document) {
    const Node *applications = node_get(document, "applications");
    return list_length(applications) && !node_get(document, "kind") &&
           node_get(applications->items[0], "name");
}

void cloud_foundry_list(Reading *reading, const Node *document) {
    const Node *manifest = cloud_foundry_filled(reading, document);
    const Node *applications = node_get(manifest, "applications");
    for (size_t i = 0; i < list_length(applications); i++) {
        Pushed *pushed = ARENA_NEW(reading->arena, Pushed, 1);
        *pushed = (Pushed){manifest, applications->items[i]};
        const char *name = node_text(node_get(pushed->application, "name"));
        const char *jar = node_text(attribute(pushed, "path"));
        add_candidate(
            reading,
            (Candidate){.workload = {name ? name : "application", "Cloud Foundry application", NULL,
                                     pushed->application->place,
                                     .runs_java = jar && g_str_has_suffix(jar, "ar"),
                                     .runs_on = RUNS_WITHOUT_IMAGE},
                        .read = read_application,
                        .data = pushed});
    }
}

static bool read_process(Reading *reading, const Candidate *candidate) {
    reading->deployment->platform.kind = gs_platform_kind("heroku");
    reading->deployment->recreate = true;
    start_with_bash(reading, (Word){candidate->data, candidate->workload.place});
    raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, NULL, candidate->workload.place,
                "Heroku's config vars are in no file, and may set properties");
    return true;
}

bool procfile_list(Reading *reading, const char *path) {
    g_auto(GStrv) lines = lines_read(path, reading->error);
    for (int i = 0; lines && lines[i]; i++) {
        if (!g_regex_match_simple("^(?!release:)[\\w-]+:", lines[i], G_REGEX_RAW, 0))
            continue;
        char *name = arena_strdup(reading->arena, lines[i]);
        char *command = strchr(name, ':');
        *command++ = '\0';
        add_candidate(
            reading, (Candidate){.workload = {name, "Heroku process", NULL, (Place){path, i + 1, 0},
                                              .runs_java = strstr(command, "java"),
                                              .runs_on = RUNS_WITHOUT_IMAGE},
                                 .read = read_process,
                                 .data = g_strchug(command)});
    }
    return lines != NULL;
}
