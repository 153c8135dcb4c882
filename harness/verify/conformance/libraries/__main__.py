"""Plays each library's cases on real JVMs, and holds `init` and `run` against what they did."""

import argparse
import signal
import sys
from fnmatch import fnmatch
from itertools import groupby

from harness.verify.conformance.applications import build
from harness.verify.conformance.libraries import judge, player
from harness.verify.conformance.libraries.case import LibraryCase
from harness.verify.conformance.libraries.cases import CASES
from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ToolError


def _report(cases: list[LibraryCase], played: dict[str, Json]) -> bool:
    agreed = True
    for library, group in groupby(cases, lambda case: case.library):
        results = {c.name: judge.differences(c, played.get(c.name)) for c in group}
        wrong = {name: lines for name, lines in results.items() if lines}
        for name, lines in wrong.items():
            print(f"  {name}: {'; '.join(lines)}")
        print(f"{library}: {len(results) - len(wrong)} of {len(results)} agree")
        agreed &= not wrong
    return agreed


def main() -> int:
    parser = argparse.ArgumentParser(
        "python3 -m harness.verify.conformance.libraries", description=__doc__
    )
    parser.add_argument("globs", nargs="*", default=["*"], help="cases, such as 'quartz/*-4.2'")
    parser.add_argument("--only", choices=["build", "play", "score"], help="do this step alone")
    parser.add_argument("--record", action="store_true", help="keep what is played")
    options = parser.parse_args()
    cases = [case for case in CASES if any(fnmatch(case.name, glob) for glob in options.globs)]
    if not cases:
        parser.error("no case has such a name")
    # So that the JVMs are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.only == "build":
        for case in cases:
            build.command(case)
        return 0
    played = {} if options.only == "score" else player.play(cases)
    for case in cases:
        if options.record and case.name in played:
            case.record(played[case.name])
    if options.only != "score" and len(played) < len(cases):
        return 1
    return int(options.only != "play" and not _report(cases, played))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, ToolError) as error:
        print(error, file=sys.stderr)
        sys.exit(3)
