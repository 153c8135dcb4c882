"""`tune`, through the question "what must I change to be safe?"."""

import pytest

from harness.commands.tests.workloads import (
    AWAIT,
    PERIOD,
    PHASE,
    commands_in,
    export,
    must_complete,
    replay,
)

GRACE = "platform.grace"
BARE = ["--tighten", "--headroom", "0"]
SAFE = {"tasks": {"*": ["completed", "idle"]}}
EXECUTOR_AWAIT = "spring.task.execution.shutdown.await-termination"


def overrides(settings):
    return [f"--set={key}={value}" for key, value in settings.items()]


def warnings(gracesim, path, settings):
    findings = gracesim.json("explain", path, *overrides(settings))["findings"]
    return {(each["rule"], each["subject"]) for each in findings if each["severity"] == "warning"}


@pytest.fixture
def tuned(gracesim, write):
    """The answer for a scenario, once a sweep has passed it and explain has nothing new to say."""

    def tune(scenario, *options):
        path = write(scenario)
        answer = gracesim.json("tune", path, *options)
        assert replay(gracesim, answer["verify"])[0] == 0
        assert warnings(gracesim, path, answer["set"]) <= warnings(gracesim, path, {})
        return answer["set"]

    return tune


def spring(boot="3.5", **properties):
    return {"boot": boot, "properties": properties}


def test_a_safe_service_has_nothing_to_change(gracesim, write):
    path = write(must_complete("200ms"))
    assert gracesim.json("tune", path)["set"] == {}
    assert "nothing to change" in gracesim("tune", path).stdout


def test_a_50s_job_behind_a_10s_pre_stop_gets_a_fifth_more(gracesim, write, tuned):
    scenario = must_complete(platform={"pre-stop": "10s"})
    assert tuned(scenario) == {PHASE: "60s", GRACE: "72s"}
    text = gracesim("tune", write(scenario)).stdout
    assert f"    {PHASE}=60s\n" in text
    assert "    terminationGracePeriodSeconds: 72\n" in text
    assert len(commands_in(text)) == 1


@pytest.mark.parametrize(
    ("takes", "options", "phase"),
    [
        ("1s", [], "3s"),
        ("50s", [], "60s"),
        ("50s", ["--headroom", "100%"], "100s"),
        ("50s", ["--headroom", "5s"], "55s"),
    ],
)
def test_the_headroom_is_a_share_or_a_time(tuned, takes, options, phase):
    assert tuned(must_complete(takes), "--tighten", *options)[PHASE] == phase


@pytest.mark.parametrize("headroom", ["-5%", "lots", "2.5%", "20"])
def test_another_headroom_is_refused(gracesim, write, headroom):
    assert "--headroom" in gracesim.refuses("tune", write(export()), f"--headroom={headroom}")


def test_a_pass_without_headroom_is_given_some(gracesim, write, tuned):
    assert tuned(must_complete("29s")) == {PHASE: "35s", GRACE: "37s"}
    assert "It passes today" in gracesim("tune", write(must_complete("29s"))).stdout


def test_headroom_does_not_make_a_busy_poller_fall_behind(tuned):
    poll = {"fixed-rate": "1s", "takes": "900ms"}
    assert tuned(export(tasks={"poll": poll}, stop={}, expect=SAFE)) == {}


def test_only_tighten_lowers_a_setting(tuned):
    scenario = must_complete(platform={"grace": "10m"})
    assert tuned(scenario) == {PHASE: "60s"}
    assert tuned(scenario, "--tighten") == {PHASE: "60s", GRACE: "62s"}


def test_tighten_keeps_the_drain_of_requests_that_it_cannot_see(tuned):
    scenario = must_complete("1s", spring=spring(**{"server.shutdown": "graceful"}))
    assert tuned(scenario, "--tighten") == {GRACE: "30s"}
    scenario["tasks"]["web"] = {"request": {"at": "5s"}, "takes": "4s"}
    scenario["expect"]["tasks"]["web"] = ["completed", "idle", "rejected"]
    assert tuned(scenario, "--tighten")[PHASE] == "6s"


def test_the_bare_minimum_fails_with_one_second_less(gracesim, write):
    path = write(must_complete())
    answer = gracesim.json("tune", path, *BARE, "--margin", "0", code=4)
    assert answer["set"] == {PHASE: "50s", GRACE: "50s"}
    assert [doubt["rule"] for doubt in answer["doubts"]] == ["thin-margin"]
    gracesim("sweep", path, *overrides(answer["set"]), "--grace", "49s", code=1)


def test_an_await_is_not_left_shorter_than_the_phase_that_it_replaces(tuned):
    tasks = {
        "export": {"fixed-rate": "10m", "takes": "50s"},
        "mail": {"submit": {"at": "1m", "count": 20}, "takes": "1s"},
    }
    one_thread = spring(**{"spring.task.execution.pool.core-size": 1})
    settings = tuned(export(spring=one_thread, tasks=tasks, expect=SAFE))
    assert settings[EXECUTOR_AWAIT] == "true"
    assert settings[f"{EXECUTOR_AWAIT}-period"] == settings.get(PHASE, "30s")


def test_the_grace_covers_every_budget_that_it_covered_before(tuned):
    tasks = {
        "export": {"fixed-rate": "10m", "takes": "50s"},
        "web": {"request": {"at": "5m"}, "takes": "1s"},
    }
    scenario = must_complete(tasks=tasks, platform={"grace": "70s"})
    assert int(tuned(scenario)[GRACE].removesuffix("s")) >= 2 * 60


def test_a_second_thread_keeps_a_firing_from_being_dropped(tuned):
    tasks = {
        "a": {"fixed-delay": "1m", "takes": "200ms"},
        "b": {"fixed-delay": "5m", "takes": "50s"},
    }
    assert tuned(export(tasks=tasks, expect=SAFE)) == {
        "spring.task.scheduling.pool.size": "2",
        PHASE: "60s",
        GRACE: "62s",
    }


def test_a_larger_pool_takes_its_maximum_along(tuned):
    pool = {"type": "ThreadPoolTaskExecutor", "core-pool-size": 1, "max-pool-size": 1}
    jobs = {"submit": {"at": "1m", "count": 3}, "executor": "pool", "takes": "20s"}
    scenario = export(
        beans={"pool": pool}, tasks={"jobs": jobs}, platform={"kind": "heroku"}, expect=SAFE
    )
    assert tuned(scenario) == {"beans.pool.core-pool-size": "3", "beans.pool.max-pool-size": "3"}


def with_database(**properties):
    return export(
        spring=spring(**{EXECUTOR_AWAIT: True, f"{EXECUTOR_AWAIT}-period": "20s"}, **properties),
        beans={"dataSource": {"type": "resource", "library": "data-source"}},
        tasks={"mail": {"submit": {"at": "1m"}, "takes": "5s", "uses": "dataSource"}},
        expect=SAFE,
    )


def test_an_await_that_outlives_the_database_is_switched_off(tuned):
    assert tuned(with_database()) == {EXECUTOR_AWAIT: "false"}


def test_on_virtual_threads_the_executor_must_depend_on_the_database(tuned):
    scenario = with_database(**{"spring.threads.virtual.enabled": True})
    assert tuned(scenario) == {"beans.applicationTaskExecutor.depends-on": '["dataSource"]'}


def test_an_old_boot_gets_a_pool_in_place_of_a_thread_per_call(tuned):
    scenario = export(
        spring=spring("2.3"),
        beans={"calls": {"type": "SimpleAsyncTaskExecutor"}},
        tasks={"mail": {"submit": {"at": "1m"}, "executor": "calls", "takes": "5s"}},
        expect=SAFE,
    )
    settings = tuned(scenario)
    assert settings["beans.calls.type"] == "ThreadPoolTaskExecutor"
    assert settings["beans.calls.await-termination-period"] == "7s"
    assert "task-termination-timeout" not in str(settings)


def test_requests_get_a_drain_and_a_pre_stop_as_long_as_the_lag(gracesim, write, tuned):
    scenario = export(
        spring=spring("2.7"),
        platform={"endpoint-lag": "5s"},
        tasks={"web": {"request": {"every": "1s"}, "takes": "2s"}},
        stop={"between": ["0", "1m"]},
        expect=SAFE,
    )
    settings = tuned(scenario)
    assert (settings["server.shutdown"], settings["platform.pre-stop"]) == ("graceful", "5s")
    assert "seconds: 5\n" in gracesim("tune", write(scenario)).stdout


def test_the_shutdown_hook_is_switched_back_on(tuned):
    hook = "spring.main.register-shutdown-hook"
    assert tuned(must_complete("5s", spring=spring(**{hook: False}))) == {hook: "true"}


def test_an_old_boot_gets_an_await(tuned):
    assert tuned(must_complete("5s", spring=spring("2.7"))) == {AWAIT: "true", PERIOD: "7s"}


@pytest.mark.parametrize(
    ("kind", "line"), [("compose", "stop_grace_period: 62s"), ("systemd", "TimeoutStopSec=62")]
)
def test_the_grace_is_written_as_the_platform_takes_it(gracesim, write, kind, line):
    path = write(export(platform={"kind": kind, "grace": "10s"}))
    assert f"    {line}\n" in gracesim("tune", path).stdout


def test_a_compose_file_gets_its_own_key(gracesim, write):
    write({"services": {"app": {"image": "app", "command": ["java", "-jar", "a"]}}}, "compose.yaml")
    text = gracesim("tune", write(export(platform={"from": "compose.yaml"})), code=None).stdout
    assert "    stop_grace_period: 62s\n" in text


@pytest.mark.parametrize("bound", [["--max-grace", "30s"], ["--keep", GRACE]])
def test_no_budget_fits_names_the_task_and_the_shortfall(gracesim, write, bound):
    arguments = ("tune", write(export("5m")), "--margin", "0", *bound)
    answer = gracesim.json(*arguments, code=1)
    assert (answer["found"], answer["unfit_task"], answer["shortfall_ms"]) == (
        False,
        "export",
        270000,
    )
    assert "No budget fits export: it needs 4m30s more" in gracesim(*arguments, code=1).stdout


def test_work_on_a_thread_that_nothing_stops_must_move(gracesim, write):
    tasks = {"mail": {"submit": {"at": "1m"}, "executor": "common-pool", "takes": "5s"}}
    text = gracesim("tune", write(export(tasks=tasks)), code=1).stdout
    assert "nothing waits for its thread" in text


def test_a_jdk_pool_gets_a_shutdown_and_an_await(tuned):
    jobs = {"submit": {"at": "1m"}, "executor": "pool", "takes": "5s"}
    scenario = export(beans={"pool": {"type": "ThreadPoolExecutor"}}, tasks={"jobs": jobs})
    assert tuned(scenario) == {"beans.pool.on-destroy": "[shutdown, {await: 7s}]"}


def test_advice_on_a_mean_is_provisional(gracesim, write):
    scenario = export()
    scenario["tasks"]["export"]["takes-from"] = "mean of 300 runs"
    answer = gracesim.json("tune", write(scenario), code=4)
    assert (answer["found"], answer["provisional"]) == (True, True)
    assert "provisional" in answer["summary"]


def test_a_task_outside_the_window_is_a_doubt(gracesim, write):
    text = gracesim("tune", write(export()), "--between", "0,10s", code=4).stdout
    assert "export never starts in this window" in text


def test_replicas_are_refused(gracesim, write):
    path = write(export(replicas={"count": 2, "start-takes": "10s"}))
    assert "does not handle replicas" in gracesim.refuses("tune", path)
    assert gracesim.json("tune", path, "--set", "replicas=null")["found"]


def test_the_verifying_sweep_covers_a_whole_life_as_the_search_did(gracesim, write):
    path = write(export(stop={}))
    assert "--between" not in gracesim.json("tune", path)["verify"]
    assert "--between 0s,1h" in gracesim.json("tune", path, "--between", "0,1h")["verify"]


def test_a_run_that_quick_sweeps_pass_over_is_found_and_covered(tuned):
    # Quick sweeps aim at a pool's three longest tasks, and these have no budget to keep.
    long = {"cron": "0 0 3 * * *", "takes": {"min": "5m", "max": "6m"}}
    tasks = {"a": long, "b": long, "c": long}
    tasks["export"] = {"cron": "0 0 12 * * *", "takes": {"min": "1s", "max": "50s"}}
    scenario = export(tasks=tasks, stop={}, expect={"tasks": {"export": ["completed", "idle"]}})
    assert tuned(scenario)[PHASE] == "60s"


def test_a_backlog_gets_threads_and_then_an_await(tuned):
    tasks = {"mail": {"submit": {"every": "500ms"}, "takes": "20s"}}
    expect = {"tasks": {"mail": ["completed", "rejected"]}}
    settings = tuned(export(tasks=tasks, stop={}, expect=expect))
    assert int(settings["spring.task.execution.pool.core-size"]) >= 40
    assert settings[EXECUTOR_AWAIT] == "true"


def test_a_late_worst_stop_is_not_played_to_in_full_for_each_candidate(tuned):
    # On one thread the three pollers fall into step. On two they never repeat.
    tasks = {
        "a": {"fixed-rate": "997ms", "takes": "53ms"},
        "b": {"fixed-delay": "1300ms", "takes": "211ms"},
        "c": {"fixed-rate": "7s", "takes": "1300ms"},
        "monthly": {"cron": "0 0 2 L * *", "takes": "45s"},
    }
    expect = {"tasks": {"*": ["completed", "idle", "postponed"]}}
    settings = tuned(export(tasks=tasks, stop={}, expect=expect), "--max-events", "30000000")
    assert settings["spring.task.scheduling.pool.size"] == "2"
    assert 54 <= int(settings[PHASE].removesuffix("s")) <= 56


def test_no_budget_is_tried_on_a_loop_that_nothing_ends(gracesim, write):
    tasks = {
        "pump": {"submit": {"at": "0s"}, "executor": "pool", "loop": True, "takes": "1ms"},
        "sync": {"fixed-delay": "1m", "takes": "40s"},
    }
    scenario = {
        "spring": {"boot": "3.5"},
        "beans": {"pool": {"type": "ThreadPoolExecutor", "on-destroy": ["shutdown-now"]}},
        "tasks": tasks,
    }
    tuning = gracesim.json("tune", write(scenario), "--max-events", "3000000", code=1)
    assert tuning["unfit_task"] == "pump"
