#include "harness/application/spring/pools/pool.h"

enum { MAX_CALL_DEPTH = 4, MAX_CALLS = 200 };

typedef struct {
    UseVisitor *visitor;
    void *data;
    int calls;
} Walk;

// The parameter of the callee that receives the variable, or NULL.
static const char *passed_as(const Scope *callee, const char *variable) {
    EACH_MEMBER(parameter, callee->in) {
        const Span argument = argument_for(callee, parameter);
        if (!span_empty(argument) && token_is(argument.to - 1, variable) &&
            !receiver_of(argument.to - 1))
            return parameter->name;
    }
    return NULL;
}

static const Declaration *callee_at(const Scope *scope, const Token *token) {
    if (token_is(token - 1, "::") && !receiver_of(token))
        return member_seen_from(scope->sources, scope->in, DECLARES_METHOD, token->text, 0);
    return method_called(scope->sources, scope->in, token);
}

static void walk_span(Walk *walk, const Scope *scope, Span span, const char *variable,
                      bool is_field, int depth) {
    EACH_TOKEN(token, span) {
        // What is done after an exception is not the usual course.
        if (token_is(token, "catch") && token_is(token + 1, "(")) {
            token = token_after(token_after(token + 1)) - 1;
        } else if (token_is(token, variable) && !receiver_of(token)) {
            walk->visitor(scope, token, walk->data);
        } else if (token->kind == TOKEN_WORD && depth < MAX_CALL_DEPTH && walk->calls < MAX_CALLS) {
            const Scope callee = {scope->sources, scope->config, callee_at(scope, token), scope,
                                  call_arguments(token)};
            const char *parameter = callee.in ? passed_as(&callee, variable) : NULL;
            if (!parameter && !(callee.in && is_field && !receiver_of(token)))
                continue;
            walk->calls++;
            walk_span(walk, &callee, callee.in->body, parameter ? parameter : variable, !parameter,
                      depth + 1);
        }
    }
}

void visit_uses(const Scope *scope, Span span, const char *variable, bool is_field,
                UseVisitor *visitor, void *data) {
    walk_span(&(Walk){visitor, data, 0}, scope, span, variable, is_field, 0);
}

Span scope_function_block(const Token *use) {
    if (token_is(use - 2, "with") && token_is(use + 1, ")") && token_is(use + 2, "{"))
        return token_inside(use + 2);
    return token_among(use + 2, WORDS("apply", "run", "also", "let")) && token_is(use + 3, "{")
               ? token_inside(use + 3)
               : (Span){0};
}

static bool is_destroy_method(Application *application, const Declaration *method,
                              const Bean *owner) {
    if (method->kind != DECLARES_METHOD || parameter_count(method) > 0 || !owner)
        return false;
    if (annotation_named(method, "PreDestroy").name)
        return true;
    if (inherits_from(application->sources, owner->type, WORDS("DisposableBean")))
        return strcmp(method->name, "destroy") == 0;
    if (!owner->factory)
        return strcmp(method->name, "close") == 0 &&
               inherits_from(application->sources, owner->type,
                             WORDS("AutoCloseable", "Closeable"));
    const char *stated = stated_destroy_method(application, owner->factory);
    return stated ? strcmp(method->name, stated) == 0
                  : g_strv_contains(WORDS("close", "shutdown"), method->name);
}

const char *stated_destroy_method(const Application *application, const Declaration *factory) {
    const Annotation bean = annotation_named(factory, "Bean");
    const Value name = annotation_setting(application, bean, WORDS("destroyMethod"));
    return span_empty(annotation_argument(bean, "destroyMethod")) || name.kind != VALUE_TEXT
               ? NULL
               : name.text;
}

static void visit_hooks(const Scope *scope, const char *field, UseVisitor *visitor, void *data) {
    EACH_TOKEN(token, scope->in->body) {
        const Span hook = token_is(token, "addShutdownHook") ? call_arguments(token) : (Span){0};
        if (span_empty(hook))
            continue;
        const Span local = local_value(scope->in, hook.from);
        visit_uses(scope, span_empty(local) ? hook : local, field, true, visitor, data);
    }
}

void visit_uses_at_shutdown(Application *application, const Declaration *field, const Bean *owner,
                            UseVisitor *visitor, void *on_destroy, void *on_hook) {
    const GPtrArray *lineage = lineage_of(application->sources, owner ? owner->type : field->owner);
    EACH(const Declaration, type, lineage) {
        EACH_MEMBER(member, type) {
            const Scope scope = scope_of(application, member);
            if (is_destroy_method(application, member, owner))
                visit_uses(&scope, member->body, field->name, true, visitor, on_destroy);
            if (member->kind == DECLARES_METHOD)
                visit_hooks(&scope, field->name, visitor, on_hook);
        }
    }
}
