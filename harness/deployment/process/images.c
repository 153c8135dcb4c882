#include "harness/deployment/process/images.h"

#include <string.h>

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

// Likewise for the release of bash. 5.0 counts as 4.4: it does not exec after a ; either.
static const struct {
    const char *pattern;
    Shells shell;
} bash_releases[] = {
    {"al2023|amazonlinux:2023|(ubi|rhel|stream|linux)[:-]?(9|1[0-9])|fedora|amazoncorretto:2[2-9]|"
     "bullseye|bookworm|trixie|jammy|noble|ubuntu:2[2-9]|debian:?1[1-9]|alpine[0-9]*|wolfi",
     SHELL_BASH_5},
    {"(ubi|rhel|centos|linux)[:-]?7|al2|amazonlinux:2|amazoncorretto|stretch|openjdk:1[2-4]",
     SHELL_BASH_4_2},
    {"(ubi|rhel|centos|stream|linux)[:-]?8|bionic|focal|buster|adoptopenjdk|"
     "openjdk:(1[5-9]|2[01])(?!.*slim)",
     SHELL_BASH_4_4},
    {"^ubuntu$|debian|eclipse-temurin|ibm-semeru-runtimes|sapmachine|zulu-openjdk|openjdk",
     SHELL_BASH_5},
};

static bool has_part(const char *image, const char *part) {
    g_autofree char *pattern = g_strdup_printf("\\b(%s)\\b", part);
    return image && g_regex_match_simple(pattern, image, G_REGEX_RAW, 0);
}

static Shells bash_of(const char *image) {
    for (size_t i = 0; i < G_N_ELEMENTS(bash_releases); i++)
        if (has_part(image, bash_releases[i].pattern))
            return bash_releases[i].shell;
    return SHELL_BASH;
}

static Shells sh_of(const char *image) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (has_part(image, families[i].pattern))
            return families[i].shell == SHELL_BASH ? bash_of(image) : families[i].shell;
    return SHELL_ANY;
}

Shells shell_in_image(const char *program, const char *image) {
    Shells sh = sh_of(image);
    if (sh == SHELL_MISSING || g_str_equal(program, "sh"))
        return sh;
    return g_str_equal(program, "bash")   ? bash_of(image)
           : g_str_equal(program, "dash") ? SHELL_DASH
                                          : SHELL_BUSYBOX;
}

#define JAVA_WORD "(?:jdk|jre|java|temurin|corretto|zulu|sapmachine|semeru|liberica|graalvm)"

void image_start_from(Reading *reading, Word base) {
    // The number follows the word, as in ubi8/openjdk-17:1.18, or else it opens the tag.
    static const char *const patterns[] = {JAVA_WORD "[-_:]?(\\d[\\d.]*)",
                                           JAVA_WORD "[^:]*:(?:[a-z]+-)?(\\d[\\d.]*)"};
    reading->start.image = base.text;
    for (size_t i = 0; i < G_N_ELEMENTS(patterns) && !reading->deployment->java; i++) {
        g_autoptr(GRegex) pattern = g_regex_new(patterns[i], G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        g_autofree char *version =
            g_regex_match(pattern, base.text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
        if (version)
            set_java_version(reading, version, base.place);
    }
}

GPtrArray *image_entrypoint(Arena *arena, const char *image, Place place) {
    static const struct {
        const char *pattern;
        const char *entrypoint;
    } known[] = {
        {"distroless/java(?!-base)[0-9]*|java:[0-9]+-distroless", "java -jar"},
        {"(chainguard|cgr\\.dev|cgr-nav).*/jre", "java"},
        // Its script for certificates is run by BusyBox there, and by bash in the other images.
        {"^(.*/)?eclipse-temurin:.*alpine", "sh -c 'exec \"$@\"' sh"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (has_part(image, known[i].pattern))
            return split_words(arena, known[i].entrypoint, place);
    return NULL;
}
