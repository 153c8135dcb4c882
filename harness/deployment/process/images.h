// Which shell a program's name stands for in an image.
#pragma once

#include <stdbool.h>

// A set of them where the image's name does not tell.
typedef enum {
    SHELL_MISSING = 0,
    SHELL_DASH = 1,
    SHELL_BUSYBOX = 2,
    SHELL_BASH = 4,
    SHELL_ANY = SHELL_DASH | SHELL_BUSYBOX | SHELL_BASH,
} Shells;

bool is_shell(const char *program);
// The image may be NULL.
Shells shell_in_image(const char *program, const char *image);
