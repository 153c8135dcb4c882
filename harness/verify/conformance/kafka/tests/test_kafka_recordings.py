import pytest

from harness.verify.conformance import recording
from harness.verify.conformance.kafka import judge
from harness.verify.conformance.kafka.cases import cases
from harness.verify.conformance.kafka.player import count

RECORDINGS = recording.read(judge.RECORDINGS)


@pytest.mark.parametrize("kept", RECORDINGS, ids=lambda kept: kept["scenario"]["name"])
def test_the_simulator_agrees_with_a_real_broker(kept):
    assert judge.differences(kept, judge.counts(kept)) == []


def test_every_case_is_recorded_as_it_stands():
    assert [kept["scenario"] for kept in RECORDINGS] == cases()


@pytest.mark.parametrize(
    ("pairs", "agrees"),
    [
        ({"lost": (100, 120)}, True),
        ({"lost": (100, 121)}, False),
        ({"redelivered": (21, 0)}, False),
        ({"lost": (0, 1)}, False),
        ({"exit": (143, 137)}, False),
    ],
)
def test_agreement_means_one_poll_and_no_unforeseen_loss(pairs, agrees):
    kept = {"scenario": {"tasks": {"orders": {"consume": {"poll-size": 20}}}}}
    assert (judge.differences(kept, pairs) == []) == agrees


def test_messages_are_counted_against_the_committed_offset():
    events = [("given", offset) for offset in range(5)] + [("processed", 0), ("processed", 3)]
    output = "".join(f"reference 10 {event} {offset} orders\n" for event, offset in events)
    assert count(output, [3]) == {"processed": 2, "lost": 2, "redelivered": 2}
    assert count(output, [1, 2]) == {"processed": 2, "lost": 1, "redelivered": 2}
