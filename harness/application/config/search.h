// Where Boot begins to look for files: the request's paths, its own defaults, and what
// spring.config.name, location and import say.
#pragma once

#include "harness/application/config/files.h"

// Gives the loader its locations. The config must hold the sources that are stronger than files.
bool search_plan(FileLoader *loader, const ConfigRequest *request);
