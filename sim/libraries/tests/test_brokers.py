"""RabbitMQ, bindings and manual acknowledgements. Each count is worked out from its rule."""

import pytest

RABBIT = {"library": "rabbit", "backlog": 10, "prefetch": 4}
KAFKA = {"backlog": 10}
BOUND = {"binding": "orders-in-0"}
POOL = {"executor": "applicationTaskExecutor"}
SHORT_PHASE = {"spring.lifecycle.timeout-per-shutdown-phase": "1s"}
LONG = {"takes": "9s"}


def case(consume, task=None, **rest):
    """Messages of 1 s, and a stop in the middle of the third."""
    return {"tasks": {"orders": {"consume": consume, "takes": "1s"} | (task or {})}} | rest


def killed(consume, task=None):
    return case(consume, task, stop={"signal": "kill"})


# Processed, lost, redelivered, and the time from the stop to the exit.
RULES = {
    "the prefetch goes back": (case(RABBIT), 3, 0, 0, 500),
    "an older container works it": (case(RABBIT, boot="2.7.13"), 6, 0, 0, 3500),
    "so does a binding": (case(RABBIT | BOUND), 6, 0, 0, 3500),
    "unless it is forced": (case(RABBIT | BOUND | {"stop-immediate": True}), 3, 0, 0, 500),
    "the timeout requeues": (case(RABBIT, LONG), 0, 0, 1, 5000),
    "without requeue it loses": (case(RABBIT | {"requeue": False}, LONG), 0, 1, 0, 5000),
    "the phase limits it": (case(RABBIT, LONG, properties=SHORT_PHASE), 0, 0, 1, 1000),
    "but not at first": (case(RABBIT, LONG, properties=SHORT_PHASE, boot="2.5.12"), 0, 0, 1, 5000),
    "no acknowledgement": (case(RABBIT | {"commit": "before-work"}), 3, 7, 0, 500),
    "and no stop either": (killed(RABBIT | {"commit": "before-work"}), 2, 8, 0, 0),
    "no group": (case(RABBIT | BOUND | {"anonymous": True}, LONG), 0, 1, 0, 5000),
    "a batch is finished": (case(RABBIT | {"poll-size": 5, "batch": True}), 5, 0, 0, 2500),
    "the prefetch bounds futures": (
        killed(RABBIT | {"returns-future": True}, POOL | LONG),
        0,
        0,
        4,
        0,
    ),
    "an idle simple container": (case(RABBIT | {"backlog": 1, "rate": "1/h"}), 1, 0, 0, 500),
    "an idle direct one": (case(RABBIT | {"backlog": 1, "container": "direct"}), 1, 0, 0, 0),
    "which force-stop holds up": (
        case(RABBIT | {"backlog": 1, "container": "direct", "stop-immediate": True}),
        1,
        0,
        0,
        5000,
    ),
    "manual waits for the poll": (killed(KAFKA | {"commit": "manual"}), 2, 0, 3, 0),
    "manual-immediate does not": (killed(KAFKA | {"commit": "manual-immediate"}), 2, 0, 1, 0),
    "acknowledging first": (
        killed(KAFKA | {"commit": "manual-immediate", "acknowledges-first": True}),
        2,
        1,
        0,
        0,
    ),
    "a batch ignores stop-immediate": (
        case(KAFKA | {"batch": True, "stop-immediate": True}),
        10,
        0,
        0,
        7500,
    ),
    "a later offset covers an earlier": (
        killed(KAFKA | {"commit": "manual"}, POOL | {"takes": ["9s", "1s"]}),
        9,
        1,
        0,
        0,
    ),
    "a future waits for its poll": (
        killed(KAFKA | {"returns-future": True, "poll-size": 3}, POOL | LONG),
        0,
        0,
        3,
        0,
    ),
    "a binding has its own timeout": (
        case(KAFKA | BOUND | {"shutdown-timeout": "2s"}, properties=SHORT_PHASE),
        4,
        0,
        5,
        2000,
    ),
}


def counts(result):
    return tuple(result["consumers"]["orders"][key] for key in ("processed", "lost", "redelivered"))


@pytest.mark.parametrize("name", RULES)
def test_a_rule(gracesim, scenario, name):
    keys, *expected = RULES[name]
    result = gracesim.result("run", scenario(**keys), "--at", "2500ms", "--history", code=None)
    assert [*counts(result), result["exit"]["at_ms"] - 2500] == expected


@pytest.mark.parametrize(("container", "processed"), [("simple", 4), ("direct", 7)])
def test_the_properties_of_the_chosen_container_count(gracesim, scenario, container, processed):
    prefix = "spring.rabbitmq.listener"
    properties = {
        f"{prefix}.simple.prefetch": 2,
        f"{prefix}.direct.prefetch": 5,
        f"{prefix}.type": container,
    }
    keys = case({"library": "rabbit", "backlog": 10}, boot="2.3", properties=properties)
    result = gracesim.result("run", scenario(**keys), "--at", "2500ms", "--history", code=None)
    assert counts(result)[0] == processed


def test_beside_replicas_the_worst_pod_counts(gracesim, scenario):
    keys = case(
        RABBIT | {"requeue": False}, {"takes": "1h"}, replicas={"count": 3, "start-takes": "1s"}
    )
    result = gracesim.result("run", scenario(**keys), "--at", "2500ms", code=None)
    assert counts(result) == (0, 1, 0)
