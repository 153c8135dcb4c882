"""Plays whole applications on real JVMs, and holds `init` and `run` against what they did."""

import argparse
import signal
import sys
from pathlib import Path

from harness.verify.conformance.applications import build, case, judge, player
from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ToolError


def _repeats(real: Json, recorded: Json) -> bool:
    close = abs(real["exit_after_ms"] - recorded["exit_after_ms"]) <= judge.SLACK_MS
    return bool(close and all(real[key] == recorded[key] for key in ("exit_code", "tasks")))


def _play(cases: list[case.Case], overwrite: bool) -> bool:
    """Records what has no recording yet. True if all lived, and did as recorded."""
    faults = []

    def done(played: case.Case, real: Json | None) -> None:
        if real is None:
            faults.append(f"{played.name} ended too soon; see {player.LOGS / played.name}.log")
            return
        print("harmed" if case.is_harmed(real) else "safe  ", played.name, real, flush=True)
        recorded = played.truth.get("real")
        if overwrite or not recorded:
            played.record(real)
        elif not _repeats(real, recorded):
            faults.append(f"{played.name} was recorded as {recorded}")

    player.play(cases, done)
    for fault in faults:
        print(fault)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(
        "python3 -m harness.verify.conformance.applications", description=__doc__
    )
    parser.add_argument(
        "folders", nargs="*", type=Path, help="applications, or folders of them (default: all)"
    )
    parser.add_argument("--only", choices=["build", "play", "score"], help="do this step alone")
    parser.add_argument("--record", action="store_true", help="replace the kept recordings")
    options = parser.parse_args()
    cases = case.find(*options.folders or [case.CASES, case.ADVISED])
    if not cases:
        parser.error("there is no truth.json in those folders")
    # So that the servers and the JVMs are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.only == "build":
        for each in cases:
            build.command(each)
        return 0
    played = options.only == "score" or _play(cases, options.record)
    scored = options.only == "play" or judge.report(c for c in cases if "real" in c.truth)
    return int(not (played and scored))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, ToolError) as error:
        print(error, file=sys.stderr)
        sys.exit(3)
