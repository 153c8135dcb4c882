#include <string.h>

#include "harness/application/config/binding.h"
#include "harness/application/launcher/launcher.h"
#include "harness/application/values/trace.h"

#define PROFILES "spring.profiles.active"

enum { MAX_MAPS_DEEP = 4 };

typedef struct {
    Scope scope;
    CodeSettings settings;
    Inventory *inventory;
} Reading;

// Boot binds spring.main.* over what these set, just as if they were default properties.
static const struct {
    const char *on_application;
    const char *on_builder;
    const char *property;
} SETTERS[] = {
    {"setRegisterShutdownHook", "registerShutdownHook", "spring.main.register-shutdown-hook"},
    {"setLazyInitialization", "lazyInitialization", "spring.main.lazy-initialization"},
};

const char *property_of_setter(const char *method) {
    for (size_t i = 0; i < G_N_ELEMENTS(SETTERS); i++)
        if (g_str_equal(method, SETTERS[i].on_application) ||
            g_str_equal(method, SETTERS[i].on_builder))
            return SETTERS[i].property;
    return NULL;
}

bool property_bears_on_stop(const char *name) {
    return model_property(name) ||
           g_strv_contains(WORDS(PROFILES, "spring.profiles.default", "spring.profiles.include",
                                 "spring.config.name", "spring.config.import",
                                 "spring.config.location", "spring.config.additional-location",
                                 "spring.main.web-application-type"),
                           name);
}

void note_unread_setting(Inventory *inventory, Place place, const char *property) {
    note_add(inventory, FINDING_UNREAD_CONFIGURATION, place,
             "the code may set %s, in a way that was not followed", property)
        ->subject = arena_strdup(inventory->arena, property);
}

// NULL if it is not known.
static const char *text_of(const Reading *reading, Value value) {
    const char *symbol = symbol_name(value);
    if (g_strv_contains(WORDS("TRUE", "FALSE"), symbol))
        return *symbol == 'T' ? "true" : "false";
    if (g_str_equal(symbol, "ACTIVE_PROFILES_PROPERTY_NAME"))
        return PROFILES;
    if (g_str_equal(symbol, "DEFAULT_PROFILES_PROPERTY_NAME"))
        return "spring.profiles.default";
    const Value text = as_text(&reading->scope, value);
    return text.kind == VALUE_TEXT ? text.text : NULL;
}

// Kotlin's runApplication { } always calls its lambda.
static bool is_certain(const Call *call) {
    const Nest *callback = nest_of_kind(call->nest, NEST_CALLBACK);
    return !call->guard ||
           (callback && g_str_equal(callback->call->name, "runApplication") && !call->guard->outer);
}

// The value is NULL if it is not known.
static void put(const Reading *reading, Datum *map, const Call *call, const char *name,
                const char *value) {
    g_hash_table_add(reading->settings.met, g_strdup(name));
    if (value && is_certain(call))
        datum_put(map, name, datum_text(scope_arena(&reading->scope), value));
    else if (property_bears_on_stop(name))
        note_unread_setting(reading->inventory, call_place(call), name);
}

static void put_pair(const Reading *reading, Datum *map, const Call *call, Value name,
                     Value value) {
    const char *text = text_of(reading, name);
    if (text)
        put(reading, map, call, text, text_of(reading, value));
}

static void put_assignment(const Reading *reading, Datum *map, const Call *call, const char *text) {
    const size_t length = strcspn(text, "=:");
    put(reading, map, call, arena_printf(scope_arena(&reading->scope), "%.*s", (int)length, text),
        text + length + (text[length] != '\0'));
}

// A map from Map.of(), mapOf(a to b) or the like, with what is put into it afterwards.
static void put_entries(const Reading *reading, const Object *source, int depth) {
    Datum *map = reading->settings.defaults;
    const Call *maker = depth < MAX_MAPS_DEEP ? source->made_by : NULL;
    if (maker && g_str_equal(maker->name, "to"))
        put_pair(reading, map, maker, maker->receiver, call_argument(maker, 0));
    for (int i = 0; maker && i < maker->count; i++) {
        if (i % 2 == 0 && i + 1 < maker->count)
            put_pair(reading, map, maker, maker->arguments[i], maker->arguments[i + 1]);
        if (maker->arguments[i].object)
            put_entries(reading, maker->arguments[i].object, depth + 1);
    }
    for (guint i = 0; source->calls && i < source->calls->len; i++) {
        const Call *call = source->calls->pdata[i];
        if (g_strv_contains(WORDS("put", "set", "setProperty"), call->name))
            put_pair(reading, map, call, call_argument(call, 0), call_argument(call, 1));
    }
}

static void read_defaults(const Reading *reading, const Call *call) {
    for (int i = 0; i < call->count; i++) {
        const Value given = call->arguments[i];
        if (given.kind == VALUE_TEXT)
            put_assignment(reading, reading->settings.defaults, call, given.text);
        else if (given.object && is_certain(call))
            put_entries(reading, given.object, 0);
    }
}

static void read_profiles(const Reading *reading, const Call *call) {
    for (int i = 0; i < call->count; i++) {
        const char *profile = is_certain(call) ? text_of(reading, call->arguments[i]) : NULL;
        if (profile)
            datum_add(reading->settings.profiles,
                      datum_text(scope_arena(&reading->scope), profile));
        else
            note_unread_setting(reading->inventory, call_place(call), PROFILES);
    }
}

// Options that the code adds to the command line rank next to system properties.
static void read_arguments(const Reading *reading, const Call *call) {
    for (int i = 0; i < call->count; i++) {
        const Value given = call->arguments[i];
        if (given.kind == VALUE_TEXT && g_str_has_prefix(given.text, "--"))
            put_assignment(reading, reading->settings.system_properties, call, given.text + 2);
    }
}

static bool is_on(const Reading *reading, const Call *call, const char *class) {
    return g_str_equal(symbol_name(call->receiver), class) ||
           value_is(reading->scope.machine, call->receiver, WORDS(class));
}

// False once Spring runs, as what is set later changes nothing.
static bool read_call(const Reading *reading, const Call *call) {
    const char *name = call->name;
    const bool builds = is_on(reading, call, "SpringApplicationBuilder");
    const char *property = property_of_setter(name);
    g_hash_table_add(reading->settings.met, g_strdup(name));
    if (property && call->count == 1)
        put(reading, reading->settings.defaults, call, property,
            text_of(reading, call->arguments[0]));
    else if (g_str_equal(name, builds ? "properties" : "setDefaultProperties"))
        read_defaults(reading, call);
    else if (g_str_equal(name, builds ? "profiles" : "setAdditionalProfiles"))
        read_profiles(reading, call);
    else if (g_str_equal(name, "setProperty") && is_on(reading, call, "System"))
        put_pair(reading, reading->settings.system_properties, call, call_argument(call, 0),
                 call_argument(call, 1));
    const bool runs =
        g_str_equal(name, "run") && (builds || is_on(reading, call, "SpringApplication"));
    if (runs || g_str_equal(name, "runApplication"))
        read_arguments(reading, call);
    return !runs || call->guard;
}

static const Declaration *main_method_of(const Declaration *main_class) {
    for (const Declaration *each = main_class->file->root; (each = next_in_file(each));)
        if (each->kind == DECLARES_METHOD && g_str_equal(each->name, "main"))
            return each;
    return NULL;
}

CodeSettings read_main_method(const Project *project, const Config *config, Inventory *inventory) {
    Arena *arena = sources_arena(project->sources);
    const CodeSettings settings = {datum_map(arena), datum_map(arena), datum_list(arena),
                                   table_new(arena)};
    const Declaration *method = project->main_class ? main_method_of(project->main_class) : NULL;
    if (!method)
        return settings;
    Machine *machine = machine_new(project->sources, config, (Container){0});
    const Reading reading = {machine_scope(machine, method), settings, inventory};
    const Trace *trace = trace_method(machine, NULL, method);
    EACH(const Call, call, trace->calls) {
        if (!call->method && call->code && !read_call(&reading, call))
            break;
    }
    return settings;
}

static void write_properties(Inventory *inventory, const char *key, const Datum *properties) {
    Datum *kept = datum_map(inventory->arena);
    for (guint i = 0; i < properties->names->len; i++)
        if (property_bears_on_stop(properties->names->pdata[i]))
            datum_put(kept, properties->names->pdata[i], properties->items->pdata[i]);
    if (kept->names->len > 0)
        key_set(inventory, inventory->settings, key, kept)->comment = "from main()";
}

void write_code_settings(const CodeSettings *settings, Inventory *inventory) {
    write_properties(inventory, "default-properties", settings->defaults);
    write_properties(inventory, "system-properties", settings->system_properties);
    if (settings->profiles->items->len > 0)
        key_set(inventory, inventory->settings, "additional-profiles", settings->profiles)
            ->comment = "from main()";
}
