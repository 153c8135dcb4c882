"""The application's own code at start and stop: tasks, stop flags, and pools that it stops."""

import pytest

SYNC = {"fixed-delay": "1m", "takes": "8s"}
BEAN = {"type": "bean"}
LIFECYCLE = {"type": "SmartLifecycle"}


def awaits(period):
    return {
        "spring.task.scheduling.shutdown.await-termination": True,
        "spring.task.scheduling.shutdown.await-termination-period": period,
    }


def test_runners_take_turns_and_nothing_waits_for_them(stop):
    runner = {"at-start": True, "takes": "1500ms"}
    result = stop({"a": runner, "b": runner, "c": runner})
    assert [result.runs(name) for name in "abc"] == [[(0, 1500)], [(1500, 2000)], []]
    assert result.cause("b") == ("exit", "tasks.b.at-start")


@pytest.mark.parametrize(
    ("point", "exit"), [("context-closed", (143, 6000)), ("context-closed-first", (137, 9000))]
)
def test_a_listener_holds_up_the_shutdown_before_or_after_the_scheduler_stops(stop, point, exit):
    tasks = {"sync": {"fixed-delay": "1s", "takes": "7s"}, "on": {"at-stop": point, "takes": "6s"}}
    assert stop(tasks, at=4000, platform={"grace": "9s"}).exit == exit


def test_a_destroy_method_follows_the_phases_and_can_be_killed(stop):
    tasks = {"sync": SYNC, "flush": {"at-stop": {"destroy": "audit"}, "takes": "5s"}}
    result = stop(tasks, {"audit": BEAN}, platform={"grace": "8s"})
    assert result.runs("flush") == [(8000, 10000)]
    assert result.outcomes == {"sync": "completed", "flush": "killed"}


def test_work_at_stop_whose_turn_never_comes_is_dropped(stop):
    tasks = {"sync": SYNC, "flush": {"at-stop": {"destroy": "audit"}, "takes": "5s"}}
    result = stop(tasks, {"audit": BEAN}, platform={"grace": "3s"})
    assert result.outcomes["flush"] == "dropped"


@pytest.mark.parametrize(
    ("blocks", "outcome", "took"), [(True, "completed", 5000), (False, "killed", 3000)]
)
def test_only_a_stop_with_a_callback_is_bounded_by_its_phase(stop, blocks, outcome, took):
    result = stop(
        {"relay": {"at-stop": {"stop": "outbox"}, "takes": "5s"}},
        {"outbox": LIFECYCLE | {"stop-blocks": blocks}},
        properties={"spring.lifecycle.timeout-per-shutdown-phase": "3s"},
    )
    assert (result.outcomes["relay"], result.exit) == (outcome, (143, took))


def test_a_jvm_hook_races_the_closing_of_what_it_uses(stop):
    hook = {"at-stop": "shutdown-hook", "takes": "1s", "uses": "db"}
    result = stop({"hook": hook}, {"db": {"type": "resource"}})
    assert result.cause("hook") == ("bean-closed", "tasks.hook.at-stop")
    assert result.exit == (143, 1000)


def test_without_springs_hook_only_jvm_hooks_run(stop):
    tasks = {
        "sync": SYNC,
        "hook": {"at-stop": "shutdown-hook", "takes": "1s"},
        "on": {"at-stop": "context-closed", "takes": "1s"},
    }
    result = stop(tasks, properties={"spring.main.register-shutdown-hook": False})
    assert result.outcomes == {"sync": "killed", "hook": "completed", "on": "dropped"}
    assert result.cause("sync") == ("exit", "spring.main.register-shutdown-hook")


@pytest.mark.parametrize("looks", [{"checks": 16}, {"checked-every": "500ms"}])
def test_a_loop_leaves_at_its_next_look_at_the_flag(stop, looks):
    result = stop({"sync": SYNC | {"stop-flag": {"set-at": "context-closed"} | looks}}, at=2100)
    assert (result.outcomes["sync"], result.exit) == ("completed", (143, 400))


def test_a_flag_from_a_destroy_method_comes_after_the_await(stop):
    flag = {"set-at": {"destroy": "job"}, "checks": 16}
    result = stop({"sync": SYNC | {"stop-flag": flag}}, {"job": BEAN}, properties=awaits("3s"))
    assert (result.outcomes["sync"], result.exit) == ("killed", (143, 3000))


def test_a_loop_can_take_the_interrupt_as_its_flag(stop):
    flag = {"interruptible": False, "stop-flag": {"set-at": "interrupt", "checked-every": "3s"}}
    period = {"spring.task.scheduling.shutdown.await-termination-period": "10s"}
    result = stop({"sync": SYNC | flag}, boot="2.7", properties=period)
    assert (result.outcomes["sync"], result.exit) == ("completed", (143, 1000))


@pytest.mark.parametrize(
    ("flag", "exit"),
    [({"stop-flag": {"set-at": {"stop": "relay"}}}, (143, 100)), ({}, (137, 20000))],
)
def test_a_worker_is_joined_only_if_its_flag_is_set(stop, flag, exit):
    join = {"on-destroy": ["shutdown", {"await": "unbounded"}], "stopped-at": {"stop": "relay"}}
    beans = {
        "relay": LIFECYCLE | {"stop-blocks": True},
        "thread": {"type": "ThreadPoolExecutor"} | join,
    }
    worker = {"submit": {}, "executor": "thread", "takes": "700ms", "loop": True}
    assert stop({"worker": worker | flag}, beans).exit == exit


@pytest.mark.parametrize(
    ("boot", "java", "action", "outcome"),
    [
        ("3.3", 25, "inferred", "completed"),
        ("3.3", 17, "inferred", "killed"),
        ("3.5.5", 21, "inferred", "completed"),
        ("3.5.6", 21, "inferred", "killed"),
        ("3.5.6", 21, "close", "completed"),
        ("3.5.6", 17, "close", "killed"),
    ],
)
def test_java_and_boot_decide_between_shutdown_and_close(stop, boot, java, action, outcome):
    beans = {"pool": {"type": "ThreadPoolExecutor", "on-destroy": action}}
    tasks = {"work": {"submit": {}, "executor": "pool", "takes": "6s"}}
    assert stop(tasks, beans, boot=boot, java=java).outcomes["work"] == outcome


@pytest.mark.parametrize(
    ("owner", "exit"), [({"cancelled-with": "app"}, (137, 20000)), ({}, (143, 0))]
)
def test_close_waits_for_a_cron_that_is_not_yet_cancelled(stop, owner, exit):
    beans = {"app": BEAN, "clock": {"type": "ScheduledThreadPoolExecutor", "on-destroy": "close"}}
    tasks = {"totals": {"cron": "0 0 * * * *", "executor": "clock", "takes": "1s"} | owner}
    assert stop(tasks, beans, java=21).exit == exit


@pytest.mark.parametrize(("java", "outcome"), [(17, "completed"), (21, "killed"), (None, "killed")])
def test_virtual_threads_need_java_21(stop, java, outcome):
    tasks = {"sync": {"fixed-rate": "1m", "takes": "8s"}}
    result = stop(tasks, java=java, properties={"spring.threads.virtual.enabled": True})
    assert result.outcomes["sync"] == outcome


EXPORT = {"submit": {}, "executor": "new-thread", "takes": "8s"}


@pytest.mark.parametrize(
    ("limit", "outcome", "flush"),
    [({}, "completed", (8000, 9000)), ({"at-most": "3s"}, "killed", (5000, 6000))],
)
def test_work_at_stop_follows_its_wait_for_other_tasks(stop, limit, outcome, flush):
    drain = {"at-stop": "context-closed", "awaits": {"tasks": "export"} | limit, "takes": "1s"}
    result = stop({"export": EXPORT, "drain": drain})
    assert (result.outcomes["export"], result.runs("drain")) == (outcome, [flush])


def test_a_wait_that_gives_up_is_named_as_the_cause(stop):
    drain = {"at-stop": "context-closed", "awaits": {"tasks": "mail", "at-most": "3s"}, "takes": 0}
    pool = {"type": "ThreadPoolExecutor"}
    result = stop({"mail": EXPORT | {"executor": "pool"}, "drain": drain}, {"pool": pool})
    assert result.cause("mail") == ("exit", "tasks.drain.awaits.at-most")


@pytest.mark.parametrize(("flag", "exit"), [(True, (143, 1000)), (False, (137, 20000))])
def test_a_wait_for_a_loop_lasts_until_it_has_left(stop, flag, exit):
    worker = EXPORT | {"loop": True, "takes": "1500ms"}
    worker |= {"stop-flag": {"set-at": "context-closed"}} if flag else {}
    join = {"at-stop": "context-closed", "awaits": {"tasks": ["worker"]}, "takes": 0}
    assert stop({"worker": worker, "join": join}).exit == exit


@pytest.mark.parametrize(("interrupts", "outcome"), [(True, "interrupted"), (False, "completed")])
def test_a_cancelled_future_starts_no_further_run(stop, interrupts, outcome):
    cancel = {"at": "context-closed", "interrupts": interrupts}
    tasks = {
        "poll": {"fixed-delay": "1s", "takes": "3s", "cancel": cancel},
        "other": {"fixed-delay": "1m", "takes": "9s"},
    }
    result = stop(tasks, properties=awaits("15s") | {"spring.task.scheduling.pool.size": 2})
    assert result.outcomes == {"poll": outcome, "other": "completed"}
    assert len(result.runs("poll")) == 1


def test_a_cancelled_one_shot_is_dropped_and_not_waited_for(stop):
    later = {"once": "10s", "takes": "1s", "cancel": {"at": "context-closed"}}
    result = stop({"later": later}, properties=awaits("15s"))
    assert result.cause("later") == ("dropped-by-cancel", "tasks.later.cancel")
    assert result.exit == (143, 0)


@pytest.mark.parametrize(("period", "outcome"), [("10s", "completed"), ("3s", "interrupted")])
def test_a_listener_can_drain_the_executor_inside_a_spring_pool(stop, period, outcome):
    actions = ["shutdown", {"await": period}, "shutdown-now"]
    beans = {
        "applicationTaskExecutor": {"stopped-at": "context-closed", "on-destroy": actions},
        "db": {"type": "resource"},
    }
    mail = {"submit": {}, "takes": "8s", "uses": "db"}
    assert stop({"mail": mail}, beans).outcomes == {"mail": outcome}
