// What becomes of the stop signal.
#pragma once

#include "harness/deployment/reading.h"

// Completes the deployment from reading->start.
bool signal_decide(Reading *reading);
