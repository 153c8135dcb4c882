"""CPU time, which a busy machine disturbs less than the wall clock, and peak memory."""

import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
VERDICTS = (0, 1, 4)


def _finish(command: list[str]) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in VERDICTS:
        raise SystemExit(f"{' '.join(command)} exited {done.returncode}:\n{done.stderr}")
    return done


def timed(command: list[str]) -> tuple[float, str]:
    """The command's seconds of CPU, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = _finish(command).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def least_times(*commands: list[str], repeats: int) -> list[float]:
    """In turns, so that a busy spell on the machine hits all alike."""
    rounds = [[timed(command)[0] for command in commands] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def peak_megabytes(command: list[str]) -> float:
    # A child of this process would inherit Python's peak.
    return int(_finish(["time", "-f", "%M", *command]).stderr.split()[-1]) / 1024
