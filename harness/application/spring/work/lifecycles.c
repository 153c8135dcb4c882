// Whether a Lifecycle bean ever says that it runs. Spring stops no other.
#include "harness/application/spring/work/task.h"

static bool is_false(const Code *code) {
    return code && code->kind == CODE_NAME && strcmp(code->name, "false") == 0;
}

static bool begins_false(const Application *application, const Declaration *flag) {
    const Code *value = span_empty(flag->body) ? NULL : code_of(application->arena, flag)->items;
    if (value && strcmp(value->name, "AtomicBoolean") == 0)
        value = value->items;
    return (!value || is_false(value)) && !span_mentions(flag->head, WORDS("Value", "Setter"));
}

// The field in `return running` or `return running.get()`; else NULL.
static const Declaration *running_flag(const Application *application, const Declaration *asked) {
    const Code *answer = code_of(application->arena, asked)->items;
    if (answer && answer->kind == CODE_JUMP)
        answer = answer->target;
    if (answer && answer->kind == CODE_CALL && strcmp(answer->name, "get") == 0)
        answer = answer->target;
    const bool is_own =
        answer && (answer->kind == CODE_NAME ||
                   (answer->kind == CODE_MEMBER && strcmp(answer->target->name, "this") == 0));
    return is_own
               ? member_seen_from(application->sources, asked, DECLARES_VARIABLE, answer->name, 0)
               : NULL;
}

static bool names(const Code *code, const Declaration *flag) {
    return code && (code->kind == CODE_NAME || code->kind == CODE_MEMBER) &&
           strcmp(code->name, flag->name) == 0;
}

static bool may_raise(const Code *code, const Declaration *flag) {
    const Code *last = NULL;
    EACH_ITEM(argument, code) {
        // Whoever is given an AtomicBoolean can set it.
        if (names(argument, flag) && code->kind != CODE_BLOCK &&
            span_mentions(flag->body, WORDS("AtomicBoolean")))
            return true;
        last = argument;
    }
    if (!names(code->target, flag))
        return false;
    if (code->kind == CODE_ASSIGN)
        return !is_false(code->other);
    return (code->kind == CODE_CALL || code->kind == CODE_REFERENCE) &&
           strcmp(code->name, "get") != 0 && !is_false(last);
}

static bool can_be_started(Application *application, const Bean *bean) {
    const Declaration *start =
        member_inherited(application->sources, bean->type, DECLARES_METHOD, "start", 0);
    if (!start || !*bean->type->name || g_hash_table_contains(application->works->roots, start))
        return true;
    const GPtrArray *files = files_mentioning(application->sources, WORDS(bean->type->name));
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if ((code->kind == CODE_CALL || code->kind == CODE_REFERENCE) &&
                strcmp(code->name, "start") == 0 && code->in != start)
                return true;
        }
    }
    return false;
}

static bool raises_in(Application *application, const Bean *bean, const Declaration *flag,
                      const SourceFile *file) {
    const GPtrArray *nodes = code_within(application->arena, file->root);
    EACH(const Code, code, nodes) {
        if (may_raise(code, flag) &&
            (strcmp(code->in->name, "start") != 0 || can_be_started(application, bean)))
            return true;
    }
    return false;
}

bool lifecycle_never_runs(Application *application, const Bean *bean) {
    const Declaration *asked =
        member_inherited(application->sources, bean->type, DECLARES_METHOD, "isRunning", 0);
    const Declaration *flag = asked ? running_flag(application, asked) : NULL;
    if (!flag || !begins_false(application, flag) || raises_in(application, bean, flag, flag->file))
        return false;
    if (has_modifier(flag, "private"))
        return true;
    const GPtrArray *files = files_mentioning(application->sources, WORDS(flag->owner->name));
    EACH(const SourceFile, file, files) {
        if (raises_in(application, bean, flag, file))
            return false;
    }
    return true;
}
