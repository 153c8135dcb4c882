"""Runs `init` on a case, tells it what only a user knows, and compares `run` with the real stop."""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from harness.verify.conformance.applications import judge
from harness.verify.conformance.applications.case import is_harmed
from harness.verify.conformance.libraries.case import LibraryCase
from harness.verify.conformance.recording import Json

# A case's job is logged under the name of its bean, whichever task launches it.
LAUNCHERS = {"launcher.launch": "Export.ledger"}


def _complete(file: Path, case: LibraryCase, names: dict[str | None, str]) -> None:
    scenario = yaml.safe_load(file.read_text(encoding="utf-8"))
    for name, task in (scenario.get("tasks") or {}).items():
        if name in LAUNCHERS and "hands-off" not in task:
            names[LAUNCHERS[name]] = name
            task["takes"] = case.truth["takes"][LAUNCHERS[name]]
        if not case.interruptible:
            task["interruptible"] = False
        if "consume" in task:
            task["consume"]["backlog"] = case.backlog
    file.write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")


def _as_its_users_see_it(real: Json) -> Json:
    """A handler that ends without an answer has failed, as has a job that ends unrecorded."""
    tasks = dict(real["tasks"])
    for name, succeeded in [
        ("ReportController.report", real.get("answered", True)),
        ("Export.ledger", real.get("execution") in (None, "COMPLETED")),
    ]:
        if not succeeded and tasks.get(name) == "completed":
            tasks[name] = "failed"
    return real | {"tasks": tasks}


def _differences(case: LibraryCase, real: Json) -> Iterator[str]:
    with judge.scenario(case) as (file, names):
        _complete(file, case, names)
        done = judge.gracesim(
            "run", file, "--at", f"{case.stop_at_ms}ms", "--history", "--format", "json"
        )
    if done.returncode not in (judge.PASS, judge.FAIL, judge.INCONCLUSIVE):
        raise judge.RefusedError(done.stderr.strip())
    ours = json.loads(done.stdout)["scenarios"][0]
    real = _as_its_users_see_it(real)
    kind, why = judge.grade(done.returncode, ours, names, case.truth | {"real": real})
    if why or kind.startswith("false") or (kind == "inconclusive" and is_harmed(real)):
        yield f"{kind}: {why}"
    for measure, count in real.get("messages", {}).items():
        [predicted] = [each[measure] for each in ours["consumers"].values()]
        if abs(predicted - count) > case.truth.get("count_slack", 0):
            yield f"{predicted} {measure}, really {count}"


def differences(case: LibraryCase, real: Json | None = None) -> list[str]:
    """Against what was just played, or else against the recording."""
    try:
        return list(_differences(case, real or case.truth["real"]))
    except judge.RefusedError as reason:
        return [f"refused: {reason}"]
