#include "harness/application/spring/work/settings.h"

#include "harness/libraries/customizers.h"

static Given *row_of(const Settings *settings, const LibrarySetting *setting) {
    return &settings->rows[setting - settings->library->settings];
}

Settings settings_new(Application *application, const Library *library, const char *subject) {
    size_t count = 0;
    EACH_SETTING(setting, library) { count++; }
    return (Settings){.application = application,
                      .library = library,
                      .subject = subject,
                      .rows = ARENA_NEW(application->arena, Given, count + 1),
                      .calls = list_new(application->arena),
                      .starts = NULL_VALUE};
}

// Of a range such as 3-10 the upper end counts, since a backlog brings a container there.
static Value as_count(const Scope *scope, Value value) {
    const char *dash = value.kind == VALUE_TEXT ? strrchr(value.text, '-') : NULL;
    return as_number(scope, dash && dash > value.text ? text_value(dash + 1) : value);
}

static Value as_word(const Scope *scope, const LibrarySetting *setting, Value value) {
    const Value name =
        value.kind == VALUE_SYMBOL ? text_value(symbol_name(value)) : as_text(scope, value);
    if (is_known(name) && !has_word_for(setting, name.text))
        return unknown(scope, "its value is not modelled");
    const char *word = is_known(name) ? word_for(setting, name.text) : NULL;
    return !is_known(name) ? name : word ? text_value(word) : NULL_VALUE;
}

// VALUE_NULL if it changes nothing.
static Value converted(const Scope *scope, const LibrarySetting *setting, Value value) {
    if (value.kind == VALUE_NULL)
        return value;
    if (setting->words && has_word_for(setting, ANY_VALUE))
        return text_value(word_for(setting, ANY_VALUE));
    switch (setting->type) {
    case SETTING_COUNT:
        return as_count(scope, value);
    case SETTING_DURATION:
        value = as_duration(scope, value, UNIT(setting->unit ? setting->unit : "MILLIS"));
        return is_known(value) && value.number < 0 ? duration_value(GS_DAY) : value;
    case SETTING_FLAG:
        value = as_flag(scope, value);
        value = is_known(value) ? flag_value(value.number) : value;
        break;
    case SETTING_CONSTANT:
        break;
    }
    return setting->words ? as_word(scope, setting, value) : value;
}

void settings_set(Settings *settings, const LibrarySetting *setting, Value value, Place place) {
    const Scope scope = scope_of(settings->application, NULL);
    value = converted(&scope, setting, value);
    const bool is_given = is_known(value) && value.kind != VALUE_NULL;
    *row_of(settings, setting) = is_given ? given_value(value, place) : (Given){0};
    if (!is_known(value) && settings->subject)
        remark_unresolved(settings->application->facts, place, "%s of %s is not known: %s",
                          setting->key, settings->subject, value.text);
}

void settings_set_entry(Settings *settings, const char *name, Value value, Place place) {
    EACH_SETTING(setting, settings->library) {
        if (names_match(setting->entries, name))
            settings_set(settings, setting, value, place);
    }
}

// NULL if it is sure to be made. The library is sure to call the lambdas that configure it.
static const Guard *doubt_about(const Settings *settings, const Call *call) {
    for (const Guard *guard = call->guard; guard; guard = guard->outer) {
        const Object *argument = guard->condition.object;
        if (!argument || !argument->made_by ||
            !names_match(settings->library->listener.callbacks, argument->made_by->name))
            return guard;
    }
    return NULL;
}

const char *settings_container(const Settings *settings) {
    const LibrarySetting *first = library_setting(settings->library, "container");
    const Scope scope = scope_of(settings->application, NULL);
    const Value chosen =
        first && first->property ? property_value(&scope, first->property) : NULL_VALUE;
    const char *word = chosen.kind == VALUE_TEXT ? word_for(first, chosen.text)
                       : first                   ? first->fallback
                                                 : NULL;
    EACH_SETTING(setting, settings->library) {
        if (strcmp(setting->key, "container") == 0 &&
            row_of(settings, setting)->kind != GIVEN_NOTHING)
            word = row_of(settings, setting)->text;
    }
    return word;
}

static Value property_of(const Settings *settings, const LibrarySetting *setting) {
    if (setting->container && g_strcmp0(setting->container, settings_container(settings)) != 0)
        return NULL_VALUE;
    const Application *application = settings->application;
    const Scope scope = scope_of(application, NULL);
    const Value value = setting->property && gs_is_at_least(application->boot, setting->since)
                            ? property_value(&scope, setting->property)
                            : NULL_VALUE;
    return is_known(value) ? value : NULL_VALUE;
}

// It overwrites what the code has set so far, wherever Boot has a value.
static void apply_boots_configurer(Settings *settings) {
    settings->without_boot = false;
    EACH_SETTING(setting, settings->library) {
        if (setting->without_boot || property_of(settings, setting).kind != VALUE_NULL)
            *row_of(settings, setting) = (Given){0};
    }
}

static const char *entry_name(Value key) {
    return key.kind == VALUE_TEXT ? key.text : symbol_name(key);
}

static Value argument_of(const Call *call, int position, const Guard *doubt) {
    return doubt ? (Value){.text = doubt->reason} : call->arguments[position];
}

void settings_read_call(Settings *settings, const Call *call) {
    if (call->method)
        return;
    g_ptr_array_add(settings->calls, (void *)call);
    const LibraryListener *listener = &settings->library->listener;
    const Guard *doubt = doubt_about(settings, call);
    const Place place = call_place(call);
    if (listener->configurers && !doubt && strcmp(call->name, "configure") == 0 &&
        value_is(settings->application->machine, call->receiver, listener->configurers))
        apply_boots_configurer(settings);
    if (names_match(listener->unmodelled, call->name) && settings->subject)
        remark_unresolved(settings->application->facts, place,
                          "%s() changes how %s stops in a way that is not modelled", call->name,
                          settings->subject);
    if (call->count == 1 && g_strv_contains(WORDS("setAutoStartup", "autoStartup"), call->name))
        settings->starts = argument_of(call, 0, doubt);
    EACH_SETTING(setting, settings->library) {
        if (call->count == 1 && names_match(setting->setters, call->name))
            settings_set(settings, setting, argument_of(call, 0, doubt), place);
        if (names_match(setting->signs, call->name))
            settings_set(settings, setting, flag_value(true), place);
    }
    // As in `NAME to x`, `put(NAME, x)` or `Map.of(NAME, x, ...)`.
    if (call->count == 1 && strcmp(call->name, "to") == 0)
        settings_set_entry(settings, entry_name(call->receiver), argument_of(call, 0, doubt),
                           place);
    for (int i = 0; i + 1 < call->count; i += 2)
        settings_set_entry(settings, entry_name(call->arguments[i]),
                           argument_of(call, i + 1, doubt), place);
}

void settings_read_bean(Settings *settings, const Bean *bean) {
    Application *application = settings->application;
    GPtrArray *traces = list_new(application->arena);
    Object *self = bean->type ? bean_object(application, bean) : NULL;
    list_add_once(traces, bean_factory_trace(application, bean));
    list_add_once(traces, self ? object_creation(application->machine, self) : NULL);
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            for (int i = 0; i < call->count; i++) {
                const Object *object = call->arguments[i].object;
                if (object && object->bean)
                    list_add_once(traces, bean_factory_trace(application, object->bean));
            }
        }
    }
    for (guint i = traces->len; i-- > 0;) {
        const Trace *trace = traces->pdata[i];
        EACH(const Call, call, trace->calls) { settings_read_call(settings, call); }
    }
}

void settings_read_customizer(Settings *settings, const Bean *bean) {
    Application *application = settings->application;
    Machine *machine = application->machine;
    Object *customizer = bean_object(application, bean);
    Value subject = object_value(object_new(machine, NULL));
    GPtrArray *traces = list_new(application->arena);
    if (customizer && customizer->type) {
        EACH_MEMBER(method, customizer->type) {
            if (g_strv_contains(WORDS("configure", "customize"), method->name))
                list_add_once(traces, trace_with(machine, customizer, method, &subject, 1));
        }
    } else if (customizer && customizer->function) {
        list_add_once(traces, trace_function(machine, object_value(customizer), subject));
    }
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) { settings_read_call(settings, call); }
    }
}

bool bean_fits(const Bean *bean, const char *arguments) {
    g_auto(GStrv) allowed = g_strsplit_set(arguments, "<>, ", -1);
    bool in_arguments = false;
    EACH_TOKEN(token, bean_declaration(bean)->type) {
        in_arguments |= token_is(token, "<");
        if (in_arguments && token->kind == TOKEN_WORD && g_ascii_isupper(token->text[0]) &&
            !g_strv_contains((const char *const *)allowed,
                             token_is(token, "Any") ? "Object" : token->text))
            return false;
    }
    return true;
}

// Two libraries may have classes of one name.
static bool imports_the_same(const Bean *bean, const LibraryCustomizer *form) {
    for (const char *const *each = form->imports; *each; each++) {
        const char *name = strrchr(*each, '.') + 1;
        const char *path = import_of(bean_declaration(bean)->file, name);
        if (path && strcmp(path, *each) != 0)
            return false;
    }
    return true;
}

void settings_read_customizers(Settings *settings) {
    const LibraryListener *listener = &settings->library->listener;
    const LibraryCustomizer *form = library_customizer(
        settings->library, settings->application->boot, settings_container(settings));
    const GPtrArray *beans = beans_of_library_type(settings->application, listener->customizers);
    EACH(const Bean, bean, beans) {
        if (!listener->forms ||
            (form && bean_fits(bean, form->arguments) && imports_the_same(bean, form)))
            settings_read_customizer(settings, bean);
    }
}

// From lines such as "max.poll.records=10".
static void read_entries(Settings *settings, Annotation annotation, const char *attribute) {
    const Scope scope = scope_of(settings->application, annotation.on);
    const Place place = place_in(annotation.on, annotation.name);
    Span list = array_elements(annotation_argument(annotation, attribute));
    for (Span item; span_take_item(&list, &item);) {
        const Value line = as_text(&scope, evaluate_setting(&scope, item));
        const size_t length = strcspn(line.text, "=: ");
        g_autofree char *name = g_strndup(line.text, length);
        if (is_known(line))
            settings_set_entry(settings, name,
                               text_value(line.text + length + strspn(line.text + length, "=: ")),
                               place);
        else if (settings->subject)
            remark_unresolved(settings->application->facts, place,
                              "a property of %s is not known: %s", settings->subject, line.text);
    }
}

void settings_read_attributes(Settings *settings, Annotation annotation) {
    Application *application = settings->application;
    EACH_SETTING(setting, settings->library) {
        const Value value = setting->attributes
                                ? annotation_setting(application, annotation, setting->attributes)
                                : text_value("");
        if (value.kind != VALUE_TEXT || *value.text)
            settings_set(settings, setting, value, place_in(annotation.on, annotation.name));
    }
    if (settings->library->listener.entries_attribute)
        read_entries(settings, annotation, settings->library->listener.entries_attribute);
    const Value starts = annotation_setting(application, annotation, WORDS("autoStartup"));
    if (starts.kind != VALUE_TEXT || *starts.text)
        settings->starts = starts;
}

void settings_write(const Settings *settings, GArray *keys) {
    const Scope scope = scope_of(settings->application, NULL);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    if (settings->without_boot)
        keyed_value_set(keys, "own-factory", given_value(flag_value(true), NOWHERE));
    EACH_SETTING(setting, settings->library) {
        Given given = *row_of(settings, setting);
        // A key in the scenario hides every property, also one that would win over the code.
        if (given.kind == GIVEN_NOTHING && setting->words && !settings->without_boot &&
            g_hash_table_contains(written, setting->key)) {
            const Value value = converted(&scope, setting, property_of(settings, setting));
            given = value.kind == VALUE_TEXT ? given_value(value, NOWHERE) : given;
        }
        if (given.kind == GIVEN_NOTHING)
            continue;
        keyed_value_set(keys, setting->key, given);
        g_hash_table_add(written, (void *)setting->key);
    }
}

GPtrArray *beans_of_library_type(Application *application, const char *const *types) {
    GPtrArray *beans = list_new(application->arena);
    if (!types || files_mentioning(application->sources, types)->len == 0)
        return beans;
    const GPtrArray *classes = beans_inheriting(application, types);
    EACH(Bean, bean, classes) {
        if (!bean->factory)
            g_ptr_array_add(beans, bean);
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(Bean, bean, factories) {
        if (factory_gives(application, bean->factory, types))
            g_ptr_array_add(beans, bean);
    }
    return beans;
}

bool library_is_switched_off(const Application *application, const Library *library) {
    const Scope scope = scope_of(application, NULL);
    for (const char *const *name = library->switches; name && *name; name++) {
        const Value value = as_flag(&scope, property_value(&scope, *name));
        if (is_known(value) && !value.number)
            return true;
    }
    return false;
}
