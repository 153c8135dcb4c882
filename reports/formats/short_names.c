#include "reports/formats/short_names.h"

#include "reports/formats/text.h"

static int columns_of(const char *letter) {
    return g_unichar_iswide(g_utf8_get_char(letter)) ? 2 : 1;
}

// Keeps `head` columns of the beginning, and as much of the end as fits.
static char *shortened(const char *name, int width, int head) {
    if (text_width(name) <= width)
        return g_strdup(name);
    const char *cut = name;
    int used = 1;
    for (; used - 1 + columns_of(cut) <= head; cut = g_utf8_next_char(cut))
        used += columns_of(cut);
    const char *tail = name + strlen(name);
    while (tail > cut && used + columns_of(g_utf8_prev_char(tail)) <= width)
        used += columns_of(tail = g_utf8_prev_char(tail));
    return g_strdup_printf("%.*s~%s", (int)(cut - name), name, tail);
}

static guint count_distinct(const char *const *names, guint count, int width, int head) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(seen, shortened(names[i], width, head));
    return g_hash_table_size(seen);
}

// Half of each end reads best: the bean, and the method or a thread's number.
static int best_head(const char *const *names, guint count, int width) {
    int best = (width - 1) / 2;
    guint most = count_distinct(names, count, width, best);
    for (int head = 0; head < width && most < count; head++) {
        guint distinct = count_distinct(names, count, width, head);
        best = distinct > most ? head : best;
        most = MAX(most, distinct);
    }
    return best;
}

char **short_names(const char *const *names, guint count, int width) {
    char **shown = g_new0(char *, count + 1);
    int head = best_head(names, count, width);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < count; i++) {
        shown[i] = shortened(names[i], width, head);
        if (g_hash_table_contains(taken, shown[i]) && text_width(names[i]) > width) {
            g_autofree char *numbered = g_strdup_printf("%s#%u", names[i], i + 1);
            g_free(shown[i]);
            shown[i] = shortened(numbered, width, MIN(head, (width - 1) / 3));
        }
        g_hash_table_add(taken, shown[i]);
    }
    return shown;
}
