"""Records one undisturbed life of each application with the Java agent, and holds the scenario
that `init --recording` makes of it against what a stop really did to that application."""

import argparse
import json
import signal
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from harness.verify.conformance import reference
from harness.verify.conformance.applications import judge, player
from harness.verify.conformance.applications.case import CASES, Case, find
from harness.verify.conformance.recording import Json

KEPT = CASES.with_name("recorded")
FRESH = player.LOGS / "recorded"
TARGET = 37 / 39
FEW_RUNS = "waive.typical-duration=the life was short"
# The same for all. The stop under test comes much earlier, in the middle of the work.
LIFE_MS = 20_000
GRACE_MS = 60_000


def life_of(case: Case, folder: Path = KEPT) -> Path:
    return folder / f"{case.name}.json"


@dataclass(frozen=True)
class _Watched(Case):
    agent: str
    recording: Path

    @property
    def name(self) -> str:
        return f"lives/{super().name}"

    @property
    def truth(self) -> Json:
        truth = super().truth
        attach = {"JAVA_TOOL_OPTIONS": f"-javaagent:{self.agent}={self.recording}"}
        life = {"stop_at_ms": LIFE_MS, "grace_ms": GRACE_MS}
        return truth | life | {"env": truth.get("env", {}) | attach}


def agent_jar() -> str:
    asked = judge.gracesim("record", "--agent-path")
    if asked.returncode:
        raise reference.ToolError(asked.stderr.strip())
    return asked.stdout.strip()


def record(cases: Sequence[Case], folder: Path) -> bool:
    """True if all lived."""
    ended_early = []

    def done(played: Case, real: Json | None) -> None:
        assert isinstance(played, _Watched)
        if real is None:
            ended_early.append(played.name)
            print(f"{played.name} ended too soon; see {player.LOGS / played.name}.log")
            return
        target = life_of(Case(played.folder), folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        compact = json.dumps(json.loads(played.recording.read_bytes()), separators=(",", ":"))
        target.write_text(compact + "\n", encoding="utf-8")
        print("recorded", played.name, flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        agent = agent_jar()
        files = (Path(scratch) / f"{index}.json" for index in range(len(cases)))
        player.play([_Watched(c.folder, agent, f) for c, f in zip(cases, files, strict=True)], done)
    return not ended_early


def graded(case: Case, scenario: Path) -> tuple[str, str]:
    """So short a life has few runs of each task, which is always a doubt. That one is waived."""
    truth = case.truth
    tasks = yaml.safe_load(scenario.read_bytes()).get("tasks") or {}
    names = {judge.logged_name(name, tasks, truth): name for name in tasks}
    stop = ("--at", f"{truth['stop_at_ms']}ms")
    done = judge.gracesim("run", scenario, *stop, "--set", FEW_RUNS, "--format", "json")
    if done.returncode not in (judge.PASS, judge.FAIL, judge.INCONCLUSIVE):
        return "refused", done.stderr.strip()
    return judge.grade(done.returncode, json.loads(done.stdout)["scenarios"][0], names, truth)


def verdict(case: Case, folder: Path = KEPT) -> tuple[str, str]:
    """From the life alone, and from the manifest for the grace, which no JVM knows."""
    with case.checkout() as project:
        file = project / "shutdown.yaml"
        platform = (f"--platform={each}" for each in sorted(project.glob("*/deployment.yaml")))
        done = judge.gracesim("init", "--recording", life_of(case, folder), *platform, "-o", file)
        return graded(case, file) if file.exists() else ("refused", done.stderr.strip())


def main() -> int:
    parser = argparse.ArgumentParser(f"python3 -m {__spec__.name}", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[CASES / "development"])
    parser.add_argument("--record", action="store_true", help="replace the kept lives")
    parser.add_argument("--score", action="store_true", help="judge the kept lives, and play none")
    options = parser.parse_args()
    cases = find(*options.folders)
    # So that the JVMs are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = KEPT if options.record or options.score else FRESH
    lived = options.score or record(cases, folder)
    return int(not (judge.report(cases, lambda each: verdict(each, folder), TARGET) and lived))


if __name__ == "__main__":
    sys.exit(main())
