"""Draws what an application's own code adds: hand-offs, work at start and stop, flags and loops."""

from harness.verify.conformance.generator.context import SCHEDULER
from harness.verify.conformance.generator.tasks import UNMANAGED, Tasks
from harness.verify.conformance.recording import Json, millis

PERIODIC = {"fixed-delay", "fixed-rate", "cron"}
JDK_POOLS = ("ThreadPoolExecutor", "ScheduledThreadPoolExecutor")


class OwnCode:
    def __init__(self, drawer: Tasks, tasks: Json) -> None:
        self.drawer = drawer
        self.tasks = tasks
        self.context = drawer.context
        self.dice = drawer.dice
        self.fanned_out: list[Json] = []

    def add(self) -> None:
        """One to three of the constructs, and then the rare ones."""
        dice = self.dice
        common = [self._hand_off, self._at_start, self._at_stop, self._stop_flag, self._loop]
        for construct in dice.choices(common, [5, 1.5, 3, 2, 1.5], k=dice.randint(1, 3)):
            construct()
        self._stop_pools()
        self._set_scheduler_in_code()
        self._cancel_a_future()
        self._leave_a_time_unknown()

    def _add(self, kind: str, task: Json) -> str:
        name = f"{kind}-{len(self.tasks)}"
        self.tasks[name] = task
        return name

    def _owner(self) -> str:
        """A plain bean, which may inject any other."""
        beans = self.context.beans
        injected = {"depends-on": [self.dice.choice([*beans])]} if beans else {}
        name = f"owner{len(beans)}"
        beans[name] = {"type": "bean"} | self.dice.some(0.5, injected)
        return name

    def _moment(self, but: list[str] | None = None) -> str | Json:
        """Never one of a bean in `but`."""
        dice = self.dice
        kind = dice.choice(
            [
                "context-closed",
                "context-closed-first",
                "shutdown-hook",
                "stop",
                "destroy",
                "destroy",
            ]
        )
        fitting = self.context.named("SmartLifecycle" if kind == "stop" else "bean")
        fitting = [name for name in fitting if name not in (but or [])]
        if kind not in ("stop", "destroy"):
            return kind
        return {kind: dice.choice(fitting)} if fitting else {"destroy": self._owner()}

    def _plain(self) -> list[Json]:
        """The tasks of one step that nothing has been added to yet."""
        added = {"steps", "hands-off", "stop-flag", "loop", "repeats"}
        return [task for task in self.tasks.values() if not added & task.keys()]

    def _comes_in_bursts(self, task: Json) -> bool:
        """Runs that start in one millisecond hand off in no fixed order."""
        offers: Json = task.get("submit") or task.get("request") or {}
        return task in self.fanned_out or (offers.get("count", 1) > 1 and "every" not in offers)

    def _hand_off(self) -> None:
        dice = self.dice
        callers = [task for task in self._plain() if not self._comes_in_bursts(task)]
        for task in self.tasks.values():
            callers += [] if self._comes_in_bursts(task) else task.get("steps", [])
        if not callers:
            return
        caller = dice.choice(callers)
        target = {"handed-off": True} | self.drawer.step(dice.choice([1500, 4000]))
        entry: Json = {"at": dice.choice(["start", "end"])}
        if dice.chance(0.25):
            entry["delay"] = dice.time(200, 4000)
            target["executor"] = self.drawer.scheduler()
            target |= dice.some(0.4, {"repeats": self.drawer.chain()})
        else:
            entry |= dice.some(0.4, {"count": dice.randint(2, 4), "waits": True})
            target["executor"] = self.drawer.executor()
            target |= dice.some(0.1, {"fails": "always"})
        if entry.get("waits") and entry["at"] == "end":
            self._fit_wait(caller, entry, target)
        self.fanned_out += [target] * ("count" in entry)
        entry = {"task": self._add("handed-off", target)} | entry
        caller["hands-off"] = [*caller.get("hands-off", []), entry]

    def _fit_wait(self, caller: Json, entry: Json, target: Json) -> None:
        """A timer around the caller would count the wait, so the caller takes longer."""
        entry.pop("count", None)
        target["takes"] = self.dice.time(200, 2500)
        caller["takes"] = f"{millis(target['takes']) + millis(self.dice.time(200, 2500))}ms"

    def _at_start(self) -> None:
        self._add("at-start", {"at-start": True} | self.drawer.step(self.dice.choice([2000, 7000])))

    def _at_stop(self) -> None:
        body = self.drawer.step(self.dice.choice([1500, 4000]))
        if self.dice.chance(0.4):
            awaited = self.dice.choice([name for name in self.tasks if "at-stop" not in name])
            limit = self.dice.some(0.6, {"at-most": self.dice.time(400, 3000)})
            body["awaits"] = {"tasks": [awaited]} | limit
        self._add("at-stop", {"at-stop": self._moment(but=body.get("uses"))} | body)

    def _flag(self, body: Json) -> Json:
        if self.dice.chance(0.25):
            body["interruptible"] = False
            return {"set-at": "interrupt"}
        return {"set-at": self._moment()}

    def _stop_flag(self) -> None:
        dice = self.dice
        if not (tasks := [task for task in self._plain() if "at-stop" not in task]):
            return
        task = dice.choice(tasks)
        task["takes"] = dice.time(2000, 9000)
        looks: Json = dice.choice(
            [{"checks": dice.randint(3, 12)}, {"checked-every": dice.time(200, 1200)}]
        )
        task["stop-flag"] = self._flag(task) | looks

    def _loop(self) -> None:
        dice = self.dice
        task: Json = {"submit": {"at": dice.time(100, 1000)}, "executor": self.drawer.executor()}
        task |= {"loop": True} | self.drawer.step(1500)
        task |= dice.some(0.8, {"stop-flag": self._flag(task)})
        self._add("loop", task)

    def _stop_pools(self) -> None:
        named = self.context.named
        for name in named("ThreadPoolTaskExecutor", "ThreadPoolTaskScheduler", *JDK_POOLS):
            pool = self.context.beans[name]
            if self.dice.chance(0.3) and (pool["type"] not in JDK_POOLS or "on-destroy" in pool):
                pool["stopped-at"] = self._moment()
                if pool["type"] not in JDK_POOLS and self.dice.chance(0.5):
                    wait = {"await": self.dice.time(400, 2500)}
                    pool["on-destroy"] = ["shutdown", wait, "shutdown-now"][
                        : self.dice.randint(1, 3)
                    ]

    def _cancel_a_future(self) -> None:
        task = self.dice.choice([*self.tasks.values()])
        has_future = (PERIODIC | {"once", "submit"}) & task.keys() and "cancelled-with" not in task
        if has_future and self.dice.chance(0.2):
            task["cancel"] = {"at": self._moment(), "interrupts": self.dice.chance(0.6)}

    def _set_scheduler_in_code(self) -> None:
        """A SchedulingConfigurer moves every @Scheduled method, so there must be just one."""
        periodic = [task for task in self.tasks.values() if PERIODIC & task.keys()]
        if len(periodic) != 1:
            return
        # Before 3.2 it also removes Boot's scheduler, which other tasks may need.
        listed = SCHEDULER in self.context.named("ThreadPoolTaskScheduler")
        other = self.context.modern and periodic[0]["executor"] != SCHEDULER
        # The reference application has no subscriptions, which Spring would dispose of.
        if (
            (listed or other)
            and self.dice.chance(0.7)
            and periodic[0].get("async") not in UNMANAGED
        ):
            periodic[0]["cancelled-with"] = self._owner()

    def _leave_a_time_unknown(self) -> None:
        """Such a call is taken to find a thread at once, so its executor must serve no other."""
        pools = [task.get("async", task.get("executor")) for task in self.tasks.values()]
        for task in self.tasks.values():
            kind = next((kind for kind in ("submit", "request") if kind in task), None)
            if kind and pools.count(task.get("executor")) == 1 and self.dice.chance(0.15):
                task[kind] = {"every": "unknown"}
