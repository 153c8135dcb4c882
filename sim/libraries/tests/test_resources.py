"""When each resource closes, and what a pool's await is then worth."""

import pytest

AWAIT = {
    "spring.task.execution.shutdown.await-termination": True,
    "spring.task.execution.shutdown.await-termination-period": "10s",
}
POOL = {
    "type": "ThreadPoolTaskExecutor",
    "wait-for-tasks-to-complete-on-shutdown": True,
    "await-termination-period": "10s",
}
REPORT = {"submit": {}, "takes": "6s", "uses": "store"}


def store(library="data-source", **keys):
    return {"store": {"type": "resource", "library": library} | keys}


@pytest.mark.parametrize(
    ("library", "boot", "outcome"),
    [
        ("data-source", "2.7", "completed"),
        ("data-source", "3.4", "completed"),
        ("data-source", "3.5", "failed"),
        ("jpa", "3.5", "failed"),
        ("redis", "3.1", "completed"),
        ("redis", "3.2", "failed"),
    ],
)
def test_boots_executor_awaits_before_or_after_the_resource_closes(stop, library, boot, outcome):
    result = stop({"report": REPORT}, store(library), boot=boot, properties=AWAIT)
    assert result.outcomes["report"] == outcome


@pytest.mark.parametrize(
    ("resource", "pool", "outcome"),
    [
        (store(), {}, "failed"),
        (store(), {"depends-on": "store"}, "completed"),
        (store(), {"created": "late"}, "completed"),
        (store("jpa"), {}, "completed"),
        (store("redis"), {"depends-on": "store"}, "failed"),
        (store(phase=5), {"depends-on": "store"}, "failed"),
    ],
)
def test_a_pool_listed_first_is_destroyed_last(stop, resource, pool, outcome):
    result = stop({"report": REPORT | {"executor": "pool"}}, {"pool": POOL | pool} | resource)
    assert result.outcomes["report"] == outcome


def test_a_resource_can_be_created_even_before_boots_executor(stop):
    result = stop({"report": REPORT}, store(created="first"), properties=AWAIT)
    assert result.outcomes["report"] == "completed"


@pytest.mark.parametrize(("after", "outcome"), [("3s", "failed"), ("5s", "completed")])
def test_a_sidecar_goes_at_its_own_time(stop, after, outcome):
    result = stop({"report": REPORT}, store(**{"gone-after": after}), platform={"pre-stop": "1s"})
    assert result.outcomes["report"] == outcome
    assert result.cause("report")[1] == "beans.store.gone-after"


@pytest.mark.parametrize(("pre_stop", "rejected"), [("0", 29), ("1s", 19), ("4s", 0)])
def test_requests_are_refused_until_the_platform_stops_sending(stop, pre_stop, rejected):
    platform = {"kind": "kubernetes", "pre-stop": pre_stop, "endpoint-lag": "3s"}
    result = stop({"web": {"request": {"every": "100ms"}, "takes": "10ms"}}, platform=platform)
    assert result.tasks["web"]["rejected"] == rejected
