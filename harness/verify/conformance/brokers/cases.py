"""The stops that are played against RabbitMQ and Kafka, on the oldest and newest Boot."""

from collections.abc import Iterator
from dataclasses import replace

from harness.verify.conformance import releases
from harness.verify.conformance.brokers.case import BrokerCase
from harness.verify.conformance.libraries.cases import NEWEST, OLDEST, PHASE

STREAM = {"2.3": "3.0.13.RELEASE", "3.3": "4.1.6", "3.5": "4.3.0", "4.2.0": "5.1.1"}
SIMPLE, DIRECT = "spring.rabbitmq.listener.simple.", "spring.rabbitmq.listener.direct."
KAFKA_LISTENER = "spring.kafka.listener."
BINDING = "spring.cloud.stream.bindings.onOrder-in-0."
TWO_WORKERS = {"spring.task.execution.pool.core-size": "2"}
AWAITED = {
    "spring.task.execution.shutdown.await-termination": "true",
    "spring.task.execution.shutdown.await-termination-period": "15s",
}
KAFKA = {
    "spring.kafka.bootstrap-servers": "${KAFKA}",
    "spring.kafka.consumer.group-id": "${TOPIC}",
    "spring.kafka.consumer.auto-offset-reset": "earliest",
    "spring.kafka.consumer.max-poll-records": "6",
}


def _base(library: str, broker: str, boot: str, dependency: str, layer: str) -> BrokerCase:
    return BrokerCase(
        library=library,
        broker=broker,
        title="",
        boot=boot,
        dependencies=(dependency,),
        sources=(layer,),
        takes_ms={},
        prefetch=6,
    )


def _rabbit(boot: str) -> Iterator[BrokerCase]:
    modern = releases.number(boot) >= (3, 2)
    starter = "amqp" if releases.number(boot) < (4, 2) else "rabbitmq"
    plain = _base("rabbit", "rabbit", boot, starter, "rabbit")
    base = plain.given({f"{SIMPLE}prefetch": "4", f"{DIRECT}prefetch": "4"})
    direct = base.given({"spring.rabbitmq.listener.type": "direct"})
    manual = base.given({f"{SIMPLE}acknowledge-mode": "manual"})
    yield replace(base.named("idle", takes_ms=100), backlog=1)
    yield base.named("short-prefetch")
    yield replace(plain.named("default-prefetch", takes_ms=1100), prefetch=250)
    yield base.named("outlasts-the-timeout", takes_ms=12000)
    yield replace(base.named("sigkill", takes_ms=12000), grace_s=2)
    yield base.named("short-phase", takes_ms=6000).given({PHASE: "1s"})
    yield base.named("no-acknowledgement", takes_ms=1100).given(
        {f"{SIMPLE}acknowledge-mode": "none"}
    )
    yield base.named("no-requeue", takes_ms=12000).given(
        {f"{SIMPLE}default-requeue-rejected": "false"}
    )
    yield base.named("three-threads").given({f"{SIMPLE}concurrency": "3"})
    yield base.named("own-factory", "rabbit-own-factory", takes_ms=9000)
    yield base.named("handlers", "rabbit-handlers")
    yield direct.named("direct")
    yield direct.named("direct-outlasts-the-timeout", takes_ms=12000)
    yield manual.named("manual", "rabbit-manual", takes_ms=12000)
    yield manual.named("manual-first", "rabbit-manual-first", takes_ms=12000)
    yield base.named("async", "async", "rabbit-async", takes_ms=1700).given(TWO_WORKERS)
    yield manual.named("async-manual", "async", "rabbit-async-manual", takes_ms=2000).given(
        TWO_WORKERS | AWAITED
    )
    if modern:
        yield base.named("force-stop").given({f"{SIMPLE}force-stop": "true"})
        yield direct.named("direct-force-stop").given({f"{DIRECT}force-stop": "true"})
        yield base.named("future", "async", "rabbit-future", takes_ms=9000)
        yield base.named("customizer", "rabbit-customizer", takes_ms=9000)


def _kafka(boot: str) -> Iterator[BrokerCase]:
    number = releases.number(boot)
    library = "kafka" if number >= (4,) else "org.springframework.kafka:spring-kafka"
    base = _base("kafka", "kafka", boot, library, "kafka").given(KAFKA)
    base = replace(base, dependencies=(*base.dependencies, "json"))
    manual = base.given({f"{KAFKA_LISTENER}ack-mode": "manual"})
    immediate = base.given({f"{KAFKA_LISTENER}ack-mode": "manual_immediate"})
    stop_now = {f"{KAFKA_LISTENER}immediate-stop": "true"}
    batch = base.given({f"{KAFKA_LISTENER}type": "batch"})
    worker = ("async", "kafka-async-manual")
    yield manual.named("manual", "kafka-manual")
    yield replace(manual.named("manual-sigkill", "kafka-manual"), grace_s=2)
    yield replace(immediate.named("manual-immediate-sigkill", "kafka-manual"), grace_s=2)
    yield replace(manual.named("manual-first-sigkill", "kafka-manual-first"), grace_s=2)
    yield replace(immediate.named("immediate-first-sigkill", "kafka-manual-first"), grace_s=2)
    yield manual.named("manual-immediate-stop", "kafka-manual").given(stop_now)
    yield manual.named("manual-on-workers", *worker, takes_ms=2000).given(TWO_WORKERS)
    yield (
        replace(immediate, backlog=8)
        .named("manual-on-awaited-workers", *worker, takes_ms=2000)
        .given(TWO_WORKERS | AWAITED)
    )
    yield batch.named("batch", "kafka-batch").given(stop_now)
    yield replace(batch.named("batch-sigkill", "kafka-batch"), grace_s=2)
    yield base.named("future", "async", "kafka-future", takes_ms=2000).given(TWO_WORKERS)
    yield replace(base.named("own-consumers", "kafka-own-consumers"), backlog=12, prefetch=10)
    yield replace(base.named("own-consumers-unused", "kafka-typed-consumers"), backlog=12)
    yield base.named("own-containers", "kafka-own-containers").given(stop_now)
    yield base.named("configured-containers", "kafka-manual", "kafka-configured-containers")
    if number >= (3,):
        yield manual.named("async-acks", *worker, takes_ms=2000).given(
            TWO_WORKERS | {f"{KAFKA_LISTENER}async-acks": "true"}
        )
    if number >= (4, 2):
        yield base.named("awaited-future", "async", "kafka-future", takes_ms=2000).given(
            TWO_WORKERS | {f"{KAFKA_LISTENER}await-async-results-on-stop": "true"}
        )


def _bound(broker: str, boot: str) -> BrokerCase:
    binder = f"org.springframework.cloud:spring-cloud-stream-binder-{broker}:{STREAM[boot]}"
    names = {f"{BINDING}destination": "${TOPIC}", f"{BINDING}group": "${TOPIC}"}
    return _base("stream", broker, boot, binder, "stream").given(names)


def _stream(boot: str) -> Iterator[BrokerCase]:
    rabbit = replace(_bound("rabbit", boot), prefetch=1)
    if releases.number(boot) >= (3,):
        # The binder brings WebFlux, and the model has no server that serves nothing.
        rabbit = rabbit.given({"spring.main.web-application-type": "none"})
    own = "spring.cloud.stream.rabbit.bindings.onOrder-in-0.consumer."
    yield rabbit.named("rabbit")
    yield rabbit.named("rabbit-outlasts-the-timeout", takes_ms=12000)
    yield rabbit.named("rabbit-short-phase", takes_ms=6000).given({PHASE: "1s"})
    yield (
        replace(rabbit, prefetch=20)
        .named("rabbit-prefetch", takes_ms=1100)
        .given({f"{own}prefetch": "20"})
    )
    yield rabbit.named("rabbit-direct").given({f"{own}container-type": "direct"})
    yield rabbit.named("rabbit-customizer", "stream-rabbit-customizer", takes_ms=9000)
    kafka = _bound("kafka", boot).given(KAFKA)
    own = "spring.cloud.stream.kafka.bindings.onOrder-in-0.consumer."
    yield kafka.named("kafka")
    yield kafka.named("kafka-short-phase").given({PHASE: "1s"})
    yield (
        replace(kafka, prefetch=20)
        .named("kafka-long-poll")
        .given({f"{own}configuration.max.poll.records": "20"})
    )
    yield replace(kafka.named("kafka-sigkill"), grace_s=2)


def _beside_a_request(boot: str) -> BrokerCase:
    case = _bound("rabbit", boot).given({"server.shutdown": "graceful"})
    takes = {"ReportController.report": 6500}
    case = replace(case, dependencies=(*case.dependencies, "web"), takes_ms=takes, request=True)
    return replace(case, backlog=1).named("beside-a-request", "servlet", takes_ms=9500)


CASES = [
    *(case for boot in (OLDEST, NEWEST) for case in _rabbit(boot)),
    *(case for case in _rabbit("2.6") if case.title in ("short-phase", "short-prefetch", "direct")),
    *(case for case in _rabbit("2.7") if case.title in ("short-prefetch", "direct")),
    *(c for b in ("3.3", "3.5") for c in _rabbit(b) if c.title == "outlasts-the-timeout"),
    *(case for boot in (OLDEST, NEWEST) for case in _kafka(boot)),
    *(case for boot in ("3.2", "3.3") for case in _kafka(boot) if case.title == "future"),
    *(case for boot in (OLDEST, NEWEST) for case in _stream(boot)),
    *map(_beside_a_request, ("3.3", "3.5")),
]
