// The signs of work that the descriptors list, where no task came of them.
#include "harness/application/spring/work/settings.h"
#include "harness/application/unseen/search.h"

static bool is_named_by(const Library *library, const char *name) {
    return names_match(library->annotations, name) || names_match(library->supertypes, name) ||
           names_match(library->types, name) || names_match(library->calls, name) ||
           names_match(library->constants, name);
}

static bool is_sign(const Library *library, Use use, const char *name) {
    switch (use.kind) {
    case USE_ANNOTATION:
        return names_match(library->annotations, name);
    case USE_SUPERTYPE:
    case USE_BEAN:
        return names_match(library->supertypes, name) || names_match(library->types, name);
    case USE_MADE:
        return names_match(library->types, name);
    case USE_CALL:
        return names_match(library->calls, name);
    case USE_CONSTANT:
        return names_match(library->constants, name);
    default:
        return false;
    }
}

static bool imports_library(const SourceFile *file, const Library *library, bool with_wildcard) {
    for (guint i = 0; i < file->imports->len; i++) {
        const Import *import = &g_array_index(file->imports, Import, i);
        if ((!with_wildcard || !import->name) && library_owns(library, import->path))
            return true;
    }
    return false;
}

// Called on a field or parameter whose type is one of the application's.
static bool is_own_method(const Search *search, Use use) {
    const char *receiver = use.name[-2].text;
    const Declaration *variable = member_named(use.in, DECLARES_VARIABLE, receiver);
    if (!variable)
        variable = member_named(enclosing_type(use.in), DECLARES_VARIABLE, receiver);
    return type_seen_from(search->sources, use.in, variable ? type_name_of(variable) : receiver);
}

static bool comes_from(const Search *search, const Library *library, Use use) {
    const SourceFile *file = use.in->file;
    if (use.kind == USE_CALL)
        return imports_library(file, library, false) && !is_own_method(search, use);
    if (use.kind == USE_CONSTANT)
        return imports_library(file, library, false);
    const char *origin = written_origin(search, file, use.name);
    if (origin && library_owns(library, origin))
        return true;
    // A generated class, such as gRPC's ImplBase, lies in a package of the application's choosing.
    if (use.kind == USE_SUPERTYPE && token_is(use.name - 1, "."))
        return imports_library(file, library, false) && g_ascii_isupper(use.name[-2].text[0]) &&
               !type_seen_from(search->sources, use.in, use.name[-2].text);
    return !origin && imports_library(file, library, true) &&
           !type_seen_from(search->sources, use.in, use.name->text);
}

static void note(const Search *search, const Library *library, Place place, const char *what) {
    doubt_add(search, FINDING_UNMODELLED_LIBRARY, library->name,
              arena_printf(search->arena,
                           library->model ? "%s runs work in a form that is not read"
                                          : "%s runs work that is not modelled",
                           library->title),
              place, what);
}

// A class passes its supertype on, and only those that are not abstract run.
static void note_use(const Search *search, const Library *library, Use use) {
    if (use.kind != USE_SUPERTYPE || use.in->kind != DECLARES_TYPE) {
        if (is_worth_a_doubt(search, use, library->name))
            note(search, library, place_in(use.in, use.name), use_text(search, use));
        return;
    }
    const GPtrArray *family = descendants_of(search->sources, use.in);
    EACH(const Declaration, type, family) {
        use.in = type;
        if (!has_modifier(type, "abstract") && is_worth_a_doubt(search, use, library->name))
            note(search, library, declared_at(type), use_text(search, use));
    }
}

static void note_uses_in(const Search *search, const Library *library, const SourceFile *file) {
    EACH_TOKEN(word, file->tokens) {
        if (word->kind != TOKEN_WORD)
            continue;
        // Kotlin may import it under another name.
        const char *path =
            file->kotlin && g_ascii_isupper(word->text[0]) ? import_of(file, word->text) : NULL;
        const char *name = path && strrchr(path, '.') ? strrchr(path, '.') + 1 : word->text;
        const Use use = is_named_by(library, name) ? use_at(file, word) : (Use){0};
        const bool is_read = use.kind == USE_ANNOTATION && library->model;
        if (!is_read && is_sign(library, use, name) && comes_from(search, library, use))
            note_use(search, library, use);
    }
}

static GPtrArray *files_using(const Search *search, const Library *library, bool is_in_build) {
    GPtrArray *files = list_new(search->arena);
    const GPtrArray *imports = sources_imports(search->sources);
    EACH(const char, path, imports) {
        const GPtrArray *importing =
            library_owns(library, path) ? files_importing(search->sources, path) : NULL;
        for (guint i = 0; importing && i < importing->len; i++)
            list_add_once(files, importing->pdata[i]);
    }
    // A name that is written with its package needs no import.
    const char *dot = strrchr(library->packages[0], '.');
    const GPtrArray *others =
        is_in_build && dot ? files_mentioning(search->sources, WORDS(dot + 1)) : NULL;
    for (guint i = 0; others && i < others->len; i++)
        list_add_once(files, others->pdata[i]);
    return files;
}

static void note_bound_functions(const Search *search, const Library *library) {
    const GPtrArray *methods = annotated_with(search->sources, WORDS("Bean"));
    const Scope scope = scope_of(search->application, NULL);
    const Value chosen = property_value(&scope, "spring.cloud.function.definition");
    g_auto(GStrv) names = is_known(chosen) ? g_strsplit_set(chosen.text, ";|, ", -1) : NULL;
    EACH(const Declaration, method, methods) {
        const bool is_function =
            names_match(library->bean_functions, type_name_of(method)) ||
            token_is(method->type.from ? method->type.from : method->head.from, "(");
        const Use use = {USE_BEAN, annotation_named(method, "Bean").name, method};
        if (use.name && !g_hash_table_contains(search->application->accounted_for, use.name) &&
            (names ? g_strv_contains((const char *const *)names, method->name) : is_function) &&
            is_worth_a_doubt(search, use, library->name))
            note(search, library, declared_at(method),
                 arena_printf(search->arena, "the function %s",
                              short_name(search->application, method)));
    }
}

static bool is_resource(const Search *search, const char *path) {
    const char *folder = strstr(path, "/src/main/resources/");
    g_autofree char *module = folder ? g_strndup(path, (gsize)(folder - path)) : NULL;
    return module &&
           g_ptr_array_find_with_equal_func(search->project->modules, module, g_str_equal, NULL);
}

// Spring reads XML only where the application asks it to.
static void note_resources(const Search *search, const Library *library, bool is_in_build,
                           bool imports_markup) {
    EACH(const char, path, search->project->tree->others) {
        const bool is_loaded = is_in_build && names_match(library->files, path);
        const bool is_markup = imports_markup && library->markup && g_str_has_suffix(path, ".xml");
        if ((!is_loaded && !is_markup) || !is_resource(search, path))
            continue;
        const char *text = is_loaded ? "" : text_of_file(search->arena, path);
        bool found = is_loaded;
        for (const char *const *mark = library->markup; !found && *mark; mark++)
            found = strstr(text, *mark);
        if (found)
            note(search, library, (Place){.file = path, .line = 1}, base_name(path));
    }
}

void note_libraries(const Search *search) {
    const bool imports_markup = files_mentioning(search->sources, WORDS("ImportResource"))->len > 0;
    EACH_LIBRARY(library) {
        if (library->role != LIBRARY_RUNS_WORK ||
            library_is_switched_off(search->application, library))
            continue;
        const bool is_in_build = class_path_has(search->project->class_path, library);
        const GPtrArray *files = files_using(search, library, is_in_build);
        EACH(const SourceFile, file, files) { note_uses_in(search, library, file); }
        if (is_in_build && library->bean_functions)
            note_bound_functions(search, library);
        if ((is_in_build && library->files) || (imports_markup && library->markup))
            note_resources(search, library, is_in_build, imports_markup);
    }
}
