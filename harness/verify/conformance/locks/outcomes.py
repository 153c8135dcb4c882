"""Holds the simulator's pods against real ones.

Which pod ran which firing, how each run ended, exit codes and every count must be equal. The real
figures are worked out here, from the pods' logs and the table's history.
"""

from collections import defaultdict
from pathlib import Path

from harness.verify.conformance import agreement, recorder
from harness.verify.conformance.recording import Json, millis

RECORDINGS = Path(__file__).resolve().parent / "shedlock.jsonl"
# Half the least distance between two events of a case.
SLACK_MS = 500


def _near(a: int, b: int) -> bool:
    return abs(a - b) < SLACK_MS


def _same_run(ours: Json, real: Json) -> bool:
    if not _near(ours["start_ms"], real["start_ms"]):
        return False
    if ours["outcome"] == "running":
        return bool(real["end_ms"] > ours["end_ms"] - SLACK_MS)
    return ours["outcome"] == real["outcome"] and _near(ours["end_ms"], real["end_ms"])


def _pod_differences(ours: Json, real: Json, end_ms: int) -> list[str]:
    found = [
        f"predicted {run}"
        for run in ours["runs"]
        if not any(_same_run(run, twin) for twin in real["runs"])
    ]
    found += [
        f"really {run}"
        for run in real["runs"]
        if run["start_ms"] <= end_ms and not any(_same_run(twin, run) for twin in ours["runs"])
    ]
    if real["exit"] and not (
        ours["exit"]["code"] == real["exit"]["code"]
        and _near(ours["exit"]["at_ms"], real["exit"]["at_ms"])
    ):
        found.append(f"exit {ours['exit']}, really {real['exit']}")
    return [f"pod {real['pod']}: {difference}" for difference in found]


def _cron_counts(pods: list[Json], period: int, restart_over_ms: int) -> Json:
    skews = [pod["skew_ms"] for pod in pods]
    instants = range(min(skews) // period + 1, (restart_over_ms + max(skews)) // period + 1)
    firings: dict[int, list[Json]] = defaultdict(list)
    for pod in pods:
        for run in pod["runs"]:
            # In these cases only an unlock throws, and the driver kills what is left at the end.
            finished = run["outcome"] in ("completed", "failed") or pod["exit"] is None
            instant = round((run["start_ms"] + pod["skew_ms"]) / period)
            firings[instant].append(run | {"finished": finished})
    started = [firings[instant] for instant in instants if firings[instant]]
    runs = [run for firing in started for run in firing]
    return {
        "firings": len(instants),
        "missed": len(instants) - len(started),
        "unfinished": sum(not any(run["finished"] for run in firing) for firing in started),
        "duplicated": sum(len(firing) > 1 for firing in started),
        "overlapping": sum(
            any(other["start_ms"] < run["start_ms"] < other["end_ms"] for other in runs)
            for run in runs
        ),
    }


def _stuck_ms(lock: Json, pods: list[Json], writes: list[Json]) -> int:
    """A pod died with the lock if the last write before its exit was its own, for a full term."""
    lead = {pod["pod"]: 0 if lock.get("using-db-time") else pod["skew_ms"] for pod in pods}
    longest = 0
    for pod in filter(lambda pod: pod["exit"], pods):
        died = pod["exit"]["at_ms"]
        before = [write for write in writes if write["at_ms"] <= died]
        if not before or before[-1]["pod"] != pod["pod"]:
            continue
        last = before[-1]
        if _near(last["until_ms"] - lead[pod["pod"]] - last["at_ms"], millis(lock["at-most-for"])):
            overwritten = [write["at_ms"] for write in writes[len(before) :]]
            longest = max(
                longest, min([last["until_ms"] - min(lead.values()), *overwritten]) - died
            )
    return longest


def differences(recording: Json) -> list[str]:
    scenario, observed = recording["scenario"], recording["observed"]
    predicted = agreement.predict(scenario)
    fleet, figures = predicted["replicas"], predicted["locks"]["job"]
    found = [
        difference
        for ours, real in zip(fleet["pods"], observed["pods"], strict=True)
        for difference in _pod_differences(ours, real, fleet["end_ms"])
    ]
    job = scenario["tasks"]["job"]
    if "cron" in job:
        period = recorder.cron_cycle_ms(scenario)
        counts = _cron_counts(observed["pods"], period, fleet["restart_over_ms"])
        found += [
            f"{name} {figures[name]}, really {count}"
            for name, count in counts.items()
            if figures[name] != count
        ]
    stuck = _stuck_ms(job.get("lock", {}), observed["pods"], observed["writes"])
    if not _near(figures["stuck_ms"], stuck):
        found.append(f"stuck {figures['stuck_ms']}, really {stuck}")
    return found
