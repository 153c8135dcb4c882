// What Boot's spring.kafka properties make of a listener container.
#include "harness/application/config/binding.h"
#include "harness/scenario/sections/consumers.h"
#include "harness/support/times.h"

// The first of spring.kafka.listener.ack-mode's constants.
enum { ACK_RECORD, ACK_BATCH };

// Reading the section `spring` has already refused any value that Boot would.
static int64_t listener_setting(const Reader *reader, const char *name, int64_t fallback) {
    BoundProperty bound = {.value = GS_UNSET};
    config_bind_one(reader->scenario->config, model_property(name), &bound, NULL);
    return gs_or(bound.value, fallback);
}

// The client's own name can be set for all clients, which Boot's name beats, or for consumers,
// which beats both.
static bool read_client_setting(Reader *reader, const char *boots_name, const char *own_name,
                                int64_t *value) {
    g_autofree char *common = g_strconcat("spring.kafka.properties.", own_name, NULL);
    g_autofree char *boots = g_strconcat("spring.kafka.consumer.", boots_name, NULL);
    g_autofree char *own = g_strconcat("spring.kafka.consumer.properties.", own_name, NULL);
    const char *const weakest_first[] = {common, boots, own};
    ModelProperty property = *model_property(boots);
    for (size_t i = 0; i < G_N_ELEMENTS(weakest_first); i++) {
        BoundProperty bound;
        property.name = weakest_first[i];
        if (!config_bind_one(reader->scenario->config, &property, &bound, reader->error))
            return false;
        *value = gs_or(bound.value, *value);
    }
    return true;
}

bool read_container_properties(Reader *reader, const Node *keys, const char *name,
                               GsConsumer *consumer) {
    int64_t automatic = false;
    if (!read_client_setting(reader, "enable-auto-commit", "enable.auto.commit", &automatic) ||
        !read_client_setting(reader, "auto-commit-interval", "auto.commit.interval.ms",
                             &consumer->commit_interval) ||
        !read_client_setting(reader, "max-poll-records", "max.poll.records", &consumer->poll_size))
        return false;
    int64_t ack = listener_setting(reader, "spring.kafka.listener.ack-mode", ACK_BATCH);
    int64_t threads = listener_setting(reader, "spring.kafka.listener.concurrency", 1);
    // A batch listener is called once for the whole poll.
    bool by_record = !listener_setting(reader, "spring.kafka.listener.type", 0);
    if (automatic)
        consumer->commit = GS_COMMIT_AUTO;
    else if (ack == ACK_RECORD && by_record)
        consumer->commit = GS_COMMIT_RECORD;
    else if (ack > ACK_BATCH && !node_given(keys, "commit"))
        finding_add(reader->scenario->findings, FINDING_UNMODELLED_SETTING,
                    "spring.kafka.listener.ack-mode", keys->place,
                    "only the ack modes record and batch are modelled; %s is taken to commit "
                    "after each batch",
                    name);
    consumer->commit_interval = CLAMP(consumer->commit_interval, 1, MAX_DURATION);
    consumer->stop_immediate =
        by_record && listener_setting(reader, "spring.kafka.listener.immediate-stop", false);
    consumer->concurrency = (int)threads;
    return threads <= MAX_CONCURRENCY || node_given(keys, "concurrency") ||
           fail_at(reader->error, keys->place,
                   "spring.kafka.listener.concurrency is over the limit of %d; give %s a smaller "
                   "concurrency, and a rate to match",
                   MAX_CONCURRENCY, name);
}
