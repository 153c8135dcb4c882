// Lengths of time as Compose and systemd write them. Each returns whether its owner takes the text.
#pragma once

#include <stdbool.h>

#include "sim/gracesim.h"

// 1m30s, 1.5m, 1d or -1s.
bool compose_span(const char *text, GsDuration *duration);
// 90, 1min 30s or infinity, which gives GS_FOREVER.
bool systemd_span(const char *text, GsDuration *duration);
