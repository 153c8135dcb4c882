"""The steady workload: fixed-delay tasks on a few threads, as a scenario and as a SimPy model."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import simpy


@dataclass(frozen=True)
class Workload:
    tasks: int
    threads: int
    until_ms: int

    def timings(self) -> list[tuple[int, int]]:
        """Each task's delay and duration. They keep about three threads in four busy."""
        return [
            (500 + 37 * (task % 22) + task // 22, 70 + 5 * (task % 22))
            for task in range(self.tasks)
        ]

    def scenario(self) -> dict[str, Any]:
        return {
            "spring": {
                "boot": "3.5",
                "properties": {"spring.task.scheduling.pool.size": self.threads},
            },
            "tasks": {
                f"task-{task}": {"fixed-delay": f"{delay}ms", "takes": f"{takes}ms"}
                for task, (delay, takes) in enumerate(self.timings())
            },
            "stop": {"at": f"{self.until_ms}ms", "signal": "kill"},
        }

    def runs_in_simpy(self) -> int:
        """The runs that start up to and including the stop instant."""
        environment = simpy.Environment()
        threads = simpy.Resource(environment, self.threads)
        runs = 0

        def task(delay: int, takes: int) -> Generator[simpy.Event, None, None]:
            nonlocal runs
            while True:
                with threads.request() as thread:
                    yield thread
                    runs += 1
                    yield environment.timeout(takes)
                yield environment.timeout(delay)

        for delay, takes in self.timings():
            environment.process(task(delay, takes))
        environment.run(until=self.until_ms + 1)
        return runs
