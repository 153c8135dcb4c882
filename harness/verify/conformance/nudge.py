"""Two neighbours of a scenario, to learn whether its real outcome hangs on a few milliseconds."""

import random
import re
from typing import Any

from harness.verify.conformance import agreement
from harness.verify.conformance.recording import Json

NUDGE_MS = 50
PATTERNS = 60


def _shifted(value: Any, dice: random.Random, sign: int) -> Any:
    if isinstance(value, dict):
        return {key: _shifted(item, dice, sign) for key, item in value.items()}
    if isinstance(value, list):
        return [_shifted(item, dice, sign) for item in value]
    if isinstance(value, str) and re.fullmatch(r"\d+ms", value):
        return f"{int(value[:-2]) + sign * dice.choice([-NUDGE_MS, 0, NUDGE_MS])}ms"
    return value


def _pair(scenario: Json, pattern: int) -> list[Json]:
    """The stop moves both ways. Each other time in ms moves up, down or not, then the opposite."""
    stop = int(scenario["stop"]["at"].removesuffix("ms"))
    return [
        _shifted(scenario, random.Random(pattern), sign)
        | {"stop": scenario["stop"] | {"at": f"{stop + sign * NUDGE_MS}ms"}}
        for sign in (-1, 1)
    ]


def neighbours(recording: Json) -> list[Json]:
    """Prefers a pair that the simulator puts on either side of what was seen: the race, if any."""
    seen = agreement.outcome(recording["observed"])
    for pattern in range(PATTERNS):
        pair = _pair(recording["scenario"], pattern)
        if sum(agreement.outcome(agreement.predict(each)) == seen for each in pair) == 1:
            return pair
    return _pair(recording["scenario"], 0)


def evidence(played: list[Json]) -> list[Json]:
    """What the neighbours did. A race excuses nothing if the simulator misses them all as well."""
    misses = (
        agreement.differences(agreement.predict(p["scenario"]), p["observed"]) for p in played
    )
    return [] if all(misses) else [each["observed"] for each in played]
