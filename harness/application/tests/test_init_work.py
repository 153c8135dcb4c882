"""@Async methods, Kafka listeners, ShedLock, and work that is handed over in code."""

import pytest


def test_async_methods(project):
    project.configuration('@Bean("mail") Executor pool() { return new ThreadPoolTaskExecutor(); }')
    project.java(
        "Mailer",
        """@Service class Mailer {
        @Async("mail") public void send(String to) {}
        @Async("mail") public void send(String to, String cc) {}
        @Async("mail") @Scheduled(cron = "@daily") public void digest() {}
        @Async("gone") public void lost() {}
        @Async("mail") private void hidden() {}
        public void all(Mailer self) { self.send("a"); other.send("b");
            this.send("c"); } }""",
    )
    written = project.init()
    call = {"submit": {"every": "unknown"}, "executor": "mail"}
    assert written.tasks == {
        "mailer.digest": {"cron": "@daily", "async": "mail"},
        "mailer.send": call,
        "mailer.send-2": call,
    }
    assert written.noted("self-invoked-async") == ["Mailer.java:8"]
    assert written.noted("no known pool") == ["Mailer.java:5"]
    assert "# mailer.hidden:" in written.text


def test_async_on_a_class_covers_its_public_methods(project):
    project.java(
        "Bus", "@Async @Service class Bus { Bus() {} public void a() {} private void b() {} }"
    )
    assert list(project.init().tasks) == ["bus.a"]


def test_an_open_note_is_a_doubt_until_it_is_settled(project, gracesim):
    project.job("fixedRate = 60000", "void f() { library.submit(this::f); }")
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    gracesim("sweep", project.scenario, "--grace", "30s", code=4)
    project.edit("- rule: unresolved", "- settled: it only warms a cache\n      rule: unresolved")
    assert "it only warms a cache" in gracesim("sweep", project.scenario, "--grace", "30s").stdout
    project.check(0)


def test_kafka_listeners(project):
    project.properties("spring.kafka.consumer.max-poll-records=20\n")
    project.configuration("""
        @Bean ConcurrentKafkaListenerContainerFactory<String, String> careful() {
            var factory = new ConcurrentKafkaListenerContainerFactory<String, String>();
            factory.setConsumerFactory(new DefaultKafkaConsumerFactory<>(settings()));
            factory.getContainerProperties().setAckMode(ContainerProperties.AckMode.RECORD);
            factory.getContainerProperties().setShutdownTimeout(20_000);
            return factory; }
        Map<String, Object> settings() {
            return Map.of(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 5); }""")
    project.java(
        "Orders",
        """@Service class Orders {
        @KafkaListener(topics = "a") void plain(String message) {}
        @KafkaListener(topics = "a", properties = "max.poll.records=9") @Async void own(String m) {}
        @KafkaListener(topics = "a", containerFactory = "careful") void custom(String message) {}
        @KafkaListener(topics = "a", autoStartup = "${on:false}") void off(String message) {}
        @KafkaListener(topics = "a", concurrency = "3") void many(String message) {} }""",
    )
    written = project.init()
    rate = {"rate": "unknown"}
    assert written.tasks == {
        "orders.plain": {"consume": rate},
        "orders.own": {"consume": rate | {"poll-size": 9}, "executor": "applicationTaskExecutor"},
        "orders.custom": {
            "consume": rate
            | {"own-factory": True, "own-consumer-factory": True}
            | {"poll-size": 5, "commit": "record", "shutdown-timeout": "20s"}
        },
        "orders.many": {"consume": rate | {"concurrency": 3}},
    }
    assert written.data["expect"]["consumers"] == {"*": {"lost": 0}}


@pytest.mark.parametrize(
    ("members", "keys"),
    [
        ("", {}),
        (
            "@PreDestroy void stop() { running = false; consumer.wakeup(); thread.join(5000); }",
            {"stopped-by": "pre-destroy", "wakeup": True, "join": "5s"},
        ),
        (
            "void up() { runtime.addShutdownHook(new Thread(() -> running = false)); }",
            {"stopped-by": "hook"},
        ),
        ("void done() { consumer.commitSync(); }", {"commit": "batch"}),
        (
            'void up(Properties p) { p.put("auto.commit.interval.ms", "1000"); }',
            {"commit-interval": "1s"},
        ),
    ],
)
def test_poll_loop(project, members, keys):
    project.java(
        "Reader",
        """import org.apache.kafka.clients.consumer.KafkaConsumer; @Service class Reader {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        KafkaConsumer<String, String> consumer; volatile boolean running = true;
        void peek() { while (tries-- > 0) { consumer.poll(Duration.ZERO); } }
        void loop() { while (running) {
            for (var record : consumer.poll(Duration.ofSeconds(2))) pool.execute(this::work); } }"""
        + members
        + "}",
    )
    written = project.init()
    consume = {"rate": "unknown", "kind": "loop", "poll-timeout": "2s"} | keys
    assert written.tasks == {"reader.loop": {"consume": consume, "executor": "reader.pool"}}
    assert written.noted("polls Kafka") == ["Reader.java:4", "Reader.java:6"]


def test_locks_and_their_defaults(project):
    project.java(
        "Locks",
        """@Configuration @EnableSchedulerLock(defaultLockAtMostFor = "${lock:10m}") class Locks {
        @Bean LockProvider provider() { return new Jdbc(builder().usingDbTime().build()); } }""",
    )
    project.java(
        "Job",
        """@Service class Job {
        @Scheduled(cron = "@daily") @SchedulerLock(name = "a") void a() {}
        @Scheduled(cron = "@daily")
        @SchedulerLock(name = "b", lockAtMostFor = "PT1H", lockAtLeastFor = "5000") void b() {}
        @Scheduled(cron = "@daily")
        @SchedulerLock(name = "c", lockAtLeastFor = "1h") void c() {} }""",
    )
    written = project.init()
    assert [task.get("lock") for task in written.tasks.values()] == [
        {"name": "a", "at-most-for": "10m", "using-db-time": True},
        {"name": "b", "at-most-for": "1h", "at-least-for": "5s", "using-db-time": True},
        None,
    ]
    assert written.noted("above lockAtMostFor") == ["Job.java:6"]
