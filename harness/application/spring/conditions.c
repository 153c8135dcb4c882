// @Profile and the @Conditional... annotations. Each test gives true, false or unknown, and an
// unknown condition is taken to hold.
#include "harness/application/spring/beans.h"
#include "harness/libraries/container.h"

static Value profile_holds(Application *application, const Scope *scope, Annotation condition) {
    const GPtrArray *expressions = annotation_values(application, condition, WORDS("value"));
    Value holds = flag_value(false);
    EACH(const Value, expression, expressions) {
        bool accepted = false;
        g_autoptr(Diagnostic) error = NULL;
        if (!is_known(*expression))
            holds = *expression;
        else if (!config_accepts(scope->config, expression->text, NOWHERE, &accepted, &error))
            holds = unknown(scope, "%s", error->cause);
        if (accepted)
            return flag_value(true);
    }
    return holds;
}

static Value one_property_holds(const Scope *scope, const char *name, Value wanted,
                                Value if_missing) {
    if (!config_find(scope->config, name))
        return is_known(if_missing) && !*if_missing.text ? flag_value(false) : if_missing;
    const Value value = property_value(scope, name);
    if (!is_known(value) || !is_known(wanted))
        return is_known(value) ? wanted : value;
    return flag_value(*wanted.text ? g_ascii_strcasecmp(value.text, wanted.text) == 0
                                   : g_ascii_strcasecmp(value.text, "false") != 0);
}

static Value text_argument(Application *application, const Scope *scope, Annotation annotation,
                           const char *name) {
    return as_text(scope, annotation_setting(application, annotation, WORDS(name)));
}

static Value property_holds(Application *application, const Scope *scope, Annotation condition) {
    const Value prefix = text_argument(application, scope, condition, "prefix");
    const Value if_missing = text_argument(application, scope, condition, "matchIfMissing");
    Value wanted = text_argument(application, scope, condition, "havingValue");
    if (token_is(condition.name, "ConditionalOnBooleanProperty") && !*wanted.text)
        wanted = flag_value(true);
    const GPtrArray *names = annotation_values(application, condition, WORDS("value", "name"));
    const char *dot = *prefix.text && !g_str_has_suffix(prefix.text, ".") ? "." : "";
    Value holds = flag_value(true);
    EACH(const Value, name, names) {
        Value one = joined(scope, joined(scope, prefix, text_value(dot)), *name);
        if (is_known(one))
            one = one_property_holds(scope, one.text, wanted, if_missing);
        if (!may_hold(one))
            return one;
        holds = is_known(one) ? holds : one;
    }
    return holds;
}

static Value expression_holds(Application *application, const Scope *scope, Annotation condition) {
    const GPtrArray *texts = annotation_values(application, condition, WORDS("value"));
    if (texts->len == 0)
        return flag_value(true);
    const Value *text = texts->pdata[0];
    const Value flag = as_flag(scope, is_known(*text) ? evaluate_spel(scope, text->text) : *text);
    return is_known(flag) ? flag_value(flag.number) : flag;
}

static Value threading_holds(Application *application, const Scope *scope, Annotation condition) {
    const bool wants_virtual = span_mentions(condition.arguments, WORDS("VIRTUAL"));
    (void)scope;
    return flag_value(wants_virtual == has_virtual_threads(application));
}

static bool has_other_bean(Application *application, const Declaration *asker, const char *name) {
    const Declaration *type = type_seen_from(application->sources, asker, name);
    const GPtrArray *beans = type ? beans_with(application, type) : list_new(application->arena);
    EACH(const Bean, bean, beans) {
        if (!bean->inactive && bean->factory != asker && bean->type != asker)
            return true;
    }
    const GPtrArray *near = declarations_near(application->sources, WORDS(name));
    EACH(const Declaration, each, near) {
        // Passing over others that ask about beans keeps the question from going in circles.
        if (strcmp(type_name_of(each), name) == 0 && annotation_named(each, "Bean").name &&
            !span_mentions(each->head, WORDS("ConditionalOnBean", "ConditionalOnMissingBean")) &&
            !bean_from_factory(application, each).inactive)
            return true;
    }
    return false;
}

// The application's beans are registered before Boot's, so only they can be in the way.
static Value bean_holds(Application *application, const Scope *scope, Annotation condition) {
    const Span types = array_elements(annotation_argument(condition, "value"));
    if (span_item_count(types) > 1 || (span_empty(types) && !span_empty(condition.arguments)))
        return unknown(scope, "it asks about other beans");
    const char *name = !span_empty(types)                      ? types.from->text
                       : condition.on->kind == DECLARES_METHOD ? type_name_of(condition.on)
                                                               : condition.on->name;
    const bool present = *name && has_other_bean(application, condition.on, name);
    if (token_is(condition.name, "ConditionalOnMissingBean"))
        return flag_value(!present);
    return present || type_seen_from(scope->sources, scope->in, name)
               ? flag_value(present)
               : unknown(scope, "a library may supply that bean");
}

static const struct {
    const char *name;
    Value (*holds)(Application *application, const Scope *scope, Annotation condition);
} CONDITIONS[] = {
    {"Profile", profile_holds},
    {"ConditionalOnProperty", property_holds},
    {"ConditionalOnBooleanProperty", property_holds},
    {"ConditionalOnExpression", expression_holds},
    {"ConditionalOnThreading", threading_holds},
    {"ConditionalOnBean", bean_holds},
    {"ConditionalOnMissingBean", bean_holds},
};

static Value condition_holds(Application *application, Annotation annotation) {
    const Scope scope = scope_of(application, annotation.on);
    for (size_t i = 0; i < G_N_ELEMENTS(CONDITIONS); i++)
        if (token_is(annotation.name, CONDITIONS[i].name))
            return CONDITIONS[i].holds(application, &scope, annotation);
    // One that the project declares stands for the annotations on it, which are tested in turn.
    if (g_str_has_prefix(annotation.name->text, "Conditional") &&
        !type_seen_from(scope.sources, annotation.on, annotation.name->text))
        return unknown(&scope, "it is decided at run time");
    return flag_value(true);
}

static const char *as_written(Arena *arena, Annotation annotation) {
    return span_empty(annotation.arguments) ? arena_printf(arena, "@%s", annotation.name->text)
                                            : arena_printf(arena, "@%s(%s)", annotation.name->text,
                                                           span_text(arena, annotation.arguments));
}

// A controller's methods run only when they are called, whatever else stands on them.
static bool only_serves_requests(const Declaration *type) {
    const Span whole = {type->head.from, type->body.to};
    return span_mentions(type->head, WORDS("RestController", "Controller")) &&
           span_empty(type->type) && !span_mentions(whole, POOL_WORDS) &&
           !span_mentions(whole, WORDS("Bean", "PreDestroy", "EventListener"));
}

// Work can only call such a class, so taking it for a bean hides nothing.
static bool is_passive(Application *application, const Declaration *type) {
    if (type->kind != DECLARES_TYPE)
        return false;
    if (only_serves_requests(type))
        return true;
    const GPtrArray *lineage = lineage_of(application->sources, type);
    EACH(const Declaration, each, lineage) {
        const Span whole = {each->head.from, each->body.to};
        EACH_TOKEN(word, whole) {
            if (token_is(word, "@") && !names_match(PASSIVE_ANNOTATIONS, word[1].text))
                return false;
        }
        EACH_OUTER_TOKEN(word, each->type) {
            if (g_ascii_isupper(*word->text) &&
                !type_seen_from(application->sources, each, word->text))
                return false;
        }
        if (span_mentions(whole, POOL_WORDS))
            return false;
    }
    return true;
}

const char *why_conditions_fail(Application *application, const Declaration *declaration) {
    Arena *arena = application->arena;
    const GPtrArray *annotations = annotations_of(application->sources, declaration);
    const char *doubt = NULL;
    EACH(const Annotation, annotation, annotations) {
        const Value holds = condition_holds(application, *annotation);
        if (!may_hold(holds))
            return arena_printf(arena, "%s does not hold", as_written(arena, *annotation));
        if (!is_known(holds))
            doubt =
                arena_printf(arena, "%s on %s is taken to hold: %s", as_written(arena, *annotation),
                             short_name(application, declaration), holds.text);
    }
    if (doubt && !is_passive(application, declaration))
        remark_unresolved(application->facts, declared_at(declaration), "%s", doubt);
    return NULL;
}
