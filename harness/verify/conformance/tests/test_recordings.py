"""The simulator against everything that real Spring Boot was seen to do."""

import copy
import re

import pytest

from harness.verify.conformance import (
    agreement,
    generator,
    nudge,
    recording,
    releases,
    score,
    versions,
)

FILES = sorted(recording.RECORDINGS.glob("*.jsonl"))
VERSIONS = {
    each["scenario"]["name"]: each
    for each in recording.read(recording.RECORDINGS / "versions.jsonl")
}
KNOWN_MISSES = set(
    re.findall(r"^[^#\s]+", (recording.RECORDINGS / "known-misses.txt").read_text(), re.MULTILINE)
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_recording_is_reproduced(path):
    recordings = recording.read(path)
    judged = {each["scenario"]["name"]: score.verdicts(each) for each in recordings}
    misses = {name: found for name, (columns, found) in judged.items() if "miss" in columns}
    assert len(judged) == len(recordings) > 0
    assert {name: found for name, found in misses.items() if name not in KNOWN_MISSES} == {}
    assert KNOWN_MISSES & judged.keys() <= misses.keys(), "no longer a miss"
    assert [name for name, (columns, _) in judged.items() if "false pass" in columns] == []


def test_every_version_case_is_recorded_as_written():
    assert {name: each["scenario"] for name, each in VERSIONS.items()} == {
        each["name"]: each for each in versions.scenarios()
    }


# These rules need a library that the reference application lacks: a case from each side.
LIBRARY_RULES = {
    "jetty-destroyed-last": ("jetty/beside-an-await-2.7", "jetty/beside-an-await-3.2"),
    "jetty-interrupts": ("jetty/immediate-long-2.3", "jetty/immediate-long-2.7"),
    "jetty-waits": ("jetty/immediate-long-2.7", "jetty/immediate-long-3.0"),
    "sqs-awaits-acks": ("sqs/one-message-3.0", "sqs/one-message-4.2.0"),
    "jms-gives-up": ("jms/uninterruptible-3.4", "jms/uninterruptible-3.5"),
    "rabbit-stops-aside": ("rabbit/short-phase-2.3", "rabbit/short-phase-4.2.0"),
    "rabbit-returns-prefetch": ("rabbit/short-prefetch-2.3", "rabbit/short-prefetch-4.2.0"),
    "rabbit-interrupts": ("rabbit/outlasts-the-timeout-2.3", "rabbit/outlasts-the-timeout-4.2.0"),
    "kafka-follows-futures": ("kafka/future-3.2", "kafka/future-3.3"),
    "bindings-stop-after-web": ("stream/beside-a-request-3.3", "stream/beside-a-request-3.5"),
}


def test_every_rule_has_recordings_that_differ(root):
    rules = re.findall(r'\.name = "([\w-]+)"', (root / "sim/spring/rules.c").read_text())
    assert set(rules) > LIBRARY_RULES.keys()
    for rule in set(rules) - LIBRARY_RULES.keys():
        sides = [each["observed"] for name, each in VERSIONS.items() if name.startswith(f"{rule}@")]
        assert any(agreement.differences(sides[0], other) for other in sides), rule


@pytest.mark.parametrize("rule", LIBRARY_RULES)
def test_a_library_rule_has_recordings_that_differ(root, rule):
    files = (
        root / f"harness/verify/conformance/{part}/recordings.jsonl"
        for part in ("libraries", "brokers")
    )
    played = [each for file in files for each in recording.read(file)]
    before, after = (each for each in played if each["case"] in LIBRARY_RULES[rule])
    apart = abs(before["exit_after_ms"] - after["exit_after_ms"])
    assert apart > 1000 or any(before.get(key) != after.get(key) for key in ("tasks", "messages"))


@pytest.mark.parametrize("line", releases.NEWEST)
def test_a_line_means_the_patch_that_was_played(gracesim, write, line):
    def shown(boot):
        scenario = VERSIONS[f"defaults@{releases.NEWEST[line]}"]["scenario"]
        return gracesim("run", write(scenario), "--set", f"spring.boot={boot}").stdout

    assert shown(line) == shown(releases.NEWEST[line])


@pytest.mark.parametrize(
    ("change", "columns"),
    [
        (lambda seen: None, ["agree"]),
        (lambda seen: seen["exit"].update(at_ms=9000), ["miss"]),
        (lambda seen: seen["exit"].update(code=137), ["miss", "false pass"]),
        (lambda seen: seen["tasks"]["job"]["runs"].clear(), ["miss"]),
        (lambda seen: seen["tasks"]["job"]["runs"][0].update(start_ms=0), ["miss"]),
        (lambda seen: seen["tasks"]["mail"].update(dropped=1), ["miss", "false pass"]),
        (
            lambda seen: seen["tasks"]["job"]["runs"][0].update(outcome="killed"),
            ["miss", "false pass"],
        ),
    ],
)
def test_the_score_notices_each_kind_of_difference(change, columns):
    case = copy.deepcopy(VERSIONS["defaults@3.5.16"])
    change(case["observed"])
    assert score.verdicts(case)[0] == ["played", *columns]


def test_only_a_changed_outcome_sets_a_case_aside():
    case = copy.deepcopy(VERSIONS["defaults@3.5.16"])
    case["nudged"] = [copy.deepcopy(case["observed"])]
    case["nudged"][0]["exit"]["at_ms"] += 5000
    assert not score.is_unstable(case)
    case["nudged"][0]["tasks"]["mail"]["rejected"] += 1
    assert score.is_unstable(case)


def test_neighbours_that_are_all_missed_excuse_nothing():
    agreed, missed = (copy.deepcopy(VERSIONS["defaults@3.5.16"]) for _ in range(2))
    missed["observed"]["exit"]["code"] = 137
    assert nudge.evidence([missed, missed]) == []
    assert nudge.evidence([missed, agreed]) == [missed["observed"], agreed["observed"]]


def test_a_seed_gives_the_same_valid_scenarios():
    scenarios = generator.generate(0, 40)
    assert scenarios == generator.generate(0, 40) != generator.generate(1, 40)
    assert {agreement.predict(each)["exit"]["code"] for each in scenarios} == {137, 143}
