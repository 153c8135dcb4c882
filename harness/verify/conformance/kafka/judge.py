"""Holds the simulator's counts of messages against a real consumer's."""

from pathlib import Path

from harness.verify.conformance.agreement import predict
from harness.verify.conformance.recording import Json

RECORDINGS = Path(__file__).resolve().parent / "recordings.jsonl"
COUNTS = ("processed", "lost", "redelivered")


def counts(recording: Json) -> dict[str, tuple[int, int]]:
    """Predicted and observed, over the whole life, with the exit codes."""
    both = predict(recording["scenario"]), recording["observed"]
    [ours], [real] = (result["consumers"].values() for result in both)
    codes = both[0]["exit"]["code"], both[1]["exit"]["code"]
    return {"exit": codes} | {name: (ours[name], real[name]) for name in COUNTS}


def differences(recording: Json, pairs: dict[str, tuple[int, int]]) -> list[str]:
    """Counts agree to within one poll, but a count that was predicted to be 0 must be 0."""
    [task] = recording["scenario"]["tasks"].values()
    slack = dict.fromkeys(COUNTS, task["consume"]["poll-size"]) | {"exit": 0}
    return [
        f"{name} {ours}, really {real}"
        for name, (ours, real) in pairs.items()
        if abs(ours - real) > slack[name] or (ours == 0 and real > 0)
    ]
