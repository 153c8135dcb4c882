// pom.xml files, each with those of its parents that are in the tree.
#include <string.h>

#include "harness/application/project/build.h"

enum { MAX_PROPERTY_HOPS = 10 };

typedef struct Element {
    const char *name;
    const char *text;
    Place place;
    struct Element *parent;
    GPtrArray *children;
} Element;

typedef struct {
    Arena *arena;
    const char *path;
    Element *open;
    GPtrArray *all;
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
    g_ptr_array_add(pom->all, element);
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

// Its Elements in the file's order; none if it is missing or malformed.
static const GPtrArray *read_pom(const Tree *tree, const char *folder, Diagnostic **error) {
    const GPtrArray *known = g_hash_table_lookup(tree->read, folder);
    if (known)
        return known;
    Pom pom = {tree->arena, path_if_there(tree->arena, folder, "pom.xml"), NULL,
               list_new(tree->arena)};
    const GMarkupParser parser = {open_element, close_element, add_text, NULL, NULL};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &pom, NULL);
    g_autoptr(GError) problem = NULL;
    if (!pom.path ||
        (g_markup_parse_context_parse(context, text_of_file(tree->arena, pom.path), -1, &problem) &&
         g_markup_parse_context_end_parse(context, &problem))) {
        g_hash_table_insert(tree->read, g_strdup(folder), pom.all);
        return pom.all;
    }
    Place place = IN_FILE(pom.path);
    g_markup_parse_context_get_position(context, &place.line, NULL);
    fail_at(error, place, "this is not well-formed XML");
    return list_new(tree->arena);
}

static const Element *child(const Element *element, const char *name) {
    for (guint i = 0; element && i < element->children->len; i++) {
        const Element *each = element->children->pdata[i];
        if (strcmp(each->name, name) == 0)
            return each;
    }
    return NULL;
}

static const char *child_text(const Element *element, const char *name) {
    const Element *found = child(element, name);
    return found ? found->text : "";
}

static const Element *project_of(const GPtrArray *pom) { return pom->len ? pom->pdata[0] : NULL; }

const char *maven_artifact(const Tree *tree, const char *module) {
    return child_text(project_of(read_pom(tree, module, NULL)), "artifactId");
}

static const char *folder_of_artifact(const Tree *tree, const char *artifact) {
    const bool indexed = g_hash_table_size(tree->artifacts) > 0;
    for (guint i = 0; !indexed && i < tree->build_files->len; i++) {
        const char *folder = parent_of(tree->arena, tree->build_files->pdata[i]);
        g_hash_table_insert(tree->artifacts, g_strdup(maven_artifact(tree, folder)),
                            (void *)folder);
    }
    return *artifact ? g_hash_table_lookup(tree->artifacts, artifact) : NULL;
}

// The Elements of the module's pom and then of its parents, or else of the poms above it.
static GPtrArray *inherited_elements(const Tree *tree, const char *module, Diagnostic **error) {
    GPtrArray *poms = list_new(tree->arena);
    const GPtrArray *folders = folders_above(tree, module);
    EACH(const char, folder, folders) {
        for (const char *at = folder; at;) {
            const GPtrArray *pom = read_pom(tree, at, error);
            if (g_ptr_array_find(poms, pom, NULL))
                break;
            g_ptr_array_add(poms, (void *)pom);
            at = folder_of_artifact(tree,
                                    child_text(child(project_of(pom), "parent"), "artifactId"));
        }
    }
    GPtrArray *elements = list_new(tree->arena);
    EACH(GPtrArray, pom, poms) { g_ptr_array_extend(elements, pom, NULL, NULL); }
    return elements;
}

static bool is_property(const Element *element) {
    return element->parent && strcmp(element->parent->name, "properties") == 0;
}

static Version resolved(const GPtrArray *elements, const Element *version) {
    for (int hops = 0; version && hops < MAX_PROPERTY_HOPS; hops++) {
        if (g_ascii_isdigit(version->text[0]))
            return (Version){version->text, version->place};
        const char *reference = version->text;
        version = NULL;
        EACH(const Element, element, elements) {
            g_autofree char *name = g_strdup_printf("${%s}", element->name);
            if (!version && is_property(element) && strcmp(name, reference) == 0)
                version = element;
        }
    }
    return (Version){0};
}

// What manages the versions counts before a plugin or a single dependency.
static int authority(const Element *element) {
    const char *artifact = child_text(element, "artifactId");
    return g_str_has_suffix(artifact, "-parent") || g_str_has_suffix(artifact, "-dependencies") ||
           g_str_has_suffix(artifact, "-bom");
}

Version maven_version(const Tree *tree, const char *module, const char *group,
                      const char *variable_pattern, Diagnostic **error) {
    const GPtrArray *elements = inherited_elements(tree, module, error);
    Version version = {0};
    for (int wanted = 1; wanted >= 0; wanted--) {
        EACH(const Element, element, elements) {
            if (!version.text && strcmp(child_text(element, "groupId"), group) == 0 &&
                authority(element) == wanted)
                version = resolved(elements, child(element, "version"));
        }
    }
    EACH(const Element, element, elements) {
        if (!version.text && is_property(element) &&
            g_regex_match_simple(variable_pattern, element->name,
                                 G_REGEX_CASELESS | G_REGEX_ANCHORED, 0))
            version = resolved(elements, element);
    }
    return version;
}

void maven_add_needed(const Tree *tree, const char *module, GPtrArray *modules) {
    const GPtrArray *elements = inherited_elements(tree, module, NULL);
    EACH(const Element, element, elements) {
        const Element *owner = element->parent ? element->parent->parent : NULL;
        if (strcmp(element->name, "dependency") == 0 && owner &&
            g_strv_contains(WORDS("project", "profile"), owner->name) &&
            strcmp(child_text(element, "scope"), "test") != 0)
            list_add_once(modules, folder_of_artifact(tree, child_text(element, "artifactId")));
    }
}
