"""Replicas and locks through the program, against figures worked out by hand."""

import random

import pytest

MINUTELY = {"cron": "0 * * * * *"}
FIGURES = ("missed", "unfinished", "duplicated", "overlapping", "stuck_ms")


def scenario(job, stop, count=2, **parts):
    replicas = {"count": count, "start-takes": "20s"} | parts.pop("replicas", {})
    return {
        "spring": {"boot": "3.5"},
        "replicas": replicas if count else None,
        "tasks": {"job": job},
        "stop": stop if isinstance(stop, dict) else {"at": stop},
    } | parts


def locked(takes, at_most, trigger=MINUTELY, **lock):
    keys = {key.replace("_", "-"): value for key, value in lock.items()}
    return trigger | {"takes": takes, "lock": {"at-most-for": at_most} | keys}


def kill(at):
    return {"at": at, "signal": "kill"}


def losses(result, task="job"):
    return {name: value for name in FIGURES if (value := result["locks"][task].get(name))}


@pytest.fixture
def run(gracesim, write):
    return lambda data, *flags, **options: gracesim.result("run", write(data), *flags, **options)


@pytest.fixture
def sweep(gracesim, write):
    return lambda data, *flags, **options: gracesim.result("sweep", write(data), *flags, **options)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("no-lock", {"duplicated": 3, "overlapping": 6}),
        ("holder-killed", {"unfinished": 1, "stuck_ms": 26 * 60_000}),
        ("day-long-lock", {"missed": 1439, "unfinished": 1, "stuck_ms": 86_365_000}),
        ("run-outlasts-lock", {"overlapping": 4}),
        ("skewed-clock", {"duplicated": 3}),
        ("skewed-clock-at-least", {}),
        ("store-closed-first", {"missed": 9, "stuck_ms": 555_000}),
        ("restart-gap", {"missed": 1}),
    ],
)
def test_each_shipped_scenario_shows_its_loss(gracesim, name, expected):
    result = gracesim.result("run", f"scenarios/locks/{name}.yaml")
    [task] = result["locks"]
    assert losses(result, task) == expected


@pytest.mark.parametrize("figure", ["missed", "unfinished", "stuck"])
def test_a_bound_that_is_passed_fails(run, figure):
    data = scenario(locked("30s", "5m"), kill("70s"), expect={"locks": {"j*": {figure: 0}}})
    [check] = run(data, code=1)["checks"]
    assert check["name"] == f"locks.job.{figure}"


def test_a_crash_takes_the_holder_unless_told_otherwise(run):
    data = scenario(locked("30s", "5m"), kill("70s"), replicas={"clock-skew": ["0", "5s"]})
    assert losses(run(data)) == {"missed": 4, "unfinished": 1, "stuck_ms": 285_000}
    assert losses(run(data, "--set", "replicas.stops=1")) == {}


def test_a_later_pod_can_be_the_one_that_is_hurt(run):
    data = scenario(locked("50s", "55s"), "45s", replicas={"clock-skew": ["0", "1s"]})
    data["tasks"]["job"]["interruptible"] = False
    result = run(data | {"expect": {"exit-within": "29s"}}, code=1)
    assert result["tasks"]["job"]["outcome"] == "killed"
    assert (result["stop_ms"], result["exit"]) == (45_000, {"code": 137, "at_ms": 95_000})
    assert result["replicas"]["shown_pod"] == 2
    [check] = result["checks"]
    assert check["actual"] == "30s"
    assert "--at 45s" in check["replay"]


def test_a_margin_is_the_least_on_any_pod(run):
    result = run(scenario(MINUTELY | {"takes": "25s"}, "61s"))
    assert result["tasks"]["job"]["cause"]["margin_ms"] == 6_000


def test_keep_alive_leaves_a_term_from_the_last_extension(run):
    job = locked("10m", "40s", keep_alive=True)
    for count in (2, 0):
        assert losses(run(scenario(job, kill("125s"), count)))["stuck_ms"] == 35_000


def test_tasks_that_share_a_name_share_a_lock(run):
    data = scenario(locked("10s", "30s", name="shared"), "150s")
    data["tasks"]["other"] = locked("1s", "30s", {"cron": "5 * * * * *"}, name="shared")
    data["spring"]["properties"] = {"spring.task.scheduling.pool.size": 2}
    result = run(data)
    assert losses(result) == {}
    assert losses(result, "other") == {"missed": 2}


def test_a_firing_that_waits_for_a_thread_is_not_missed(run):
    data = scenario(locked("1s", "30s"), kill("50s"), replicas={"start-takes": "15s"})
    data["tasks"]["hog"] = {"once": "0", "takes": "5m"}
    assert losses(run(data)) == {}


def test_a_new_pod_repeats_a_fixed_rate_job_unless_the_lock_is_kept(run):
    rate = {"fixed-rate": "1m"}
    assert losses(run(scenario(locked("1s", "59s", rate), "70s"))) == {"duplicated": 1}
    assert losses(run(scenario(locked("1s", "59s", rate, at_least_for="55s"), "70s"))) == {}


@pytest.mark.parametrize(("trigger", "missed"), [("fixed-rate", 59), ("fixed-delay", 58)])
def test_timers_miss_whole_periods(run, trigger, missed):
    result = run(scenario(locked("30s", "1h", {trigger: "1m"}), kill("10s")))
    assert losses(result) == {"missed": missed, "unfinished": 1, "stuck_ms": 3_590_000}


def test_an_interrupted_run_unlocks_only_if_the_jvm_lasts(run):
    data = scenario(locked("50s", "5m"), "65s", platform={"grace": "1m"})
    [lock] = run(data)["replicas"]["abandoned_locks"]
    assert lock["reason"] == "race"
    assert losses(run(data, "--set", "spring.exit-takes=1s")) == {"unfinished": 1}


def test_a_lock_that_ends_on_a_firing_is_a_thin_margin(run):
    data = scenario(locked("1s", "2m", at_least_for="1m"), "150s")
    assert run(data)["replicas"]["thin_lock_margin_ms"] == 0
    data["tasks"]["job"]["lock"]["at-least-for"] = "50s"
    assert run(data)["replicas"]["thin_lock_margin_ms"] is None


def test_history_changes_no_figure(run):
    data = scenario(locked("90s", "50s"), "250s", 3)
    assert run(data)["locks"] == run(data, "--history")["locks"]


def test_one_jvm_skips_its_own_firings(run):
    result = run(scenario(locked("1s", "5m", at_least_for="150s"), "7m", 0), "--history")
    assert [each["start_ms"] for each in result["tasks"]["job"]["runs"]] == [
        60_000,
        240_000,
        420_000,
    ]
    assert result["locks"] == {"job": {"stuck_ms": 0}}


def test_a_sweep_of_one_jvm_stays_exact(sweep):
    result = sweep(scenario(locked("40s", "5m"), {"between": ["1m", "2m"]}, 0))
    assert result["exact"]
    assert result["tasks"]["job"]["share"]["killed"] == pytest.approx(1 / 6)
    assert result["locks"]["job"]["stuck_ms"]["worst"] == 270_000


def test_a_sampled_sweep_says_so_and_finds_a_short_run(sweep, run):
    daily = locked("7ms", "1h", {"cron": "0 0 3 * * *"})
    data = scenario(daily, {"between": ["0", "7d"], "signal": "kill"})
    result = sweep(data)
    assert not result["exact"]
    assert result["sample_step_ms"] > 0
    assert result["tasks"]["job"]["share"]["killed"] == pytest.approx(7 / 86_400_000, rel=0.01)
    stuck = result["locks"]["job"]["stuck_ms"]
    assert losses(run(data, "--at", f"{stuck['stop_ms']}ms"))["stuck_ms"] == 3_600_000
    assert stuck["worst"] == 3_600_000


def test_a_sweep_measures_a_gap(sweep):
    nightly = locked("1s", "1h", {"cron": "0 0 2 * * *"})
    data = scenario(nightly, {"between": ["0", "1d"]}, 1, replicas={"strategy": "recreate"})
    missed = sweep(data)["locks"]["job"]["missed"]
    assert missed["worst"] == 1
    assert missed["mean"] == pytest.approx(20 / 86_400, rel=0.01)


def random_scenario(draw):
    def seconds(most):
        return f"{draw.randint(1, most)}s"

    job = locked(seconds(40), seconds(60), {"cron": "*/10 * * * * *"}, shedlock=draw.choice("67"))
    job["lock"]["using-db-time"] = draw.random() < 0.5
    job["interruptible"] = draw.random() < 0.5
    if draw.random() < 0.3:
        job["async"] = "applicationTaskExecutor"
    count = draw.randint(1, 4)
    replicas = {
        "start-takes": seconds(30),
        "strategy": draw.choice(["rolling-update", "recreate", "one-by-one"]),
        "stops": draw.choice(["all", "holder", count]),
        "clock-skew": [f"{draw.randint(-4000, 4000)}ms" for _ in range(count)],
    }
    stop = {"at": seconds(100), "signal": draw.choice(["term", "kill"])}
    return scenario(job, stop, count, replicas=replicas, platform={"grace": seconds(40)})


@pytest.mark.parametrize("seed", range(40))
def test_the_counts_follow_from_the_pods_runs(run, seed):
    result = run(random_scenario(random.Random(seed)), "--history")
    pods, figures = result["replicas"]["pods"], result["locks"]["job"]
    skews = [pod["skew_ms"] for pod in pods]
    last = result["replicas"]["restart_over_ms"] + max(skews)
    firings = {at: [] for at in range(0, last + 1, 10_000) if at > min(skews)}
    for pod in pods:
        for each in pod["runs"]:
            firings.get(each["start_ms"] + pod["skew_ms"], []).append(each["outcome"])
    assert figures["firings"] == len(firings)
    assert figures["missed"] == sum(not runs for runs in firings.values())
    assert figures["duplicated"] == sum(len(runs) > 1 for runs in firings.values())
    assert figures["unfinished"] == sum(
        bool(runs) and not {"completed", "running"} & set(runs) for runs in firings.values()
    )


@pytest.mark.parametrize("seed", range(20))
def test_one_jvm_and_a_fleet_of_one_agree(run, seed):
    draw = random.Random(seed)
    data = random_scenario(draw)
    data["tasks"]["job"]["lock"] |= {"at-most-for": "45s", "keep-alive": draw.random() < 0.5}
    data["tasks"]["job"]["lock"]["at-least-for"] = f"{draw.randint(0, 22)}s"
    alone = run(data | {"replicas": None}, "--history")
    fleet = run(data | {"replicas": {"count": 1, "start-takes": "1h", "stops": 1}}, "--history")
    assert (alone["tasks"], alone["exit"]) == (fleet["tasks"], fleet["exit"])
    assert alone["locks"]["job"]["stuck_ms"] == fleet["locks"]["job"]["stuck_ms"]


def test_a_bound_on_a_task_that_never_ran_fails_a_sweep(sweep):
    data = scenario(locked("1s", "5m"), {"between": ["0", "10s"]})
    result = sweep(data | {"expect": {"locks": {"job": {"missed": 0}}}}, code=1)
    assert [check["actual"] for check in result["checks"] if not check["passed"]] == [
        "not exercised"
    ]


@pytest.mark.parametrize("keep_alive", [False, True])
def test_an_exact_sweep_follows_the_lock_time_through_each_piece(sweep, keep_alive):
    job = locked("50s", "40s", keep_alive=keep_alive)
    data = scenario(job, {"between": ["1m", "2m"], "signal": "kill"}, 0)
    result = sweep(data | {"expect": {"locks": {"job": {"stuck": "30s"}}}}, code=1)
    stuck = [max(0, 40_000 - (at % 20_000 if keep_alive else at)) for at in range(50_000)]
    assert result["locks"]["job"]["stuck_ms"]["mean"] == pytest.approx(sum(stuck) / 60_000)
    [check] = result["checks"]
    assert check["failing_share"] == pytest.approx(sum(each > 30_000 for each in stuck) / 60_000)


def test_a_sampled_sweep_gives_one_result_on_any_number_of_cores(gracesim, write):
    job = locked({"min": "10s", "max": "50s"}, "90s")
    file = write(scenario(job, {"between": ["0", "3m"]}))
    results = [gracesim.result("sweep", file, "--lives", 20, "--jobs", jobs) for jobs in (1, 4)]
    assert results[0]["locks"] == results[1]["locks"]
    assert results[0]["locks"]["job"]["missed"]["worst"] == 1
