// The settings in force, each with its origin. Only what the model reads is ever listed.
#pragma once

#include "harness/findings/origins.h"

// Adds a SettingInForce for each.
void list_settings(const Origins *origins, GArray *settings);
