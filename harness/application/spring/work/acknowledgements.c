// What a listener's own method tells about when its messages are acknowledged.
#include "harness/application/spring/work/consumers.h"

static void set_flag(TaskFact *task, const char *key, Place place) {
    keyed_value_set(task->consumer, key, given_value(flag_value(true), place));
}

// It comes first if most of the work follows it. One in a branch is taken for a way out, such as
// for a message that needs no work.
void read_acknowledgement(const Settings *settings, TaskFact *task, const Trace *trace) {
    const Call *acknowledgement = NULL;
    int before = 0;
    int after = 0;
    EACH(const Call, call, trace->calls) {
        if (call->method || !names_match(settings->library->listener.acknowledgements, call->name))
            *(acknowledgement ? &after : &before) +=
                takes_time(settings->application, call) && !g_str_has_prefix(call->name, "get");
        else if (!acknowledgement && !call->guard && !nest_of_kind(call->nest, NEST_CATCH))
            acknowledgement = call;
    }
    if (after > 0 && after >= before)
        set_flag(task, "acknowledges-first", call_place(acknowledgement));
}

static bool is_done_on_return(const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        if (strcmp(call->name, "completedFuture") == 0)
            return true;
    }
    return trace->result.object && trace->result.object->made_by &&
           g_strv_contains(WORDS("just", "empty"), trace->result.object->made_by->name);
}

void read_future(const Settings *settings, TaskFact *task, const Declaration *method,
                 const Trace *trace) {
    if (!library_setting(settings->library, "returns-future") ||
        !(g_strv_contains(WORDS("CompletableFuture", "Mono"), type_name_of(method)) ||
          has_modifier(method, "suspend")))
        return;
    set_flag(task, "returns-future", declared_at(method));
    // The container does not wait for whichever thread completes it.
    if (task->pool.kind == GIVEN_NOTHING && !trace_hands_off(trace) && !is_done_on_return(trace))
        task->pool = given_text("new-thread");
}
