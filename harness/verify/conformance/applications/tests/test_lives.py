"""`init --recording` on one undisturbed life, against what a stop really did to the application."""

import pytest

from harness.verify.conformance.applications import case, lives

CASES = [each for each in case.find(case.CASES) if lives.life_of(each).exists()]
KNOWN_MISSES = {
    "batch-1/feeds-kotlin-scope-cancel": "the coroutine is cancelled, and is taken to be killed",
    "batch-1/reminders-task-scheduler": "the reminder never ran, so it has no duration",
    "batch-4/queues-lifecycle-timeout": "the halt cut the drain off, so it has no duration",
    "batch-4/tickers-sse-open": "an open stream is a doubt",
    "batch-6/decks-async-stage": "without sources, a future's later stage is a doubt",
    "batch-6/zones-closed-by-listener": "a listener that closes a task's writer is a doubt",
}


def assert_right(application, kind, why):
    assert kind != "false pass", why
    if kind != "right" and application.name in KNOWN_MISSES:
        pytest.xfail(KNOWN_MISSES[application.name])
    assert kind == "right", why


def test_every_development_case_has_a_life():
    assert set(case.find(case.CASES / "development")) <= set(CASES)


@pytest.mark.parametrize("application", CASES, ids=lambda each: each.name)
def test_a_recording_alone_gives_what_really_happened(application):
    assert_right(application, *lives.verdict(application))


@pytest.mark.parametrize("application", CASES, ids=lambda each: each.name)
def test_with_the_sources_it_gives_the_same_and_does_not_drift(application, gracesim):
    with application.checkout() as project:
        file = project / "shutdown.yaml"
        gracesim("init", project, "--recording", lives.life_of(application), "-o", file)
        gracesim("init", "--check", file)
        assert_right(application, *lives.graded(application, file))
