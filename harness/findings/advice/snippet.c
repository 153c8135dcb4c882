#include "harness/findings/advice/snippet.h"

#include <string.h>

#include "reports/views/words.h"

static const char *const known_classes[] = {
    "{ee}.annotation.PreDestroy",
    "java.util.concurrent.Executor",
    "java.util.concurrent.ExecutorService",
    "java.util.concurrent.LinkedBlockingQueue",
    "java.util.concurrent.ScheduledThreadPoolExecutor",
    "java.util.concurrent.SynchronousQueue",
    "java.util.concurrent.ThreadPoolExecutor",
    "java.util.concurrent.TimeUnit",
    "kotlinx.coroutines.Job",
    "kotlinx.coroutines.runBlocking",
    "kotlinx.coroutines.withTimeoutOrNull",
    "org.springframework.beans.factory.annotation.Qualifier",
    "org.springframework.beans.factory.config.BeanDefinition",
    "org.springframework.beans.factory.config.BeanFactoryPostProcessor",
    "org.springframework.boot.task.SimpleAsyncTaskExecutorBuilder",
    "org.springframework.boot.task.TaskExecutorBuilder",
    "org.springframework.boot.task.TaskSchedulerCustomizer",
    "org.springframework.boot.task.ThreadPoolTaskExecutorBuilder",
    "org.springframework.boot.task.ThreadPoolTaskSchedulerCustomizer",
    "org.springframework.context.annotation.Bean",
    "org.springframework.context.annotation.DependsOn",
    "org.springframework.core.task.SimpleAsyncTaskExecutor",
    "org.springframework.scheduling.concurrent.SimpleAsyncTaskScheduler",
    "org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor",
    "org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler",
    "org.springframework.stereotype.Component",
    "org.springframework.util.StringUtils",
};

void snippet_set(Snippet *snippet, const char *name, const char *value) {
    g_hash_table_insert(snippet->values, (char *)name, (char *)value);
}

// Group 1 is the indentation and 2 the name of a whole line's value; 3 names a value within a line.
static gboolean append_value(const GMatchInfo *match, GString *text, void *values) {
    g_autofree char *indentation = g_match_info_fetch(match, 1);
    g_autofree char *whole_line = g_match_info_fetch(match, 2);
    g_autofree char *name = *whole_line ? g_strdup(whole_line) : g_match_info_fetch(match, 3);
    const char *value = g_hash_table_lookup(values, name);
    g_assert(value);
    g_auto(GStrv) lines = g_strsplit(value, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "%s%s%s", indentation, *line,
                               *whole_line || line[1] ? "\n" : "");
    return false;
}

const char *snippet_fill(const Snippet *snippet, Template template) {
    g_autoptr(GRegex) slot =
        g_regex_new("^( *)\\{(\\w+)\\}\\n|\\{(\\w+)\\}", G_REGEX_MULTILINE, 0, NULL);
    const char *text = snippet->kotlin && template.kotlin ? template.kotlin : template.java;
    return arena_keep(
        snippet->arena,
        g_regex_replace_eval(slot, text, -1, 0, 0, append_value, snippet->values, NULL), g_free);
}

const char *snippet_with_imports(const Snippet *snippet, Template template) {
    const char *code = snippet_fill(snippet, template);
    g_autoptr(GString) imports = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(known_classes); i++) {
        g_autofree char *word = g_strdup_printf("\\b%s\\b", strrchr(known_classes[i], '.') + 1);
        if (g_regex_match_simple(word, code, 0, 0))
            snippet_add_statement(snippet, imports, "import %s", known_classes[i]);
    }
    g_string_replace(imports, "{ee}", snippet->jakarta ? "jakarta" : "javax", 1);
    return imports->len > 0 ? arena_printf(snippet->arena, "%s\n\n%s", imports->str, code) : code;
}

void snippet_add_statement(const Snippet *snippet, GString *lines, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *statement = arena_vprintf(snippet->arena, format, arguments);
    va_end(arguments);
    append_item(lines, "\n", "%s%s", statement, snippet->kotlin ? "" : ";");
}

const char *snippet_literal(const Snippet *snippet, const char *text) {
    g_autofree char *visible = printable(text, false);
    g_autoptr(GString) escaped = g_string_new(visible);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    if (snippet->kotlin)
        g_string_replace(escaped, "$", "\\$", 0);
    return arena_printf(snippet->arena, "\"%s\"", escaped->str);
}

const char *as_identifier(Arena *arena, const char *text) {
    static const char *const keywords[] = {
        "default", "import", "export", "new",   "long",    "short", "public", "private", "static",
        "native",  "in",     "object", "final", "package", "class", "super",  NULL};
    g_autoptr(GString) name = g_string_new(NULL);
    bool new_word = false;
    for (; *text; text++) {
        bool fits = g_ascii_isalpha(*text) || *text == '_' || (g_ascii_isdigit(*text) && name->len);
        if (fits)
            g_string_append_c(name, new_word && name->len ? g_ascii_toupper(*text) : *text);
        new_word = !fits;
    }
    if (name->len == 0 || g_strv_contains(keywords, name->str))
        g_string_append(name, name->len ? "Pool" : "pool");
    return arena_strdup(arena, name->str);
}
