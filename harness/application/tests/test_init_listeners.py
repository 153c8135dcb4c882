"""A library's listener methods become consumers, with what their container factories set."""

import pytest

JMS = "import org.springframework.jms.annotation.*; import org.springframework.jms.config.*;"
FACTORY = """@Bean DefaultJmsListenerContainerFactory %s(ConnectionFactory connections,
    DefaultJmsListenerContainerFactoryConfigurer boot) {
  var factory = new DefaultJmsListenerContainerFactory(); %s return factory; }"""
CONFIGURE = "boot.configure(factory, connections);"


def listener(project, attributes="", members=""):
    project.java(
        "Orders",
        f'{JMS} @Component class Orders {{\n@JmsListener(destination = "a"{attributes})'
        f" void on(String order) {{}}\n{members} }}",
    )


def consumer(written):
    keys = written.tasks["orders.on"]["consume"]
    assert (keys.pop("rate"), keys.pop("library")) == ("unknown", "jms")
    return keys


def test_boots_properties_are_left_to_the_scenario(project):
    listener(project)
    project.properties("spring.jms.listener.max-concurrency=4")
    written = project.init()
    assert (consumer(written), written.notes) == ({}, [])


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("", {"own-factory": True}),
        (CONFIGURE, {}),
        ("factory.setSessionTransacted(true);", {"own-factory": True, "commit": "on-success"}),
        (f"{CONFIGURE} factory.setSessionTransacted(false);", {"commit": "before-work"}),
        (f"factory.setSessionTransacted(false); {CONFIGURE}", {}),
        (f'{CONFIGURE} factory.setConcurrency("3-10");', {"concurrency": 10}),
        (f"{CONFIGURE} factory.setReceiveTimeout(5000L);", {"receive-timeout": "5s"}),
        (
            "factory.setSessionAcknowledgeMode(Session.CLIENT_ACKNOWLEDGE);"
            "factory.setSessionTransacted(false);",
            {"own-factory": True, "commit": "on-success"},
        ),
        ("factory.setTransactionManager(tx);", {"own-factory": True, "commit": "on-success"}),
    ],
)
def test_a_factory_in_boots_place(project, code, keys):
    listener(project)
    project.configuration(FACTORY % ("jmsListenerContainerFactory", code))
    written = project.init()
    assert (consumer(written), written.notes) == (keys, [])


def test_the_annotation_chooses_a_factory_and_wins_over_it(project):
    listener(project, ', containerFactory = "slow", concurrency = "${threads:2-6}"')
    project.configuration(FACTORY % ("slow", 'factory.setConcurrency("1"); factory.setPhase(7);'))
    assert consumer(project.init()) == {"own-factory": True, "concurrency": 6, "phase": 7}


def test_a_factory_in_kotlin(project):
    listener(project)
    project.kotlin(
        "Config",
        """@Configuration class Config {
        @Bean fun jmsListenerContainerFactory() = DefaultJmsListenerContainerFactory().apply {
            setSessionTransacted(true) } }""",
    )
    assert consumer(project.init()) == {"own-factory": True, "commit": "on-success"}


@pytest.mark.parametrize(
    ("attributes", "members", "doubt"),
    [
        (', containerFactory = "elsewhere"', "", "elsewhere is not in these sources"),
        (', concurrency = "${threads}"', "", "concurrency of orders.on is not known"),
        (
            "",
            "@Autowired void tune(DefaultJmsListenerContainerFactory f) { f.setPhase(1); }",
            "setPhase() in Orders.tune",
        ),
        (
            "",
            FACTORY % ("jmsListenerContainerFactory", "factory.setTaskExecutor(pool);"),
            "setTaskExecutor() changes how orders.on stops",
        ),
    ],
)
def test_what_cannot_be_told_is_a_doubt(project, attributes, members, doubt):
    listener(project, attributes, members)
    assert len(project.init().noted(doubt)) == 1


@pytest.mark.parametrize(
    ("members", "runs"), [("", False), ("JmsListenerEndpointRegistry registry;", True)]
)
def test_without_auto_startup_only_code_starts_it(project, members, runs):
    listener(project, members=members)
    project.properties("spring.jms.listener.auto-startup=false")
    assert ("orders.on" in project.init().tasks) == runs


SQS_FACTORY = """@Bean SqsMessageListenerContainerFactory<Object> slow(SqsAsyncClient client) {
    return SqsMessageListenerContainerFactory.builder().sqsAsyncClient(client)
        .configure(o -> o.listenerShutdownTimeout(Duration.ofSeconds(45))
            .acknowledgementMode(AcknowledgementMode.MANUAL)).build(); }"""


@pytest.mark.parametrize(
    ("attributes", "parameter", "keys"),
    [
        ('"parcels"', "String", {}),
        ('"parcels.fifo"', "String", {"ordered": True}),
        ('"parcels"', "List<String>", {"batch": True}),
        (
            'value = "a", maxConcurrentMessages = "30", pollTimeoutSeconds = "2"',
            "String",
            {"concurrency": 30, "receive-timeout": "2s"},
        ),
        (
            'value = "a", acknowledgementMode = SqsListenerAcknowledgementMode.MANUAL',
            "String",
            {"commit": "manual"},
        ),
        (
            'value = "a", factory = "slow"',
            "String",
            {"own-factory": True, "shutdown-timeout": "45s", "commit": "manual"},
        ),
    ],
)
def test_an_sqs_listener(project, attributes, parameter, keys):
    project.java(
        "Parcels",
        f"""import io.awspring.cloud.sqs.annotation.SqsListener;
        @Component class Parcels {{ @SqsListener({attributes}) void label({parameter} p) {{}} }}""",
    )
    project.configuration(SQS_FACTORY)
    written = project.init()
    assert written.tasks["parcels.label"]["consume"] == {"rate": "unknown", "library": "sqs"} | keys
    assert written.notes == []
