"""Plays cases, and then looks at what their brokers and databases were left with."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness.verify.conformance.applications import build, player
from harness.verify.conformance.applications.case import Case
from harness.verify.conformance.libraries import sqs
from harness.verify.conformance.libraries.case import LibraryCase
from harness.verify.conformance.recording import Json

TIME_TO_DRAIN_MS = 1500
AT_ONCE = 2  # beside a broker, so that two cores keep their timings true


def _messages(case: Case, event: str) -> set[int]:
    log = (player.LOGS / f"{case.name}.log").read_text(encoding="utf-8")
    return {int(number) for number in re.findall(rf"^{event} \S+ #(\d+)", log, re.M)}


def _next_life(case: LibraryCase) -> LibraryCase:
    """Takes whatever the broker still holds."""
    return replace(
        case, title=f"{case.title}-again", takes_ms={}, backlog=0, stop_at_ms=TIME_TO_DRAIN_MS
    )


def _counts(case: LibraryCase) -> Json:
    started, ended = _messages(case, "START"), _messages(case, "END")
    again = _messages(_next_life(case), "END")
    return {
        "processed": len(ended),
        "lost": len(set(range(case.backlog or 0)) - ended - again),
        "redelivered": len(started & again),
    }


def _execution_status(case: LibraryCase) -> str | None:
    java, *arguments = build.command(case)
    url = f"jdbc:h2:{case.environment['KEPT']}/jobs"
    shell = [java, *arguments[:-1], "org.h2.tools.Shell", "-url", url, "-user", "sa"]
    query = ["-password", "", "-sql", "select status from batch_job_execution"]
    rows = subprocess.run([*shell, *query], capture_output=True, text=True, check=True).stdout
    return next(iter(rows.splitlines()[1:-1]), None)


def _play(cases: Sequence[LibraryCase]) -> dict[str, Json]:
    played: dict[str, Json | None] = {}
    for first in range(0, len(cases), AT_ONCE):
        group = cases[first : first + AT_ONCE]
        player.play(group, lambda case, real: played.update({case.name: real}))
    for name, real in played.items():
        if real is None:
            print(f"{name} did not start; see {player.LOGS / name}.log")
    return {name: real for name, real in played.items() if real}


def _play_on_queues(cases: Sequence[LibraryCase]) -> dict[str, Json]:
    with sqs.running() as queues:
        cases = [queues.fill(case) for case in cases]
        played = _play(cases)
        for case in cases:
            started, ended = len(_messages(case, "START")), len(_messages(case, "END"))
            if case.name in played:
                played[case.name]["messages"] = queues.counts(case, started, ended)
        return played


def _play_in_process(cases: Sequence[LibraryCase]) -> dict[str, Json]:
    """KEPT is a folder that outlives the application."""
    with tempfile.TemporaryDirectory() as kept:
        cases = [replace(case, environment={"KEPT": str(Path(kept) / case.name)}) for case in cases]
        played = _play(cases)
        cases = [case for case in cases if case.name in played]
        listeners = [case for case in cases if case.backlog]
        _play([_next_life(case) for case in listeners])
        for case in listeners:
            played[case.name]["messages"] = _counts(case)
        for case in cases:
            if case.library == "batch":
                played[case.name]["execution"] = _execution_status(case)
        return played


def play(cases: Sequence[LibraryCase]) -> dict[str, Json]:
    """What those that started did, by name."""
    on_queues = [case for case in cases if case.library == "sqs"]
    played = _play_in_process([case for case in cases if case not in on_queues])
    return played | (_play_on_queues(on_queues) if on_queues else {})
