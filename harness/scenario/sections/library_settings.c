#include "harness/scenario/sections/library_settings.h"

#include <inttypes.h>

#include "harness/application/config/binding.h"

static bool check_word(Reader *reader, const Library *library, const char *key, const Node *value) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    EACH_SETTING(setting, library) {
        for (const SettingWord *each = setting->words;
             g_str_equal(setting->key, key) && each && each->value; each++)
            if (each->word &&
                !g_ptr_array_find_with_equal_func(words, each->word, g_str_equal, NULL))
                g_ptr_array_add(words, (void *)each->word);
    }
    if (words->len == 0 || g_ptr_array_find_with_equal_func(words, value->text, g_str_equal, NULL))
        return true;
    g_ptr_array_add(words, NULL);
    g_autofree char *choices = g_strjoinv(" or ", (char **)words->pdata);
    return fail_at(reader->error, value->place, "with library %s, %s is %s", library->name, key,
                   choices);
}

bool check_library_keys(Reader *reader, const Library *library, const Node *keys,
                        const char *const *common) {
    for (size_t i = 0; i < keys->count; i++) {
        const char *key = keys->keys[i]->text;
        if (keys->items[i]->kind == NODE_NULL || g_strv_contains(common, key))
            continue;
        if (!library_setting(library, key))
            return fail_at(reader->error, keys->keys[i]->place, "library %s has no key \"%s\"",
                           library->name, key);
        if (!check_word(reader, library, key, keys->items[i]))
            return false;
    }
    return true;
}

// As the scenario would write it; NULL if it changes nothing.
static const char *text_of(Reader *reader, const LibrarySetting *setting, int64_t value) {
    const char *flag = value ? "true" : "false";
    switch (setting->type) {
    case SETTING_COUNT:
        return arena_printf(reader->arena, "%" PRId64, value);
    case SETTING_DURATION:
        return arena_printf(reader->arena, "%" PRId64 "ms", CLAMP(value, 1, GS_DAY));
    case SETTING_FLAG:
        return setting->words ? word_for(setting, flag) : flag;
    case SETTING_CONSTANT:
        break;
    }
    return setting->words[value].word;
}

bool store_library_settings(Reader *reader, const Library *library, const Shape *shape,
                            const Node *keys, unsigned kinds, void *into) {
    g_auto(NodeBuilder) values = node_builder_new();
    const bool without_boot = shape_value(&flag_shape, node_given(keys, "own-factory"), false);
    const char *container = node_text(node_given(keys, "container"));
    EACH_SETTING(setting, library) {
        if (setting->container && g_strcmp0(setting->container, container) != 0)
            continue;
        BoundProperty bound = {.value = GS_UNSET};
        if (setting->property && !without_boot &&
            gs_is_at_least(reader->model->spring.boot, setting->since) &&
            !config_bind_one(reader->scenario->config, model_property(setting->property), &bound,
                             reader->error))
            return false;
        const char *fallback =
            without_boot && setting->without_boot ? setting->without_boot : setting->fallback;
        const char *text =
            bound.value != GS_UNSET ? text_of(reader, setting, bound.value) : fallback;
        if (!container && g_str_equal(setting->key, "container"))
            container = text ? text : fallback;
        const Place place = bound.entry ? bound.entry->place : keys->place;
        if (text && !node_given(keys, setting->key))
            node_builder_put(&values, node_new(reader->arena, NODE_SCALAR, setting->key, place),
                             node_new(reader->arena, NODE_SCALAR, text, place));
    }
    const Node *implied = node_builder_finish(&values, reader->arena, NODE_MAP, keys->place);
    if (!shape_check_part(shape, library->name, implied, reader->error))
        return false;
    shape_store(shape, implied, kinds, into);
    shape_store(shape, keys, kinds, into);
    return true;
}

bool read_library_bean(Reader *reader, const Node *node, GsBean *bean) {
    const Node *name = node_given(node, "library");
    const GsBeanKind *kind = name ? gs_library(name->text) : NULL;
    if (!kind || !(kind->traits & GS_SCHEDULES))
        return fail_at(reader->error, (name ? name : node)->place,
                       "%s needs the library that it belongs to, such as library: quartz",
                       bean->name);
    bean->library.kind = kind;
    const Library *library = library_named(kind->name);
    bean->library.own_settings = shape_value(&flag_shape, node_given(node, "own-factory"), false);
    EACH_SETTING(setting, library) {
        bean->library.own_settings |= node_given(node, setting->key) != NULL;
    }
    return store_library_settings(reader, library, beans_shape.named, node, 1U << bean->type, bean);
}
