"""Plays the lock cases on real ShedLock and PostgreSQL, and prints how many agree."""

import argparse
import asyncio
import signal
import sys
import tempfile
from pathlib import Path

from harness.verify.conformance import recording
from harness.verify.conformance.locks import outcomes, player, postgres
from harness.verify.conformance.locks.cases import CASES
from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ToolError

BATCH = 5  # cases, whose pods all fire in the same second


def _play(cases: list[Json], record: Path | None) -> int:
    agreed = 0
    with postgres.cluster() as database, tempfile.TemporaryDirectory() as folder:
        for first in range(0, len(cases), BATCH):
            played = asyncio.run(player.play(cases[first : first + BATCH], database, Path(folder)))
            if record:
                recording.append(record, played)
            for each in played:
                found = outcomes.differences(each)
                agreed += not found
                verdict = "DIFFERS" if found else "agrees "
                print(f"{verdict} {each['scenario']['name']}", *found, sep="\n    ", flush=True)
    return agreed


def main() -> int:
    by_name = {case["name"]: case for case in CASES}
    parser = argparse.ArgumentParser(
        "python3 -m harness.verify.conformance.locks", description=__doc__
    )
    parser.add_argument("--case", action="append", choices=by_name, metavar="NAME")
    parser.add_argument("--record", type=Path, metavar="FILE", help="append the recordings to it")
    arguments = parser.parse_args()
    cases = [by_name[name] for name in dict.fromkeys(arguments.case or by_name)]
    # So that the database and the JVMs are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        agreed = _play(cases, arguments.record)
    except ToolError as error:
        print(error, file=sys.stderr)
        return 3
    print(f"{agreed} of {len(cases)} lock cases agree with real ShedLock")
    return int(agreed < len(cases))


if __name__ == "__main__":
    sys.exit(main())
