"""How many recordings the simulator agrees with, by Boot line."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from harness.verify.conformance import agreement, releases
from harness.verify.conformance.recording import Json

COLUMNS = ("played", "set aside", "agree", "miss", "false pass")
TARGET = 0.99


def is_unstable(recording: Json) -> bool:
    """Its real outcome changed when its times were nudged."""
    usual = agreement.outcome(recording["observed"])
    return any(agreement.outcome(nudged) != usual for nudged in recording.get("nudged", []))


def verdicts(recording: Json) -> tuple[list[str], list[str]]:
    """The columns that count this recording, and how the prediction differs from it."""
    if is_unstable(recording):
        return ["played", "set aside"], []
    predicted, observed = agreement.predict(recording["scenario"]), recording["observed"]
    differences = agreement.differences(predicted, observed)
    if not differences:
        return ["played", "agree"], []
    false_pass = ["false pass"] * agreement.is_false_pass(predicted, observed)
    return ["played", "miss", *false_pass], differences


def report(recordings: Iterable[Json]) -> bool:
    """Prints each miss and a table. True if the target is met without a false pass."""
    rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for recording in recordings:
        scenario = recording["scenario"]
        columns, differences = verdicts(recording)
        rows[releases.line(scenario["spring"]["boot"])].update(columns)
        if differences:
            print(f"{columns[-1]}: {scenario['name']}", *differences, sep="\n    ")
    total = sum(rows.values(), Counter[str]())
    print("| Boot |", " | ".join(COLUMNS), "|\n|---|" + "---:|" * len(COLUMNS))
    for name, row in [*sorted(rows.items()), ("all", total)]:
        print(f"| {name} |", " | ".join(str(row[column]) for column in COLUMNS), "|")
    share = total["agree"] / max(1, total["agree"] + total["miss"])
    print(f"{share:.1%} of those kept agree")
    return share >= TARGET and total["false pass"] == 0
