"""What probe makes of the agent's recording. A script stands in for the JVM and writes one.

Its times count from the signal, at SIGNAL_MS, which is what ties them to the probe's clock.
"""

import json

import pytest

SIGNAL_MS = 10_000
JAVA = r"""#!/bin/sh
file=$(echo "$JAVA_TOOL_OPTIONS" | sed -n "s/^'-javaagent:[^=]*=\([^']*\)'.*/\1/p")
[ -z "$file" ] || {
  sed "s/\"NOW\"/$(($(date +%s%3N) - 9900))/" "$1" >"$file.part" && mv "$file.part" "$file"
  echo "$file" >"$1.place"
}
trap 'exit 143' TERM
echo 'Started App in 0.1 seconds'
echo "$2"
sleep 60 &
wait
"""
JOB = {"fixed-delay": "1h", "takes": "10ms"}
RUNNER = {"at-start": True, "takes": "1m"}


def method(name, fate=None, by="schedule", **keys):
    """With one run, which began before the signal. Without a fate it never ended."""
    bean, _, own = name.partition(".")
    run = {"start_ms": SIGNAL_MS - 100} | (
        {"end_ms": SIGNAL_MS + 900, "fate": fate} if fate else {}
    )
    kind = bean[0].upper() + bean[1:]
    entry = {"class": f"com.acme.{kind}", "method": own, "source": f"com/acme/{kind}.java"}
    counts = {"runs": 0, "total_ms": 0, "longest_ms": 0, "first_start_ms": run["start_ms"]}
    fates = {"in_stop": {fate: 1}} if fate else {"running": 1}
    return entry | counts | fates | {"ways": [{"by": by}], "last_runs": [run]} | keys


@pytest.fixture
def probe(gracesim, write):
    java = write(JAVA, "java")
    java.chmod(0o755)
    agent = {"GRACESIM_AGENT": str(write("", "agent.jar"))}

    def run(tasks, methods, *options, code=0, steps=(), line="", text=False, **file):
        context = {"id": 1, "boot": "3.5.0", "started_ms": SIGNAL_MS - 100, "steps": steps}
        life = {"format": "gracesim-recording", "version": 1, "java": 17, "began_at_ms": "NOW"}
        life |= {"until_ms": SIGNAL_MS, "stop": {"began_ms": SIGNAL_MS, "halted_ms": SIGNAL_MS}}
        life |= {"contexts": [context], "tasks": [{"id": n} | m for n, m in enumerate(methods)]}
        scenario = write({"spring": {"boot": "3.5"}, "tasks": tasks, "stop": {"at": "100ms"}})
        recording = write(json.dumps(life | file), "life.json")
        command = ["probe", scenario, "--tolerance", "5s", *options, "--", java, recording, line]
        ask = gracesim if text else gracesim.result
        return ask(*command, code=code, env=agent)

    return run


def test_a_task_needs_no_patterns(probe, tmp_path):
    seen = probe({"backfill.run": RUNNER}, [method("backfill.run", by="start")])
    assert (seen["agent"], seen["agrees"], seen["doubts"]) == (True, True, [])
    assert seen["tasks"]["backfill.run"]["by"] == "exit"
    assert not (tmp_path / (tmp_path / "life.json.place").read_text().strip()).parent.exists()


@pytest.mark.parametrize(
    ("other", "outcome"),
    [
        (method("backfill.run"), "killed"),
        (method("backfill.run", "interrupted"), "interrupted"),
        (method("backfill.run", "failed"), "failed"),
        (method("backfill.run", "completed", in_stop={"waiting": 2}), "dropped"),
        (method("backfill.run", "completed", in_stop={"rejected": 1}), "rejected"),
    ],
)
def test_harm_to_work_that_the_scenario_lacks_is_a_difference(probe, other, outcome):
    seen = probe({"job.run": JOB}, [other], code=1)
    assert seen["differences"] == [f"backfill.run: {outcome}, and the scenario has no such task"]


def test_other_work_that_completes_is_only_listed(probe):
    seen = probe({"job.run": JOB}, [method("mailer.send", "completed")])
    assert [(each["name"], each["outcome"]) for each in seen["other_work"]] == [
        ("mailer.send", "completed")
    ]


def test_a_fate_that_was_not_predicted_differs(probe):
    seen = probe({"job.run": JOB}, [method("job.run", "interrupted")], code=1)
    assert seen["differences"] == ["job.run: interrupted, not idle"]


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Backfill.run", {}),
        ("backfill.run-2", {}),
        ("run", {}),
        ("otherBean.run", {"source": "src/main/java/com/acme/Backfill.java:7"}),
        ("renamed", {"source": "src/main/java/com/acme/Backfill.java:7"}),
    ],
)
def test_a_task_is_found_by_its_name_method_or_source(probe, name, keys):
    seen = probe({name: RUNNER | keys}, [method("backfill.run")])
    assert (seen["tasks"][name]["outcome"], seen["other_work"]) == ("killed", [])


def test_a_task_with_patterns_stands_for_one_method_of_any_name(probe):
    tasks = {"export": RUNNER | {"log": {"start": "export began", "end": "export done"}}}
    assert probe(tasks, [method("job.run")], line="export began")["agrees"]
    both = [method("job.run"), method("backfill.run")]
    assert len(probe(tasks, both, line="export began", code=1)["other_work"]) == 1


def test_a_name_that_is_no_methods_is_a_doubt(probe):
    seen = probe({"export": JOB}, [], code=4)
    assert seen["tasks"]["export"]["outcome"] == "unknown"


@pytest.mark.parametrize(
    "trigger",
    [
        {"request": {"every": "unknown"}},
        {"request": {"every": "10ms"}},
        {"submit": {"every": "unknown"}},
        {"consume": {"rate": "5/s", "backlog": 3}},
    ],
)
def test_work_that_nothing_called_is_not_predicted(probe, trigger):
    seen = probe({"orders.take": trigger | {"takes": "1m"}}, [])
    assert seen["predicted"]["tasks"]["orders.take"]["runs"] == []
    assert "No call or message came for orders.take" in seen["notes"][0]


def test_every_handler_is_the_task_for_requests(probe):
    tasks = {"http.requests": {"request": {"every": "unknown"}, "takes": "1s"}}
    handlers = [method(f"api.{name}", "completed", "request") for name in ("get", "put")]
    assert len(probe(tasks, handlers)["tasks"]["http.requests"]["runs"]) == 2


def test_the_real_timeline_stands_beside_the_predicted_one(probe):
    def step(kind, start, end, **keys):
        return {"step": kind, "start_ms": SIGNAL_MS + start, "end_ms": SIGNAL_MS + end} | keys

    steps = [
        step("listener", 0, 1, of="logging"),
        step("phase", 1, 900, phase=1073741823),
        step("stop", 1, 2, of="taskScheduler"),
        step("destroy", 900, 2900, of="cache"),
        step("await", 900, 2900, pool=1, limit_ms=2000),
    ]
    given = {"job.run": JOB | {"takes": "3s"}}, [method("job.run", "completed")]
    phase, cache = probe(*given, steps=steps)["steps"]
    assert (phase["step"], phase["work"]) == ("stop phase 1073741823", "job.run")
    assert phase["predicted"]["to_ms"] == 3000
    assert phase["observed"]["to_ms"] - phase["observed"]["from_ms"] == 899
    assert (cache["step"], cache["predicted"]) == ("destroy cache", None)
    assert "2s from +" in probe(*given, steps=steps, text=True).stdout.split("destroy cache")[1]
    assert cache["observed"]["gave_up"]


def test_the_stop_can_wait_for_a_run_that_the_agent_sees(probe):
    late = method("job.run", "completed", first_start_ms=SIGNAL_MS + 500)
    seen = probe({"job.run": JOB | {"takes": "1s"}}, [late], "--when", "job.run+200ms")
    assert seen["stop_ms"] > 300


def test_what_the_agent_could_not_see_is_a_doubt(probe):
    seen = probe({"job.run": JOB}, [], code=4, gaps=["Quartz 9 lacks a method"])
    assert "Quartz 9 lacks a method" in str(seen["doubts"])


def test_the_agent_can_be_left_out(probe):
    seen = probe({"job.run": JOB}, [method("backfill.run")], "--no-agent", code=4)
    assert (seen["agent"], seen["other_work"]) == (False, [])
