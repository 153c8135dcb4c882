// What can be asked of an object, and of the calls that made it.
#include "harness/application/values/evaluation.h"
#include "harness/libraries/table.h"

enum { MAX_CHAIN = 30 };

Object *object_new(Machine *machine, const Declaration *type) {
    Object *object = ARENA_NEW(machine->arena, Object, 1);
    object->type = type;
    object->count = UNCOUNTED;
    return object;
}

Object *class_object(Machine *machine, const Declaration *type) {
    Object *object = g_hash_table_lookup(machine->classes, type);
    if (!object) {
        object = object_new(machine, type);
        object->state = OBJECT_CLASS;
        g_hash_table_insert(machine->classes, (void *)type, object);
    }
    return object;
}

static bool inherits_like(Machine *machine, const Declaration *type, const char *const *globs) {
    Sources *sources = machine->scope.sources;
    const GPtrArray *lineage = lineage_of(sources, type);
    EACH(const Declaration, each, lineage) {
        EACH_OUTER_TOKEN(word, each->type) {
            if (word->kind == TOKEN_WORD && names_match(globs, word->text) &&
                !type_seen_from(sources, each->owner, word->text))
                return true;
        }
    }
    return false;
}

static bool is_like(Machine *machine, Value value, const char *const *globs, int links) {
    const Object *object = value.object;
    if (value.kind == VALUE_SYMBOL) {
        // TimeUnit.SECONDS is a TimeUnit, and System.out belongs to System.
        g_auto(GStrv) parts = g_strsplit(value.text, ".", -1);
        const guint count = g_strv_length(parts);
        return count > 0 && (names_match(globs, parts[count - 1]) ||
                             (count > 1 && g_ascii_isupper(*parts[count - 2]) &&
                              names_match(globs, parts[count - 2])));
    }
    if (!object || links > MAX_CHAIN)
        return value.kind == VALUE_TEXT && names_match(globs, "String");
    for (const char *const *class = object->classes; class && *class; class ++)
        if (names_match(globs, *class))
            return true;
    if (object->choices)
        return is_like(machine, object_value(object->choices->pdata[0]), globs, links + 1);
    if (object->declared && names_match(globs, object->declared))
        return true;
    if (object->type)
        return inherits_like(machine, object->type, globs);
    const Call *maker = object->made_by;
    // An element that has a type of its own is not of its collection's kind.
    if (!maker ||
        (object->declared && (maker->role == ROLE_ELEMENT || strcmp(maker->name, "next") == 0)))
        return false;
    // Kotlin's flow { } inside a class is no method of that class.
    const bool is_bare = maker->code && maker->code->kind == CODE_CALL && !maker->code->target;
    if (is_bare && names_match(globs, maker->name))
        return true;
    if (maker->constructs || maker->receiver.kind == VALUE_NULL)
        return names_match(globs, maker->name);
    return is_like(machine, maker->receiver, globs, links + 1);
}

bool value_is(Machine *machine, Value value, const char *const *globs) {
    return is_like(machine, value, globs, 0);
}

static void add_parts(GPtrArray *parts, const Call *call) {
    for (int i = 0; i < call->count; i++)
        list_add_once(parts, call->arguments[i].object);
}

bool value_derives_from(Value value, const Object *source) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    list_add_once(parts, value.object);
    for (guint i = 0; i < parts->len && i < MAX_CHAIN * 4; i++) {
        const Object *object = parts->pdata[i];
        if (same_object(object, source))
            return true;
        list_add_once(parts, object->element.object);
        for (guint k = 0; object->choices && k < object->choices->len; k++)
            list_add_once(parts, object->choices->pdata[k]);
        if (object->made_by) {
            list_add_once(parts, object->made_by->receiver.object);
            add_parts(parts, object->made_by);
        }
        for (guint k = 0; object->calls && k < MIN(object->calls->len, MAX_CHAIN); k++) {
            const Call *call = object->calls->pdata[k];
            if (names_match(WORDS("add", "put", "offer", "set?*"), call->name))
                add_parts(parts, call);
        }
    }
    return false;
}

bool same_object(const Object *one, const Object *other) {
    return one && other &&
           (one == other ||
            (one->field && one->field == other->field && one->holder == other->holder));
}

const Call *call_made_on(const Object *object, const char *const *names) {
    for (int links = 0; object && links < MAX_CHAIN; links++) {
        for (guint i = object->calls ? object->calls->len : 0; i-- > 0;) {
            const Call *call = object->calls->pdata[i];
            if (g_strv_contains(names, call->name))
                return call;
        }
        if (!object->made_by || g_strv_contains(names, object->made_by->name))
            return object->made_by;
        object = object->made_by->receiver.object;
    }
    return NULL;
}

Value call_argument(const Call *call, int position) {
    return position >= 0 && position < call->count ? call->arguments[position] : NULL_VALUE;
}

Value call_argument_named(const Call *call, const char *label, int position) {
    for (int i = 0; i < call->count; i++)
        if (g_strcmp0(call->labels[i], label) == 0)
            return call->arguments[i];
    return position >= 0 && position < call->count && !call->labels[position]
               ? call->arguments[position]
               : NULL_VALUE;
}

Place call_place(const Call *call) { return call->code ? code_place(call->code) : NOWHERE; }
