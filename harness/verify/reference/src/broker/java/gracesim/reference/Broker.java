package gracesim.reference;

import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;

/**
 * A real broker on loopback and a producer, until standard input ends. It answers its start with
 * its address, and each command with one line that starts with "broker". A topic's consumer group
 * has the topic's name.
 *
 * <pre>
 * create TOPIC PARTITIONS
 * produce TOPIC ZERO BACKLOG MESSAGES PER COUNT
 * committed TOPIC        (the offset of each partition; also ends the producing)
 * </pre>
 */
public final class Broker {
    private static final String LISTENERS = "EXTERNAL://127.0.0.1:0,CONTROLLER://127.0.0.1:0";

    private final Admin admin;
    private final KafkaProducer<String, String> producer;
    private volatile String producing;

    private Broker(String address) {
        admin = Admin.create(Map.of("bootstrap.servers", address));
        // Only flush() sends, so that the backlog arrives in one piece.
        Map<String, Object> settings = Map.of("bootstrap.servers", address, "linger.ms", 10_000);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    public static void main(String[] arguments) throws Exception {
        EmbeddedKafkaKraftBroker server = new EmbeddedKafkaKraftBroker(1, 1);
        server.brokerProperties(Map.of("listeners", LISTENERS, "offsets.topic.num.partitions", "1"));
        try (Scanner commands = new Scanner(System.in)) {
            server.afterPropertiesSet();
            Broker broker = new Broker(server.getBrokersAsString());
            System.out.println("broker " + server.getBrokersAsString());
            while (commands.hasNext()) {
                System.out.println("broker " + broker.obey(commands.next(), commands.next(), commands));
            }
        } catch (Exception failure) {
            failure.printStackTrace();
        } finally {
            server.destroy();
            System.exit(0); // the clients' threads would keep the JVM alive
        }
    }

    private Object obey(String command, String topic, Scanner arguments) throws Exception {
        if (command.equals("create")) {
            admin.createTopics(List.of(new NewTopic(topic, arguments.nextInt(), (short) 1))).all().get();
            return producer.partitionsFor(topic).size();
        }
        if (command.equals("produce")) {
            startProducing(topic, arguments);
            return topic;
        }
        producing = null;
        var committed = admin.listConsumerGroupOffsets(topic).partitionsToOffsetAndMetadata().get();
        return IntStream.range(0, producer.partitionsFor(topic).size())
                .mapToObj(partition -> committed.get(new TopicPartition(topic, partition)))
                .map(offset -> offset == null ? 0 : offset.offset())
                .collect(Collectors.toList());
    }

    private void startProducing(String topic, Scanner arguments) {
        long zero = arguments.nextLong();
        long backlog = arguments.nextLong();
        long messages = arguments.nextLong();
        long per = arguments.nextLong();
        long count = arguments.nextLong();
        int partitions = producer.partitionsFor(topic).size();
        producing = topic;
        new Thread(() -> {
            for (long sent = 1; sent <= count && topic.equals(producing); sent++) {
                long due = zero + Math.max(0, sent - backlog) * per / messages;
                Journal.block(due - System.currentTimeMillis());
                String number = Long.toString(sent - 1);
                producer.send(new ProducerRecord<>(topic, (int) ((sent - 1) % partitions), null, number));
                if (sent >= backlog) {
                    producer.flush();
                }
            }
        }).start();
    }
}
