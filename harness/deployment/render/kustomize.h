// An overlay, rendered by the user's kustomize or kubectl.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_kustomization_name(const char *name);
// The path of the folder's kustomization, or NULL.
const char *kustomization_in(Arena *arena, const char *folder);

// Every file and folder that a kustomization names as a resource, base or component, each a Word
// with a path from here. A remote one stays as written.
GPtrArray *kustomization_parts(Arena *arena, const char *path);
// Whether it only lists files, which can then be read as they are, line numbers and all.
bool kustomization_is_plain(Arena *arena, const char *path);

// The documents that it gives, or NULL with the command that mends it.
const Node *kustomize_render(Reading *reading, const char *path, Diagnostic **error);
