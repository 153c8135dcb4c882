// From facts to the scenario's own terms: its beans and tasks, with their keys.
#pragma once

#include "harness/application/facts/facts.h"
#include "harness/application/inventory.h"

void entries_write(const Facts *facts, Inventory *inventory);
