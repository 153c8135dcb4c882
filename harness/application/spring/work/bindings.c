// Cloud Stream's function bindings, as the containers that its binders give them. A supplier, and a
// function of a whole stream, become no task, and so remain doubts.
#include "harness/application/spring/work/consumers.h"
#include "harness/libraries/work/binders.h"

#define STREAM "spring.cloud.stream."

// The * in the name stands for the binding. VALUE_NULL if the property is not set.
static Value setting_of(Application *application, const char *name, const char *binding) {
    const Scope scope = scope_of(application, NULL);
    g_autoptr(GString) full = g_string_new(name);
    g_string_replace(full, "*", binding, 1);
    g_string_ascii_down(full); // only such a name finds its relaxed forms
    const bool is_set = config_find(application->config, full->str);
    return is_set ? property_value(&scope, arena_strdup(application->arena, full->str))
                  : NULL_VALUE;
}

static Value either(Value first, Value second) { return first.kind == VALUE_NULL ? second : first; }

// NULL if it is not one of those that are modelled, or cannot be told.
static const Library *binder_of(Application *application, const char *binding) {
    Value name = either(setting_of(application, STREAM "bindings.*.binder", binding),
                        setting_of(application, STREAM "default-binder", ""));
    if (name.kind == VALUE_TEXT)
        name = either(setting_of(application, STREAM "binders.*.type", name.text), name);
    const Library *found = NULL;
    for (const Library *const *binder = BINDERS; *binder; binder++) {
        if (name.kind == VALUE_TEXT ? strcmp(name.text, (*binder)->name) != 0
                                    : !class_path_has(application->class_path, *binder))
            continue;
        if (found)
            return NULL;
        found = *binder;
    }
    return found;
}

static bool is_function(const Bean *bean) {
    const Declaration *declared = bean_declaration(bean);
    return names_match(LIBRARY_CLOUD_STREAM.bean_functions, type_name_of(declared)) ||
           (declared->kind == DECLARES_TYPE &&
            span_mentions(declared->type, LIBRARY_CLOUD_STREAM.bean_functions)) ||
           (declared->type.from && token_is(declared->type.from, "("));
}

static bool takes_single_messages(const Bean *bean) {
    const Span type = bean_declaration(bean)->type;
    return !span_mentions(type, WORDS("Supplier", "BiConsumer", "BiFunction", "Flux", "Mono",
                                      "Flow", "KStream", "KTable", "GlobalKTable")) &&
           !(type.from && token_is(type.from, "(") && token_is(type.from + 1, ")"));
}

static GPtrArray *function_beans(Application *application) {
    GPtrArray *all = beans_of_library_type(application, LIBRARY_CLOUD_STREAM.bean_functions);
    const GPtrArray *factories = factory_beans(application);
    EACH(Bean, bean, factories) {
        if (is_function(bean))
            list_add_once(all, bean);
    }
    return all;
}

static const Bean *function_named(Application *application, const GPtrArray *functions,
                                  const char *name) {
    EACH(const Bean, bean, functions) {
        if (bean_answers_to(application, bean, name))
            return bean;
    }
    return NULL;
}

static const Declaration *method_of(Application *application, const Declaration *type) {
    const Declaration *method = NULL;
    for (const char *const *name = WORDS("accept", "apply", "invoke"); type && !method && *name;
         name++)
        method = member_inherited(application->sources, type, DECLARES_METHOD, *name, 1);
    return method;
}

// NULL if its code cannot be found.
static const Trace *trace_of(Application *application, const Bean *bean) {
    Object *function = bean_object(application, bean);
    const Declaration *method = function ? method_of(application, function->type) : NULL;
    if (method)
        return trace_method(application->machine, function, method);
    const Value message = object_value(object_new(application->machine, NULL));
    return function && function->function
               ? trace_function(application->machine, object_value(function), message)
               : NULL;
}

static TaskFact *add_task(Application *application, const Bean *bean, const Trace *trace) {
    const Declaration *declared = bean_declaration(bean);
    const Declaration *method = bean->factory ? NULL : method_of(application, bean->type);
    if (method)
        return task_add(application, bean, method, declared_at(declared));
    const Call *sole = sole_work_of(application, trace);
    if (sole && sole->receiver.object && sole->receiver.object->bean)
        return task_add_for(application, trace, sole->code);
    const Bean *owner = beans_running(application, declared)->pdata[0];
    return task_add(application, owner, declared, declared_at(declared));
}

static Settings read_settings(Application *application, const Library *binder, const char *binding,
                              const TaskFact *task) {
    Settings settings = settings_new(application, binder, task->name);
    settings.without_boot = true;
    EACH_SETTING(setting, binder) {
        const Value fallback = setting->fallback ? text_value(setting->fallback) : NULL_VALUE;
        settings_set(&settings, setting,
                     setting->property ? setting_of(application, setting->property, binding)
                                       : fallback,
                     task->origin);
    }
    settings.starts =
        either(setting_of(application, STREAM "bindings.*.consumer.auto-startup", binding),
               setting_of(application, STREAM "default.consumer.auto-startup", ""));
    settings_read_customizers(&settings);
    return settings;
}

static bool has_group(Application *application, const char *binding) {
    return either(setting_of(application, STREAM "bindings.*.group", binding),
                  setting_of(application, STREAM "default.group", ""))
               .kind != VALUE_NULL;
}

// Functions that are composed, as in `parse|store`, are one consumer, named after the first.
static void read_binding(Application *application, const GPtrArray *functions,
                         const char *definition) {
    g_auto(GStrv) names = g_strsplit_set(definition, "|,", -1);
    g_autoptr(GPtrArray) traces = g_ptr_array_new();
    for (char **name = names; *name; name++) {
        const Bean *bean = function_named(application, functions, g_strstrip(*name));
        const Trace *trace =
            bean && takes_single_messages(bean) ? trace_of(application, bean) : NULL;
        if (!trace)
            return;
        g_ptr_array_add(traces, (void *)trace);
    }
    g_autofree char *joined = g_strjoinv("", names);
    const char *input = arena_printf(application->arena, "%s-in-0", joined);
    const Value alias = setting_of(application, STREAM "function.bindings.*", input);
    const char *binding = alias.kind == VALUE_TEXT ? alias.text : input;
    const Library *binder = binder_of(application, binding);
    if (!binder || traces->len == 0)
        return;

    TaskFact *task =
        add_task(application, function_named(application, functions, names[0]), traces->pdata[0]);
    const Settings settings = read_settings(application, binder, binding, task);
    consumer_write(&settings, task);
    keyed_value_set(task->consumer, "binding", given_text(binding));
    if (!has_group(application, binding))
        keyed_value_set(task->consumer, "anonymous", given_value(flag_value(true), task->origin));
    read_acknowledgement(&settings, task, traces->pdata[0]);
    for (guint i = 0; i < traces->len; i++) {
        const Bean *bean = function_named(application, functions, names[i]);
        if (bean->factory)
            g_hash_table_add(application->accounted_for,
                             (void *)annotation_named(bean_declaration(bean), "Bean").name);
        if (!task_is_off(task))
            work_add(application,
                     (Work){.task = task, .trace = traces->pdata[i], .type = bean->type});
    }
}

void read_bindings(Application *application) {
    if (!class_path_has(application->class_path, &LIBRARY_CLOUD_STREAM))
        return;
    const GPtrArray *functions = function_beans(application);
    Value chosen = either(setting_of(application, STREAM "function.definition", ""),
                          setting_of(application, "spring.cloud.function.definition", ""));
    const Value detects = setting_of(application, STREAM "function.autodetect", "");
    if (chosen.kind == VALUE_NULL && functions->len == 1 && g_strcmp0(detects.text, "false") != 0)
        chosen = text_value(((const Bean *)functions->pdata[0])->name);
    g_auto(GStrv) definitions = g_strsplit(chosen.kind == VALUE_TEXT ? chosen.text : "", ";", -1);
    for (char **definition = definitions; *definition; definition++)
        read_binding(application, functions, *definition);
}
