"""A measured figure beside its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    target: float
    at_least: bool = False

    def holds(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        bound = f"{'at least' if self.at_least else 'at most'} {self.target:g}"
        return (
            f"{self.what:<58}{self.value:>15,.2f}  {bound:<14}{'ok' if self.holds() else 'MISSED'}"
        )
