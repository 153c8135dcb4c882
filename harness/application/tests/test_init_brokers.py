"""Kafka's and RabbitMQ's listeners and Cloud Stream's functions, as people write them."""

import pytest

KAFKA = '@KafkaListener(topics = "a")'
RABBIT = '@RabbitListener(queues = "a")'
CONSUMERS = """@Bean ConsumerFactory<%s> consumers(KafkaProperties boot) {
  Map<String, Object> settings = %s; return new DefaultKafkaConsumerFactory<>(settings); }"""
TEN = "Map.of(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 10)"
AMQP_CUSTOMIZER = "import org.springframework.amqp.rabbit.config.ContainerCustomizer;"
BINDING = "spring.cloud.stream.bindings.onOrder-in-0."
GROUP = f"{BINDING}group=shop\n"
CONSUMER = "@Bean Consumer<String> onOrder() { return order -> store.save(order); }"


def listen(project, method, head=""):
    project.java("Orders", f"{head} @Component class Orders {{ Store store;\n{method} }}")


def keys_of(written, name="orders.on"):
    return {k: v for k, v in written.tasks[name]["consume"].items() if k not in ("rate", "library")}


def bind(project, binder, functions=CONSUMER, properties=GROUP):
    pom = project.folder / "pom.xml"
    dependency = (
        "<dependencies><dependency><groupId>org.springframework.cloud</groupId>"
        f"<artifactId>spring-cloud-starter-stream-{binder}</artifactId></dependency></dependencies>"
    )
    pom.write_text(pom.read_text().replace("</project>", f"{dependency}</project>"))
    project.configuration(functions)
    project.properties(properties)


@pytest.mark.parametrize(
    ("method", "keys"),
    [
        (
            '@KafkaListener(topics = "a", batch = "true") void on(List<String> all) {}',
            {"batch": True},
        ),
        (f"{KAFKA} void on(String m, Acknowledgment a) {{ store.save(m); a.acknowledge(); }}", {}),
        (
            f"{KAFKA} void on(String m, Acknowledgment a) {{ a.acknowledge(); store.save(m); }}",
            {"acknowledges-first": True},
        ),
        (
            f"{KAFKA} void on(String m, Acknowledgment a) {{"
            f"if (m.isEmpty()) {{ a.acknowledge(); return; }} store.save(m); a.acknowledge(); }}",
            {},
        ),
        (
            f"{RABBIT} void on(String m, Channel c, long tag)"
            "{ c.basicAck(tag, false); store.save(m); }",
            {"acknowledges-first": True},
        ),
        (
            '@RabbitListener(queues = "a", ackMode = "NONE", concurrency = "2-5")'
            " void on(String m) {}",
            {"commit": "before-work", "concurrency": 5},
        ),
    ],
)
def test_a_listener_method(project, method, keys):
    listen(project, method)
    written = project.init()
    assert (keys_of(written), written.notes) == (keys, [])


@pytest.mark.parametrize(
    ("head", "result", "executor"),
    [
        (
            "@Async CompletableFuture<Void>",
            "CompletableFuture.completedFuture(null)",
            "applicationTaskExecutor",
        ),
        ("CompletableFuture<Void>", "CompletableFuture.completedFuture(null)", None),
        ("Mono<Void>", "store.saveLater(m)", "new-thread"),
    ],
)
def test_a_future_is_completed_by_some_thread(project, head, result, executor):
    listen(project, f"{KAFKA} {head} on(String m) {{ return {result}; }}")
    written = project.init()
    assert list(written.tasks) == ["orders.on"]
    assert (keys_of(written), written.tasks["orders.on"].get("executor")) == (
        {"returns-future": True},
        executor,
    )


@pytest.mark.parametrize(
    ("types", "settings", "keys"),
    [
        ("Object, Object", TEN, {"own-consumer-factory": True, "poll-size": 10}),
        ("?, ?", "Map.of()", {"own-consumer-factory": True}),
        ("String, String", TEN, {}),
        ("Object, Object", "boot.buildConsumerProperties()", {"own-consumer-factory": False}),
    ],
)
def test_boot_takes_only_a_consumer_factory_of_objects(project, types, settings, keys):
    listen(project, f"{KAFKA} void on(String m) {{}}")
    project.configuration(CONSUMERS % (types, settings))
    assert keys_of(project.init()) == keys


@pytest.mark.parametrize(
    ("annotation", "properties", "boot", "starts"),
    [
        (KAFKA, "spring.kafka.listener.auto-startup=false", "3.1", False),
        (KAFKA, "spring.kafka.listener.auto-startup=false", "3.0", True),
        (RABBIT, "spring.rabbitmq.listener.simple.auto-startup=false", "3.5", False),
        (RABBIT, "spring.rabbitmq.listener.direct.auto-startup=false", "3.5", True),
    ],
)
def test_auto_startup(project, annotation, properties, boot, starts):
    listen(project, f"{annotation} void on(String m) {{}}")
    project.properties(properties)
    assert ("orders.on" in project.init("--boot", boot).tasks) == starts


@pytest.mark.parametrize(
    ("annotation", "container", "boot", "keys"),
    [
        (RABBIT, "Simple", "3.5", {"shutdown-timeout": "20s"}),
        (RABBIT, "Simple", "2.5", {}),
        (RABBIT, "Direct", "3.5", {}),
        (KAFKA, "Concurrent", "3.5", {}),
    ],
)
def test_a_customizer_counts_only_where_boot_applies_it(project, annotation, container, boot, keys):
    bean = f"@Bean ContainerCustomizer<{container}MessageListenerContainer> patience()"
    listen(
        project,
        f"{annotation} void on(String m) {{}}\n"
        f"{bean} {{ return c -> c.setShutdownTimeout(20000); }}",
        AMQP_CUSTOMIZER,
    )
    assert keys_of(project.init("--boot", boot)) == keys


def test_a_stream_container_is_a_doubt(project):
    listen(project, f"{RABBIT} void on(String m) {{}}")
    project.properties("spring.rabbitmq.listener.type=stream")
    assert project.init().noted("not modelled") == ["Orders.java:2"]


OWN = {"own-factory": True, "binding": "onOrder-in-0"}
ON_RABBIT = OWN | {"prefetch": 1, "requeue": False}


@pytest.mark.parametrize(
    ("binder", "properties", "keys"),
    [
        ("rabbit", GROUP, ON_RABBIT),
        ("rabbit", "", ON_RABBIT | {"anonymous": True}),
        (
            "rabbit",
            GROUP + "spring.cloud.stream.rabbit.default.consumer.prefetch=5\n"
            "spring.cloud.stream.rabbit.bindings.onOrder-in-0.consumer.maxConcurrency=3",
            ON_RABBIT | {"prefetch": 5, "concurrency": 3},
        ),
        ("kafka", f"{GROUP}{BINDING}consumer.batch-mode=true", OWN | {"batch": True}),
        (
            "kafka",
            "spring.cloud.stream.function.bindings.onOrder-in-0=in\nspring.cloud.stream.bindings.in.group=a\n"
            "spring.cloud.stream.kafka.bindings.in.consumer.ackMode=MANUAL",
            OWN | {"binding": "in", "commit": "manual"},
        ),
    ],
)
def test_a_binding_is_its_binders_container(project, binder, properties, keys):
    bind(project, binder, properties=properties)
    written = project.init()
    assert (keys_of(written, "pools.onOrder"), written.notes) == (keys, [])
    assert written.tasks["pools.onOrder"]["consume"].get("library", "kafka") == binder


def test_only_the_defined_functions_are_bound(project):
    functions = """@Bean Function<String, String> parse() { return text -> parser.read(text); }
        @Bean Consumer<String> unused() { return text -> {}; }"""
    project.java(
        "Save",
        "@Component class Save implements Consumer<String> { public void accept(String s) {} }",
    )
    bind(project, "kafka", functions, "spring.cloud.function.definition=parse|save;save")
    written = project.init()
    bindings = {name: task["consume"]["binding"] for name, task in written.tasks.items()}
    assert (bindings, written.notes) == (
        {"pools.parse": "parsesave-in-0", "save.accept": "save-in-0"},
        [],
    )


def test_a_function_in_kotlin(project):
    bind(project, "kafka", "")
    project.kotlin(
        "Flows",
        "@Configuration class Flows { @Bean fun onOrder(): (String) -> Unit = { store.save(it) } }",
    )
    assert keys_of(project.init(), "flows.onOrder") == OWN


@pytest.mark.parametrize(
    ("binder", "function"),
    [
        ("kafka", '@Bean Supplier<String> onOrder() { return () -> "a"; }'),
        ("kafka", "@Bean Consumer<Flux<String>> onOrder() { return all -> all.subscribe(); }"),
        ("kinesis", CONSUMER),
    ],
)
def test_what_is_no_container_stays_a_doubt(project, binder, function):
    bind(project, binder, function)
    written = project.init()
    assert (written.tasks, written.noted("Cloud Stream")) == ({}, ["Pools.java:2"])
