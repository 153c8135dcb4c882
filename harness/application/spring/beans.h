// Which classes and @Bean methods become beans, under what names, and whether they are active.
#pragma once

#include "harness/application/spring/application.h"

typedef struct {
    const char *name;
    const Declaration *type;    // NULL where a factory builds a library's class
    const Declaration *factory; // its @Bean method, or NULL
    const char *inactive;       // why; NULL if it is active
} Bean;

// Its @Bean method or its class, which is what tells one bean from another.
static inline const Declaration *bean_declaration(const Bean *bean) {
    return bean->factory ? bean->factory : bean->type;
}

// The Beans of exactly this class, the inactive among them.
const GPtrArray *beans_of(Application *application, const Declaration *type);
// Those of the class and of its descendants.
GPtrArray *beans_with(Application *application, const Declaration *type);
// Every @Bean method.
const GPtrArray *factory_methods(Application *application);
// A Bean for each of them that is active.
const GPtrArray *factory_beans(Application *application);
// What it gives, as far as that can be told without other beans. It may have choices, or be NULL.
Object *factory_product(Application *application, const Declaration *factory);
// Whether it declares or builds one of these types of a library's.
bool factory_gives(Application *application, const Declaration *factory, const char *const *types);
bool factory_builds(Application *application, const Declaration *factory, const Declaration *type);
Bean bean_from_factory(Application *application, const Declaration *factory);
// Why no bean of the class around it, or of a descendant, is active. NULL if one is, and for a
// class that is no bean at all, whose code others may run.
const char *why_code_inactive(Application *application, const Declaration *declaration);
// The active Beans whose class inherits from one of these types of a library's.
GPtrArray *beans_inheriting(Application *application, const char *const *types);
// Whether an annotation such as @EnableAsync is on an active class. If it is only on inactive ones,
// *inactive says why.
Annotation find_enabler(Application *application, const char *name, const char **inactive);
// The name that Spring gives a bean of this class.
const char *default_bean_name(Arena *arena, const char *class_name);

// Why its @Profile or @Conditional... annotations switch it off; NULL if they do not.
const char *why_conditions_fail(Application *application, const Declaration *declaration);
