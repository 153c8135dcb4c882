// Spring's container at work: which beans are injected where, and how calls between them go.
#pragma once

#include "harness/application/spring/beans.h"

// The active Beans that are injected for the variable: one, or all of them for a collection.
// Boot's two pools are among them, as Beans without a declaration.
const GPtrArray *beans_injected(Application *application, const Declaration *variable);
// The same for a type of the project's.
const GPtrArray *beans_of_type(Application *application, const Declaration *type);
// And for a library's, by its simple name.
const GPtrArray *beans_of_foreign_type(Application *application, const char *name);
// The type that is asked for, also inside a collection or a provider; NULL if none is written.
const Token *injected_type(const Declaration *variable);
// By its name, an alias or a qualifier.
bool bean_answers_to(const Application *application, const Bean *bean, const char *name);
// Whether it is a thread pool, and whether that can schedule.
bool bean_is_pool(Application *application, const Bean *bean, bool *schedules);

// It is built when it is first asked for. NULL where a @Bean method's result cannot be followed.
Object *bean_object(Application *application, const Bean *bean);
bool bean_is_prototype(const Bean *bean);
// What its @Bean method does; NULL if it has none.
const Trace *bean_factory_trace(Application *application, const Bean *bean);
BeanFact *bean_fact(Application *application, const Bean *bean);

// A method, or a @Bean lambda, that Spring calls with an event.
typedef struct {
    const Bean *bean;
    const Declaration *method; // NULL for a lambda
    const char *event;         // the simple name of its class
    bool is_early;             // an ApplicationListener, or one with an @Order
} Listener;

// The active ones, a Listener for each event that they name.
const GPtrArray *event_listeners(Application *application);

// Whether it acts on such an event, which is one of those in libraries/container.h.
bool listener_hears(const Listener *listener, const char *const *event);
// What it then does.
const Trace *listener_trace(Application *application, const Listener *listener,
                            const char *const *event);
// The same for one that the code registers. NULL if it does not act on such an event.
const Trace *registered_listener_trace(Application *application, const Call *call,
                                       const char *const *event);

// The @Async that makes a call of the method through the bean asynchronous. The bean's type may be
// NULL.
Annotation async_on(Application *application, const Bean *bean, const Declaration *method);
bool can_be_proxied(const Declaration *method);
// Why @Async does nothing; NULL if it works. The first call may leave a remark at the place.
const char *why_async_is_off(Application *application, Place place);
// Whether the call reaches a bean from outside, and so passes through its proxy.
bool passes_proxy(const Call *call);
// False for another library's annotation of the same name.
bool is_from_spring(Annotation annotation);
