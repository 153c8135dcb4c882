// A line on a terminal's standard error that shows how far long work has come.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *what;
    gint64 next_update; // 0 when standard error is not a terminal
    int shown;          // the length of the line
    int part;           // of work in several parts, from 0
    int parts;          // 0 if they are not known in advance: then they are counted
    double done;
} Progress;

Progress progress_begin(const char *what);
// Fits GsSweepOptions.progress. Quick work shows nothing.
void progress_show(double done, void *data);
// Wipes the line, so call it before printing anything else.
void progress_end(Progress *progress);
