#include "harness/deployment/common/reading.h"

#include <string.h>

#include "harness/support/times.h"

#define SERVICES                                                                                   \
    "(postgres(ql)?|postgis|mysql|mariadb|mongo(db)?|redis|valkey|memcached|rabbitmq|(cp-)?kafka|" \
    "(cp-)?zookeeper|elasticsearch|opensearch|kibana|logstash|solr|nginx|traefik|haproxy|"         \
    "prometheus|grafana|keycloak|minio|mailhog|localstack|sonarqube|zipkin|jaeger|consul|vault|"   \
    "adminer|busybox|mssql|wiremock)"

bool spend(Reading *reading, size_t work) {
    reading->work += work;
    return reading->work <= MAX_READING_WORK ||
           fail_at(reading->error, reading->request->paths_place,
                   "references in the platform's files expand past the limit of %d keys and bytes; "
                   "state the platform's keys in the scenario instead",
                   MAX_READING_WORK);
}

// One that is built from a Dockerfile has only its name to tell by, as in shop-db.
static bool is_infrastructure(const Workload *workload) {
    return (workload->image && g_regex_match_simple("(^|/)" SERVICES "[\\w-]*(:[^/]*|@.*)?$",
                                                    workload->image, G_REGEX_RAW, 0)) ||
           g_regex_match_simple("(?i)(^|[-_/])(db|database|" SERVICES ")$", workload->name,
                                G_REGEX_RAW, 0);
}

void add_candidate(Reading *reading, Candidate candidate) {
    Candidate *kept = ARENA_NEW(reading->arena, Candidate, 1);
    *kept = candidate;
    kept->workload.is_infrastructure = is_infrastructure(&candidate.workload);
    kept->own_name = candidate.workload.name;
    g_ptr_array_add(reading->candidates, kept);
}

Finding *raise_doubt(Reading *reading, FindingKind kind, const char *subject, Place place,
                     const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (guint i = 0; i < reading->findings->len; i++)
        if (g_str_equal(((const Finding *)reading->findings->pdata[i])->message, message))
            return reading->findings->pdata[i];
    return finding_add(reading->findings, kind, subject, place, "%s", message);
}

void doubt_start_command(Reading *reading, Place place) {
    raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, "command", place,
                "part of the start command is not in the files");
}

bool read_seconds(Reading *reading, Word written, const char *key, GsDuration *duration) {
    guint64 seconds = 0;
    if (!written.text ||
        !g_ascii_string_to_unsigned(written.text, 10, 0, MAX_DURATION / GS_SECOND, &seconds, NULL))
        return fail_at(reading->error, written.place,
                       "%s must be a whole number of seconds, without a sign or a unit", key);
    *duration = (GsDuration)seconds * GS_SECOND;
    return true;
}

bool read_grace_seconds(Reading *reading, Word written, const char *key) {
    reading->deployment->grace_place = written.place;
    if (!is_unfilled(written.text) && !(written.text && *written.text == '$'))
        return read_seconds(reading, written, key, &reading->deployment->platform.grace);
    return reading->request->grace_given ||
           fail_at(reading->error, written.place,
                   "%s comes from a variable that no file sets; add its file to platform.from, or "
                   "state platform.grace",
                   key);
}

void set_java_version(Reading *reading, const char *version, Place place) {
    enum { OLDEST = 8, NEWEST = 60 };
    gint64 release = g_ascii_strtoll(version + (g_str_has_prefix(version, "1.") ? 2 : 0), NULL, 10);
    if (release < OLDEST || release > NEWEST)
        return;
    reading->deployment->java = (int)release;
    reading->deployment->java_place = place;
}

void mount_file(Reading *reading, const char *path, const char *text, Place place) {
    Launch *launch = &reading->deployment->launch;
    MountedFile *file = ARENA_NEW(reading->arena, MountedFile, 1);
    *file = (MountedFile){arena_keep(reading->arena, g_canonicalize_filename(path, "/"), g_free),
                          text, place};
    g_ptr_array_add(launch->files, file);
    // Without a working directory, a mount at .../config is taken to be where Boot looks.
    const char *config = strstr(file->path, "/config/");
    if (!launch->directory && config && g_str_has_prefix(strrchr(config, '/'), "/application"))
        launch->directory =
            arena_printf(reading->arena, "%.*s/", (int)(config - file->path), file->path);
}

void set_variable(Reading *reading, const char *name, const char *value, Place place) {
    Arena *arena = reading->arena;
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    *entry =
        (Entry){arena_strdup(arena, name), is_unfilled(value) ? NULL : arena_strdup(arena, value),
                place, arena_printf(arena, "environment variable %s", name)};
    g_ptr_array_add(reading->deployment->launch.environment, entry);
    g_hash_table_insert(reading->variables, (char *)entry->name, entry);
}

void set_assignment(Reading *reading, const char *assignment, Place place) {
    size_t length = strcspn(assignment, "=");
    g_autofree char *name = g_strndup(assignment, length);
    set_variable(reading, name, assignment[length] ? assignment + length + 1 : NULL, place);
}

const Entry *get_variable(const Reading *reading, const char *name) {
    return g_hash_table_lookup(reading->variables, name);
}

void add_word(Arena *arena, GPtrArray *words, const char *text, Place place) {
    Word *word = ARENA_NEW(arena, Word, 1);
    *word = (Word){arena_strdup(arena, text), place};
    g_ptr_array_add(words, word);
}

const char *word_at(const GPtrArray *words, guint index) {
    return index < words->len ? ((const Word *)words->pdata[index])->text : "";
}

GPtrArray *split_words(Arena *arena, const char *text, Place place) {
    g_auto(GStrv) parts = NULL;
    g_autoptr(GError) problem = NULL;
    if (!g_shell_parse_argv(text, NULL, &parts, &problem) &&
        problem->code != G_SHELL_ERROR_EMPTY_STRING)
        return NULL;
    GPtrArray *words = arena_array(arena);
    for (char **part = parts; part && *part; part++)
        add_word(arena, words, *part, place);
    return words;
}

bool expect_kind(Reading *reading, const Node *node, NodeKind kind, const char *what) {
    return !node || node->kind == kind ||
           fail_at(reading->error, node->place, "%s must be %s, and is %s", what,
                   node_kind_name(&(Node){.kind = kind}), node_kind_name(node));
}
