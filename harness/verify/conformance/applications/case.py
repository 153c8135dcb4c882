"""An application under test: a folder of sources and build files, with its truth.json."""

import contextlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.verify.conformance.recording import Json

CASES = Path(__file__).resolve().parent / "cases"
# Harmed cases after following the advice: pasted from tune, or else `advised_in_words`.
ADVISED = CASES.with_name("advised")
HARMLESS = ("completed", "idle")


@dataclass(frozen=True)
class Case:
    """A truth.json with `changes` names another case, and its folder holds only what differs."""

    folder: Path

    @property
    def name(self) -> str:
        return f"{self.folder.parent.name}/{self.folder.name}"

    def _own(self) -> Json:
        own: Json = json.loads((self.folder / "truth.json").read_text(encoding="utf-8"))
        return own

    @property
    def original(self) -> "Case | None":
        name = self._own().get("changes")
        return Case(CASES / name) if name else None

    @property
    def truth(self) -> Json:
        inherited = self.original.truth if self.original else {}
        inherited.pop("real", None)
        return inherited | self._own()

    def record(self, real: Json) -> None:
        text = json.dumps(self._own() | {"real": real}, indent=1)
        (self.folder / "truth.json").write_text(text + "\n", encoding="utf-8")

    @contextlib.contextmanager
    def checkout(self) -> Iterator[Path]:
        """The files as their developer would have them, away from this repository."""
        with tempfile.TemporaryDirectory() as scratch:
            target = Path(scratch) / (self.original or self).folder.name
            skip = shutil.ignore_patterns("truth.json")
            for layer in filter(None, [self.original, self]):
                shutil.copytree(layer.folder, target, ignore=skip, dirs_exist_ok=True)
            yield target


def find(*folders: Path) -> list[Case]:
    files = (file for folder in folders for file in sorted(folder.resolve().rglob("truth.json")))
    return [Case(file.parent) for file in files]


def is_harmed(real: Json) -> bool:
    return real["exit_code"] == 137 or any(each not in HARMLESS for each in real["tasks"].values())
