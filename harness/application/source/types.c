#include "harness/application/source/types.h"

const char *import_of(const SourceFile *file, const char *name) {
    for (guint i = 0; i < file->imports->len; i++) {
        const Import *import = &g_array_index(file->imports, Import, i);
        if (g_strcmp0(import->name, name) == 0)
            return import->path;
    }
    return NULL;
}

bool imports_from(const SourceFile *file, const char *package) {
    for (guint i = 0; i < file->imports->len; i++)
        if (g_str_has_prefix(g_array_index(file->imports, Import, i).path, package))
            return true;
    return false;
}

static const Declaration *declared_as(Sources *sources, const char *dotted, DeclarationKind kind) {
    const char *dot = strrchr(dotted, '.');
    const GPtrArray *candidates = declarations_named(sources, dot ? dot + 1 : dotted);
    EACH(const Declaration, candidate, candidates) {
        if (candidate->kind == kind &&
            strcmp(qualified_name(sources_arena(sources), candidate), dotted) == 0)
            return candidate;
    }
    return NULL;
}

const Declaration *type_qualified(Sources *sources, const char *dotted) {
    return declared_as(sources, dotted, DECLARES_TYPE);
}

// In the file's own package, or else behind one of its wildcard imports.
static const Declaration *visible_without_import(Sources *sources, const SourceFile *file,
                                                 DeclarationKind kind, const char *name) {
    const Declaration *imported = NULL;
    const GPtrArray *candidates = declarations_named(sources, name);
    EACH(const Declaration, candidate, candidates) {
        if (candidate->kind != kind)
            continue;
        const char *home = qualified_name(sources_arena(sources), candidate->owner);
        if (strcmp(home, file->package) == 0)
            return candidate;
        for (guint i = 0; i < file->imports->len; i++) {
            const Import *import = &g_array_index(file->imports, Import, i);
            if (!import->name && g_strcmp0(import->path, home) == 0)
                imported = candidate;
        }
    }
    return imported;
}

const Declaration *type_seen_from(Sources *sources, const Declaration *from, const char *name) {
    const SourceFile *file = from->file;
    for (const Declaration *outer = from; outer; outer = outer->owner) {
        const Declaration *nested = member_named(outer, DECLARES_TYPE, name);
        if (nested)
            return nested;
    }
    const char *path = import_of(file, name);
    return path ? type_qualified(sources, path)
                : visible_without_import(sources, file, DECLARES_TYPE, name);
}

const Declaration *type_written_at(Sources *sources, const Declaration *from, const Token *name) {
    const Token *last = dotted_name_end(name);
    const Declaration *type = type_seen_from(sources, from, name->text);
    if (!type && last > name)
        return type_qualified(sources, span_text(sources_arena(sources), (Span){name, last + 1}));
    for (; type && name < last; name += 2)
        type = member_named(type, DECLARES_TYPE, name[2].text);
    return type;
}

GPtrArray *lineage_of(Sources *sources, const Declaration *type) {
    GPtrArray *lineage = sources_memo(sources, &type->type);
    if (lineage->len > 0)
        return lineage;
    list_add_once(lineage, type);
    EACH(const Declaration, each, lineage) {
        EACH_OUTER_TOKEN(word, each->type) {
            if (token_among(word - 1, WORDS("extends", "implements", "new", ":", ",")))
                list_add_once(lineage, type_written_at(sources, each->owner, word));
        }
    }
    return lineage;
}

GPtrArray *descendants_of(Sources *sources, const Declaration *type) {
    GPtrArray *family = sources_memo(sources, &type->name);
    if (family->len > 0)
        return family;
    list_add_once(family, type);
    EACH(const Declaration, parent, family) {
        const GPtrArray *near = declarations_near(sources, WORDS(parent->name));
        EACH(const Declaration, each, near) {
            if (each->kind == DECLARES_TYPE && span_find(each->type, parent->name) &&
                g_ptr_array_find(lineage_of(sources, each), parent, NULL))
                list_add_once(family, each);
        }
    }
    return family;
}

const Token *inherits_from(Sources *sources, const Declaration *type, const char *const *names) {
    const GPtrArray *lineage = lineage_of(sources, type);
    EACH(const Declaration, each, lineage) {
        EACH_OUTER_TOKEN(word, each->type) {
            if (token_among(word, names))
                return word;
        }
    }
    return NULL;
}

// -1 if the type has no parameter of that name.
static int type_parameter_position(const Declaration *type, const char *name) {
    const Token *bracket = type->head.to ? type->head.to + 1 : NULL;
    Span parameters = bracket && token_is(bracket, "<") ? token_inside(bracket) : (Span){0};
    int position = 0;
    for (Span item; span_take_item(&parameters, &item); position++)
        if (token_is(item.from + token_among(item.from, WORDS("in", "out")), name))
            return position;
    return -1;
}

const Declaration *type_bound_in(Sources *sources, const Declaration *descendant,
                                 const Declaration *variable) {
    const Declaration *generic = enclosing_type(variable);
    const char *name = type_name_of(variable);
    const GPtrArray *lineage = lineage_of(sources, descendant);
    for (guint i = lineage->len; i-- > 0;) {
        const Declaration *heir = lineage->pdata[i];
        const int position = type_parameter_position(generic, name);
        const Token *parent = position < 0 ? NULL : span_find(heir->type, generic->name);
        const Span argument = parent && token_is(parent + 1, "<")
                                  ? span_item(token_inside(parent + 1), position)
                                  : (Span){0};
        if (span_empty(argument))
            continue;
        if (type_parameter_position(heir, argument.from->text) < 0)
            return type_written_at(sources, heir, argument.from);
        generic = heir;
        name = argument.from->text;
    }
    return NULL;
}

bool method_takes(const Declaration *method, int arguments) {
    int least = 0;
    int most = 0;
    EACH_MEMBER(parameter, method) {
        const bool many = span_find(parameter->type, "..") || has_modifier(parameter, "vararg");
        least += !many && span_empty(parameter->body);
        most += many ? G_MAXINT16 : 1;
    }
    return arguments == ANY_ARGUMENTS || (arguments >= least && arguments <= most);
}

static const Declaration *own_member(const Declaration *owner, DeclarationKind kind,
                                     const char *name, int arguments) {
    EACH_MEMBER(member, owner) {
        if (member->kind == kind && strcmp(member->name, name) == 0 &&
            (kind != DECLARES_METHOD || method_takes(member, arguments)))
            return member;
    }
    EACH_MEMBER(member, owner) {
        if (member->kind == DECLARES_TYPE && has_modifier(member, "companion"))
            return own_member(member, kind, name, arguments);
    }
    return NULL;
}

const Declaration *member_inherited(Sources *sources, const Declaration *type, DeclarationKind kind,
                                    const char *name, int arguments) {
    const Declaration *member = own_member(type, kind, name, arguments);
    if (member || span_empty(type->type))
        return member;
    const GPtrArray *lineage = lineage_of(sources, type);
    for (guint i = 1; !member && i < lineage->len; i++)
        member = own_member(lineage->pdata[i], kind, name, arguments);
    return member;
}

static const Declaration *imported_member(Sources *sources, const Import *import,
                                          DeclarationKind kind, const char *name, int arguments) {
    g_autofree char *home = g_strdup(import->path);
    char *dot = strrchr(home, '.');
    if (import->name) {
        if (!dot || strcmp(import->name, name) != 0)
            return NULL;
        *dot = '\0';
        name = dot + 1;
    }
    if (g_str_has_suffix(home, ".Companion"))
        *strrchr(home, '.') = '\0';
    const Declaration *type = type_qualified(sources, home);
    if (type)
        return member_inherited(sources, type, kind, name, arguments);
    return import->name ? declared_as(sources, import->path, kind) : NULL;
}

const Declaration *member_seen_from(Sources *sources, const Declaration *from, DeclarationKind kind,
                                    const char *name, int arguments) {
    const Declaration *member = NULL;
    for (const Declaration *outer = enclosing_type(from); outer && !member; outer = outer->owner)
        if (outer->kind == DECLARES_TYPE || outer->kind == DECLARES_FILE)
            member = member_inherited(sources, outer, kind, name, arguments);
    const GArray *imports = from->file->imports;
    for (guint i = 0; !member && i < imports->len; i++)
        member =
            imported_member(sources, &g_array_index(imports, Import, i), kind, name, arguments);
    return member ? member : visible_without_import(sources, from->file, kind, name);
}
