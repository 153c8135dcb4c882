"""Reading `lock`, `replicas` and `expect.locks`."""

import pytest

LINES = {
    "spring": 'spring: {boot: "3.5"}',
    "beans": "beans: {db: {type: resource}, pool: {type: ThreadPoolExecutor}}",
    "replicas": "replicas: {count: 2, start-takes: 10s}",
    "tasks": "tasks:\n  job:\n    takes: 1s",
    "trigger": '    cron: "0 * * * * *"',
    "lock": "    lock: {at-most-for: 1m}",
    "expect": "expect: {locks: {job: {stuck: 0}}}",
    "stop": "stop: {at: 30s}",
}
LINE_OF = {"replicas": 3, "lock": 8, "expect": 9}


def text(**lines):
    return "\n".join((LINES | lines).values()) + "\n"


def lock(keys):
    return {"lock": f"    lock: {{{keys}}}"}


def replicas(keys, count=2):
    return {"replicas": f"replicas: {{count: {count}, start-takes: 10s, {keys}}}"}


def expect(bounds):
    return {"expect": f"expect: {{locks: {{{bounds}}}}}"}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (lock("at-most-for: 1m, at-least-for: 61s"), "at-least-for (61s) is above at-most-for"),
        (lock("at-least-for: 1s"), 'needs the key "at-most-for"'),
        (lock("at-most-for: 0"), "above 0"),
        (lock("at-most-for: 29s, keep-alive: true"), "below 30s"),
        (lock("at-most-for: 1m, name: ''"), "cannot be empty"),
        (lock("at-most-for: 1m, store: bd"), 'unknown bean "bd"'),
        (lock("at-most-for: 1m, store: pool"), "pool is a pool"),
        (lock("at-most-for: 1m, shedlock: latest"), "must be a version"),
        (lock("at-most-for: 1m") | {"trigger": "    once: 1s"}, "lock needs cron"),
        (replicas("", count=0), "from 1 to 100"),
        (replicas("", count=101), "from 1 to 100"),
        ({"replicas": "replicas: {count: 2}"}, 'needs the key "start-takes"'),
        ({"replicas": "replicas: {start-takes: 1s}"}, 'needs the key "count"'),
        (replicas("max-surge: 0, max-unavailable: 0%"), "cannot both be 0"),
        (replicas("max-surge: -1"), "a number of pods"),
        (replicas("stops: 3"), "from 1 to 2"),
        (replicas("clock-skew: [0, 0, 0]"), "3 entries"),
        (replicas("clock-skew: [-2]"), "unit"),
        (replicas("clock-skew: [-25h]"), "limit of 1d"),
        (expect("jbo: {missed: 0}"), '"jbo"'),
        (expect("job: {}"), "asserts nothing"),
        (expect("job: {firings: 1}"), 'unknown key "firings"'),
        (expect("job: {missed: 0}") | {"replicas": ""}, "replicas: {count: 1"),
    ],
)
def test_impossible_settings_are_refused_where_they_stand(gracesim, write, lines, cause):
    error = gracesim.refuses("run", write(text(**lines)))
    assert f"scenario.yaml:{LINE_OF[next(iter(lines))]}:" in error
    assert cause in error


def turns(result):
    pods = result["replicas"]["pods"]
    stops = [pod["stop_ms"] // 1000 for pod in pods if pod["stop_ms"]]
    return stops, [pod["start_ms"] // 1000 for pod in pods if pod["start_ms"]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (replicas("", count=3), ([30, 40, 50], [30, 40, 50])),
        (replicas("", count=4), ([30, 40, 40, 50], [40, 40, 50, 50])),
        (replicas("max-surge: 0, max-unavailable: 10%"), ([30, 40], [40, 50])),
        (replicas("max-surge: 100%"), ([30, 30], [30, 30])),
        ({"beans": "platform: {kind: docker}"}, ([30, 30], [40, 40])),
        ({"stop": "stop: {at: 30s, signal: kill}"}, ([30], [40])),
    ],
)
def test_defaults_and_rounding_are_the_platforms(gracesim, write, lines, expected):
    assert turns(gracesim.result("run", write(text(**lines)))) == expected


@pytest.mark.parametrize(
    ("kind", "strategy", "expected"),
    [
        ("StatefulSet", "null", ([30, 40, 50], [40, 50, 60])),
        ("Deployment", "{type: Recreate}", ([30, 30, 30], [40, 40, 40])),
        (
            "Deployment",
            "{rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}",
            ([30, 30, 40], [40, 40, 50]),
        ),
    ],
)
def test_the_manifest_gives_the_rollout(gracesim, write, kind, strategy, expected):
    pod = "{spec: {containers: [{name: app, image: app}]}}"
    write(
        f"{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: app}},\n"
        f" spec: {{replicas: 3, strategy: {strategy}, template: {pod}}}}}\n",
        "app.yaml",
    )
    file = write(text(beans="platform: {from: app.yaml}", replicas="replicas: {start-takes: 10s}"))
    assert turns(gracesim.result("run", file)) == expected


def test_the_tightest_of_several_globs_holds(gracesim, write):
    file = write(text(**expect("'j*': {missed: 5}, '*b': {missed: 2}, '*': {missed: 3}")))
    [check] = gracesim.result("run", file)["checks"]
    assert check["expected"] == "at most 2"


def test_tune_says_that_it_does_not_handle_replicas(gracesim, write):
    assert "replicas" in gracesim.refuses("tune", write(text()))
