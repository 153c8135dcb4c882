"""Each finding on RabbitMQ, bindings and acknowledgements, and the change that ends it."""

import pytest

RABBIT = {"library": "rabbit", "rate": "1/m"}
BOUND = RABBIT | {"binding": "in", "prefetch": 1}
MANUAL = {"rate": "1/m", "commit": "manual", "poll-size": 1}
POOL = {"executor": "applicationTaskExecutor"}


@pytest.mark.parametrize(
    ("rule", "keys", "task", "fix"),
    [
        ("container-timeout-too-short", RABBIT, {"takes": "8s"}, {"shutdown-timeout": "9s"}),
        ("prefetch-outlasts-stop", BOUND | {"prefetch": 6}, {}, {"prefetch": 4}),
        ("binding-without-group", BOUND | {"anonymous": True}, {}, {"anonymous": False}),
        ("acknowledged-out-of-order", MANUAL, POOL, {"async-acks": True}),
        (
            "acknowledged-before-work",
            MANUAL | {"acknowledges-first": True},
            {},
            {"acknowledges-first": False},
        ),
        ("commit-at-hand-off", RABBIT, POOL, {"returns-future": True}),
    ],
)
def test_a_finding_and_its_fix(gracesim, write, rule, keys, task, fix):
    def explained(consume):
        tasks = {"orders": {"consume": consume, "takes": "1s"} | task}
        return gracesim("explain", write({"spring": {"boot": "3.5"}, "tasks": tasks})).stdout

    assert rule in explained(keys)
    assert rule not in explained(keys | fix)
