// Tuned settings as text to paste.
#include "reports/views/tune.h"

static Word value_word(const GsChange *change, int64_t value) {
    if (change->setting.kind == GS_SETTING_WEB_SHUTDOWN)
        return value ? (Word){"graceful"} : (Word){"immediate"};
    if (change->kind == GS_CHANGE_FLAG)
        return value ? (Word){"true"} : (Word){"false"};
    if (value == GS_UNSET || value >= GS_FOREVER)
        return (Word){"none"};
    return change->kind == GS_CHANGE_SIZE ? number_word(value) : setting_word(value);
}

static char *dependencies_text(const GsScenario *scenario, int bean) {
    GsIndexes needs = scenario->beans[bean].depends_on;
    json_t *names = json_array();
    for (size_t i = 0; i < needs.count; i++)
        json_array_append_new(names, json_text(scenario->beans[needs.items[i]].name));
    char *dumped = json_dumps(names, 0);
    char *text = g_strdup(dumped);
    free(dumped);
    json_decref(names);
    return text;
}

char *tuned_value(const GsTuning *tuning, const GsChange *change) {
    const GsSetting setting = change->setting;
    if (setting.kind == GS_SETTING_DEPENDS_ON)
        return dependencies_text(tuning->tuned, setting.bean);
    if (setting.kind == GS_SETTING_BEAN_TYPE)
        return g_strdup(gs_bean_kind(&tuning->tuned->beans[setting.bean])->name);
    Word value = value_word(change, change->value);
    return setting.kind == GS_SETTING_ON_DESTROY
               ? g_strdup_printf("[shutdown, {await: %s}]", value.text)
               : g_strdup(value.text);
}

Word before_word(const GsChange *change) {
    bool is_code =
        change->kind == GS_CHANGE_OF_BEAN || change->setting.kind == GS_SETTING_ON_DESTROY;
    return is_code ? (Word){"as written"} : value_word(change, change->before);
}

void add_pastes(Section *section, json_t *json, const GArray *pastes) {
    json_t *list = json_array();
    for (guint i = 0; i < pastes->len; i++) {
        const Paste *paste = &g_array_index(pastes, Paste, i);
        section_heading(section, DEPTH_MAIN, "%s", paste->where);
        section_code(section, paste->lines);
        json_array_append_new(list,
                              json_pack("{so ss so}", "where", json_text(paste->where), "language",
                                        paste->language, "lines", json_text(paste->lines)));
    }
    json_object_set_new(json, "paste", list);
}
