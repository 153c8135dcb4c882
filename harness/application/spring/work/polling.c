#include "harness/application/spring/work/polling.h"

static const struct {
    const char *key;
    const char *words[3]; // a consumer's setting and its constant, or a container's setter
} KNOBS[] = {
    [KNOB_POLL_SIZE] = {"poll-size", {"\"max.poll.records\"", "MAX_POLL_RECORDS_CONFIG"}},
    [KNOB_AUTO_COMMIT] = {"commit", {"\"enable.auto.commit\"", "ENABLE_AUTO_COMMIT_CONFIG"}},
    [KNOB_INTERVAL] = {"commit-interval",
                       {"\"auto.commit.interval.ms\"", "AUTO_COMMIT_INTERVAL_MS_CONFIG"}},
    [KNOB_ACK_MODE] = {"commit", {"setAckMode", "ackMode"}},
    [KNOB_CONCURRENCY] = {"concurrency", {"setConcurrency"}},
    [KNOB_SHUTDOWN_TIMEOUT] = {"shutdown-timeout", {"setShutdownTimeout", "shutdownTimeout"}},
    [KNOB_STOP_IMMEDIATE] = {"stop-immediate", {"setStopImmediate", "isStopImmediate"}},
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
    if (knob == KNOB_AUTO_COMMIT || knob == KNOB_STOP_IMMEDIATE)
        return as_flag(scope, value);
    return as_duration(scope, value, UNIT("MILLIS"));
}

static const Datum *knob_datum(Arena *arena, Knob knob, Value value) {
    if (knob == KNOB_AUTO_COMMIT || knob == KNOB_STOP_IMMEDIATE)
        return datum_flag(arena, value.number);
    if (knob == KNOB_ACK_MODE)
        return datum_text(arena, value.text);
    return value.kind == VALUE_DURATION ? datum_duration(arena, value.number)
                                        : datum_count(arena, value.number);
}

void polling_set(Polling *polling, const Scope *scope, Knob knob, Value value) {
    value = converted(scope, knob, value);
    if (is_known(value))
        polling->values[knob] = knob_datum(scope_arena(scope), knob, value);
    else if (!polling->task->left_out)
        note_unresolved(polling->application->inventory, declared_at(scope->in),
                        "%s of %s is not known: %s", KNOBS[knob].key, polling->task->name,
                        value.text);
}

void polling_set_property(Polling *polling, const Scope *scope, const char *line) {
    const size_t length = strcspn(line, "=: ");
    g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)length, line);
    const char *value = line + length + strspn(line + length, "=: ");
    for (Knob knob = 0; knob < KNOB_COUNT; knob++)
        if (strcmp(quoted, KNOBS[knob].words[0]) == 0)
            polling_set(polling, scope, knob, text_value(value));
}

// As in `put(NAME, x)`, `NAME to x`, `[NAME] = x`, `setName(x)` or `name = x`.
static Span value_after(const Token *word, bool kotlin) {
    const Token *next = word + 1 + token_is(word + 1, "]");
    return token_among(next, WORDS(",", "to", "=")) ? expression_from(next + 1, kotlin)
                                                    : call_arguments(word);
}

void polling_read(Polling *polling, const Declaration *declaration) {
    const Scope scope = scope_of(polling->application, declaration);
    EACH_TOKEN(word, declaration->body) {
        for (Knob knob = 0; knob < KNOB_COUNT; knob++) {
            const Span value = token_among(word, KNOBS[knob].words)
                                   ? value_after(word, declaration->file->kotlin)
                                   : (Span){0};
            if (!span_empty(value) && may_run(evaluate_guards(&scope, word)))
                polling_set(polling, &scope, knob, evaluate(&scope, value));
        }
    }
}

void polling_write(Polling *polling, Datum *entries) {
    Arena *arena = polling->application->arena;
    if (polling->values[KNOB_AUTO_COMMIT] && polling->values[KNOB_AUTO_COMMIT]->number)
        polling->values[KNOB_ACK_MODE] = datum_text(arena, "auto");
    else if (polling->values[KNOB_ACK_MODE])
        polling->values[KNOB_INTERVAL] = NULL;
    polling->values[KNOB_AUTO_COMMIT] = NULL;
    datum_put(entries, "rate", datum_asked(arena));
    for (Knob knob = 0; knob < KNOB_COUNT; knob++)
        datum_put(entries, KNOBS[knob].key, polling->values[knob]);
    key_set(polling->application->inventory, polling->task, "consume", entries)->comment =
        "such as 200/s; takes is for one message";
}
