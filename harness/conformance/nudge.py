"""Two neighbours of a scenario, to learn whether its real outcome hangs on a few milliseconds."""

import random
import re
from typing import Any

from harness.conformance.recording import Json

NUDGE_MS = 50


def _shifted(value: Any, dice: random.Random, sign: int) -> Any:
    if isinstance(value, dict):
        return {key: _shifted(item, dice, sign) for key, item in value.items()}
    if isinstance(value, list):
        return [_shifted(item, dice, sign) for item in value]
    if isinstance(value, str) and re.fullmatch(r"\d+ms", value):
        return f"{int(value[:-2]) + sign * dice.choice([-NUDGE_MS, 0, NUDGE_MS])}ms"
    return value


def neighbours(scenario: Json) -> list[Json]:
    """The stop moves both ways. Each other time in ms moves up, down or not, then the opposite."""
    stop = int(scenario["stop"]["at"].removesuffix("ms"))
    return [
        _shifted(scenario, random.Random(scenario["name"]), sign)
        | {"stop": scenario["stop"] | {"at": f"{stop + sign * NUDGE_MS}ms"}}
        for sign in (-1, 1)
    ]
