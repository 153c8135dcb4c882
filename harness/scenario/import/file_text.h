// A YAML file's text, where its nodes stand in it, and the splices that are to change it.
#pragma once

#include "harness/support/document/node.h"
#include "harness/support/lists.h"

typedef struct {
    Arena *arena;
    const char *text; // ends with a line break
    size_t length;
    GPtrArray *lines; // where each starts
    GPtrArray *splices;
} FileText;

FileText file_text_new(Arena *arena, const char *text);

// Offsets into the text.
size_t start_of(const FileText *file, const Node *node);
size_t end_of(const FileText *file, const Node *node);
size_t line_start(const FileText *file, size_t at);
size_t past_line(const FileText *file, size_t at);

bool is_flow(const FileText *file, const Node *node);
// As many spaces as stand before it on its line.
const char *indent_at(const FileText *file, size_t at);

void splice(FileText *file, size_t from, size_t to, const char *text);
const char *spliced_text(FileText *file);
