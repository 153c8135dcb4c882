#include "harness/application/unseen/search.h"

#include "harness/application/spring/beans.h"

// The first word of the dotted name that ends here.
static const Token *name_start(const Token *name) {
    while (token_is(name - 1, ".") && name[-2].kind == TOKEN_WORD)
        name -= 2;
    return name;
}

// Not as an argument of a type or constructor.
static bool stands_in(Span span, const Token *name) {
    int angles = 0;
    EACH_OUTER_TOKEN(token, span) {
        angles += token_is(token, "<") && !token->group;
        angles -= token_is(token, ">");
        if (token == name)
            return angles == 0;
    }
    return false;
}

static const Declaration *declaration_typed(const SourceFile *file, const Token *name) {
    for (const Declaration *each = file->root; (each = next_in_file(each));)
        if (name >= each->type.from && name < each->type.to)
            return each;
    return NULL;
}

static UseKind use_in_code(const SourceFile *file, const Token *name) {
    const Token *before = name_start(name) - 1;
    if (token_is(before, "@"))
        return USE_ANNOTATION;
    if (token_is(before, ":") && token_is(before - 1, "object"))
        return USE_SUPERTYPE;
    const Token *after = token_is(name + 1, "<") ? token_after(name + 1) : name + 1;
    if (token_is(before, "new"))
        return token_is(after, "(") && token_is(token_after(after), "{") ? USE_SUPERTYPE : USE_MADE;
    if (!g_ascii_isupper(name->text[0]))
        return is_call(name) && token_is(name - 1, ".") ? USE_CALL : USE_NONE;
    // Kotlin makes an object of an interface from a lambda.
    if (file->kotlin && is_call(name))
        return token_is(after, "{") ? USE_SUPERTYPE : USE_MADE;
    if (token_among(name + 1, WORDS(",", ")")) &&
        !strpbrk(name->text, "abcdefghijklmnopqrstuvwxyz"))
        return USE_CONSTANT;
    const Token *member = name + 2;
    if (token_is(member, "<"))
        member = token_after(member);
    return token_is(name + 1, ".") && is_call(member) ? USE_MADE : USE_NONE;
}

Use use_at(const SourceFile *file, const Token *name) {
    if (token_among(name_start(name) - 1, WORDS("import", "static", "package")) &&
        !declaration_typed(file, name))
        return (Use){0};
    const Declaration *typed = declaration_typed(file, name);
    if (!typed)
        return (Use){use_in_code(file, name), name, declaration_around(file, name)};
    if (!stands_in(typed->type, name) || token_is(name + 1, "."))
        return (Use){0};
    if (typed->kind == DECLARES_TYPE)
        return (Use){USE_SUPERTYPE, name, typed};
    return (Use){annotation_named(typed, "Bean").name ? USE_BEAN : USE_NONE, name, typed};
}

const char *written_origin(const Search *search, const SourceFile *file, const Token *name) {
    const Token *start = name_start(name);
    const char *imported = import_of(file, start->text);
    if (start == name || (!imported && g_ascii_isupper(start->text[0])))
        return imported;
    g_autoptr(GString) path = g_string_new(imported ? imported : start->text);
    for (const Token *part = start + 1; part <= name; part++)
        g_string_append(path, part->text);
    return arena_strdup(search->arena, path->str);
}

static bool is_a_task(const Search *search, Use use) {
    const Declaration *type = enclosing_type(use.in);
    const char *class = qualified_name(search->arena, type);
    EACH(const Item, task, search->inventory->tasks) {
        const bool same_line = task->place.line == use.name->line &&
                               g_strcmp0(task->place.file, use.in->file->path) == 0;
        if (same_line ||
            (use.in == type && use.kind == USE_SUPERTYPE && task->method &&
             (g_strcmp0(task->declaring_class, class) == 0 ||
              g_strcmp0(task->bean_class, class) == 0) &&
             g_strv_contains(WORDS("run", "execute", "executeInternal"), task->method)))
            return true;
    }
    return false;
}

static bool can_run(const Search *search, Use use) {
    Application *application = search->application;
    return !why_code_inactive(application, use.in) &&
           !(annotation_named(use.in, "Bean").name &&
             bean_from_factory(application, use.in).inactive);
}

bool is_worth_a_doubt(const Search *search, Use use, const char *subject) {
    return can_run(search, use) && !is_a_task(search, use) &&
           g_hash_table_add(search->reported,
                            g_strdup_printf("%s %s %s", subject, use.in->file->path,
                                            enclosing_type(use.in)->name));
}

const char *use_text(const Search *search, Use use) {
    const char *name = use.name->text;
    const char *in = short_name(search->application, use.in);
    if (use.kind == USE_ANNOTATION)
        return arena_printf(search->arena, "@%s on %s", name, in);
    if (use.kind == USE_CONSTANT)
        return arena_printf(search->arena, "%s at %s", name, in);
    if (use.kind == USE_CALL)
        return arena_printf(search->arena, "%s() in %s", name, in);
    return arena_printf(search->arena,
                        use.in->kind == DECLARES_TYPE || use.kind == USE_BEAN ? "the %s %s"
                                                                              : "the %s in %s",
                        name, in);
}
