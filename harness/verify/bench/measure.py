"""CPU time, which a busy machine disturbs less than the wall clock."""

import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def timed(command: list[str]) -> tuple[float, str]:
    """The command's seconds of CPU, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output
