package gracesim.reference;

import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.kafka.annotation.EnableKafka;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.AbstractMessageListenerContainer;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.ContainerProperties.AckMode;
import org.springframework.kafka.listener.MessageListener;
import org.springframework.kafka.listener.MessageListenerContainer;

/** spring-kafka's listener container: behind a real @KafkaListener, or made and stopped by hand. */
final class Container implements KafkaExtension.Poller {
    @Configuration(proxyBeanMethods = false)
    @EnableKafka
    static class Listener {
        private final Subscription subscription;

        Listener(Subscription subscription) {
            this.subscription = subscription;
        }

        @KafkaListener(topics = "${kafka.topic}")
        public void listen(ConsumerRecord<String, String> message) {
            subscription.give(message);
        }
    }

    private final MessageListenerContainer container;

    Container(Subscription subscription) {
        container = factory(subscription).createContainer(Subscription.TOPIC);
        container.setupMessageListener((MessageListener<String, String>) subscription::give);
    }

    static void defineListenerMethod(Subscription subscription, GenericApplicationContext context) {
        context.registerBean(
                "kafkaListenerContainerFactory",
                ConcurrentKafkaListenerContainerFactory.class,
                () -> factory(subscription));
        context.registerBean(Listener.class, () -> new Listener(subscription));
    }

    @Override
    public void start() {
        container.start();
    }

    @Override
    public void stop() {
        container.stop();
    }

    private static ConcurrentKafkaListenerContainerFactory<String, String> factory(Subscription subscription) {
        var factory = new ConcurrentKafkaListenerContainerFactory<String, String>();
        factory.setConsumerFactory(new DefaultKafkaConsumerFactory<>(subscription.clientSettings()));
        factory.setPhase(subscription.setting("phase", AbstractMessageListenerContainer.DEFAULT_PHASE).number());
        factory.setConcurrency(subscription.concurrency());
        ContainerProperties properties = factory.getContainerProperties();
        properties.setConsumerRebalanceListener(subscription);
        properties.setAckMode(subscription.commits("record") ? AckMode.RECORD : AckMode.BATCH);
        properties.setPollTimeout(subscription.setting("poll-timeout", "5s").millis());
        properties.setShutdownTimeout(subscription.setting("shutdown-timeout", "10s").millis());
        properties.setStopImmediate(subscription.setting("stop-immediate", false).flag());
        return factory;
    }
}
