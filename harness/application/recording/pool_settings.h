#pragma once

#include "harness/application/recording/overlay.h"

// The pool has its class and its home.
void set_pool_settings(const Overlay *overlay, PoolFact *pool, const json_t *settings);
// For a thread, or an executor that starts one for each task.
void set_endless_threads(PoolFact *pool);
