#include "sim/model/limits.h"

#include <glib.h>

char *gs_refusal_message(GsStatus status, int64_t max_events) {
    static const struct {
        const char *what;
        const char *advice;
    } refusals[] = {
#define REFUSAL(name, what, advice) [GS_TOO_MUCH_##name] = {what, advice},
        GS_REFUSALS(REFUSAL)
#undef REFUSAL
    };
    const int64_t limits[] = {
        [GS_TOO_MUCH_WORK] = max_events,
        [GS_TOO_MUCH_BACKLOG] = GS_MAX_BACKLOG,
        [GS_TOO_MUCH_THREADS] = GS_MAX_THREADS,
        [GS_TOO_MUCH_LISTED_RUNS] = GS_MAX_LISTED_RUNS,
    };
    return g_strdup_printf("this goes past the limit of %" G_GINT64_FORMAT " %s; %s",
                           limits[status], refusals[status].what, refusals[status].advice);
}
