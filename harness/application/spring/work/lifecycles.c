// Whether a Lifecycle bean ever says that it runs. Spring stops no other.
#include "harness/application/spring/work/task.h"

// The field in `return running` or `return running.get()`, if it begins as false; else NULL.
static const Declaration *running_flag(const Application *application, const Declaration *asked) {
    const Declaration *flag = NULL;
    EACH_TOKEN(token, asked->body) {
        if (token_among(token, WORDS("{", "}", "return", ";", "this", ".", "get", "(", ")", "=")))
            continue;
        if (flag || !(flag = member_seen_from(application->sources, asked, DECLARES_VARIABLE,
                                              token->text, 0)))
            return NULL;
    }
    if (!flag || span_mentions(flag->head, WORDS("Value", "Setter")))
        return NULL;
    EACH_TOKEN(token, flag->body) {
        if (!token_among(token, WORDS("new", "AtomicBoolean", "(", ")", "false")))
            return NULL;
    }
    return flag;
}

static bool may_raise(const Token *name) {
    if (token_is(name + 1, "="))
        return !token_is(name + 2, "false");
    if (!token_is(name + 1, ".") || token_is(name + 2, "get"))
        return false;
    const Span arguments = call_arguments(name + 2);
    return span_empty(arguments) || !token_is(arguments.to - 1, "false");
}

static bool can_be_started(Application *application, const Bean *bean) {
    const Declaration *start =
        member_inherited(application->sources, bean->type, DECLARES_METHOD, "start", 0);
    if (!start || !*bean->type->name || g_hash_table_contains(application->works->roots, start))
        return true;
    const GPtrArray *files = files_mentioning(application->sources, WORDS(bean->type->name));
    EACH(const SourceFile, file, files) {
        EACH_TOKEN(token, file->tokens) {
            const bool is_declared = token_among(token - 1, WORDS("void", "fun"));
            if (token_is(token, "start") && !is_declared &&
                declaration_around(file, token) != start)
                return true;
        }
    }
    return false;
}

static bool raises_in(Application *application, const Bean *bean, const Declaration *flag,
                      const SourceFile *file) {
    EACH_TOKEN(token, file->tokens) {
        if (!token_is(token, flag->name) || token + 2 == flag->body.from || !may_raise(token))
            continue;
        if (strcmp(declaration_around(file, token)->name, "start") != 0 ||
            can_be_started(application, bean))
            return true;
    }
    return false;
}

bool lifecycle_never_runs(Application *application, const Bean *bean) {
    const Declaration *asked =
        member_inherited(application->sources, bean->type, DECLARES_METHOD, "isRunning", 0);
    const Declaration *flag = asked ? running_flag(application, asked) : NULL;
    if (!flag || raises_in(application, bean, flag, flag->file))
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
