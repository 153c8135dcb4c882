// The keys that a library's descriptor gives to its consumers and beans.
#pragma once

#include "harness/libraries/table.h"
#include "harness/scenario/sections/reader.h"

// Fails on a key that is neither one of the library's nor among the common ones, and on a word
// that the library does not know.
bool check_library_keys(Reader *reader, const Library *library, const Node *keys,
                        const char *const *common);
// Stores into the struct the library's defaults, then what Boot's properties set, and then the
// keys themselves.
bool store_library_settings(Reader *reader, const Library *library, const Shape *shape,
                            const Node *keys, unsigned kinds, void *into);
// For a bean of the type `scheduler`.
bool read_library_bean(Reader *reader, const Node *node, GsBean *bean);
