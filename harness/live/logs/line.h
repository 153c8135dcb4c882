// The time and the thread of a log line: Boot's console layout from 2.3 on, coloured or not, its
// structured JSON, Logback's and Log4j's usual layouts, and any of them behind the time that
// `kubectl logs --timestamps` or a container runtime puts first.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LOG_THREAD_SIZE = 64 };

typedef struct {
    bool timed;                   // a stack trace's lines, for one, are not
    bool zoned;                   // without a zone, the time is read as UTC
    int64_t at;                   // milliseconds since 1970
    char thread[LOG_THREAD_SIZE]; // empty if the line names none
} LogStamp;

// Takes any bytes up to a NUL.
LogStamp log_stamp(const char *line);

// Removes colour codes in place, so that patterns meet the text that a reader sees.
void log_strip_colours(char *line);
