"""What is played against a real broker: the shipped scenarios, and one case for each other rule."""

from pathlib import Path
from typing import Any

from harness.verify.conformance.playable import merge, read
from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ROOT

SHIPPED = ROOT / "scenarios" / "kafka"
GRACE = "6s"  # above every wait that ends, and short, as a real sleep always runs a little over
KILL = {"stop": {"signal": "kill"}}
SLOW_POLLS = {"poll-size": 80}


def _load(path: Path) -> Json:
    unplayed = dict.fromkeys(["description", "expect", "variants", "waive"])
    scenario: Json = merge(read(path), unplayed | {"platform": {"grace": GRACE}})
    return scenario


def _case(name: str, shipped: str, *changes: Json) -> Json:
    scenario = _load(SHIPPED / f"{shipped}.yaml") | {"name": name}
    for change in changes:
        scenario = merge(scenario, change)
    return scenario


def _orders(**keys: Any) -> Json:
    return {"tasks": {"orders": keys}}


def _consume(keys: Json) -> Json:
    return _orders(consume=keys)


def _container_cases() -> list[Json]:
    def container(name: str, *changes: Json) -> Json:
        return _case(f"container, {name}", "6-listener-container", *changes)

    short_phase = {
        "spring": {"properties": {"spring.lifecycle.timeout-per-shutdown-phase": "500ms"}}
    }
    short_timeout = SLOW_POLLS | {"shutdown-timeout": "500ms"}
    to_boot = _orders(executor="applicationTaskExecutor", takes="100ms")
    small_pool = {"type": "ThreadPoolTaskExecutor", "core-pool-size": 1, "queue-capacity": 5}
    return [
        container("the phase runs out", _consume(SLOW_POLLS), short_phase),
        container("its own timeout is shorter than the poll", _consume(short_timeout)),
        container("stopped by hand", _consume(short_timeout | {"stopped-by": "pre-destroy"})),
        container("stop-immediate", _consume(SLOW_POLLS | {"stop-immediate": True})),
        container("four threads", _consume({"concurrency": 4})),
        container("four threads, SIGKILL", _consume({"concurrency": 4}), KILL),
        container("record commits, SIGKILL", _consume({"commit": "record"}), KILL),
        container("automatic commits", _consume({"commit": "auto", "commit-interval": "1500ms"})),
        container("every delivery fails", _orders(fails="always"), _consume({"count": 300})),
        container(
            "the pool pushes back",
            {"beans": {"workers": small_pool | {"rejection-policy": "caller-runs"}}},
            _orders(executor="workers"),
        ),
        *(
            container(f"hands off on Boot {boot}", to_boot, {"spring": {"boot": boot}})
            for boot in ("2.7", "3.3", "3.5", "4.0.8")
        ),
    ]


def _loop_cases() -> list[Json]:
    def loop(name: str, *changes: Json) -> Json:
        return _case(f"loop, {name}", "4-pre-destroy-awaits", *changes)

    in_line = _orders(executor=None)
    by_record = {"commit": "record", "commit-interval": None}
    by_batch = {"commit": "batch", "commit-interval": None}
    return [
        loop("twice the queue", _consume({"backlog": 600})),
        loop("only a flag", _consume({"wakeup": False, "join": 0})),
        loop("batch commits, SIGKILL", _consume(by_batch), KILL),
        loop("in line, not joined", in_line, _consume({"join": 0})),
        loop(
            "in line, leaves its poll",
            in_line,
            _consume(SLOW_POLLS | {"join": "5s", "stop-immediate": True}),
        ),
        loop("in line, joined", in_line, _consume({"join": "5s"})),
        loop(
            "in line, woken at a commit", in_line, _consume(by_record | SLOW_POLLS | {"join": "5s"})
        ),
        loop(
            "in line, an error ends it",
            in_line,
            _consume({"on-error": "exit"}),
            _orders(fails=1),
        ),
    ]


def cases() -> list[Json]:
    shipped = [_load(path) for path in sorted(SHIPPED.glob("*.yaml"))]
    return shipped + _container_cases() + _loop_cases()
