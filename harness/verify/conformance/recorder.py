"""Plays scenarios on real JVMs under real signals.

Start-up costs seconds of processor time and a scenario's life almost none. So a batch of JVMs is
started first, each waits just before it would schedule its tasks, and then they live together.
"""

import asyncio
import contextlib
import json
import math
import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.verify.conformance import recording, reference
from harness.verify.conformance.recording import Json, millis

BATCH = 48
STAGGER_MS = 370  # between two JVMs' time 0, so that their bursts of work seldom meet
PRIORITY = -15
START_LIMIT_S = 300
LIFE_LIMIT_S = 120
# The kubelet leaves at least this between SIGTERM and SIGKILL.
KUBELET_MINIMUM_MS = 2000


@dataclass
class Life:
    scenario: Json
    process: asyncio.subprocess.Process


def _now_ms() -> float:
    return time.time() * 1000


def signals(scenario: Json) -> list[tuple[int, signal.Signals]]:
    """What a `process` or `kubernetes` platform sends, and when."""
    stop, platform = millis(scenario["stop"]["at"]), scenario["platform"]
    if scenario["stop"].get("signal") == "kill":
        return [(stop, signal.SIGKILL)]
    term = stop + millis(platform.get("pre-stop", 0))
    kill = stop + millis(platform["grace"])
    if platform["kind"] == "kubernetes":
        kill = max(kill, term + KUBELET_MINIMUM_MS)
    if not platform.get("signal-reaches-jvm", True):
        return [(kill, signal.SIGKILL)]
    return [(term, signal.SIGTERM), (kill, signal.SIGKILL)]


def cron_cycle_ms(scenario: Json) -> int:
    """Time 0 must fall on a multiple of this, as the simulator's does: crons are `*/N` seconds."""
    crons = [task["cron"] for task in scenario["tasks"].values() if "cron" in task]
    steps = [re.fullmatch(r"\*/(\d+)( \*){5}", cron) for cron in crons]
    return math.lcm(*(int(step[1]) * 1000 for step in steps if step))


def raise_priority(pid: int) -> None:
    """Only root may, and on a quiet machine nothing depends on it."""
    with contextlib.suppress(PermissionError, ProcessLookupError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            os.setpriority(os.PRIO_PROCESS, int(thread.name), PRIORITY)


@contextlib.contextmanager
def session_priority() -> Iterator[None]:
    """Linux shares processors among sessions first; a thread's priority counts only within one."""
    group = Path("/proc/self/autogroup")
    with contextlib.ExitStack() as restore:
        with contextlib.suppress(OSError, IndexError):
            usual = group.read_text().split()[-1]
            group.write_text(str(PRIORITY))
            restore.callback(group.write_text, usual)
        yield


async def until_waiting(process: asyncio.subprocess.Process, name: str) -> None:
    assert process.stdout
    try:
        await asyncio.wait_for(process.stdout.readuntil(b" waiting 0 -\n"), START_LIMIT_S)
    except asyncio.IncompleteReadError as early_end:
        output = early_end.partial.decode(errors="replace")
        raise reference.ToolError(f"{name} did not start:\n{output}") from None


def _command(scenario: Json) -> list[str]:
    spring = scenario["spring"]
    return reference.command(spring["boot"], "-Dreference.zero=stdin", java=spring.get("java"))


async def _start(scenario: Json, file: Path, cores: asyncio.Semaphore, lives: list[Life]) -> None:
    file.write_text(json.dumps(scenario))
    java = _command(scenario)
    pipe = asyncio.subprocess.PIPE
    async with cores:
        process = await asyncio.create_subprocess_exec(
            *java, file, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT
        )
        lives.append(Life(scenario, process))
        await until_waiting(process, scenario["name"])


async def _live(life: Life, earliest_ms: float) -> Json:
    cycle = cron_cycle_ms(life.scenario)
    zero = math.ceil(earliest_ms / cycle) * cycle
    raise_priority(life.process.pid)
    loop = asyncio.get_running_loop()
    timers = [
        loop.call_later((zero + at - _now_ms()) / 1000, send, life.process, number)
        for at, number in signals(life.scenario)
    ]
    output, _ = await asyncio.wait_for(life.process.communicate(b"%d\n" % zero), LIFE_LIMIT_S)
    exit_ms = round(_now_ms() - zero)
    for timer in timers:
        timer.cancel()
    status = await life.process.wait()
    code = status if status >= 0 else 128 - status
    observed = recording.observe(life.scenario, output.decode(errors="replace"), code, exit_ms)
    return {"scenario": life.scenario, "observed": observed}


def send(process: asyncio.subprocess.Process, number: signal.Signals) -> None:
    """Not send_signal(), which reaps a process that has just ended, so its exit code is lost."""
    if process.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process.pid, number)


async def _play_batch(scenarios: Sequence[Json], folder: Path) -> list[Json]:
    cores = asyncio.Semaphore(os.cpu_count() or 1)
    lives: list[Life] = []
    usual_priority = os.getpriority(os.PRIO_PROCESS, 0)
    try:
        # All are left to finish: asyncio can hang on cancelling a process that is being created.
        starts = (_start(s, folder / f"{n}.json", cores, lives) for n, s in enumerate(scenarios))
        for failure in filter(None, await asyncio.gather(*starts, return_exceptions=True)):
            raise failure
        raise_priority(os.getpid())
        first = _now_ms() + 300
        with session_priority():
            return await asyncio.gather(
                *(_live(life, first + n * STAGGER_MS) for n, life in enumerate(lives))
            )
    finally:
        os.setpriority(os.PRIO_PROCESS, 0, usual_priority)
        for life in lives:
            send(life.process, signal.SIGKILL)


def play(scenarios: Sequence[Json]) -> Iterator[Json]:
    """One recording for each scenario, in no fixed order."""
    for scenario in scenarios:
        _command(scenario)
    for first in range(0, len(scenarios), BATCH):
        with tempfile.TemporaryDirectory() as folder:
            yield from asyncio.run(_play_batch(scenarios[first : first + BATCH], Path(folder)))
        print(f"played {min(first + BATCH, len(scenarios))} of {len(scenarios)}", file=sys.stderr)
