#include "harness/application/spring/work/polling.h"

static const struct {
    const char *key;
    const char *words[3]; // a consumer's setting and its constant, or a container's setter
} KNOBS[] = {
    [KNOB_POLL_SIZE] = {"poll-size", {"max.poll.records", "MAX_POLL_RECORDS_CONFIG"}},
    [KNOB_AUTO_COMMIT] = {"commit", {"enable.auto.commit", "ENABLE_AUTO_COMMIT_CONFIG"}},
    [KNOB_INTERVAL] = {"commit-interval",
                       {"auto.commit.interval.ms", "AUTO_COMMIT_INTERVAL_MS_CONFIG"}},
    [KNOB_ACK_MODE] = {"commit", {"setAckMode"}},
    [KNOB_CONCURRENCY] = {"concurrency", {"setConcurrency"}},
    [KNOB_SHUTDOWN_TIMEOUT] = {"shutdown-timeout", {"setShutdownTimeout"}},
    [KNOB_STOP_IMMEDIATE] = {"stop-immediate", {"setStopImmediate"}},
};

static Value as_commit_mode(const Scope *scope, Value mode) {
    if (strcmp(symbol_name(mode), "RECORD") == 0)
        return text_value("record");
    return strcmp(symbol_name(mode), "BATCH") == 0
               ? text_value("batch")
               : unknown(scope, "only the ack modes RECORD and BATCH are modelled");
}

static Value converted(const Scope *scope, Knob knob, Value value) {
    if (knob == KNOB_POLL_SIZE || knob == KNOB_CONCURRENCY)
        return as_number(scope, value);
    if (knob == KNOB_ACK_MODE)
        return as_commit_mode(scope, value);
    if (knob != KNOB_AUTO_COMMIT && knob != KNOB_STOP_IMMEDIATE)
        return as_duration(scope, value, UNIT("MILLIS"));
    value = as_flag(scope, value);
    return is_known(value) ? flag_value(value.number) : value;
}

void polling_set(Polling *polling, Place place, Knob knob, Value value) {
    const Scope scope = scope_of(polling->application, NULL);
    value = converted(&scope, knob, value);
    polling->values[knob] = is_known(value) ? given_value(value, place) : (Given){0};
    if (!is_known(value) && !polling->task->absence.reason)
        remark_unresolved(polling->application->facts, place, "%s of %s is not known: %s",
                          KNOBS[knob].key, polling->task->name, value.text);
}

void polling_set_property(Polling *polling, Place place, const char *line) {
    const size_t length = strcspn(line, "=: ");
    g_autofree char *name = g_strndup(line, length);
    const char *value = line + length + strspn(line + length, "=: ");
    for (Knob knob = 0; knob < KNOB_COUNT; knob++)
        if (strcmp(name, KNOBS[knob].words[0]) == 0)
            polling_set(polling, place, knob, text_value(value));
}

static bool names_knob(Value key, Knob knob) {
    return g_strv_contains(KNOBS[knob].words, key.kind == VALUE_TEXT ? key.text : symbol_name(key));
}

// As in `setName(x)`, `NAME to x`, `put(NAME, x)` or `Map.of(NAME, x, ...)`. The position of the
// value among the arguments; -1 if the call does not set the knob.
static int value_position(const Call *call, Knob knob) {
    if (call->count == 1 && (g_strv_contains(KNOBS[knob].words, call->name) ||
                             (strcmp(call->name, "to") == 0 && names_knob(call->receiver, knob))))
        return 0;
    for (int i = 0; i + 1 < call->count; i += 2)
        if (names_knob(call->arguments[i], knob))
            return i + 1;
    return -1;
}

void polling_read(Polling *polling, const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        for (Knob knob = 0; !call->method && knob < KNOB_COUNT; knob++) {
            const int position = value_position(call, knob);
            if (position >= 0)
                polling_set(polling, call_place(call), knob,
                            call->guard ? (Value){.text = call->guard->reason}
                                        : call->arguments[position]);
        }
    }
}

void polling_write(Polling *polling) {
    Given *values = polling->values;
    if (values[KNOB_AUTO_COMMIT].number)
        values[KNOB_ACK_MODE] = given_text("auto");
    else if (values[KNOB_ACK_MODE].kind != GIVEN_NOTHING)
        values[KNOB_INTERVAL] = (Given){0};
    values[KNOB_AUTO_COMMIT] = (Given){0};
    polling->task->run_by = RUN_BY_MESSAGES;
    for (Knob knob = 0; knob < KNOB_COUNT; knob++)
        if (values[knob].kind != GIVEN_NOTHING)
            keyed_value_set(polling->task->consumer, KNOBS[knob].key, values[knob]);
}
