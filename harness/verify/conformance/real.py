"""Plays scenarios on real Spring Boot under `gracesim probe`, and says how many agree."""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from harness.verify.conformance import agreement, playable, reference
from harness.verify.conformance.recording import Json

AIM_MS = 10_000  # of real time for one life
LONGEST_MS = 200_000
FASTEST = 40  # beyond this the JVM's own lag is seconds of the scenario's time
VERDICTS = (0, 1, 4)
START_UP = timedelta(seconds=6)


def _clock_options(scenario: Json, speed: int) -> tuple[list[str], list[str]]:
    """Options for probe and for the JVM, so that a cron finds the clock that the scenario sets."""
    if not any("cron" in task for task in scenario.get("tasks", {}).values()):
        return [], []
    text = scenario.get("clock", {}).get("start", "2024-01-01T00:00:00Z")
    start = datetime.fromisoformat(text.replace("Z", "+00:00"))
    launch = (start - START_UP * speed).isoformat()
    return ["--clock", launch], [f"-Dreference.zero={round(start.timestamp() * 1000)}"]


def _speeds(program: Path, scenario: Json) -> list[int]:
    """Speed magnifies the JVM's lag, so a difference is tried again as slowly as time allows."""
    life = agreement.predict(scenario, program)["exit"]["at_ms"]
    if life > FASTEST * LONGEST_MS:
        raise playable.UnplayableError("its life is too long, even sped up")
    speeds = {max(1, min(FASTEST, math.ceil(life / real))) for real in (AIM_MS, LONGEST_MS)}
    return sorted(speeds, reverse=True)


def _differences(program: Path, scenario: Json, speed: int, flags: list[str]) -> list[str]:
    clock, zero = _clock_options(scenario, speed)
    spring = scenario["spring"]
    java = reference.command(str(spring["boot"]), *zero, java=spring.get("java"))
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(scenario, file)
        file.flush()
        probe = [str(program), "probe", file.name, "--format", "json", "--speed", str(speed)]
        # The agent would take the threads that stand for outside callers for unlisted work.
        command = [*probe, "--no-agent", *clock, *flags, "--", *java, file.name]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode == 2:
        raise ValueError(done.stderr)
    if done.returncode not in VERDICTS:
        raise reference.ToolError(done.stderr)
    return [text for each in json.loads(done.stdout)["scenarios"] for text in each["differences"]]


def _play(program: Path, path: Path, flags: list[str]) -> tuple[str, list[str]]:
    try:
        scenario = playable.load(path)
        speeds = _speeds(program, scenario)
    except playable.UnplayableError as reason:
        return "skipped", [str(reason)]
    for speed in speeds:
        if not (differences := _differences(program, scenario, speed, flags)):
            return "agrees", []
    return "differs", differences


def _shipped(program: Path) -> list[Path]:
    """The scenarios as gracesim finds them, without the files that they only refer to."""
    files = sorted((reference.ROOT / "scenarios").rglob("*.yaml"))
    return [path for path in files if not _refusal(program, path)]


def _refusal(program: Path, path: Path) -> str:
    command = [str(program), "check", str(path)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if done.returncode in VERDICTS else done.stderr


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Further flags go to probe.")
    parser.add_argument("--gracesim", type=Path, default=agreement.PROGRAM)
    parser.add_argument("--scenario", type=Path, help="play this one, not all that are shipped")
    options, flags = parser.parse_known_args()
    if options.scenario and (refusal := _refusal(options.gracesim, options.scenario)):
        raise ValueError(refusal)
    verdicts: Counter[str] = Counter()
    for path in [options.scenario] if options.scenario else _shipped(options.gracesim):
        verdict, remarks = _play(options.gracesim, path, flags)
        verdicts[verdict] += 1
        print(f"{verdict:8}{path.parent.name}/{path.stem}", *remarks, sep="\n        ", flush=True)
    played = verdicts["agrees"] + verdicts["differs"]
    print(f"{verdicts['agrees']} of {played} agree with real Spring; {verdicts['skipped']} skipped")
    return 2 if played == 0 else int(verdicts["differs"] > 0)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (ValueError, reference.ToolError) as error:
        print(str(error).rstrip(), file=sys.stderr)
        sys.exit(2 if isinstance(error, ValueError) else 3)
