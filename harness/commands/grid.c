#include "harness/commands/grid.h"

#define VARY IN_FILE("--vary")

// A comma inside brackets, braces or quotes belongs to its value.
static char **split_values(const char *list) {
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    int depth = 0;
    bool quoted = false;
    for (const char *start = list, *at = list;; at++) {
        quoted ^= *at == '"';
        depth += quoted ? 0 : (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (*at && (*at != ',' || depth > 0 || quoted))
            continue;
        g_autofree char *value = g_strndup(start, (gsize)(at - start));
        g_strv_builder_add(values, g_strstrip(value));
        start = at + 1;
        if (!*at)
            return g_strv_builder_end(values);
    }
}

static bool read_axis(Arena *arena, const char *text, Axis *axis, Diagnostic **error) {
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return fail_at(error, VARY, "\"%s\" is not KEY=A,B,C", text);
    axis->key = arena_printf(arena, "%.*s", (int)(equals - text), text);
    axis->values = arena_keep(arena, split_values(equals + 1), (GDestroyNotify)g_strfreev);
    const char *dot = strrchr(axis->key, '.');
    axis->label = dot ? dot + 1 : axis->key;
    return !g_strv_contains((const char *const *)axis->values, "") ||
           fail_at(error, VARY, "\"%s\" has an empty value", text);
}

// A key is shortened to its last part unless that leaves two alike.
static bool tell_axes_apart(Grid *grid, Diagnostic **error) {
    for (size_t i = 0; i < grid->axis_count; i++) {
        for (size_t j = 0; j < i; j++) {
            Axis *a = &grid->axes[i];
            Axis *b = &grid->axes[j];
            if (g_str_equal(a->key, b->key))
                return fail_at(error, VARY, "%s is varied twice; list its values once", a->key);
            if (g_str_has_suffix(b->key, a->label)) {
                a->label = a->key;
                b->label = b->key;
            }
        }
    }
    return true;
}

static void make_variant(Arena *arena, Grid *grid, size_t index) {
    Override *set = ARENA_NEW(arena, Override, grid->axis_count);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) label = g_string_new(NULL);
    size_t stride = grid->count;
    for (size_t i = 0; i < grid->axis_count; i++) {
        const Axis *axis = &grid->axes[i];
        size_t values = g_strv_length(axis->values);
        stride /= values;
        set[i] = (Override){.key = axis->key, .value = axis->values[index / stride % values]};
        append_item(name, ", ", "%s=%s", axis->key, set[i].value);
        append_item(label, ", ", "%s=%s", axis->label, set[i].value);
    }
    grid->variants[index] = (Variant){arena_strdup(arena, name->str), {set, grid->axis_count}};
    grid->labels[index] = arena_strdup(arena, label->str);
}

bool grid_read(const Call *call, Arena *arena, Grid *grid, Diagnostic **error) {
    g_autofree const char **texts = option_texts(call, "vary");
    size_t axis_count = g_strv_length((char **)texts);
    *grid = (Grid){ARENA_NEW(arena, Axis, axis_count), axis_count, .count = axis_count > 0};
    for (size_t i = 0; i < axis_count; i++) {
        if (!read_axis(arena, texts[i], &grid->axes[i], error))
            return false;
        grid->count *= g_strv_length(grid->axes[i].values);
        if (grid->count > MAX_GRID_VARIANTS)
            return fail_at(error, IN_FILE(call->arguments[0]),
                           "--vary makes more variants than the limit of %d; vary fewer keys or "
                           "values, or let gracesim tune search",
                           MAX_GRID_VARIANTS);
    }
    if (!tell_axes_apart(grid, error))
        return false;
    grid->variants = ARENA_NEW(arena, Variant, grid->count);
    grid->labels = ARENA_NEW(arena, const char *, grid->count);
    for (size_t i = 0; i < grid->count; i++)
        make_variant(arena, grid, i);
    return true;
}
