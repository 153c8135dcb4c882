// The property or the code that changes how a consumer's container stops.
#include "harness/application/config/config.h"
#include "harness/findings/advice/parts.h"
#include "harness/findings/advice/snippet.h"
#include "harness/libraries/customizers.h"
#include "harness/libraries/work/binders.h"
#include "reports/views/words.h"

static const Template CUSTOMIZER = {"{imports}\n\n"
                                    "@Bean\n"
                                    "{customizer}<{type}> {method}() {\n"
                                    "    return ({parameters}) -> {on}.{call};\n"
                                    "}",
                                    "{imports}\n\n"
                                    "@Bean\n"
                                    "fun {method}() = {customizer}<{type}> { {parameters} ->\n"
                                    "    {on}.{call}\n"
                                    "}"};

typedef struct {
    Advice *advice;
    const GsConsumer *consumer;
    const char *name;
    const Library *library; // a binding's binder
    const LibrarySetting *setting;
    Snippet snippet;
} Listener;

static const GsConsumer *consumer_of(const Advice *advice, const GsChange *change) {
    return gs_bean_consumer(&advice->tuning->tuned->beans[change->setting.bean]);
}

static bool is_kotlin(const Advice *advice, const char *name) {
    for (guint i = 0; advice->facts && i < advice->facts->tasks->len; i++) {
        const TaskFact *task = advice->facts->tasks->pdata[i];
        if (task->origin.file && g_str_equal(task->name, name))
            return g_str_has_suffix(task->origin.file, ".kt");
    }
    return false;
}

static const Library *library_of(const GsScenario *scenario, const GsConsumer *consumer) {
    const char *model = gs_bean_kind(&scenario->beans[consumer->bean])->name;
    for (const Library *const *binder = BINDERS; consumer->binding && *binder; binder++)
        if (g_str_equal((*binder)->model, model))
            return *binder;
    return library_named(model);
}

static bool is_in_code(const Advice *advice, const GsConsumer *consumer, const char *key) {
    const Scenario *scenario = advice->origins->scenario;
    return node_text(node_at(scenario->tree, "tasks", scenario->model.tasks[consumer->task].name,
                             "consume", key, NULL));
}

// One customizer or property serves all such consumers, so the first speaks for all, with the
// greatest value. GS_UNSET for the others.
static int64_t shared_value(const Listener *listener, const GsChange *change) {
    const GsTuning *tuning = listener->advice->tuning;
    int64_t value = change->value;
    for (const GsChange *other = tuning->changes; other < tuning->changes + tuning->change_count;
         other++) {
        const GsConsumer *consumer = other->setting.kind == change->setting.kind
                                         ? consumer_of(listener->advice, other)
                                         : NULL;
        if (!consumer || library_of(tuning->tuned, consumer) != listener->library ||
            (!consumer->binding && consumer->own_factory != listener->consumer->own_factory))
            continue;
        if (other < change && (consumer->binding || !consumer->own_factory) &&
            !is_in_code(listener->advice, consumer, listener->setting->key))
            return GS_UNSET;
        value = MAX(value, other->value);
    }
    return value;
}

static void paste(Listener *listener, const char *where, Template template) {
    Snippet *snippet = &listener->snippet;
    advice_add(listener->advice, where, snippet->kotlin ? "kotlin" : "java",
               snippet_fill(snippet, template));
}

static const char *simple_name(const char *qualified) {
    g_assert(qualified);
    return strrchr(qualified, '.') + 1;
}

static void declare_customizer(Listener *listener, const LibraryCustomizer *form) {
    Snippet *snippet = &listener->snippet;
    g_autoptr(GString) imports = g_string_new(NULL);
    snippet_add_statement(snippet, imports, "import org.springframework.context.annotation.Bean");
    for (const char *const *each = form->imports; *each; each++)
        snippet_add_statement(snippet, imports, "import %s", *each);
    g_autoptr(GString) type = g_string_new(form->arguments);
    g_autoptr(GString) on = g_string_new(form->subject);
    if (snippet->kotlin) {
        g_string_replace(type, "?", "*", 0);
        g_string_replace(type, "Object", "Any", 0);
    }
    if (form->cast)
        g_string_printf(on, snippet->kotlin ? "(container as %s)" : "((%s) container)", form->cast);
    snippet_set(snippet, "imports", imports->str);
    snippet_set(snippet, "customizer", simple_name(form->imports[0]));
    snippet_set(snippet, "type", type->str);
    snippet_set(snippet, "on", on->str);
    snippet_set(snippet, "parameters",
                listener->consumer->binding ? "container, destination, group" : "container");
    snippet_set(
        snippet, "method",
        as_identifier(snippet->arena, arena_printf(snippet->arena, "%s %s", listener->library->name,
                                                   listener->setting->key)));
    paste(listener,
          arena_printf(snippet->arena, "In a @Configuration class, or in the %s that you have",
                       simple_name(form->imports[0])),
          CUSTOMIZER);
}

static const LibraryCustomizer *customizer_of(const Listener *listener) {
    return library_customizer(listener->library, listener->advice->tuning->tuned->spring.boot,
                              listener->consumer->container == GS_OWN_THREADS ? "simple"
                                                                              : "direct");
}

static Template through_factory(const Listener *listener) {
    Arena *arena = listener->snippet.arena;
    const char *java = listener->library->listener.through_factory;
    g_autoptr(GRegex) lambda = g_regex_new("\\((\\w+ -> .*)\\)$", 0, 0, NULL);
    char *kotlin = g_regex_replace(lambda, java, -1, 0, " { \\1 }", 0, NULL);
    return (Template){arena_printf(arena, "%s;", java), arena_keep(arena, kotlin, g_free)};
}

static void advise_in_code(Listener *listener, bool is_set) {
    Arena *arena = listener->snippet.arena;
    const LibraryCustomizer *form = customizer_of(listener);
    if (is_set)
        paste(listener,
              arena_printf(arena, "In place of that call for the container of %s", listener->name),
              (Template){"{call}", NULL});
    else if (form && (listener->consumer->binding || !listener->consumer->own_factory))
        declare_customizer(listener, form);
    else
        paste(listener,
              arena_printf(arena, "In a container factory of your own for %s", listener->name),
              through_factory(listener));
}

static const char *argument_of(const Listener *listener, const GsChange *change, int64_t value) {
    Arena *arena = listener->snippet.arena;
    if (change->kind == GS_CHANGE_FLAG)
        return value ? "true" : "false";
    return listener->library->listener.takes_durations
               ? arena_printf(arena, "java.time.Duration.ofMillis(%" G_GINT64_FORMAT ")", value)
               : arena_printf(arena, "%" G_GINT64_FORMAT, value);
}

void advise_on_consumer(Advice *advice, const GsChange *change) {
    const GsScenario *tuned = advice->tuning->tuned;
    Arena *arena = advice->origins->arena;
    g_autofree char *path = gs_setting_key(tuned, change->setting);
    const char *key = simple_name(path);
    Listener listener = {.advice = advice, .consumer = consumer_of(advice, change)};
    g_assert(listener.consumer);
    listener.name = tuned->tasks[listener.consumer->task].name;
    listener.library = library_of(tuned, listener.consumer);
    listener.setting = library_setting(listener.library, key);
    listener.snippet =
        (Snippet){arena, is_kotlin(advice, listener.name), false, arena_table(arena)};
    if (!listener.setting->setters) {
        advice_add(
            advice, arena_printf(arena, "For the library that runs %s", listener.name), "value",
            arena_printf(arena, "Let it wait %s for its work.", duration_word(change->value).text));
        return;
    }
    const bool is_set = is_in_code(advice, listener.consumer, key);
    const int64_t value = is_set ? change->value : shared_value(&listener, change);
    if (value == GS_UNSET)
        return;
    const char *text = argument_of(&listener, change, value);
    snippet_set(&listener.snippet, "call",
                arena_printf(arena, "%s(%s)", listener.setting->setters[0], text));
    if (listener.setting->property && !is_set && !listener.consumer->own_factory)
        advise_on_property(advice, listener.setting->property, text);
    else
        advise_in_code(&listener, is_set);
}
