"""Each finding appears where it should, and not in the nearest case that is sound."""

import pytest

SCHEDULING = "spring.task.scheduling"
AWAIT = f"{SCHEDULING}.shutdown.await-termination"
EXECUTION = "spring.task.execution"
EXECUTOR_AWAIT = f"{EXECUTION}.shutdown.await-termination"
VIRTUAL = {"spring.threads.virtual.enabled": True}
JOB = {"fixed-delay": "1m", "takes": "unknown"}
THREE = {"a": JOB, "b": JOB, "c": JOB}
RETRY = {"retry": {"once": "1m", "takes": "1s"}}
SAVE = {"save": {"submit": {}, "takes": "1s", "uses": ["db"]}}
DB = {"db": {"type": "resource"}}


def case(properties=None, boot="3.5", grace="60s", platform=None, **sections):
    return {
        "spring": {"boot": boot, "properties": properties or {}},
        "platform": {"grace": grace} | (platform or {}),
        "tasks": {"job": JOB},
    } | sections


def awaiting(period, flag=AWAIT):
    return {flag: True, f"{flag}-period": period}


def pool(**keys):
    return case(beans={"pool": {"type": "ThreadPoolExecutor"} | keys})


def cron(expression, **keys):
    return case(tasks={"job": {"cron": expression, "takes": "unknown"} | keys})


STOPPED = {"on-destroy": ["shutdown", {"await": "5s"}]}
WEB = {"job": JOB, "get": {"request": {}, "takes": "1s"}}

# The rule, a scenario that has this finding alone, and a neighbour that has none.
PAIRS = [
    ("budget-exceeds-grace", case(tasks=WEB, grace="59s"), case(tasks=WEB)),
    ("await-without-period", case({AWAIT: True}), case(awaiting("30s"))),
    ("await-without-period", case({AWAIT: True} | VIRTUAL), case(awaiting("5s") | VIRTUAL)),
    ("await-shorter-than-phase", case(awaiting("20s")), case(awaiting("20s"), boot="3.1")),
    ("period-without-await", case({f"{AWAIT}-period": "9s"}), case()),
    ("unitless-duration", case(awaiting(40000)), case(awaiting("40000ms"))),
    ("negative-duration", case({f"{AWAIT}-period": "-1"}), case({f"{AWAIT}-period": "0"})),
    (
        "property-governs-nothing",
        case({AWAIT: True}, beans={"taskScheduler": {"type": "ThreadPoolTaskScheduler"}}),
        case(beans={"taskScheduler": {"type": "ThreadPoolTaskScheduler"}}),
    ),
    (
        "property-governs-nothing",
        case({f"{SCHEDULING}.pool.size": 4} | VIRTUAL),
        case({f"{SCHEDULING}.simple.concurrency-limit": 4} | VIRTUAL),
    ),
    ("property-governs-nothing", case(VIRTUAL, boot="3.1"), case({"server.shutdown": "graceful"})),
    ("property-governs-nothing", case({f"{AWAIT}-period": "9s"} | VIRTUAL), case(VIRTUAL)),
    (
        "property-governs-nothing",
        case({f"{SCHEDULING}.pool.size": 4}, beans={"taskScheduler": {"pool-size": 2}}),
        case({f"{SCHEDULING}.pool.size": 4}, beans={"taskScheduler": {"phase": 2}}),
    ),
    (
        "pending-one-shot-burns-await",
        case(awaiting("30s"), tasks=RETRY),
        case(
            awaiting("30s"),
            tasks=RETRY,
            beans={"taskScheduler": {"execute-existing-delayed-tasks": False}},
        ),
    ),
    ("pool-never-stopped", pool(), pool(**{"on-shutdown-hook": ["shutdown-now"]})),
    ("shutdown-without-await", pool(**{"on-destroy": ["shutdown"]}), pool(**STOPPED)),
    (
        "resource-closed-before-users",
        case(awaiting("30s", EXECUTOR_AWAIT), tasks=SAVE, beans=DB),
        case(
            awaiting("30s", EXECUTOR_AWAIT),
            tasks=SAVE,
            beans=DB | {"applicationTaskExecutor": {"depends-on": ["db"]}},
        ),
    ),
    (
        "shell-swallows-signal",
        case(platform={"signal-reaches-jvm": False}),
        case(platform={"signal-reaches-jvm": True}),
    ),
    (
        "pre-stop-eats-grace",
        case(boot="2.7", platform={"pre-stop": "30s"}),
        case(boot="2.7", platform={"pre-stop": "30s", "kind": "docker"}),
    ),
    ("five-field-cron", cron("0 1 * * *", zone="UTC"), cron("0 0 1 * * *", zone="UTC")),
    ("unzoned-cron", cron("0 30 7 * * *"), cron("0 */5 * * * ?")),
    ("unzoned-cron", cron("@daily"), cron("@hourly")),
    (
        "daylight-saving-cron",
        cron("0 30 2 * * *", zone="Europe/Paris"),
        cron("0 0 3 * * *", zone="Europe/Paris"),
    ),
    (
        "daylight-saving-cron",
        cron("0 0 1 * * SUN", zone="America/New_York"),
        cron("0 0 1 * * MON", zone="America/New_York"),
    ),
    ("one-thread-many-tasks", case(tasks=THREE), case({f"{SCHEDULING}.pool.size": 2}, tasks=THREE)),
    (
        "one-thread-many-tasks",
        case(VIRTUAL, tasks=THREE),
        case(VIRTUAL, tasks=THREE | {"c": {"fixed-rate": "1m", "takes": "1s"}}),
    ),
    (
        "max-size-behind-unbounded-queue",
        case({f"{EXECUTION}.pool.max-size": 32}),
        case({f"{EXECUTION}.pool.max-size": 32, f"{EXECUTION}.pool.queue-capacity": 500}),
    ),
    ("max-size-behind-unbounded-queue", pool(**{"max-pool-size": 9} | STOPPED), pool(**STOPPED)),
    ("unused-waiver", case(waive={"unzoned-cron": "none"}), case()),
]


def rules(gracesim, path):
    return [finding["rule"] for finding in gracesim.json("explain", path)["findings"]]


@pytest.mark.parametrize(("rule", "faulty", "sound"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_a_finding_and_its_sound_neighbour(gracesim, write, rule, faulty, sound):
    assert rules(gracesim, write(faulty)) == [rule]
    assert rules(gracesim, write(sound)) == []


def test_a_short_hook_that_tips_the_budget(gracesim, write):
    path = write(case(grace="30s", platform={"pre-stop": "5s"}))
    budget, hook = gracesim.json("explain", path)["findings"]
    assert "35s (5s preStop + 30s stop phase), and SIGKILL comes at 30s" in budget["message"]
    assert "leaves the JVM 25s" in hook["message"]


def with_file(write, text):
    write(text, "application.properties")
    return write(case() | {"spring": {"boot": "3.5", "config": "application.properties"}})


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        (f"{SCHEDULING}.pool.sise", f"{SCHEDULING}.pool.size"),
        (f"{SCHEDULING}.pool-size", f"{SCHEDULING}.pool.size"),
        (f"{SCHEDULING}.pool.core-size", f"{SCHEDULING}.pool.size"),
        (f"{SCHEDULING}.await-termination-period", f"{AWAIT}-period"),
        (f"{AWAIT}-seconds", f"{AWAIT}-period"),
        ("spring.task.scheduler.pool.size", f"{SCHEDULING}.pool.size"),
        ("spring.tasks.execution.pool.max-size", f"{EXECUTION}.pool.max-size"),
        (f"{EXECUTION}.pool.await-termination", EXECUTOR_AWAIT),
        ("spring.server.shutdown", "server.shutdown"),
        (
            "server.lifecycle.timeout-per-shutdown-phase",
            "spring.lifecycle.timeout-per-shutdown-phase",
        ),
    ],
)
def test_a_misspelt_key(gracesim, write, key, meant):
    [finding] = gracesim.json("explain", with_file(write, f"\n{key}=4"))["findings"]
    assert (finding["rule"], finding["origin"]) == ("misspelt-key", "application.properties:2")
    assert finding["fix"] == f"Did you mean {meant}?"


def test_other_keys_are_not_misspelt(gracesim, write):
    keys = [
        f"{SCHEDULING}.thread-name-prefix",
        f"{SCHEDULING}.enabled",
        "app.task.scheduling.pool.size",
    ]
    keys += ["server.tomcat.threads.min-spare", "spring.kafka.consumer.group-id", "server.port"]
    keys += ["spring.main.banner-mode", "management.endpoint.shutdown.enabled"]
    assert rules(gracesim, with_file(write, "".join(f"{key}=1\n" for key in keys))) == []


def test_a_byte_order_mark(gracesim, write):
    assert rules(gracesim, with_file(write, f"\ufeff{SCHEDULING}.pool.size=4")) == [
        "byte-order-mark"
    ]


def test_a_typo_in_the_scenario_stops_a_verdict(gracesim, write):
    path = write(case({f"{SCHEDULING}.pool.sise": 4}, tasks=RETRY, stop={"at": "1s"}))
    assert rules(gracesim, path) == ["misspelt-key-in-scenario"]
    assert f"Did you mean {SCHEDULING}.pool.size?" in gracesim.refuses("run", path)


def test_a_listeners_wait_is_named_after_its_task_in_the_budget(gracesim, write):
    tasks = {
        "sync": {"fixed-delay": "1m", "takes": "5s"},
        "drain": {"at-stop": "context-closed", "takes": "0s", "awaits": {"tasks": ["sync"]}},
    }
    path = write({"spring": {"boot": "2.7"}, "tasks": tasks})
    assert "(forever for sync)" in gracesim("explain", path).stdout
