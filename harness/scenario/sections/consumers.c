#include "harness/scenario/sections/consumers.h"

#include <string.h>

#include "harness/scenario/sections/library_settings.h"
#include "harness/support/times.h"

enum { DEFAULT_POLL_SIZE = 500 };
enum { CONTAINERS = 1U << GS_CONTAINER, LOOPS = 1U << GS_LOOP };

// Each word's position is its value in the model.
static const Shape kind_shape = {.scalar = SCALAR_WORD, .words = WORDS("container", "loop")};

static const char *consumer_library(size_t position) {
    for (size_t i = 0; gs_library_at(i); i++)
        if (gs_library_at(i)->deliver && position-- == 0)
            return gs_library_at(i)->name;
    return NULL;
}

static const Field consume_fields[] = {
    {KEY("library", SHAPE(.scalar = SCALAR_WORD, .word_at = consumer_library),
         "Whose consumer it is; default kafka. With other, its keys describe it.")},
    {KEY("kind", &kind_shape, "A Spring listener container (default), or a hand-written loop.")},
    {KEY("own-factory", &flag_shape,
         "The application builds its container factory, so Boot's properties do not reach it."),
     SLOT(GsConsumer, own_factory), .kinds = CONTAINERS},
    {KEY("own-consumer-factory", &flag_shape,
         "The application builds its ConsumerFactory, so spring.kafka.consumer does not reach it."),
     .kinds = CONTAINERS},
    {KEY("binding", &text_shape, "The Cloud Stream binding that owns it, such as orders-in-0."),
     SLOT(GsConsumer, binding), .kinds = CONTAINERS},
    {KEY("anonymous", &flag_shape, "The binding has no group, so no message comes again."),
     SLOT(GsConsumer, anonymous), .kinds = CONTAINERS},
    {KEY("container", SHAPE(.scalar = SCALAR_WORD, .words = WORDS("simple", "direct")),
         "Which of RabbitMQ's containers it is; default simple."),
     SLOT(GsConsumer, container), .kinds = CONTAINERS},
    {KEY("prefetch", &size_shape, "Unacknowledged messages that each thread gets; default 250."),
     SLOT(GsConsumer, prefetch), .kinds = CONTAINERS},
    {KEY("requeue", &flag_shape, "A message whose work throws comes again; default true."),
     SLOT(GsConsumer, requeues), .kinds = CONTAINERS},
    {KEY("batch", &flag_shape, "The listener gets a whole poll at once; takes is still for one."),
     SLOT(GsConsumer, batch), .kinds = CONTAINERS},
    {KEY("acknowledges-first", &flag_shape, "With a manual commit: before the work, not after."),
     SLOT(GsConsumer, acknowledges_first), .kinds = CONTAINERS},
    {KEY("async-acks", &flag_shape, "A manual acknowledgement waits for those before it."),
     SLOT(GsConsumer, async_acks), .kinds = CONTAINERS},
    {KEY("returns-future", &flag_shape, "The listener returns a future of its executor's work."),
     SLOT(GsConsumer, returns_future), .kinds = CONTAINERS},
    {KEY("await-futures", &flag_shape, "The stop waits for those futures, up to shutdown-timeout."),
     SLOT(GsConsumer, awaits_futures), .kinds = CONTAINERS},
    {KEY("ordered", &flag_shape, "A FIFO queue, whose messages run in turn."),
     SLOT(GsConsumer, ordered), .kinds = CONTAINERS},
    {KEY("ack-threshold", &count_shape, "So many acknowledgements go out together; default 10."),
     SLOT(GsConsumer, ack_threshold), .kinds = CONTAINERS},
    {KEY("ack-interval", &duration_shape, "After this time fewer of them go out; default 1s."),
     SLOT(GsConsumer, ack_interval), .kinds = CONTAINERS},
    {KEY("ack-shutdown-timeout", &duration_shape, "How long the stop waits for them; default 20s."),
     SLOT(GsConsumer, ack_wait), .kinds = CONTAINERS},
    {KEY("rate", &text_shape, "How fast messages arrive, such as 200/s or 3/10m; or unknown.")},
    {KEY("backlog", &count_shape, "Messages that wait in the topic at time 0."),
     SLOT(GsConsumer, arrivals.backlog)},
    {KEY("count", &count_shape, "How many messages there are in all; default no end."),
     SLOT(GsConsumer, arrivals.count)},
    {KEY("concurrency", SHAPE(.scalar = SCALAR_INTEGER, .min = 1, .max = MAX_CONCURRENCY),
         "Polling threads, each with an equal share of the messages; default 1."),
     SLOT(GsConsumer, concurrency)},
    {KEY("poll-size", &size_shape, "max.poll.records; default 500."), SLOT(GsConsumer, poll_size)},
    {KEY("commit",
         SHAPE(.scalar = SCALAR_WORD, .words = WORDS("auto", "record", "batch", "before-work",
                                                     "on-success", "manual", "manual-immediate")),
         "When a message is acknowledged; for Kafka by default batch, and in a loop auto."),
     SLOT(GsConsumer, commit)},
    {KEY("commit-interval", &period_shape, "auto.commit.interval.ms; default 5s."),
     SLOT(GsConsumer, commit_interval)},
    {KEY("stopped-by",
         SHAPE(.scalar = SCALAR_WORD, .words = WORDS("phase", "hook", "pre-destroy", "never")),
         "What stops it; default its phase, and for a loop never."),
     SLOT(GsConsumer, stopped_by)},
    {KEY("stop-immediate", &flag_shape, "Stop after this message, and not after this poll."),
     SLOT(GsConsumer, stop_immediate)},
    {KEY("close-takes", &duration_shape, "From its last commit until its thread ends; default 0."),
     SLOT(GsConsumer, close_takes)},
    {KEY("phase", &phase_shape, "The container's stop phase; default 2147483547."),
     .kinds = CONTAINERS},
    {KEY("shutdown-timeout", &duration_shape,
         "How long the container waits for its work when it is stopped."),
     SLOT(GsConsumer, join), .kinds = CONTAINERS},
    {KEY("receive-timeout", &period_shape, "How long receive() waits for a message."),
     SLOT(GsConsumer, poll_timeout), .kinds = CONTAINERS},
    {KEY("interrupts", &flag_shape, "Whether its threads are interrupted after shutdown-timeout."),
     SLOT(GsConsumer, interrupts), .kinds = CONTAINERS},
    {KEY("stop-blocks", &flag_shape, "It waits on the closing thread, outside the phase budget."),
     SLOT(GsConsumer, stop_blocks), .kinds = CONTAINERS},
    {KEY("poll-timeout", &period_shape, "How long poll() waits for a message; default 100ms."),
     SLOT(GsConsumer, poll_timeout), .kinds = LOOPS},
    {KEY("wakeup", &flag_shape, "Whether wakeup() follows the flag."), SLOT(GsConsumer, wakeup),
     .kinds = LOOPS},
    {KEY("join", &duration_shape, "How long the stop then waits for the thread; default 0."),
     SLOT(GsConsumer, join), .kinds = LOOPS},
    {KEY("on-error", SHAPE(.scalar = SCALAR_WORD, .words = WORDS("skip", "exit")),
         "Whether the loop catches an exception (default), or ends and closes the consumer."),
     SLOT(GsConsumer, on_error), .kinds = LOOPS},
    {0},
};

const Shape consume_shape = {.fields = consume_fields, .example = "{rate: 200/s}"};

static GsConsumer defaults_of(GsConsumerKind kind) {
    bool container = kind == GS_CONTAINER;
    return (GsConsumer){
        .kind = kind,
        .arrivals = {.per = GS_SECOND, .count = GS_FOREVER},
        .concurrency = 1,
        .poll_size = DEFAULT_POLL_SIZE,
        .poll_timeout = 100,
        .commit = container ? GS_COMMIT_BATCH : GS_COMMIT_AUTO,
        .commit_interval = 5 * GS_SECOND,
        .on_error = container ? GS_ON_ERROR_RETRY : GS_ON_ERROR_SKIP,
        .stopped_by = container ? GS_STOPPED_IN_PHASE : GS_STOPPED_NEVER,
        .join = container ? 10 * GS_SECOND : 0,
        .wakeup = container,
    };
}

// 200/s, 12.5/s, 3/10m, or a bare number for each second.
static bool parse_rate(const Node *rate, GsArrivals *arrivals, Diagnostic **error) {
    g_auto(GStrv) parts = g_regex_split_simple(
        "^\\s*([0-9]{1,9})(?:\\.([0-9]{1,3}))?\\s*(?:/\\s*(\\S+))?\\s*$", rate->text, 0, 0);
    if (g_strv_length(parts) < 3)
        return fail_at(error, rate->place,
                       "\"%s\" is not a rate; write messages and a time, like 200/s or 3/10m",
                       rate->text);
    const char *time = parts[3] && *parts[3] ? parts[3] : "s";
    g_autofree char *per = g_strconcat(g_ascii_islower(*time) ? "1" : "", time, NULL);
    g_autofree char *digits = g_strconcat(parts[1], parts[2], NULL);
    if (!duration_parse(per, rate->place, &arrivals->per, error))
        return false;
    for (size_t decimals = strlen(parts[2]); decimals > 0; decimals--)
        arrivals->per *= 10;
    arrivals->messages = g_ascii_strtoll(digits, NULL, 10);
    return (arrivals->per > 0 && arrivals->messages < GS_FOREVER / arrivals->per) ||
           fail_at(error, rate->place, "the time in the rate \"%s\" is %s", rate->text,
                   arrivals->per > 0 ? "too long; give it per second or per hour" : "0");
}

static bool read_arrivals(Reader *reader, const Node *keys, const GsTask *task,
                          GsArrivals *arrivals) {
    const Node *rate = node_given(keys, "rate");
    if (rate && g_str_equal(rate->text, "unknown")) {
        add_unknown_task(reader, task);
        return true;
    }
    if (rate && !parse_rate(rate, arrivals, reader->error))
        return false;
    if (arrivals->count < arrivals->backlog)
        return fail_at(reader->error, node_given(keys, "count")->place,
                       "count includes the backlog, so it cannot be smaller");
    return gs_arrival(arrivals, 0) < GS_FOREVER ||
           fail_at(reader->error, (rate ? rate : keys)->place,
                   "no message ever reaches %s; give it a rate, such as 200/s, or a backlog",
                   task->name);
}

static bool check_fits(Reader *reader, const Node *node, const GsConsumer *consumer) {
    const Node *guard = node_given(node, "skip-if-running");
    const Node *keys = node_given(node, "consume");
    if (guard)
        return fail_at(reader->error, guard->place, "a consumer has no skip-if-running");
    return consumer->kind == GS_CONTAINER || consumer->stopped_by != GS_STOPPED_IN_PHASE ||
           fail_at(reader->error, node_given(keys, "stopped-by")->place,
                   "only a container has a phase; a loop is stopped by hook, pre-destroy or never");
}

static void warn_of_idle_keys(Reader *reader, const Node *keys, const Library *library,
                              const GsConsumer *consumer) {
    bool in_phase = consumer->stopped_by == GS_STOPPED_IN_PHASE;
    bool never = consumer->stopped_by == GS_STOPPED_NEVER;
    const struct {
        const char *key;
        bool idle;
        const char *why;
    } rows[] = {
        {"shutdown-timeout",
         in_phase && library == &LIBRARY_KAFKA && !consumer->binding && !consumer->awaits_futures,
         "in a phase Spring waits for spring.lifecycle.timeout-per-shutdown-phase instead"},
        {"phase", !in_phase, "the container is not stopped in a phase"},
        {"commit-interval", consumer->commit != GS_COMMIT_AUTO, "commit is not auto"},
        {"stop-blocks", !in_phase, "the consumer is not stopped in a phase"},
        {"acknowledges-first", consumer->commit < GS_COMMIT_MANUAL, "commit is not manual"},
        {"interrupts", never, "stopped-by is never"},
        {"join", never, "stopped-by is never"},
        {"wakeup", never, "stopped-by is never"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (rows[i].idle && node_given(keys, rows[i].key))
            warn_at(reader->scenario->warnings, node_given(keys, rows[i].key)->place,
                    "%s governs nothing: %s", rows[i].key, rows[i].why);
}

// A bean that runs a consumer itself injects the executor. Spring's registry of containers does
// not.
static void add_its_bean(Reader *reader, const Node *keys, const GsTask *task,
                         const Library *library, GsConsumer *consumer) {
    bool hands_off = task->executor != GS_NONE;
    GsBean bean = gs_bean_new(arena_printf(reader->arena, "%s consumer", task->name),
                              GS_LIBRARY_BEAN, GS_APPLICATION_BEAN);
    bean.library.kind = gs_library(library->name);
    bean.library.consumer = consumer;
    bean.phase = shape_value(&phase_shape, node_given(keys, "phase"), GS_UNSET);
    if (hands_off && consumer->stopped_by != GS_STOPPED_IN_PHASE)
        bean.depends_on = (GsIndexes){&task->executor, 1};
    consumer->bean = add_bean(reader, bean, keys->place);
    bool in_a_field =
        hands_off && gs_bean_is(&reader->model->beans[task->executor], GS_JDK_EXECUTOR);
    consumer->owner = in_a_field ? task->executor : consumer->bean;
}

static bool read_settings(Reader *reader, const Library *library, const Node *keys,
                          const char *name, GsConsumer *consumer) {
    if (consumer->kind == GS_LOOP) {
        shape_store(&consume_shape, keys, LOOPS, consumer);
        return true;
    }
    return store_library_settings(reader, library, &consume_shape, keys, CONTAINERS, consumer) &&
           (library != &LIBRARY_KAFKA || read_kafka_properties(reader, keys, name, consumer));
}

bool read_consumer(Reader *reader, const Node *node, GsTask *task) {
    const Node *keys = node_given(node, "consume");
    GsConsumerKind kind = (GsConsumerKind)shape_value(&kind_shape, node_given(keys, "kind"), 0);
    if (!shape_check_kinds(&consume_shape, keys, 1U << kind,
                           kind == GS_LOOP ? "a loop" : "a container", reader->error))
        return false;
    GsConsumer *consumer = ARENA_NEW(reader->arena, GsConsumer, 1);
    *consumer = defaults_of(kind);
    const Node *named = node_given(keys, "library");
    const Library *library = named ? library_named(named->text) : &LIBRARY_KAFKA;
    if (!check_library_keys(
            reader, library, keys,
            WORDS("library", "own-factory", "rate", "backlog", "count", "concurrency", "phase")))
        return false;
    if (!read_settings(reader, library, keys, task->name, consumer) ||
        !read_arrivals(reader, keys, task, &consumer->arrivals) ||
        !check_fits(reader, node, consumer))
        return false;
    warn_of_idle_keys(reader, keys, library, consumer);
    add_its_bean(reader, keys, task, library, consumer);
    consumer->task = (int)(task - reader->tasks);
    task->consumer = consumer;
    return true;
}
