// What becomes of the stop signal.
#pragma once

#include "harness/deployment/common/reading.h"

// Completes the deployment from reading->start.
bool signal_decide(Reading *reading);
