// pom.xml files as trees of elements, each with its parents and their properties.
#pragma once

#include "harness/application/project/tree.h"

typedef struct Element {
    const char *name;
    const char *text;
    Place place;
    struct Element *parent;
    GPtrArray *children;
} Element;

// The `project` element of the folder's pom; NULL if that is missing or malformed.
const Element *pom_in(const Tree *tree, const char *folder, Diagnostic **error);
// Each takes a NULL for an element.
const Element *element_child(const Element *element, const char *name);
const char *element_text(const Element *element, const char *name);
// The elements at a path such as "dependencies/dependency", in the project and then in its
// profiles: all of them, or those that are active when nobody asks for any.
GPtrArray *pom_elements(const Tree *tree, const GPtrArray *poms, const char *path,
                        bool all_profiles);
// Every element of these poms, in their order.
GPtrArray *pom_all_elements(const Tree *tree, const GPtrArray *poms);

// The module's pom and then its parents, as far as the tree has them.
GPtrArray *pom_lineage(const Tree *tree, const char *module, Diagnostic **error);
// One that Maven or Gradle has already put into the user's home, or NULL.
const Element *pom_downloaded(const Tree *tree, const char *group, const char *artifact,
                              const char *version);
// Adds the parents and imported poms that are there.
void pom_add_downloaded(const Tree *tree, GPtrArray *poms);
// The folder of the module with that artifactId, or NULL.
const char *pom_folder_of(const Tree *tree, const char *artifact);

// The element that defines a property, or NULL.
const Element *pom_property(const Tree *tree, const GPtrArray *poms, const char *name);
// With each ${property} replaced that the poms define.
const char *pom_interpolated(const Tree *tree, const GPtrArray *poms, const char *text);
