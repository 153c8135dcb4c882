"""Draws what a scenario's tasks run in: the release, the platform, the properties and the beans."""

from typing import Any

from harness.verify.conformance import releases
from harness.verify.conformance.generator.dice import Dice
from harness.verify.conformance.recording import Json

SCHEDULER, EXECUTOR = "taskScheduler", "applicationTaskExecutor"
POLICIES = ["abort", "caller-runs", "discard", "discard-oldest"]
PHASES = [-5, 0, 1073741823, 2147481599, 2147482000, 2147482623, 2147483646, 2147483647]
LIBRARIES = ["data-source", "jpa", "redis", "mongo", "apache-http-client", "web-client"]
SCHEDULER_TYPES = {"ThreadPoolTaskScheduler", "SimpleAsyncTaskScheduler"}
EXECUTOR_TYPES = {"ThreadPoolTaskExecutor", "SimpleAsyncTaskExecutor"}


class Context:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        lines = list(releases.NEWEST)
        # Most of the rules came with 3.2, so the lines since then get more cases.
        weights = [3 if releases.number(line) >= (3, 2) else 1 for line in lines]
        exact = dice.chance(0.2)
        self.boot = dice.choice(releases.AT_A_CHANGE) if exact else dice.choices(lines, weights)[0]
        self.modern = releases.number(self.boot) >= (3, 2)
        self.java = dice.choice([17, 25, 25]) if self.modern else 17
        self.virtual = self.modern and dice.chance(0.25)
        self.beans: Json = {}
        for number in range(dice.choice([0, 1, 2, 2, 3, 3, 4, 5])):
            self._add_bean(number)
        self._customize_boot_scheduler()
        self._add_dependencies()

    def spring(self, web: bool) -> Json:
        spring: Json = {"boot": releases.exact(self.boot), "java": self.java}
        spring["properties"] = self._properties(web)
        if web and self.virtual and self.java >= 21:
            spring["web-threads"] = "virtual"
        return spring | self.dice.some(0.7, {"exit-takes": self.dice.time(100, 700)})

    def platform(self) -> Json:
        dice = self.dice
        if dice.chance(0.7):
            platform = {"kind": "process", "grace": f"{dice.randint(3, 11)}s"}
        else:
            platform = {"kind": "kubernetes", "grace": f"{dice.randint(3, 9)}s"}
            platform |= dice.some(0.7, {"pre-stop": f"{dice.randint(1, 2)}s"})
        return platform | dice.some(0.02, {"signal-reaches-jvm": False})

    def _properties(self, web: bool) -> Json:
        dice = self.dice
        found = dice.some(
            0.8, {"spring.lifecycle.timeout-per-shutdown-phase": dice.time(500, 3000)}
        )
        found |= dice.some(0.5, {"spring.task.scheduling.pool.size": dice.randint(1, 3)})
        for pool in ("spring.task.scheduling", "spring.task.execution"):
            found |= dice.some(0.5, {f"{pool}.shutdown.await-termination": True})
            period = dice.time(500, 3500)
            found |= dice.some(0.6, {f"{pool}.shutdown.await-termination-period": period})
            if self.virtual:
                found |= dice.some(0.3, {f"{pool}.simple.concurrency-limit": dice.randint(1, 3)})
        if dice.chance(0.5):
            sizes = self._sizes("core-size", "max-size") | self._keep_alive()
            sizes |= dice.some(0.2, {"allow-core-thread-timeout": False})
            if self.modern:
                sizes |= dice.some(0.2, {"shutdown.accept-tasks-after-context-close": True})
            found |= {f"spring.task.execution.pool.{key}": value for key, value in sizes.items()}
        if self.virtual:
            found["spring.threads.virtual.enabled"] = True
        if web:
            shutdown = dice.choice(["graceful", "graceful", "immediate"])
            found |= dice.some(0.7, {"server.shutdown": shutdown})
            if dice.chance(0.2):
                found["server.tomcat.threads.max"] = dice.randint(1, 2)
                found["server.tomcat.threads.min-spare"] = 1
        return found

    def _sizes(self, core_key: str, max_key: str) -> Json:
        core = self.dice.randint(1, 3)
        if self.dice.chance(0.5):
            return {core_key: core}
        most = core + self.dice.randint(0, 2)
        return {core_key: core, max_key: most, "queue-capacity": self.dice.randint(0, 2)}

    def _keep_alive(self) -> Json:
        return self.dice.some(0.3, {"keep-alive": f"{self.dice.randint(1, 2)}s"})

    def _spring_keys(self) -> Json:
        dice = self.dice
        keys = dice.some(0.45, {"wait-for-tasks-to-complete-on-shutdown": True})
        keys |= dice.some(0.6, {"await-termination-period": dice.time(400, 3000)})
        keys |= dice.some(0.4, {"rejection-policy": dice.choice(POLICIES)})
        if self.modern:
            late = {"accept-tasks-after-context-close": True, "phase": dice.choice(PHASES)}
            keys |= dice.some(0.2, late)
        return keys

    def _timer_policies(self) -> Json:
        unusual = {
            "execute-existing-delayed-tasks": False,
            "continue-existing-periodic-tasks": True,
        }
        return self.dice.some(0.3, unusual)

    def _actions(self) -> Json:
        dice = self.dice

        def actions() -> list[Any]:
            wait = {"await": dice.time(400, 2500)}
            plans: list[list[Any]] = [["shutdown"], ["shutdown", wait]]
            plans += [["shutdown", wait, "shutdown-now"], [wait]]
            plans += [["shutdown-now"], ["shutdown-now", wait]]
            plans += [["inferred"], ["close"], ["shutdown", {"await": "unbounded"}]]
            return dice.choice(plans)

        on_destroy = dice.some(0.65, {"on-destroy": actions()})
        return on_destroy | dice.some(0.35, {"on-shutdown-hook": actions()})

    def _creation(self) -> Json:
        return self.dice.some(
            0.35, {"created": self.dice.choice(["first", "early", "late", "last"])}
        )

    def _resource(self) -> Json:
        dice = self.dice
        keys = dice.some(0.6, {"destroy-takes": dice.time(100, 1200)})
        keys |= dice.some(0.6, {"library": dice.choice(LIBRARIES)})
        return keys | dice.some(
            0.15, {"phase": dice.choice(PHASES), "gone-after": dice.time(300, 4000)}
        )

    def _settings(self) -> dict[str, Json]:
        dice = self.dice
        limit = dice.some(0.4, {"concurrency-limit": dice.randint(1, 3)})
        timeout = dice.some(0.7 * self.modern, {"task-termination-timeout": dice.time(400, 3000)})
        strict = dice.some(0.2 * self.modern, {"strict-early-shutdown": True})
        sizes = self._sizes("core-pool-size", "max-pool-size")
        threads = dice.randint(1, 3)
        policy = dice.some(0.5, {"rejection-policy": dice.choice(POLICIES)})
        stopping = {"phase": dice.choice(PHASES), "stop-blocks": dice.chance(0.4)}
        timer = self._timer_policies()
        return {
            "ThreadPoolTaskScheduler": {"pool-size": threads} | timer | self._spring_keys(),
            "ThreadPoolTaskExecutor": sizes | self._keep_alive() | strict | self._spring_keys(),
            "SimpleAsyncTaskExecutor": limit | timeout,
            "ThreadPoolExecutor": sizes | policy | self._actions(),
            "ScheduledThreadPoolExecutor": {"core-pool-size": threads} | timer | self._actions(),
            "SmartLifecycle": {"stop-takes": dice.time(200, 3000)} | dice.some(0.7, stopping),
            "resource": self._resource() | self._creation(),
            "bean": self._creation(),
            **({"SimpleAsyncTaskScheduler": limit | timeout} if self.modern else {}),
        }

    def named(self, *types: str) -> list[str]:
        return [name for name, bean in self.beans.items() if bean.get("type") in types]

    def _add_bean(self, number: int) -> None:
        settings = self._settings()
        kind = self.dice.choice(
            [*settings, "ThreadPoolTaskExecutor", "SmartLifecycle", *["resource"] * 2]
        )
        name = f"bean{number}"
        if kind in SCHEDULER_TYPES and SCHEDULER not in self.beans:
            name = SCHEDULER
        elif kind in SCHEDULER_TYPES and not self.modern:
            return  # @Scheduled could not name a second scheduler
        bean = self.beans[name] = {"type": kind} | settings[kind]
        if bean.get("rejection-policy") == "discard-oldest" and bean.get("queue-capacity") == 0:
            bean["queue-capacity"] = 1  # with nothing to discard, the JDK overflows its stack

    def boot_pools(self) -> list[str]:
        if self.named(*SCHEDULER_TYPES):
            return []
        return [SCHEDULER] if self.named(*EXECUTOR_TYPES) else [SCHEDULER, EXECUTOR]

    def _customize_boot_scheduler(self) -> None:
        if self.boot_pools() and not self.virtual and self.dice.chance(0.2):
            self.beans[SCHEDULER] = self._timer_policies()

    def _add_dependencies(self) -> None:
        """Each bean may depend only on those before it in one shuffled order, so no cycle forms."""
        order = list(dict.fromkeys([*self.beans, *self.boot_pools()]))
        self.dice.shuffle(order)
        for position, name in enumerate(order):
            if position > 0 and name in self.beans and self.dice.chance(0.3):
                self.beans[name]["depends-on"] = [self.dice.choice(order[:position])]
