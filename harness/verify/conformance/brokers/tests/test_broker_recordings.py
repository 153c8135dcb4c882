"""`init` and `run` agree with what real JVMs did against RabbitMQ and Kafka."""

import pytest

from harness.verify.conformance.brokers import judge
from harness.verify.conformance.brokers.cases import CASES
from harness.verify.conformance.libraries.case import recordings


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_model_agrees(case):
    assert judge.differences(case, case.truth["real"]) == []


def test_each_recording_has_its_case():
    assert sorted(recordings(CASES[0].folder)) == sorted(case.name for case in CASES)


@pytest.mark.parametrize(
    "change", [{"exit_code": 137}, {"messages": {"lost": 1}}, {"messages": {"processed": 30}}]
)
def test_a_different_stop_does_not_agree(change):
    assert judge.differences(CASES[1], CASES[1].truth["real"] | change) != []
