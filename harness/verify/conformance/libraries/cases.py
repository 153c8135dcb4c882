"""The stops that are played for each library, on the oldest and newest Boot that has it."""

from collections.abc import Iterator
from dataclasses import replace

from harness.verify.conformance import releases
from harness.verify.conformance.libraries import sqs
from harness.verify.conformance.libraries.case import LibraryCase

OLDEST, NEWEST = "2.3", "4.2.0"
PHASE = "spring.lifecycle.timeout-per-shutdown-phase"
H2 = "com.h2database:h2"
OLD_SERVLET_API = "jakarta.servlet:jakarta.servlet-api:5.0.0"
SYNC = "SyncJob.sync"


def _await(pool: str, period: str = "15s") -> dict[str, str]:
    key = f"spring.task.{pool}.shutdown.await-termination"
    return {key: "true", f"{key}-period": period}


def _web(server: str, boot: str) -> Iterator[LibraryCase]:
    reactive = server == "reactor-netty"
    # Jetty 11 is a release of the servlet API behind the Boot that manages it.
    old_api = server == "jetty" and boot in ("3.0", "3.1")
    servlet = ("web without tomcat", server, *[OLD_SERVLET_API] * old_api)
    base = LibraryCase(
        library=server,
        title="",
        boot=boot,
        dependencies=("webflux",) if reactive else servlet,
        sources=("reactive" if reactive else "servlet",),
        takes_ms={},
        request=True,
    )

    def case(title: str, shutdown: str, takes_ms: int, phase: str = "30s") -> LibraryCase:
        properties = {"server.shutdown": shutdown, PHASE: phase}
        takes = {"ReportController.report": takes_ms}
        return replace(base, title=title, properties=properties, takes_ms=takes)

    yield case("idle", "graceful", 100)
    yield case("drained", "graceful", 4000)
    yield case("drain-runs-out", "graceful", 12000, phase="2s")
    yield case("ends-just-after-the-drain", "graceful", 4200, phase="2s")
    yield replace(case("sigkill-in-the-drain", "graceful", 9000), grace_s=3)
    yield case("immediate-short", "immediate", 2400)
    yield case("immediate-long", "immediate", 12000)
    if not reactive:
        yield replace(case("uninterruptible", "immediate", 12000), interruptible=False)
    if not reactive and releases.number(boot) >= (3, 5):
        virtual = case("virtual-threads", "immediate", 12000)
        threads = {"spring.threads.virtual.enabled": "true"}
        yield replace(virtual, jdk=25, properties={**virtual.properties, **threads})
    beside = case("beside-an-await", "immediate", 5500)
    yield replace(
        beside,
        sources=(*base.sources, "scheduled"),
        properties={**beside.properties, **_await("scheduling")},
        takes_ms={**beside.takes_ms, SYNC: 7000},
    )


def _quartz(boot: str) -> Iterator[LibraryCase]:
    job = "CleanupJob.execute"
    waits = {"spring.quartz.wait-for-jobs-to-complete-on-shutdown": "true"}
    base = LibraryCase(
        library="quartz",
        title="default",
        boot=boot,
        dependencies=("quartz",),
        sources=("quartz-job", "quartz-simple"),
        takes_ms={job: 4500},
    )
    yield base
    yield replace(base, title="idle", takes_ms={job: 300})
    yield replace(base, title="waits", properties=waits)
    yield replace(base, title="waits-past-the-phase", properties={**waits, PHASE: "1s"})
    yield replace(base, title="waits-for-sigkill", properties=waits, grace_s=2)
    yield replace(base, title="starts-late", properties={"spring.quartz.startup-delay": "5s"})
    cron = ("quartz-job", "quartz-factory-beans")
    yield replace(base, title="cron", sources=cron, takes_ms={job: 9000})
    yield replace(
        base,
        title="beside-an-await",
        sources=(*base.sources, "scheduled"),
        properties=_await("scheduling"),
        takes_ms={job: 4000, SYNC: 6000},
    )
    database = replace(
        base, dependencies=("quartz", "jdbc", H2), sources=("quartz-database-job", "quartz-simple")
    )
    yield replace(database, title="waits-with-a-database", properties=waits)
    store = {"spring.quartz.job-store-type": "jdbc"}
    yield replace(database, title="waits-with-a-jdbc-store", properties=waits | store)
    early = ("quartz-simple", "quartz-early")
    for title, sources in [
        ("waits-with-a-bean", ("quartz-store-job", "quartz-simple")),
        ("injected-before-a-bean", ("quartz-store-job", *early)),
        ("own-scheduler", (*base.sources, "quartz-own-scheduler")),
    ]:
        yield replace(base, title=title, sources=sources, properties=waits)
    yield replace(base, title="scheduled-in-code", sources=("quartz-job", "quartz-in-code"))
    injected = replace(database, sources=("quartz-database-job", *early), properties=waits)
    yield replace(injected, title="injected-before-a-database")
    yield replace(injected, title="made-to-depend", sources=(*injected.sources, "quartz-depends"))
    yield replace(
        base,
        title="waits-with-jpa",
        dependencies=("quartz", "data-jpa", H2),
        sources=("quartz-jpa-job", "quartz-simple"),
        properties=waits,
    )


def _jms(boot: str) -> Iterator[LibraryCase]:
    listener = "OrderListener.onOrder"
    number = releases.number(boot)
    server = "jms" if number < (3,) else "jakarta"
    group = "org.apache.activemq" if number < (4, 1) else "org.apache.artemis"
    broker = {
        "spring.artemis.mode": "embedded",
        "spring.artemis.embedded.queues": "orders",
        "spring.artemis.embedded.persistent": "true",
        "spring.artemis.embedded.data-directory": "${KEPT}",
    }
    base = LibraryCase(
        library="jms",
        title="one-message",
        boot=boot,
        dependencies=("artemis", f"{group}:artemis-{server}-server"),
        sources=("jms",),
        takes_ms={listener: 4000},
        properties=broker,
        backlog=1,
    )
    long = replace(base, takes_ms={listener: 12000}, backlog=3)
    short_phase = {**broker, PHASE: "2s"}
    threads = "concurrency" if number < (3, 2) else "min-concurrency"
    yield base
    yield replace(base, title="idle", takes_ms={listener: 100})
    yield replace(base, title="backlog", takes_ms={listener: 600}, backlog=20)
    yield replace(long, title="sigkill", grace_s=3)
    yield replace(long, title="phase-runs-out", properties=short_phase)
    yield replace(long, title="uninterruptible", properties=short_phase, interruptible=False)
    slow = {"spring.jms.listener.receive-timeout": "3s"}
    yield replace(long, title="slow-receive", properties=short_phase | slow)
    three = {f"spring.jms.listener.{threads}": "3"}
    yield replace(long, title="three-threads", properties=broker | three, backlog=9, grace_s=3)
    yield replace(long, title="own-factory", sources=("jms", "jms-own-factory"), grace_s=3)


def _batch(boot: str) -> Iterator[LibraryCase]:
    job = "Export.ledger"
    old = releases.number(boot) < (3,)
    layer = {"2": "batch-4", "3": "batch-5", "4": "batch-6"}[boot[0]]
    launcher = "batch-6-launcher" if layer == "batch-6" else "batch-4-launcher"
    database = {
        "spring.datasource.url": "jdbc:h2:${KEPT}/jobs;DB_CLOSE_ON_EXIT=FALSE;WRITE_DELAY=0",
        "spring.datasource.username": "sa",
        f"spring.batch.{'' if old else 'jdbc.'}initialize-schema": "always",
    }
    base = LibraryCase(
        library="batch",
        title="on-boots-runner",
        boot=boot,
        dependencies=("batch-jdbc" if layer == "batch-6" else "batch", H2),
        sources=(layer,),
        takes_ms={job: 4500},
        properties=database,
    )
    yield base
    # Without a pool the application would end by itself.
    lasting = replace(base, sources=(layer, "scheduled"))
    yield replace(lasting, title="finished", takes_ms={job: 100, SYNC: 100})
    off = database | {"spring.batch.job.enabled": "false"}
    yield replace(lasting, title="switched-off", properties=off, takes_ms={SYNC: 100})
    scheduled = replace(base, sources=(layer, launcher), properties=off)
    yield replace(scheduled, title="scheduled")
    awaited = replace(scheduled, properties=off | _await("scheduling"))
    yield replace(awaited, title="scheduled-and-awaited")
    yield replace(awaited, title="scheduled-until-sigkill", grace_s=2)
    pooled = replace(scheduled, sources=(*scheduled.sources, "async"))
    yield replace(pooled, title="on-a-pool")
    yield replace(pooled, title="on-a-pool-that-waits", properties=off | _await("execution"))
    if layer == "batch-5":
        own = (*scheduled.sources, "batch-5-own-launcher")
        yield replace(scheduled, title="own-launcher", sources=own)


def _some(cases: Iterator[LibraryCase], *titles: str) -> Iterator[LibraryCase]:
    return (case for case in cases if case.title in titles)


CASES = [
    *(case for boot in (OLDEST, "2.7", "3.2", NEWEST) for case in _web("jetty", boot)),
    *_some(_web("jetty", "3.0"), "immediate-short", "immediate-long", "beside-an-await"),
    *_some(_web("undertow", "2.7"), "drained", "drain-runs-out", "beside-an-await"),
    *_some(_web("reactor-netty", "3.3"), "drain-runs-out", "immediate-short", "immediate-long"),
    *_some(_jms("3.3"), "backlog", "phase-runs-out", "three-threads", "own-factory"),
    *(case for boot in (OLDEST, "3.5") for case in _web("undertow", boot)),
    *(case for boot in (OLDEST, NEWEST) for case in _web("reactor-netty", boot)),
    *(case for boot in (OLDEST, NEWEST) for case in _quartz(boot)),
    *(case for boot in (OLDEST, NEWEST) for case in _jms(boot)),
    *(case for boot in ("3.4", "3.5") for case in _jms(boot) if not case.interruptible),
    *(case for boot in (OLDEST, "3.5", NEWEST) for case in _batch(boot)),
    *(case for boot in sqs.RELEASES for case in sqs.cases(boot)),
]
