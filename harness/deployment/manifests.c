#include "harness/deployment/choice.h"
#include "harness/deployment/images/dockerfile.h"
#include "harness/deployment/images/image_builds.h"
#include "harness/deployment/inventory.h"
#include "harness/deployment/process/shell.h"
#include "harness/deployment/process/signal.h"
#include "harness/deployment/render/helm.h"

static bool begin(Reading *reading) {
    reading->candidates = arena_array(reading->arena);
    reading->objects = arena_array(reading->arena);
    reading->dockerfiles = arena_array(reading->arena);
    if (!inventory_take(reading))
        return false;
    name_candidates(reading);
    return true;
}

GPtrArray *manifests_workloads(Arena *arena, const char *const *paths, Place paths_place,
                               Diagnostic **error) {
    DeploymentRequest request = {.paths = paths, .paths_place = paths_place};
    Reading reading = {.arena = arena, .request = &request, .error = error};
    if (!begin(&reading))
        return NULL;
    if (reading.obstacle) {
        fail_at(error, reading.obstacle->place, "%s", reading.obstacle->cause);
        return NULL;
    }
    GPtrArray *workloads = arena_array(arena);
    for (guint i = 0; i < reading.candidates->len; i++) {
        Candidate *candidate = reading.candidates->pdata[i];
        if (!candidate->is_sidecar)
            g_ptr_array_add(workloads, &candidate->workload);
    }
    return workloads;
}

static Deployment *deployment_new(Arena *arena, const GsPlatformKind *kind) {
    size_t count = 0;
    Deployment *deployment = ARENA_NEW(arena, Deployment, 1);
    deployment->platform =
        (GsPlatform){.kind = kind ? kind : gs_platform_kinds(&count), .grace = GS_UNSET};
    deployment->launch = (Launch){.environment = arena_array(arena),
                                  .system_properties = arena_array(arena),
                                  .arguments = arena_array(arena),
                                  .files = arena_array(arena)};
    deployment->neighbours = arena_array_of(arena, sizeof(Neighbour));
    return deployment;
}

static bool read_image(Reading *reading) {
    const GPtrArray *files = reading->dockerfiles;
    if (files->len > 1)
        return fail_at(reading->error, reading->request->paths_place,
                       "%s and %s are both Dockerfiles; name the one that builds the application",
                       (char *)files->pdata[0], (char *)files->pdata[1]);
    if (files->len == 0)
        return true;
    return is_build_file_name(program_name(files->pdata[0]))
               ? image_build_read(reading, files->pdata[0])
               : dockerfile_read(reading, files->pdata[0], (ImageBuild){0});
}

static bool read_workload(Reading *reading) {
    reading->deployment->obstacle = reading->obstacle;
    reading->image_variables = reading->deployment->launch.environment->len;
    if (reading->obstacle || (reading->candidates->len == 0 && reading->dockerfiles->len > 0))
        return true;
    const Candidate *candidate = choose_candidate(reading);
    if (!candidate)
        return false;
    reading->deployment->workload = candidate->workload.name;
    reading->deployment->kind_place = candidate->workload.place;
    if (!reading->start.image)
        reading->start.image = candidate->workload.image;
    if (!candidate->read(reading, candidate))
        return false;
    if (reading->chart)
        helm_find_grace_value(reading, reading->chart);
    return true;
}

Deployment *deployment_read(Arena *arena, const DeploymentRequest *request, GPtrArray *findings,
                            Diagnostic **error) {
    g_autoptr(GHashTable) variables = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) unwanted = findings_new();
    Deployment *deployment = deployment_new(arena, request->kind);
    Reading reading = {.arena = arena,
                       .request = request,
                       .variables = variables,
                       .deployment = deployment,
                       .start.at_launch = arena_array_of(arena, sizeof(Entry)),

                       .findings = findings ? findings : unwanted,
                       .error = error};
    if (!begin(&reading) || !read_image(&reading) || !read_workload(&reading) ||
        !signal_decide(&reading) || !spend(&reading, 0))
        return NULL;
    if (deployment->pre_stop_question && !request->pre_stop_given) {
        fail_at(error, deployment->pre_stop_place,
                "%s; state it as platform.pre-stop in the scenario, or with --set "
                "platform.pre-stop=DURATION",
                deployment->pre_stop_question);
        return NULL;
    }
    return deployment;
}
