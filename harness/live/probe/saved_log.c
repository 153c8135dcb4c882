#include "harness/live/probe/saved_log.h"

#include <errno.h>
#include <stdio.h>

#include "harness/live/probe/evidence/lines.h"

typedef struct {
    Evidence *evidence;
    int64_t now; // the latest time seen, which a line without one shares; or GS_UNSET
    bool restarted;
    bool borrowed_time; // for a task's line
    Lines lines;
} Reading;

static void take_line(void *context, const char *line) {
    Reading *reading = context;
    Evidence *evidence = reading->evidence;
    LogStamp stamp = log_stamp(line);
    reading->restarted |=
        evidence->ready != GS_UNSET && pattern_matches(evidence->patterns->ready, line);
    if (stamp.timed)
        reading->now = MAX(reading->now, stamp.at);
    if (reading->now != GS_UNSET && !reading->restarted)
        reading->borrowed_time |= evidence_read(evidence, line, reading->now) && !stamp.timed;
}

static bool read_file(const char *path, Reading *reading, Diagnostic **error) {
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "rb");
    if (!file)
        return fail_at(error, IN_FILE(path), "%s", g_strerror(errno));
    char bytes[BUFSIZ];
    bool is_text = true;
    for (size_t count;
         is_text && !reading->restarted && (count = fread(bytes, 1, sizeof bytes, file));) {
        is_text = reading->now != GS_UNSET || !memchr(bytes, '\0', count);
        lines_feed(&reading->lines, bytes, count);
    }
    int failure = ferror(file) ? errno : 0;
    lines_flush(&reading->lines);
    if (file != stdin)
        fclose(file);
    if (failure)
        return fail_at(error, IN_FILE(path), "%s", g_strerror(failure));
    return is_text ||
           fail_at(error, IN_FILE(path), "is compressed, binary or UTF-16; save it as UTF-8 text");
}

static bool holds_one_life(const char *path, const Reading *reading, Diagnostic **error) {
    if (reading->now == GS_UNSET)
        return fail_at(
            error, IN_FILE(path),
            "no line begins with a date and time; `kubectl logs --timestamps` adds them");
    if (reading->evidence->ready == GS_UNSET)
        return fail_at(error, IN_FILE(path),
                       "no line matches \"%s\", which marks time 0; --ready takes another pattern",
                       g_regex_get_pattern(reading->evidence->patterns->ready));
    return !reading->restarted ||
           fail_at(error, IN_FILE(path),
                   "the ready line comes more than once; keep one life's lines, or narrow --ready");
}

static bool place_stop(const SavedLog *log, const Evidence *evidence, Ending *ending,
                       GPtrArray *notes, Diagnostic **error) {
    const GsStop *stop = &log->scenario->stop;
    GsDeadlines deadlines =
        stop->kill ? (GsDeadlines){0} : gs_platform_deadlines(&log->scenario->platform);
    if (evidence->stopping != GS_UNSET && !log->stop_is_given) {
        ending->stop = MAX(evidence->stopping - deadlines.sigterm, evidence->ready);
    } else if (stop->at != GS_UNSET) {
        ending->stop = evidence->ready + stop->at;
        if (!log->stop_is_given)
            g_ptr_array_add(
                notes,
                g_strdup(
                    "No line shows the stop (see log.stop), so it is taken to be at stop.at."));
    } else {
        return fail_at(error, IN_FILE(log->path),
                       "no line shows when the stop began; give --at, or a pattern in log.stop");
    }
    ending->sigterm = stop->kill ? GS_UNSET : ending->stop + deadlines.sigterm;
    ending->sigkill = gs_add(ending->stop, deadlines.sigkill);
    return true;
}

bool saved_log_observe(const SavedLog *log, Evidence *evidence, Ending *ending, GPtrArray *notes,
                       Diagnostic **error) {
    Reading reading = {
        .evidence = evidence, .now = GS_UNSET, .lines = {.take = take_line, .context = &reading}};
    if (!read_file(log->path, &reading, error) || !holds_one_life(log->path, &reading, error) ||
        !place_stop(log, evidence, ending, notes, error))
        return false;
    if (reading.borrowed_time)
        g_ptr_array_add(notes, g_strdup("Some tasks' lines have no time, and were given that of "
                                        "the line before; `kubectl logs --timestamps` adds it."));
    ending->end = MAX(reading.now, ending->stop);
    if (log->exit_code == KILLED_EXIT_CODE && ending->sigkill != GS_FOREVER)
        ending->end = MAX(ending->end, ending->sigkill);
    ending->exit_code = log->exit_code;
    ending->exit_timed = false;
    ending->clock = evidence->ready_clock;
    ending->last_line = reading.now;
    g_ptr_array_add(
        notes,
        g_strdup(log->exit_code == GS_NONE
                     ? "A log shows neither the exit's time nor its code; --exit-code gives that."
                     : "A log does not show the exit's time."));
    return true;
}
