#include "harness/application/source/declarations.h"

Place declared_at(const Declaration *declaration) {
    return (Place){.file = declaration->file->path, .line = declaration->line};
}

Place place_in(const Declaration *declaration, const Token *token) {
    return (Place){.file = declaration->file->path, .line = token->line};
}

bool has_modifier(const Declaration *declaration, const char *word) {
    return span_find(declaration->head, word) != NULL;
}

const Declaration *enclosing_type(const Declaration *declaration) {
    while (declaration->kind != DECLARES_TYPE && declaration->owner)
        declaration = declaration->owner;
    return declaration;
}

const Declaration *member_named(const Declaration *owner, DeclarationKind kind, const char *name) {
    EACH_MEMBER(member, owner) {
        if (member->kind == kind && strcmp(member->name, name) == 0)
            return member;
    }
    return NULL;
}

int parameter_count(const Declaration *method) {
    int count = 0;
    EACH_MEMBER(parameter, method) { count++; }
    return count;
}

bool is_constructor(const Declaration *declaration) {
    return strcmp(declaration->name, CONSTRUCTOR) == 0;
}

bool is_extension(const Declaration *method) {
    if (!method->file->kotlin || !token_is(method->head.to, "fun"))
        return false;
    const Token *bracket = span_find((Span){method->head.to, method->file->tokens.to}, "(");
    return bracket && (token_is(bracket - 2, ".") || token_is(bracket - 2, "?."));
}

bool is_field(const Declaration *declaration) {
    return declaration->kind == DECLARES_VARIABLE && declaration->owner->kind != DECLARES_METHOD;
}

bool is_static(const Declaration *member) {
    const Declaration *owner = member->owner;
    return owner->kind == DECLARES_FILE || has_modifier(member, "static") ||
           has_modifier(owner, "object") ||
           (is_field(member) && !member->file->kotlin && has_modifier(owner, "interface"));
}

const char *type_name_of(const Declaration *declaration) {
    return span_empty(declaration->type) ? "" : dotted_name_end(declaration->type.from)->text;
}

const char *qualified_name(Arena *arena, const Declaration *type) {
    if (!type->owner)
        return type->file->package;
    const char *outer = qualified_name(arena, type->owner);
    return *outer ? arena_printf(arena, "%s.%s", outer, type->name) : type->name;
}

const Declaration *next_in_file(const Declaration *declaration) {
    if (declaration->first_member)
        return declaration->first_member;
    while (declaration && !declaration->next)
        declaration = declaration->owner;
    return declaration ? declaration->next : NULL;
}

static bool holds(Span span, const Token *token) { return span.from <= token && token < span.to; }

const Declaration *declaration_around(const SourceFile *file, const Token *token) {
    const Declaration *around = file->root;
    for (const Declaration *member = around->first_member; member;) {
        const bool inside = holds(member->head, token) || holds(member->body, token);
        around = inside ? member : around;
        member = inside ? member->first_member : member->next;
    }
    return around;
}

bool annotation_next(const Declaration *declaration, Annotation *annotation) {
    Span rest = {annotation->name ? annotation->name : declaration->head.from,
                 declaration->head.to};
    const Token *at = span_find(rest, "@");
    if (!at)
        return false;
    // Kotlin's @field:Value names a target first.
    const Token *name = dotted_name_end(token_is(at + 2, ":") ? at + 3 : at + 1);
    *annotation = (Annotation){name, call_arguments(name), declaration};
    return true;
}

Annotation annotation_named(const Declaration *declaration, const char *name) {
    for (Annotation annotation = {0}; annotation_next(declaration, &annotation);)
        if (token_is(annotation.name, name))
            return annotation;
    return (Annotation){0};
}

Span annotation_argument(Annotation annotation, const char *name) {
    Span named = span_named_item(annotation.arguments, name);
    if (!span_empty(named) || strcmp(name, "value") != 0)
        return named;
    Span unnamed = {annotation.arguments.from, annotation.arguments.from};
    for (Span item; span_take_item(&annotation.arguments, &item) && !token_is(item.from + 1, "=");)
        unnamed.to = item.to;
    return unnamed;
}

Span annotation_any_argument(Annotation annotation, const char *const *names) {
    Span argument = {0};
    for (; *names && span_empty(argument); names++)
        argument = annotation_argument(annotation, *names);
    return argument;
}

Span array_elements(Span argument) {
    if (span_empty(argument))
        return argument;
    if (token_is(argument.from, "arrayOf"))
        return call_arguments(argument.from);
    return token_among(argument.from, WORDS("{", "[")) ? token_inside(argument.from) : argument;
}
