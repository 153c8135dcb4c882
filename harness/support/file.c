#include "harness/support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Stops just past the limit, so that an endless device is refused like a large file.
static bool read_into(GString *bytes, int descriptor, const char *path, size_t limit,
                      Diagnostic **error) {
    char block[1 << 16];
    while (bytes->len <= limit) {
        ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, block, sizeof block));
        if (count < 0)
            return fail_at(error, IN_FILE(path), "cannot read it: %s", strerror(errno));
        if (count == 0)
            return true;
        g_string_append_len(bytes, block, count);
    }
    return fail_at(error, IN_FILE(path),
                   "larger than the limit of %zu MiB; pass only the part that matters",
                   limit >> 20);
}

static bool read_standard_input(GString *bytes, size_t limit, Diagnostic **error) {
    static GString *so_far;
    static bool ended;
    if (!so_far)
        so_far = g_string_new(NULL);
    ended = ended || read_into(so_far, STDIN_FILENO, "-", limit, error);
    g_string_append_len(bytes, so_far->str, (gssize)so_far->len);
    return ended;
}

static bool read_path(GString *bytes, const char *path, size_t limit, Diagnostic **error) {
    // Opening a named pipe that nobody writes to would otherwise wait for ever.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return fail_at(error, IN_FILE(path), "cannot read it: %s", strerror(errno));
    fcntl(descriptor, F_SETFL, 0);
    bool whole = read_into(bytes, descriptor, path, limit, error);
    close(descriptor);
    return whole;
}

char *file_read(const char *path, size_t limit, size_t *length, Diagnostic **error) {
    GString *bytes = g_string_new(NULL);
    bool whole = g_str_equal(path, "-") ? read_standard_input(bytes, limit, error)
                                        : read_path(bytes, path, limit, error);
    if (length)
        *length = bytes->len;
    return g_string_free(bytes, !whole);
}

char *path_beside(const char *file, const char *path) {
    if (!file || g_path_is_absolute(path) || g_str_equal(path, "-"))
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(file);
    return g_str_equal(folder, ".") ? g_strdup(path) : g_build_filename(folder, path, NULL);
}

static int by_bytes(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GPtrArray *folder_list(const char *folder, Diagnostic **error) {
    g_autoptr(GError) problem = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &problem);
    if (!listing) {
        fail_at(error, IN_FILE(folder), "%s", problem->message);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, by_bytes);
    return paths;
}
