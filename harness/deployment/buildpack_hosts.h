// The platforms that start a jar through a buildpack: Cloud Foundry's manifest, Heroku's Procfile.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_cloud_foundry_document(const Node *document);
// Each adds a candidate for every application or process type.
void cloud_foundry_list(Reading *reading, const Node *document);
bool procfile_list(Reading *reading, const char *path);
