// The charts in ASCII, which every terminal and CI log shows. Letters tell outcomes apart; colour
// only repeats them.
#include "reports/formats/short_names.h"
#include "reports/formats/text.h"
#include "reports/views/words.h"

enum { WIDEST_CHART = 160, NARROWEST_TRACK = 10, LABEL_ROOM = 9, MAX_LANES = 12 };

// Harm that fills less of its column than this gets a small letter.
#define BRIEF_FILL 0.25

static const char glyphs[] = {
    [GS_KILLED] = 'K',   [GS_INTERRUPTED] = 'I', [GS_FAILED] = 'F', [GS_DROPPED] = 'D',
    [GS_REJECTED] = 'R', [GS_COMPLETED] = '=',   [GS_IDLE] = '.',   [GS_UNKNOWN] = '?',
};

// One row of a chart: a name, then a character for each slice of time.
typedef struct {
    Screen screen;
    GsInstant from;
    GsInstant to;
    int name_width;
    int width;
    char cells[WIDEST_CHART + 1];
    Tone tones[WIDEST_CHART];
} Track;

static Track track_new(Screen screen, GsInstant from, GsInstant to, const char *const *names,
                       guint count) {
    int longest_name = 0;
    for (guint i = 0; i < count; i++)
        longest_name = MAX(longest_name, text_width(names[i]));
    int room = MIN(screen.width, WIDEST_CHART) - TEXT_INDENT - TEXT_GAP;
    int name_width = MIN(longest_name, room / 3);
    return (Track){.screen = screen,
                   .from = from,
                   .to = to,
                   .name_width = name_width,
                   .width = MAX(room - name_width, NARROWEST_TRACK)};
}

static int column_of(const Track *track, GsInstant at) {
    double share = (double)(at - track->from) / (double)(track->to - track->from);
    return MIN((int)(CLAMP(share, 0, 1) * track->width), track->width - 1);
}

static void fill(Track *track, int first, int last, char glyph, Tone tone) {
    for (int i = first; i <= last; i++) {
        track->cells[i] = glyph;
        track->tones[i] = tone;
    }
}

static void wipe(Track *track) { fill(track, 0, track->width - 1, ' ', TONE_PLAIN); }

// Writes over blanks alone, and only where the whole label fits.
static void put_label(Track *track, int column, const char *label) {
    int length = (int)strlen(label);
    column = MIN(column, track->width - length);
    int first = MAX(column - 1, 0);
    if (column < 0 || (int)strspn(track->cells + first, " ") < column + length - first)
        return;
    for (int i = 0; i < length; i++)
        fill(track, column + i, column + i, label[i], TONE_QUIET);
}

static void print_track(GString *out, const Track *track, const char *name) {
    text_spaces(out, TEXT_INDENT);
    g_string_append(out, name);
    text_spaces(out, track->name_width - text_width(name) + TEXT_GAP);
    for (int first = 0, end = 0; first < track->width; first = end) {
        while (end < track->width && track->tones[end] == track->tones[first])
            end++;
        g_autofree char *part = g_strndup(track->cells + first, (gsize)(end - first));
        text_toned(out, track->screen, track->tones[first], part);
    }
    text_newline(out);
}

static void print_axis(GString *out, Track *track, GsInstant origin, Word (*word)(GsDuration)) {
    wipe(track);
    GsDuration step = axis_step(track->to - track->from, track->width / LABEL_ROOM);
    for (GsInstant at = axis_start(origin, track->from, step); at < track->to; at += step) {
        g_autofree char *label = g_strconcat("|", word(at - origin).text, NULL);
        if (column_of(track, at) + (int)strlen(label) <= track->width)
            put_label(track, column_of(track, at), label);
    }
    print_track(out, track, "");
}

// Takes over the entries, and keeps each on one line.
static void print_legend(GString *out, Screen screen, unsigned outcomes, GPtrArray *entries) {
    for (int outcome = GS_UNKNOWN; outcome >= 0; outcome--)
        if ((outcomes >> outcome) & 1U)
            g_ptr_array_insert(entries, 0,
                               g_strdup_printf("%c %s", glyphs[outcome], gs_outcome_name(outcome)));
    int column = 0;
    for (guint i = 0; i < entries->len; i++) {
        int width = TEXT_GAP + text_width(entries->pdata[i]);
        if (column > 0 && column + width > screen.width) {
            text_newline(out);
            column = 0;
        }
        text_spaces(out, TEXT_GAP);
        text_toned(out, screen, TONE_QUIET, entries->pdata[i]);
        column += width;
    }
    text_newline(out);
    g_ptr_array_unref(entries);
}

static void draw_bar(Track *track, const Bar *bar, bool is_wait) {
    int first = column_of(track, bar->from);
    int last = column_of(track, bar->to);
    Tone tone = is_wait ? TONE_PLAIN : judged_tone(bar->outcome, bar->allowed);
    if (bar->missing > 0)
        fill(track, last, column_of(track, gs_add(bar->to, bar->missing)), '.', TONE_QUIET);
    fill(track, first, last, is_wait ? '-' : '=', tone);
    int length = (int)strlen(bar->label);
    if (g_str_is_ascii(bar->label) && length + 2 <= last - first)
        for (int i = 0; i < length; i++)
            track->cells[first + 1 + i] = bar->label[i];
    if (first + 2 < last)
        track->cells[first] = bar->from < track->from ? '<' : '[';
}

// After all the bars, so that the next run does not paint over a cut.
static void draw_ending(Track *track, const Bar *bar, bool is_wait) {
    int last = column_of(track, bar->to);
    if (is_wait && bar->gave_up)
        fill(track, last, last, '!', TONE_WARNING);
    else if (!is_wait && bar->outcome != GS_COMPLETED)
        fill(track, last, last, glyphs[bar->outcome], judged_tone(bar->outcome, bar->allowed));
}

static void print_lane(GString *out, Track *track, const Timeline *timeline, const Lane *lane,
                       const char *name) {
    wipe(track);
    for (guint i = 0; i < timeline->marks->len; i++) {
        GsInstant at = g_array_index(timeline->marks, Mark, i).at;
        if (at <= track->to)
            fill(track, column_of(track, at), column_of(track, at), ':', TONE_QUIET);
    }
    for (guint i = 0; i < lane->bars->len; i++)
        draw_bar(track, &g_array_index(lane->bars, Bar, i), lane->is_wait);
    for (guint i = 0; i < lane->bars->len; i++)
        draw_ending(track, &g_array_index(lane->bars, Bar, i), lane->is_wait);
    print_track(out, track, name);
}

// A label that finds no room on one line takes the next.
static void print_marks(GString *out, Track *track, const Timeline *timeline) {
    wipe(track);
    int used = 0;
    for (guint i = 0; i < timeline->marks->len; i++) {
        const Mark *mark = &g_array_index(timeline->marks, Mark, i);
        if (mark->at > track->to)
            continue;
        int column = column_of(track, mark->at);
        int length = (int)strlen(mark->label) + 1;
        bool leftwards = column + length > track->width;
        int first = leftwards ? MAX(column + 1 - length, 0) : column;
        if (first < used) {
            print_track(out, track, "");
            wipe(track);
        }
        g_autofree char *label = g_strdup_printf(leftwards ? "%s:" : ":%s", mark->label);
        put_label(track, first, label);
        used = first + length + 1;
    }
    print_track(out, track, "");
}

static void print_timeline_legend(GString *out, Screen screen, const Timeline *timeline,
                                  guint hidden_lanes) {
    Legend legend = timeline_legend(timeline);
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    if (legend.missing)
        g_ptr_array_add(entries, g_strdup(". never happened"));
    if (legend.waits)
        g_ptr_array_add(entries, g_strdup("- waiting"));
    if (legend.gave_up)
        g_ptr_array_add(entries, g_strdup("! gave up"));
    for (guint i = 0; i < timeline->marks->len; i++) {
        const Mark *mark = &g_array_index(timeline->marks, Mark, i);
        if (mark->at > timeline->to)
            g_ptr_array_add(entries,
                            g_strdup_printf("(%s at %s)", mark->label,
                                            offset_word(mark->at - timeline->origin).text));
    }
    if (hidden_lanes > 0)
        g_ptr_array_add(entries, g_strdup_printf("(%u more in --format html)", hidden_lanes));
    print_legend(out, screen, legend.outcomes, entries);
}

void text_timeline(GString *out, const Timeline *timeline, Screen screen) {
    guint shown = MIN(timeline->lanes->len, MAX_LANES);
    const char *names[MAX_LANES];
    for (guint i = 0; i < shown; i++)
        names[i] = ((Lane *)timeline->lanes->pdata[i])->name;
    Track track = track_new(screen, timeline->from, timeline->to, names, shown);
    g_auto(GStrv) labels = short_names(names, shown, track.name_width);
    print_marks(out, &track, timeline);
    for (guint i = 0; i < shown; i++)
        print_lane(out, &track, timeline, timeline->lanes->pdata[i], labels[i]);
    print_axis(out, &track, timeline->origin, offset_word);
    print_timeline_legend(out, screen, timeline, timeline->lanes->len - shown);
}

// Gives whether some harm is drawn as brief.
static bool draw_strip(Track *track, const Strip *strip) {
    bool any_brief = false;
    for (int column = 0; column < track->width; column++) {
        GsOutcome worst = strip_worst(strip, column, track->width);
        bool brief = gs_outcome_harmful(worst) &&
                     strip_fill(strip, column, track->width, worst) < BRIEF_FILL;
        char glyph = glyphs[worst];
        if (brief)
            glyph = g_ascii_tolower(glyph);
        fill(track, column, column, glyph, judged_tone(worst, strip->allowed));
        any_brief |= brief;
    }
    return any_brief;
}

void text_strips(GString *out, const Strips *strips, Screen screen) {
    guint count = strips->rows->len;
    g_autofree const char **names = g_new(const char *, count);
    for (guint i = 0; i < count; i++)
        names[i] = g_array_index(strips->rows, Strip, i).name;
    Track track = track_new(screen, strips->from, strips->to, names, count);
    g_auto(GStrv) labels = short_names(names, count, track.name_width);
    bool any_brief = false;
    for (guint i = 0; i < count; i++) {
        any_brief |= draw_strip(&track, &g_array_index(strips->rows, Strip, i));
        print_track(out, &track, labels[i]);
    }
    print_axis(out, &track, 0, duration_word);
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    if (any_brief)
        g_ptr_array_add(entries, g_strdup("(small letter: briefly)"));
    print_legend(out, screen, strips_legend(strips).outcomes, entries);
}
