#include "harness/scenario/sections/reader.h"

#include <fnmatch.h>
#include <string.h>

#include "harness/support/file.h"

enum { MAX_GLOBS = 200, MAX_MATCHES = 100000 };

int add_bean(Reader *reader, GsBean bean, Place place) {
    g_array_append_val(reader->beans, bean);
    g_array_append_val(reader->bean_places, place);
    g_hash_table_insert(reader->bean_numbers, (char *)bean.name,
                        GINT_TO_POINTER((int)reader->beans->len));
    reader->model->beans = &g_array_index(reader->beans, GsBean, 0);
    reader->model->bean_count = reader->beans->len;
    reader->scenario->bean_places = &g_array_index(reader->bean_places, Place, 0);
    return (int)reader->beans->len - 1;
}

void add_measure(Reader *reader, GsMeasure measure) {
    g_array_append_val(reader->measures, measure);
    reader->model->measures = &g_array_index(reader->measures, GsMeasure, 0);
    reader->model->measure_count = reader->measures->len;
}

void add_unknown_task(Reader *reader, const GsTask *task) {
    int index = (int)(task - reader->tasks);
    GsIndexes *unknown = &reader->scenario->unknown_tasks;
    if (task->trigger == GS_SWITCHED_OFF ||
        (unknown->count > 0 && unknown->items[unknown->count - 1] == index))
        return;
    g_array_append_val(reader->unknown_tasks, index);
    *unknown = (GsIndexes){&g_array_index(reader->unknown_tasks, int, 0), unknown->count + 1};
}

int add_question(Reader *reader, const char *first, const char *second, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    GsQuestion question = {arena_vprintf(reader->arena, format, arguments), {first, second}};
    va_end(arguments);
    g_array_append_val(reader->questions, question);
    reader->model->questions = &g_array_index(reader->questions, GsQuestion, 0);
    reader->model->question_count = reader->questions->len;
    return (int)reader->questions->len;
}

int unmanaged_threads(Reader *reader, const char *name) {
    int known = bean_named(reader, name);
    if (known != GS_NONE && gs_bean_is(&reader->model->beans[known], GS_UNMANAGED))
        return known;
    GsBean bean = gs_bean_new(name, GS_LIBRARY_BEAN, GS_APPLICATION_BEAN);
    bean.library.kind = &gs_unmanaged_threads;
    return add_bean(reader, bean, NOWHERE);
}

const char *const *read_paths(Reader *reader, const Node *paths) {
    if (!paths)
        return NULL;
    const char **resolved = ARENA_NEW(reader->arena, const char *, list_count(paths) + 1);
    for (size_t i = 0; i < list_count(paths); i++) {
        const Node *path = list_item(paths, i);
        resolved[i] = arena_keep(reader->arena, path_beside(path->place.file, path->text), g_free);
    }
    return resolved;
}

Place place_of(const Node *node) { return node ? node->place : NOWHERE; }

int bean_named(const Reader *reader, const char *name) {
    return GPOINTER_TO_INT(g_hash_table_lookup(reader->bean_numbers, name)) - 1;
}

bool find_bean(Reader *reader, const Node *name, int *bean) {
    *bean = bean_named(reader, name->text);
    if (*bean != GS_NONE)
        return true;
    if (g_strv_contains(beans_shape.implicit, name->text))
        return fail_at(reader->error, name->place,
                       "Boot does not create %s beside the Spring pools listed under beans; name "
                       "one of those",
                       name->text);
    g_autofree const char **names = g_new0(const char *, reader->model->bean_count + 1);
    for (size_t i = 0; i < reader->model->bean_count; i++)
        names[i] = reader->model->beans[i].name;
    return fail_unknown(reader->error, name->place, "bean", name->text, names);
}

bool find_beans(Reader *reader, const Node *names, GsIndexes *beans) {
    size_t count = list_count(names);
    int *items = ARENA_NEW(reader->arena, int, count);
    for (size_t i = 0; i < count; i++)
        if (!find_bean(reader, list_item(names, i), &items[i]))
            return false;
    *beans = (GsIndexes){items, count};
    return true;
}

static bool glob_matches(const char *glob, const char *name) {
    return fnmatch(glob, name, FNM_NOESCAPE) == 0;
}

// Collects the positions of the globs among the keys, and fails on a key that matches nothing.
static bool find_globs(Reader *reader, const Node *map, const char *noun, const char *const *names,
                       GArray *globs) {
    for (size_t i = 0; i < map->count; i++) {
        const Node *key = map->keys[i];
        if (g_strv_contains(names, key->text))
            continue;
        if (!strpbrk(key->text, "*?["))
            return fail_unknown(reader->error, key->place, noun, key->text, names);
        const char *const *name = names;
        while (*name && !glob_matches(key->text, *name))
            name++;
        if (!*name)
            return fail_at(reader->error, key->place, "the glob \"%s\" matches no %s", key->text,
                           noun);
        if (globs->len == MAX_GLOBS)
            return fail_at(reader->error, key->place, "over the limit of %d globs; use wider ones",
                           MAX_GLOBS);
        g_array_append_val(globs, i);
    }
    return true;
}

static void match_task(const Node *map, const GArray *globs, int task, const char *name,
                       GArray *matches) {
    Match exact = {task, name, node_get(map, name)};
    if (exact.value) {
        g_array_append_val(matches, exact);
        return;
    }
    for (guint i = 0; i < globs->len; i++) {
        size_t entry = g_array_index(globs, size_t, i);
        Match match = {task, map->keys[entry]->text, map->items[entry]};
        if (glob_matches(match.pattern, name))
            g_array_append_val(matches, match);
    }
}

GArray *match_tasks(Reader *reader, const Node *map, const char *noun,
                    bool (*filter)(const GsScenario *model, int task)) {
    const GsScenario *model = reader->model;
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    if (!map)
        return g_steal_pointer(&matches);
    g_autofree const char **names = g_new0(const char *, model->task_count + 1);
    g_autofree int *tasks = g_new0(int, model->task_count + 1);
    size_t count = 0;
    for (int task = 0; task < (int)model->task_count; task++) {
        if (filter && !filter(model, task))
            continue;
        names[count] = model->tasks[task].name;
        tasks[count++] = task;
    }
    g_autoptr(GArray) globs = g_array_new(FALSE, FALSE, sizeof(size_t));
    if (!find_globs(reader, map, noun, names, globs))
        return NULL;
    for (size_t i = 0; i < count; i++)
        match_task(map, globs, tasks[i], names[i], matches);
    if (matches->len <= MAX_MATCHES)
        return g_steal_pointer(&matches);
    fail_at(reader->error, map->place,
            "these globs make %u expectations, over the limit of %d; let fewer of them overlap",
            matches->len, MAX_MATCHES);
    return NULL;
}
