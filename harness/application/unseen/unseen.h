// Work that no reader turned into a task. Each sign of it becomes a doubt that points at its place,
// so that a pass never rests on work that nobody looked at.
#pragma once

#include "harness/application/project/project.h"
#include "harness/application/spring/application.h"

// Call it once the inventory has its tasks.
void note_unseen_work(Application *application, const Project *project, Inventory *inventory);
