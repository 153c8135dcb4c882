"""Stops a scenario that is written as a few keys, for the tests of the model."""

import pytest


class Stop:
    def __init__(self, entry, at):
        self.tasks = entry["tasks"]
        self.outcomes = {name: task["outcome"] for name, task in self.tasks.items()}
        self.exit = (entry["exit"]["code"], entry["exit"]["at_ms"] - at)

    def cause(self, task):
        cause = self.tasks[task]["cause"]
        return cause["reason"], cause["setting"]

    def runs(self, task):
        return [(run["start_ms"], run["end_ms"]) for run in self.tasks[task]["runs"]]


@pytest.fixture
def scenario(write):
    def write_scenario(tasks, beans=None, boot="3.5", properties=None, java=None, **rest):
        spring = {"boot": boot, "properties": properties or {}} | ({"java": java} if java else {})
        platform = {"kind": "docker", "grace": "20s"} | rest.pop("platform", {})
        keys = {"spring": spring, "platform": platform, "beans": beans or {}, "tasks": tasks}
        return write(keys | rest)

    return write_scenario


@pytest.fixture
def stop(gracesim, scenario):
    """The whole life up to a stop at 2 s, or `at` milliseconds; the exit is counted from then."""

    def stop_at(*arguments, at=2000, **keys):
        file = scenario(*arguments, **keys)
        return Stop(gracesim.result("run", file, "--at", f"{at}ms", "--history", code=None), at)

    return stop_at
