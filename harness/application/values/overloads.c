// Which of several methods with one name a call means, as far as its arguments' types are known.
#include "harness/application/values/evaluation.h"

typedef enum { FITS_NOT = -1, FITS_MAYBE, FITS_EXACTLY } Fit;

static const char *const NUMBERS[] = {"int",  "long",   "Int",    "Integer",
                                      "Long", "double", "Double", NULL};
static const char *const FLAGS[] = {"boolean", "Boolean", NULL};

static Fit plain_value_fits(Value value, const char *name) {
    if (value.kind == VALUE_NUMBER)
        return g_strv_contains(NUMBERS, name) ? FITS_EXACTLY : FITS_NOT;
    if (value.kind == VALUE_DURATION)
        return strcmp(name, "Duration") == 0 ? FITS_EXACTLY : FITS_NOT;
    if (g_strv_contains(WORDS("true", "false"), value.text))
        return g_strv_contains(FLAGS, name) ? FITS_EXACTLY : FITS_MAYBE;
    return strcmp(name, "String") == 0 ? FITS_EXACTLY : FITS_NOT;
}

static Fit argument_fits(const Frame *frame, Value value, const Declaration *parameter) {
    Sources *sources = frame->scope.sources;
    const char *name = type_name_of(parameter);
    const Object *object = value.object;
    if (strlen(name) <= 1 ||
        g_strv_contains(WORDS("Object", "Any", "CharSequence", "Number"), name))
        return FITS_MAYBE;
    if (value.kind == VALUE_NUMBER || value.kind == VALUE_DURATION ||
        (value.kind == VALUE_TEXT && !value.is_constant))
        return plain_value_fits(value, name);
    if (!object || (!object->type && !object->declared))
        return FITS_MAYBE;
    const Declaration *own = type_written_at(sources, parameter, parameter->type.from);
    if (own && object->type)
        return g_ptr_array_find(lineage_of(sources, object->type), own, NULL) ? FITS_EXACTLY
                                                                              : FITS_NOT;
    return value_is(frame->scope.machine, value, WORDS(name)) ? FITS_EXACTLY : FITS_MAYBE;
}

static int score(const Frame *frame, const Call *call, const Declaration *method) {
    int total = 0;
    int position = 0;
    EACH_MEMBER(parameter, method) {
        const Fit fit = position < call->count && !call->labels[position]
                            ? argument_fits(frame, call->arguments[position], parameter)
                            : FITS_MAYBE;
        if (fit == FITS_NOT)
            return FITS_NOT;
        total += fit;
        position++;
    }
    return total;
}

static bool same_parameters(const Declaration *one, const Declaration *other) {
    const Declaration *twin = other->first_member;
    EACH_MEMBER(parameter, one) {
        if (!twin || strcmp(type_name_of(parameter), type_name_of(twin)) != 0)
            return false;
        twin = twin->next;
    }
    return !twin;
}

// An inherited one counts unless it is abstract or overridden.
static bool is_another(const GPtrArray *methods, const Declaration *candidate) {
    EACH(const Declaration, known, methods) {
        if (same_parameters(known, candidate))
            return false;
    }
    return candidate->has_block || !span_empty(candidate->body);
}

GPtrArray *overloads_fitting(const Frame *frame, const Call *call, const Declaration *type,
                             const Declaration *method) {
    GPtrArray *methods = g_ptr_array_new();
    g_ptr_array_add(methods, (void *)method);
    const GPtrArray *lineage = lineage_of(frame->scope.sources, type);
    for (guint i = 0; call->count > 0 && i < lineage->len; i++) {
        EACH_MEMBER(other, (const Declaration *)lineage->pdata[i]) {
            if (other->kind == DECLARES_METHOD && strcmp(other->name, method->name) == 0 &&
                method_takes(other, call->count) && is_another(methods, other))
                g_ptr_array_add(methods, (void *)other);
        }
    }
    int best = FITS_NOT;
    for (guint i = 0; methods->len > 1 && i < methods->len; i++)
        best = MAX(best, score(frame, call, methods->pdata[i]));
    for (guint i = methods->len; methods->len > 1 && i-- > 0;)
        if (score(frame, call, methods->pdata[i]) < best)
            g_ptr_array_remove_index(methods, i);
    return methods;
}
