"""Runs `init` on a case, tells it the backlog, and compares `run` with the real stop."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

import yaml

from harness.verify.conformance.applications import judge
from harness.verify.conformance.brokers.case import BrokerCase
from harness.verify.conformance.recording import Json


def _differences(case: BrokerCase, real: Json) -> Iterator[str]:
    with judge.scenario(case) as (file, names):
        scenario = yaml.safe_load(file.read_text(encoding="utf-8"))
        for task in scenario["tasks"].values():
            task.get("consume", {}).update(backlog=case.backlog)
        file.write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
        at = f"{case.stop_at_ms}ms"
        done = judge.gracesim("run", file, "--at", at, "--history", "--format", "json")
    if done.returncode not in (judge.PASS, judge.FAIL, judge.INCONCLUSIVE):
        raise judge.RefusedError(done.stderr.strip())
    ours = json.loads(done.stdout)["scenarios"][0]
    kind, why = judge.grade(done.returncode, ours, names, case.truth | {"real": real})
    # A stop that harms no run fails all the same if it loses messages.
    if why or not (kind == "right" or (kind == "false fail" and real["messages"]["lost"])):
        yield f"{kind}: {why}"
    [counts] = ours["consumers"].values()
    for measure, count in real["messages"].items():
        if abs(counts[measure] - count) > case.prefetch or counts[measure] == 0 < count:
            yield f"{counts[measure]} {measure}, really {count}"


def differences(case: BrokerCase, real: Json) -> list[str]:
    """Counts agree to within one prefetch, but a count that was predicted to be 0 must be 0."""
    try:
        return list(_differences(case, real))
    except judge.RefusedError as reason:
        return [f"refused: {reason}"]


def report(played: Sequence[tuple[BrokerCase, Json]]) -> bool:
    agreed: Counter[str] = Counter()
    for case, real in played:
        wrong = differences(case, real)
        agreed[case.library] += not wrong
        if wrong:
            print(f"  {case.name}: {'; '.join(wrong)}")
    for library, total in Counter(case.library for case, _ in played).items():
        print(f"{library}: {agreed[library]} of {total} agree")
    return agreed.total() == len(played)
