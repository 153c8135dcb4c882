#include "harness/deployment/process/images.h"

#include <glib.h>

// The first that matches a whole part of the image's name decides.
static const struct {
    const char *pattern;
    Shells shell;
} families[] = {
    {"distroless.*debug", SHELL_BUSYBOX},
    {"distroless|^scratch$|chisell?ed", SHELL_MISSING},
    {"alpine[0-9]*|busybox|wolfi|musl", SHELL_BUSYBOX},
    {"debian|ubuntu|stretch|buster|bullseye|bookworm|trixie|bionic|focal|jammy|noble", SHELL_DASH},
    {"ubi[0-9]*|rhel[0-9]*|centos[0-9]*|fedora|rockylinux|almalinux|oraclelinux[0-9]*|amazonlinux|"
     "amazoncorretto|al2|al2023",
     SHELL_BASH},
    {"eclipse-temurin|adoptopenjdk|ibm-semeru-runtimes|sapmachine|zulu-openjdk", SHELL_DASH},
    {"openjdk:(8|11|.*slim)", SHELL_DASH},
    {"^(docker.io/)?(library/)?openjdk:(1[2-9]|2[0-9])", SHELL_BASH},
};

bool is_shell(const char *program) {
    return g_strv_contains((const char *const[]){"sh", "bash", "dash", "ash", NULL}, program);
}

static Shells sh_of(const char *image) {
    for (size_t i = 0; image && i < G_N_ELEMENTS(families); i++) {
        g_autofree char *pattern = g_strdup_printf("\\b(%s)\\b", families[i].pattern);
        if (g_regex_match_simple(pattern, image, G_REGEX_RAW, 0))
            return families[i].shell;
    }
    return SHELL_ANY;
}

Shells shell_in_image(const char *program, const char *image) {
    Shells sh = sh_of(image);
    if (sh == SHELL_MISSING || g_str_equal(program, "sh"))
        return sh;
    return g_str_equal(program, "bash")   ? SHELL_BASH
           : g_str_equal(program, "dash") ? SHELL_DASH
                                          : SHELL_BUSYBOX;
}
