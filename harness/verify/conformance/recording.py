"""A recording is a scenario and what real Spring did with it, one to a line of JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

RECORDINGS = Path(__file__).resolve().parent / "recordings"
# Not anchored: the JVM may be halfway through a line about an uncaught exception.
EVENT = re.compile(r"reference (-?\d+) (\w+) (\d+) (.*)$", re.MULTILINE)
ENDINGS = ("completed", "interrupted", "failed")
HANDED_OVER = {"once", "submit", "request", "async", "handed-off"}
UNITS = {"ms": 1, "s": 1_000, "m": 60_000, "h": 3_600_000, "d": 86_400_000}


def millis(duration: str | int) -> int:
    """Reads both 1m30s and PT1M30S."""
    amounts = re.findall(r"([\d.]+)(ms|s|m|h|d)", str(duration).lower())
    return round(sum(float(amount) * UNITS[unit] for amount, unit in amounts))


def read(path: Path) -> list[Json]:
    return [json.loads(text) for text in path.read_text(encoding="utf-8").splitlines()]


def append(path: Path, recordings: Iterable[Json]) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(each, separators=(",", ":")) + "\n" for each in recordings)


def write(path: Path, recordings: Iterable[Json]) -> None:
    draft = path.with_suffix(".part")
    draft.write_bytes(b"")
    append(draft, recordings)
    draft.replace(path)


def observe(scenario: Json, output: str, code: int, exit_ms: int) -> Json:
    """Turns the reference application's output into the shape of `run --history`."""
    runs: dict[str, dict[str, Json]] = {name: {} for name in scenario["tasks"]}
    counts: Counter[tuple[str, str]] = Counter()
    for at, event, number, name in EVENT.findall(output):
        counts[name, event] += 1
        if event == "started":
            runs[name][number] = {"start_ms": int(at), "end_ms": exit_ms, "outcome": "killed"}
        elif event in ENDINGS:
            runs[name][number].update(end_ms=int(at), outcome=event)
    tasks: Json = {name: {"runs": list(by_number.values())} for name, by_number in runs.items()}
    for name, task in scenario["tasks"].items():
        if HANDED_OVER & task.keys():
            begun = "looping" if task.get("loop") else "started"
            settled = sum(counts[name, event] for event in ("rejected", begun, "skipped"))
            tasks[name]["rejected"] = counts[name, "rejected"]
            tasks[name]["dropped"] = counts[name, "offered"] - settled
    return {"exit": {"code": code, "at_ms": exit_ms}, "tasks": tasks}
