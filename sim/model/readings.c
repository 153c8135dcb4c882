#include "sim/model/readings.h"

enum { MOST_COMBINED = 5 };

int gs_reading_count(const GsScenario *scenario) {
    int questions = (int)scenario->question_count;
    return questions <= MOST_COMBINED ? 1 << questions : 2 + 2 * questions;
}

GsScenario gs_reading(const GsScenario *scenario, int reading) {
    GsScenario copy = *scenario;
    copy.reading = reading;
    return copy;
}

bool gs_second_answer(const GsScenario *scenario, int question) {
    if (question == 0)
        return false;
    if (scenario->question_count <= MOST_COMBINED)
        return scenario->reading >> (question - 1) & 1;
    return (scenario->reading & 1) != (scenario->reading / 2 == question);
}
