#include "harness/deployment/common/neighbours.h"

static const struct {
    const char *pattern;
    Carried carries;
} proxies[] = {
    {"sql[-_]?(auth-)?proxy|gce-proxy|cloudsql|alloydb|pgbouncer|pgcat|pgpool|proxysql|"
     "mysql-router|(db|database|rds)-proxy",
     CARRIES_DATABASE},
    {"istio|proxyv2|linkerd|envoy|consul-dataplane|kuma-dp|daprd|appmesh", CARRIES_CALLS},
    {"nginx|haproxy|oauth2?-proxy|traefik|caddy|httpd", CARRIES_REQUESTS},
};

static bool matches(const char *pattern, const char *text) {
    return text && g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

static Carried carried_by(const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(proxies); i++)
        if (matches(proxies[i].pattern, text))
            return proxies[i].carries;
    return CARRIES_UNKNOWN;
}

bool is_known_sidecar(const char *text) {
    return carried_by(text) != CARRIES_UNKNOWN ||
           matches("proxy|fluent|filebeat|promtail|vault|datadog|otel|jaeger|xray|exporter|"
                   "log[-_]router|cloudwatch|sidecar",
                   text);
}

bool is_java_variable(const char *name) { return matches("^(SPRING_|JAVA_|JDK_JAVA_)", name); }

void neighbour_add(Reading *reading, Neighbour neighbour) {
    Carried by_image = carried_by(neighbour.image);
    neighbour.carries = by_image != CARRIES_UNKNOWN ? by_image : carried_by(neighbour.name);
    g_array_append_val(reading->deployment->neighbours, neighbour);
}
