// What a module's pom and its parents say.
#include <string.h>

#include "harness/application/project/build.h"
#include "harness/application/project/pom.h"

enum { MAX_PROPERTY_HOPS = 10 };

const char *maven_artifact(const Tree *tree, const char *module) {
    return element_text(pom_in(tree, module, NULL), "artifactId");
}

// The module's lineage, and then those of the poms above it.
static GPtrArray *poms_around(const Tree *tree, const char *module, Diagnostic **error) {
    GPtrArray *poms = list_new(tree->arena);
    const GPtrArray *folders = folders_above(tree, module);
    EACH(const char, folder, folders) {
        const GPtrArray *lineage = pom_lineage(tree, folder, error);
        EACH(const Element, pom, lineage) { list_add_once(poms, pom); }
    }
    return poms;
}

// Its place is that of the property which holds the number.
static Version resolved(const Tree *tree, const GPtrArray *poms, const Element *version) {
    for (int hops = 0; version && hops < MAX_PROPERTY_HOPS; hops++) {
        const char *text = version->text;
        if (!g_str_has_prefix(text, "${") || strchr(text, '}') != text + strlen(text) - 1) {
            text = pom_interpolated(tree, poms, text);
            return g_ascii_isdigit(text[0]) ? (Version){text, version->place} : (Version){0};
        }
        g_autofree char *name = g_strndup(text + 2, strlen(text) - 3);
        version = pom_property(tree, poms, name);
    }
    return (Version){0};
}

// What manages the versions counts before a plugin or a single dependency.
static int authority(const Element *element) {
    const char *artifact = element_text(element, "artifactId");
    return g_str_has_suffix(artifact, "-parent") || g_str_has_suffix(artifact, "-dependencies") ||
           g_str_has_suffix(artifact, "-bom");
}

static Version version_among(const Tree *tree, const GPtrArray *poms, const char *group,
                             const char *variable_pattern) {
    const GPtrArray *elements = pom_all_elements(tree, poms);
    Version version = {0};
    for (int wanted = 1; wanted >= 0; wanted--) {
        EACH(const Element, element, elements) {
            if (!version.text && authority(element) == wanted &&
                strcmp(pom_interpolated(tree, poms, element_text(element, "groupId")), group) == 0)
                version = resolved(tree, poms, element_child(element, "version"));
        }
    }
    EACH(const Element, element, elements) {
        if (!version.text && element->parent && strcmp(element->parent->name, "properties") == 0 &&
            g_regex_match_simple(variable_pattern, element->name,
                                 G_REGEX_CASELESS | G_REGEX_ANCHORED, 0))
            version = resolved(tree, poms, element);
    }
    return version;
}

Version maven_version(const Tree *tree, const char *module, const char *group,
                      const char *variable_pattern, Diagnostic **error) {
    return version_among(tree, poms_around(tree, module, error), group, variable_pattern);
}

Version maven_downloaded_version(const Tree *tree, const char *module, const char *group,
                                 const char *variable_pattern) {
    GPtrArray *poms = pom_lineage(tree, module, NULL);
    if (poms->len == 0)
        return (Version){0};
    const Element *last = poms->pdata[poms->len - 1];
    const Element *parent = element_child(last, "parent");
    pom_add_downloaded(tree, poms);
    Version version = version_among(tree, poms, group, variable_pattern);
    // A path in one user's home has no place in a scenario.
    version.place = parent ? parent->place : last->place;
    return version;
}

const char *version_through(const Tree *tree, const Element *downloaded, const char *group,
                            const char *variable_pattern) {
    GPtrArray *poms = list_new(tree->arena);
    list_add_once(poms, downloaded);
    pom_add_downloaded(tree, poms);
    return version_among(tree, poms, group, variable_pattern).text;
}

Version maven_java_version(const Tree *tree, const char *module) {
    const GPtrArray *poms = pom_lineage(tree, module, NULL);
    const GPtrArray *plugins = pom_all_elements(tree, poms);
    Version version = {0};
    for (const char *const *name = WORDS("release", "target"); *name; name++) {
        EACH(const Element, plugin, plugins) {
            if (!version.text &&
                strcmp(element_text(plugin, "artifactId"), "maven-compiler-plugin") == 0)
                version = resolved(tree, poms,
                                   element_child(element_child(plugin, "configuration"), *name));
        }
    }
    for (const char *const *name =
             WORDS("maven.compiler.release", "java.version", "maven.compiler.target",
                   "maven.compiler.source", "kotlin.compiler.jvmTarget", "jdk.version");
         *name && !version.text; name++)
        version = resolved(tree, poms, pom_property(tree, poms, *name));
    return version;
}

static const char *coordinates(const Tree *tree, const GPtrArray *poms, const Element *element) {
    return pom_interpolated(tree, poms,
                            arena_printf(tree->arena, "%s:%s", element_text(element, "groupId"),
                                         element_text(element, "artifactId")));
}

static void add_exclusions(const Tree *tree, const GPtrArray *poms, const Element *dependency,
                           GPtrArray *globs) {
    const Element *exclusions = element_child(dependency, "exclusions");
    for (guint i = 0; exclusions && i < exclusions->children->len; i++)
        g_ptr_array_add(globs, (void *)coordinates(tree, poms, exclusions->children->pdata[i]));
}

// What the dependency does not say, dependencyManagement may.
static const char *stated(const Tree *tree, const GPtrArray *poms, const Element *own,
                          const Element *managed, const char *name) {
    return pom_interpolated(tree, poms,
                            element_text(*element_text(own, name) ? own : managed, name));
}

void maven_add_declared(const Tree *tree, const char *module, bool all_profiles, GPtrArray *list) {
    const GPtrArray *poms = pom_lineage(tree, module, NULL);
    GHashTable *management = table_new(tree->arena);
    const GPtrArray *entries =
        pom_elements(tree, poms, "dependencyManagement/dependencies/dependency", false);
    for (guint i = entries->len; i-- > 0;)
        g_hash_table_insert(management, g_strdup(coordinates(tree, poms, entries->pdata[i])),
                            entries->pdata[i]);
    const GPtrArray *elements = pom_elements(tree, poms, "dependencies/dependency", all_profiles);
    EACH(const Element, element, elements) {
        const char *name = coordinates(tree, poms, element);
        const Element *managed = g_hash_table_lookup(management, name);
        const char *scope = stated(tree, poms, element, managed, "scope");
        const char *version = stated(tree, poms, element, managed, "version");
        if (strcmp(scope, "test") == 0)
            continue;
        Declared *declared = declared_add(tree, list, name, element->place);
        declared->dependency.version = g_ascii_isdigit(version[0]) ? version : NULL;
        declared->module = pom_folder_of(tree, strchr(name, ':') + 1);
        declared->stays_in_module = strcmp(scope, "provided") == 0 ||
                                    strcmp(element_text(element, "optional"), "true") == 0;
        add_exclusions(tree, poms, element, declared->dependency.exclusions);
        add_exclusions(tree, poms, managed, declared->dependency.exclusions);
    }
}

static void add_folder(const Tree *tree, const char *module, const GPtrArray *poms,
                       const Element *element, GPtrArray *folders) {
    const char *text = pom_interpolated(tree, poms, element->text);
    for (const char *const *base = WORDS("${basedir}/", "${project.basedir}/"); *base; base++)
        text += g_str_has_prefix(text, *base) ? strlen(*base) : 0;
    add_source_folder(tree, module, text, folders);
}

void maven_add_source_folders(const Tree *tree, const char *module, SourceFolders *folders) {
    const GPtrArray *poms = pom_lineage(tree, module, NULL);
    const GPtrArray *elements = pom_all_elements(tree, poms);
    EACH(const Element, element, elements) {
        const Element *list = element->parent;
        const Element *execution = list && list->parent ? list->parent->parent : NULL;
        const char *goal = element_text(element_child(execution, "goals"), "goal");
        if (list && strcmp(list->name, "build") == 0) {
            if (strcmp(element->name, "sourceDirectory") == 0)
                add_folder(tree, module, poms, element, folders->main);
            if (strcmp(element->name, "testSourceDirectory") == 0)
                add_folder(tree, module, poms, element, folders->tests);
        } else if (list && g_strv_contains(WORDS("sources", "sourceDirs"), list->name) && *goal) {
            add_folder(tree, module, poms, element,
                       strstr(goal, "test") ? folders->tests : folders->main);
        }
    }
}
