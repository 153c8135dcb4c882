// Responses that stay open, and so hold the web drain until its timeout.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

enum { DRAIN_PHASE = INT32_MAX - 1024 };

static bool mentions(const Trace *trace, const char *const *names) {
    EACH(const Call, call, trace->calls) {
        if (g_strv_contains(names, call->name) ||
            (call->method && span_mentions(call->method->body, names)))
            return true;
    }
    return false;
}

static bool are_ended_before_the_drain(const Application *application) {
    EACH(const Ending, ending, application->works->endings) {
        const Given *phase =
            ending->moment.kind == MOMENT_STOP ? &ending->moment.bean->phase : NULL;
        const bool is_early = phase ? phase->kind != GIVEN_NUMBER || phase->number > DRAIN_PHASE
                                    : ending->moment.kind != MOMENT_DESTROY;
        if (is_early && (mentions(ending->trace, STREAM_CLOSERS) ||
                         (ending->method && span_mentions(ending->method->body, STREAM_CLOSERS))))
            return true;
    }
    return false;
}

static void check_emitter(Application *application, const Code *code) {
    const Scope scope = scope_of(application, code->in);
    const Value stated = code->items ? evaluate(&scope, code->items->span)
                                     : property_value(&scope, "spring.mvc.async.request-timeout");
    const Value timeout = as_duration(&scope, stated, UNIT("MILLIS"));
    const bool is_endless = strcmp(symbol_name(stated), "MAX_VALUE") == 0 ||
                            (stated.kind == VALUE_NUMBER && stated.number >= INT32_MAX) ||
                            (is_known(timeout) && timeout.number <= 0);
    if (is_endless || (is_known(timeout) && timeout.number > application->web_drain))
        remark_add(application->facts, FINDING_STREAM_HOLDS_DRAIN, code_place(code),
                   "the %s of %s has %s", code->name, short_name(application, code->in),
                   is_endless ? "no timeout" : "a timeout that is longer than the web drain");
}

static void check_publisher(Application *application, const Declaration *method) {
    const GPtrArray *beans = beans_with(application, method->owner);
    const Trace *trace =
        beans->len > 0 ? trace_in_bean(application, beans->pdata[0], method) : NULL;
    if (trace && mentions(trace, ENDLESS_PUBLISHERS) && !mentions(trace, STREAM_LIMITS))
        remark_add(application->facts, FINDING_STREAM_HOLDS_DRAIN, declared_at(method),
                   "%s returns a stream that has no end", short_name(application, method));
}

void note_open_streams(Application *application) {
    if (!application->has_web_server || application->web_drain <= 0 ||
        are_ended_before_the_drain(application))
        return;
    const GPtrArray *files = files_mentioning(application->sources, EMITTER_TYPES);
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if ((code->kind == CODE_NEW || code->kind == CODE_CALL) &&
                g_strv_contains(EMITTER_TYPES, code->name) &&
                !why_code_inactive(application, code->in))
                check_emitter(application, code);
        }
    }
    const GPtrArray *near = declarations_near(application->sources, WORDS("Flux"));
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_METHOD && span_mentions(each->head, REQUEST_MAPPINGS) &&
            span_mentions(each->type, WORDS("Flux")) && !why_code_inactive(application, each))
            check_publisher(application, each);
    }
}
