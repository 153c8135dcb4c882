"""Random scenarios over the whole format. A seed and a number always give the same one.

Lives last a few seconds, and times are drawn freely, so some fall close enough together to race.
The value `unknown` is never drawn where it asks for two readings, since a JVM plays only one.
"""

import itertools

from harness.verify.conformance import releases
from harness.verify.conformance.generator.context import Context
from harness.verify.conformance.generator.dice import Dice
from harness.verify.conformance.generator.own_code import OwnCode
from harness.verify.conformance.generator.tasks import Tasks
from harness.verify.conformance.recording import Json


def _state_unknown_times(tasks: Json) -> None:
    """The reference application makes such a call at time 0, even where the signal comes late."""
    for task in tasks.values():
        for kind in ("submit", "request"):
            if task.get(kind) == {"every": "unknown"}:
                task[kind] = {"at": "0ms"}


def _scenario(name: str) -> Json:
    dice = Dice(name)
    context = Context(dice)
    drawer = Tasks(context)
    tasks = dict(drawer.draw(number) for number in range(dice.randint(1, 3)))
    OwnCode(drawer, tasks).add()
    spring = context.spring(web=any("request" in task for task in tasks.values()))
    platform = context.platform()
    if platform.keys() & {"pre-stop", "signal-reaches-jvm"}:
        _state_unknown_times(tasks)
    return {
        "name": name,
        "spring": spring,
        "platform": platform,
        **({"beans": context.beans} if context.beans else {}),
        "tasks": tasks,
        "stop": {"at": dice.time(1200, 3500)} | dice.some(0.03, {"signal": "kill"}),
    }


def generate(seed: int, count: int, newest_only: bool = False) -> list[Json]:
    scenarios = (_scenario(f"random-{seed}-{number}") for number in itertools.count())
    newest = releases.NEWEST.values()
    kept = (each for each in scenarios if not newest_only or each["spring"]["boot"] in newest)
    return list(itertools.islice(kept, count))
