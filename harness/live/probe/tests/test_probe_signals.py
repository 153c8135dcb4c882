"""Real children under real signals. The margins are wide, as the machine may be busy."""

import json

import pytest

READY = "echo 'Started App in 0.1 seconds';"
GRACEFUL = f"trap : TERM; {READY} echo job began; sleep 2; echo job ended; exit 143"
DEAF = f"trap '' TERM; {READY} echo job began; sleep 60"
LONG_JOB = {"job": {"fixed-delay": "1h", "takes": "1m"}}


@pytest.fixture
def probe(gracesim):
    def run(file, script, *options, code=0):
        command = [file, "--tolerance", "3s", *options, "--", "sh", "-c", script]
        return gracesim.result("probe", *command, code=code)

    return run


def test_a_run_that_completes_as_predicted(probe, scenario):
    # The sleep goes on to its end, so the signal reached the shell alone.
    seen = probe(scenario(expect={"exit-code": 143, "tasks": {"job": "completed"}}), GRACEFUL)
    assert seen["passed"] and seen["agrees"]
    assert 500 <= seen["sigterm_ms"] < 1900
    assert seen["exit"]["code"] == 143
    [run] = seen["tasks"]["job"]["runs"]
    assert run["outcome"] == "completed"
    assert 1000 < run["end_ms"] <= seen["exit"]["at_ms"]
    assert seen["predicted"]["exit"] == {"code": 143, "at_ms": 2000}


def test_pre_stop_comes_first_and_sigkill_at_the_deadline(probe, scenario):
    file = scenario(
        platform={"kind": "kubernetes", "grace": "3s", "pre-stop": "1s"}, tasks=LONG_JOB
    )
    seen = probe(file, DEAF)
    assert 1500 <= seen["sigterm_ms"] < 3400
    assert seen["exit"]["code"] == 137
    assert seen["exit"]["at_ms"] >= 3500
    assert (seen["tasks"]["job"]["outcome"], seen["tasks"]["job"]["by"]) == ("killed", "sigkill")


def test_an_oom_kill_sends_no_sigterm(probe, scenario):
    seen = probe(scenario(stop={"at": "200ms", "signal": "kill"}, tasks=LONG_JOB), DEAF)
    assert (seen["sigterm_ms"], seen["exit"]["code"]) == (None, 137)


def test_a_swallowed_signal_is_not_delivered(probe, scenario):
    platform = {"kind": "docker", "grace": "1s", "signal-reaches-jvm": False}
    seen = probe(scenario(platform=platform, tasks=LONG_JOB), f"{READY} echo job began; sleep 60")
    assert seen["exit"]["code"] == 137


def test_a_process_that_does_not_wait_differs(gracesim, scenario):
    script = f"{READY} echo job began; sleep 60"
    text = gracesim("probe", scenario(tasks=LONG_JOB), "--", "sh", "-c", script, code=1).stdout
    assert "predicted" in text and "observed" in text
    assert "the exit code is 143, not 137" in text
    assert "after the stop, not 30s" in text


def test_a_task_without_patterns_is_unknown_and_meets_no_expectation(probe, scenario):
    assert probe(scenario(log={}), GRACEFUL, code=4)["tasks"]["job"]["outcome"] == "unknown"
    seen = probe(scenario(log={}, expect={"tasks": {"job": "safe"}}), GRACEFUL, code=4)
    assert seen["agrees"] and not seen["passed"]


def test_when_counts_from_the_real_run(probe, scenario):
    script = GRACEFUL.replace("echo job began", "sleep 1; echo job began")
    seen = probe(scenario(stop={}), script, "--when", "job+300ms")
    assert seen["stop_ms"] == seen["tasks"]["job"]["runs"][0]["start_ms"] + 300
    assert seen["predicted"]["sigterm_ms"] == 300


def test_repeat_shows_the_spread_and_log_keeps_the_output(gracesim, scenario, tmp_path):
    log = tmp_path / "my output.log"
    script = f"{READY} echo to stderr >&2; sleep 60"
    options = ["--repeat", 3, "--log", log, "--tolerance", "3s", "--format", "json"]
    done = gracesim("probe", scenario(tasks={}), *options, "--", "sh", "-c", script)
    result = json.loads(done.stdout)
    assert len(result["scenarios"]) == 3
    assert result["spread"]["exit_codes"] == {"143": 3}
    stops = sorted(each["exit"]["at_ms"] - each["stop_ms"] for each in result["scenarios"])
    assert list(result["spread"]["stop_ms"].values()) == stops
    assert log.read_text() == "Started App in 0.1 seconds\nto stderr\n" * 3


@pytest.mark.parametrize(
    ("keys", "options", "message"),
    [
        ({"stop": {}}, [], "give --at or --when"),
        ({}, ["--when", "jbo+1s"], 'did you mean "job"'),
        ({}, ["--when", "job+1"], "--when"),
        ({"log": {}}, ["--when", "job+1s"], "log.start"),
        ({}, ["--ready", "("], "--ready: not a regular expression"),
        ({"log": {"start": "[", "end": "x"}}, [], "scenario.yaml:4:10: not a regular expression"),
        ({"log": {"end": "done"}}, [], "both start and end"),
        ({"tasks": {"job": {"once": "0", "takes": "unknown"}}}, [], "job"),
        ({}, ["--from-log", "pod.log"], "either"),
        ({}, ["--clock", "noon"], "--clock"),
    ],
)
def test_bad_input_starts_nothing(gracesim, scenario, tmp_path, keys, options, message):
    mark = tmp_path / "started"
    assert message in gracesim.refuses("probe", scenario(**keys), *options, "--", "touch", mark)
    assert not mark.exists()
