#include "harness/commands/inputs.h"

#include "harness/commands/freshness.h"
#include "harness/commands/output.h"
#include "harness/findings/doubts.h"

#define AWAIT_FLAG "spring.task.scheduling.shutdown.await-termination"

const Option override_options[] = {
    {"set", OPTION_TEXT, "KEY=VALUE", .help = "Override a scenario key or a Spring property"},
    {"pool-size", OPTION_COUNT, "N", "Set the scheduler's threads", .min = 1, .max = INT32_MAX},
    {"grace", OPTION_TEXT, "DURATION", .help = "Set the platform's grace period"},
    {"phase-timeout", OPTION_DURATION, "DURATION", .help = "Set the budget of each stop phase"},
    {"await", OPTION_DURATION, "DURATION", .help = "Make the scheduler await its tasks this long"},
    {"boot", OPTION_TEXT, "VERSION", .help = "Set the Spring Boot version"},
    {"variant", OPTION_TEXT, "NAME", .help = "Apply one of the scenario's variants"},
    {"refresh", OPTION_FLAG, .help = "Judge it as its sources stand, and leave the file as it is"},
    {0},
};

const Option instant_options[] = {
    {"at", OPTION_DURATION, "DURATION", .help = "Begin the stop this long after start-up"},
    {0},
};

const Option limit_options[] = {
    {"max-events", OPTION_COUNT, "N", "Refuse to simulate more events than this", .min = 1,
     .max = GS_FOREVER},
    {0},
};

static const struct {
    const char *option;
    const char *key;
    const char *value; // NULL for the option's
} shortcuts[] = {
    {"pool-size", "spring.task.scheduling.pool.size", NULL},
    {"grace", "platform.grace", NULL},
    {"phase-timeout", "spring.lifecycle.timeout-per-shutdown-phase", NULL},
    {"await", AWAIT_FLAG, "true"},
    {"await", AWAIT_FLAG "-period", NULL},
    {"boot", "spring.boot", NULL},
    {"at", "stop.at", NULL},
};

// A replay repeats these, and gives its own --at and --life.
static const char *const replayed[] = {"set",  "pool-size", "grace",   "phase-timeout", "await",
                                       "boot", "variant",   "history", "max-events",    NULL};

int64_t max_events(const Call *call) {
    return option_number(call, "max-events", GS_DEFAULT_MAX_EVENTS);
}

void refuse_for(Report *report, const char *file, const Diagnostic *error) {
    g_autofree char *text = diagnostic_text(error);
    report_error(report, file, text);
    if (complain_of(error) == EXIT_BROKEN)
        report->environment_failed = true;
}

void refuse(Report *report, const char *file, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(Diagnostic) error = NULL;
    fail_at(&error, IN_FILE(file), "%s", cause);
    refuse_for(report, file, error);
}

static void add_argument(Input *input, const char *option, const char *value) {
    g_autofree char *word = value ? shell_word(value) : NULL;
    input->subject.arguments = arena_printf(input->arena, "%s --%s%s%s", input->subject.arguments,
                                            option, word ? " " : "", word ? word : "");
}

static bool add_overrides(Arena *arena, const GivenOption *given, GArray *overrides,
                          Diagnostic **error) {
    Override override = {0};
    if (g_str_equal(given->option->name, "set")) {
        if (!override_parse(arena, given->text, &override, error))
            return false;
        g_array_append_val(overrides, override);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (!g_str_equal(shortcuts[i].option, given->option->name))
            continue;
        override = (Override){.key = shortcuts[i].key, .value = shortcuts[i].value};
        if (!override.value)
            override.value = given->option->type == OPTION_DURATION
                                 ? arena_strdup(arena, setting_word(given->number).text)
                                 : given->text;
        g_array_append_val(overrides, override);
    }
    return true;
}

// Adds the overrides of the options from *next up to a --variant, or the end.
static bool gather(const Call *call, guint *next, Arena *arena, GArray *overrides,
                   Diagnostic **error) {
    for (; *next < call->given->len; ++*next) {
        const GivenOption *given = &g_array_index(call->given, GivenOption, *next);
        if (g_str_equal(given->option->name, "variant"))
            break;
        if (!add_overrides(arena, given, overrides, error))
            return false;
    }
    return true;
}

static Overrides overrides_in(const GArray *overrides) {
    return (Overrides){(const Override *)overrides->data, overrides->len};
}

static const Variant *find_variant(const Scenario *scenario, const char *name, Diagnostic **error) {
    g_autofree const char **names = g_new0(const char *, scenario->variant_count + 1);
    for (size_t i = 0; i < scenario->variant_count; i++) {
        names[i] = scenario->variants[i].name;
        if (g_str_equal(names[i], name))
            return &scenario->variants[i];
    }
    if (scenario->variant_count == 0)
        fail_at(error, IN_FILE(scenario->path), "has no variants, so none named \"%s\"", name);
    else
        fail_unknown(error, IN_FILE(scenario->path), "variant", name, names);
    return NULL;
}

static bool load_variant(const Call *call, guint next, Input *input, Diagnostic **error) {
    const char *name = g_array_index(call->given, GivenOption, next++).text;
    const Variant *variant = find_variant(input->loaded, name, error);
    if (!variant)
        return false;
    GArray *overrides = arena_array_of(input->arena, sizeof(Override));
    g_array_append_vals(overrides, variant->set.items, (guint)variant->set.count);
    if (!gather(call, &next, input->arena, overrides, error))
        return false;
    if (next < call->given->len)
        return fail_at(error, NOWHERE, "--variant may be given only once");
    print_warnings(input->loaded->warnings);
    input->subject.variant = variant->name;
    input->base = input->loaded;
    input->loaded = load_varied(input, input->base, overrides_in(overrides), error);
    return input->loaded != NULL;
}

static bool load(const Call *call, Input *input, const Reading *reading, Diagnostic **error) {
    GArray *overrides = arena_array_of(input->arena, sizeof(Override));
    guint next = 0;
    if (!gather(call, &next, input->arena, overrides, error))
        return false;
    input->loaded = load_written(input, reading, overrides_in(overrides), error);
    return input->loaded && (next == call->given->len || load_variant(call, next, input, error));
}

static Input *input_new(const char *path) {
    Input *input = g_new0(Input, 1);
    input->arena = arena_new();
    input->subject.file = arena_strdup(input->arena, path);
    input->unjudged = list_new(input->arena);
    input->drift = arena_keep(input->arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    input->raised = arena_keep(input->arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    return input;
}

static Origins origins_of(const Input *input) {
    const char *file = input->subject.file;
    const char *project = node_text(node_at(input->loaded->tree, "sources", "from", NULL));
    if (project && !g_file_test(file, G_FILE_TEST_EXISTS))
        return (Origins){input->arena, input->loaded, project, true};
    return (Origins){input->arena, input->loaded,
                     arena_keep(input->arena, g_path_get_dirname(file), g_free), false};
}

void input_raise(Input *input, const GPtrArray *findings) {
    Origins origins = origins_of(input);
    findings_copy(input->raised, findings);
    add_doubtful_findings(input->doubts, &origins, findings);
}

static Input *finish(Input *input, Diagnostic **error, Report *report) {
    if (*error || !stand_in_for_durations(input, error)) {
        refuse_for(report, input->subject.file, *error);
        input_free(input);
        return NULL;
    }
    g_assert(input->loaded);
    print_warnings(input->loaded->warnings);
    Origins origins = origins_of(input);
    input->subject.scenario = &input->loaded->model;
    input->subject.doubts = input->doubts = scenario_doubts(&origins);
    input->subject.must_assert |= scenario_is_imported(input->loaded);
    raise_drift(input);
    return input;
}

static Input *read_input(const Call *call, const char *path, const Reading *reading,
                         Report *report) {
    Input *input = input_new(path);
    input->subject.must_assert = call->command->must_assert;
    g_autofree char *word = shell_word(path);
    bool like_option = path[0] == '-' && path[1];
    input->subject.arguments = arena_printf(input->arena, "%s%s", like_option ? "./" : "", word);
    for (guint i = 0; i < call->given->len; i++) {
        const GivenOption *given = &g_array_index(call->given, GivenOption, i);
        if (g_strv_contains(replayed, given->option->name))
            add_argument(input, given->option->name, given->text);
    }
    if (reading->refresh)
        add_argument(input, "refresh", NULL);
    g_autoptr(Diagnostic) error = NULL;
    load(call, input, reading, &error);
    return finish(input, &error, report);
}

Input *input_parse(const Call *call, const char *path, const char *text, Report *report) {
    return read_input(call, path,
                      &(Reading){.text = text, .refresh = option_given(call, "refresh")}, report);
}

Input *input_refresh(const Call *call, const char *path, const Checkout *checkout,
                     const Datum *earlier, Report *report) {
    return read_input(call, path, &(Reading){NULL, checkout, earlier, true}, report);
}

Input *input_load(const Call *call, const char *path, Report *report) {
    return input_parse(call, path, NULL, report);
}

Input *input_vary(const Input *base, const Variant *variant, bool listed, Report *report) {
    Input *input = input_new(base->subject.file);
    input->subject.variant = variant->name;
    input->subject.arguments = base->subject.arguments;
    input->subject.must_assert = base->subject.must_assert;
    if (listed)
        add_argument(input, "variant", variant->name);
    for (size_t i = 0; !listed && i < variant->set.count; i++) {
        const Override *override = &variant->set.items[i];
        add_argument(input, "set",
                     arena_printf(input->arena, "%s=%s", override->key, override->value));
    }
    g_autoptr(Diagnostic) error = NULL;
    g_ptr_array_extend(input->unjudged, base->unjudged, NULL, NULL);
    input->loaded = load_varied(input, base->loaded, variant->set, &error);
    input = finish(input, &error, report);
    if (input)
        input_raise(input, base->raised);
    return input;
}

void input_free(Input *input) {
    doubts_free(input->doubts);
    g_clear_pointer(&input->loaded, scenario_free);
    g_clear_pointer(&input->base, scenario_free);
    arena_free(input->arena);
    g_free(input);
}

bool input_has_durations(const Input *input, Report *report) {
    g_autoptr(Diagnostic) error = NULL;
    if (!scenario_require_durations(input->loaded, &error))
        refuse_for(report, input->subject.file, error);
    return !error;
}

bool input_within_limits(const Call *call, const Input *input, GsStatus status, Report *report) {
    if (status != GS_OK) {
        g_autofree char *message = gs_refusal_message(status, max_events(call));
        refuse(report, input->subject.file, "%s", message);
    }
    return status == GS_OK;
}
