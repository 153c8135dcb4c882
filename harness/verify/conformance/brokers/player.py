"""Plays cases against their brokers, and then asks those which messages they still hold."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from harness.verify.conformance.applications import player
from harness.verify.conformance.brokers import kafka, rabbit
from harness.verify.conformance.brokers.case import BrokerCase
from harness.verify.conformance.recording import Json

Broker = kafka.Kafka | rabbit.Rabbit
BROKERS: dict[str, Callable[[], AbstractContextManager[Broker]]] = {
    "rabbit": rabbit.running,
    "kafka": kafka.running,
}
AT_A_TIME = 3
TIME_TO_PRODUCE_S = 0.3


def _numbers(log: str, event: str) -> set[int]:
    return {int(number) for number in re.findall(rf"^{event} \S+ #(\d+)", log, re.M)}


def _counts(case: BrokerCase, left: set[int]) -> Json:
    """Messages are handed to an executor in their order."""
    log = (player.LOGS / f"{case.name}.log").read_text(encoding="utf-8")
    ended = _numbers(log, "END")
    given = _numbers(log, "START") | set(range(log.count("HANDED over")))
    return {
        "processed": len(ended),
        "lost": len(set(range(case.backlog)) - ended - left),
        "redelivered": len(given & left),
    }


def _play(cases: Sequence[BrokerCase], broker: Broker) -> dict[str, Json]:
    for case in cases:
        broker.fill(case.topic, case.backlog, case.threads)
        time.sleep(TIME_TO_PRODUCE_S)
    played: dict[str, Json | None] = {}
    player.play(
        [replace(case, environment=broker.environment | {"TOPIC": case.topic}) for case in cases],
        lambda case, real: played.update({case.name: real}),
    )
    results = {}
    for case in cases:
        if real := played[case.name]:
            results[case.name] = real | {
                "messages": _counts(case, broker.left(case.topic, case.backlog))
            }
        else:
            print(f"{case.name} did not start; see {player.LOGS / case.name}.log")
    return results


def play(cases: Sequence[BrokerCase]) -> Iterator[tuple[str, Json]]:
    """What those that started did, by name."""
    for name, running in BROKERS.items():
        own = [case for case in cases if case.broker == name]
        if not own:
            continue
        with running() as broker:
            for first in range(0, len(own), AT_A_TIME):
                yield from _play(own[first : first + AT_A_TIME], broker).items()
