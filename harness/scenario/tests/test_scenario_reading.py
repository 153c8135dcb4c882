"""What the keys, `extends` and overrides mean, seen in the results."""

import json

import pytest
import yaml

BASE = """
spring:
  boot: "3.5"
  properties:
    spring:
      task.scheduling.shutdown: {await-termination: true, await-termination-period: 10s}
platform: {kind: docker, grace: 60s}
tasks:
  job: {fixed-delay: 1m, takes: 2s, cost: un résumé coupé}
  job.big:
    submit: {at: 0}
    steps: [{name: fetch, takes: 2s}, {takes: 1s}]
stop: {at: 1s}
expect:
  tasks: {job: completed}
"""
PERIOD = "spring.task.scheduling.shutdown.await-termination-period"


def sets(*overrides):
    return [word for override in overrides for word in ("--set", override)]


def ends(result):
    return {name: [run["end_ms"] for run in task["runs"]] for name, task in result["tasks"].items()}


@pytest.fixture
def base(write):
    return write(BASE, "base folder/base.yaml")


@pytest.fixture
def run(gracesim, base):
    return lambda *overrides, code=0: gracesim.result("run", base, *sets(*overrides), code=code)


@pytest.mark.parametrize(
    ("override", "job", "big"),
    [
        ("tasks.job.takes=4s", 4000, 3000),
        ("tasks.job.takes=[5s, 1s]", 5000, 3000),
        ("tasks.job.takes={min: 6s, max: 6s}", 6000, 3000),
        ("tasks.job.takes={samples: [PT7S]}", 7000, 3000),
        ("tasks.job={takes: 8s}", 8000, 3000),
        ("tasks.job.big.submit.at=500ms", 2000, 3500),
        ("tasks.job.big.steps.fetch.takes=5s", 2000, 6000),
        ("tasks.job.big.steps.1.takes=5s", 2000, 7000),
    ],
)
def test_an_override_follows_its_path(run, override, job, big):
    assert ends(run(override)) == {"job": [job], "job.big": [big]}


@pytest.mark.parametrize(
    "key",
    [
        PERIOD,
        f"spring.properties.{PERIOD}",
        "spring.task.scheduling.shutdown.awaitTerminationPeriod",
        "beans.taskScheduler.await-termination-period",
    ],
)
def test_a_property_is_overridden_under_any_of_its_names(run, key):
    assert run("tasks.job.takes=1m", f"{key}=5s", code=1)["exit"]["at_ms"] == 8000


def test_an_override_beats_or_removes_another_spelling(gracesim, write):
    path = write(BASE.replace("await-termination-period", "awaitTerminationPeriod"))
    for value, exit_at in [("5s", 8000), ("null", 3000)]:
        overrides = sets("tasks.job.takes=1m", f"{PERIOD}={value}")
        assert gracesim.result("run", path, *overrides, code=1)["exit"]["at_ms"] == exit_at


def test_a_cron_needs_no_quotes_and_null_removes(run):
    result = run("tasks.job.fixed-delay=null", "tasks.job.cron=* * * * * *")
    assert ends(result)["job"] == [3000]


def test_a_bound_joins_an_outcome_written_short(run):
    assert run("expect.tasks.job.runs=1")["passed"]
    assert not run("expect.tasks.job.runs=2", code=1)["passed"]
    assert not run("expect.tasks.job.runs=1", "tasks.job.takes=1m", code=1)["passed"]


def test_an_exact_name_beats_globs_which_otherwise_all_apply(run):
    assert run("expect.tasks.j*=completed", "expect.tasks.job.big=null")["passed"]
    assert not run("expect.tasks.j*=completed", "expect.tasks.*g=killed", code=1)["passed"]
    assert run("expect.tasks.j*=killed", "expect.tasks.job.big=completed")["passed"]


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("platform.grase=1s", 'did you mean "grace"'),
        ("tasks.jbo.takes=1s", 'did you mean "job"'),
        ("tasks.job.takes.often=1s", 'unknown key "often"'),
        ("tasks.job.big.steps.2.takes=1s", "counted from 0"),
        ("stop.at.once=1s", 'at has no "once"'),
        ("spring.task.scheduling.pool.sise=2", "spring.task.scheduling.pool.size"),
        ("spring.datasource.url=x", "a property that the model reads"),
        ("server.port=80", "server"),
        ("extends=other.yaml", "cannot be overridden"),
        ("platform.grace=", "no value"),
        ("platform.grace=30", "--set platform.grace: the duration"),
        ("platform.grace", "KEY=VALUE"),
    ],
)
def test_a_bad_override_is_refused(gracesim, base, override, cause):
    assert cause in gracesim.refuses("run", base, "--set", override)


@pytest.mark.parametrize(
    "overrides",
    [
        ["seed=2"],
        ["clock.zone=Europe/London"],
        ["platform.version=1.27"],
        ["platform.pre-stop=null"],
        ["server.shutdown=graceful"],
        ["spring.properties.my.own=1"],
        ["tasks.job.big.takes=1s"],
        ["stop.signal=kill", "platform.grace=1s"],
        ["spring.threads.virtual.enabled=true", "spring.task.scheduling.pool.size=2"],
        ["tasks.job.big=null", "beans.applicationTaskExecutor.core-pool-size=2"],
    ],
)
def test_an_override_that_governs_nothing_warns(gracesim, base, overrides):
    key = overrides[-1].split("=")[0]
    warnings = gracesim("run", base, *sets(*overrides), code=None).stderr
    assert f"{key} governs nothing" in warnings


def test_overrides_that_govern_something_are_quiet(gracesim, base):
    overrides = sets("platform.grace=20s", f"{PERIOD}=9s", "beans.taskScheduler.pool-size=2")
    assert gracesim("run", base, *overrides).stderr == ""


def test_extends_merges_maps_replaces_the_rest_and_removes_nulls(gracesim, write, base):
    middle = {
        "extends": f"../base folder/{base.name}",
        "spring": {"properties": {PERIOD: "3s"}},
        "tasks": {"job": {"takes": {"median": "1s", "p99": "2s"}}, "job.big": None},
    }
    write(middle, "middle/middle.yaml")
    child = "extends: middle/middle.yaml\ntasks: {job: {takes: {min: 1m, max: 1m}}}\nexpect:"
    result = gracesim.result("run", write(child, "child.yaml"))
    assert (result["name"], ends(result)) == ("child", {"job": [4000]})


def test_a_path_is_relative_to_the_file_that_wrote_it(gracesim, write):
    write("spring.lifecycle.timeout-per-shutdown-phase=4s", "app/application.properties")
    write("spring: {boot: 3.5, config: application.properties}", "app/base.yaml")
    child = write("extends: app/base.yaml\ntasks: {a: {once: 0, takes: 1h}}\nstop: {at: 1s}")
    assert gracesim.result("run", child)["exit"]["at_ms"] == 5000


def test_a_variant_beats_earlier_overrides_and_has_its_own_expectations(gracesim, write):
    path = write(BASE + "variants: {slow: {tasks.job.takes: 1m, expect.tasks.job: killed}}")
    result = gracesim.result("run", path, "--set", "tasks.job.takes=3s", "--variant", "slow")
    assert (result["passed"], result["tasks"]["job"]["outcome"]) == (True, "killed")


def test_the_only_scheduler_is_the_default_and_ignores_boots_properties(run):
    own = "beans.own={type: ThreadPoolTaskScheduler}"
    result = run(own, "tasks.job.big=null", "tasks.job.takes=25s")
    assert ends(result) == {"job": [25000]}


def test_a_key_that_the_release_lacks_warns_and_is_ignored(gracesim, base):
    late = "beans.taskScheduler.accept-tasks-after-context-close=true"
    done = gracesim("run", base, "--boot", "2.7", "--set", late)
    assert "accept-tasks-after-context-close is ignored: it came with Boot 3.2" in done.stderr


@pytest.mark.parametrize(
    ("override", "code", "at"),
    [
        ("platform.stop-signal=SIGINT", 130, 3000),
        ("platform.signal-kills-wrapper=true", 143, 1000),
        ("platform.signal-reaches-jvm=false", 137, 61000),
    ],
)
def test_what_becomes_of_the_signal(run, override, code, at):
    ended = run(override, "expect=null")["exit"]
    assert (ended["code"], ended["at_ms"]) == (code, at)


@pytest.mark.parametrize(
    ("overrides", "words"),
    [
        (["tasks.job.takes-from=mean of 48 runs"], "typical-duration"),
        (["spring.boot=9.0"], "newer than any known"),
        (
            ["sources.notes=[{rule: unresolved}, {rule: unresolved, settled: x}]"],
            "source-not-understood",
        ),
        (
            ["spring.threads.virtual.enabled=true", "tasks.r={request: {}, takes: 1s}"],
            "web-threads",
        ),
    ],
)
def test_what_is_not_modelled_is_a_doubt(run, overrides, words):
    assert words in json.dumps(run("expect=null", *overrides))


@pytest.mark.parametrize(
    "saved",
    [
        BASE.replace("\n", "\r\n").encode(),
        BASE.replace("\n", "  \n").encode(),
        BASE.encode("utf-8-sig"),
        BASE.encode("utf-16"),
        f"%YAML 1.1\n--- # a comment{BASE}...\n---\n".encode(),
        BASE.replace('"3.5"', "3.5").replace("true", '"true"').replace("at: 0", 'at: "0"').encode(),
        json.dumps(yaml.safe_load(BASE), indent="\t").encode(),
    ],
    ids=["crlf", "trailing spaces", "bom", "utf-16", "markers", "quotes", "json with tabs"],
)
def test_a_file_as_people_save_it_gives_the_clean_result(gracesim, base, saved):
    clean = gracesim.result("run", base)
    base.write_bytes(saved)
    assert gracesim.result("run", base) == clean
