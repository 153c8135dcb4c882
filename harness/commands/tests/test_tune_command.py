"""`tune`, through the question "what is the smallest safe setting?"."""

import pytest

from harness.commands.tests.workloads import commands_in, export, must_complete, replay


def overrides(settings):
    return [f"--set={key}={value}" for key, value in settings.items()]


def test_a_50s_job_behind_a_10s_pre_stop_needs_62s(gracesim, write):
    path = write(must_complete(platform={"pre-stop": "10s"}))
    answer = gracesim.json("tune", path)
    assert (answer["version"], answer["found"]) == (1, True)
    assert answer["set"]["platform.grace"] == "62s"
    gracesim("sweep", path, *overrides(answer["set"]), code=4)

    text = gracesim("tune", path).stdout
    assert "    terminationGracePeriodSeconds: 62\n" in text
    for key, value in answer["set"].items():
        assert key == "platform.grace" or f"    {key}={value}\n" in text
    [command] = commands_in(text)
    assert replay(gracesim, command)[0] == 4


def test_without_a_margin_one_second_less_fails(gracesim, write):
    path = write(must_complete())
    settings = gracesim.json("tune", path, "--margin", "0")["set"]
    assert settings["platform.grace"] == "50s"
    gracesim("sweep", path, *overrides(settings), code=4)
    gracesim("sweep", path, *overrides(settings), "--grace", "49s", code=1)


@pytest.mark.parametrize(
    ("kind", "line"), [("compose", "stop_grace_period: 52s"), ("systemd", "TimeoutStopSec=52")]
)
def test_the_grace_is_written_as_the_platform_takes_it(gracesim, write, kind, line):
    assert f"    {line}\n" in gracesim("tune", write(export(platform={"kind": kind}))).stdout


def test_a_setting_of_a_bean_is_written_in_java(gracesim, write):
    scenario = export(beans={"taskScheduler": {"await-termination-period": "1s"}})
    text = gracesim("tune", write(scenario), "--boot", "2.7").stdout
    assert "taskScheduler.setAwaitTerminationMillis(50000);" in text


@pytest.mark.parametrize("bound", [["--max-grace", "30s"], ["--keep", "platform.grace"]])
def test_no_budget_fits_names_the_task_and_the_shortfall(gracesim, write, bound):
    arguments = ("tune", write(export("5m")), "--margin", "0", *bound)
    answer = gracesim.json(*arguments, code=1)
    assert (answer["found"], answer["unfit_task"], answer["shortfall_ms"]) == (
        False,
        "export",
        270000,
    )
    assert "No budget fits export: it needs 4m30s more" in gracesim(*arguments, code=1).stdout


def test_a_jdk_pool_gets_a_shutdown_and_an_await(gracesim, write):
    jobs = {"submit": {"at": "1m"}, "executor": "pool", "takes": "5s"}
    path = write(export(beans={"pool": {"type": "ThreadPoolExecutor"}}, tasks={"jobs": jobs}))
    settings = gracesim.json("tune", path)["set"]
    assert settings["beans.pool.on-destroy"] == "[shutdown, {await: 5s}]"
    gracesim("sweep", path, *overrides(settings), "--set", "expect.tasks.jobs=completed", code=4)
    assert "pool.awaitTermination(5000, TimeUnit.MILLISECONDS);" in gracesim("tune", path).stdout


def test_a_task_outside_the_window_is_a_doubt(gracesim, write):
    text = gracesim("tune", write(export()), "--between", "0,10s", code=4).stdout
    assert "export never starts in this window" in text


def test_replicas_are_refused(gracesim, write):
    path = write(export(replicas={"count": 2, "start-takes": "10s"}))
    assert "does not handle replicas" in gracesim.refuses("tune", path)
    assert gracesim.json("tune", path, "--set", "replicas=null")["found"]
