"""A finding's fix is one that works, and names nothing that the Boot version lacks."""

import pytest

AWAIT = "spring.task.execution.shutdown.await-termination"
AWAITING = {AWAIT: True, f"{AWAIT}-period": "40s"}
DB = {"dataSource": {"type": "resource", "library": "data-source"}}
REDIS = {"redis": {"type": "resource", "library": "redis"}}
OWN_POOL = {
    "type": "ThreadPoolTaskExecutor",
    "wait-for-tasks-to-complete-on-shutdown": True,
    "await-termination-period": "40s",
}


def scenario(tasks, beans=None, boot="3.5", properties=None, **spring):
    return {
        "spring": {"boot": boot, "properties": properties or {}} | spring,
        "platform": {"grace": "2m"},
        "beans": beans or {},
        "tasks": tasks,
        "stop": {"at": "1s"},
        "expect": {"exit-code": 143, "tasks": {"*": "completed"}},
    }


def save(uses, **keys):
    return {"save": {"submit": {}, "takes": "5s", "uses": uses} | keys}


@pytest.fixture
def fixes(gracesim, write):
    def by_rule(content):
        found = gracesim.json("explain", write(content))["findings"]
        return {finding["rule"]: finding["fix"] for finding in found}

    return by_rule


@pytest.mark.parametrize(
    ("content", "words", "applied"),
    [
        (
            scenario(save("dataSource"), DB, properties=AWAITING),
            f"Switch off {AWAIT}",
            f"{AWAIT}=false",
        ),
        (
            scenario(save("dataSource", executor="pool"), {"pool": OWN_POOL} | DB, boot="2.7"),
            '@DependsOn("dataSource")',
            "beans.pool.depends-on=dataSource",
        ),
        (
            scenario(save("redis", executor="pool"), {"pool": OWN_POOL} | REDIS),
            "Switch off setWaitForTasksToCompleteOnShutdown on pool",
            "beans.pool.wait-for-tasks-to-complete-on-shutdown=false",
        ),
        (
            scenario(
                {"flush": {"at-stop": {"destroy": "buffer"}, "takes": "2s", "uses": "redis"}},
                {
                    "buffer": {"type": "bean"},
                    "first": {"type": "SmartLifecycle", "stop-blocks": True},
                }
                | REDIS,
            ),
            "SmartLifecycle",
            "tasks.flush.at-stop={stop: first, destroy: null}",
        ),
    ],
)
def test_the_fix_for_a_closed_resource_works(gracesim, write, fixes, content, words, applied):
    assert words in fixes(content)["resource-closed-before-users"]
    gracesim("run", write(content), code=1)
    gracesim("run", write(content), "--set", applied)


def test_a_resource_is_reported_if_one_possible_order_closes_it_early(gracesim, write):
    beans = {"dataSource": DB["dataSource"] | {"created": "unknown"}, "pool": OWN_POOL}
    content = scenario(save("dataSource", executor="pool"), beans)
    [finding] = gracesim.json("explain", write(content))["findings"]
    assert finding["rule"] == "resource-closed-before-users"


def test_a_jvm_hook_is_moved_and_not_ordered(gracesim, write, fixes):
    work = {"reconcile": {"at-stop": "shutdown-hook", "takes": "2s", "uses": "dataSource"}}
    content = scenario(work, DB | {"ledger": {"type": "bean", "depends-on": "dataSource"}})
    [(rule, fix)] = fixes(content).items()
    assert (rule, "@PreDestroy" in fix, "DependsOn" in fix) == ("hook-races-spring", True, False)
    gracesim("run", write(content), code=1)
    gracesim("run", write(content), "--set", "tasks.reconcile.at-stop={destroy: ledger}")


@pytest.mark.parametrize(
    ("boot", "java", "rules"),
    [
        ("3.3", 21, ["budget-exceeds-grace", "unbounded-close"]),
        ("3.3", None, ["unbounded-close"]),
        ("3.3", 17, ["shutdown-without-await"]),
        ("3.5", 21, ["shutdown-without-await"]),
    ],
)
def test_close_waits_without_limit(fixes, boot, java, rules):
    pool = {"pool": {"type": "ThreadPoolExecutor", "on-destroy": "inferred"}}
    work = {"job": {"submit": {}, "executor": "pool", "takes": "1s"}}
    assert list(fixes(scenario(work, pool, boot, java=java))) == rules


@pytest.mark.parametrize(("boot", "needs_await"), [("2.3", True), ("3.5", False)])
@pytest.mark.parametrize("executor", ["common-pool", "simple"])
def test_work_that_nothing_awaits_gets_a_pool(gracesim, write, fixes, boot, needs_await, executor):
    work = {"job": {"submit": {}, "executor": executor, "takes": "5s"}}
    beans = {"simple": {"type": "SimpleAsyncTaskExecutor"}}
    content = scenario(work, beans, boot)
    assert ("setAwaitTermination" in fixes(content)["work-never-awaited"]) is needs_await
    gracesim("run", write(content), code=1)
    pool = OWN_POOL if needs_await else {"type": "ThreadPoolTaskExecutor"}
    gracesim(
        "run", write(scenario({"job": work["job"] | {"executor": "pool"}}, {"pool": pool}, boot))
    )


@pytest.mark.parametrize(("boot", "has_setter"), [("2.4", False), ("2.7", True)])
def test_the_setter_for_delayed_tasks_came_with_framework_5_3_9(fixes, boot, has_setter):
    key = "spring.task.scheduling.shutdown.await-termination"
    properties = {key: True, f"{key}-period": "9s"}
    content = scenario({"retry": {"once": "1m", "takes": "1s"}}, boot=boot, properties=properties)
    fix = fixes(content)["pending-one-shot-burns-await"]
    assert ("getScheduledThreadPoolExecutor()" not in fix) is has_setter


def test_the_web_drain_counts_and_the_grace_that_is_named_fits(gracesim, write, fixes):
    work = {"page": {"request": {}, "takes": "1s"}, "job": {"fixed-delay": "1m", "takes": "1s"}}
    content = scenario(work) | {"platform": {"grace": "30s"}}
    [finding] = gracesim.json("explain", write(content))["findings"]
    assert "30s web drain + 30s stop phase" in finding["message"]
    assert "grace to 62s" in finding["fix"]
    assert fixes(content | {"platform": {"grace": "62s"}}) == {}
    assert list(fixes(scenario(work, boot="3.3"))) == ["no-web-drain"]


@pytest.mark.parametrize(("size", "rules"), [(7, []), (2, ["property-governs-nothing"])])
def test_a_property_that_an_own_pool_follows_is_not_in_vain(fixes, size, rules):
    beans = {"taskScheduler": {"type": "ThreadPoolTaskScheduler", "pool-size": size}}
    work = {"job": {"fixed-delay": "1m", "takes": "1s"}}
    content = scenario(work, beans, properties={"spring.task.scheduling.pool.size": 7})
    assert list(fixes(content)) == rules
