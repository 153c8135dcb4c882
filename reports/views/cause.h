// Why a task had its outcome. Free each sentence with g_free().
#pragma once

#include "reports/report.h"
#include "reports/views/words.h"

// The outcome, and for a killed task what killed it.
const char *outcome_phrase(const GsTaskResult *result);
// "sigkill" or "exit" for what killed a run; else NULL.
const char *killed_by(GsReason reason);

// The cause with its margin, the deciding setting, and what the cut costs.
char *cause_sentence(const GsScenario *scenario, int task, const GsTaskResult *result);
// "platform.grace gave it 30s"; NULL if no setting decided.
char *setting_clause(const GsScenario *scenario, const GsCause *cause);
// Why a real JVM might do otherwise: a race or a thin margin. NULL if there is neither.
char *cause_doubt(const GsTaskResult *result);
// The same in a word or two, which are static.
const char *doubt_name(const GsTaskResult *result);

// A new object with outcome, by, harmed, cost and cause.
json_t *outcome_json(const GsScenario *scenario, int task, const GsTaskResult *result);
// The outcome was decided by less than GS_THIN_MARGIN.
bool has_thin_margin(const GsTaskResult *result);
