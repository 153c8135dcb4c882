// Which customizer beans a library applies to its listener containers.
#pragma once

#include "harness/libraries/library.h"

// For that Boot and that word of the key `container`, which may be NULL. NULL if it applies none.
const LibraryCustomizer *library_customizer(const Library *library, GsVersion boot,
                                            const char *container);
