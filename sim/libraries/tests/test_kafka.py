"""Consumers through the program. Each expected count is worked out from the rule that it shows."""

import os

import pytest

POOL = {"type": "ThreadPoolExecutor"}
DRAINED = POOL | {"on-destroy": ["shutdown", {"await": "1m"}]}
# Ten messages of 100 ms in one poll, and a stop in the middle of the fourth.
TEN = {"backlog": 10}
MID_POLL = "350ms"


def scenario(consume, at=MID_POLL, pool=None, boot="3.5", properties=None, kill=False, **task):
    orders = {"consume": consume, "takes": "100ms"} | task | ({"executor": "pool"} if pool else {})
    return {
        "spring": {"boot": boot, "properties": properties or {}},
        "platform": {"kind": "process"},
        "beans": {"db": {"type": "resource"}} | ({"pool": pool} if pool else {}),
        "tasks": {"orders": orders},
        "stop": {"at": at, "signal": "kill" if kill else "term"},
        "expect": {"exit-code": 137 if kill else 143},
    }


def loop(keys=None):
    return TEN | {"kind": "loop", "stopped-by": "pre-destroy"} | (keys or {})


def phase(timeout):
    return {"spring.lifecycle.timeout-per-shutdown-phase": timeout}


AUTO = {"commit": "auto", "commit-interval": "200ms"}
BY_HAND = TEN | {"stopped-by": "pre-destroy"}
IDLE_LOOP = {"kind": "loop", "rate": "1/s", "stopped-by": "pre-destroy", "poll-timeout": "300ms"}

# The scenario; then processed, lost, redelivered, and the exit's time.
RULES = {
    "a container finishes its poll": (scenario(TEN), 7, 0, 0, 1000),
    "and polls no more": (scenario(TEN | {"poll-size": 5}), 2, 0, 0, 500),
    "stop-immediate": (scenario(TEN | {"stop-immediate": True}), 1, 0, 0, 400),
    "closing takes time": (scenario(TEN | {"close-takes": "40ms"}), 7, 0, 0, 1040),
    "the phase runs out": (scenario(TEN, properties=phase("200ms")), 2, 0, 6, 550),
    "it needs exactly the phase": (scenario(TEN, properties=phase("650ms")), 7, 0, 0, 1000),
    "a phase ignores its timeout": (scenario(TEN | {"shutdown-timeout": "1ms"}), 7, 0, 0, 1000),
    "stop() obeys it": (scenario(BY_HAND | {"shutdown-timeout": "200ms"}), 2, 0, 6, 550),
    "batch commits, killed": (scenario(TEN, kill=True), 0, 0, 4, 350),
    "record commits, killed": (scenario(TEN | {"commit": "record"}, kill=True), 0, 0, 1, 350),
    "each thread has a partition": (scenario(TEN | {"concurrency": 2}, kill=True), 0, 0, 8, 350),
    "no automatic commit outside poll": (scenario(TEN | AUTO, kill=True), 0, 0, 4, 350),
    "one inside": (scenario(TEN | AUTO | {"poll-size": 1}, kill=True), 0, 0, 2, 350),
    "none when a container closes": (scenario(TEN | AUTO), 7, 0, 10, 1000),
    "one when a loop closes": (scenario(loop({"join": "5s"})), 7, 0, 0, 1000),
    "which loses a poll that it left": (
        scenario(loop({"join": "5s", "stop-immediate": True})),
        *(1, 6, 0, 400),
    ),
    "as does its commitSync": (
        scenario(loop({"join": "5s", "stop-immediate": True, "commit": "batch"})),
        *(1, 6, 0, 400),
    ),
    "the slowest thread decides": (
        scenario(TEN | {"concurrency": 2}, takes=["100ms", "700ms", "100ms"]),
        *(7, 0, 0, 1100),
    ),
    "an error commits what came before": (
        scenario(TEN, at="5ms", pool=POOL | {"queue-capacity": 1}, kill=True),
        *(0, 2, 1, 5),
    ),
    "a skipped message ends its poll": (
        scenario(TEN, at="1240ms", fails=10, kill=True),
        *(0, 0, 2, 1240),
    ),
    "a loop that is not joined": (scenario(loop()), 0, 0, 4, 350),
    "a wakeup meets a commit": (
        scenario(loop({"join": "5s", "wakeup": True, "commit": "record"})),
        *(1, 0, 0, 400),
    ),
    "a flag waits for the poll": (scenario(IDLE_LOOP | {"join": "5s"}), 0, 0, 0, 600),
    "a wakeup does not": (scenario(IDLE_LOOP | {"join": "5s", "wakeup": True}), 0, 0, 0, 350),
    "close races the halt": (scenario(IDLE_LOOP | {"wakeup": True}, at="2500ms"), 0, 0, 2, 2500),
    "a hand-off before any commit": (scenario(TEN | {"kind": "loop"}, pool=POOL), 0, 0, 10, 350),
    "and after one": (scenario(TEN | {"kind": "loop"} | AUTO, pool=POOL), 0, 7, 0, 350),
    "a container commits at the hand-off": (scenario(TEN, pool=POOL), 0, 7, 0, 350),
    "an await drains the queue": (scenario(loop({"wakeup": True}), pool=DRAINED), 7, 0, 0, 1000),
    "a late poll meets a closed pool": (
        scenario(loop({"rate": "1/400ms"}), pool=DRAINED),
        *(7, 1, 0, 1000),
    ),
    "a hook races the beans": (
        scenario(loop({"stopped-by": "hook", "join": "5s"}), uses=["db"]),
        *(0, 7, 0, 1000),
    ),
    "a stopping container leaves a failed message": (scenario(TEN, fails="always"), 0, 0, 1, 440),
}


@pytest.mark.parametrize("rule", RULES)
def test_rule(gracesim, write, rule):
    content, processed, lost, redelivered, exit_ms = RULES[rule]
    result = gracesim.result("run", write(content))
    counts = {"processed": processed, "lost": lost, "redelivered": redelivered}
    assert (result["consumers"]["orders"], result["exit"]["at_ms"]) == (counts, exit_ms)


@pytest.mark.parametrize(("fails", "processed", "lost"), [(9, 10, 0), (10, 9, 1)])
def test_a_container_gives_up_after_ten_deliveries(gracesim, write, fails, processed, lost):
    file = write(scenario(TEN, at="1m", fails=fails))
    life = gracesim.result("run", file, "--history")["consumers"]["orders"]
    assert life == {"processed": processed, "lost": lost, "redelivered": 0}
    assert gracesim.result("run", file)["consumers"]["orders"]["lost"] == 0


def test_a_sweep_gives_the_worst_and_the_mean(gracesim, write):
    content = scenario(TEN, kill=True) | {"stop": {"between": [0, "2s"], "signal": "kill"}}
    figures = gracesim.result("sweep", write(content))["consumers"]["orders"]["redelivered"]
    assert (figures["worst"], figures["stop_ms"]) == (10, 900)
    assert figures["mean"] == pytest.approx(sum(range(1, 11)) * 100 / 2000)


def test_the_default_window_holds_two_commits(gracesim, write):
    consume = {"kind": "loop", "rate": "5/s", "commit-interval": "1m"}
    result = gracesim.result("sweep", write(scenario(consume, pool=POOL)))
    assert result["consumers"]["orders"]["redelivered"]["worst"] == 300


@pytest.mark.parametrize("command", ["run", "sweep"])
@pytest.mark.parametrize(("bound", "code"), [(10, 0), (3, 1)])
def test_expect_bounds_the_counts(gracesim, write, command, bound, code):
    bounds = {"ord*": {"redelivered": bound}, "*": {"lost": 0, "redelivered": 99}}
    file = write(scenario(TEN, kill=True) | {"expect": {"consumers": bounds}})
    assert gracesim.result(command, file, code=code)["passed"] == (code == 0)


def test_compare_gates_on_lost_messages(gracesim, write):
    """The outcome is the same in both, so only the counts can tell."""
    content = scenario(TEN | {"kind": "loop"}, pool=POOL) | {"stop": {"between": [0, "1s"]}}
    vary = ["--vary", "tasks.orders.consume.commit-interval=100ms", "--fail-if-worse"]
    gracesim("compare", write(content), *vary, code=1)


def test_tune_finds_the_await_that_loses_nothing(gracesim, write):
    pool = {"type": "ThreadPoolTaskExecutor", "wait-for-tasks-to-complete-on-shutdown": True}
    content = scenario({"backlog": 30}, pool=pool)
    content["expect"] = {"consumers": {"orders": {"lost": 0}}}
    changes = gracesim.json("tune", write(content), "--tighten", "--headroom=0", code=None)["set"]
    assert changes["beans.pool.await-termination-period"] == "3s"


def test_a_million_messages_take_the_memory_of_a_thousand(gracesim, write):
    def peak_kb(seconds):
        pool = DRAINED | {"core-pool-size": 101}
        file = write(scenario({"rate": "1000/s"}, at=f"{seconds}s", pool=pool))
        quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
        command = [gracesim.path, "run", file]
        pid = os.posix_spawn(gracesim.path, command, os.environ, file_actions=quiet)
        _, status, usage = os.wait4(pid, 0)
        assert status == 0
        return usage.ru_maxrss

    # One byte for each message would be twice this.
    assert peak_kb(1000) - peak_kb(1) < 500


def test_the_incident_and_its_fixes(gracesim):
    """Their `expect` can only give maxima; this holds that the losses do happen."""
    results = gracesim.json("sweep", "scenarios/kafka")["scenarios"]
    worst = {False: [], True: []}
    for result in results:
        figures = result["consumers"]["orders"]
        pair = figures["lost"]["worst"], figures["redelivered"]["worst"]
        worst["SIGKILL" in result["name"]].append(pair)
    assert worst[False] == [(299, 379), (303, 0), (303, 0), (0, 0), (0, 0), (0, 0)]
    assert worst[True] == [(299, 379)] * 5 + [(0, 20)]


def test_a_bound_does_not_hold_in_a_window_without_messages(gracesim, write):
    file = write(scenario({"rate": "1/h"}) | {"expect": {"consumers": {"orders": {"lost": 0}}}})
    assert "not exercised" in gracesim("sweep", file, "--between", "0,1m", code=1).stdout
    gracesim("sweep", file)
