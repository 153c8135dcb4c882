#include "harness/live/probe/evidence/messages.h"

#include <string.h>

enum { DRAIN_BEGAN, DRAIN_ENDED, DRAIN_ABORTED, PHASE_RAN_OUT, AWAIT_RAN_OUT, REJECTED };

static const MessageKind KINDS[] = {
    [DRAIN_BEGAN] = {"web-drain-began", "the web drain began", false},
    [DRAIN_ENDED] = {"web-drain-complete", "the web drain ended", false},
    [DRAIN_ABORTED] = {"web-drain-aborted", "the web drain was aborted", false},
    [PHASE_RAN_OUT] = {"phase-timeout", "a stop phase ran out", true},
    [AWAIT_RAN_OUT] = {"await-timeout", "an await ran out", true},
    [REJECTED] = {"rejection", "an executor refused work", false},
};

static const struct {
    int kind;
    const char *opening;
    const char *later;
} WORDINGS[] = {
    {DRAIN_BEGAN, "Commencing graceful shutdown", ""},
    {DRAIN_ENDED, "Graceful shutdown complete", ""},
    {DRAIN_ABORTED, "Graceful shutdown aborted", ""},
    {DRAIN_ABORTED, "Grace period elapsed with one or more requests still active", ""},
    {PHASE_RAN_OUT, "Failed to shut down ", " with phase value "}, // up to Framework 6.1.3
    {PHASE_RAN_OUT, "Shutdown phase ", " still running after timeout"},
    {AWAIT_RAN_OUT, "Timed out while waiting for executor", ""},
    {REJECTED, "ExecutorService in shutdown state did not accept task", ""},
};

const MessageKind *message_in(const char *line, const char **text) {
    for (size_t i = 0; i < G_N_ELEMENTS(WORDINGS); i++) {
        *text = strstr(line, WORDINGS[i].opening);
        if (*text && strstr(*text, WORDINGS[i].later))
            return &KINDS[WORDINGS[i].kind];
    }
    return NULL;
}

static void predict(GArray *messages, int kind, GsInstant at) {
    ProbeMessage message = {.kind = &KINDS[kind], .predicted = at, .observed = GS_UNSET};
    g_array_append_val(messages, message);
}

// The JDK's pools, and Spring's for virtual threads, give up in silence.
static bool logs_its_timeout(const GsScenario *scenario, int bean) {
    if (bean < 0)
        return false;
    GsBean in_force = gs_bean_in_force(scenario, bean);
    return gs_bean_is(&in_force, GS_SPRING_POOL);
}

void messages_predict(const GsScenario *scenario, const GsResult *result, GArray *messages) {
    for (size_t i = 0; i < result->span_count; i++) {
        const GsSpan *span = &result->timeline[i];
        bool drains = span->kind == GS_SPAN_MEMBER && span->setting.kind == GS_SETTING_WEB_SHUTDOWN;
        if (drains)
            predict(messages, DRAIN_BEGAN, span->from);
        if (span->cut)
            continue;
        if (drains)
            predict(messages, span->gave_up ? DRAIN_ABORTED : DRAIN_ENDED, span->to);
        if (span->gave_up && span->kind == GS_SPAN_PHASE)
            predict(messages, PHASE_RAN_OUT, span->to);
        if (span->gave_up && span->kind == GS_SPAN_AWAIT && logs_its_timeout(scenario, span->bean))
            predict(messages, AWAIT_RAN_OUT, span->to);
    }
}
