"""The simulator agrees with what real ShedLock did, and the comparison can tell if it does not."""

import copy

import pytest

from harness.verify.conformance import agreement, recording
from harness.verify.conformance.locks import outcomes
from harness.verify.conformance.locks.cases import CASES

RECORDED = {each["scenario"]["name"]: each for each in recording.read(outcomes.RECORDINGS)}


def test_every_case_is_recorded_as_it_stands():
    assert {name: each["scenario"] for name, each in RECORDED.items()} == {
        case["name"]: case for case in CASES
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_no_case_rests_on_a_race(case):
    assert agreement.predict(case)["replicas"]["thin_lock_margin_ms"] is None


@pytest.mark.parametrize("name", RECORDED)
def test_the_simulator_agrees(name):
    assert outcomes.differences(RECORDED[name]) == []


@pytest.mark.parametrize(
    ("name", "change", "figure"),
    [
        ("holder-killed", {"using-db-time": True}, "missed"),
        ("run-outlasts-lock", {"shedlock": "7"}, "overlapping"),
        ("skew-db-time", {"using-db-time": False}, "duplicated"),
        ("skew-at-least", {"at-least-for": "0"}, "duplicated"),
        ("store-closed-first", {"store": None}, "stuck"),
        ("kept-alive", {"keep-alive": False}, "stuck"),
    ],
)
def test_another_lock_would_not_agree(name, change, figure):
    altered = copy.deepcopy(RECORDED[name])
    altered["scenario"]["tasks"]["job"]["lock"].update(change)
    assert any(found.startswith(figure) for found in outcomes.differences(altered))
