"""Random choices in a scenario's terms."""

import random

from harness.verify.conformance.recording import Json


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def time(self, low: int, high: int) -> str:
        return f"{self.randrange(low, high, 10)}ms"

    def some(self, probability: float, options: Json) -> Json:
        return {key: value for key, value in options.items() if self.chance(probability)}
