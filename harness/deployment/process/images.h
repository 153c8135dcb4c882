// What an image's name tells: its shell, its Java and its entry point.
#pragma once

#include "harness/deployment/common/reading.h"

// A set of them where the image's name does not tell.
typedef enum {
    SHELL_MISSING = 0,
    SHELL_DASH = 1,
    SHELL_BUSYBOX = 2,
    SHELL_BASH_4_2 = 4,
    SHELL_BASH_4_4 = 8,
    SHELL_BASH_5 = 16,
    SHELL_BASH = SHELL_BASH_4_2 | SHELL_BASH_4_4 | SHELL_BASH_5,
    SHELL_ANY = SHELL_DASH | SHELL_BUSYBOX | SHELL_BASH,
} Shells;

bool is_shell(const char *program);
// The image may be NULL.
Shells shell_in_image(const char *program, const char *image);

// Makes it the base of the application's image, and takes Java's version from its name.
void image_start_from(Reading *reading, Word base);
// The entry point that the image brings along, of Word; NULL if none is known.
GPtrArray *image_entrypoint(Arena *arena, const char *image, Place place);
