"""`sweep`, through the questions "what is the worst moment?" and "how often will it hurt?"."""

import pytest

from harness.commands.tests.workloads import commands_in, export, must_complete, replay

DRAWN = {"min": "20s", "max": "50s"}


def test_the_unsafe_windows_and_their_shares(gracesim, write):
    result = gracesim.result("sweep", write(export()))
    task = result["tasks"]["export"]
    assert (result["exact"], result["longest_stop_ms"]) == (True, 30000)
    assert task["share"] == pytest.approx({"killed": 2 / 60, "completed": 3 / 60, "idle": 55 / 60})
    assert task["windows"][:2] == [
        {"from_ms": 60000, "to_ms": 80000, "outcome": "killed"},
        {"from_ms": 80000, "to_ms": 110000, "outcome": "completed"},
    ]
    assert "1m to 1m20s killed; 11m to 11m20s killed" in gracesim("sweep", write(export())).stdout


def test_the_worst_moment_replays(gracesim, write):
    path = write(export())
    worst = gracesim.result("sweep", path, "--await", "5s")["tasks"]["export"]["worst"]
    assert worst["replay"] in commands_in(gracesim("sweep", path, "--await", "5s").stdout)
    task = replay(gracesim, worst["replay"])[1]["tasks"]["export"]
    assert (task["outcome"], task["cause"]["margin_ms"]) == ("killed", -45000)


def test_the_first_minutes_stand_apart_and_losses_follow_the_rate(gracesim, write):
    arguments = ("sweep", write(export()), "--between", "0,15m", "--deploys-per-week", "4.5")
    task = gracesim.result(*arguments)["tasks"]["export"]
    assert task["startup_share"]["killed"] == pytest.approx(20 / 600)
    assert task["steady_share"]["killed"] == pytest.approx(20 / 300)
    assert task["losses_per_year"] == pytest.approx(40 / 900 * 4.5 * 52)
    row = next(line for line in gracesim(*arguments).stdout.splitlines() if "idle 8" in line)
    assert row.split()[:5] == ["export", "4.4%", "3.3%", "6.7%", "10.4"]


def test_drawn_durations_give_an_interval_and_a_replay_that_names_its_life(gracesim, write):
    arguments = ("sweep", write(must_complete(DRAWN)), "--lives", "20")
    result = gracesim.result(*arguments, code=1)
    task = result["tasks"]["export"]
    low, high = task["harmful_interval"]
    assert not result["exact"]
    assert low < task["harmful_share"] < high
    failure = next(check for check in result["checks"] if not check["passed"])
    assert "--life" in failure["replay"]
    assert replay(gracesim, failure["replay"])[0] == 1
    assert gracesim.result(*arguments, "--jobs", "7", code=1) == result


def test_a_task_that_never_started_fails_as_not_exercised(gracesim, write):
    done = gracesim("sweep", write(must_complete("1s")), "--between", "0,30s", code=1)
    assert "not exercised" in done.stdout


def test_a_tolerated_risk_passes_and_shows_its_reason(gracesim, write):
    accepted = {"outcome": "completed", "tolerate": "5%", "because": "it resumes"}
    path = write(export(expect={"tasks": {"export": accepted}}))
    assert (
        "5% of instants, because it resumes: export (killed at 3.3%)"
        in gracesim("sweep", path).stdout
    )
    assert "it resumes" in gracesim("sweep", path, "--format", "markdown").stdout
    gracesim("sweep", path, "--set", "expect.tasks.export.tolerate=3%", code=1)


def test_cron_results_are_tied_to_the_clock(gracesim, write):
    scenario = export(tasks={"tick": {"cron": "0 */5 * * * *", "takes": "1s"}})
    assert "this clock.start, 2024-01-01T00:00:00Z" in gracesim("sweep", write(scenario)).stdout
    assert "clock.start" not in gracesim("sweep", write(export())).stdout


def test_many_windows_are_cut(gracesim, write):
    task = gracesim.result("sweep", write(export()), "--between", "0,7d")["tasks"]["export"]
    assert (len(task["windows"]), task["windows_cut"]) == (1000, True)


def test_a_call_without_a_rate_gets_no_share_and_no_yearly_loss(gracesim, write):
    file = write(
        {
            "spring": {"boot": "3.1"},
            "tasks": {
                "mail": {"submit": {"every": "unknown"}, "takes": "5s"},
                "sync": {"fixed-rate": "1m", "takes": "6s"},
            },
            "expect": {"tasks": {"*": ["completed", "idle"]}},
        }
    )
    options = ("sweep", file, "--deploys-per-week", "10")
    tasks = gracesim.json(*options, code=1)["scenarios"][0]["tasks"]
    assert (tasks["mail"]["harmful_share"], tasks["mail"]["losses_per_year"]) == (None, None)
    assert tasks["mail"]["at_risk"]
    assert tasks["sync"]["losses_per_year"] == pytest.approx(52, rel=0.01)
    lines = gracesim(*options, code=1).stdout.splitlines()
    assert [line for line in lines if "mail" in line and "%" in line] == []


@pytest.mark.parametrize(
    ("platform", "trigger", "takes", "at_risk"),
    [
        ({"pre-stop": "10s"}, "submit", "35s", True),
        ({"pre-stop": "10s"}, "request", "35s", True),
        ({"pre-stop": "10s"}, "submit", "25s", False),
        ({"pre-stop": "10s", "endpoint-lag": "2s"}, "request", "35s", False),
        ({"pre-stop": "10s", "endpoint-lag": "9s"}, "request", "35s", True),
        ({"signal-reaches-jvm": False}, "submit", "1s", True),
    ],
)
def test_a_call_at_an_unknown_time_can_begin_as_the_stop_arrives(
    gracesim, write, platform, trigger, takes, at_risk
):
    scenario = {
        "spring": {"boot": "3.5"},
        "platform": {"grace": "60s"} | platform,
        "tasks": {"call": {trigger: {"every": "unknown"}, "takes": takes}},
    }
    assert gracesim.result("sweep", write(scenario))["tasks"]["call"]["at_risk"] == at_risk


def test_tune_covers_a_request_that_comes_during_the_hook_that_it_adds(gracesim, write):
    path = write(
        {
            "spring": {"boot": "3.5"},
            "platform": {"endpoint-lag": "10s"},
            "tasks": {"call": {"request": {"every": "unknown"}, "takes": "50s"}},
        }
    )
    settings = gracesim.json("tune", path)["set"]
    assert settings["platform.pre-stop"] == "10s"
    assert settings["spring.lifecycle.timeout-per-shutdown-phase"] == "60s"
