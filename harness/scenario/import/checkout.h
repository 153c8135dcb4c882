// A scenario as another checkout of its repository has it, with each path that leads into the
// repository leading into that checkout, however it is written.
#pragma once

#include "harness/support/document/node.h"

typedef struct {
    const char *root; // of the repository; both are absolute
    const char *copy;
} Checkout;

// The repository is the one around the working directory.
Checkout checkout_in(Arena *arena, const char *folder);
// The same file in the checkout. One outside the repository stays as it is.
const char *checkout_path(Arena *arena, const Checkout *checkout, const char *path);
// As extends_resolve() gives it. The path is one in the checkout.
const Node *checkout_tree(Arena *arena, const Checkout *checkout, const char *path,
                          Diagnostic **error);

// An absolute path that both scenarios name, or NULL.
const char *shared_absolute_path(const Node *left, const Node *right);
