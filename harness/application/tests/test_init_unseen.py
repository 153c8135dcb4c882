"""Work that no task stands for raises a doubt, and what runs nothing raises none."""

import pytest

BOOT = "org.springframework.boot"
GRADLE = f"plugins {{ id '{BOOT}' version '3.5.6' }}\n"
ROUTE = """import org.apache.camel.builder.RouteBuilder;
%s @Component class %s extends RouteBuilder { public void configure() {} }"""
STREAM = "org.springframework.data.redis.stream"


def depends_on(project, *names):
    (project.folder / "pom.xml").unlink()
    lines = "".join(f"implementation '{name}'\n" for name in names)
    project.file("build.gradle", f"{GRADLE}dependencies {{\n{lines}}}")


def doubts(project):
    return [(n["rule"], n["at"].rsplit("/", 1)[-1], n["message"]) for n in project.init().notes]


@pytest.mark.parametrize(
    ("imported", "member", "library", "use"),
    [
        (
            "io.camunda.client.annotation.JobWorker",
            "@JobWorker void ship() {}",
            "Zeebe",
            "@JobWorker on Work.ship",
        ),
        (
            "okhttp3.Callback",
            "void ask() { call.enqueue(new Callback() {}); }",
            "OkHttp",
            "the Callback in Work.ask",
        ),
        (
            "com.github.benmanes.caffeine.cache.Caffeine",
            "void on() { Caffeine.newBuilder().refreshAfterWrite(age).build(this::load); }",
            "Caffeine",
            "refreshAfterWrite() in Work.on",
        ),
        (
            "com.google.common.cache.CacheLoader",
            "void on() { CacheLoader.asyncReloading(loader, pool); }",
            "Guava",
            "asyncReloading() in Work.on",
        ),
        (
            "io.github.resilience4j.bulkhead.annotation.Bulkhead",
            '@Bulkhead(name = "a", type = Bulkhead.Type.THREADPOOL) void on() {}',
            "bulkhead",
            "THREADPOOL at Work.on",
        ),
        (
            "io.github.resilience4j.bulkhead.ThreadPoolBulkhead",
            'void on() { ThreadPoolBulkhead.ofDefaults("a"); }',
            "bulkhead",
            "the ThreadPoolBulkhead in Work.on",
        ),
        (
            "io.vavr.concurrent.Future",
            "void on() { Future.run(() -> ship()); }",
            "Vavr",
            "the Future in Work.on",
        ),
        (
            "cn.hutool.cron.CronUtil",
            "void on() { CronUtil.start(); }",
            "Hutool",
            "the CronUtil in Work.on",
        ),
        (
            "org.springframework.scheduling.config.CronTask",
            "void on() { registrar.setCronTasksList(all); }",
            "scheduled tasks",
            "setCronTasksList() in Work.on",
        ),
        (
            "org.jobrunr.jobs.annotations.*",
            "@Recurring void tidy() {}",
            "JobRunr",
            "@Recurring on Work.tidy",
        ),
        (
            "io.nats.client.Connection",
            "void on(Connection c) { c.createDispatcher(m -> {}); }",
            "NATS",
            "createDispatcher() in Work.on",
        ),
        (
            f"{STREAM}.StreamReceiver",
            "void on() { StreamReceiver.create(f); }",
            "Redis",
            "the StreamReceiver in Work.on",
        ),
        (
            "io.netty.bootstrap.ServerBootstrap",
            "Object b = new ServerBootstrap();",
            "Netty",
            "the ServerBootstrap in Work.b",
        ),
        (
            "com.github.kagkarlsson.scheduler.task.Task",
            "@Bean Task<Void> tidy() { return made; }",
            "db-scheduler",
            "the Task Work.tidy",
        ),
        (
            "io.grpc.stub.StreamObserver",
            "class Echo extends EchoGrpc.EchoImplBase {}",
            "gRPC",
            "the EchoImplBase Echo",
        ),
        (
            "org.apache.camel.Exchange",
            "Object r = new org.apache.camel.builder.RouteBuilder() {};",
            "Camel",
            "the RouteBuilder in Work.r",
        ),
        (
            "org.springframework.integration.dsl.*",
            "void flow() { Pollers.fixedRate(5); }",
            "Integration",
            "the Pollers in Work.flow",
        ),
        (
            "org.springframework.kafka.listener.*",
            "void on() { new KafkaMessageListenerContainer<>(f, p); }",
            "Kafka",
            "the KafkaMessageListenerContainer in Work.on",
        ),
    ],
)
def test_a_use_is_pointed_at(project, imported, member, library, use):
    project.java("Work", f"import {imported}; @Component class Work {{\n{member}\n}}")
    [(rule, place, message)] = doubts(project)
    assert (rule, place) == ("unmodelled-library", "Work.java:2")
    assert library in message
    assert message.endswith(f": {use}")


@pytest.mark.parametrize(
    "code",
    [
        "import org.apache.camel.builder.RouteBuilder\n@Component class Work : RouteBuilder() {}",
        "import org.apache.camel.builder.RouteBuilder as Way\n@Component class Work : Way() {}",
        "import org.apache.camel.builder.*\nfun way() = object : RouteBuilder() {}",
        "import io.nats.client.MessageHandler\nval handler = MessageHandler { println(it) }",
    ],
)
def test_a_use_in_kotlin(project, code):
    project.kotlin("Work", code)
    assert project.init().noted("unmodelled-library") == ["Work.kt:2"]


@pytest.mark.parametrize(
    "code",
    [
        "import org.apache.camel.ProducerTemplate; class Work { ProducerTemplate t; }",
        "import io.nats.client.Connection; class Work { void f(Connection c) { c.publish(s); } }",
        "import io.nats.client.*; class Work { Work own; void f() { own.consume(1); } }",
        "import org.springframework.integration.dsl.*; class Work {"
        ' @Bean IntegrationFlow f() { return IntegrationFlow.from("a").handle(h).get(); } }',
        "import org.jobrunr.jobs.Job; class Work implements Comparable<Job> { Job last; }",
        "import org.apache.camel.builder.*; abstract class Work extends RouteBuilder {}",
        "import org.apache.camel.*; class RouteBuilder {} class Work extends RouteBuilder {}",
        ROUTE % ('@Profile("other")', "Work"),
        "import org.hibernate.envers.RevisionListener; class Work implements RevisionListener {}",
        "import java.util.function.Consumer; class Work implements Consumer<String> {}",
        "import org.harbour.text.Formatter; class Work implements Formatter {}",
        "import org.harbour.text.*; class Work { @EventListener void on(Object event) {} }",
        "class Work extends Thread { Work(Runnable work) { super(work); } }",
    ],
)
def test_what_runs_nothing_is_no_doubt(project, code):
    depends_on(project, "org.apache.camel:camel-core", "io.nats:jnats", "org.jobrunr:jobrunr")
    project.java("Work", code)
    assert doubts(project) == []


def test_a_library_is_one_doubt_that_its_switch_ends(project):
    for name in "ABCDE":
        project.java(name, ROUTE % ("", name))
    [(_, place, message)] = doubts(project)
    assert place == "A.java:2"
    assert message.endswith("the RouteBuilder C and 2 more")
    project.properties("camel.main.auto-startup=false")
    assert doubts(project) == []


def test_routes_in_resources_count_where_something_loads_them(project):
    project.properties("- from: {uri: 'timer:a'}", "camel/tick.yaml")
    project.properties('<a xmlns="http://www.springframework.org/schema/integration"/>', "flow.xml")
    assert doubts(project) == []
    depends_on(project, "org.apache.camel.springboot:camel-spring-boot-starter")
    project.configuration("", head="").write_text('@ImportResource("flow.xml") class Pools {}')
    assert project.init().noted("unmodelled-library") == ["tick.yaml:1", "flow.xml:1"]


@pytest.mark.parametrize(
    "code",
    [
        "import org.harbour.queue.DockListener; class Work {\n@DockListener void on() {} }",
        "import org.harbour.queue.*;\nclass Work implements CargoConsumer<String> {}",
        "import org.harbour.queue.QueueConsumerBuilder; class Work {\n"
        "Object c = QueueConsumerBuilder.builder().build(); }",
    ],
)
def test_a_listener_of_a_library_that_the_table_lacks(project, code):
    project.java("Work", code)
    [(rule, place, message)] = doubts(project)
    assert (rule, place) == ("unknown-library", "Work.java:2")
    assert message.startswith("org.harbour.queue ")
    project.java("Any", "class Any {}", package="org.harbour.queue")
    assert doubts(project) == []


@pytest.mark.parametrize(
    "scan",
    [
        '@ComponentScan({"com.acme", "org.harbour.queue", "org.springdoc"})',
        '@ComponentScan(basePackages = "com.acme, org.harbour.queue.*")',
        "@ComponentScan(basePackageClasses = {Scan.class, Dock.class})",
        '@ComponentScans({@ComponentScan("com"), @ComponentScan("org.harbour.queue")})',
    ],
)
def test_a_scanned_package_in_no_source(project, scan):
    project.java("Scan", f"import org.harbour.queue.Dock;\n@Configuration {scan} class Scan {{}}")
    assert doubts(project) == [
        ("unread-package", "Scan.java:2", "scanned for beans, but in no source: org.harbour.queue")
    ]
    project.file("api.gradle", "apiPackage = 'org.harbour.queue'")
    assert doubts(project) == []


def test_a_thread_subclass(project):
    project.java("Base", "abstract class Base extends Thread {}")
    project.java("Pump", "\nclass Pump extends Base { public void run() {} }")
    assert project.init().noted("unseen-thread") == ["Pump.java:2"]


def test_a_doubt_keeps_a_sweep_from_passing(project, gracesim):
    project.job("fixedDelay = 60000")
    project.java("Work", ROUTE % ("", "Work"))
    project.file("compose.yaml", {"services": {"shop": {"build": "."}}})
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    assert "Camel" in gracesim("sweep", project.scenario, code=4).stdout


def test_a_semaphore_bulkhead_and_a_plain_cache_run_nothing(project):
    project.java(
        "Work",
        """import io.github.resilience4j.bulkhead.annotation.Bulkhead;
        import com.github.benmanes.caffeine.cache.Caffeine;
        @Component class Work { Object cache = Caffeine.newBuilder().expireAfterWrite(age).build();
        @Bulkhead(name = "a", type = Bulkhead.Type.SEMAPHORE) void on() {} }""",
    )
    assert doubts(project) == []


@pytest.mark.parametrize(("after", "places"), [("", ["Work.java:1"]), ("part.join();", [])])
def test_a_fork_is_a_doubt_unless_it_is_joined(project, after, places):
    project.java("Part", "class Part extends RecursiveAction { void compute() { ship(); } }")
    forks = f"void on() {{ var part = new Part(); part.fork(); {after} }}"
    project.java("Work", f"@Component class Work {{ {forks} }}")
    assert project.init().noted("does not join") == places
