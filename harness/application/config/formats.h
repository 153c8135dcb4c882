// The formats that properties come in, each read into sources. The arena must outlive start.file.
#pragma once

#include "harness/application/config/source.h"

// What Boot makes of a UTF-8 byte-order mark in a .properties file.
#define MISREAD_BYTE_ORDER_MARK "\u00ef\u00bb\u00bf"

enum { MAX_PROPERTIES = 100000, MAX_DOCUMENTS = 1000, MAX_NAME_BYTES = 1000 };

bool fail_too_many_properties(Diagnostic **error, Place place);

// Both add a Source for each document, in the file's order. Start is the place of the first line.
bool properties_parse(Arena *arena, const char *text, size_t length, Place start,
                      bool has_documents, GPtrArray *documents, Diagnostic **error);
bool yaml_properties_parse(Arena *arena, const char *text, size_t length, Place start,
                           GPtrArray *documents, Diagnostic **error);

// Puts the leaves of a map under dotted names. In the scenario's source, a null unsets.
bool source_put_tree(Arena *arena, Source *source, const Node *map, Diagnostic **error);

// SPRING_APPLICATION_JSON; every entry gets the holder's place.
Source *json_properties_parse(Arena *arena, const Entry *holder, Diagnostic **error);
