// The Boot releases that the model knows, and the Framework that each ships with.
#include <glib.h>

#include "sim/spring/rules.h"

enum { MOST_PATCHES = 20, VERSION_PART_MAX = 9999 };

typedef struct {
    int major;
    int minor;
    int newest_patch;
    int framework_major;
    int framework_minor;
    uint8_t framework_patches[MOST_PATCHES];
} Line;

static const Line lines[] = {
    {2, 3, 12, 5, 2, {6, 7, 8, 8, 9, 10, 11, 12, 12, 13, 14, 15, 15}},
    {2, 4, 13, 5, 3, {1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 10, 12, 13}},
    {2, 5, 15, 5, 3, {7, 8, 8, 9, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 27}},
    {2, 6, 15, 5, 3, {13, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 22, 23, 23, 24, 27}},
    {2, 7, 18, 5, 3, {20, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 27, 27, 28, 29, 29, 30, 30, 31}},
    {3, 0, 13, 6, 0, {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 12, 13, 14}},
    {3, 1, 12, 6, 0, {9, 10, 11, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21}},
    {3, 2, 12, 6, 1, {1, 2, 3, 4, 5, 6, 8, 10, 11, 12, 13, 14, 15}},
    {3, 3, 13, 6, 1, {8, 10, 11, 12, 13, 14, 15, 16, 16, 17, 18, 19, 20, 21}},
    {3, 4, 13, 6, 2, {0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15}},
    {3, 5, 16, 6, 2, {7, 8, 8, 8, 9, 10, 11, 12, 14, 15, 15, 16, 17, 17, 18, 19, 19}},
    {4, 0, 11, 7, 0, {1, 2, 3, 5, 6, 6, 7, 8, 9, 10, 11, 12}},
    {4, 1, 4, 7, 0, {8, 9, 10, 11, 12}},
    {4, 2, 0, 7, 1, {0}},
};

static const Line *const newest_line = &lines[G_N_ELEMENTS(lines) - 1];

static const Line *line_of(GsVersion boot) {
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i].major == boot.major && lines[i].minor == boot.minor)
            return &lines[i];
    return NULL;
}

static bool after_line(GsVersion boot, const Line *line) {
    return boot.major != line->major ? boot.major > line->major : boot.minor > line->minor;
}

static bool read_part(const char *text, int *part) {
    guint64 value = 0;
    bool valid = g_ascii_string_to_unsigned(text, 10, 0, VERSION_PART_MAX, &value, NULL);
    *part = (int)value;
    return valid;
}

GsBootStatus gs_boot_parse(const char *text, GsVersion *boot) {
    g_auto(GStrv) parts = g_strsplit(text, ".", 4);
    guint count = g_strv_length(parts);
    *boot = (GsVersion){0};
    if (count < 2 || !read_part(parts[0], &boot->major) || !read_part(parts[1], &boot->minor) ||
        (count > 2 && !read_part(parts[2], &boot->patch)) ||
        (count > 3 && !g_str_equal(parts[3], "RELEASE")))
        return GS_BOOT_MALFORMED;
    const Line *line = line_of(*boot);
    if (line == NULL) {
        if (after_line(*boot, newest_line))
            return GS_BOOT_NEWER;
        return after_line(*boot, &lines[0]) ? GS_BOOT_MALFORMED : GS_BOOT_TOO_OLD;
    }
    if (count == 2)
        boot->patch = line->newest_patch;
    return boot->patch > line->newest_patch ? GS_BOOT_NEWER : GS_BOOT_KNOWN;
}

GsVersion gs_framework_of(GsVersion boot) {
    const Line *line = line_of(boot);
    int patch = line != NULL ? MIN(boot.patch, line->newest_patch) : newest_line->newest_patch;
    line = line != NULL ? line : newest_line;
    return (GsVersion){line->framework_major, line->framework_minor,
                       line->framework_patches[patch]};
}
