"""Plays Kafka consumers against a real broker, and prints predicted/observed counts."""

import argparse
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.verify.conformance import recording, reference
from harness.verify.conformance.kafka import judge
from harness.verify.conformance.kafka.cases import cases
from harness.verify.conformance.kafka.player import play
from harness.verify.conformance.recording import Json


def _kept(recordings: Iterable[Json], path: Path | None) -> Iterator[Json]:
    for each in recordings:
        if path:
            recording.append(path, [each])
        yield each


def _report(recordings: Iterable[Json]) -> bool:
    verdicts = []
    for each in recordings:
        pairs = judge.counts(each)
        verdicts.append(not judge.differences(each, pairs))
        figures = "  ".join(f"{name} {ours:3}/{real:<3}" for name, (ours, real) in pairs.items())
        word = "agrees " if verdicts[-1] else "DIFFERS"
        print(word, figures, each["scenario"]["name"], flush=True)
    print(f"{sum(verdicts)} of {len(verdicts)} agree")
    return bool(verdicts) and all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(
        "python3 -m harness.verify.conformance.kafka", description=__doc__
    )
    parser.add_argument("--only", default="", metavar="TEXT", help="cases with this in their name")
    parser.add_argument("--record", type=Path, metavar="FILE", help="append the recordings to it")
    parser.add_argument("--replay", action="store_true", help="judge the kept recordings instead")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the JVMs are stopped too
    if options.replay:
        kept = recording.read(judge.RECORDINGS)
        recordings: Iterable[Json] = [e for e in kept if options.only in e["scenario"]["name"]]
    else:
        chosen = [case for case in cases() if options.only in case["name"]]
        recordings = _kept(play(chosen), options.record)
    try:
        return 0 if _report(recordings) else 1
    except reference.ToolError as error:
        print(error, file=sys.stderr)
        return 3


if __name__ == "__main__":
    sys.exit(main())
