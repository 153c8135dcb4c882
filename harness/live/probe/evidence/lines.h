// Cuts a stream of bytes into lines, in bounded memory: a longer line is handed on in pieces.
#pragma once

#include <stddef.h>

enum { MAX_LINE_BYTES = 16384 };

typedef struct {
    void (*take)(void *context, const char *line); // never empty, and without colour codes
    void *context;
    size_t length;
    char pending[MAX_LINE_BYTES + 1]; // the unfinished line, ending with a NUL
} Lines;

void lines_feed(Lines *lines, const char *bytes, size_t count);
// Hands on the unfinished line.
void lines_flush(Lines *lines);
