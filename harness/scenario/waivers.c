#include "harness/scenario/waivers.h"

static bool matches_file(const char *glob, const char *file) {
    g_autofree char *anywhere = g_strconcat("*/", glob, NULL);
    return file && (g_pattern_match_simple(glob, file) || g_pattern_match_simple(anywhere, file));
}

bool waiver_covers(const Waiver *waiver, const Finding *finding) {
    if (waiver->kind != finding->kind)
        return false;
    return !waiver->subject ||
           (finding->subject && g_pattern_match_simple(waiver->subject, finding->subject)) ||
           (finding->is_note && matches_file(waiver->subject, finding->place.file));
}

const char *reason_to_accept(const Scenario *scenario, const Finding *finding) {
    for (size_t i = 0; !finding->settled && i < scenario->waiver_count; i++)
        if (waiver_covers(&scenario->waivers[i], finding))
            return scenario->waivers[i].because;
    return finding->settled;
}
