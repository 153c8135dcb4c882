// Judges each scenario, and each of its variants, in the way that its `stop` asks for.
#include "harness/commands/folders.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"

static void judge_one(const Call *call, const Input *input, Report *report) {
    const GsStop *stop = &input->subject.scenario->stop;
    bool runs = stop->at != GS_UNSET;
    bool sweeps = !runs || stop->to != GS_UNSET;
    if (option_given(call, "at") || option_given(call, "between")) {
        runs = option_given(call, "at");
        sweeps = option_given(call, "between");
    }
    if (runs)
        judge_stop(call, input, report);
    Section *section = sweeps ? judge_window(call, input, report) : NULL;
    // CI tells test cases apart by their names.
    if (section && runs) {
        g_autofree char *title = section->title;
        section->title = g_strconcat(title, " (sweep)", NULL);
    }
}

static void judge(const Call *call, const Input *input, Report *report) {
    judge_one(call, input, report);
    for (size_t i = 0; i < input->loaded->variant_count; i++) {
        g_autoptr(Input) variant = input_vary(input, &input->loaded->variants[i], true, report);
        if (variant && input_has_durations(variant, report))
            judge_one(call, variant, report);
    }
}

static ExitCode check(const Call *call) { return judge_each(call, judge); }

const Command check_command = {
    .name = "check",
    .usage = "FILE|DIR...",
    .summary = "Judge scenarios and their variants: stop.at by run, stop.between by sweep",
    .examples = "gracesim check scenarios/\n"
                "gracesim check scenarios/ --output-dir out\n"
                "gracesim check shutdown.yaml --boot 4.0 --format junit > junit.xml\n",
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .options = {instant_options, stop_options, window_options, rate_options, override_options,
                limit_options},
    .formats = FORMATS_ALL,
    .must_assert = true,
    .brief = true,
    .run = check,
};
