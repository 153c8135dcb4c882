"""Spring Cloud AWS against ElasticMQ, which speaks SQS's protocol on loopback."""

import contextlib
import json
import socket
import subprocess
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.verify.conformance import reference
from harness.verify.conformance.applications import classpath, servers
from harness.verify.conformance.libraries.case import HERE, LibraryCase
from harness.verify.conformance.recording import Json

ELASTICMQ = "org.elasticmq:elasticmq-rest-sqs_2.13:1.6.14"
RELEASES = {"3.0": "3.0.4", "4.2.0": "4.1.0"}  # of Spring Cloud AWS, by Boot
LISTENER = "Parcels.label"
# The SDK is given everything, so that it looks nothing up.
CLIENT = {
    "spring.cloud.aws.endpoint": "${SQS_URL}",
    "spring.cloud.aws.sqs.endpoint": "${SQS_URL}",
    "spring.cloud.aws.region.static": "us-east-1",
    "spring.cloud.aws.credentials.access-key": "unused",
    "spring.cloud.aws.credentials.secret-key": "unused",
}
NO_LOOK_UPS = {"AWS_EC2_METADATA_DISABLED": "true", "AWS_REGION": "us-east-1"}


@dataclass(frozen=True, kw_only=True)
class SqsCase(LibraryCase):
    count_slack: int = 0  # one poll, where round trips decide how many polls there are

    @property
    def truth(self) -> Json:
        """The first poll of a cold client is slow, so time begins with the first message."""
        return super().truth | {"time_zero": f"START {LISTENER}", "count_slack": self.count_slack}


def cases(boot: str) -> Iterator[SqsCase]:
    starter = f"io.awspring.cloud:spring-cloud-aws-starter-sqs:{RELEASES[boot]}"
    base = SqsCase(
        library="sqs",
        title="one-message",
        boot=boot,
        dependencies=(
            "org.springframework.boot:spring-boot-starter" if boot == "3.0" else "json",
            starter,
        ),
        sources=("sqs",),
        takes_ms={LISTENER: 4000},
        properties=CLIENT,
        backlog=1,
        grace_s=30,
    )

    def case(title: str, takes_ms: int, backlog: int, settings: dict[str, str]) -> SqsCase:
        own = ["sqs-own-factory"] * any(name.startswith("parcels.") for name in settings)
        return replace(
            base,
            title=title,
            sources=("sqs", *own),
            takes_ms={LISTENER: takes_ms},
            backlog=backlog,
            properties=CLIENT | settings,
        )

    listener = "spring.cloud.aws.sqs.listener"
    three = {f"{listener}.max-concurrent-messages": "3", f"{listener}.max-messages-per-poll": "3"}
    yield base
    yield case("idle", 100, 1, {})
    yield case("backlog", 4000, 25, {})
    yield case("three-at-once", 4000, 9, three)
    yield case("outlasts-the-wait", 40000, 3, {})
    yield case("past-the-phase", 6000, 3, {"spring.lifecycle.timeout-per-shutdown-phase": "1s"})
    yield replace(case("sigkill", 12000, 3, {}), grace_s=3)
    yield replace(case("uninterruptible", 12000, 3, {"parcels.wait": "2"}), interruptible=False)
    yield case("acknowledged-at-once", 4000, 3, {"parcels.batched": "0"})
    pending = case("acknowledgements-pending", 600, 100, {"parcels.at-once": "7"})
    yield replace(pending, count_slack=7)


@dataclass(frozen=True)
class Queues:
    url: str

    def _call(self, action: str, **body: object) -> Json:
        headers = {
            "Content-Type": "application/x-amz-json-1.0",
            "X-Amz-Target": f"AmazonSQS.{action}",
        }
        request = urllib.request.Request(self.url, json.dumps(body).encode(), headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request) as answer:
            result: Json = json.load(answer)
        return result

    def fill(self, case: LibraryCase) -> LibraryCase:
        """The case, pointed at a queue of its own that holds its backlog."""
        name = "".join(letter if letter.isalnum() else "-" for letter in case.name)
        hidden = {"VisibilityTimeout": "600"}
        queue = self._call("CreateQueue", QueueName=name, Attributes=hidden)["QueueUrl"]
        for number in range(case.backlog or 0):
            self._call("SendMessage", QueueUrl=queue, MessageBody=str(number))
        return replace(case, environment=NO_LOOK_UPS | {"SQS_URL": self.url, "QUEUE": name})

    def counts(self, case: LibraryCase, started: int, ended: int) -> Json:
        queue = self._call("GetQueueUrl", QueueName=case.environment["QUEUE"])["QueueUrl"]
        names = ["ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible"]
        left = self._call("GetQueueAttributes", QueueUrl=queue, AttributeNames=names)
        deleted = (case.backlog or 0) - sum(map(int, left["Attributes"].values()))
        return {
            "processed": ended,
            "lost": max(deleted - ended, 0),
            "redelivered": started - deleted,
        }


@contextlib.contextmanager
def running() -> Iterator[Queues]:
    with socket.create_server((servers.HOST, 0)) as listener:
        port = listener.getsockname()[1]
    java = [str(reference.exact_jdk(17) / "bin" / "java"), *reference.LEAN_JVM, "-Xmx256m"]
    source = str(HERE / "sources" / "elasticmq" / "Queues.java")
    command = [*java, "-cp", classpath.of_artifacts(ELASTICMQ), source, servers.HOST, str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            servers.await_listener("ElasticMQ", port)
            yield Queues(f"http://{servers.HOST}:{port}")
        finally:
            process.kill()
