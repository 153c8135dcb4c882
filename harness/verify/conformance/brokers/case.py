"""One stop of a small application that listens to a backlog of numbered messages."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from harness.verify.conformance.libraries.case import LibraryCase
from harness.verify.conformance.recording import Json

LISTENER = "Orders.onOrder"


@dataclass(frozen=True, kw_only=True)
class BrokerCase(LibraryCase):
    folder: Path = Path(__file__).resolve().parent
    broker: str
    backlog: int = 30
    threads: int = 1
    prefetch: int  # by how much a count may differ
    stop_at_ms: int = 2500

    @property
    def topic(self) -> str:
        return re.sub(r"\W", "-", self.name)

    @property
    def truth(self) -> Json:
        """Time 0 is the first message's, unless a request has to wait for the web server."""
        return super().truth | ({} if self.request else {"time_zero": f"START {LISTENER}"})

    def named(self, title: str, *layers: str, takes_ms: int = 1000) -> Self:
        return replace(
            self,
            title=title,
            sources=(*self.sources, *layers),
            takes_ms={**self.takes_ms, LISTENER: takes_ms},
        )

    def given(self, properties: dict[str, str]) -> Self:
        return replace(self, properties={**self.properties, **properties})
