// The beans that work needs and the context closes, such as a DataSource.
#pragma once

#include "harness/application/spring/container.h"

// The library of which the @Bean method makes such a bean; NULL if it makes none.
const Library *resource_made_by(Application *application, const Declaration *factory);
// Adds the BeanFacts of those that Spring builds a variable's value on.
void add_resources_injected(Application *application, const Declaration *variable,
                            GPtrArray *found);
// The same for one of Boot's beans by its name, such as jdbcTemplate.
void add_resources_named(Application *application, const char *name, GPtrArray *found);
// Adds those that the call uses, be it a library's or one of a @Transactional method.
void add_resources_called(Application *application, const Call *call, GPtrArray *found);
// Adds those that the annotations on the method, or on its class, make it use.
void add_resources_annotated(Application *application, const Declaration *type,
                             const Declaration *method, GPtrArray *found);
