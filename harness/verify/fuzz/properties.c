// Spring's files in both formats, with every value resolved, converted and taken as a profile
// expression.
#include "harness/application/config/binding.h"
#include "harness/application/config/formats.h"
#include "harness/application/config/profiles.h"
#include "harness/application/config/values.h"
#include "harness/support/times.h"
#include "harness/verify/fuzz/fuzz.h"

static void read_value(const Config *config, const Entry *entry) {
    const char *text = config_value(config, entry, NULL);
    int64_t number = 0;
    bool accepted = false;
    if (!text)
        return;
    if (!spring_duration(text, &number))
        g_assert_true(number >= -MAX_DURATION && number <= MAX_DURATION);
    if (!spring_integer(text, &number))
        g_assert_true(number >= INT32_MIN && number <= INT32_MAX);
    config_accepts(config, text, NOWHERE, &accepted, NULL);
}

static void read_all(Config *config) {
    g_autoptr(GPtrArray) findings = findings_new();

    profiles_activate(config, NULL, true, findings, NULL);
    config_bind(config, &(GsSpring){.boot = {3, 5, 0}, .web_server = &gs_tomcat}, findings, NULL);
    for (guint i = 0; i < config->sources->len; i++) {
        const Source *source = config->sources->pdata[i];
        for (guint k = 0; k < source->entries->len; k++)
            read_value(config, source->entries->pdata[k]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    Config config = {.arena = arena, .sources = arena_array(arena)};
    Place start = {.file = "application", .line = 1};
    properties_parse(arena, text->str, size, start, true, config.sources, NULL);
    yaml_properties_parse(arena, text->str, size, start, config.sources, NULL);
    json_properties_parse(arena, &(Entry){"JSON", text->str, start, NULL}, NULL);
    read_all(&config);
    return 0;
}
