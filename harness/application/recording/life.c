#include "harness/application/recording/life.h"

#include <string.h>

#include "harness/application/spring/beans.h"

const char *simple_class_name(const char *class) {
    const char *simple = class;
    for (const char *at = class; *at; at++)
        if ((*at == '.' || *at == '$') && at[1] && !g_ascii_isdigit(at[1]))
            simple = at + 1;
    return simple;
}

static bool is_wished(const json_t *context, ContextWish wish) {
    const char *class = text_at(context, "application");
    if (wish.number)
        return number_at(context, "id") == wish.number;
    return !wish.application || text_is(context, "application", wish.application) ||
           (class && g_str_equal(simple_class_name(class), wish.application));
}

static void fail_to_choose(const char *path, const json_t *file, Diagnostic **error) {
    g_autoptr(GString) list = g_string_new(NULL);
    EACH_UNDER(context, file, "contexts") {
        const char *class = text_at(context, "application");
        g_string_append_printf(list, "%s%" G_GINT64_FORMAT " is %s", list->len ? ", " : "",
                               number_at(context, "id"), class ? class : "without a main class");
        EACH_UNDER(profile, context, "profiles") {
            g_string_append_printf(list, "%s%s", profile_index ? "+" : " with the profile ",
                                   json_string_value(profile));
        }
    }
    fail_at(error, IN_FILE(path), "choose one of its contexts with --context NUMBER: %s",
            list->str);
}

static const json_t *bean_of_class(const json_t *context, const char *class) {
    const json_t *heir = NULL;
    EACH_UNDER(bean, context, "beans") {
        if (text_is(bean, "class", class))
            return bean;
        EACH_UNDER(type, bean, "types") {
            if (!heir && g_str_equal(json_string_value(type), class))
                heir = bean;
        }
    }
    return heir;
}

// The agent knows a task by its class, whichever context runs it.
static bool is_anothers(const Life *life, const json_t *task) {
    const char *class = text_at(task, "class");
    if (bean_of_class(life->context, class))
        return false;
    EACH_UNDER(context, life->file, "contexts") {
        if (bean_of_class(context, class))
            return true;
    }
    return false;
}

Life *life_choose(Arena *arena, const char *path, const json_t *file, ContextWish wish,
                  Diagnostic **error) {
    Life *life = ARENA_NEW(arena, Life, 1);
    *life = (Life){arena, path, file, NULL, list_new(arena)};
    int matches = 0;
    EACH_UNDER(context, file, "contexts") {
        if (is_wished(context, wish)) {
            life->context = context;
            matches++;
        }
    }
    if (matches != 1) {
        fail_to_choose(path, file, error);
        return NULL;
    }
    EACH_UNDER(task, file, "tasks") {
        if (!is_anothers(life, task))
            g_ptr_array_add(life->tasks, (void *)task);
    }
    return life;
}

Life *life_load(Arena *arena, const char *path, ContextWish wish, Diagnostic **error) {
    const json_t *file = recording_load(arena, path, error);
    return file ? life_choose(arena, path, file, wish, error) : NULL;
}

const json_t *life_bean(const Life *life, const char *name) {
    EACH_UNDER(bean, life->context, "beans") {
        if (text_is(bean, "name", name))
            return bean;
    }
    return NULL;
}

const json_t *life_bean_of_class(const Life *life, const char *class) {
    return bean_of_class(life->context, class);
}

const json_t *life_task(const Life *life, const json_t *id) {
    EACH(const json_t, task, life->tasks) {
        if (json_equal(json_object_get(task, "id"), id))
            return task;
    }
    return NULL;
}

const json_t *life_pool(const Life *life, const json_t *id) {
    const json_t *pool = entry_with_id(life->file, "pools", id);
    const json_t *whole = json_object_get(pool, "part_of");
    return whole ? entry_with_id(life->file, "pools", whole) : pool;
}

const char *life_task_name(const Life *life, const json_t *task) {
    const char *class = text_at(task, "class");
    const json_t *bean = life_bean_of_class(life, class);
    const char *owner =
        bean ? text_at(bean, "name") : default_bean_name(life->arena, simple_class_name(class));
    const char *method = text_at(task, "method");
    return *method == '<' ? owner : arena_printf(life->arena, "%s.%s", owner, method);
}

bool life_property_is(const Life *life, const char *name, const char *value) {
    const char *text = text_at(json_object_get(life->context, "properties"), name);
    return text && g_ascii_strcasecmp(text, value) == 0;
}

int64_t life_length(const Life *life) {
    const json_t *closing = json_object_get(life->context, "closing_ms");
    const int64_t end = closing ? json_integer_value(closing) : number_at(life->file, "until_ms");
    return MAX(end - number_at(life->context, "started_ms"), 1);
}
