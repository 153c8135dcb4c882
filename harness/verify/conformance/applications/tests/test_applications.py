"""`init` and `run` against what real JVMs did to whole applications."""

import json
import re

import pytest

from harness.verify.conformance.applications import case, judge, outcomes

CASES = case.find(case.CASES, case.ADVISED)
ADVISED = case.find(case.ADVISED)
KNOWN_MISSES = dict(
    re.findall(r"^([^#\s]+) +# ([a-z ]+):", (case.CASES / "known-misses.txt").read_text(), re.M)
)


@pytest.mark.parametrize("application", CASES, ids=lambda each: each.name)
def test_the_verdict_is_what_really_happened(application):
    kind, why = judge.judge(application)
    if kind != "right" and application.name in KNOWN_MISSES:
        pytest.xfail(why)
    assert kind == "right", why


def without_figures(text):
    return re.sub(r"\d+", "0", text)


@pytest.mark.parametrize("application", ADVISED, ids=lambda each: each.name)
def test_the_advice_of_today_made_the_real_application_safe(application):
    assert case.is_harmed(application.original.truth["real"])
    assert not case.is_harmed(application.truth["real"])
    files = [path for path in application.folder.rglob("*") if path.is_file()]
    changed = without_figures("".join(path.read_text() for path in files))
    with judge.scenario(application.original) as (file, _):
        tuning = json.loads(judge.gracesim("tune", file, "--format", "json").stdout)
    assert tuning["found"] != application.truth["advised_in_words"]
    for paste in tuning.get("paste", []):
        for line in without_figures(paste["lines"]).splitlines():
            assert line.strip() in changed


def test_every_known_miss_is_an_application():
    assert KNOWN_MISSES.keys() <= {each.name for each in CASES}


@pytest.mark.parametrize(
    ("status", "predicted", "exit_ms", "really", "kind"),
    [
        (judge.PASS, "completed", 6900, "completed", "right"),
        (judge.PASS, "completed", 7100, "completed", "differs"),
        (judge.PASS, "completed", 6000, "killed", "false pass"),
        (judge.FAIL, "killed", 6000, "completed", "false fail"),
        (judge.FAIL, "killed", 6000, "interrupted", "differs"),
        (judge.FAIL, "killed", 2000, "failed", "right"),
        (judge.INCONCLUSIVE, "completed", 6000, "completed", "inconclusive"),
    ],
)
def test_the_judge_tells_each_kind_of_miss(status, predicted, exit_ms, really, kind):
    ours = {"tasks": {"job.run": {"outcome": predicted}}, "exit": {"code": 143, "at_ms": exit_ms}}
    real = {"exit_code": 143, "exit_after_ms": 4000, "tasks": {"Job.run": really}}
    truth = {"stop_at_ms": 2000, "real": real}
    assert judge.grade(status, ours, {"Job.run": "job.run"}, truth)[0] == kind


@pytest.mark.parametrize(
    ("before_stop", "in_stop", "outcome"),
    [
        ("START", "END", "completed"),
        ("START START", "INTERRUPTED", "killed"),
        ("START START", "FAILED INTERRUPTED", "interrupted"),
        ("START", "FAILED", "failed"),
        ("START FAILED START", "END", "completed"),
        ("QUEUED QUEUED START", "END", "dropped"),
        ("START", "END REJECTED", "rejected"),
    ],
)
def test_outcomes_are_read_from_the_log(before_stop, in_stop, outcome):
    def log(events):
        return "".join(f"INFO c.a.Job : {event} Job.run\n" for event in events.split())

    assert outcomes.read(log(before_stop), log(in_stop)) == {"Job.run": outcome}


def test_a_changed_application_is_the_original_with_its_own_files_on_top(write):
    properties = "src/main/resources/application.properties"
    write("a=b", f"changed/{properties}")
    truth = write('{"changes": "development/flag-predestroy", "grace_ms": 5}', "changed/truth.json")
    changed = case.Case(truth.parent)
    with changed.checkout() as project:
        assert (project / properties).read_text() == "a=b"
        assert {path.name for path in project.iterdir()} == {"k8s", "pom.xml", "src"}
    assert (changed.truth["grace_ms"], changed.truth["stop_at_ms"]) == (5, 2000)
    assert "real" not in changed.truth
