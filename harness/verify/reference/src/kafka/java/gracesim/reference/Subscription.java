package gracesim.reference;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.springframework.util.function.SingletonSupplier;

/** What both kinds of consumer share: the client's settings, and the work for one message. */
final class Subscription implements ConsumerRebalanceListener {
    static final String TOPIC = System.getProperty("kafka.topic");

    private final String name;
    private final Node task;
    private final Body body;
    private final Supplier<Executor> executor;
    /** The threads that have exactly one partition. */
    private final AtomicInteger settled = new AtomicInteger();

    Subscription(String name, Node task, Supplier<Executor> executor) {
        this.name = name;
        this.task = task;
        this.body = new Body(name, task);
        this.executor = task.has("executor") ? SingletonSupplier.of(executor) : () -> Runnable::run;
    }

    Node setting(String key, Object fallback) {
        return task.get("consume").get(key).or(fallback);
    }

    boolean isLoop() {
        return setting("kind", "container").text().equals("loop");
    }

    int concurrency() {
        return setting("concurrency", 1).number();
    }

    boolean commits(String mode) {
        return setting("commit", isLoop() ? "auto" : "batch").text().equals(mode);
    }

    Map<String, Object> clientSettings() {
        Map<String, Object> settings = new HashMap<>();
        settings.put("bootstrap.servers", System.getProperty("kafka.broker"));
        settings.put("group.id", TOPIC);
        settings.put("auto.offset.reset", "earliest");
        settings.put("key.deserializer", StringDeserializer.class);
        settings.put("value.deserializer", StringDeserializer.class);
        settings.put("max.poll.records", setting("poll-size", 500).number());
        settings.put("enable.auto.commit", commits("auto"));
        settings.put("auto.commit.interval.ms", (int) setting("commit-interval", "5s").millis());
        return settings;
    }

    /** Loads the classes behind a first fetch, which would otherwise delay the scenario's. */
    void warmUp() {
        Map<String, Object> settings = clientSettings();
        settings.put("group.id", TOPIC + "-warm-up");
        try (KafkaConsumer<String, String> consumer = new KafkaConsumer<>(settings)) {
            consumer.assign(List.of(new TopicPartition("warm-up", 0)));
            consumer.poll(Duration.ofMinutes(1));
            consumer.commitSync();
        }
    }

    /** Throws what the work in line or the hand-off throws. */
    void give(ConsumerRecord<?, ?> message) {
        int number = (int) message.offset() * concurrency() + message.partition();
        Journal.log("given", number, name);
        executor.get().execute(() -> {
            if (body.play()) {
                Journal.log("processed", number, name);
            }
        });
    }

    /** The client's commit interval starts now, so the driver counts time 0 from here. */
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        if (partitions.size() == 1 && settled.incrementAndGet() == concurrency()) {
            System.out.println("assigned " + System.currentTimeMillis());
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        if (partitions.size() == 1) {
            settled.decrementAndGet();
        }
    }
}
