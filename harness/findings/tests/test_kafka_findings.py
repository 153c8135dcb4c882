import pytest

JOINED = {"kind": "loop", "stopped-by": "pre-destroy", "join": "1m"}
BOOTS = "applicationTaskExecutor"
AWAITS = {
    "spring.task.execution.shutdown.await-termination": True,
    "spring.task.execution.shutdown.await-termination-period": "40s",
}


def scenario(consume, boot="3.5", properties=None, **task):
    return {
        "spring": {"boot": boot, "properties": properties or {}},
        "platform": {"kind": "process"},
        "tasks": {"orders": {"consume": {"rate": "10/s"} | consume, "takes": "60ms"} | task},
    }


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (scenario({}), []),
        (scenario(JOINED), []),
        (scenario({"commit": "auto"}), []),
        (scenario({"rate": "unknown"}, takes="unknown"), []),
        (scenario({"commit": "auto"}, executor=BOOTS), ["auto-commit-with-hand-off"]),
        (scenario({}, executor=BOOTS), ["commit-at-hand-off"]),
        (scenario({"kind": "loop"}), ["consumer-never-stopped"]),
        (scenario(JOINED | {"stopped-by": "hook"}), ["consumer-stopped-in-hook"]),
        (scenario(JOINED | {"join": 0}), ["consumer-not-joined"]),
        (scenario({"shutdown-timeout": "1m"}), ["container-timeout-unused"]),
        (scenario({"shutdown-timeout": "1m", "stopped-by": "pre-destroy"}), []),
        (scenario({"poll-size": 501}), ["poll-outlasts-stop"]),
        (scenario({"poll-size": 501, "stop-immediate": True}), []),
        (
            scenario({}, boot="3.3", executor=BOOTS),
            ["commit-at-hand-off", "executor-stops-before-consumer"],
        ),
        (scenario({}, boot="3.3", properties=AWAITS, executor=BOOTS), ["commit-at-hand-off"]),
        (scenario({}, executor=BOOTS, takes="800ms"), ["commit-at-hand-off"]),
        (
            scenario({}, executor=BOOTS, takes="801ms"),
            ["commit-at-hand-off", "consumer-outruns-executor"],
        ),
    ],
)
def test_findings(gracesim, write, content, expected):
    findings = gracesim.json("explain", write(content))["findings"]
    assert sorted(finding["rule"] for finding in findings) == expected


def test_a_container_has_one_phase_for_its_work(gracesim, write):
    assert gracesim.json("explain", write(scenario({})))["tasks"]["orders"]["allowance_ms"] == 30000
