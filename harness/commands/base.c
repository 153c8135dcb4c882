#include "harness/commands/base.h"

#include "harness/commands/output.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"
#include "harness/scenario/import/checkout.h"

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

bool sides_load(const Call *call, const GPtrArray *paths, Report *report, Sides *sides) {
    g_autoptr(Report) aside = report_new(call->command->name, 0);
    const char *first = paths->pdata[0];
    const char *folder = option_text(call, "base");
    *sides = (Sides){0};
    if (folder && !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        refuse(report, folder, "--base needs the folder that holds a checkout of the base");
    } else if (folder) {
        load_from_checkout(call, first, report, aside, sides);
    } else {
        // A mistyped name is no base that cannot be judged.
        sides->base =
            input_load(call, first, g_file_test(first, G_FILE_TEST_EXISTS) ? aside : report);
        sides->change = input_load(call, paths->pdata[1], report);
    }
    const bool good = sides->change && input_has_durations(sides->change, report) &&
                      report_verdict(report) != VERDICT_ERROR;
    if (!good || (sides->base && !(input_has_durations(sides->base, aside) &&
                                   is_comparable(sides->base, sides->change))))
        g_clear_pointer(&sides->base, input_free);
    if (!good)
        g_clear_pointer(&sides->change, input_free);
    if (sides->base && !folder)
        doubt_one_tree(sides);
    return good;
}

void judge_alone(const Call *call, Input *change, Report *report) {
    g_printerr(
        "gracesim: the base cannot be judged, so the change is held to its own expectations\n");
    change->subject.must_assert = true;
    if (option_given(call, "at"))
        judge_stop(call, change, report);
    else
        judge_window(call, change, report);
}
