"""Does what a user would: runs `init`, fills in the durations and nothing else, and asks `run`."""

import contextlib
import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import yaml

from harness.verify.conformance.agreement import PROGRAM
from harness.verify.conformance.applications.case import HARMLESS, Case, is_harmed
from harness.verify.conformance.recording import Json

SLACK_MS = 1000
UNTIMED = "10ms"  # for a method that the application does not log, because it returns at once
TARGET = 0.9
PASS, FAIL, INCONCLUSIVE = 0, 1, 4
# A closed resource ends a real run at its next use, which may fall after the halt.
ALLOWED = {"completed": (*HARMLESS, "unseen"), "failed": ("failed", "killed", "rejected")}


class RefusedError(Exception):
    """gracesim gave no verdict."""


def gracesim(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False)


def logged_name(name: str, tasks: Json, truth: Json) -> str | None:
    """What the application's log calls a task. A request stands for the controller's method."""
    logged: list[str] = list(truth["takes"])
    if "request" in tasks[name]:
        return truth.get("request")
    if len(tasks) == len(logged) == 1:
        return logged[0]
    return next((each for each in logged if each.lower() == name.lower()), None)


def _fill_in(tasks: Json, truth: Json) -> dict[str | None, str]:
    names = {}
    for name, task in tasks.items():
        logged = logged_name(name, tasks, truth)
        names[logged] = name
        if logged or task.get("takes") == "unknown":
            task["takes"] = truth["takes"].get(logged, UNTIMED)
            task.pop("takes-from", None)
        if isinstance(task.get("consume"), dict) and task["consume"].get("rate") == "unknown":
            task["consume"].update(rate="1/1h", backlog=1)
    return names


@contextlib.contextmanager
def scenario(case: Case) -> Iterator[tuple[Path, dict[str | None, str]]]:
    """The filled-in scenario file, and its task for each name in the log."""
    with case.checkout() as project:
        file = project / "shutdown.yaml"
        done = gracesim("init", project, "-o", file)
        if not file.exists():
            raise RefusedError(done.stderr.strip())
        written = yaml.safe_load(file.read_text(encoding="utf-8"))
        names = _fill_in(written.get("tasks") or {}, case.truth)
        file.write_text(yaml.safe_dump(written, sort_keys=False), encoding="utf-8")
        yield file, names


def _differences(ours: Json, names: dict[str | None, str], truth: Json) -> Iterator[str]:
    real = truth["real"]
    for name, outcome in real["tasks"].items():
        predicted = ours["tasks"][names[name]]["outcome"] if name in names else "unseen"
        if predicted not in ALLOWED.get(outcome, (outcome,)):
            yield f"{name} is {predicted}, really {outcome}"
    code, took = ours["exit"]["code"], ours["exit"]["at_ms"] - truth["stop_at_ms"]
    real_code, real_took = real["exit_code"], real["exit_after_ms"]
    # No file tells when a run next uses its resource, so a failed one gives no time to hold to.
    timed = "failed" not in real["tasks"].values()
    if code != real_code or (timed and abs(took - real_took) > SLACK_MS):
        yield f"exit {code} after {took} ms, really {real_code} after {real_took}"


def grade(status: int, ours: Json, names: dict[str | None, str], truth: Json) -> tuple[str, str]:
    wrong = "; ".join(_differences(ours, names, truth))
    harmed = is_harmed(truth["real"])
    if status == INCONCLUSIVE:
        return "inconclusive", wrong
    if harmed != (status == FAIL):
        return "false pass" if harmed else "false fail", wrong
    return "differs" if wrong else "right", wrong


def judge(case: Case) -> tuple[str, str]:
    """`right` or the kind of miss, and how the prediction differs from the recording."""
    truth = case.truth
    try:
        with scenario(case) as (file, names):
            done = gracesim("run", file, "--at", f"{truth['stop_at_ms']}ms", "--format", "json")
    except RefusedError as reason:
        return "refused", str(reason)
    if done.returncode not in (PASS, FAIL, INCONCLUSIVE):
        return "refused", done.stderr.strip()
    return grade(done.returncode, json.loads(done.stdout)["scenarios"][0], names, truth)


def report(
    cases: Iterable[Case], judge: Callable[[Case], tuple[str, str]] = judge, target: float = TARGET
) -> bool:
    """Prints each miss and the score. True if the target is met without a false pass."""
    counts: Counter[str] = Counter()
    for case in cases:
        kind, why = judge(case)
        counts[kind] += 1
        if kind != "right":
            print(f"{case.name}: {kind}: {why}")
    total, right = counts.total(), counts.pop("right", 0)
    print(
        f"{right} of {total} right", *(f"{n} {kind}" for kind, n in counts.most_common()), sep=", "
    )
    return right / total >= target and counts["false pass"] == 0
