// Code that is neither in the sources nor in the table of libraries, and looks as if it runs work.
#include "harness/application/spring/beans.h"
#include "harness/application/unseen/search.h"

static bool is_in_table(const char *dotted) {
    EACH_LIBRARY(library) {
        if (library_owns(library, dotted))
            return true;
    }
    return false;
}

// Up to the first part that starts with a capital, or to the wildcard.
static const char *package_of(const Search *search, const char *dotted) {
    const char *end = dotted;
    while ((end = strchr(end, '.')) && !g_ascii_isupper(end[1]) && end[1] != '*')
        end++;
    return end ? arena_printf(search->arena, "%.*s", (int)(end - dotted), dotted) : dotted;
}

// A library's packages seldom share more than four parts, as in com.example.platform.queue.
static const char *library_of(const Search *search, const char *dotted) {
    const char *package = package_of(search, dotted);
    const char *end = package;
    for (int parts = 0; end && parts < 4; parts++)
        end = strchr(end + 1, '.');
    return end ? arena_printf(search->arena, "%.*s", (int)(end - package), package) : package;
}

static bool is_strange(const Search *search, const char *dotted) {
    return !is_in_table(dotted) &&
           !sources_have_package(search->sources, package_of(search, dotted));
}

static bool sounds_like_work(UseKind kind, const char *name) {
    const Library *any = &LIBRARY_OTHER;
    if (names_match(LIBRARY_FOUNDATIONS.annotations, name) ||
        names_match(LIBRARY_FOUNDATIONS.supertypes, name))
        return false;
    return ((kind == USE_NONE || kind == USE_ANNOTATION) && names_match(any->annotations, name)) ||
           ((kind == USE_NONE || kind == USE_SUPERTYPE) && names_match(any->supertypes, name)) ||
           (kind != USE_ANNOTATION && names_match(any->types, name));
}

// The name is NULL for a wildcard, which may bring in any that nothing else explains.
static void note_uses_in(const Search *search, const SourceFile *file, const char *library,
                         const char *name) {
    EACH_TOKEN(word, file->tokens) {
        if (name ? !token_is(word, name)
                 : !g_ascii_isupper(word->text[0]) || !sounds_like_work(USE_NONE, word->text) ||
                       written_origin(search, file, word) ||
                       type_seen_from(search->sources, declaration_around(file, word), word->text))
            continue;
        const Use use = use_at(file, word);
        if (use.kind != USE_NONE && sounds_like_work(use.kind, word->text) &&
            is_worth_a_doubt(search, use, library))
            doubt_add(search, FINDING_UNKNOWN_LIBRARY, library,
                      arena_printf(search->arena, "%s is not known, and may run work", library),
                      place_in(use.in, word), use_text(search, use));
    }
}

void note_unknown_libraries(const Search *search) {
    const GPtrArray *imports = sources_imports(search->sources);
    EACH(const char, path, imports) {
        const char *dot = strrchr(path, '.');
        const char *name = dot && dot[1] != '*' ? dot + 1 : NULL;
        if (!dot || (name && (!g_ascii_isupper(name[0]) || !sounds_like_work(USE_NONE, name))) ||
            !is_strange(search, path))
            continue;
        const GPtrArray *files = files_importing(search->sources, path);
        EACH(const SourceFile, file, files) {
            note_uses_in(search, file, library_of(search, path), name);
        }
    }
}

// A generator's settings name the package, as in apiPackage or <packageName>.
static bool is_generated(const Search *search, const char *package) {
    g_autofree char *literal = g_regex_escape_string(package, -1);
    g_autofree char *pattern = g_strdup_printf("[pP]ackage\\w*(?:\\.set)?\\W{1,6}%s\\b", literal);
    EACH(const char, path, search->project->tree->build_files) {
        if (g_regex_match_simple(pattern, text_of_file(search->arena, path), G_REGEX_RAW, 0))
            return true;
    }
    return false;
}

static void note_package(const Search *search, Annotation scan, const char *package) {
    if (*package && is_strange(search, package) && !is_generated(search, package))
        doubt_add(search, FINDING_UNREAD_PACKAGE, "", "scanned for beans, but in no source",
                  place_in(scan.on, scan.name), arena_strdup(search->arena, package));
}

static void note_scan(const Search *search, Annotation scan) {
    const GPtrArray *values = annotation_values(search->application, scan,
                                                WORDS("value", "basePackages", "scanBasePackages"));
    EACH(const Value, value, values) {
        g_auto(GStrv) packages = g_strsplit_set(is_known(*value) ? value->text : "", ",; ", -1);
        for (char **package = packages; *package; package++)
            if (!strpbrk(package_of(search, *package), "*$"))
                note_package(search, scan, package_of(search, *package));
    }
    Span classes = array_elements(
        annotation_any_argument(scan, WORDS("basePackageClasses", "scanBasePackageClasses")));
    for (Span item; span_take_item(&classes, &item);) {
        const char *origin = written_origin(search, scan.on->file, dotted_name_end(item.from));
        if (origin)
            note_package(search, scan, package_of(search, origin));
    }
}

void note_scanned_packages(const Search *search) {
    const char *const *scans = WORDS("ComponentScan", "ComponentScans", "SpringBootApplication");
    const GPtrArray *scanners = annotated_with(search->sources, scans);
    EACH(const Declaration, scanner, scanners) {
        if (why_code_inactive(search->application, scanner))
            continue;
        GPtrArray *annotations = annotations_repeated(search->sources, scanner, scans);
        g_ptr_array_extend(annotations,
                           annotations_repeated(search->sources, scanner, WORDS(scans[2], "")),
                           NULL, NULL);
        EACH(const Annotation, scan, annotations) { note_scan(search, *scan); }
    }
}
