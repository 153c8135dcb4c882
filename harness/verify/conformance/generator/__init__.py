"""Random scenarios over the whole format. A seed and a number always give the same one.

Lives last a few seconds, and times are drawn freely, so some fall close enough together to race.
The value `unknown` is never drawn where it asks for two readings, since a JVM plays only one.
"""

from harness.verify.conformance.generator.context import Context
from harness.verify.conformance.generator.dice import Dice
from harness.verify.conformance.generator.own_code import OwnCode
from harness.verify.conformance.generator.tasks import Tasks
from harness.verify.conformance.recording import Json


def _scenario(name: str) -> Json:
    dice = Dice(name)
    context = Context(dice)
    drawer = Tasks(context)
    tasks = dict(drawer.draw(number) for number in range(dice.randint(1, 3)))
    OwnCode(drawer, tasks).add()
    return {
        "name": name,
        "spring": context.spring(web=any("request" in task for task in tasks.values())),
        "platform": context.platform(),
        **({"beans": context.beans} if context.beans else {}),
        "tasks": tasks,
        "stop": {"at": dice.time(1200, 3500)} | dice.some(0.03, {"signal": "kill"}),
    }


def generate(seed: int, count: int) -> list[Json]:
    return [_scenario(f"random-{seed}-{number}") for number in range(count)]
