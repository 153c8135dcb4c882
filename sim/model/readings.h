// What a scenario leaves open, such as whether a hand-off comes at the start of a run or at its
// end. Each question has two answers, and a reading of the scenario gives one to every question.
#pragma once

#include "sim/model/scenario.h"

// Every combination of answers while there are few questions. Beyond that, all first answers, all
// second ones, and each of those with one answer changed. Reading 0 is the scenario itself.
int gs_reading_count(const GsScenario *scenario);
// A shallow copy.
GsScenario gs_reading(const GsScenario *scenario, int reading);

// Whether this reading gives the second answer. Questions are numbered from 1, and 0 is none.
bool gs_second_answer(const GsScenario *scenario, int question);
