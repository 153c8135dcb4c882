"""Hold the direction of includes between the project's folders.

python3 scripts/check_includes.py [ROOT]
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

LAYERS = ("sim", "reports", "harness")
PUBLIC_HEADER = "sim/gracesim.h"
INCLUDE = re.compile(rf'#include "((?:{"|".join(LAYERS)})/[^"]+)"')

# A folder, and all that it may include besides itself. The first row that holds a file counts.
MAY_INCLUDE = {
    "sim/model": (),
    "sim/engine": ("sim/model", "sim/cron"),
    "sim": (),
    "reports": (PUBLIC_HEADER,),
    "harness/support": (PUBLIC_HEADER,),
    "harness": (PUBLIC_HEADER, "reports"),
}
CONTRIBUTORS_ONLY = "harness/verify"


class Include(NamedTuple):
    file: PurePosixPath
    line: int
    header: PurePosixPath

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: includes {self.header}"


def includes_under(root: Path) -> Iterator[Include]:
    for path in sorted(path for layer in LAYERS for path in (root / layer).rglob("*.[ch]")):
        file = PurePosixPath(path.relative_to(root))
        if "tests" in file.parts and file.is_relative_to("sim"):
            continue
        for line, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if found := INCLUDE.match(text):
                yield Include(file, line, PurePosixPath(found[1]))


def wrong_direction(include: Include) -> str | None:
    file, _, header = include
    if header.is_relative_to(CONTRIBUTORS_ONLY) and not file.is_relative_to(CONTRIBUTORS_ONLY):
        return f"{include}, which is no part of the product"
    folder = next(folder for folder in MAY_INCLUDE if file.is_relative_to(folder))
    allowed = (folder, *MAY_INCLUDE[folder])
    if any(header.is_relative_to(place) for place in allowed):
        return None
    return f"{include}, but {folder} may include only {', '.join(allowed)}"


def cycle_among(includes: list[Include]) -> list[Include]:
    """One include for each step of a cycle between folders; none if there is no cycle."""
    uses: dict[PurePosixPath, dict[PurePosixPath, Include]] = defaultdict(dict)
    for include in includes:
        if include.file.parent != include.header.parent:
            uses[include.file.parent].setdefault(include.header.parent, include)
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return [uses[user][used] for used, user in pairwise(error.args[1])]
    return []


def faults_under(root: Path) -> list[str]:
    includes = list(includes_under(root))
    faults = [fault for include in includes if (fault := wrong_direction(include))]
    return faults + [f"{step}, in a cycle of folders" for step in cycle_among(includes)]


if __name__ == "__main__":
    found = faults_under(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1])
    sys.exit("\n".join(found) or None)
