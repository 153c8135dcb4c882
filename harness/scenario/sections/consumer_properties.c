// What the properties of Kafka's client make of a listener container. Each has three names.
#include "harness/application/config/binding.h"
#include "harness/scenario/sections/consumers.h"
#include "harness/support/times.h"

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

// They commit less often than after each batch, which shows only in what SIGKILL leaves.
static void doubt_ack_mode(Reader *reader, const Node *keys, const char *name) {
    const ModelProperty *property = model_property("spring.kafka.listener.ack-mode");
    BoundProperty bound = {.value = GS_UNSET};
    config_bind_one(reader->scenario->config, property, &bound, NULL);
    if (bound.value != GS_UNSET &&
        g_strv_contains(WORDS("time", "count", "count_time"), property->constants[bound.value]))
        finding_add(reader->scenario->findings, FINDING_UNMODELLED_SETTING, property->name,
                    keys->place,
                    "the ack modes time and count are not modelled; %s is taken to commit after "
                    "each batch",
                    name);
}

static bool is_set(const Node *keys, const char *key) {
    return shape_value(&flag_shape, node_given(keys, key), false);
}

bool read_kafka_properties(Reader *reader, const Node *keys, const char *name,
                           GsConsumer *consumer) {
    int64_t automatic = false;
    int64_t interval = consumer->commit_interval;
    int64_t poll_size = consumer->poll_size;
    if (!is_set(keys, "own-consumer-factory") &&
        (!read_client_setting(reader, "enable-auto-commit", "enable.auto.commit", &automatic) ||
         !read_client_setting(reader, "auto-commit-interval", "auto.commit.interval.ms",
                              &interval) ||
         !read_client_setting(reader, "max-poll-records", "max.poll.records", &poll_size)))
        return false;
    if (!node_given(keys, "poll-size"))
        consumer->poll_size = poll_size;
    if (!node_given(keys, "commit-interval"))
        consumer->commit_interval = CLAMP(interval, 1, MAX_DURATION);
    // Cloud Stream's binder switches the client's automatic commits off.
    if (node_given(keys, "commit") || consumer->binding)
        return true;
    if (automatic)
        consumer->commit = GS_COMMIT_AUTO;
    else if (!consumer->own_factory)
        doubt_ack_mode(reader, keys, name);
    return true;
}
