"""The real Kafka broker, as a place where cases find and leave messages."""

import contextlib
import json
from collections.abc import Iterator

from harness.verify.conformance.kafka.player import Broker, running_broker


class Kafka:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self.environment = {"KAFKA": broker.address}

    def fill(self, topic: str, count: int, threads: int) -> None:
        self._broker.ask("create", topic, threads)
        self._broker.ask("produce", topic, 0, count, 1, 1, count)

    def left(self, topic: str, count: int) -> set[int]:
        offsets = json.loads(self._broker.ask("committed", topic))
        return {n for n in range(count) if n // len(offsets) >= offsets[n % len(offsets)]}


@contextlib.contextmanager
def running() -> Iterator[Kafka]:
    with running_broker() as broker:
        yield Kafka(broker)
