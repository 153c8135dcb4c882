// Hand-written poll loops: a `while` around poll() that ends only on a flag of its class, or never.
// They are known by their shape alone, so each is a sketch for the user to check.
#include "harness/application/spring/work/polling.h"
#include "harness/support/times.h"

typedef struct {
    Application *application;
    const Declaration *method;
    Span condition;
    Span body;
    const Token *poll;
} Loop;

typedef struct {
    bool flag;
    bool wakeup;
} Stop;

bool is_kafka_poll(const SourceFile *file, const Token *call) {
    return token_is(call, "poll") && span_item_count(call_arguments(call)) == 1 &&
           imports_from(file, "org.apache.kafka.clients.consumer");
}

static bool find_loop(Loop *loop) {
    const Declaration *method = loop->method;
    EACH_TOKEN(keyword, method->body) {
        if (!token_is(keyword, "while") || !token_is(keyword + 1, "("))
            continue;
        loop->condition = token_inside(keyword + 1);
        loop->body = token_inside(token_after(keyword + 1));
        bool lasts = span_mentions(loop->condition, WORDS("true", "isInterrupted", "interrupted"));
        EACH_TOKEN(word, loop->condition) {
            lasts |= member_named(method->owner, DECLARES_VARIABLE, word->text) != NULL;
        }
        EACH_TOKEN(call, loop->body) {
            loop->poll = call;
            if (lasts && is_kafka_poll(method->file, call))
                return true;
        }
    }
    return false;
}

static void read_stop(G_GNUC_UNUSED const Scope *scope, const Token *use, void *data) {
    Stop *stop = data;
    stop->flag |= token_is(use + 1, "=") || token_among(use + 2, WORDS("set", "compareAndSet"));
    stop->wakeup |= token_is(use + 2, "wakeup");
}

static void add_time(const Loop *loop, Datum *entries, const char *key, const Token *call) {
    Arena *arena = loop->application->arena;
    const Scope scope = scope_of(loop->application, declaration_around(loop->method->file, call));
    const Value time = as_duration(&scope, evaluate(&scope, call_arguments(call)), UNIT("MILLIS"));
    if (is_known(time) && time.number > 0 && time.number <= MAX_DURATION)
        datum_put(entries, key, datum_duration(arena, time.number));
}

static void add_stop(const Loop *loop, const Bean *bean, Datum *entries) {
    Arena *arena = loop->application->arena;
    Stop on_destroy = {0};
    Stop on_hook = {0};
    const Token *consumer = receiver_of(loop->poll);
    EACH_MEMBER(field, loop->method->owner) {
        const bool polled = consumer && token_is(consumer, field->name);
        if (field->kind == DECLARES_VARIABLE &&
            (polled || span_mentions(loop->condition, WORDS(field->name))))
            visit_uses_at_shutdown(loop->application, field, bean->type ? bean : NULL, read_stop,
                                   &on_destroy, &on_hook);
    }
    const bool destroyed = on_destroy.flag || on_destroy.wakeup;
    if (!destroyed && !on_hook.flag && !on_hook.wakeup)
        return;
    datum_put(entries, "stopped-by", datum_text(arena, destroyed ? "pre-destroy" : "hook"));
    if (destroyed ? on_destroy.wakeup : on_hook.wakeup)
        datum_put(entries, "wakeup", datum_flag(arena, true));
    const Token *join = span_mentions(loop->method->owner->body, WORDS("join"));
    if (join && is_call(join))
        add_time(loop, entries, "join", join);
}

// The pool that the loop calls, or that of its class where it fills a queue; NULL for neither.
static const char *pool_handed_to(const Loop *loop) {
    const bool queues = span_mentions(loop->body, WORDS("put", "offer"));
    const Pool *of_class = NULL;
    EACH_MEMBER(field, loop->method->owner) {
        const Pool *pool =
            field->kind == DECLARES_VARIABLE ? pool_held_by(loop->application, field) : NULL;
        if (pool && span_mentions(loop->body, WORDS(field->name)))
            return executor_named(loop->application, pool->name);
        of_class = pool ? pool : of_class;
    }
    return queues && of_class ? executor_named(loop->application, of_class->name) : NULL;
}

static void add_task(const Loop *loop, const Bean *bean) {
    Application *application = loop->application;
    // Its class need not be a bean for some thread to run it.
    const Bean runner = {bean->name, enclosing_type(loop->method), NULL, bean->inactive};
    Item *task = task_add(application, &runner, loop->method, place_in(loop->method, loop->poll));
    task->is_sketch = true;
    Polling polling = {application, task, {0}};
    EACH_MEMBER(member, loop->method->owner) { polling_read(&polling, member); }
    if (span_mentions(loop->method->owner->body, WORDS("commitSync", "commitAsync")))
        polling.values[KNOB_ACK_MODE] = datum_text(application->arena, "batch");
    for (Knob knob = KNOB_CONCURRENCY; knob < KNOB_COUNT; knob++)
        polling.values[knob] = NULL;
    Datum *entries = datum_map(application->arena);
    datum_put(entries, "kind", datum_text(application->arena, "loop"));
    add_time(loop, entries, "poll-timeout", loop->poll);
    add_stop(loop, bean, entries);
    polling_write(&polling, entries);
    const char *pool = pool_handed_to(loop);
    if (pool)
        key_set(application->inventory, task, "executor", datum_text(application->arena, pool));
}

void read_poll_loops(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, WORDS("poll"));
    EACH(const Declaration, method, near) {
        Loop loop = {.application = application, .method = method};
        if (method->kind != DECLARES_METHOD || !find_loop(&loop))
            continue;
        const GPtrArray *beans = beans_running(application, method);
        EACH(const Bean, bean, beans) { add_task(&loop, bean); }
    }
}
