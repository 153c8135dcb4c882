#include "harness/libraries/table.h"

// Their listeners, handlers and consumers are called by work that is already known. A library
// with a descriptor of its own comes first, even in one of these packages.
const Library LIBRARY_FOUNDATIONS = {
    .name = "foundations",
    .title = "the platform and common libraries",
    .role = LIBRARY_IS_PASSIVE,
    .packages = NAMES(
        "java", "javax", "jakarta", "kotlin", "kotlinx", "scala", "groovy", "sun", "com.sun", "jdk",
        "org.w3c", "org.xml", "org.springframework", "lombok", "org.slf4j", "ch.qos.logback",
        "org.apache.logging", "net.logstash", "io.micrometer", "io.opentelemetry", "io.prometheus",
        "io.sentry", "brave", "com.fasterxml", "tools.jackson", "com.google.gson",
        "com.google.common", "com.google.protobuf", "com.github.benmanes", "org.ehcache",
        "org.aspectj", "org.mapstruct", "io.swagger", "org.springdoc", "springfox", "org.thymeleaf",
        "freemarker", "org.apache.commons", "org.apache.poi", "org.apache.pdfbox",
        "org.apache.lucene", "org.apache.tika", "org.apache.cxf", "com.itextpdf", "com.lowagie",
        "com.alibaba.excel", "com.alibaba.fastjson", "com.opencsv", "io.github.resilience4j",
        "dev.failsafe", "feign", "okhttp3", "retrofit2", "reactor", "org.reactivestreams",
        "io.reactivex", "graphql", "com.netflix.graphql", "com.vaadin", "org.flywaydb", "liquibase",
        "org.antlr", "org.bouncycastle", "com.nimbusds", "org.elasticsearch", "co.elastic",
        "org.opensearch", "com.querydsl", "org.eclipse.persistence", "org.eclipse.jgit",
        "org.glassfish", "org.jboss.resteasy", "org.jetbrains", "io.getunleash", "org.togglz",
        "org.zalando", "io.vavr"),
    .annotations = NAMES("EventListener", "TransactionalEventListener", "EntityListeners",
                         "WebListener", "Scheduled", "Schedules"),
    .supertypes = NAMES("ApplicationListener", "EventListener", "Consumer", "BiConsumer",
                        "TimerTask", "FutureTask", "RecursiveTask", "*BaseListener"),
};
