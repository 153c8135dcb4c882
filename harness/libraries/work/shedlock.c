#include "harness/libraries/table.h"

const Library LIBRARY_SHEDLOCK = {
    .name = "shedlock",
    .title = "ShedLock",
    .role = LIBRARY_IS_PASSIVE,
    .artifacts = NAMES("net.javacrumbs.shedlock:*"),
    .packages = NAMES("net.javacrumbs.shedlock"),
};
