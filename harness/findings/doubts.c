#include "harness/findings/doubts.h"

#include "harness/findings/checks.h"
#include "harness/scenario/waivers.h"

static const char *accept_by_waiver(const void *scenario, const char *rule, const char *subject) {
    Finding finding = {.subject = (char *)subject};
    return finding_kind_named(rule, NOWHERE, &finding.kind, NULL)
               ? reason_to_accept(scenario, &finding)
               : NULL;
}

static void add_finding(Doubts *doubts, const Origins *origins, const Finding *finding) {
    const FindingRule *rule = finding_rule(finding->kind);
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

void add_doubtful_findings(Doubts *doubts, const Origins *origins, const GPtrArray *findings) {
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (finding_rule(finding->kind)->severity == SEVERITY_DOUBT)
            add_finding(doubts, origins, finding);
    }
}

// No task stands for a stream, so it is a doubt where a drain in full could end in SIGKILL.
static void add_open_streams(Doubts *doubts, const Origins *origins) {
    const GsScenario *model = &origins->scenario->model;
    const GPtrArray *notes = origins->scenario->notes;
    for (guint i = 0; i < notes->len; i++) {
        const Finding *note = notes->pdata[i];
        if (note->kind == FINDING_STREAM_HOLDS_DRAIN && gs_web_is_graceful(model) &&
            budget_needed(model) >= gs_platform_deadlines(&model->platform).sigkill)
            add_finding(doubts, origins, note);
    }
}

Doubts *scenario_doubts(const Origins *origins) {
    Doubts *doubts = doubts_new(accept_by_waiver, origins->scenario);
    add_doubtful_findings(doubts, origins, origins->scenario->notes);
    add_doubtful_findings(doubts, origins, origins->scenario->findings);
    add_open_streams(doubts, origins);
    return doubts;
}
