#include "harness/deployment/render/handlebars.h"

#include <string.h>

#include "harness/deployment/render/parameters.h"
#include "harness/support/document/document.h"

enum { MAX_BLOCK_DEPTH = 20 };

// Text, and the tag that follows it.
typedef struct {
    const char *text;
    int line;          // on which the text begins
    const char *sign;  // "#each", "/if" and the like; "" for a value or else; NULL at the end
    const char *name;  // the value's, or "else"
    const char *alias; // as in |item|; may be empty
    const char *key_alias;
} Piece;

typedef struct Scope {
    const Node *value;
    const char *key;
    const Piece *block;
    const struct Scope *outer;
} Scope;

typedef struct {
    Reading *reading;
    const char *path;
    GArray *pieces;
    GString *out;
    GArray *lines; // for each line of the output, that of the file
} Template;

static const char *group(Arena *arena, const GMatchInfo *match, int number) {
    const char *text = arena_keep(arena, g_match_info_fetch(match, number), g_free);
    return text ? text : "";
}

static GArray *pieces_of(Arena *arena, const char *text) {
    g_autoptr(GRegex) tag =
        g_regex_new("\\{\\{(\\{)?~?\\s*([#/](?:each|if|unless|with)\\b)?"
                    "\\s*((?:\\.\\./)*[\\w@][\\w.-]*)?"
                    "(?:\\s+as\\s*\\|\\s*(\\w+)\\s*(\\w*)\\s*\\|)?\\s*~?\\}\\}(?(1)\\})",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GArray *pieces = arena_array_of(arena, sizeof(Piece));
    int line = 1;
    int from = 0;
    for (g_regex_match(tag, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        Piece piece = {arena_printf(arena, "%.*s", start - from, text + from),
                       line,
                       group(arena, match, 2),
                       group(arena, match, 3),
                       group(arena, match, 4),
                       group(arena, match, 5)};
        g_array_append_val(pieces, piece);
        for (; from < end; from++)
            line += text[from] == '\n';
    }
    Piece last = {.text = text + from, .line = line};
    return g_array_append_val(pieces, last);
}

static const Piece *piece_at(const Template *template, guint index) {
    return &g_array_index(template->pieces, Piece, index);
}

static void write_text(Template *template, const char *text, int line, int step) {
    if (!spend(template->reading, 1 + strlen(text)))
        return;
    g_string_append(template->out, text);
    for (; (text = strchr(text, '\n')); text++) {
        line += step;
        g_array_append_val(template->lines, line);
    }
}

static const Node *look_up(const Template *template, const Scope *scope, const char *name) {
    for (; g_str_has_prefix(name, "../"); name += strlen("../"))
        scope = scope ? scope->outer : NULL;
    g_autofree char *first = g_strndup(name, strcspn(name, "."));
    const char *rest = name + strlen(first) + (name[strlen(first)] == '.');
    for (; scope; scope = scope->outer) {
        if (g_str_equal(name, "@key") || g_str_equal(name, scope->block->key_alias))
            return node_new(template->reading->arena, NODE_SCALAR, scope->key, NOWHERE);
        if (g_str_equal(first, "this") || g_str_equal(first, scope->block->alias))
            return value_within(scope->value, rest);
        if (value_within(scope->value, name))
            return value_within(scope->value, name);
    }
    return value_named(template->reading, name);
}

static bool is_true(const Node *value) {
    return node_text(value) ? *value->text && (value->quoted || !g_str_equal(value->text, "false"))
                            : value && value->count > 0;
}

// The piece whose tag closes the block that opens at index; *otherwise is that of its else.
static guint block_end(const Template *template, guint index, guint *otherwise) {
    *otherwise = 0;
    for (int depth = 1; piece_at(template, ++index)->sign && spend(template->reading, 1);) {
        const Piece *piece = piece_at(template, index);
        depth += (*piece->sign == '#') - (*piece->sign == '/');
        if (depth == 0)
            break;
        if (depth == 1 && g_str_equal(piece->name, "else"))
            *otherwise = index;
    }
    return index;
}

static void render(Template *template, guint first, guint last, const Scope *scope, int depth);

static guint render_block(Template *template, guint index, const Scope *scope, int depth) {
    const Piece *block = piece_at(template, index);
    const Node *value = look_up(template, scope, block->name);
    guint otherwise = 0;
    guint end = block_end(template, index, &otherwise);
    guint last = otherwise ? otherwise : end;
    if (!value && template->reading->values->len == 0)
        finding_set_fix(raise_doubt(template->reading, FINDING_UNREAD_CONFIGURATION, NULL,
                                    IN_FILE(template->path),
                                    "parts of the manifest depend on variables that are not given"),
                        "Add the file that sets them to platform.from.");
    if (is_true(value) == g_str_equal(block->sign, "#unless")) {
        if (otherwise)
            render(template, otherwise + 1, end, scope, depth);
    } else if (g_str_equal(block->sign, "#each")) {
        for (size_t i = 0; i < value->count; i++) {
            const char *key = value->kind == NODE_MAP ? value->keys[i]->text : "";
            render(template, index + 1, last, &(Scope){value->items[i], key, block, scope}, depth);
        }
    } else {
        Scope inner = {value, "", block, scope};
        render(template, index + 1, last, g_str_equal(block->sign, "#with") ? &inner : scope,
               depth);
    }
    return end;
}

// Up to the text of the last piece, without its tag.
static void render(Template *template, guint first, guint last, const Scope *scope, int depth) {
    for (guint i = first; i <= last && depth < MAX_BLOCK_DEPTH && spend(template->reading, 1);
         i++) {
        const Piece *piece = piece_at(template, i);
        write_text(template, piece->text, piece->line, 1);
        if (i < last && *piece->sign == '#') {
            i = render_block(template, i, scope, depth + 1);
        } else if (i < last && !*piece->sign) {
            const char *text = node_text(look_up(template, scope, piece->name));
            g_autofree char *unfilled = g_strdup_printf(UNFILLED_FORMAT, piece->name);
            write_text(template, text ? text : unfilled, piece_at(template, i + 1)->line, 0);
        }
    }
}

static Place in_template(const Template *template, Place place) {
    int index = CLAMP(place.line - 1, 0, (int)template->lines->len - 1);
    return (Place){template->path, g_array_index(template->lines, int, index), 0};
}

static void restore_line(Node *copy, void *template) {
    copy->place = in_template(template, copy->place);
}

const Node *handlebars_documents(Reading *reading, const char *path, const char *text,
                                 Diagnostic **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(int));
    g_array_append_vals(lines, &(int){1}, 1);
    Template template = {reading, path, pieces_of(reading->arena, text), out, lines};
    render(&template, 0, template.pieces->len - 1, NULL, 0);
    g_autoptr(Diagnostic) problem = NULL;
    const Node *documents =
        documents_parse(reading->arena, path, out->str, out->len, REPEATED_KEY_REPLACES, &problem);
    if (!documents)
        fail_at(error, in_template(&template, problem->place), "%s", problem->cause);
    return tree_changed(reading->arena, documents, restore_line, &template);
}
