"""The shipped lock scenarios and the other lock settings, scaled to seconds.

The cron fires every 6 s and the first replica's clock is 2 s ahead, so it fires at 4, 10, 16 and
the second at 6, 12, 18. No two events that decide an outcome are less than a second apart.
"""

from harness.verify.conformance.recording import Json

# A ShedLock release, and a Boot line that it supports.
RELEASES = {"6.10.0": "3.5", "7.10.1": "4.0"}
OLD, NEW = RELEASES
CRON = {"cron": "*/6 * * * * *"}
AWAIT = {
    "spring.task.scheduling.shutdown.await-termination": True,
    "spring.task.scheduling.shutdown.await-termination-period": "8s",
}


def _job(takes: str, at_most: str, trigger: Json = CRON, **lock: str | bool) -> Json:
    keys = {key.replace("_", "-"): value for key, value in lock.items()}
    return {**trigger, "takes": takes, "lock": {"at-most-for": at_most, **keys}}


def _case(name: str, job: Json, stop: str, start_takes: str, **parts: Json) -> Json:
    """`parts` are merged into the scenario's top-level maps."""
    if "lock" in job:
        job = job | {"lock": {"shedlock": OLD} | job["lock"]}
    scenario: Json = {
        "spring": {"boot": RELEASES[job.get("lock", {}).get("shedlock", OLD)]},
        "platform": {"kind": "kubernetes", "grace": "10s"},
        "replicas": {"count": 2, "start-takes": start_takes, "clock-skew": ["2s", "0"]},
        "tasks": {"job": job},
        "stop": {"at": stop},
    }
    return {"name": name} | scenario | {key: scenario.get(key, {}) | parts[key] for key in parts}


def _crash(name: str, job: Json, at: str, start_takes: str, **parts: Json) -> Json:
    scenario = _case(name, job, at, start_takes, **parts)
    scenario["stop"]["signal"] = "kill"
    return scenario


def _late_unlock(name: str, at_most: str, **lock: str | bool) -> Json:
    """The first pod unlocks at 19 s, when the lock has been the second's since 18 s."""
    return _crash(name, _job("15s", at_most, CRON, **lock), "25s", "2s", replicas={"stops": "all"})


def _store(name: str, bean: Json, properties: Json) -> Json:
    job = _job("4s", "15s", store="store")
    return _case(name, job, "7s", "8s", beans={"store": bean}, spring={"properties": properties})


def _single(name: str, strategy: str, **parts: Json) -> Json:
    replicas = {"count": 1, "clock-skew": ["0"], "strategy": strategy}
    return _case(name, _job("1s", "4s"), "10s", "4s", replicas=replicas, **parts)


RATE = {"fixed-rate": "6s", "initial-delay": "1s"}
ALONE = {"count": 1, "clock-skew": ["0"]}
REDIS = {"type": "SmartLifecycle", "phase": 0}
BRIEF_PHASE = {"spring.lifecycle.timeout-per-shutdown-phase": "1s"}

CASES = [
    _case("no-lock", CRON | {"takes": "3s"}, "8s", "5s"),
    _crash("holder-killed", _job("5s", "7s"), "7s", "13s"),
    _crash("holder-killed-db-time", _job("5s", "7s", using_db_time=True), "7s", "13s"),
    _crash("holder-killed-shedlock-7", _job("5s", "7s", shedlock=NEW), "7s", "13s"),
    _crash("kept-alive", _job("40s", "30s", keep_alive=True), "21s", "2s"),
    _case("long-lock", _job("5s", "17s"), "5s", "3s", platform={"grace": "2s"}),
    _late_unlock("run-outlasts-lock", "10s"),
    _late_unlock("run-outlasts-lock-db-time", "11s", using_db_time=True),
    _late_unlock("run-outlasts-lock-shedlock-7", "10s", shedlock=NEW),
    _case("skew-db-time", _job("1s", "5s", using_db_time=True), "8s", "6s"),
    _case("skew-at-least", _job("1s", "5s", using_db_time=True, at_least_for="3s"), "8s", "6s"),
    _case("skew-jvm-time", _job("1s", "5s"), "8s", "6s"),
    _store("store-closed-first", REDIS, AWAIT),
    _store("store-outlives-phase", REDIS, {}),
    _store("store-outlives-await", {"type": "resource"}, AWAIT),
    _case(
        "interrupted-holder",
        _job("5s", "15s"),
        "6500ms",
        "8s",
        spring={"properties": BRIEF_PHASE, "exit-takes": "1s"},
    ),
    _single("restart-gap", "recreate"),
    _single("restart-gap-surged", "rolling-update", spring={"exit-takes": "4s"}),
    _case(
        "fixed-rate-after-surge",
        _job("1s", "5s", RATE, at_least_for="4s"),
        "8s",
        "1s",
        replicas=ALONE,
        platform={"pre-stop": "9s", "grace": "12s"},
    ),
]
