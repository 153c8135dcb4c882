"""The three verdicts, and the doubts behind the third."""

import json
import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import PAGES, export, must_complete

IMPORTED = {"sources": {"actuator": "tasks.json"}}
NOTES = [
    {"rule": "unresolved", "at": "src/legacy/Old.java:3", "message": "a thread is started"},
    {"rule": "unresolved", "at": "src/New.java:9", "for": "camel", "message": "a route runs"},
]


def measured(takes="8s", **keys):
    scenario = must_complete(takes, **keys)
    scenario["tasks"]["export"]["takes-from"] = "mean of 300 runs"
    return scenario


def rules(result, key="doubts"):
    return {doubt["rule"]: doubt["count"] for doubt in result[key]}


@pytest.mark.parametrize("command", ["run", "sweep", "check", "tune"])
@pytest.mark.parametrize("name", PAGES)
def test_a_doubt_gives_4_in_every_command_and_format(gracesim, write, command, name):
    text = gracesim(command, write(measured()), "--format", name, code=4).stdout
    assert "inconclusive" in text.lower()
    assert "typical-duration" in text
    assert "remove takes-from" in text


def test_json_and_junit_do_not_show_it_green(gracesim, write):
    whole = gracesim.json("run", write(measured()), code=4)
    for entry in (whole, whole["scenarios"][0]):
        assert (entry["passed"], entry["verdict"]) == (False, "inconclusive")
    suites = ET.fromstring(gracesim("run", write(measured()), "--format", "junit", code=4).stdout)
    assert suites.get("errors") == "1"


def test_bad_input_outranks_a_failure_which_outranks_a_doubt(gracesim, write):
    doubtful = write(measured(), "a.yaml")
    failing = write(must_complete(), "b.yaml")
    gracesim("run", write(measured("50s")), code=1)
    gracesim("run", doubtful, write(must_complete("8s"), "c.yaml"), code=4)
    gracesim("run", doubtful, failing, code=1)
    gracesim("run", doubtful, failing, write("[", "d.yaml"), code=2)


def test_a_duration_given_later_is_no_longer_the_mean(gracesim, write):
    gracesim("sweep", write(measured()), "--set", "tasks.export.takes=9s")
    write(measured(), "base.yaml")
    gracesim("sweep", write({"extends": "base.yaml", "tasks": {"export": {"takes": "9s"}}}))


@pytest.mark.parametrize(("command", "code"), [("run", 0), ("sweep", 0), ("check", 4)])
def test_asserting_nothing_is_a_doubt_for_check_alone(gracesim, write, command, code):
    gracesim(command, write(export()), code=code)


def test_a_scenario_from_init_must_assert_something_and_have_a_task(gracesim, write):
    scenario = {"spring": {"boot": "3.5"}, "platform": {"grace": "30s"}} | IMPORTED
    result = gracesim.result("sweep", write(scenario), code=4)
    assert rules(result) == {"no-task": 1, "nothing-asserted": 1}


@pytest.mark.parametrize(
    ("platform", "code"),
    [({"kind": "kubernetes"}, 4), ({"kind": "docker"}, 0), ({"grace": "30s"}, 0)],
)
def test_the_platform_that_init_assumed_is_a_doubt(gracesim, write, platform, code):
    gracesim("sweep", write(must_complete("8s", platform=platform, **IMPORTED)), code=code)


@pytest.mark.parametrize(
    ("waive", "left"),
    [
        ({}, 2),
        ({"source-not-understood": {"for": "legacy/*", "because": "dead code"}}, 1),
        ({"unresolved": {"for": "cam*", "because": "dead code"}}, 1),
        ({"source-not-understood": "dead code"}, 0),
    ],
)
def test_notes_are_one_entry_and_are_waived_by_rule_and_glob(gracesim, write, waive, left):
    path = write(must_complete("8s", sources={"notes": NOTES}, waive=waive))
    result = gracesim.result("sweep", path, code=4 if left else 0)
    assert rules(result).get("source-not-understood", 0) == left
    assert rules(result, "accepted").get("source-not-understood", 0) == 2 - left
    text = gracesim("sweep", path, code=None).stdout
    assert ("Accepted doubts" in text and "dead code" in text) is bool(waive)


@pytest.mark.parametrize(("reason", "code"), [("it is dead code", 0), (" ", 4)])
def test_a_note_is_settled_only_by_a_reason(gracesim, write, reason, code):
    notes = [NOTES[0] | {"settled": reason}]
    gracesim("sweep", write(must_complete("8s", sources={"notes": notes})), code=code)


def test_many_doubts_leave_the_next_step_on_the_first_screen(gracesim, write):
    notes = [NOTES[0] | {"message": f"thread {n}"} for n in range(40)]
    path = write(must_complete("8s", sources={"notes": notes}))
    lines = gracesim("sweep", path, code=4, env={"COLUMNS": "80"}).stdout.splitlines()
    assert any("source-not-understood (40)" in line for line in lines[:12])
    assert any("Next:" in line for line in lines[:12])
    assert "thread 39" not in "".join(lines)
    assert "thread 39" in gracesim("sweep", path, "--verbose", code=4).stdout


@pytest.mark.parametrize(("takes", "code"), [("29750ms", 0), ("29751ms", 4), ("30001ms", 1)])
def test_a_pass_needs_250_ms_of_its_budget(gracesim, write, takes, code):
    path = write(must_complete(takes, platform={"grace": "1m"}))
    assert rules(gracesim.result("sweep", path, code=code)) == (
        {"thin-margin": 1} if code == 4 else {}
    )


def test_a_thin_margin_is_no_doubt_where_both_sides_are_allowed(gracesim, write):
    anything = {"export": ["completed", "idle", "interrupted", "killed"]}
    gracesim("sweep", write(export("29900ms", expect={"tasks": anything})))


def test_an_exit_just_before_sigkill_is_a_doubt(gracesim, write):
    spring = {"boot": "3.5", "exit-takes": "29900ms"}
    path = write(export("1s", spring=spring, expect={"exit-code": 143}))
    assert rules(gracesim.result("run", path, code=4)) == {"thin-margin": 1}


def test_a_pass_on_one_side_of_a_race_is_a_doubt_until_it_is_accepted(gracesim, write):
    pool = {"type": "ThreadPoolTaskExecutor", "core-pool-size": 1}
    jobs = {"submit": {"count": 3}, "executor": "pool", "takes": "10s"}
    path = write(export(beans={"pool": pool}, tasks={"jobs": jobs}, stop={"at": "5s"}))
    outcome = gracesim.result("run", path)["tasks"]["jobs"]["outcome"]
    expect = ("--set", f"expect.tasks.jobs={outcome}")
    assert rules(gracesim.result("run", path, *expect, code=4)) == {"race": 1}
    result = gracesim.result("run", path, *expect, "--set", "waive.race=it shows the race")
    assert (result["verdict"], rules(result, "accepted")) == ("pass", {"race": 1})


def test_explain_is_inconclusive_only_when_strict(gracesim, write):
    path = write(must_complete("8s", platform={"grace": "2m"}, sources={"notes": NOTES}))
    assert "a route runs" in gracesim("explain", path).stdout
    assert json.loads(gracesim("explain", path, "--strict", "--format=json", code=4).stdout)[
        "doubts"
    ]


def test_a_duration_from_a_log_with_unended_runs_is_a_doubt(gracesim, write):
    path = write(must_complete("8s"))
    origin = "--set=tasks.export.takes-from=longest of 9 logged runs, app.log:4"
    gracesim("sweep", path, origin)
    gracesim("sweep", path, origin + "; 2 never ended", code=4)


def test_an_unknown_rate_is_named_as_a_rate(gracesim, write):
    orders = {"consume": {"rate": "unknown"}, "takes": "1s"}
    message = gracesim.refuses("sweep", write(export(tasks={"orders": orders})))
    assert "consume.rate" in message
    assert "takes" not in message
