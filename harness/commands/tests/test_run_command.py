import pytest

from harness.commands.tests.workloads import (
    FORMATS,
    PERIOD,
    commands_in,
    export,
    must_complete,
    replay,
)


def test_the_fixed_fields(gracesim, write):
    report = gracesim.json("run", write(must_complete("12s")))
    [result] = report["scenarios"]
    assert (report["version"], result["name"], result["passed"]) == (1, "nightly export", True)
    assert (result["sigterm_ms"], result["exit"]) == (65000, {"code": 143, "at_ms": 72000})
    task = result["tasks"]["export"]
    assert (task["outcome"], task["dropped"], task["rejected"]) == ("completed", 0, 0)
    assert task["runs"] == [{"start_ms": 60000, "end_ms": 72000, "outcome": "completed"}]


@pytest.mark.parametrize(
    ("arguments", "by", "code", "setting", "margin"),
    [
        (["--grace", "10s"], "sigkill", 137, "platform.grace", -35000),
        (["--await", "20s"], "exit", 143, PERIOD, -25000),
    ],
)
def test_a_kill_has_its_cause_margin_and_setting(
    gracesim, write, arguments, by, code, setting, margin
):
    path = write(export())
    result = gracesim.result("run", path, *arguments)
    task = result["tasks"]["export"]
    assert (task["outcome"], task["by"], task["runs"][0]["by"]) == ("killed", by, by)
    assert (task["cause"]["setting"], task["cause"]["margin_ms"]) == (setting, margin)
    assert result["exit"]["code"] == code
    text = gracesim("run", path, *arguments).stdout
    assert f"needed {-margin // 1000}s more; {setting} gave it {arguments[1]}" in text


def test_the_steps_say_who_waited_for_whom_and_what_the_log_shows(gracesim, write):
    text = gracesim("run", write(export()), "--await", "20s").stdout
    assert "awaits up to 20s for export; gave up after 20s" in text
    assert "Timed out while waiting for executor 'taskScheduler' to terminate" in text


def test_an_oom_kill_has_no_sigterm(gracesim, write):
    result = gracesim.result("run", write(export()), "--set", "stop.signal=kill")
    assert (result["sigterm_ms"], result["exit"]) == (None, {"code": 137, "at_ms": 65000})


def test_history_lists_more_runs_and_keeps_the_outcome(gracesim, write):
    path = write(export())
    plain, whole = (
        gracesim.result("run", path, "--at", "15m", *flag)["tasks"]["export"]
        for flag in ([], ["--history"])
    )
    assert (plain["outcome"], whole["outcome"]) == ("idle", "idle")
    assert (len(plain["runs"]), len(whole["runs"])) == (0, 2)


@pytest.mark.parametrize(
    ("takes", "thin"), [("24751ms", True), ("24750ms", False), ("25249ms", True)]
)
def test_a_margin_under_250_ms_is_said(gracesim, write, takes, thin):
    arguments = ("run", write(export(takes)), "--await", "20s")
    assert gracesim.result(*arguments)["tasks"]["export"]["cause"]["thin_margin"] is thin
    assert ("thin margin" in gracesim(*arguments).stdout) is thin


def test_an_exit_just_before_sigkill_is_said(gracesim, write):
    scenario = export("1s", spring={"boot": "3.5", "exit-takes": "29900ms"})
    assert "The exit has a thin margin of 100ms" in gracesim("run", write(scenario)).stdout


@pytest.mark.parametrize(("at", "shift"), [("59990ms", 10), ("59750ms", None)])
def test_a_pass_just_before_a_doomed_run_is_said(gracesim, write, at, shift):
    arguments = ("run", write(export(expect={"tasks": {"export": "idle"}})), "--at", at)
    code = 4 if shift else 0
    assert gracesim.result(*arguments, code=code)["failing_shift_ms"] == shift
    assert ("a stop 10ms later would fail" in gracesim(*arguments, code=code).stdout) is bool(shift)


def test_a_race_is_said(gracesim, write):
    pool = {"type": "ThreadPoolTaskExecutor", "core-pool-size": 1}
    jobs = {"submit": {"count": 3}, "executor": "pool", "takes": "10s"}
    path = write(export(beans={"pool": pool}, tasks={"jobs": jobs}, stop={"at": "5s"}))
    assert gracesim.result("run", path)["tasks"]["jobs"]["cause"]["race"]
    assert "rests on a race" in gracesim("run", path).stdout


def test_a_cut_shows_its_step_and_its_cost(gracesim, write):
    steps = [
        {"name": "delete", "takes": "1s"},
        {"name": "add", "takes": "1m", "unsafe": "no words"},
    ]
    scenario = export(tasks={"vocabulary": {"once": "1m", "steps": steps}})
    text = gracesim("run", write(scenario)).stdout
    assert 'cut in step "add"' in text
    assert "cost: no words" in text


def test_a_failure_prints_a_replay_with_the_overrides_and_the_life(gracesim, write):
    scenario = must_complete({"min": "40s", "max": "90s"}, variants={"it's slow": {"seed": 7}})
    path = write(scenario, "my $HOME's `files`/a.yaml")
    arguments = ("run", path, "--variant", "it's slow", "--life", "3", "--grace", "9s", "--history")
    text = gracesim(*arguments, code=1).stdout
    assert "expected completed, actual killed" in text
    [command] = commands_in(text)
    assert replay(gracesim, command)[0] == 1
    assert replay(gracesim, command)[1]["tasks"] == gracesim.result(*arguments, code=1)["tasks"]


def test_the_slowest_life(gracesim, write):
    path = write(export({"min": "10s", "max": "20s"}))
    [run] = gracesim.result("run", path, "--life", "max")["tasks"]["export"]["runs"]
    assert run["end_ms"] == 80000


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_tells_what_was_and_was_not_modelled_or_asserted(gracesim, write, name):
    scenario = export("1s")
    scenario["spring"]["properties"] = {"spring.task.execution.mode": "force"}
    text = gracesim("run", write(scenario), "--format", name).stdout
    assert "3.5." in text
    assert "6.2." in text
    assert "execution.mode" in text
    assert ("unchecked" if name == "json" else "asserts nothing") in text


@pytest.mark.parametrize("command", ["run", "sweep", "tune", "check"])
def test_an_unknown_duration_is_refused_by_name(gracesim, write, command):
    assert "export" in gracesim.refuses(command, write(export("unknown")))


def test_a_scenario_without_an_instant_points_to_sweep(gracesim, write):
    assert "--at" in gracesim.refuses("run", write(export(stop={"between": ["0", "1h"]})))


@pytest.mark.parametrize("command", ["run", "sweep"])
def test_too_much_work_is_refused_with_the_way_out(gracesim, write, command):
    path = write(export(stop={"at": "7d", "between": ["0", "7d"]}))
    message = gracesim.refuses(command, path, "--max-events", "10")
    assert str(path) in message
    assert "--max-events" in message
