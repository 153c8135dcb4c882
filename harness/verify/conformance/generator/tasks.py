"""Draws the tasks that a timer or a caller from outside starts."""

from harness.verify.conformance.generator.context import (
    EXECUTOR,
    EXECUTOR_TYPES,
    SCHEDULER,
    SCHEDULER_TYPES,
    Context,
)
from harness.verify.conformance.recording import Json

UNMANAGED = ["common-pool", "new-thread", "reactor", "coroutines"]


class Tasks:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.dice = context.dice
        self.has_cron = False

    def executor(self) -> str:
        if self.dice.chance(0.12):
            return self.dice.choice(UNMANAGED)
        listed = self.context.named(*EXECUTOR_TYPES, "ThreadPoolExecutor") * 2
        boot = [name for name in self.context.boot_pools() if name == EXECUTOR]
        return self.dice.choice(listed + boot or [SCHEDULER])

    def scheduler(self, jdk: bool = True) -> str:
        timers = self.context.named("ScheduledThreadPoolExecutor") * 2 * jdk
        return self.dice.choice([SCHEDULER, *self.context.named(*SCHEDULER_TYPES), *timers])

    def _trigger(self, kind: str) -> Json:
        dice = self.dice
        if kind in ("submit", "request"):
            offers = {"at": dice.time(100, 3200), "count": dice.randint(1, 5)}
            offers |= dice.some(0.75, {"every": dice.time(250, 1300)})
            if "every" in offers and dice.chance(0.15):
                del offers["count"]
            return {kind: offers} | ({"executor": self.executor()} if kind == "submit" else {})
        trigger = {"executor": self.scheduler(jdk=kind != "cron")}
        if kind == "once":
            return trigger | {kind: dice.time(100, 5000)} | self._retry()
        if kind == "cron":
            trigger[kind] = f"*/{dice.randint(1, 3)} * * * * *"
        else:
            trigger |= {kind: dice.time(500, 2800), "initial-delay": dice.time(100, 2000)}
        trigger |= dice.some(0.25, {"async": self.executor()})
        return trigger | dice.some(0.15, {"skip-if-running": True})

    def chain(self) -> Json:
        dice = self.dice
        listed = {"delays": [dice.time(300, 3000) for _ in range(dice.randint(1, 3))]}
        growing = {"attempts": dice.randint(2, 4), "delay": dice.time(300, 1500), "multiplier": 2}
        growing |= dice.some(0.5, {"max-delay": dice.time(1500, 2500)})
        return dice.choice([listed, growing])

    def _retry(self) -> Json:
        retry = {"fails": self.dice.choice(["always", 1, 2]), "retry": self.chain()}
        return self.dice.choice([{}, retry, {"repeats": self.chain()}])

    def step(self, longest: int) -> Json:
        dice = self.dice
        step: Json = {"takes": dice.time(200, longest)}
        if dice.chance(0.1):
            step["takes"] = [step["takes"], dice.time(200, longest)]
        if (needs := self.context.named("resource", "SmartLifecycle")) and dice.chance(0.5):
            step["uses"] = [dice.choice(needs)]
        return step | dice.some(0.3, {"interruptible": False})

    def draw(self, number: int) -> tuple[str, Json]:
        dice = self.dice
        kinds = ["fixed-delay", "fixed-rate", "cron", "once", "submit", "request"]
        kind = dice.choices(kinds, [3, 3, 2, 3, 4, 2])[0]
        if kind == "cron" and self.has_cron:
            kind = "fixed-rate"  # two crons due in the same second start in either order
        self.has_cron |= kind == "cron"
        longest = dice.choice([1500, 4000, 8000])
        if dice.chance(0.2):
            body = {"steps": [self.step(longest // 2) for _ in range(dice.randint(2, 3))]}
        else:
            body = self.step(longest)
        fails = dice.some(0.1, {"fails": dice.choice(["always", 1])})
        return f"{kind}-{number}", fails | self._trigger(kind) | body
