"""Prints the table in docs/limits.md: the catalogue, ten times larger in each direction.

Run it from the repository's root. It needs GNU time.
"""

import json
import subprocess
from pathlib import Path

import yaml

SIZES = [(1, 4, 7), (10, 4, 7), (1, 40, 7), (1, 4, 70), (10, 40, 70)]


def catalogue(copies: int, threads: int, days: int) -> dict[str, object]:
    scenario = yaml.safe_load(Path("scenarios/catalogue/service.yaml").read_text())
    tasks = {f"{name}-{n}": task for n in range(copies) for name, task in scenario["tasks"].items()}
    scenario["spring"]["properties"]["spring.task.scheduling.pool.size"] = threads
    stop = {"at": f"{days}d", "between": [0, f"{days}d"]}
    return {**scenario, "tasks": tasks, "stop": stop, "expect": None}


def measure(command: str, scenario: dict[str, object]) -> str:
    words = ["/usr/bin/time", "-f", "%U %S %M", "build/gracesim", command, "/dev/stdin"]
    done = subprocess.run(
        words, input=json.dumps(scenario), capture_output=True, text=True, check=True
    )
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return f"{user + system:.2f} s, {kilobytes / 1024:.0f} MiB"


if __name__ == "__main__":
    for copies, threads, days in SIZES:
        figures = [
            measure(command, catalogue(copies, threads, days)) for command in ("run", "sweep")
        ]
        print(f"| {copies} | {threads} | {days} | {' | '.join(figures)} |")
