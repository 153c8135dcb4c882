"""Plays consumers on real JVMs, one after another, against one real broker on loopback."""

import contextlib
import json
import math
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.verify.conformance import recorder, reference
from harness.verify.conformance.recording import EVENT, Json, millis

BROKER_BOOT = "3.5"
LEAD_MS = 600  # from the order to produce until time 0
NEVER = 2**62


class Broker:
    """It stops when its standard input closes, so it cannot outlive this process."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self.pid = process.pid
        self.address = self._answer()

    def ask(self, *words: object) -> str:
        print(*words, file=self._process.stdin, flush=True)
        return self._answer()

    def _answer(self) -> str:
        return _read_until(self._process, r"^broker (.*)$")[0]


def _read_until(process: subprocess.Popen[str], *patterns: str) -> list[str]:
    """The first group of each pattern, in whatever order their lines come."""
    output = ""
    watchdog = threading.Timer(recorder.START_LIMIT_S, process.kill)
    watchdog.start()
    try:
        for line in process.stdout or ():
            output += line
            found = [re.search(pattern, output, re.MULTILINE) for pattern in patterns]
            if all(found):
                return [match[1] for match in found if match]
    finally:
        watchdog.cancel()
    raise reference.ToolError(f"a JVM ended early:\n{output[-4000:]}")


@contextlib.contextmanager
def _java(*command: str | Path) -> Iterator[subprocess.Popen[str]]:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _consumer(scenario: Json) -> tuple[str, Json]:
    [(name, task)] = scenario["tasks"].items()
    return name, task["consume"]


def _zero(consume: Json, assigned_ms: int) -> int:
    """The next instant at which the client's commit interval starts over, as it does at time 0."""
    interval = millis(consume.get("commit-interval", "1ms"))
    wait = time.time() * 1000 + LEAD_MS - assigned_ms
    return assigned_ms + math.ceil(wait / interval) * interval


def _arrivals(consume: Json) -> list[int]:
    messages, per = consume["rate"].split("/")
    per_ms = millis(per if per[0].isdigit() else f"1{per}")
    return [consume.get("backlog", 0), int(messages), per_ms, consume.get("count", NEVER)]


def _live(process: subprocess.Popen[str], scenario: Json, zero: int) -> tuple[str, Json]:
    timers = [
        threading.Timer((zero + at) / 1000 - time.time(), process.send_signal, [number])
        for at, number in recorder.signals(scenario)
    ]
    try:
        for timer in timers:
            timer.start()
        output, _ = process.communicate(f"{zero}\n", recorder.LIFE_LIMIT_S)
    finally:
        for timer in timers:
            timer.cancel()
    code = process.returncode if process.returncode >= 0 else 128 - process.returncode
    return output, {"code": code, "at_ms": round(time.time() * 1000 - zero)}


def count(output: str, offsets: Sequence[int]) -> Json:
    """Messages are numbered across the partitions. The next consumer starts at these offsets."""
    events = [(event, int(number)) for _, event, number, _ in EVENT.findall(output)]
    given = {number for event, number in events if event == "given"}
    processed = {number for event, number in events if event == "processed"}
    committed = {
        offset * len(offsets) + partition
        for partition, end in enumerate(offsets)
        for offset in range(end)
    }
    return {
        "processed": len(processed),
        "lost": len(committed - processed),
        "redelivered": len(given - committed),
    }


def _application(scenario: Json, *options: str) -> list[str]:
    return reference.command(scenario["spring"]["boot"], *options, profile="kafka")


def _play(scenario: Json, broker: Broker, file: Path) -> Json:
    name, consume = _consumer(scenario)
    topic = file.stem
    file.write_text(json.dumps(scenario))
    broker.ask("create", topic, consume.get("concurrency", 1))
    options = [f"-Dkafka.broker={broker.address}", f"-Dkafka.topic={topic}"]
    with _java(*_application(scenario, "-Dreference.zero=stdin", *options), file) as process:
        assigned, _ = _read_until(process, r"^assigned (\d+)$", r" (waiting) 0 -$")
        recorder.raise_priority(process.pid)
        zero = _zero(consume, int(assigned))
        with recorder.session_priority():
            broker.ask("produce", topic, zero, *_arrivals(consume))
            output, ending = _live(process, scenario, zero)
    counts = count(output, json.loads(broker.ask("committed", topic)))
    return {"scenario": scenario, "observed": {"exit": ending, "consumers": {name: counts}}}


@contextlib.contextmanager
def running_broker() -> Iterator[Broker]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["-Xmx512m", f"-Djava.io.tmpdir={folder}"]
        java = reference.command(BROKER_BOOT, *options, profile="broker")[:-1]
        with _java(*java, "gracesim.reference.Broker") as process:
            broker = Broker(process)
            broker.ask("create", "warm-up", 1)
            broker.ask(
                "produce", "warm-up", 0, *_arrivals({"rate": "1/s", "backlog": 500, "count": 500})
            )
            yield broker


def play(scenarios: Sequence[Json]) -> Iterator[Json]:
    for scenario in scenarios:
        _application(scenario)
    with tempfile.TemporaryDirectory() as folder, running_broker() as broker:
        recorder.raise_priority(broker.pid)
        for number, scenario in enumerate(scenarios):
            yield _play(scenario, broker, Path(folder) / f"case-{number}.json")
