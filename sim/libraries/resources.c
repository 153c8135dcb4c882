// Connections and clients that work needs, and that the context closes. They differ only in when.
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

// Spring creates every LoadTimeWeaverAware bean ahead of the application's, even a lazy one.
static void create_early(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    if (bean->created != GS_CREATED_FIRST)
        bean->created = GS_CREATED_EARLY;
}

static void stop_in_phase_zero(const GsScenario *scenario, GsBean *bean) {
    if (gs_rule_holds(scenario->spring.rules, GS_RULE_CONNECTIONS_STOP_IN_PHASE))
        bean->phase = gs_or(bean->phase, 0);
}

#define RESOURCE(library, defaults)                                                                \
    {                                                                                              \
        .name = (library), .traits = GS_IS_RESOURCE, .apply_defaults = (defaults),                 \
        GS_CLOSES_AS_RESOURCE                                                                      \
    }

const GsBeanKind gs_data_source = RESOURCE("data-source", NULL);
const GsBeanKind gs_jpa = RESOURCE("jpa", create_early);
const GsBeanKind gs_r2dbc = RESOURCE("r2dbc", NULL);
const GsBeanKind gs_redis = RESOURCE("redis", stop_in_phase_zero);
const GsBeanKind gs_mongo = RESOURCE("mongo", NULL);
const GsBeanKind gs_apache_http_client = RESOURCE("apache-http-client", NULL);
const GsBeanKind gs_web_client = RESOURCE("web-client", stop_in_phase_zero);
// These three also reset their connections in the lowest phase, and open new ones on the next use.
const GsBeanKind gs_kafka_producer = RESOURCE("kafka-producer", NULL);
const GsBeanKind gs_rabbit_connection = RESOURCE("rabbit-connection", NULL);
const GsBeanKind gs_jms_connection = RESOURCE("jms-connection", NULL);
