// Doubts in words: those of one kind are one entry with a count.
#pragma once

#include "reports/doubts/doubts.h"
#include "reports/report.h"

// INCONCLUSIVE for a PASS with an open doubt; otherwise the verdict as it is.
Verdict verdict_under(Verdict verdict, const Doubts *doubts);

// Lists the doubts and applies verdict_under() to the section. Call it after section_verdict().
void add_doubts(Section *section, const Doubts *doubts);
// Puts doubts, accepted and qualifications into an entry.
void put_doubts(json_t *entry, const Doubts *doubts);
