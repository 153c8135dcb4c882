"""`init` and `run` agree with what real JVMs did to each library's cases."""

import pytest

from harness.verify.conformance.libraries import judge
from harness.verify.conformance.libraries.case import HERE, recordings
from harness.verify.conformance.libraries.cases import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_model_agrees(case):
    assert judge.differences(case) == []


def test_each_recording_has_its_case():
    assert sorted(recordings(HERE)) == sorted(case.name for case in CASES)
