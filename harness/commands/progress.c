#include "harness/commands/progress.h"

#include <stdio.h>
#include <unistd.h>

#define UPDATE_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

Progress progress_begin(const char *what) {
    return (Progress){.what = what,
                      .parts = 1,
                      .next_update =
                          isatty(STDERR_FILENO) ? g_get_monotonic_time() + UPDATE_INTERVAL : 0};
}

void progress_show(double done, void *data) {
    Progress *progress = data;
    if (progress->parts == 0 && (done < progress->done || progress->done >= 1))
        progress->part++;
    progress->done = done;
    if (progress->next_update == 0 || g_get_monotonic_time() < progress->next_update)
        return;
    if (progress->parts == 0)
        progress->shown = fprintf(stderr, "\r%s: sweep %d, %3d%%", progress->what,
                                  progress->part + 1, (int)(100 * done));
    else
        progress->shown = fprintf(stderr, "\r%s %3d%%", progress->what,
                                  (int)(100 * (progress->part + done) / progress->parts));
    progress->next_update = g_get_monotonic_time() + UPDATE_INTERVAL;
}

void progress_end(Progress *progress) {
    if (progress->shown > 0)
        fprintf(stderr, "\r%*s\r", progress->shown, "");
    progress->shown = 0;
}
