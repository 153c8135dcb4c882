// The files in platform.from that only give values: a chart's, NAIS's and Cloud Foundry's
// variables, and an OpenShift template's parameters.
#pragma once

#include "harness/deployment/common/reading.h"

// Fills the reading's values and value_paths from the request's paths.
bool values_files_take(Reading *reading);
