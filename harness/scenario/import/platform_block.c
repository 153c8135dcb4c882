// The parts of a new scenario that come from its deployment.
#include "harness/scenario/import/draft.h"

static void add_replicas(const Draft *draft, const Deployment *deployment, GString *text) {
    Arena *arena = draft->arena;
    if (!node_text(deployment->replicas) && !deployment->max_surge &&
        !deployment->max_unavailable && !any_task_has(draft->inventory, "lock"))
        return;
    g_string_append_printf(
        text,
        "\n# To follow all replicas through a restart, say how long one takes to start.\n"
        "# replicas:\n#   count: %s\n#   start-takes: ?\n#   strategy: %s\n",
        node_text(deployment->replicas) ? one_line(arena, deployment->replicas->text) : "1",
        deployment->recreate     ? "recreate"
        : deployment->one_by_one ? "one-by-one"
                                 : "rolling-update");
    if (node_text(deployment->max_surge))
        g_string_append_printf(text, "#   max-surge: %s\n",
                               one_line(arena, deployment->max_surge->text));
    if (node_text(deployment->max_unavailable))
        g_string_append_printf(text, "#   max-unavailable: %s\n",
                               one_line(arena, deployment->max_unavailable->text));
}

const char *platform_block(const Draft *draft) {
    Arena *arena = draft->arena;
    const Environment *chosen = &draft->platform.chosen;
    const GPtrArray *passed_over = draft->platform.passed_over;
    const Deployment *deployment = draft->settings ? draft->settings->deployment : NULL;
    GString *text = g_string_new("\nplatform:\n");
    if (passed_over && passed_over->len > 0)
        g_string_append_printf(text, "  # Passed over as for development: %s\n",
                               one_line(arena, paths_text(draft, passed_over)));
    if (deployment && deployment->obstacle)
        g_string_append_printf(text, "  # Not rendered yet: %s\n",
                               one_line(arena, deployment->obstacle->cause));
    else if (!deployment || !deployment->workload)
        g_string_append(
            text, "  # No manifest was found, so Kubernetes and its default grace are assumed.\n");
    if (chosen->paths && chosen->paths->len > 0)
        g_string_append_printf(text, "  from: %s\n", paths_text(draft, chosen->paths));
    else
        g_string_append(text, "  kind: kubernetes\n");
    if (chosen->workload)
        g_string_append_printf(text, "  workload: %s\n", yaml_text(arena, chosen->workload));
    if (deployment && deployment->pre_stop_question)
        g_string_append_printf(text, "  # pre-stop: ? (%s)\n",
                               one_line(arena, deployment->pre_stop_question));
    if (deployment)
        add_replicas(draft, deployment, text);
    return arena_keep(arena, g_string_free(text, false), g_free);
}

const char *variants_block(const Draft *draft) {
    const GPtrArray *others = draft->platform.others;
    if (!others || others->len == 0)
        return "";
    GString *text = g_string_new(
        "\n# The application's other deployments. gracesim check judges each.\nvariants:\n");
    EACH(const Environment, other, others) {
        g_string_append_printf(text, "  %s:\n    platform.from: %s\n",
                               yaml_text(draft->arena, other->name),
                               paths_text(draft, other->paths));
        if (g_strcmp0(other->workload, draft->platform.chosen.workload) != 0)
            g_string_append_printf(text, "    platform.workload: %s\n",
                                   other->workload ? yaml_text(draft->arena, other->workload)
                                                   : "null");
    }
    return arena_keep(draft->arena, g_string_free(text, false), g_free);
}
