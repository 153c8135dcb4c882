"""Plays listeners against real brokers, and holds `init` and `run` against what they did."""

import argparse
import signal
import sys
from fnmatch import fnmatch

from harness.verify.conformance.applications import build
from harness.verify.conformance.brokers import judge, player
from harness.verify.conformance.brokers.cases import CASES
from harness.verify.conformance.reference import ToolError


def main() -> int:
    parser = argparse.ArgumentParser(
        "python3 -m harness.verify.conformance.brokers", description=__doc__
    )
    parser.add_argument("globs", nargs="*", default=["*"], help="cases, such as 'rabbit/*-2.3'")
    parser.add_argument("--only", choices=["build", "play", "score"], help="do this step alone")
    parser.add_argument("--record", action="store_true", help="keep what is played")
    options = parser.parse_args()
    cases = {c.name: c for c in CASES if any(fnmatch(c.name, glob) for glob in options.globs)}
    if not cases:
        parser.error("no case has such a name")
    # So that the JVMs and the brokers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.only == "score":
        kept = [(case, case.truth["real"]) for case in cases.values() if "real" in case.truth]
        return int(not judge.report(kept) or len(kept) < len(cases))
    for case in cases.values():
        build.command(case)
    if options.only == "build":
        return 0
    played = []
    for name, real in player.play(list(cases.values())):
        played.append((cases[name], real))
        if options.record:
            cases[name].record(real)
    agreed = options.only == "play" or judge.report(played)
    return int(not agreed or len(played) < len(cases))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, ToolError) as error:
        print(error, file=sys.stderr)
        sys.exit(3)
