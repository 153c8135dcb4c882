"""Holds the simulator against a recording.

Outcomes, counts and exit codes must be equal. Times must agree within the JVM's own lag.
"""

import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ROOT

PROGRAM = Path(os.environ.get("GRACESIM", ROOT / "build" / "gracesim"))
SLACK_MS = 250


def predict(scenario: Json, program: Path = PROGRAM) -> Json:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(scenario, file)
        file.flush()
        command = [str(program), "run", file.name, "--history", "--format", "json"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ValueError(f"{scenario.get('name')}: exit {done.returncode}: {done.stderr}")
    result: Json = json.loads(done.stdout)["scenarios"][0]
    return result


def _close(a: Json, b: Json, *times: str) -> bool:
    return all(abs(a[time] - b[time]) <= SLACK_MS for time in times)


def _show(run: Json) -> str:
    return f"{run['outcome']} {run['start_ms']}..{run['end_ms']}"


def _task_differences(predicted: Json, observed: Json) -> list[str]:
    found = []
    unmatched = list(predicted["runs"])
    for run in observed["runs"]:
        twins = (each for each in unmatched if each["outcome"] == run["outcome"])
        if twin := next((each for each in twins if _close(each, run, "start_ms", "end_ms")), None):
            unmatched.remove(twin)
        else:
            found.append(f"really {_show(run)}")
    found += [f"predicted {_show(run)}" for run in unmatched]
    return found + [
        f"{count} {predicted[count]}, really {observed[count]}"
        for count in ("dropped", "rejected")
        if count in observed and predicted[count] != observed[count]
    ]


def differences(predicted: Json, observed: Json) -> list[str]:
    found = [
        f"{name}: {difference}"
        for name, task in observed["tasks"].items()
        for difference in _task_differences(predicted["tasks"][name], task)
    ]
    ours, real = predicted["exit"], observed["exit"]
    if ours["code"] != real["code"] or not _close(ours, real, "at_ms"):
        found.append(
            f"exit {ours['code']} at {ours['at_ms']}, really {real['code']} at {real['at_ms']}"
        )
    return found


def _tally(task: Json) -> Counter[str]:
    tally = Counter(run["outcome"] for run in task["runs"])
    return tally + Counter({count: task.get(count, 0) for count in ("dropped", "rejected")})


def outcome(result: Json) -> tuple[int, dict[str, Counter[str]]]:
    """How a life ended, without its times."""
    return result["exit"]["code"], {name: _tally(task) for name, task in result["tasks"].items()}


def is_false_pass(predicted: Json, observed: Json) -> bool:
    """Real Spring met SIGKILL, or harmed a task, where the simulator saw no such thing."""
    (our_code, ours), (real_code, real) = outcome(predicted), outcome(observed)
    harmed = (
        name
        for name in real
        if real[name].keys() - {"completed"} and not ours[name].keys() - {"completed"}
    )
    return (real_code == 137 and our_code != 137) or any(harmed)
