#include "harness/findings/doubts.h"

#include "harness/scenario/waivers.h"

static const char *accept_by_waiver(const void *scenario, const char *rule, const char *subject) {
    Finding finding = {.subject = (char *)subject};
    return finding_kind_named(rule, NOWHERE, &finding.kind, NULL)
               ? reason_to_accept(scenario, &finding)
               : NULL;
}

void add_doubtful_findings(Doubts *doubts, const Origins *origins, const GPtrArray *findings) {
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        const FindingRule *rule = finding_rule(finding->kind);
        if (rule->severity == SEVERITY_DOUBT)
            doubts_add(doubts, (Doubt){
                                   .rule = rule->name,
                                   .reason = rule->reason,
                                   .next = finding_fix(finding),
                                   .message = finding->message,
                                   .subject = finding->subject,
                                   .origin = origin_of(origins, finding->place, NULL),
                                   .because = reason_to_accept(origins->scenario, finding),
                               });
    }
}

Doubts *scenario_doubts(const Origins *origins) {
    Doubts *doubts = doubts_new(accept_by_waiver, origins->scenario);
    add_doubtful_findings(doubts, origins, origins->scenario->notes);
    add_doubtful_findings(doubts, origins, origins->scenario->findings);
    return doubts;
}
