"""Sweeping and tuning ordinary services over a pod's whole life."""

from pathlib import Path

from harness.verify.bench.figure import Figure
from harness.verify.bench.measure import least_times, peak_megabytes, timed

SERVICES = Path(__file__).parent / "services"
UNIT_EVENTS = 60_000_000
REPEATS = 3


class WholeLife:
    def __init__(self, build: Path, scratch: Path, intervals: list[str]) -> None:
        self.program = str(build / "gracesim")
        self.scratch = scratch
        heap_loop = [str(build / "heap_loop"), str(UNIT_EVENTS), *intervals]
        [self.unit] = least_times(heap_loop, repeats=REPEATS)
        print(f"one unit: {self.unit:.2f} s")

    def _sweep(self, file: Path, *options: str) -> list[str]:
        return [self.program, "sweep", str(file), "--format", "json", *options]

    def services(self) -> list[Figure]:
        figures = []
        for file in sorted(SERVICES.glob("*.yaml")):
            sweep = self._sweep(file)
            figures += [
                Figure(f"{file.stem}: sweep, in units", timed(sweep)[0] / self.unit, 1),
                Figure(f"{file.stem}: sweep, in MB", peak_megabytes(sweep), 200),
            ]
            if "replicas:" not in file.read_text():
                tune = timed([self.program, "tune", str(file)])[0]
                figures.append(Figure(f"{file.stem}: tune, in units", tune / self.unit, 5))
        return figures

    def _first_tasks(self, count: int) -> list[str]:
        """The 200-task service cut down, with a thread for every ten tasks as before."""
        head, rest = (SERVICES / "n200.yaml").read_text().split("tasks:\n", 1)
        tasks, expect = rest.split("expect:")
        kept = "".join(tasks.splitlines(keepends=True)[:count])
        file = self.scratch / f"first-{count}.yaml"
        file.write_text(f"{head}tasks:\n{kept}expect:{expect}")
        threads = f"spring.properties.spring.task.scheduling.pool.size={count // 10}"
        return self._sweep(file, "--set", threads)

    def growth(self) -> list[Figure]:
        def ratio(what: str, small: list[str], large: list[str], target: int) -> Figure:
            small_time, large_time = least_times(small, large, repeats=REPEATS)
            return Figure(f"Sweep time with ten times {what}", large_time / small_time, target)

        def window(name: str, days: int) -> list[str]:
            return self._sweep(SERVICES / f"{name}.yaml", "--between", f"0,{days}d")

        def traffic(name: str, every: str) -> list[str]:
            return self._sweep(
                SERVICES / f"{name}.yaml", "--set", f"tasks.api.request.every={every}"
            )

        return [
            ratio("the tasks", self._first_tasks(20), self._first_tasks(200), 15),
            *(
                ratio(f"the window, {name}", window(name, 35), window(name, 350), 2)
                for name in ("poll-monthly", "http200-hourly", "n50")
            ),
            *(
                ratio(f"the requests, {name}", traffic(name, "50ms"), traffic(name, "5ms"), 2)
                for name in ("http20-daily", "http200-hourly")
            ),
        ]
