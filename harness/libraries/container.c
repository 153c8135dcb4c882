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
                                        "ServletContextListener",
                                        NULL};
const char *const RUNNER_TYPES[] = {"CommandLineRunner", "ApplicationRunner", NULL};
const char *const LISTENING_ANNOTATIONS[] = {"EventListener", "TransactionalEventListener", NULL};
const char *const LISTENER_TYPES[] = {"ApplicationListener", "SmartApplicationListener",
                                      "GenericApplicationListener", NULL};
#define ANY_EVENT "ApplicationEvent", "EventObject", "Object", "Any", NULL
const char *const CONTEXT_REFRESHED[] = {"ContextRefreshedEvent", "ApplicationContextEvent",
                                         ANY_EVENT};
const char *const SERVER_INITIALIZED[] = {"WebServerInitializedEvent",
                                          "ServletWebServerInitializedEvent",
                                          "ReactiveWebServerInitializedEvent", NULL};
const char *const APPLICATION_STARTED[] = {"ApplicationStartedEvent", "SpringApplicationEvent",
                                           ANY_EVENT};
const char *const APPLICATION_READY[] = {"ApplicationReadyEvent", "SpringApplicationEvent",
                                         ANY_EVENT};
const char *const CONTEXT_CLOSED[] = {"ContextClosedEvent", "ApplicationContextEvent", ANY_EVENT};
const char *const CACHING_ANNOTATIONS[] = {"Cacheable", "CachePut", "CacheEvict", "Caching", NULL};
const char *const PLAIN_REPOSITORIES[] = {"Repository",
                                          "CrudRepository",
                                          "ListCrudRepository",
                                          "PagingAndSortingRepository",
                                          "ListPagingAndSortingRepository",
                                          NULL};
const char *const CACHE_TYPES[] = {"CacheManager", "RedisCacheManager", NULL};
const char *const PASSIVE_ANNOTATIONS[] = {
    "Component",     "Service",   "Repository",   "Primary",   "Profile",
    "Conditional*",  "Autowired", "Value",        "Qualifier", "Override",
    "Transactional", "Cache*",    "Nullable",     "No?Null",   "*ArgsConstructor",
    "Slf4j",         "Getter",    "SneakyThrows", "Suppress*", NULL};
const char *const REQUEST_MAPPINGS[] = {
    "RequestMapping", "GetMapping",    "PostMapping", "PutMapping",
    "PatchMapping",   "DeleteMapping", NULL};
const char *const CONTROLLER_ANNOTATIONS[] = {"Controller", "RestController",
                                              "RepositoryRestController", "Path", NULL};
const char *const OTHER_HANDLERS[] = {
    "HttpServlet", "Endpoint",     "WebEndpoint", "RestControllerEndpoint",
    "WebService",  "DgsComponent", NULL};
const char *const SERVLET_PARTS[] = {
    "HttpServlet",          "Filter", "GenericFilter", "HttpFilter", "GenericFilterBean",
    "OncePerRequestFilter", NULL};
const char *const ROUTER_WORDS[] = {"RouterFunction", "RouterFunctions", "router", "coRouter",
                                    NULL};
const char *const LATER_ANSWERS[] = {"CompletableFuture",
                                     "CompletionStage",
                                     "ListenableFuture",
                                     "DeferredResult",
                                     "SseEmitter",
                                     "ResponseBodyEmitter",
                                     NULL};
const char *const RUNNABLE_ANSWERS[] = {"Callable", "WebAsyncTask", "StreamingResponseBody",
                                        "Mono",     "Flux",         NULL};
const char *const EMITTER_TYPES[] = {"SseEmitter", "ResponseBodyEmitter", NULL};
const char *const ENDLESS_PUBLISHERS[] = {"interval", "never", "asFlux", NULL};
const char *const STREAM_LIMITS[] = {
    "take", "takeUntil", "takeUntilOther", "takeWhile", "timeout", "zipWith", "zip", NULL};
const char *const STREAM_CLOSERS[] = {"complete", "completeWithError", "tryEmitComplete",
                                      "emitComplete", NULL};
