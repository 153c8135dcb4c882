"""`init --recording` on one undisturbed life, against what a stop really did to the application."""

import pytest

from harness.verify.conformance.applications import case, lives

CASES = [each for each in case.find(case.CASES) if lives.life_of(each).exists()]


def test_every_development_case_has_a_life():
    assert set(case.find(case.CASES / "development")) <= set(CASES)


@pytest.mark.parametrize("application", CASES, ids=lambda each: each.name)
def test_a_recording_alone_gives_what_really_happened(application):
    kind, why = lives.verdict(application)
    assert kind == "right", why


@pytest.mark.parametrize("application", CASES, ids=lambda each: each.name)
def test_with_the_sources_it_gives_the_same_and_does_not_drift(application, gracesim):
    with application.checkout() as project:
        file = project / "shutdown.yaml"
        gracesim("init", project, "--recording", lives.life_of(application), "-o", file)
        gracesim("init", "--check", file)
        kind, why = lives.graded(application, file)
    assert kind == "right", why
