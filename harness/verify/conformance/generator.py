"""Random scenarios over the whole format. A seed and a number always give the same one.

Lives last a few seconds, and times are drawn freely, so some fall close enough together to race.
"""

import random
from typing import Any

from harness.verify.conformance import releases
from harness.verify.conformance.recording import Json

SCHEDULER, EXECUTOR = "taskScheduler", "applicationTaskExecutor"
POLICIES = ["abort", "caller-runs", "discard", "discard-oldest"]
PHASES = [-5, 0, 1073741823, 2147481599, 2147482000, 2147482623, 2147483646, 2147483647]
SCHEDULER_TYPES = {"ThreadPoolTaskScheduler", "SimpleAsyncTaskScheduler"}
EXECUTOR_TYPES = {"ThreadPoolTaskExecutor", "SimpleAsyncTaskExecutor"}


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def time(self, low: int, high: int) -> str:
        return f"{self.randrange(low, high, 10)}ms"

    def some(self, probability: float, options: Json) -> Json:
        return {key: value for key, value in options.items() if self.chance(probability)}


class Generator:
    def __init__(self, seed: int, number: int) -> None:
        self.name = f"random-{seed}-{number}"
        self.dice = dice = Dice(self.name)
        lines = list(releases.NEWEST)
        # Most of the rules came with 3.2, so the lines since then get more cases.
        weights = [3 if releases.number(line) >= (3, 2) else 1 for line in lines]
        exact = dice.chance(0.2)
        self.boot = dice.choice(releases.AT_A_CHANGE) if exact else dice.choices(lines, weights)[0]
        self.modern = releases.number(self.boot) >= (3, 2)
        self.virtual = self.modern and dice.chance(0.25)
        self.beans: Json = {}
        self.has_cron = False

    def scenario(self) -> Json:
        dice = self.dice
        for number in range(dice.choice([0, 1, 1, 2, 2, 3, 4])):
            self._add_bean(number)
        self._customize_boot_scheduler()
        self._add_dependencies()
        tasks = dict(self._task(number) for number in range(dice.randint(1, 4)))
        web = any("request" in task for task in tasks.values())
        spring = {"boot": releases.exact(self.boot), "properties": self._properties(web)}
        if web and self.virtual:
            spring["web-threads"] = "virtual"
        return {
            "name": self.name,
            "spring": spring | dice.some(0.7, {"exit-takes": dice.time(100, 700)}),
            "platform": self._platform(),
            **({"beans": self.beans} if self.beans else {}),
            "tasks": tasks,
            "stop": {"at": dice.time(1200, 3500)} | dice.some(0.03, {"signal": "kill"}),
        }

    def _platform(self) -> Json:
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
            return dice.choice(plans)

        on_destroy = dice.some(0.65, {"on-destroy": actions()})
        return on_destroy | dice.some(0.35, {"on-shutdown-hook": actions()})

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
            "resource": dice.some(0.7, {"destroy-takes": dice.time(100, 1200)}),
            **({"SimpleAsyncTaskScheduler": limit | timeout} if self.modern else {}),
        }

    def _named(self, *types: str) -> list[str]:
        return [name for name, bean in self.beans.items() if bean.get("type") in types]

    def _add_bean(self, number: int) -> None:
        settings = self._settings()
        kind = self.dice.choice([*settings, "ThreadPoolTaskExecutor", "SmartLifecycle", "resource"])
        name = f"bean{number}"
        if kind in SCHEDULER_TYPES and SCHEDULER not in self.beans:
            name = SCHEDULER
        elif kind in SCHEDULER_TYPES and not self.modern:
            return  # @Scheduled could not name a second scheduler
        bean = self.beans[name] = {"type": kind} | settings[kind]
        if bean.get("rejection-policy") == "discard-oldest" and bean.get("queue-capacity") == 0:
            bean["queue-capacity"] = 1  # with nothing to discard, the JDK overflows its stack

    def _boot_pools(self) -> list[str]:
        if self._named(*SCHEDULER_TYPES):
            return []
        return [SCHEDULER] if self._named(*EXECUTOR_TYPES) else [SCHEDULER, EXECUTOR]

    def _customize_boot_scheduler(self) -> None:
        if self._boot_pools() and not self.virtual and self.dice.chance(0.2):
            self.beans[SCHEDULER] = self._timer_policies()

    def _add_dependencies(self) -> None:
        """Each bean may depend only on those before it in one shuffled order, so no cycle forms."""
        order = list(dict.fromkeys([*self.beans, *self._boot_pools()]))
        self.dice.shuffle(order)
        for position, name in enumerate(order):
            if position > 0 and name in self.beans and self.dice.chance(0.3):
                self.beans[name]["depends-on"] = [self.dice.choice(order[:position])]

    def _executor(self) -> str:
        listed = self._named(*EXECUTOR_TYPES, "ThreadPoolExecutor") * 2
        boot = [name for name in self._boot_pools() if name == EXECUTOR]
        return self.dice.choice(listed + boot or [SCHEDULER])

    def _trigger(self, kind: str) -> Json:
        dice = self.dice
        if kind in ("submit", "request"):
            offers = {"at": dice.time(100, 3200), "count": dice.randint(1, 5)}
            offers |= dice.some(0.75, {"every": dice.time(250, 1300)})
            if "every" in offers and dice.chance(0.15):
                del offers["count"]
            return {kind: offers} | ({"executor": self._executor()} if kind == "submit" else {})
        timers = [] if kind == "cron" else self._named("ScheduledThreadPoolExecutor") * 2
        trigger = {"executor": dice.choice([SCHEDULER, *self._named(*SCHEDULER_TYPES), *timers])}
        if kind == "once":
            return trigger | {kind: dice.time(100, 5000)} | self._retry()
        if kind == "cron":
            trigger[kind] = f"*/{dice.randint(1, 3)} * * * * *"
        else:
            trigger |= {kind: dice.time(500, 2800), "initial-delay": dice.time(100, 2000)}
        trigger |= dice.some(0.25, {"async": self._executor()})
        return trigger | dice.some(0.15, {"skip-if-running": True})

    def _retry(self) -> Json:
        dice = self.dice
        listed = {"delays": [dice.time(300, 3000) for _ in range(dice.randint(1, 3))]}
        growing = {"attempts": dice.randint(2, 4), "delay": dice.time(300, 1500), "multiplier": 2}
        growing |= dice.some(0.5, {"max-delay": dice.time(1500, 2500)})
        retry = {"fails": dice.choice(["always", 1, 2]), "retry": dice.choice([listed, growing])}
        return retry if dice.chance(0.5) else {}

    def _step(self, longest: int) -> Json:
        dice = self.dice
        step: Json = {"takes": dice.time(200, longest)}
        if dice.chance(0.1):
            step["takes"] = [step["takes"], dice.time(200, longest)]
        if (needs := self._named("resource", "SmartLifecycle")) and dice.chance(0.5):
            step["uses"] = [dice.choice(needs)]
        return step | dice.some(0.3, {"interruptible": False})

    def _task(self, number: int) -> tuple[str, Json]:
        dice = self.dice
        kinds = ["fixed-delay", "fixed-rate", "cron", "once", "submit", "request"]
        kind = dice.choices(kinds, [3, 3, 2, 3, 4, 2])[0]
        if kind == "cron" and self.has_cron:
            kind = "fixed-rate"  # two crons due in the same second start in either order
        self.has_cron |= kind == "cron"
        longest = dice.choice([1500, 4000, 8000])
        if dice.chance(0.2):
            body = {"steps": [self._step(longest // 2) for _ in range(dice.randint(2, 3))]}
        else:
            body = self._step(longest)
        fails = dice.some(0.1, {"fails": dice.choice(["always", 1])})
        return f"{kind}-{number}", fails | self._trigger(kind) | body


def generate(seed: int, count: int) -> list[Json]:
    return [Generator(seed, number).scenario() for number in range(count)]
