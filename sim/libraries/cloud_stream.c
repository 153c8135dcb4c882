#include "sim/libraries/cloud_stream.h"

#include "sim/model/consumer.h"
#include "sim/spring/rules.h"

enum { BEFORE_WEB = INT32_MAX - 1000, AFTER_WEB = INT32_MAX - 3000 };

int64_t gs__container_phase(const GsScenario *scenario, const GsBean *bean, int64_t own) {
    bool lowered = gs_rule_holds(scenario->spring.rules, GS_RULE_BINDINGS_STOP_AFTER_WEB);
    int64_t of_bindings = lowered ? AFTER_WEB : BEFORE_WEB;
    return gs_or(bean->phase, bean->library.consumer->binding ? of_bindings : own);
}
