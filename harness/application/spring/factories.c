// Which class a @Bean method builds, where it may declare only an interface.
#include "harness/application/spring/beans.h"

enum { MAX_FOLLOWED = 4 };

static bool returns_new(const Scope *scope, const Declaration *type, int depth);

static bool is_new(const Scope *scope, Span expression, const Declaration *type, int depth) {
    if (span_empty(expression) || depth > MAX_FOLLOWED)
        return false;
    const Token *first = expression.from + token_is(expression.from, "new");
    const Token *last = dotted_name_end(first);
    const Span local = local_value(scope->in, first);
    if (!span_empty(local))
        return is_new(scope, local, type, depth + 1);
    const Declaration *method = method_called(scope->sources, scope->in, last);
    if (method) {
        const Scope callee = scope_in(scope, method);
        return !annotation_named(method, "Bean").name && returns_new(&callee, type, depth + 1);
    }
    // `new Type(...)`, Kotlin's `Type(...)`, or Lombok's `Type.builder()`.
    const Token *name = last > first && token_is(last, "builder") ? last - 2 : last;
    if (token_is(name, type->name))
        return name > first || type_seen_from(scope->sources, scope->in, type->name) == type;
    // A choice between classes, as in `flag ? new A() : new B()`.
    EACH_OUTER_TOKEN(token, expression) {
        if (token_is(token, type->name) && is_call(token))
            return true;
    }
    return false;
}

static bool returns_new(const Scope *scope, const Declaration *type, int depth) {
    const Span last = returned_by(scope->in);
    EACH_TOKEN(token, scope->in->body) {
        const Span result = token == last.from ? last
                            : token_is(token - 1, "return")
                                ? expression_from(token, scope->in->file->kotlin)
                                : (Span){0};
        if (is_new(scope, result, type, depth) && may_run(evaluate_guards(scope, token)))
            return true;
    }
    return false;
}

bool factory_builds(Application *application, const Declaration *factory, const Declaration *type) {
    const Scope scope = scope_of(application, factory);
    if (returns_new(&scope, type, 0))
        return true;
    if (strcmp(type_name_of(factory), type->name) != 0 ||
        type_written_at(application->sources, factory, factory->type.from) != type)
        return false;
    const GPtrArray *family = descendants_of(application->sources, type);
    EACH(const Declaration, descendant, family) {
        if (returns_new(&scope, descendant, 0))
            return false;
    }
    return true;
}
