"""The long conformance run: plays scenarios on real JVMs and scores the simulator against them."""

import argparse
import random
import subprocess
import sys
from pathlib import Path

from harness.verify.conformance import (
    generator,
    nudge,
    recorder,
    recording,
    reference,
    score,
    versions,
)
from harness.verify.conformance.recording import Json

RESULTS = reference.ROOT / "build" / "conformance"


def _record(scenarios: list[Json], path: Path) -> list[Json]:
    """Plays what the file does not hold yet, so a run that was cut short can go on."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    done = {each["scenario"]["name"] for each in recording.read(path)}
    for played in recorder.play([each for each in scenarios if each["name"] not in done]):
        recording.append(path, [played])
    return recording.read(path)


def _nudge_misses(recordings: list[Json], path: Path) -> None:
    misses = {
        each["scenario"]["name"]: each
        for each in recordings
        if "nudged" not in each and "miss" in score.verdicts(each)[0]
    }
    nearby = [near for each in misses.values() for near in nudge.neighbours(each)]
    played = list(recorder.play(nearby))
    for name, miss in misses.items():
        miss["nudged"] = nudge.evidence([p for p in played if p["scenario"]["name"] == name])
    recording.write(path, recordings)


def _random(options: argparse.Namespace) -> bool:
    print(f"seed {options.seed}")
    path = options.into / f"random-{options.seed}.jsonl"
    recordings = _record(generator.generate(options.seed, options.count, options.newest), path)
    _nudge_misses(recordings, path)
    return score.report(recordings)


def _versions(options: argparse.Namespace) -> bool:
    return score.report(_record(versions.scenarios(), options.into / "versions.jsonl"))


def _module(name: str) -> bool:
    command = [sys.executable, "-m", f"harness.verify.conformance.{name}"]
    return subprocess.run(command, cwd=reference.ROOT, check=False).returncode == 0


def main() -> int:
    parts = [
        "applications",
        "applications.lives",
        "applications.probes",
        "versions",
        "random",
        "kafka",
        "brokers",
        "locks",
        "libraries",
    ]
    parser = argparse.ArgumentParser(
        prog="python3 -m harness.verify.conformance", description=__doc__
    )
    parser.add_argument("--only", choices=parts, help="run this part alone")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: new")
    parser.add_argument("--count", type=int, default=500, help="random scenarios (default: 500)")
    parser.add_argument("--newest", action="store_true", help="only the newest patch of each line")
    parser.add_argument("--into", type=Path, default=RESULTS, help="where recordings are kept")
    parser.add_argument("--score", type=Path, nargs="+", metavar="FILE", help="play nothing")
    options = parser.parse_args()
    if options.score:
        return int(not score.report(r for path in options.score for r in recording.read(path)))
    own = {"versions": _versions, "random": _random}
    passed = [
        own[part](options) if part in own else _module(part)
        for part in ([options.only] if options.only else parts)
    ]
    return int(not all(passed))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, reference.ToolError) as error:
        print(error, file=sys.stderr)
        sys.exit(3)
