#include "harness/commands/gate.h"

#include "harness/commands/contest.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"
#include "harness/scenario/import/checkout.h"

typedef struct {
    Input *base; // NULL if it cannot be judged
    Input *change;
} Sides;

// A task that lacks a duration on both sides is left out of the comparison. One that has been given
// its duration since has nothing to be compared with.
static bool is_comparable(const Input *base, const Input *change) {
    EACH(const char, name, base->unjudged) {
        if (node_at(change->loaded->tree, "tasks", name, NULL) &&
            !g_ptr_array_find_with_equal_func(change->unjudged, name, g_str_equal, NULL))
            return false;
    }
    return true;
}

static void load_from_checkout(const Call *call, const char *path, Report *report, Report *aside,
                               Sides *sides) {
    g_autoptr(Arena) arena = arena_new();
    const Checkout checkout = checkout_in(arena, option_text(call, "base"));
    const char *before = checkout_path(arena, &checkout, path);
    if (g_file_test(before, G_FILE_TEST_EXISTS))
        sides->base = input_refresh(call, before, &checkout, datum_map(arena), aside);
    const Datum *earlier = sides->base ? sides->base->revision.record : NULL;
    sides->change = input_refresh(call, path, NULL, earlier, report);
}

static void doubt_one_tree(const Sides *sides) {
    g_autofree char *before = g_path_get_dirname(sides->base->subject.file);
    g_autofree char *after = g_path_get_dirname(sides->change->subject.file);
    const char *path = shared_absolute_path(sides->base->loaded->tree, sides->change->loaded->tree);
    if (!path || g_str_equal(before, after))
        return;
    g_autoptr(GPtrArray) findings = findings_new();
    finding_add(findings, FINDING_SAME_TREE, path, NOWHERE, "the base and the change both read %s",
                path);
    input_raise(sides->change, findings);
}

// Without a base to compare with, the change is held to its own expectations.
static void judge_alone(const Call *call, Input *change, Report *report) {
    g_printerr(
        "gracesim: the base cannot be judged, so the change is held to its own expectations\n");
    change->subject.must_assert = true;
    if (option_given(call, "at"))
        judge_stop(call, change, report);
    else
        judge_window(call, change, report);
}

static const char *side_name(const Call *call, Arena *arena, const Input *input, const char *side) {
    if (!option_given(call, "base"))
        return input->subject.file;
    return input->subject.variant ? arena_printf(arena, "%s [%s]", side, input->subject.variant)
                                  : side;
}

static void judge_sides(const Call *call, Sides sides, Report *report) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Report) aside = report_new(call->command->name, 0);
    if (!sides.change || !input_has_durations(sides.change, report))
        return;
    if (sides.base && input_has_durations(sides.base, aside) &&
        is_comparable(sides.base, sides.change)) {
        Contest contest = contest_new(call, report, arena);
        contest.aside = aside;
        contest_add(&contest, sides.base, side_name(call, arena, sides.base, "base"), "base",
                    (Overrides){0});
        contest_add(&contest, sides.change, side_name(call, arena, sides.change, "change"),
                    "change", (Overrides){0});
        if (contest_judge(&contest) || report_verdict(aside) != VERDICT_ERROR)
            return;
    }
    judge_alone(call, sides.change, report);
}

// One that names a deployment's files, and not one that tries a setting out.
static bool is_deployment(const Variant *variant) {
    for (size_t i = 0; i < variant->set.count; i++)
        if (g_str_equal(variant->set.items[i].key, "platform.from"))
            return true;
    return false;
}

// One that is new is compared with the base's main deployment.
static void judge_deployment(const Call *call, Sides sides, const Variant *variant, Report *report,
                             Report *aside) {
    const Scenario *before = sides.base ? sides.base->loaded : NULL;
    const Variant *old = NULL;
    for (size_t i = 0; before && i < before->variant_count; i++)
        if (g_str_equal(before->variants[i].name, variant->name))
            old = &before->variants[i];
    g_autoptr(Input) base = old ? input_vary(sides.base, old, true, aside) : NULL;
    g_autoptr(Input) change = input_vary(sides.change, variant, true, report);
    judge_sides(call, (Sides){old ? base : sides.base, change}, report);
}

void judge_gate(const Call *call, const GPtrArray *paths, Report *report) {
    g_autoptr(Report) aside = report_new(call->command->name, 0);
    const char *first = paths->pdata[0];
    const char *folder = option_text(call, "base");
    Sides sides = {0};
    if (folder && !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        refuse(report, folder, "--base needs the folder that holds a checkout of the base");
    } else if (folder) {
        load_from_checkout(call, first, report, aside, &sides);
    } else {
        // A mistyped name is no base that cannot be judged.
        sides.base =
            input_load(call, first, g_file_test(first, G_FILE_TEST_EXISTS) ? aside : report);
        sides.change = input_load(call, paths->pdata[1], report);
    }
    if (sides.change && folder)
        sides.change->subject.must_assert = true;
    if (sides.base && sides.change && !folder)
        doubt_one_tree(&sides);
    if (report_verdict(report) != VERDICT_ERROR)
        judge_sides(call, sides, report);
    const Scenario *changed = folder && sides.change ? sides.change->loaded : NULL;
    for (size_t i = 0; changed && i < changed->variant_count; i++)
        if (is_deployment(&changed->variants[i]) && report_verdict(report) != VERDICT_ERROR)
            judge_deployment(call, sides, &changed->variants[i], report, aside);
    g_clear_pointer(&sides.base, input_free);
    g_clear_pointer(&sides.change, input_free);
}
