#include "harness/deployment/common/line_files.h"

#include <string.h>

#include "harness/support/file.h"

static char **lines_of(const char *text) {
    static const char mark[] = "\ufeff";
    text += g_str_has_prefix(text, mark) ? strlen(mark) : 0;
    char **lines =
        *text ? g_regex_split_simple("\r\n?|\n", text, G_REGEX_RAW, 0) : g_new0(char *, 1);
    for (char **line = lines; *line; line++)
        g_strchomp(*line);
    return lines;
}

char **lines_read(const char *path, Diagnostic **error) {
    enum { MAX_LINE_FILE_BYTES = 1 << 20 };
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_LINE_FILE_BYTES, &length, error);
    if (text && strlen(text) < length) {
        fail_at(error, IN_FILE(path), "holds NUL bytes; save it as UTF-8");
        return NULL;
    }
    return text ? lines_of(text) : NULL;
}
