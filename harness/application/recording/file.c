#include "harness/application/recording/file.h"

#include <string.h>

#include "harness/support/file.h"

#define FORMAT "gracesim-recording"
// Epoch milliseconds fit, and sums of a few cannot overflow.
#define LARGEST_NUMBER 1000000000000000

enum { VERSION = 1, MAX_RECORDING_BYTES = 64 << 20 };

// "?" may be left out, and "*" is a list, which may be too. A key that is not here is ignored.
typedef struct Field {
    const char *key;
    enum { COUNT, NUMBER, TEXT, FLAG, OBJECT, TEXTS_BY_KEY, SCALARS_BY_KEY } type;
    const struct Field *fields; // of an object
} Field;

#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})
#define IS(key, type)                                                                              \
    { key, type, NULL }

static const Field MOMENT[] = {IS("at", TEXT), IS("?bean", TEXT), {0}};

static const Field CONTEXT[] = {
    IS("id", COUNT),
    IS("?application", TEXT),
    IS("started_ms", COUNT),
    IS("?closing_ms", COUNT),
    IS("?closed_ms", COUNT),
    IS("?boot", TEXT),
    IS("*profiles", TEXT),
    IS("?zone", TEXT),
    IS("?web_server", TEXT),
    IS("?properties", TEXTS_BY_KEY),
    {"*containers", OBJECT,
     FIELDS(IS("?bean", TEXT), IS("?binding", TEXT), IS("?anonymous", FLAG), IS("class", TEXT),
            IS("*tasks", COUNT), IS("settings", SCALARS_BY_KEY))},
    {"*beans", OBJECT,
     FIELDS(IS("name", TEXT), IS("class", TEXT), IS("*types", TEXT), IS("?own", FLAG),
            IS("?destroyed", FLAG), IS("?phase", NUMBER), IS("*needs", TEXT))},
    {"*steps", OBJECT,
     FIELDS(IS("step", TEXT), IS("?of", TEXT), IS("?phase", NUMBER), IS("?pool", COUNT),
            IS("?limit_ms", COUNT), IS("start_ms", COUNT), IS("?end_ms", COUNT))},
    {0},
};

static const Field POOL[] = {
    IS("id", COUNT),
    IS("?shared", TEXT),
    IS("?part_of", COUNT),
    IS("?context", COUNT),
    IS("?bean", TEXT),
    IS("?field", TEXT),
    IS("?boot", FLAG),
    IS("?wrapped", FLAG),
    IS("?class", TEXT),
    IS("?settings", SCALARS_BY_KEY),
    {"*stops", OBJECT,
     FIELDS(IS("at", TEXT), IS("?bean", TEXT), IS("call", TEXT), IS("?limit_ms", COUNT))},
    {0},
};

static const Field WAY[] = {
    IS("by", TEXT),
    IS("?pool", COUNT),
    IS("?library", TEXT),
    {"?moment", OBJECT, MOMENT},
    {"?timing", OBJECT,
     FIELDS(IS("?cron", TEXT), IS("?zone", TEXT), IS("?fixed_rate_ms", COUNT),
            IS("?fixed_delay_ms", COUNT), IS("?initial_delay_ms", COUNT), IS("?trigger", TEXT))},
    IS("?exclusive", FLAG),
    IS("*via", TEXT),
    IS("?calls_at_start", COUNT),
    IS("?calls_from_outside", COUNT),
    IS("?delay_ms", COUNT),
    {0},
};

static const Field TASK[] = {
    IS("id", COUNT),
    IS("class", TEXT),
    IS("method", TEXT),
    IS("?inline", FLAG),
    IS("?source", TEXT),
    IS("?line", COUNT),
    IS("?annotation", TEXT),
    IS("?qualifier", TEXT),
    {"*ways", OBJECT, WAY},
    IS("?async_pool", COUNT),
    {"*hands_off", OBJECT,
     FIELDS(IS("task", COUNT), IS("count", COUNT), IS("after_start_ms", COUNT),
            IS("?before_end_ms", COUNT), IS("?delay_ms", COUNT), IS("?waits", FLAG))},
    IS("*uses", TEXT),
    {"*flags", OBJECT,
     FIELDS(IS("name", TEXT), {"?set", OBJECT, MOMENT}, IS("looks", COUNT),
            IS("longest_gap_ms", COUNT))},
    IS("?swallows_interrupts", FLAG),
    IS("?reactive", FLAG),
    IS("?batch", FLAG),
    IS("?stops_others", FLAG),
    IS("?closes", FLAG),
    IS("?cancels_unknown", FLAG),
    {"?cancelled", OBJECT, FIELDS(IS("at", TEXT), IS("?bean", TEXT), IS("?interrupts", FLAG))},
    IS("runs", COUNT),
    IS("total_ms", COUNT),
    IS("longest_ms", COUNT),
    IS("?longest_unfinished_ms", COUNT),
    IS("?first_start_ms", COUNT),
    IS("?running", COUNT),
    {"*last_runs", OBJECT, FIELDS(IS("start_ms", COUNT), IS("?end_ms", COUNT), IS("?fate", TEXT))},
    {"?in_stop", OBJECT,
     FIELDS(IS("?completed", COUNT), IS("?interrupted", COUNT), IS("?failed", COUNT),
            IS("?waiting", COUNT), IS("?rejected", COUNT))},
    {0},
};

static const Field TOP[] = {
    IS("version", COUNT),
    IS("java", COUNT),
    IS("began_at_ms", COUNT),
    IS("until_ms", COUNT),
    IS("?handlers", COUNT),
    {"*contexts", OBJECT, CONTEXT},
    {"*pools", OBJECT, POOL},
    {"*tasks", OBJECT, TASK},
    {"?stop", OBJECT,
     FIELDS(IS("began_ms", COUNT), IS("?halted_ms", COUNT),
            {"*busy_threads", OBJECT, FIELDS(IS("thread", TEXT), IS("in", TEXT))})},
    IS("*gaps", TEXT),
    {0},
};

typedef struct {
    const char *file;
    GString *path; // to the value in hand
    Diagnostic **error;
} Checking;

static bool damaged(const Checking *checking, const char *how) {
    return fail_at(checking->error, IN_FILE(checking->file), "the recording is damaged: %s %s",
                   checking->path->str + 1, how);
}

static bool is_number(const json_t *value, int64_t least) {
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= LARGEST_NUMBER;
}

static bool holds_only(const json_t *object, bool texts) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (!json_is_string(value) &&
            (texts || !(json_is_boolean(value) || is_number(value, -LARGEST_NUMBER))))
            return false;
    }
    return json_is_object(object);
}

static bool check_fields(const Checking *checking, const json_t *object, const Field *fields);

static bool check_value(const Checking *checking, const json_t *value, const Field *field) {
    switch (field->type) {
    case COUNT:
    case NUMBER:
        return is_number(value, field->type == COUNT ? 0 : INT32_MIN) ||
               damaged(checking, "is no whole number within its range");
    case TEXT:
        return json_is_string(value) || damaged(checking, "is no text");
    case FLAG:
        return json_is_boolean(value) || damaged(checking, "is neither true nor false");
    case OBJECT:
        return json_is_object(value) ? check_fields(checking, value, field->fields)
                                     : damaged(checking, "is no object");
    default:
        return holds_only(value, field->type == TEXTS_BY_KEY) ||
               damaged(checking, "is no object of plain values");
    }
}

static bool check_field(const Checking *checking, const json_t *value, const Field *field) {
    if (!value)
        return strchr("?*", *field->key) || damaged(checking, "is missing");
    if (*field->key != '*')
        return check_value(checking, value, field);
    if (!json_is_array(value))
        return damaged(checking, "is no list");
    const size_t length = checking->path->len;
    for (size_t i = 0; i < json_array_size(value); i++) {
        g_string_append_printf(g_string_truncate(checking->path, length), "[%zu]", i);
        if (!check_value(checking, json_array_get(value, i), field))
            return false;
    }
    return true;
}

static bool check_fields(const Checking *checking, const json_t *object, const Field *fields) {
    const size_t length = checking->path->len;
    for (const Field *field = fields; field->key; field++) {
        const char *key = field->key + strspn(field->key, "?*");
        g_string_append_printf(g_string_truncate(checking->path, length), ".%s", key);
        if (!check_field(checking, json_object_get(object, key), field))
            return false;
    }
    return true;
}

static void release(void *json) { json_decref(json); }

static bool check_file(const json_t *file, const char *path, Diagnostic **error) {
    if (!text_is(file, "format", FORMAT))
        return fail_at(error, IN_FILE(path), "this is not a file that `gracesim record` wrote");
    if (json_is_integer(json_object_get(file, "version")) && number_at(file, "version") != VERSION)
        return fail_at(error, IN_FILE(path),
                       "the recording has version %" G_GINT64_FORMAT ", and this gracesim reads "
                       "version %d; record it again with this gracesim's agent",
                       number_at(file, "version"), VERSION);
    g_autoptr(GString) at = g_string_new(NULL);
    return check_fields(&(Checking){path, at, error}, file, TOP) &&
           (json_array_size(json_object_get(file, "contexts")) > 0 ||
            fail_at(error, IN_FILE(path), "the recording holds no application context"));
}

// PowerShell saves what `kubectl exec ... cat` prints as UTF-16.
static const char *as_utf8(Arena *arena, const char *text, size_t *length) {
    gsize written = 0;
    const char *converted =
        *length >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2))
            ? arena_keep(arena,
                         g_convert(text, (gssize)*length, "UTF-8", "UTF-16", NULL, &written, NULL),
                         g_free)
            : NULL;
    const size_t mark = *length >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3) ? 3 : 0;
    *length = converted ? written : *length - mark;
    return converted ? converted : text + mark;
}

const json_t *recording_parse(Arena *arena, const char *path, const char *text, size_t length,
                              Diagnostic **error) {
    text = as_utf8(arena, text, &length);
    json_error_t fault;
    const json_t *file = arena_keep(arena, json_loadb(text, length, 0, &fault), release);
    if (file)
        return check_file(file, path, error) ? file : NULL;
    const Place place = {path, MAX(fault.line, 0), 0};
    if (!g_strstr_len(text, (gssize)length, FORMAT))
        fail_at(error, IN_FILE(path),
                length ? "this is not a file that `gracesim record` wrote"
                       : "the recording is empty");
    else if ((size_t)fault.position >= length)
        fail_at(error, place, "the recording is cut short; copy the whole file again");
    else
        fail_at(error, place, "the recording is damaged: %s", fault.text);
    return NULL;
}

const json_t *recording_load(Arena *arena, const char *path, Diagnostic **error) {
    size_t length;
    g_autofree char *text = file_read(path, MAX_RECORDING_BYTES, &length, error);
    return text ? recording_parse(arena, path, text, length, error) : NULL;
}

const json_t *entry_with_id(const json_t *object, const char *key, const json_t *id) {
    EACH_UNDER(entry, object, key) {
        if (json_equal(json_object_get(entry, "id"), id))
            return entry;
    }
    return NULL;
}
