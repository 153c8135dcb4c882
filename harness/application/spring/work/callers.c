// Hand-offs outside the known tasks. From each, the callers are climbed until the code is reached
// that Spring runs at start-up, or that nothing here is seen to call, as a controller's is.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

enum { MAX_CLIMB = 12 };

typedef enum { UNASKED, CALLERS_UNKNOWN, CALLERS_KNOWN } Answer;

static Answer climb(Application *application, const Declaration *member, int height);

static bool is_entered(const Application *application, const Declaration *member) {
    return g_hash_table_contains(application->works->entered, member);
}

bool is_run_by_a_task(const Application *application, const Declaration *method) {
    EACH(const Work, work, application->works->all) {
        EACH(const Call, call, work->trace->calls) {
            if (work->task && call->method == method)
                return true;
        }
    }
    return false;
}

static const char *heard_event(Application *application, const Declaration *method) {
    const GPtrArray *listeners = event_listeners(application);
    EACH(const Listener, listener, listeners) {
        if (listener->method == method)
            return listener->event;
    }
    return NULL;
}

// The calls that may be of it, in the files that name its class or a supertype.
static GPtrArray *call_sites(Application *application, const Declaration *method,
                             const char *name) {
    Sources *sources = application->sources;
    GPtrArray *words = list_new(application->arena);
    const GPtrArray *lineage = lineage_of(sources, method->owner);
    const GPtrArray *family =
        *method->owner->name ? descendants_of(sources, method->owner) : lineage;
    EACH(const Declaration, type, lineage) {
        list_add_once(words, *type->name ? type->name : name);
    }
    EACH(const Declaration, type, family) { list_add_once(words, *type->name ? type->name : name); }
    const bool by_method = strcmp(name, method->name) == 0;
    const GPtrArray *files =
        files_mentioning(sources, by_method ? list_ended(application->arena, words) : WORDS(name));
    GPtrArray *sites = list_new(application->arena);
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = span_mentions(file->tokens, WORDS(name))
                                     ? code_within(application->arena, file->root)
                                     : NULL;
        for (guint i = 0; nodes && i < nodes->len; i++) {
            const Code *code = nodes->pdata[i];
            const bool fits =
                code->kind == CODE_REFERENCE || code->kind == CODE_NEW ||
                (code->kind == CODE_CALL && (!by_method || method_takes(method, item_count(code))));
            if (fits && strcmp(code->name, name) == 0 && named_member_around(code->in) != method)
                g_ptr_array_add(sites, (void *)code);
        }
    }
    return sites;
}

// Whether the caller's trace would show this call, unless its branch is decided the other way.
static bool is_plain_call(Application *application, const Code *site, const Declaration *method) {
    for (const Code *each = code_of(application->arena, site->in); each; each = each->following)
        if (each->kind == CODE_LAMBDA && code_is_inside(site, each))
            return false;
    if (site->kind != CODE_CALL || named_member_around(site->in) != site->in)
        return false;
    const Declaration *type = enclosing_type(site->in);
    if (site->target && !token_is(site->target->token, "this")) {
        const Declaration *field = member_seen_from(application->sources, site->in,
                                                    DECLARES_VARIABLE, site->target->name, 0);
        type = field ? type_seen_from(application->sources, field, type_name_of(field)) : NULL;
    }
    return type && g_ptr_array_find(lineage_of(application->sources, type), method->owner, NULL);
}

static void follow_creation(Application *application, const Declaration *member) {
    if (annotation_named(member, "Bean").name) {
        const Bean bean = bean_from_factory(application, member);
        if (!bean.inactive)
            work_add(application, (Work){NULL, RUN_BY_CALL_AT_START,
                                         bean_factory_trace(application, &bean), member, NULL});
        return;
    }
    const GPtrArray *beans = beans_with(application, member->owner);
    EACH(const Bean, bean, beans) {
        Object *object = bean->inactive ? NULL : bean_object(application, bean);
        if (!object)
            continue;
        work_add(application, (Work){NULL, RUN_BY_CALL_AT_START,
                                     bean_factory_trace(application, bean), member, NULL});
        work_add(application, (Work){NULL, RUN_BY_CALL_AT_START,
                                     object_creation(application->machine, object), member, NULL});
    }
}

static void follow_as_root(Application *application, const Declaration *method, RunBy run_by) {
    const GPtrArray *beans = beans_running(application, method);
    EACH(const Bean, bean, beans) {
        if (!bean->inactive)
            work_add(application,
                     (Work){NULL, run_by, trace_in_bean(application, bean, method), method, NULL});
    }
}

static bool is_part_of_creation(Application *application, const Declaration *member) {
    return annotation_named(member, "Bean").name ||
           ((member->kind != DECLARES_METHOD || runs_at_creation(member)) && !is_static(member) &&
            beans_with(application, member->owner)->len > 0);
}

static bool is_async(Application *application, const Declaration *method) {
    return can_be_proxied(method) &&
           async_on(application, &(Bean){.type = method->owner}, method).name &&
           !why_async_is_off(application, declared_at(method));
}

static Answer climb_callers(Application *application, const Declaration *member, int height) {
    const bool builds = member->kind != DECLARES_METHOD || is_constructor(member);
    const char *event = heard_event(application, member);
    const GPtrArray *sites = call_sites(application, member,
                                        event    ? event
                                        : builds ? member->owner->name
                                                 : member->name);
    bool plain = false;
    bool hidden = false;
    EACH(const Code, site, sites) {
        climb(application, named_member_around(site->in), height + 1);
        const bool is_plain = is_plain_call(application, site, member);
        plain |= is_plain;
        hidden |= !is_plain;
    }
    return plain && !hidden && !application->works->cut_short ? CALLERS_KNOWN : CALLERS_UNKNOWN;
}

static Answer climb(Application *application, const Declaration *member, int height) {
    GHashTable *answers = application->works->answers;
    Answer answer = GPOINTER_TO_INT(g_hash_table_lookup(answers, member));
    if (answer != UNASKED || !member->owner || member->kind == DECLARES_TYPE)
        return answer;
    g_hash_table_insert(answers, (void *)member, GINT_TO_POINTER(CALLERS_UNKNOWN));
    if (why_code_inactive(application, member))
        return CALLERS_KNOWN;
    if (is_part_of_creation(application, member)) {
        follow_creation(application, member);
        return CALLERS_KNOWN;
    }
    answer = height < MAX_CLIMB ? climb_callers(application, member, height) : CALLERS_UNKNOWN;
    g_hash_table_insert(answers, (void *)member, GINT_TO_POINTER(answer));
    const bool is_served = span_mentions(member->head, REQUEST_MAPPINGS);
    if (member->kind != DECLARES_METHOD ||
        g_hash_table_contains(application->works->roots, member) ||
        ((answer == CALLERS_KNOWN || is_entered(application, member)) && !is_served) ||
        is_async(application, member))
        return answer;
    const bool is_main =
        strcmp(member->name, "main") == 0 || (is_constructor(member) && is_static(member));
    follow_as_root(application, member, is_main ? RUN_BY_CALL_AT_START : RUN_BY_UNSEEN_CALLER);
    return answer;
}

bool find_callers(Application *application, const Declaration *method) {
    return climb(application, method, 0) == CALLERS_KNOWN;
}

void find_callers_in(Application *application, const SourceFile *file, const char *const *calls) {
    const GPtrArray *nodes = code_within(application->arena, file->root);
    EACH(const Code, code, nodes) {
        if (code->kind == CODE_CALL && g_strv_contains(calls, code->name))
            climb(application, named_member_around(code->in), 0);
    }
}

// Many methods are called `execute` or `start`, so its own method is asked what this one is.
static bool hands_over(Application *application, const Code *code) {
    const Declaration *member = named_member_around(code->in);
    if (member != code->in || member->kind != DECLARES_METHOD || runs_at_creation(member) ||
        annotation_named(member, "Bean").name)
        return true;
    const Trace *trace = trace_method(application->machine,
                                      object_injected(application->machine, member->owner), member);
    EACH(const Call, call, trace->calls) {
        if (role_hands_over(call->role) || role_registers(call->role))
            return true;
    }
    return false;
}

void find_other_hand_offs(Application *application) {
    GPtrArray *list = list_new(application->arena);
    for (const KnownCall *row = KNOWN_CALLS; row->role != ROLE_OTHER; row++)
        for (size_t i = 0; (role_hands_over(row->role) ||
                            (role_registers(row->role) && row->role != ROLE_ADD_HANDLER)) &&
                           row->names[i];
             i++)
            g_ptr_array_add(list, (void *)row->names[i]);
    // The handlers are registered with add(), which is too common a word to look for.
    g_ptr_array_add(list, "getShutdownHandlers");
    const char *const *names = list_ended(application->arena, list);
    const GPtrArray *files = files_mentioning(application->sources, names);
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if ((code->kind == CODE_CALL || code->kind == CODE_REFERENCE) &&
                g_strv_contains(names, code->name) && !why_code_inactive(application, code->in) &&
                hands_over(application, code))
                climb(application, named_member_around(code->in), 0);
        }
    }
}
