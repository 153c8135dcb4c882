#include "harness/deployment/images/image_builds.h"

#include <string.h>

#include "harness/deployment/common/line_files.h"
#include "harness/deployment/images/dockerfile.h"
#include "harness/deployment/process/images.h"
#include "harness/deployment/process/shell.h"
#include "harness/support/file.h"

#define JIB                                                                                        \
    "(?|jib-maven-plugin(.*?)</plugin>|\\bjib\\s*(\\{(?:[^{}]++|(?1))*\\})|(\\bjib\\.\\w+\\..*))"
#define BUILDPACKS "\\bBPE?_[A-Z]|[bB]ootBuildImage|<goal>build-image|paketobuildpacks/"

// A stretch of the build file.
typedef struct {
    Reading *reading;
    const char *path;
    const char *text; // of the whole file
    int from;
    int to;
} Stretch;

bool is_build_file_name(const char *name) {
    return g_str_equal(name, "pom.xml") || g_str_has_prefix(name, "build.gradle");
}

bool builds_an_image(const char *text) {
    return g_regex_match_simple("jib-maven-plugin|cloud\\.tools\\.jib|\\bjib\\s*\\{|" BUILDPACKS,
                                text, G_REGEX_RAW, 0);
}

// Narrows to the first group of the pattern's first match. It is empty at its end if there is none.
static Stretch narrowed(Stretch within, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match_full(regex, within.text, within.to, within.from, 0, &match, NULL))
        g_match_info_fetch_pos(match, 1, &within.from, &within.to);
    else
        within.from = within.to;
    return within;
}

static Stretch setting(Stretch within, const char *key) {
    g_autofree char *pattern = g_strdup_printf(
        "(?|<%s>(.*?)</%s>|\\b%s(?:\\.\\w+\\()?\\s*=?\\s*(?:\\w+Of)?(\\[.*?\\]|\\(.*?\\)|\\{.*?\\}|"
        "\"[^\"]*\"|'[^']*'))",
        key, key, key);
    return narrowed(within, pattern);
}

static Word word_of(Stretch stretch) {
    Place place = {stretch.path, 1, 0};
    for (int i = 0; i < stretch.from; i++)
        place.line += stretch.text[i] == '\n';
    char *text = arena_printf(stretch.reading->arena, "%.*s", stretch.to - stretch.from,
                              stretch.text + stretch.from);
    char *computed = strchr(g_strstrip(text), '$');
    return (Word){computed ? arena_printf(stretch.reading->arena, "%.*s" UNFILLED_MARK,
                                          (int)(computed - text), text)
                           : text,
                  place};
}

// Each match's group, as Words.
static GPtrArray *all_in(Stretch within, const char *pattern) {
    GPtrArray *words = arena_array(within.reading->arena);
    for (Stretch found; (found = narrowed(within, pattern)).from < within.to &&
                        spend(within.reading, 100 + found.to / 100);
         within.from = MIN(found.to + 1, within.to)) {
        Word word = word_of(found);
        add_word(within.reading->arena, words, word.text, word.place);
    }
    return words;
}

static bool is_maven(Stretch stretch) { return g_str_has_suffix(stretch.path, ".xml"); }

static GPtrArray *texts_in(Stretch within) {
    return all_in(within, is_maven(within) ? "(?:\\G|>)\\s*([^<>\\s][^<>]*)(?:<|$)"
                                           : "(?|\"([^\"]*)\"|'([^']*)')");
}

// Names and values in turn.
static GPtrArray *pairs_in(Stretch within) {
    return all_in(within, is_maven(within)
                              ? "(?|<([\\w.-]+)>(?=[^<]+</)|\\G([^<]+)</)"
                              : "(?|[\"']?([\\w.-]+)(?=[\"']?\\s*(?::|to\\b))|"
                                "\\G\\s*(?::|to\\b)?\\s*(?|\"([^\"]*)\"|'([^']*)'|([\\w$.]+)))");
}

static void read_jib(Stretch jib) {
    Reading *reading = jib.reading;
    Start *start = &reading->start;
    Stretch from = setting(jib, "from");
    const GPtrArray *base =
        texts_in(from.from < from.to ? setting(from, "image") : setting(jib, "from\\.image"));
    const GPtrArray *variables = pairs_in(setting(jib, "environment"));
    GPtrArray *entrypoint = texts_in(setting(jib, "entrypoint"));
    Place place = word_of(jib).place;
    image_start_from(reading,
                     base->len ? *(Word *)base->pdata[0] : (Word){"eclipse-temurin", place});
    for (guint i = 0; i + 1 < variables->len; i += 2)
        set_variable(reading, word_at(variables, i), word_at(variables, i + 1),
                     ((Word *)variables->pdata[i])->place);
    // Jib starts Java directly, and ignores jvmFlags beside an entry point of the build's own.
    if (entrypoint->len == 0) {
        add_word(reading->arena, entrypoint, "java", place);
        g_ptr_array_extend(entrypoint, texts_in(setting(jib, "jvmFlags")), NULL, NULL);
        add_word(reading->arena, entrypoint, "Main", place);
    }
    if (!g_str_equal(word_at(entrypoint, 0), "INHERIT"))
        start->entrypoint = entrypoint;
    start->command = texts_in(setting(jib, "args"));
    start->copies = arena_table(reading->arena);
    for (const char *const *name =
             (const char *const[]){"src/main/jib", "src/main/docker/jib", NULL};
         *name; name++) {
        g_autofree char *folder = path_beside(jib.path, *name);
        g_autoptr(GPtrArray) files = folder_list(folder, NULL);
        for (guint i = 0; files && i < files->len; i++) {
            char *file = arena_strdup(reading->arena, files->pdata[i]);
            g_hash_table_insert(start->copies, (char *)program_name(file), file);
        }
    }
}

// BPE_NAME, BPE_DEFAULT_NAME and their like put NAME into the image.
static void read_buildpack_settings(Stretch file) {
    Reading *reading = file.reading;
    const GPtrArray *pairs = pairs_in(setting(file, is_maven(file) ? "env" : "environment"));
    g_autoptr(GRegex) prefix =
        g_regex_new("^BPE_(?!DELIM_)(?:DEFAULT_|APPEND_|PREPEND_)?(.*)", G_REGEX_RAW, 0, NULL);
    reading->start.by_buildpack = true;
    for (guint i = 0; i + 1 < pairs->len; i += 2) {
        const Word *key = pairs->pdata[i];
        g_autoptr(GMatchInfo) match = NULL;
        g_autofree char *name =
            g_regex_match(prefix, key->text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
        if (g_str_equal(key->text, "BP_JVM_VERSION"))
            set_java_version(reading, word_at(pairs, i + 1), key->place);
        if (!name)
            continue;
        bool is_default = g_str_has_prefix(key->text, "BPE_DEFAULT_");
        Entry entry = {
            arena_strdup(reading->arena, name + (g_str_has_prefix(name, "OVERRIDE_") ? 9 : 0)),
            word_at(pairs, i + 1), key->place, key->text};
        if (is_default)
            set_variable(reading, entry.name, entry.value, entry.place);
        else
            g_array_append_val(reading->start.at_launch, entry);
    }
}

// Comments become blanks, so that every place stays.
static void blank_comments(char *text, bool is_xml) {
    g_autoptr(GRegex) comment = g_regex_new(
        is_xml ? "(?s)<!--.*?-->" : "(?m)^\\s*(//.*|/\\*(?s).*?\\*/)", G_REGEX_RAW, 0, NULL);
    g_autofree char *original = g_strdup(text);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(comment, original, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int from = 0;
        int to = 0;
        for (g_match_info_fetch_pos(match, 0, &from, &to); from < to; from++)
            text[from] = text[from] == '\n' ? '\n' : ' ';
    }
}

bool image_build_read(Reading *reading, const char *path) {
    g_auto(GStrv) lines = lines_read(path, reading->error);
    if (!lines)
        return false;
    g_autofree char *text = g_strjoinv("\n", lines);
    Stretch file = {reading, path, text, 0, (int)strlen(text)};
    blank_comments(text, is_maven(file));
    // A pom may name the plugin twice, and configure it once.
    Stretch jib =
        narrowed(file, "jib-maven-plugin((?:(?!</plugin>).)*<configuration>.*?)</plugin>");
    jib = jib.from < jib.to ? jib : narrowed(file, JIB);
    if (jib.from < jib.to || strstr(text, "cloud.tools.jib"))
        read_jib(jib);
    else
        read_buildpack_settings(file);
    return true;
}

bool describes_an_image(const char *path) {
    return is_dockerfile_name(program_name(path)) || is_build_file_name(program_name(path));
}
