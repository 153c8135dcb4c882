// The simulator's public header. A validated GsScenario goes in and a result comes out.
//
// The library does no I/O, reads no real clock and has no globals. Public names start with gs_;
// those that start with gs__ are its own.
#pragma once

#include "sim/analysis/allowance.h"
#include "sim/analysis/compare.h"
#include "sim/analysis/expect.h"
#include "sim/analysis/invariants.h"
#include "sim/analysis/run.h"
#include "sim/analysis/sweep.h"
#include "sim/analysis/tune/tune.h"
#include "sim/cron/cron.h"
#include "sim/libraries/libraries.h"
#include "sim/model/consumer.h"
#include "sim/model/fleet_report.h"
#include "sim/model/limits.h"
#include "sim/model/readings.h"
#include "sim/model/replicas.h"
#include "sim/model/result.h"
#include "sim/model/risk.h"
#include "sim/model/scenario.h"
#include "sim/model/setting.h"
#include "sim/platform/platform.h"
#include "sim/spring/beans.h"
#include "sim/spring/rules.h"
