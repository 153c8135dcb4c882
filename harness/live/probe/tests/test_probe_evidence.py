"""What counts as evidence, on saved logs, where times are exact."""

from datetime import datetime, timedelta

import pytest

PATTERNS = {"start": "{task} began", "end": "{task} ended"}
STARTED = (0, "main", "Started App in 1.5 seconds (process running for 2.0)")
BEGAN = (0, "scheduling-1", "job began")
ENDED = (2, "scheduling-1", "job ended")


def log_of(*lines):
    text = "  :: Spring Boot ::\n"
    for seconds, thread, message in [STARTED, *lines]:
        time = datetime(2026, 3, 2, 0, 59, 50) + timedelta(seconds=seconds)
        text += (
            f"{time.isoformat('T', 'milliseconds')}Z  INFO 1 --- [{thread:>15}] a.B : {message}\n"
        )
    return text


@pytest.fixture
def judge(gracesim, scenario, write):
    def run(lines, *options, code=0, **keys):
        log = write(log_of(*lines), "pod.log")
        return gracesim.result("probe", scenario(**keys), "--from-log", log, *options, code=code)

    return run


def test_a_log_gives_runs_but_no_exit(judge):
    seen = judge([BEGAN, ENDED])
    assert seen["tasks"]["job"]["runs"] == [{"start_ms": 0, "end_ms": 2000, "outcome": "completed"}]
    assert seen["exit"] == {"code": None, "at_ms": None}


def test_an_exit_code_must_be_given_to_be_met(judge):
    expect = {"exit-code": 143}
    assert not judge([BEGAN, ENDED], expect=expect, code=4)["passed"]
    assert judge([BEGAN, ENDED], "--exit-code", 143, expect=expect)["passed"]
    assert judge([BEGAN, ENDED], "--exit-code", 137, code=1)["differences"] == [
        "the exit code is 137, not 143"
    ]


def test_a_start_without_an_end_was_killed(judge):
    assert judge([BEGAN], code=1)["differences"] == ["job: killed, not completed"]


def test_patterns_that_match_nothing_are_a_difference(judge):
    seen = judge(
        [(0, "scheduling-1", "other-job began"), (2, "scheduling-1", "jobs ended")], code=1
    )
    assert seen["tasks"]["job"]["outcome"] == "unknown"


def test_the_logs_own_stop_is_used_less_the_pre_stop(judge):
    lines = [BEGAN, ENDED, (65, "ionShutdownHook", "Commencing graceful shutdown. Waiting")]
    seen = judge(lines, platform={"pre-stop": "5s"})
    assert (seen["stop_ms"], seen["sigterm_ms"]) == (60_000, 65_000)
    assert seen["tasks"]["job"]["outcome"] == "idle"
    assert judge(lines, "--at", "64.9s")["sigterm_ms"] == 64_900


def test_a_tasks_line_without_a_time_is_pointed_out(judge):
    notes = judge([BEGAN, (2, "main", "hello\njob ended")])["notes"]
    assert any("have no time" in note for note in notes)


def test_history_lists_runs_before_the_stop(judge):
    assert judge([BEGAN, ENDED], "--at", "2s")["tasks"]["job"]["runs"] == []
    assert len(judge([BEGAN, ENDED], "--at", "2s", "--history")["tasks"]["job"]["runs"]) == 1


@pytest.mark.parametrize(
    ("threads", "log"),
    [
        (["a", "b", "b"], PATTERNS),
        (["a", "a", "a"], {"start": r"began (?<run>\d)", "end": r"ended (?<run>\d)"}),
    ],
)
def test_overlapping_runs_are_paired_by_thread_or_id(judge, threads, log):
    lines = zip([0, 1, 2], threads, ["job began 1", "job began 2", "job ended 2"], strict=True)
    runs = judge(lines, log=log, code=1)["tasks"]["job"]["runs"]
    assert [(run["start_ms"], run["outcome"]) for run in runs] == [
        (0, "killed"),
        (1000, "completed"),
    ]


def test_a_run_that_ended_in_silence_is_unknown_not_completed(judge):
    seen = judge([BEGAN, (1, *BEGAN[1:]), ENDED], code=4)
    assert seen["tasks"]["job"]["outcome"] == "unknown"


@pytest.mark.parametrize(
    ("exception", "outcome"),
    [("java.io.IOException", "failed"), ("java.lang.InterruptedException: sleep", "interrupted")],
)
def test_springs_report_of_an_exception_ends_the_run(judge, exception, outcome):
    report = (1, "scheduling-1", f"Unexpected error occurred in scheduled task\n\n{exception}")
    assert judge([BEGAN, report], code=1)["tasks"]["job"]["outcome"] == outcome


def test_a_predicted_drop_needs_a_pattern_to_be_seen(judge):
    keys = {
        "beans": {
            "pool": {"type": "ThreadPoolExecutor", "on-destroy": ["shutdown-now", {"await": "9s"}]}
        },
        "tasks": {
            "job": {
                "submit": {"count": 3},
                "executor": "pool",
                "takes": "2s",
                "interruptible": False,
            }
        },
    }
    lines = [*[(0, "main", "job queued")] * 3, BEGAN, ENDED]
    blind = judge(lines, expect={"tasks": {"job": "completed"}}, code=4, **keys)
    assert blind["tasks"]["job"]["outcome"] == "unknown"
    seen = judge(lines, log=PATTERNS | {"queued": "{task} queued"}, **keys)["tasks"]["job"]
    assert (seen["outcome"], seen["dropped"]) == ("dropped", 2)


def test_springs_timeouts_are_held_against_the_prediction(judge):
    text = "Timed out while waiting for executor 'taskScheduler' to terminate"
    lines = [BEGAN, (1.51, "ionShutdownHook", text)]
    [message] = judge(lines, "--await", "1s")["messages"]
    assert message == {"kind": "await-timeout", "at_ms": 1510, "predicted_ms": 1500, "text": text}
    [difference] = judge([*lines, ENDED], code=1)["differences"]
    assert "an await ran out" in difference


def test_a_cron_is_predicted_on_the_logs_clock(judge):
    lines = [(10, *BEGAN[1:]), (12, *ENDED[1:])]
    seen = judge(lines, "--at", "11s", tasks={"job": {"cron": "0 0 1 * * *", "takes": "2s"}})
    assert seen["predicted"]["tasks"]["job"]["runs"][0]["start_ms"] == 10_000


def test_a_log_as_windows_saves_it_and_on_standard_input(gracesim, scenario, write):
    clean = log_of(BEGAN, ENDED)
    saved = write("\ufeff" + clean.split("\n", 1)[1].replace("\n", "\r\n"), "my pod.log")
    file = scenario(log={"start": "began$", "end": "ended$"})
    expected = gracesim("probe", file, "--from-log", "-", stdin=clean).stdout
    assert gracesim("probe", file, "--from-log", saved).stdout == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no line begins with a date"),
        ("Started App in 1 second\n", "--timestamps"),
        ("2026-03-02T10:00:00Z hello\n", "marks time 0"),
        (log_of(BEGAN).encode("utf-16"), "UTF-16"),
        (log_of(BEGAN, (600, *STARTED[1:])), "more than once"),
    ],
    ids=["empty", "untimed", "never-ready", "utf-16", "two-lives"],
)
def test_a_log_that_cannot_be_judged(gracesim, scenario, write, content, message):
    error = gracesim.refuses("probe", scenario(), "--from-log", write(content, "pod.log"))
    assert "pod.log" in error and message in error


def test_one_line_cannot_vouch_for_every_task(gracesim, scenario):
    tasks = {name: {"once": "0", "takes": "1s"} for name in "ab"}
    file = scenario(tasks=tasks, log={"start": "began", "end": "ended"})
    assert "needs {task}" in gracesim.refuses("probe", file, "--from-log", "-")
