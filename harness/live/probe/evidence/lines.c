#include "harness/live/probe/evidence/lines.h"

#include "harness/live/logs/line.h"

void lines_flush(Lines *lines) {
    lines->pending[lines->length] = '\0';
    log_strip_colours(lines->pending);
    if (lines->pending[0])
        lines->take(lines->context, lines->pending);
    lines->length = 0;
    lines->pending[0] = '\0';
}

void lines_feed(Lines *lines, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r' || lines->length == MAX_LINE_BYTES)
            lines_flush(lines);
        if (bytes[i] != '\n' && bytes[i] != '\r' && bytes[i] != '\0')
            lines->pending[lines->length++] = bytes[i];
    }
    lines->pending[lines->length] = '\0';
}
