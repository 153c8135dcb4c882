#include "harness/application/source/annotations.h"

static void add_copy(Sources *sources, GPtrArray *list, Annotation annotation) {
    Annotation *copy = ARENA_NEW(sources_arena(sources), Annotation, 1);
    *copy = annotation;
    g_ptr_array_add(list, copy);
}

static bool is_annotation_type(const Declaration *type) {
    return type->kind == DECLARES_TYPE &&
           (has_modifier(type, "annotation") ||
            (token_is(type->head.to - 1, "interface") && token_is(type->head.to - 2, "@")));
}

GPtrArray *annotations_of(Sources *sources, const Declaration *declaration) {
    GPtrArray *annotations = list_new(sources_arena(sources));
    g_autoptr(GPtrArray) bearers = g_ptr_array_new();
    list_add_once(bearers, declaration);
    EACH(const Declaration, bearer, bearers) {
        for (Annotation each = {0}; annotation_next(bearer, &each);) {
            add_copy(sources, annotations, each);
            const Declaration *type = type_seen_from(sources, bearer, each.name->text);
            if (type && is_annotation_type(type))
                list_add_once(bearers, type);
        }
    }
    return annotations;
}

Annotation annotation_found(Sources *sources, const Declaration *declaration,
                            const char *const *names) {
    if (!has_modifier(declaration, "@"))
        return (Annotation){0};
    const GPtrArray *annotations = annotations_of(sources, declaration);
    EACH(const Annotation, annotation, annotations) {
        if (token_among(annotation->name, names))
            return *annotation;
    }
    return (Annotation){0};
}

GPtrArray *annotations_repeated(Sources *sources, const Declaration *declaration,
                                const char *const *names) {
    GPtrArray *uses = list_new(sources_arena(sources));
    const GPtrArray *annotations = annotations_of(sources, declaration);
    EACH(const Annotation, annotation, annotations) {
        if (token_is(annotation->name, names[0]))
            add_copy(sources, uses, *annotation);
        if (!token_is(annotation->name, names[1]))
            continue;
        EACH_TOKEN(name, annotation->arguments) {
            if (token_is(name, names[0]))
                add_copy(sources, uses, (Annotation){name, call_arguments(name), annotation->on});
        }
    }
    return uses;
}

// The declarations with one of the words in their annotations. Each annotation type among them
// becomes a word in its turn.
static GPtrArray *annotated_directly(Sources *sources, GPtrArray *words) {
    const char *const *names = list_ended(sources_arena(sources), words);
    GPtrArray *found = list_new(sources_arena(sources));
    const GPtrArray *near = declarations_near(sources, names);
    EACH(const Declaration, each, near) {
        Annotation annotation = {0};
        bool named = false;
        while (!named && annotation_next(each, &annotation))
            named = token_among(annotation.name, names);
        if (named && is_annotation_type(each))
            list_add_once(words, each->name);
        else if (named)
            g_ptr_array_add(found, (void *)each);
    }
    return found;
}

GPtrArray *annotated_with(Sources *sources, const char *const *names) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (; *names; names++)
        list_add_once(words, *names);
    for (;;) {
        const guint known = words->len;
        GPtrArray *found = annotated_directly(sources, words);
        if (words->len == known)
            return found;
    }
}
