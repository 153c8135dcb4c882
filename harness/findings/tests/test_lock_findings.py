"""Each finding on replicas and locks, and a near miss that must not raise it."""

import pytest

SOUND = """
spring: {boot: "3.5"}
replicas: {count: 2, start-takes: 20s, clock-skew: [2s, 0]}
beans:
  redis: {type: SmartLifecycle, phase: 0}
tasks:
  job:
    cron: "0 * * * * *"
    zone: UTC
    takes: 1s
    lock: {at-most-for: 50s, store: redis}
"""
RULES = {
    "replicas-without-lock",
    "lock-far-longer-than-period",
    "run-outlasts-lock",
    "lock-freed-within-skew",
    "lock-on-unaligned-timers",
    "lock-at-least-reaches-period",
    "store-closed-before-unlock",
    "cron-in-restart-gap",
}
LOCK = "tasks.job.lock"
ALONE = "replicas.count=1 replicas.clock-skew=null"
AWAIT = "spring.task.scheduling.shutdown.await-termination"
RATE = "tasks.job.cron=null tasks.job.zone=null tasks.job.fixed-rate=1m"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ("", None),
        ("tasks.job.takes=unknown", None),
        (f"{LOCK}=null", "replicas-without-lock"),
        (f"{LOCK}=null {ALONE}", "replicas-without-lock"),
        (f"{LOCK}=null {ALONE} {RATE} replicas.strategy=recreate", None),
        (f"{LOCK}.at-most-for=24h", "lock-far-longer-than-period"),
        (f"{LOCK}.at-most-for=24h replicas=null", "lock-far-longer-than-period"),
        (f"{LOCK}.at-most-for=10m", None),
        ("tasks.job.takes=[51s,1s]", "run-outlasts-lock"),
        ("tasks.job.takes=50s", None),
        (f"tasks.job.takes=51s {LOCK}.keep-alive=true", None),
        (f"{LOCK}.using-db-time=true", "lock-freed-within-skew"),
        (f"{LOCK}.using-db-time=true {LOCK}.at-least-for=3s", None),
        ("tasks.job.takes=20ms", "lock-freed-within-skew"),
        (RATE, "lock-on-unaligned-timers"),
        (f"{RATE} {LOCK}.at-least-for=50s", None),
        (f"{LOCK}.at-most-for=2m {LOCK}.at-least-for=1m", "lock-at-least-reaches-period"),
        (f"{AWAIT}=true {AWAIT}-period=20s", "store-closed-before-unlock"),
        (f"{AWAIT}=true {AWAIT}-period=20s tasks.job.uses=[redis]", "store-closed-before-unlock"),
        (f"{AWAIT}=true {AWAIT}-period=20s {LOCK}.store=null", None),
        ("replicas.strategy=recreate", "cron-in-restart-gap"),
        ("replicas.strategy=one-by-one", None),
        ("replicas.max-unavailable=2", "cron-in-restart-gap"),
        ("replicas.max-unavailable=2 platform.pre-stop=20s", None),
    ],
)
def test_finding(gracesim, write, changes, expected):
    overrides = [word for change in changes.split() for word in ("--set", change)]
    findings = gracesim.json("explain", write(SOUND), *overrides)["findings"]
    assert [each["rule"] for each in findings if each["rule"] in RULES] == [expected] * bool(
        expected
    )
