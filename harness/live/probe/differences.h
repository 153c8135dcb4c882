// Holds an observed stop against the predicted one. Times count from each side's own stop.
#pragma once

#include "harness/live/probe/witness/fates.h"

// Fills in the probe's differences, notes and messages, and judges the observed stop. Where harm
// was predicted that the patterns could not have shown, the observed outcome becomes unknown.
// The testimony is NULL without the agent.
void probe_compare(Probe *probe, const GsScenario *scenario, const Evidence *evidence,
                   const Testimony *testimony, Ending ending);
