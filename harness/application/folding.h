// One cause gives one note, however many places it shows in.
#pragma once

#include "harness/application/inventory.h"

// For when no item will be restored any more.
void notes_fold(Inventory *inventory);
