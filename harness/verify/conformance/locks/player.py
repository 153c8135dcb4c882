"""Plays a scenario's pods on real JVMs that share one PostgreSQL table.

The driver is the platform: it starts and stops each pod when the simulated rollout does. Which pod
gets the lock, and what becomes of it, is left to ShedLock.
"""

import asyncio
import json
import math
import os
import signal
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.verify.conformance import agreement, recorder, recording, reference
from harness.verify.conformance.locks.cases import RELEASES
from harness.verify.conformance.locks.postgres import Cluster
from harness.verify.conformance.recording import Json

OVERTIME_MS = 1000
NO_DATA_SOURCE = "org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration"


@dataclass
class Pod:
    plan: Json  # an entry of the prediction's pods
    process: asyncio.subprocess.Process


def _now_ms() -> float:
    return time.time() * 1000


def _java(boot: str, *options: str) -> list[str]:
    """The build reads the environment."""
    [os.environ["SHEDLOCK_VERSION"]] = (each for each in RELEASES if RELEASES[each] == boot)
    os.environ["SPRING_AUTOCONFIGURE_EXCLUDE"] = NO_DATA_SOURCE
    return reference.command(boot, "-Dreference.zero=stdin", *options, profile="locks")


def _skewed_clock(skew_ms: int) -> dict[str, str]:
    if skew_ms == 0:
        return {}
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if library is None:
        raise reference.ToolError("a skewed clock needs libfaketime: apt-get install faketime")
    return {
        "LD_PRELOAD": str(library),
        "FAKETIME": f"{skew_ms / 1000:+}",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "NO_FAKE_STAT": "1",  # or the JVM takes its class archive for stale
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }


async def _start(scenario: Json, file: Path, url: str, plan: Json, pods: list[Pod]) -> None:
    java = _java(scenario["spring"]["boot"], f"-Dlocks.url={url}", f"-Dlocks.pod={plan['pod']}")
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *java,
        file,
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.STDOUT,
        env=os.environ | _skewed_clock(plan["skew_ms"]),
    )
    pods.append(Pod(plan, process))
    await recorder.until_waiting(process, scenario["name"])


async def _live(scenario: Json, pod: Pod, zero: int, end_ms: int) -> Json:
    plan, process = pod.plan, pod.process
    signals = [(end_ms + OVERTIME_MS, signal.SIGKILL)]
    if plan["stop_ms"] is not None:
        stop = scenario["stop"] | {"at": f"{plan['stop_ms']}ms"}
        signals += recorder.signals(scenario | {"stop": stop})
    recorder.raise_priority(process.pid)
    loop = asyncio.get_running_loop()
    timers = [
        loop.call_later((zero + at - _now_ms()) / 1000, recorder.send, process, number)
        for at, number in signals
    ]
    start = plan["start_ms"]
    output, _ = await process.communicate(b"%d\n" % (zero + start + plan["skew_ms"]))
    exit_ms = round(_now_ms() - zero)
    for timer in timers:
        timer.cancel()
    status = await process.wait()
    code = status if status >= 0 else 128 - status
    life = recording.observe(scenario, output.decode(errors="replace"), code, exit_ms - start)
    runs = [
        run | {"task": name, "start_ms": start + run["start_ms"], "end_ms": start + run["end_ms"]}
        for name, task in life["tasks"].items()
        for run in task["runs"]
    ]
    stopped = plan["stop_ms"] is not None
    exit_ = {"code": code, "at_ms": exit_ms} if stopped else None
    return {"pod": plan["pod"], "skew_ms": plan["skew_ms"], "exit": exit_, "runs": runs}


@dataclass
class Stage:
    scenario: Json
    fleet: Json  # the prediction's "replicas"
    schema: str
    pods: list[Pod]


async def _record(stage: Stage, database: Cluster, earliest_ms: float) -> Json:
    cycle = recorder.cron_cycle_ms(stage.scenario)
    zero = math.ceil(earliest_ms / cycle) * cycle
    end_ms = stage.fleet["end_ms"]
    pods = await asyncio.gather(*(_live(stage.scenario, pod, zero, end_ms) for pod in stage.pods))
    writes = [
        {"pod": row["pod"], "at_ms": row["at_ms"] - zero, "until_ms": row["until_ms"] - zero}
        for row in await asyncio.to_thread(database.writes, stage.schema)
        if row["name"] in stage.scenario["tasks"]
    ]
    return {"scenario": stage.scenario, "observed": {"pods": pods, "writes": writes}}


async def play(scenarios: Sequence[Json], database: Cluster, folder: Path) -> list[Json]:
    """Starts every pod of these scenarios, one at a time, and then lets them live together."""
    stages = [
        Stage(each, agreement.predict(each)["replicas"], each["name"].replace("-", "_"), [])
        for each in scenarios
    ]
    usual_priority = os.getpriority(os.PRIO_PROCESS, 0)
    try:
        for stage in stages:
            file = folder / f"{stage.schema}.json"
            file.write_text(json.dumps(stage.scenario))
            url = database.new_table(stage.schema)
            for plan in stage.fleet["pods"]:
                await _start(stage.scenario, file, url, plan, stage.pods)
        recorder.raise_priority(os.getpid())
        earliest = _now_ms() + 500
        return await asyncio.gather(*(_record(stage, database, earliest) for stage in stages))
    finally:
        os.setpriority(os.PRIO_PROCESS, 0, usual_priority)
        for pod in (pod for stage in stages for pod in stage.pods):
            recorder.send(pod.process, signal.SIGKILL)
            await pod.process.wait()
