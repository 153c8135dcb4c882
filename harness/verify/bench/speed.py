"""Holds the simulator's speed against its targets, as ratios of CPU times from this one run.

python -m harness.verify.bench.speed [--build FOLDER]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from harness.verify.bench.figure import Figure
from harness.verify.bench.measure import ROOT, least_times, peak_megabytes, timed
from harness.verify.bench.whole_life import WholeLife
from harness.verify.bench.workload import Workload

HOUR_MS = 3_600_000
WEEK_MS = 168 * HOUR_MS
STEADY = Workload(tasks=22, threads=4, until_ms=5 * HOUR_MS)
INTERVALS = [str(interval) for timing in STEADY.timings() for interval in timing]
CATALOGUE = ROOT / "scenarios/catalogue/week.yaml"
REPEATS = 9
SAMPLED_STOPS = 20


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.program = str(build / "gracesim")
        self.heap_loop = str(build / "heap_loop")
        self.scratch = scratch

    def run(self, workload: Workload) -> list[str]:
        file = self.scratch / f"{workload.tasks}-{workload.until_ms}.json"
        file.write_text(json.dumps(workload.scenario()))
        return [self.program, "run", str(file), "--format", "json"]

    def runs(self, workload: Workload) -> int:
        tasks = json.loads(timed([*self.run(workload), "--history"])[1])["scenarios"][0]["tasks"]
        return sum(len(task["runs"]) for task in tasks.values())

    def steady_state(self) -> list[Figure]:
        runs = self.runs(STEADY)
        began = time.process_time()
        simpy_runs = STEADY.runs_in_simpy()
        simpy_time = time.process_time() - began
        if simpy_runs != runs:
            sys.exit(f"gracesim counts {runs} runs and SimPy {simpy_runs}")
        longer = self.run(replace(STEADY, until_ms=10 * STEADY.until_ms))
        wider = self.run(replace(STEADY, tasks=10 * STEADY.tasks, threads=10 * STEADY.threads))
        # A run is two events: it falls due, and it ends.
        heap = [self.heap_loop, str(2 * runs), *INTERVALS]
        ours, heap_time, longer_time, wider_time = least_times(
            self.run(STEADY), heap, longer, wider, repeats=REPEATS
        )
        print(f"{runs:,} runs in both gracesim and SimPy")
        print(f"gracesim {ours:.3f} s, SimPy {simpy_time:.2f} s, heap loop {heap_time:.3f} s")
        return [
            Figure("SimPy's time over ours", simpy_time / ours, 50, at_least=True),
            Figure("Our time over a bare heap loop's", ours / heap_time, 3),
            Figure("Time with ten times the virtual time", longer_time / ours, 12),
            Figure("Time with ten times the tasks and threads", wider_time / ours, 15),
            Figure(
                "Memory with ten times the virtual time",
                peak_megabytes(longer) / peak_megabytes(self.run(STEADY)),
                1.1,
            ),
        ]

    def week(self) -> list[Figure]:
        sweep = [self.program, "sweep", str(CATALOGUE), "--format", "json"]
        stops = [WEEK_MS * (2 * i + 1) // (2 * SAMPLED_STOPS) for i in range(SAMPLED_STOPS)]
        run = [self.program, "run", str(CATALOGUE), "--format", "json", "--set", "expect=null"]
        sweep_time, *run_times = least_times(
            sweep, *([*run, "--at", f"{stop}ms"] for stop in stops), repeats=REPEATS
        )
        run_time = sum(run_times) / len(run_times)
        print(f"the catalogue's week: sweep {sweep_time:.3f} s, one run {run_time:.4f} s")
        return [
            Figure(
                "A run per millisecond of the week over the sweep",
                run_time * WEEK_MS / sweep_time,
                1000,
                at_least=True,
            ),
            Figure("The sweep's peak memory in MB", peak_megabytes(sweep), 32),
        ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    build = parser.parse_args().build
    subprocess.run(
        ["cmake", "--build", build, "--target", "gracesim", "heap_loop"],
        stdout=sys.stderr,
        check=True,
    )
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(build, Path(scratch))
        life = WholeLife(build, Path(scratch), INTERVALS)
        figures = bench.steady_state() + bench.week() + life.services() + life.growth()
    print(*figures, sep="\n")
    return int(not all(figure.holds() for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
