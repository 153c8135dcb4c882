// What becomes of the stop signal.
#pragma once

#include "harness/manifests/reading.h"

// Completes the deployment from reading->start.
bool signal_decide(Reading *reading);
