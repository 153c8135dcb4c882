#include "harness/application/project/pom.h"

#include <string.h>

#include "harness/support/file.h"

enum { MAX_REPLACEMENTS = 20, MAX_POMS = 50 };

typedef struct {
    Arena *arena;
    const char *path;
    Element *open;
    Element *root;
} Pom;

static void open_element(GMarkupParseContext *context, const char *name,
                         G_GNUC_UNUSED const char **attributes, G_GNUC_UNUSED const char **values,
                         void *data, G_GNUC_UNUSED GError **error) {
    Pom *pom = data;
    Element *element = ARENA_NEW(pom->arena, Element, 1);
    *element = (Element){arena_strdup(pom->arena, name), "", IN_FILE(pom->path), pom->open,
                         list_new(pom->arena)};
    g_markup_parse_context_get_position(context, &element->place.line, NULL);
    if (pom->open)
        g_ptr_array_add(pom->open->children, element);
    else
        pom->root = element;
    pom->open = element;
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context,
                          G_GNUC_UNUSED const char *name, void *data,
                          G_GNUC_UNUSED GError **error) {
    Pom *pom = data;
    pom->open = pom->open->parent;
}

static void add_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                     void *data, G_GNUC_UNUSED GError **error) {
    const Pom *pom = data;
    if (pom->open && !*pom->open->text)
        pom->open->text = g_strstrip(arena_keep(pom->arena, g_strndup(text, length), g_free));
}

static const Element *pom_at(const Tree *tree, const char *path, Diagnostic **error) {
    const Element *known = path ? g_hash_table_lookup(tree->read, path) : NULL;
    if (known || !path)
        return known;
    Pom pom = {tree->arena, path, NULL, NULL};
    const GMarkupParser parser = {open_element, close_element, add_text, NULL, NULL};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &pom, NULL);
    if (g_markup_parse_context_parse(context, text_of_file(tree->arena, path), -1, NULL) &&
        g_markup_parse_context_end_parse(context, NULL)) {
        g_hash_table_insert(tree->read, g_strdup(path), pom.root);
        return pom.root;
    }
    Place place = IN_FILE(path);
    g_markup_parse_context_get_position(context, &place.line, NULL);
    fail_at(error, place, "this is not well-formed XML");
    return NULL;
}

const Element *pom_in(const Tree *tree, const char *folder, Diagnostic **error) {
    return folder ? pom_at(tree, path_if_there(tree->arena, folder, "pom.xml"), error) : NULL;
}

const Element *element_child(const Element *element, const char *name) {
    for (guint i = 0; element && i < element->children->len; i++) {
        const Element *each = element->children->pdata[i];
        if (strcmp(each->name, name) == 0)
            return each;
    }
    return NULL;
}

const char *element_text(const Element *element, const char *name) {
    const Element *found = element_child(element, name);
    return found ? found->text : "";
}

static void add_at(const Element *element, const char *path, GPtrArray *found) {
    const size_t length = strcspn(path, "/");
    EACH(Element, each, element->children) {
        if (strncmp(each->name, path, length) != 0 || each->name[length])
            continue;
        if (path[length])
            add_at(each, path + length + 1, found);
        else
            g_ptr_array_add(found, each);
    }
}

static bool is_active_unasked(const Element *profile) {
    const Element *activation = element_child(profile, "activation");
    return strcmp(element_text(activation, "activeByDefault"), "true") == 0 ||
           element_text(element_child(activation, "property"), "name")[0] == '!';
}

GPtrArray *pom_elements(const Tree *tree, const GPtrArray *poms, const char *path,
                        bool all_profiles) {
    GPtrArray *found = list_new(tree->arena);
    EACH(const Element, pom, poms) {
        g_autoptr(GPtrArray) profiles = g_ptr_array_new();
        add_at(pom, path, found);
        add_at(pom, "profiles/profile", profiles);
        EACH(const Element, profile, profiles) {
            if (all_profiles || is_active_unasked(profile))
                add_at(profile, path, found);
        }
    }
    return found;
}

GPtrArray *pom_all_elements(const Tree *tree, const GPtrArray *poms) {
    GPtrArray *elements = list_new(tree->arena);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    EACH(Element, pom, poms) {
        for (g_ptr_array_add(waiting, pom); waiting->len > 0;) {
            Element *element = g_ptr_array_remove_index(waiting, waiting->len - 1);
            g_ptr_array_add(elements, element);
            for (guint i = element->children->len; i-- > 0;)
                g_ptr_array_add(waiting, element->children->pdata[i]);
        }
    }
    return elements;
}

const char *pom_folder_of(const Tree *tree, const char *artifact) {
    const bool indexed = g_hash_table_size(tree->artifacts) > 0;
    for (guint i = 0; !indexed && i < tree->build_files->len; i++) {
        const char *folder = parent_of(tree->arena, tree->build_files->pdata[i]);
        g_hash_table_insert(tree->artifacts,
                            g_strdup(element_text(pom_in(tree, folder, NULL), "artifactId")),
                            (void *)folder);
    }
    return *artifact ? g_hash_table_lookup(tree->artifacts, artifact) : NULL;
}

static const Element *parent_pom(const Tree *tree, const Element *pom, Diagnostic **error) {
    const Element *parent = element_child(pom, "parent");
    const char *artifact = element_text(parent, "artifactId");
    const char *way = element_text(parent, "relativePath");
    const char *path =
        *way ? path_if_there(tree->arena, parent_of(tree->arena, pom->place.file), way) : NULL;
    path = path ? absolute_path(tree->arena, path) : NULL;
    const Element *there = path && g_str_has_suffix(path, ".xml") ? pom_at(tree, path, error)
                                                                  : pom_in(tree, path, error);
    return there && strcmp(element_text(there, "artifactId"), artifact) == 0
               ? there
               : pom_in(tree, pom_folder_of(tree, artifact), error);
}

GPtrArray *pom_lineage(const Tree *tree, const char *module, Diagnostic **error) {
    GPtrArray *poms = list_new(tree->arena);
    list_add_once(poms, pom_in(tree, module, error));
    EACH(const Element, pom, poms) { list_add_once(poms, parent_pom(tree, pom, error)); }
    return poms;
}

// Gradle keeps each file in a folder that is named after its checksum.
static const char *in_gradles_cache(Arena *arena, const char *folder, const char *file) {
    const char *own = g_getenv("GRADLE_USER_HOME");
    g_autofree char *path = g_build_filename(own ? own : g_get_home_dir(), own ? "" : ".gradle",
                                             "caches/modules-2/files-2.1", folder, NULL);
    g_autoptr(GPtrArray) checksums = folder_list(path, NULL);
    const char *found = NULL;
    for (guint i = 0; checksums && !found && i < checksums->len; i++)
        found = path_if_there(arena, checksums->pdata[i], file);
    return found;
}

const Element *pom_downloaded(const Tree *tree, const char *group, const char *artifact,
                              const char *version) {
    Arena *arena = tree->arena;
    const char *file = arena_printf(arena, "%s-%s.pom", artifact, version);
    const char *cached = arena_printf(arena, "%s/%s/%s", group, artifact, version);
    if (strstr(cached, ".."))
        return NULL;
    const char *path = path_if_there(
        arena, g_get_home_dir(),
        arena_printf(arena, ".m2/repository/%s/%s/%s/%s",
                     g_strdelimit(arena_strdup(arena, group), ".", '/'), artifact, version, file));
    return pom_at(tree, path ? path : in_gradles_cache(arena, cached, file), NULL);
}

static const Element *downloaded(const Tree *tree, const GPtrArray *poms, const Element *named) {
    return named
               ? pom_downloaded(tree, pom_interpolated(tree, poms, element_text(named, "groupId")),
                                pom_interpolated(tree, poms, element_text(named, "artifactId")),
                                pom_interpolated(tree, poms, element_text(named, "version")))
               : NULL;
}

void pom_add_downloaded(const Tree *tree, GPtrArray *poms) {
    for (guint i = 0; i < poms->len && poms->len < MAX_POMS; i++) {
        g_autoptr(GPtrArray) managed = g_ptr_array_new();
        list_add_once(poms, downloaded(tree, poms, element_child(poms->pdata[i], "parent")));
        add_at(poms->pdata[i], "dependencyManagement/dependencies/dependency", managed);
        // A Gradle plugin's marker only points at the plugin.
        const bool is_marker =
            g_str_has_suffix(element_text(poms->pdata[i], "artifactId"), ".gradle.plugin");
        if (is_marker)
            add_at(poms->pdata[i], "dependencies/dependency", managed);
        EACH(const Element, each, managed) {
            if (is_marker || strcmp(element_text(each, "scope"), "import") == 0)
                list_add_once(poms, downloaded(tree, poms, each));
        }
    }
}

const Element *pom_property(const Tree *tree, const GPtrArray *poms, const char *name) {
    const GPtrArray *sections = pom_elements(tree, poms, "properties", false);
    const Element *found = NULL;
    EACH(const Element, section, sections) {
        // A profile's value replaces that of its own pom.
        const Element *each = element_child(section, name);
        if (each && (!found || found->place.file == each->place.file))
            found = each;
    }
    if (found || poms->len == 0 || !g_str_has_prefix(name, "project."))
        return found;
    const Element *parent = element_child(poms->pdata[0], "parent");
    const char *last = strrchr(name, '.') + 1;
    found = strstr(name, ".parent.") ? NULL : element_child(poms->pdata[0], last);
    return found ? found : element_child(parent, last);
}

const char *pom_interpolated(const Tree *tree, const GPtrArray *poms, const char *text) {
    size_t from = 0;
    for (int i = 0; i < MAX_REPLACEMENTS; i++) {
        const char *open = strstr(text + from, "${");
        const char *close = open ? strchr(open, '}') : NULL;
        if (!close)
            break;
        g_autofree char *name = g_strndup(open + 2, (gsize)(close - open - 2));
        const Element *property = pom_property(tree, poms, name);
        if (property)
            text = arena_printf(tree->arena, "%.*s%s%s", (int)(open - text), text, property->text,
                                close + 1);
        else
            from = (size_t)(close - text);
    }
    return text;
}
