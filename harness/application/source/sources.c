#include "harness/application/source/sources.h"

#include "harness/support/file.h"

enum { FILTER_BITS = 8192, FILES_PER_FILTER = 64, MAX_SOURCE_BYTES = 4 << 20 };

typedef struct {
    const char *path;
    const char *package;
    bool forgotten;
    const SourceFile *parsed;
} Skimmed;

// A Bloom filter of the words of 64 files, each of which has one bit of every entry.
typedef struct {
    guint64 files[FILTER_BITS];
} Filter;

struct Sources {
    Arena *arena;
    GPtrArray *files;      // of Skimmed
    GPtrArray *filters;    // of Filter
    GHashTable *declarers; // a name to the Skimmed that declare it
    GHashTable *found;     // a name to its Declarations
    GHashTable *memos;
    GPtrArray *imports;
    GHashTable *importers; // a path to the Skimmed that import it
};

Sources *sources_new(Arena *arena) {
    Sources *sources = ARENA_NEW(arena, Sources, 1);
    *sources = (Sources){arena,
                         list_new(arena),
                         list_new(arena),
                         table_new(arena),
                         table_new(arena),
                         identity_table_new(arena),
                         list_new(arena),
                         table_new(arena)};
    return sources;
}

Arena *sources_arena(const Sources *sources) { return sources->arena; }

GPtrArray *sources_memo(Sources *sources, const void *key) {
    GPtrArray *memo = g_hash_table_lookup(sources->memos, key);
    if (!memo)
        g_hash_table_insert(sources->memos, (void *)key, memo = list_new(sources->arena));
    return memo;
}

static void forget_answers(Sources *sources) {
    g_hash_table_remove_all(sources->found);
    g_hash_table_remove_all(sources->memos);
}

// A word sets two bits of its file's filter.
typedef struct {
    guint first;
    guint second;
} FilterBits;

// From the word's two ends, so that the cost does not grow with its length.
static FilterBits filter_bits(const char *word, size_t length) {
    guint64 front = (guchar)word[0];
    guint64 back = length;
    if (length >= sizeof front) {
        memcpy(&front, word, sizeof front);
        memcpy(&back, word + length - sizeof back, sizeof back);
    } else if (length >= 4) {
        memcpy(&front, word, 4);
        memcpy(&back, word + length - 4, 4);
    }
    const guint64 mix = G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    guint64 hash = (front + length) * mix;
    hash = (hash ^ hash >> 32 ^ back) * mix;
    hash = (hash ^ hash >> 32) * mix;
    return (FilterBits){(guint)(hash >> 48) % FILTER_BITS, (guint)(hash >> 32) % FILTER_BITS};
}

#define SPELLS(token, word)                                                                        \
    ((token)->length == sizeof(word) - 1 && memcmp((token)->text, word, sizeof(word) - 1) == 0)

static bool announces_name(const Token *word, int depth) {
    return SPELLS(word, "class") || SPELLS(word, "interface") || SPELLS(word, "enum") ||
           SPELLS(word, "record") || SPELLS(word, "object") ||
           (depth == 0 && (SPELLS(word, "val") || SPELLS(word, "fun")));
}

// True if the key is new.
static bool index_file(Arena *arena, GHashTable *index, const char *key, Skimmed *file) {
    GPtrArray *files = g_hash_table_lookup(index, key);
    const bool is_new = !files;
    if (is_new)
        g_hash_table_insert(index, g_strdup(key), files = list_new(arena));
    if (is_new || files->pdata[files->len - 1] != file)
        g_ptr_array_add(files, file);
    return is_new;
}

static void add_declarer(Sources *sources, const Token *name, Skimmed *file) {
    g_autofree char *key = g_strndup(name->text, (gsize)name->length);
    index_file(sources->arena, sources->declarers, key, file);
}

// The dotted name after `package`, `import` or `@`, as its tokens go by. An annotation that is
// written with its package counts as imported.
typedef struct {
    enum { OUTSIDE_PATH, IN_PACKAGE, IN_IMPORT } state;
    GString *text;
} Path;

static void follow_path(Sources *sources, Skimmed *file, Path *path, const Token *token) {
    GString *text = path->text;
    if (text->len == 0 && SPELLS(token, "static"))
        return;
    if (text->len == 0 || text->str[text->len - 1] == '.' || SPELLS(token, ".")) {
        g_string_append_len(text, token->text, token->length);
        return;
    }
    if (path->state == IN_PACKAGE)
        file->package = arena_strdup(sources->arena, text->str);
    else if (strchr(text->str, '.') && g_ascii_islower(text->str[0]) &&
             index_file(sources->arena, sources->importers, text->str, file))
        g_ptr_array_add(sources->imports, arena_strdup(sources->arena, text->str));
    g_string_truncate(text, 0);
    path->state = OUTSIDE_PATH;
}

static bool skim(Sources *sources, Skimmed *file, Diagnostic **error) {
    size_t length;
    // It is read again if it is needed, which costs less than holding every file.
    g_autofree char *text = file_read(file->path, MAX_SOURCE_BYTES, &length, error);
    if (!text)
        return false;
    Lexer lexer;
    lexer_start(&lexer, text, length, g_str_has_suffix(file->path, ".kt"));
    Filter *filter = sources->filters->pdata[sources->filters->len - 1];
    const guint64 own_bit = G_GUINT64_CONSTANT(1) << sources->files->len % FILES_PER_FILTER;
    bool name_follows = false;
    g_autoptr(GString) dotted = g_string_new(NULL);
    Path path = {OUTSIDE_PATH, dotted};
    for (Token token; lexer_next(&lexer, &token);) {
        if (path.state != OUTSIDE_PATH)
            follow_path(sources, file, &path, &token);
        if (token.kind != TOKEN_WORD) {
            name_follows = false;
            path.state = SPELLS(&token, "@") ? IN_IMPORT : path.state;
            continue;
        }
        const FilterBits bits = filter_bits(token.text, (size_t)token.length);
        filter->files[bits.first] |= own_bit;
        filter->files[bits.second] |= own_bit;
        if (name_follows)
            add_declarer(sources, &token, file);
        name_follows = announces_name(&token, lexer.depth);
        if (lexer.depth == 0 && path.state == OUTSIDE_PATH)
            path.state = SPELLS(&token, "import")    ? IN_IMPORT
                         : SPELLS(&token, "package") ? IN_PACKAGE
                                                     : OUTSIDE_PATH;
    }
    return !lexer.problem ||
           fail_at(error, (Place){.file = file->path, .line = lexer.line}, "%s", lexer.problem);
}

bool sources_add(Sources *sources, const char *path, Diagnostic **error) {
    Skimmed *file = ARENA_NEW(sources->arena, Skimmed, 1);
    file->path = path;
    if (sources->files->len % FILES_PER_FILTER == 0)
        g_ptr_array_add(sources->filters, ARENA_NEW(sources->arena, Filter, 1));
    file->forgotten = !skim(sources, file, error);
    g_ptr_array_add(sources->files, file);
    forget_answers(sources);
    return !file->forgotten;
}

void sources_keep(Sources *sources, bool (*test)(const char *path, const void *data),
                  const void *data) {
    EACH(Skimmed, file, sources->files) { file->forgotten |= !test(file->path, data); }
    forget_answers(sources);
}

static const SourceFile *parsed(Sources *sources, Skimmed *file) {
    if (!file->parsed) {
        size_t length = 0;
        g_autofree char *text = file_read(file->path, MAX_SOURCE_BYTES, &length, NULL);
        file->parsed = source_parse(sources->arena, file->path, text ? text : "", length);
    }
    return file->parsed;
}

// A bit for each of the filter's files that may use one of the words.
static guint64 may_mention(const Filter *filter, const GArray *bits) {
    guint64 files = 0;
    for (guint i = 0; i < bits->len; i++) {
        const FilterBits word = g_array_index(bits, FilterBits, i);
        files |= filter->files[word.first] & filter->files[word.second];
    }
    return files;
}

GPtrArray *files_mentioning(Sources *sources, const char *const *words) {
    g_autoptr(GArray) bits = g_array_new(FALSE, FALSE, sizeof(FilterBits));
    for (const char *const *word = words; *word; word++) {
        const FilterBits pair = filter_bits(*word, strlen(*word));
        g_array_append_val(bits, pair);
    }
    GPtrArray *files = list_new(sources->arena);
    EACH(const Filter, filter, sources->filters) {
        guint index = filter_index * FILES_PER_FILTER;
        for (guint64 likely = may_mention(filter, bits); likely; likely >>= 1, index++) {
            Skimmed *file = sources->files->pdata[index];
            if (likely & 1 && !file->forgotten &&
                span_mentions(parsed(sources, file)->tokens, words))
                g_ptr_array_add(files, (void *)file->parsed);
        }
    }
    return files;
}

GPtrArray *declarations_near(Sources *sources, const char *const *words) {
    GPtrArray *declarations = list_new(sources->arena);
    const GPtrArray *files = files_mentioning(sources, words);
    EACH(const SourceFile, file, files) {
        for (const Declaration *each = file->root; (each = next_in_file(each));)
            g_ptr_array_add(declarations, (void *)each);
    }
    return declarations;
}

GPtrArray *sources_imports(Sources *sources) {
    GPtrArray *paths = list_new(sources->arena);
    EACH(char, path, sources->imports) {
        const GPtrArray *files = g_hash_table_lookup(sources->importers, path);
        EACH(const Skimmed, file, files) {
            if (!file->forgotten) {
                g_ptr_array_add(paths, path);
                break;
            }
        }
    }
    return paths;
}

GPtrArray *files_importing(Sources *sources, const char *path) {
    GPtrArray *found = list_new(sources->arena);
    const GPtrArray *files = g_hash_table_lookup(sources->importers, path);
    for (guint i = 0; files && i < files->len; i++)
        if (!((Skimmed *)files->pdata[i])->forgotten)
            g_ptr_array_add(found, (void *)parsed(sources, files->pdata[i]));
    return found;
}

bool sources_have_package(const Sources *sources, const char *package) {
    EACH(const Skimmed, file, sources->files) {
        if (!file->forgotten && file->package && g_str_has_prefix(file->package, package) &&
            strchr(".", file->package[strlen(package)]))
            return true;
    }
    return false;
}

static void add_named(GPtrArray *found, const SourceFile *file, const char *name) {
    for (const Declaration *each = file->root; (each = next_in_file(each));)
        if ((each->kind == DECLARES_TYPE || each->owner == file->root) &&
            strcmp(each->name, name) == 0)
            g_ptr_array_add(found, (void *)each);
}

const GPtrArray *declarations_named(Sources *sources, const char *name) {
    GPtrArray *found = g_hash_table_lookup(sources->found, name);
    if (found)
        return found;
    found = list_new(sources->arena);
    g_hash_table_insert(sources->found, g_strdup(name), found);
    const GPtrArray *files = g_hash_table_lookup(sources->declarers, name);
    for (guint i = 0; files && i < files->len; i++) {
        Skimmed *file = files->pdata[i];
        if (!file->forgotten)
            add_named(found, parsed(sources, file), name);
    }
    return found;
}
