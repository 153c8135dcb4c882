// The words by which Spring's container finds beans, injects them and calls them.
#pragma once

#include "harness/libraries/library.h"

extern const char *const STEREOTYPES[];
extern const char *const INJECTING_ANNOTATIONS[];
extern const char *const QUALIFYING_ANNOTATIONS[];
// Types that are injected with all the beans of their argument, and with a later look-up of one.
extern const char *const BEAN_COLLECTIONS[];
extern const char *const BEAN_PROVIDERS[];
// Beans that exist before the others are created.
extern const char *const EARLY_BEAN_TYPES[];
extern const char *const RUNNER_TYPES[];
extern const char *const LISTENING_ANNOTATIONS[];
extern const char *const LISTENER_TYPES[];
// Each event's class comes first, and then its ancestors.
extern const char *const CONTEXT_REFRESHED[];
extern const char *const SERVER_INITIALIZED[];
extern const char *const APPLICATION_STARTED[];
extern const char *const APPLICATION_READY[];
extern const char *const CONTEXT_CLOSED[];
extern const char *const CACHING_ANNOTATIONS[];
extern const char *const CACHE_TYPES[];
extern const char *const PLAIN_REPOSITORIES[];
// Annotations that give a class no part in a shutdown.
extern const char *const PASSIVE_ANNOTATIONS[];
extern const char *const REQUEST_MAPPINGS[];
extern const char *const CONTROLLER_ANNOTATIONS[];
// The supertypes and annotations of other classes that answer requests.
extern const char *const OTHER_HANDLERS[];
// The supertypes of those whose destroy() the web server calls.
extern const char *const SERVLET_PARTS[];
extern const char *const ROUTER_WORDS[];
// What a handler returns to keep its request open until other work has completed it.
extern const char *const LATER_ANSWERS[];
// And what it returns for Spring to run.
extern const char *const RUNNABLE_ANSWERS[];
// Responses that stay open, the operators that make and that limit an endless Flux, and the calls
// that end either.
extern const char *const EMITTER_TYPES[];
extern const char *const ENDLESS_PUBLISHERS[];
extern const char *const STREAM_LIMITS[];
extern const char *const STREAM_CLOSERS[];
