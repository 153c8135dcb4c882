// What shows only once every file is loaded: keys that keep Boot from starting, and files that were
// meant to count and did not.
#pragma once

#include "harness/application/config/files.h"

bool files_audit(FileLoader *loader, const ConfigRequest *request);
