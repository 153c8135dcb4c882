#include "harness/libraries/container.h"

const char *const STEREOTYPES[] = {"Component",
                                   "Service",
                                   "Repository",
                                   "Controller",
                                   "RestController",
                                   "Configuration",
                                   "SpringBootApplication",
                                   "SpringBootConfiguration",
                                   "AutoConfiguration",
                                   "ControllerAdvice",
                                   "RestControllerAdvice",
                                   "Named",
                                   NULL};

const char *const INJECTING_ANNOTATIONS[] = {"Autowired",          "Inject",          "Resource",
                                             "PersistenceContext", "PersistenceUnit", NULL};
const char *const QUALIFYING_ANNOTATIONS[] = {"Qualifier", "Named", "Resource", NULL};
const char *const BEAN_COLLECTIONS[] = {"List", "Set", "Collection", "Iterable", "Map", NULL};
const char *const BEAN_PROVIDERS[] = {"ObjectProvider", "ObjectFactory", "Provider", "Optional",
                                      NULL};
const char *const EARLY_BEAN_TYPES[] = {"BeanPostProcessor",
                                        "Filter",
                                        "OncePerRequestFilter",
                                        "GenericFilterBean",
                                        "HttpFilter",
                                        "FilterRegistrationBean",
                                        "ServletRegistrationBean",
                                        "ServletContextInitializer",
                                        "WebServerFactoryCustomizer",
                                        NULL};
const char *const RUNNER_TYPES[] = {"CommandLineRunner", "ApplicationRunner", NULL};
const char *const LISTENING_ANNOTATIONS[] = {"EventListener", "TransactionalEventListener", NULL};
const char *const READY_EVENTS[] = {"ApplicationStartedEvent", "ApplicationReadyEvent", NULL};
const char *const REFRESH_EVENTS[] = {"ContextRefreshedEvent", "WebServerInitializedEvent",
                                      "ServletWebServerInitializedEvent", NULL};
const char *const REQUEST_MAPPINGS[] = {
    "RequestMapping", "GetMapping",    "PostMapping", "PutMapping",
    "PatchMapping",   "DeleteMapping", NULL};
const char *const CONTROLLER_ANNOTATIONS[] = {"Controller", "RestController",
                                              "RepositoryRestController", "Path", NULL};
const char *const ROUTER_WORDS[] = {"RouterFunction", "RouterFunctions", "router", "coRouter",
                                    NULL};
const char *const EMITTER_TYPES[] = {"SseEmitter", "ResponseBodyEmitter", NULL};
const char *const ENDLESS_PUBLISHERS[] = {"interval", "never", "asFlux", NULL};
const char *const STREAM_LIMITS[] = {
    "take", "takeUntil", "takeUntilOther", "takeWhile", "timeout", "zipWith", "zip", NULL};
const char *const STREAM_CLOSERS[] = {"complete", "completeWithError", "tryEmitComplete",
                                      "emitComplete", NULL};
