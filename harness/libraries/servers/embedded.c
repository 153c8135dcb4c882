// Boot's embedded web servers, and the two frameworks that decide whether it starts one.
#include "harness/libraries/table.h"

// What depends on Spring MVC's or Jersey's starter.
#define SERVLET_STARTERS                                                                           \
    STARTER("web"), STARTER("webmvc"), STARTER("jersey"), STARTER("websocket"),                    \
        STARTER("data-rest"), STARTER("hateoas"), STARTER("web-services"), STARTER("webservices"), \
        STARTER("oauth2-authorization-server"), STARTER("security-oauth2-authorization-server"),   \
        "org.springframework.cloud:spring-cloud-starter-gateway*mvc",                              \
        "org.springframework.cloud:spring-cloud-starter-netflix-eureka-server",                    \
        "org.springframework.cloud:spring-cloud-starter-function-web",                             \
        "org.springframework.cloud:spring-cloud-config-server",                                    \
        "org.apache.cxf:cxf-spring-boot-starter-jax*", "com.vaadin:vaadin-spring-boot-starter",    \
        "org.apache.camel.springboot:camel-servlet-starter",                                       \
        "org.apache.camel.springboot:camel-platform-http-starter"

const Library LIBRARY_WEB_MVC = {
    .name = "web-mvc",
    .title = "Spring MVC",
    .role = LIBRARY_IS_PASSIVE,
    .artifacts = NAMES(STARTER("web"), STARTER("webmvc"), "org.springframework:spring-webmvc"),
    .brought_by = NAMES(SERVLET_STARTERS, "org.springdoc:springdoc-openapi-*webmvc-*",
                        "org.springdoc:springdoc-openapi-ui"),
    .packages = NAMES("org.springframework.web.servlet", "jakarta.servlet", "javax.servlet"),
};

const Library LIBRARY_WEBFLUX = {
    .name = "webflux",
    .title = "Spring WebFlux",
    .role = LIBRARY_IS_PASSIVE,
    .artifacts = NAMES(STARTER("webflux")),
    .brought_by = NAMES("org.springframework.cloud:spring-cloud-starter-gateway",
                        "org.springframework.cloud:spring-cloud-starter-gateway-server-webflux"),
    .packages = NAMES("org.springframework.web.reactive"),
};

const Library LIBRARY_TOMCAT = {
    .name = "tomcat",
    .title = "Tomcat",
    .role = LIBRARY_SERVES_WEB,
    .model = "tomcat",
    .settings =
        SETTINGS({.key = "threads", .property = "server.tomcat.threads.max", .fallback = "200"}),
    .artifacts = NAMES(STARTER("tomcat"), BOOT_ARTIFACT("tomcat"),
                       "org.apache.tomcat.embed:tomcat-embed-core"),
    .brought_by = NAMES(SERVLET_STARTERS),
    .packages = NAMES("org.apache.catalina", "org.apache.coyote", "org.apache.tomcat"),
};

const Library LIBRARY_JETTY = {
    .name = "jetty",
    .title = "Jetty",
    .role = LIBRARY_SERVES_WEB,
    .model = "jetty",
    .settings =
        SETTINGS({.key = "threads", .property = "server.jetty.threads.max", .fallback = "200"}),
    .artifacts = NAMES(STARTER("jetty"), BOOT_ARTIFACT("jetty"), "org.eclipse.jetty:jetty-webapp",
                       "org.eclipse.jetty.ee*:jetty-ee*-webapp"),
    .packages = NAMES("org.eclipse.jetty"),
};

const Library LIBRARY_UNDERTOW = {
    .name = "undertow",
    .title = "Undertow",
    .role = LIBRARY_SERVES_WEB,
    .model = "undertow",
    .settings = SETTINGS({.key = "threads", .property = "server.undertow.threads.worker"}),
    .artifacts = NAMES(STARTER("undertow"), "io.undertow:undertow-servlet"),
    .packages = NAMES("io.undertow"),
};

const Library LIBRARY_REACTOR_NETTY = {
    .name = "reactor-netty",
    .title = "Reactor Netty",
    .role = LIBRARY_SERVES_WEB,
    .model = "reactor-netty",
    .artifacts = NAMES(STARTER("reactor-netty"), "io.projectreactor.netty:reactor-netty*"),
    .brought_by = NAMES(STARTER("webflux")),
    .packages = NAMES("reactor.netty"),
};
