package gracesim.reference;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;

/** The hand-written loop: poll until a flag is set, then close. */
final class PollLoop implements KafkaExtension.Poller {
    private final Subscription subscription;
    private final KafkaConsumer<String, String> consumer;
    private final Thread thread = new Thread(this::loop, "poll-loop");
    private volatile boolean running = true;

    PollLoop(Subscription subscription) {
        if (subscription.concurrency() > 1) {
            throw new IllegalArgumentException("a loop is played on one thread only");
        }
        this.subscription = subscription;
        this.consumer = new KafkaConsumer<>(subscription.clientSettings());
    }

    @Override
    public void start() {
        thread.start();
    }

    @Override
    public void stop() {
        running = false;
        if (subscription.setting("wakeup", false).flag()) {
            consumer.wakeup();
        }
        long join = subscription.setting("join", 0).millis();
        try {
            if (join > 0) {
                thread.join(join);
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    private void loop() {
        Duration timeout = Duration.ofMillis(subscription.setting("poll-timeout", "100ms").millis());
        try (consumer) {
            consumer.subscribe(List.of(Subscription.TOPIC), subscription);
            while (running) {
                work(consumer.poll(timeout));
            }
        } catch (WakeupException stopped) {
            return;
        }
    }

    private void work(ConsumerRecords<String, String> messages) {
        for (ConsumerRecord<String, String> message : messages) {
            if (!running && subscription.setting("stop-immediate", false).flag()) {
                break;
            }
            give(message);
            if (subscription.commits("record")) {
                consumer.commitSync(Map.of(
                        new TopicPartition(message.topic(), message.partition()),
                        new OffsetAndMetadata(message.offset() + 1)));
            }
        }
        if (subscription.commits("batch") && !messages.isEmpty()) {
            consumer.commitSync();
        }
    }

    private void give(ConsumerRecord<String, String> message) {
        try {
            subscription.give(message);
        } catch (RuntimeException failure) {
            if (subscription.setting("on-error", "skip").text().equals("exit")) {
                throw failure;
            }
        }
    }
}
