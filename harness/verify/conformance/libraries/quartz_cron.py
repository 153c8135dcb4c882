"""Asks Quartz itself for the fire times of random expressions, and keeps them for the tests.

python3 -m harness.verify.conformance.libraries.quartz_cron
"""

import random
import subprocess

from harness.verify.conformance import reference
from harness.verify.conformance.applications import classpath
from harness.verify.conformance.libraries.case import HERE

QUARTZ = "org.quartz-scheduler:quartz:2.5.2"
FIRE_TIMES = HERE / "quartz_cron.tsv"
START = "2024-01-01T00:00:00Z"
FORMS = [
    ["0", "30", "/20", "5/25", "50-10/7", "7,9"],
    ["0", "15", "*/20", "55-5", "10-40/15", "3/0"],
    ["0", "12", "22-2", "*/6", "9-17/4", "23,1"],
    ["1", "31", "L", "LW", "L-3", "15W", "28-2", "*/10", "2/7", "5,20"],
    ["*", "*", "*", "2", "NOV-FEB", "jan,jul", "*/3", "2/4"],
    [
        *("1", "7", "2-6", "6-2", "FRI-MON", "sun,WED", "*/2", "2/3"),
        *("L", "6L", "FRIL", "2#1", "SAT#5", "MON-FRI/2"),
    ],
    ["", "", "*", "2024-2090"],
]
REFUSED = ["0 0 12 * * *", "0 0 12 ? * ?", "0 0 12 ? * 0", "0 0 24 * * ?", "0 12 * * ?", "@daily"]


def _expression(chance: random.Random) -> str:
    fields = [chance.choice(forms) for forms in FORMS]
    fields[chance.choice([3, 5])] = "?"
    # Every second would make all eight firings alike.
    if chance.random() < 0.7:
        fields[:3] = "0", "0", chance.choice(["0", "12"])
    return " ".join(fields).strip()


def main() -> None:
    chance = random.Random(1)
    expressions = sorted({_expression(chance) for _ in range(200)}) + REFUSED
    java = reference.exact_jdk(17) / "bin" / "java"
    source = HERE / "sources" / "quartz-cron" / "FireTimes.java"
    with FIRE_TIMES.open("w", encoding="utf-8") as table:
        subprocess.run(
            [str(java), "-cp", classpath.of_artifacts(QUARTZ), str(source), START],
            input="\n".join(expressions),
            text=True,
            stdout=table,
            check=True,
        )


if __name__ == "__main__":
    main()
