"""Steps that start other tasks. Each time is worked out from the rule that it shows."""

import pytest

TWO = {"type": "ThreadPoolTaskExecutor", "core-pool-size": 2, "max-pool-size": 2}
ONE = {"type": "ThreadPoolExecutor", "on-destroy": ["shutdown", {"await": "1m"}]}
AWAIT = {
    "spring.task.scheduling.shutdown.await-termination": True,
    "spring.task.scheduling.shutdown.await-termination-period": "10s",
}


def job(takes="8s", part="4s", on="pool", **hand_off):
    return {
        "job": {"fixed-delay": "1m", "takes": takes, "hands-off": {"task": "part"} | hand_off},
        "part": {"handed-off": True, "executor": on, "takes": part},
    }


def test_a_fan_out_lasts_its_whole_takes_and_no_longer(stop):
    result = stop(job(at="start", count=4, waits=True), {"pool": TWO})
    assert result.runs("part") == [(0, 4000), (0, 4000), (4000, 8000), (4000, 8000)]
    assert result.runs("job") == [(0, 8000)]


def test_a_job_waits_beyond_its_takes_for_a_busy_pool(stop):
    result = stop(job(at="start", count=3, waits=True), {"pool": ONE})
    assert result.runs("job") == [(0, 12000)]


def test_a_wait_at_the_end_fits_inside_takes(stop):
    result = stop(job("10s", at="end", count=3, waits=True), {"pool": TWO}, at=15000)
    assert result.runs("part") == [(2000, 6000), (2000, 6000), (6000, 10000)]
    assert result.runs("job") == [(0, 10000)]


def test_a_pool_that_has_closed_refuses_and_the_job_fails(stop):
    result = stop(job(at="end"), {"pool": TWO | {"strict-early-shutdown": True}})
    assert result.outcomes == {"job": "failed", "part": "rejected"}
    assert result.cause("job")[0] == "hand-off-refused"
    assert result.exit == (143, 6000)


def test_a_job_fails_when_what_it_waits_for_is_interrupted(stop):
    pool = ONE | {"on-destroy": "shutdown-now", "stopped-at": "context-closed"}
    result = stop(job("5s", at="start", waits=True), {"pool": pool})
    assert result.outcomes == {"job": "failed", "part": "interrupted"}
    assert result.runs("job") == [(0, 2000)]


def test_a_job_hangs_on_work_that_is_dropped(stop):
    pool = ONE | {"on-destroy": "shutdown-now", "stopped-at": "context-closed"}
    result = stop(job(at="start", count=2, waits=True), {"pool": pool})
    assert result.outcomes["job"] == "killed"
    assert result.exit == (137, 20000)


def test_caller_runs_holds_the_job_up(stop):
    pool = ONE | {"queue-capacity": 0, "rejection-policy": "caller-runs"}
    result = stop(job("1s", at="start", count=2), {"pool": pool})
    assert result.runs("part") == [(0, 4000), (0, 4000)]
    assert result.runs("job") == [(0, 4000)]


def test_an_interrupt_reaches_the_work_that_the_caller_runs(stop):
    pool = ONE | {"queue-capacity": 0, "rejection-policy": "caller-runs"}
    result = stop(job("1s", at="start", count=2), {"pool": pool}, boot="2.7")
    assert sorted(result.runs("part")) == [(0, 2000), (0, 4000)]
    assert result.outcomes == {"job": "interrupted", "part": "interrupted"}


@pytest.mark.parametrize("threads", ["common-pool", "new-thread", "reactor", "coroutines"])
def test_nothing_waits_for_threads_that_the_context_does_not_know(stop, threads):
    result = stop(job("100ms", "6s", on=threads, at="end"), properties=AWAIT)
    assert result.outcomes == {"job": "idle", "part": "killed"}
    assert result.cause("part") == ("exit", "tasks.part.executor")
    assert result.exit == (143, 0)


def test_a_delayed_hand_off_uses_up_the_await_and_is_dropped(stop):
    result = stop(job("500ms", on="taskScheduler", at="end", delay="15s"), properties=AWAIT)
    assert result.outcomes["part"] == "dropped"
    assert result.exit == (143, 10000)


def test_each_chain_counts_its_own_runs(stop):
    tasks = job("0", "1s", on="taskScheduler", at="end", delay="2s")
    tasks["part"]["repeats"] = {"delays": ["3s", "5s"]}
    starts = [start for start, _ in stop(tasks, at=100_000).runs("part")]
    assert starts == [2000, 6000, 12000, 62000, 66000, 72000]


def test_calls_of_unknown_time_do_not_queue_behind_each_other(stop):
    call = {"submit": {"every": "unknown"}, "executor": "pool", "takes": "3s"}
    timed = {"submit": {}, "executor": "pool", "takes": "3s"}
    result = stop({"a": call, "b": call, "c": timed}, {"pool": ONE})
    assert [result.runs(name) for name in "abc"] == [[(0, 3000)]] * 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"job": {"hands-off": "prat"}}, 'unknown task "prat"'),
        ({"job": {"hands-off": "job"}}, "job cannot be handed to"),
        ({"job": {"hands-off": None}}, "no task hands off to part"),
        ({"part": {"hands-off": "part"}}, "part hands off to itself"),
        ({"part": {"handed-off": False}}, "can only be true"),
        ({"job": {"hands-off": {"task": "part", "delay": "1s"}}}, "cannot schedule work"),
        ({"job": {"steps": [{"takes": "1s"}]}}, "put hands-off on the one"),
    ],
)
def test_bad_hand_offs_are_refused(gracesim, scenario, change, message):
    tasks = {name: task | change.get(name, {}) for name, task in job().items()}
    assert message in gracesim.refuses("run", scenario(tasks, {"pool": TWO}), "--at", "1s")
