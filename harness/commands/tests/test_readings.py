"""What a scenario leaves unknown is judged both ways."""

import json

import pytest

from harness.commands.tests.workloads import replay

POOL = {
    "type": "ThreadPoolTaskExecutor",
    "wait-for-tasks-to-complete-on-shutdown": True,
    "await-termination-period": "10s",
}
USER = {"submit": {}, "executor": "pool", "takes": "6s", "uses": "db"}
DB = {"type": "resource"}
COMMANDS = [["run", "--at", "2s"], ["sweep", "--between", "1s,3s"], ["check", "--at", "2s"]]
WINDOW = ["--between", "1s,3s"]


def scenario(beans, tasks, **spring):
    return {
        "spring": {"boot": "3.3"} | spring,
        "beans": beans,
        "tasks": tasks,
        "expect": {"tasks": {"*": ["completed", "idle"]}},
    }


def hand_off(pool, jobs=1):
    job = {"fixed-delay": "1m", "takes": "5s", "hands-off": "part"}
    part = {"handed-off": True, "executor": "pool", "takes": "1500ms"}
    threads = {"spring.task.scheduling.pool.size": jobs}
    tasks = {f"job{n}": job for n in range(jobs)} | {"part": part}
    return scenario({"pool": pool}, tasks, properties=threads)


STRICT = {"type": "ThreadPoolTaskExecutor", "strict-early-shutdown": True, "core-pool-size": 8}
LAZY = {"spring.main.lazy-initialization": True}
OPEN = {
    "beans.db.created is late, and not early": scenario(
        {"db": DB | {"created": "unknown"}, "pool": POOL}, {"work": USER}
    ),
    "beans.db.created is last, and not in-order": scenario(
        {"db": DB, "pool": POOL}, {"work": USER}, properties=LAZY
    ),
    "spring.java is 17, and not 21": scenario(
        {"db": DB, "pool": {"type": "ThreadPoolExecutor", "on-destroy": "inferred"}}, {"work": USER}
    ),
    "from job0 to part is end, and not start": hand_off(STRICT),
    "from job0 to part is end": hand_off(STRICT, jobs=7),
    "tasks.sync.stop-flag.checked-every is": scenario(
        {},
        {"sync": {"fixed-delay": "1m", "takes": "1m", "stop-flag": {"set-at": "context-closed"}}},
    ),
}


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize("message", OPEN)
def test_readings_that_disagree_are_inconclusive(gracesim, write, command, message):
    result = gracesim.result(*command, write(OPEN[message]), code=4)
    assert {doubt["rule"] for doubt in result["doubts"]} == {"open-question"}
    assert message in str(result["doubts"])


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(("pool", "code"), [({"depends-on": "db"}, 0), ({"created": "first"}, 1)])
def test_readings_that_agree_give_their_verdict(gracesim, write, command, pool, code):
    beans = {"db": DB | {"created": "unknown"}, "pool": POOL | pool}
    result = gracesim.result(*command, write(scenario(beans, {"work": USER})), code=code)
    assert not result["doubts"]


def test_lazy_initialization_leaves_what_scheduled_work_needs_in_its_place(gracesim, write):
    tasks = {"work": USER, "job": {"fixed-delay": "1m", "takes": "10ms", "uses": "db"}}
    file = write(scenario({"db": DB, "pool": POOL}, tasks, properties=LAZY))
    assert not gracesim.result("run", file, "--at", "2s")["doubts"]


def test_compare_judges_every_reading_of_each_column(gracesim, write):
    file = write(hand_off(STRICT))
    done = gracesim(
        "compare", file, "--vary", "spring.boot=3.3,3.5", "--between", "1s,3s", code=None
    )
    assert "is end, and not start" in " ".join(done.stdout.split())


def database_user(created, takes="6s", **pool):
    beans = {"db": DB | {"created": created}, "pool": POOL | pool}
    return scenario(beans, {"work": USER | {"takes": takes}})


def test_a_thin_margin_in_a_later_reading_is_a_doubt(gracesim, write):
    part = {"handed-off": True, "executor": "pool", "takes": "3s"}
    job = {"fixed-delay": "1m", "takes": "5s", "hands-off": "part"}
    pool = POOL | {"await-termination-period": "3100ms"}
    file = write(scenario({"pool": pool}, {"job": job, "part": part}))
    doubts = gracesim.result("run", file, "--at", "2s", code=4)["doubts"]
    assert [doubt["rule"] for doubt in doubts] == ["thin-margin"]


def test_harm_that_one_reading_adds_is_named_beside_harm_that_all_have(gracesim, write):
    both = database_user("unknown")
    both["tasks"]["lost"] = {"submit": {}, "executor": "common-pool", "takes": "1m"}
    del both["expect"]
    [doubt] = gracesim.result("run", write(both), "--at", "2s")["doubts"]
    assert "work is hurt if beans.db.created is late" in str(doubt)


def gate(gracesim, tmp_path, base, change, code):
    files = [tmp_path / "base.json", tmp_path / "change.json"]
    for file, content in zip(files, [base, change], strict=True):
        file.write_text(json.dumps(content))
    return gracesim.json("compare", *files, "--fail-if-worse", *WINDOW, code=code)["doubts"]


def test_the_gate_passes_a_change_that_leaves_a_question_as_it_was(gracesim, tmp_path):
    assert not gate(gracesim, tmp_path, database_user("unknown"), database_user("unknown"), 0)


@pytest.mark.parametrize(
    ("base", "change"),
    [
        (database_user("early"), database_user("unknown")),
        (database_user("unknown"), database_user("late")),
        (database_user("unknown", **{"depends-on": "db"}), database_user("unknown")),
    ],
)
def test_the_gate_doubts_a_change_that_is_worse_in_one_reading(gracesim, tmp_path, base, change):
    [doubt] = gate(gracesim, tmp_path, base, change, 4)
    assert doubt["rule"] == "open-question"
    assert "beans.db.created" in str(doubt)


def test_the_gate_fails_a_change_that_is_worse_in_every_reading(gracesim, tmp_path):
    base = database_user("unknown", **{"depends-on": "db"})
    gate(gracesim, tmp_path, base, database_user("unknown", "1m", **{"depends-on": "db"}), 1)


def test_tune_answers_for_every_reading(gracesim, write):
    file = write(database_user("unknown"))
    answer = gracesim.json("tune", file)
    assert "passes today" not in answer["summary"]
    assert gracesim("sweep", file, code=4)
    assert replay(gracesim, answer["verify"])[0] == 0


def test_tune_names_the_question_that_no_budget_gets_around(gracesim, write):
    file = write(OPEN["tasks.sync.stop-flag.checked-every is"])
    answer = gracesim.json("tune", file, "--max-grace", "40s", code=1)
    assert "tasks.sync.stop-flag.checked-every is" in str(answer["doubts"])


def test_going_from_2_7_to_3_5_breaks_an_awaited_async_method_with_a_database(gracesim, write):
    shutdown = "spring.task.execution.shutdown.await-termination"
    report = {"submit": {"at": 0}, "takes": "6s", "uses": "dataSource"}
    application = scenario(
        {"dataSource": DB | {"library": "data-source"}},
        {"report": report},
        boot="2.7",
        properties={shutdown: True, f"{shutdown}-period": "20s"},
    )
    vary = ["--vary", "spring.boot=3.5", "--fail-if-worse", *WINDOW]
    old, new = gracesim.json("compare", write(application), *vary, code=1)["variants"]
    assert old["result"]["passed"]
    [change] = new["changes"]
    assert (change["task"], change["trend"]) == ("report", "worse")
    assert change["rules"]
