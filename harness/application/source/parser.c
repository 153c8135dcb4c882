// Tokens to declarations. Each read_ function takes its place in the tokens and the end of the
// enclosing body, and returns where it left off.
#include "harness/application/source/declarations.h"

static const char *const JAVA_MODIFIERS[] = {
    "public",   "protected", "private",  "static", "final",     "abstract",     "default",
    "volatile", "native",    "strictfp", "sealed", "transient", "synchronized", NULL};
static const char *const KOTLIN_MODIFIERS[] = {
    "public",    "protected", "private", "internal", "final", "abstract", "open",
    "override",  "lateinit",  "const",   "data",     "inner", "enum",     "annotation",
    "companion", "sealed",    "suspend", "inline",   "value", "operator", "infix",
    "tailrec",   "external",  "vararg",  NULL};

typedef struct {
    Arena *arena;
    SourceFile *file;
} Parser;

static void read_members(const Parser *parser, Declaration *owner, Span body);

static Declaration *declare(const Parser *parser, Declaration *owner, DeclarationKind kind,
                            const Token *name, Span head) {
    Declaration *declaration = ARENA_NEW(parser->arena, Declaration, 1);
    *declaration = (Declaration){.kind = kind,
                                 .name = name->text,
                                 .line = name->line,
                                 .file = parser->file,
                                 .owner = owner,
                                 .head = head};
    *(owner->last_member ? &owner->last_member->next : &owner->first_member) = declaration;
    owner->last_member = declaration;
    return declaration;
}

static const Token *skip_to(const Token *at, const Token *end, const char *const *stops) {
    while (at < end && !token_among(at, stops))
        at = token_after(at);
    return MIN(at, end);
}

static const Token *skip_group(const Token *at, const char *bracket) {
    return token_is(at, bracket) ? token_after(at) : at;
}

static Span read_head(const Parser *parser, const Token *from, const Token *end) {
    const char *const *modifiers = parser->file->kotlin ? KOTLIN_MODIFIERS : JAVA_MODIFIERS;
    const Token *at = from;
    while (at < end)
        if (token_is(at, "@") && at[1].kind == TOKEN_WORD && !token_is(at + 1, "interface"))
            at = skip_group(dotted_name_end(token_is(at + 2, ":") ? at + 3 : at + 1) + 1, "(");
        else if (token_among(at, modifiers) && !token_is(at + 1, ":"))
            at++;
        else if (token_is(at, "non") && token_is(at + 1, "-"))
            at += 2;
        else
            break;
    return (Span){from, MIN(at, end)};
}

static void read_parameters(const Parser *parser, Declaration *owner, Span list) {
    for (Span item; span_take_item(&list, &item);) {
        const Span head = read_head(parser, item.from, item.to);
        const Token *colon = span_find((Span){head.to, item.to}, ":");
        const Token *equals = skip_to(head.to, item.to, WORDS("="));
        Declaration *parameter =
            declare(parser, owner, DECLARES_VARIABLE, (colon ? colon : equals) - 1, head);
        parameter->type = colon ? (Span){colon + 1, equals} : (Span){head.to, equals - 1};
        parameter->body = (Span){equals + 1, item.to};
        parameter->is_parameter = true;
    }
}

static const Token *read_block(Declaration *declaration, const Token *at) {
    if (!token_is(at, "{"))
        return at;
    declaration->body = token_inside(at);
    declaration->has_block = true;
    return token_after(at);
}

static const Token *read_type_body(const Parser *parser, Declaration *type, const Token *at) {
    at = read_block(type, at);
    Span members = type->body;
    if (has_modifier(type, "enum"))
        members.from = skip_to(members.from, members.to, WORDS(";"));
    read_members(parser, type, members);
    return at;
}

static const Token *read_initializer(const Parser *parser, Declaration *owner, Span head,
                                     const Token *brace) {
    Declaration *block = declare(parser, owner, DECLARES_METHOD, brace, head);
    block->name = CONSTRUCTOR;
    return read_block(block, brace);
}

static const Token *read_java_type(const Parser *parser, Declaration *owner, Span head,
                                   const Token *end) {
    const Token *name = head.to++ + 1;
    Declaration *type = declare(parser, owner, DECLARES_TYPE, name, head);
    const Token *at = skip_group(name + 1, "<");
    if (token_is(at, "("))
        read_parameters(parser, type, token_inside(at));
    at = skip_group(at, "(");
    type->type = (Span){at, skip_to(at, end, WORDS("{", "permits"))};
    return read_type_body(parser, type, skip_to(at, end, WORDS("{")));
}

static const Token *read_java_method(const Parser *parser, Declaration *owner, Span head,
                                     const Token *bracket, const Token *end) {
    Declaration *method = declare(parser, owner, DECLARES_METHOD, bracket - 1, head);
    method->type = (Span){skip_group(head.to, "<"), bracket - 1};
    if (span_empty(method->type))
        method->name = CONSTRUCTOR;
    read_parameters(parser, method, token_inside(bracket));
    return read_block(method, skip_to(bracket, end, WORDS("{", ";")));
}

// One or more, as in `int a = 1, b = 2;`.
static const Token *read_java_fields(const Parser *parser, Declaration *owner, Span head,
                                     const Token *name, const Token *end) {
    const Span type = {head.to, name};
    Span list = {name, skip_to(name, end, WORDS(";"))};
    for (Span item; span_take_item(&list, &item);) {
        Declaration *field = declare(parser, owner, DECLARES_VARIABLE, item.from, head);
        field->type = type;
        field->body = (Span){skip_to(item.from, item.to, WORDS("=")) + 1, item.to};
    }
    return list.to;
}

static const Token *read_java_member(const Parser *parser, Declaration *owner, Span head,
                                     const Token *end) {
    if (token_is(head.to, "@") && token_is(head.to + 1, "interface"))
        head.to++;
    const Token *at = head.to;
    if (token_among(at, WORDS("class", "interface", "enum", "record")) && at[1].kind == TOKEN_WORD)
        return read_java_type(parser, owner, head, end);
    at = skip_to(at, end, WORDS("(", "=", ";", ",", "{"));
    if (token_is(at, "{"))
        return read_initializer(parser, owner, head, at);
    if (at == head.to || at == end)
        return token_after(at);
    return token_is(at, "(") ? read_java_method(parser, owner, head, at, end)
                             : read_java_fields(parser, owner, head, at - 1, end);
}

// What follows a ":", up to a value, a body or the end of the line.
static const Token *read_kotlin_type_clause(Declaration *declaration, const Token *at,
                                            const Token *end) {
    if (!token_is(at, ":"))
        return at;
    const bool supertypes = declaration->kind == DECLARES_TYPE;
    const Token *from = ++at;
    while (at < end && !token_among(at, WORDS("=", "{", ";")) &&
           (supertypes || !token_among(at, WORDS("by", "get"))) &&
           (!at->starts_line || token_among(at - 1, WORDS(":", ",")) || token_is(at, ",")))
        at = token_after(at);
    declaration->type = (Span){from, at};
    return at;
}

static const Token *read_kotlin_type(const Parser *parser, Declaration *owner, Span head,
                                     const Token *end) {
    const Token *keyword = head.to++;
    const bool named = keyword[1].kind == TOKEN_WORD && !keyword[1].starts_line;
    Declaration *type = declare(parser, owner, DECLARES_TYPE, keyword + named, head);
    if (!named)
        type->name = "Companion";
    const Token *at = skip_group(keyword + named + 1, "<");
    const Token *constructor = read_head(parser, at, end).to;
    if (token_is(constructor, "constructor"))
        at = constructor + 1;
    if (token_is(at, "("))
        read_parameters(parser, type, token_inside(at));
    return read_type_body(parser, type, read_kotlin_type_clause(type, skip_group(at, "("), end));
}

static const Token *read_kotlin_value(Declaration *declaration, const Token *at, const Token *end) {
    at = read_kotlin_type_clause(declaration, at, end);
    declaration->is_computed = token_is(at, "get") && token_is(at + 1, "(");
    if (declaration->is_computed)
        at = token_after(at + 1);
    if (token_is(at, "where"))
        at = skip_to(at, end, WORDS("=", "{"));
    if (!token_among(at, WORDS("=", "by")))
        return read_block(declaration, at);
    declaration->body = expression_from(at + 1, true);
    return declaration->body.to;
}

static const Token *read_kotlin_function(const Parser *parser, Declaration *owner, Span head,
                                         const Token *end) {
    const Token *bracket = skip_to(head.to, end, WORDS("("));
    if (bracket == end)
        return end;
    Declaration *method = declare(parser, owner, DECLARES_METHOD, bracket - 1, head);
    if (token_is(head.to, "constructor"))
        method->name = CONSTRUCTOR;
    read_parameters(parser, method, token_inside(bracket));
    return read_kotlin_value(method, token_after(bracket), end);
}

static const Token *read_kotlin_member(const Parser *parser, Declaration *owner, Span head,
                                       const Token *end) {
    if (token_is(head.to, "fun") && token_is(head.to + 1, "interface"))
        head.to++;
    const Token *at = head.to;
    if (token_among(at, WORDS("class", "interface", "object")))
        return read_kotlin_type(parser, owner, head, end);
    if (token_among(at, WORDS("fun", "constructor")))
        return read_kotlin_function(parser, owner, head, end);
    if (token_is(at, "init") && token_is(at + 1, "{"))
        return read_initializer(parser, owner, head, at + 1);
    if (!token_among(at, WORDS("val", "var")) || at[1].kind != TOKEN_WORD)
        return token_after(at);
    return read_kotlin_value(declare(parser, owner, DECLARES_VARIABLE, at + 1, head), at + 2, end);
}

static const Token *read_package_or_import(const Parser *parser, const Token *keyword) {
    const Token *first = token_is(keyword + 1, "static") ? keyword + 2 : keyword + 1;
    const Token *last = dotted_name_end(first);
    GString *path = g_string_new(NULL);
    for (const Token *part = first; part <= last; part++)
        g_string_append(path, part->text);
    Import import = {arena_keep(parser->arena, g_string_free(path, FALSE), g_free), last->text};
    if (token_among(last + 1, WORDS(".", "as"))) {
        last += 2;
        import.name = token_is(last, "*") ? NULL : last->text;
    }
    if (token_is(keyword, "package"))
        parser->file->package = import.path;
    else
        g_array_append_val(parser->file->imports, import);
    return last + 1;
}

static void read_members(const Parser *parser, Declaration *owner, Span body) {
    for (const Token *at = body.from; at < body.to;) {
        const Span head = read_head(parser, at, body.to);
        if (head.to == body.to)
            return;
        if (!owner->owner && token_among(head.to, WORDS("package", "import")) &&
            head.to[1].kind == TOKEN_WORD)
            at = read_package_or_import(parser, head.to);
        else if (parser->file->kotlin)
            at = read_kotlin_member(parser, owner, head, body.to);
        else
            at = read_java_member(parser, owner, head, body.to);
    }
}

const Declaration *anonymous_class(Arena *arena, const Declaration *owner, Span supertypes,
                                   const Token *brace) {
    Declaration *type = ARENA_NEW(arena, Declaration, 1);
    *type = (Declaration){.kind = DECLARES_TYPE,
                          .name = "",
                          .line = brace->line,
                          .file = owner->file,
                          .owner = owner,
                          .type = supertypes};
    read_type_body(&(Parser){arena, (SourceFile *)owner->file}, type, brace);
    return type;
}

const SourceFile *source_parse(Arena *arena, const char *path, const char *text, size_t length) {
    SourceFile *file = ARENA_NEW(arena, SourceFile, 1);
    file->path = path;
    file->kotlin = g_str_has_suffix(path, ".kt");
    file->tokens = tokens_read(arena, text, length, file->kotlin);
    file->package = "";
    file->imports =
        arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(Import)), (GDestroyNotify)g_array_unref);
    file->root = ARENA_NEW(arena, Declaration, 1);
    *file->root = (Declaration){.kind = DECLARES_FILE, .name = "", .line = 1, .file = file};
    read_members(&(Parser){arena, file}, file->root, file->tokens);
    return file;
}
