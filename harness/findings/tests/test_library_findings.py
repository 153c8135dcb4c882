"""What explain and tune say of each library's classic mistake, and that their fixes work."""

import re

import pytest
import yaml

WAITS = "spring.quartz.wait-for-jobs-to-complete-on-shutdown"
SCHEDULER = {"type": "scheduler", "library": "quartz"}
JOB = {"fixed-rate": "1m", "executor": "quartzScheduler", "takes": "10s"}
DB = {"dataSource": {"type": "resource", "library": "data-source"}}


def scenario(task, beans=None, properties=None):
    return {
        "spring": {"boot": "3.5", "properties": properties or {}},
        "platform": {"grace": "2m"},
        "beans": beans or {},
        "tasks": {"work": task},
        "expect": {"tasks": {"*": ["completed", "idle"]}},
    }


@pytest.fixture
def fixes(gracesim, write):
    def by_rule(content):
        found = gracesim.json("explain", write(content))["findings"]
        return {finding["rule"]: finding["fix"] for finding in found}

    return by_rule


@pytest.fixture
def pasted(gracesim, write):
    def lines(content):
        return [each["lines"] for each in gracesim.json("tune", write(content))["paste"]]

    return lines


def test_boots_scheduler_gets_the_property(fixes, pasted):
    beans = {"quartzScheduler": SCHEDULER}
    assert fixes(scenario(JOB, beans))["jobs-not-awaited"] == f"Set {WAITS}=true."
    assert fixes(scenario(JOB, beans, {WAITS: True})) == {}
    assert pasted(scenario(JOB, beans)) == [f"{WAITS}=true"]


def test_a_scheduler_of_ones_own_gets_the_setter(fixes, pasted):
    content = scenario(JOB, {"quartzScheduler": SCHEDULER | {"own-factory": True}}, {WAITS: True})
    assert "setWaitForJobsToCompleteOnShutdown(true)" in fixes(content)["jobs-not-awaited"]
    assert pasted(content) == ["factory.setWaitForJobsToCompleteOnShutdown(true);"]


def test_a_scheduler_is_made_to_depend_on_what_its_jobs_use(fixes, pasted):
    beans = {"quartzScheduler": SCHEDULER} | DB
    content = scenario(JOB | {"uses": ["dataSource"]}, beans, {WAITS: True})
    assert "gracesim tune prints the code" in fixes(content)["resource-closed-before-users"]
    [code] = pasted(content)
    assert 'getBeanDefinition("quartzScheduler")' in code
    assert 'new String[] {"dataSource"}' in code


@pytest.mark.parametrize(
    ("trigger", "takes", "found"),
    [
        ({"at-start": True}, "10s", True),
        ({"submit": {}}, "10s", False),
        ({"submit": {}}, "1h", True),
    ],
)
def test_a_batch_job_that_outlasts_the_stop(fixes, trigger, takes, found):
    task = trigger | {"library": "batch", "uses": ["dataSource"], "takes": takes}
    assert ("execution-left-started" in fixes(scenario(task, DB))) == found


@pytest.mark.parametrize("is_own", [False, True])
def test_a_plain_jms_factory_acknowledges_first(fixes, is_own):
    task = {"consume": {"library": "jms", "rate": "1/m", "own-factory": is_own}, "takes": "1s"}
    assert ("acknowledged-before-work" in fixes(scenario(task))) == is_own


@pytest.mark.parametrize("keys", [{}, {"ack-threshold": 0, "ack-interval": 0}])
def test_sqs_acknowledges_in_batches(fixes, keys):
    task = {"consume": {"library": "sqs", "rate": "1/m"} | keys, "takes": "1s"}
    assert ("acknowledgements-pending" in fixes(scenario(task))) == (not keys)


def test_the_form_for_an_unmodelled_library_loads_once_its_choices_are_made(gracesim, write):
    content = scenario({"submit": {}, "takes": "1s"})
    note = {"rule": "unmodelled-library", "at": "Ship.java:3", "message": "Zeebe runs work"}
    content["sources"] = {"notes": [note]}
    report = gracesim("run", write(content), "--at", "2s", code=4).stdout
    [form] = re.findall(r"NAME: (\{.*?\}\})", " ".join(report.split()))
    filled = scenario(yaml.safe_load(re.sub(r"\|[\w|-]+", "", form)))
    result = gracesim.json("run", write(filled), "--at", "2s")["scenarios"][0]
    assert result["consumers"]["work"]["processed"] == 1
