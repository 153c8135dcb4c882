#include "harness/application/config/binding.h"

#include <string.h>

#include "harness/application/config/misspelling.h"
#include "harness/application/config/names.h"
#include "harness/application/config/source.h"
#include "harness/application/config/values.h"

static const char *convert(const ModelProperty *property, const char *text, int64_t *value) {
    bool flag = false;
    const char *problem = NULL;
    switch (property->type) {
    case PROPERTY_DURATION:
        return spring_duration(text, value);
    case PROPERTY_INTEGER:
        return spring_integer(text, value);
    case PROPERTY_CONSTANT:
        return spring_constant(text, property->constants, value);
    case PROPERTY_BOOLEAN:
        problem = spring_boolean(text, &flag);
        *value = flag;
    }
    return problem;
}

// An empty value leaves an object at its default. A Java primitive cannot take it.
static bool may_be_empty(const ModelProperty *property) {
    return property->type == PROPERTY_DURATION || property->type == PROPERTY_CONSTANT ||
           property->governs == GOVERNS_LIBRARY ||
           g_str_has_suffix(property->name, ".concurrency-limit");
}

static bool refuse(const ModelProperty *property, const BoundProperty *bound, const char *problem,
                   Diagnostic **error) {
    if (has_build_token(bound->text))
        return fail_at(error, bound->entry->place,
                       "the build fills in %s; state it under spring.properties", property->name);
    g_autofree char *choices =
        property->constants ? g_strjoinv(", ", (char **)property->constants) : NULL;
    return fail_at(error, bound->entry->place,
                   "Boot would not start with this value of %s: %s%s%s%s", property->name, problem,
                   choices ? ": " : "", choices ? choices : "",
                   strstr(bound->text, " #") ? " (a # after a value is part of it)" : "");
}

bool config_bind_one(const Config *config, const ModelProperty *property, BoundProperty *bound,
                     Diagnostic **error) {
    *bound = (BoundProperty){.entry = config_find(config, property->name), .value = GS_UNSET};
    if (!bound->entry)
        return true;
    bound->text = config_value(config, bound->entry, error);
    if (!bound->text || (!*bound->text && may_be_empty(property)))
        return bound->text != NULL;
    const char *problem = convert(property, bound->text, &bound->value);
    if (problem)
        return refuse(property, bound, problem, error);
    return bound->value >= property->least ||
           fail_at(error, bound->entry->place, "%s must be at least %" G_GINT64_FORMAT,
                   property->name, property->least);
}

static void note_odd_duration(const ModelProperty *property, const BoundProperty *bound,
                              GPtrArray *findings) {
    if (property->type != PROPERTY_DURATION || bound->value == GS_UNSET || bound->value == 0)
        return;
    Place place = bound->entry->place;
    if (bound->value < 0) {
        finding_add(findings, FINDING_NEGATIVE_DURATION, property->name, place,
                    "%s is %s, which counts as 0", property->name, bound->text);
    } else if (g_ascii_isdigit(bound->text[strlen(bound->text) - 1]) &&
               (property->library ||
                property->governs != GOVERNS_LIBRARY)) { // Kafka's own are milliseconds
        Finding *finding = finding_add(findings, FINDING_UNITLESS_DURATION, property->name, place,
                                       "%s has no unit, so %s means %s ms", property->name,
                                       bound->text, bound->text);
        finding_set_fix(finding, "Write %s%s, if that is what it should be.", bound->text,
                        bound->value < GS_SECOND ? "s" : "ms");
    }
}

// A scenario that names no server is taken to run on Tomcat, unless this speaks against it.
void doubt_other_web_server(const Config *config, GPtrArray *findings) {
    static const char *const servers[] = {"server.jetty.", "server.undertow.", "server.netty."};
    const Entry *found = config_find(config, "spring.main.web-application-type");
    if (found && g_ascii_strcasecmp(found->value ? found->value : "", "reactive") != 0)
        found = NULL;
    for (guint i = 0; !found && i < config->sources->len; i++) {
        const GPtrArray *entries = ((const Source *)config->sources->pdata[i])->entries;
        for (guint k = 0; k < entries->len; k++) {
            const Entry *entry = entries->pdata[k];
            g_autofree char *name = name_uniform(entry->name, strchr(entry->name, '.') ? '.' : '_');
            for (size_t server = 0; !found && server < G_N_ELEMENTS(servers); server++)
                found = g_str_has_prefix(name, servers[server]) ? entry : NULL;
        }
    }
    if (found)
        finding_set_fix(finding_add(findings, FINDING_UNMODELLED_SETTING, found->name, found->place,
                                    "%s is for another web server than Tomcat", found->name),
                        "Name the server in spring.web-server.");
}

static void doubt_excluded_pools(const Config *config, GPtrArray *findings) {
    g_autoptr(GPtrArray) excluded = g_ptr_array_new();
    config_list(config, "spring.autoconfigure.exclude", excluded, NULL);
    for (guint i = 0; i < excluded->len; i++)
        if (strstr(((const Entry *)excluded->pdata[i])->value, ".autoconfigure.task.")) {
            finding_add(findings, FINDING_UNMODELLED_SETTING, "spring.autoconfigure.exclude",
                        ((const Entry *)excluded->pdata[i])->place,
                        "spring.autoconfigure.exclude removes one of Boot's pools");
            return;
        }
}

bool config_bind(const Config *config, GsSpring *spring, GPtrArray *findings, Diagnostic **error) {
    spring->properties = gs_properties_new();
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    for (const ModelProperty *property = properties; property < properties + count; property++) {
        BoundProperty bound;
        bool is_read_here = property->field != NO_FIELD || property->unmodelled;
        if (property->library && !g_str_equal(property->library->name, spring->web_server->name))
            continue;
        if (!is_read_here || !gs_is_at_least(spring->boot, property->since))
            continue;
        if (!config_bind_one(config, property, &bound, error))
            return false;
        note_odd_duration(property, &bound, findings);
        if (property->field != NO_FIELD && bound.value != GS_UNSET)
            *(int64_t *)((char *)&spring->properties + property->field) = MAX(bound.value, 0);
        if (property->unmodelled && bound.value == property->unmodelled_value)
            finding_add(findings, FINDING_UNMODELLED_SETTING, property->name, bound.entry->place,
                        "%s=%s is not modelled: %s", property->name, bound.text,
                        property->unmodelled);
    }
    doubt_excluded_pools(config, findings);
    note_misspelt_keys(config, findings);
    return true;
}
