// The ways of deploying that a repository offers, between the files of this folder.
#pragma once

#include "harness/application/deployments/choice.h"
#include "harness/deployment/manifests.h"

typedef enum { STAGE_DEVELOPMENT, STAGE_REHEARSAL, STAGE_UNNAMED, STAGE_PRODUCTION } Stage;

typedef enum { FORM_FILE, FORM_COMPOSE, FORM_CHART, FORM_OVERLAY } Form;

// One workload in one environment.
typedef struct {
    Form form;
    const char *home;  // the chart, overlay or file
    const char *label; // the path that names the environment: the home, or a values file
    GPtrArray *paths;
    bool is_bare; // a chart without values files, or a base, beside environments that have them
    bool is_subchart;
    Stage stage;
    const Workload *workload; // NULL if it could not be rendered
    int fit;                  // of its name, from 0 to 3
    bool near;                // it lies in the search's own folder
} Offer;

typedef struct {
    const Project *project;
    Arena *arena;
    Inventory *inventory;
    const char *const *hints;
    GPtrArray *charts; // both of folders
    GPtrArray *overlays;
    GPtrArray *offers;
    GPtrArray *passed_over;
    Diagnostic *malformed; // the first
    const char *empty;     // the first chart or overlay that renders to no workload
    const char *own;       // the folder in which any deployment may be the application's
} Search;

// offers.c. Reads the offer's paths, and adds a copy for each workload that may be the application.
void offer_workloads(Search *search, Offer offer);
Offer offer_of(const Search *search, Form form, const char *home);

// templates.c
void offer_charts(Search *search);
void offer_overlays(Search *search);
// Offers a NAIS, OpenShift or Cloud Foundry file once for each file that sets its variables.
void offer_with_variables(Search *search, Offer offer, const char *text);

// files.c
void offer_files(Search *search);
bool is_data_file(const char *path);

// companions.c. The offer's paths with the ConfigMaps and Services beside it, and its image's file.
Environment environment_of(const Search *search, const Offer *offer, const char *name);

// ranking.c
bool is_rendered(const Offer *offer);
// Compose often serves development alone, so only one that is called production beats a manifest,
// and then only a developer's.
int standing(const Offer *offer);
// How surely it is the application's deployment, whatever the environment. Each term outweighs
// those after it.
int merit(const Search *search, const Offer *offer);
// The best offer's workload in each environment, and others that run its image, such as a worker.
GPtrArray *family_of(const Search *search, const Offer *best);
// NULL where the names do not tell. A bare chart or base is production if the rest is development.
const Offer *production_in(const Search *search, const GPtrArray *family, const Offer *best);
bool may_deploy_it_too(const Search *search, const Offer *best, const Offer *other);

// names.c
bool text_matches(const char *pattern, const char *text);
// The best likeness to a hint: 3 for the same name, 2 where one ends with the other, 1 where it
// holds the hint.
int name_fit(const Search *search, const char *name);
// Without a tag or digest; "" for none.
const char *image_name(Arena *arena, const Workload *workload);
// Without the words that name an environment.
const char *plain_name(Arena *arena, const char *name);
// What the last word that tells says. Words of the application's own name do not count.
Stage stage_of(const Search *search, const char *path_or_name);
// The words that set an offer apart from the others, such as prod-eu.
const char *environment_name(const Search *search, const Offer *offer, const GPtrArray *others);
