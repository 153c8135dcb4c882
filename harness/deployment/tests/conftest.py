"""Explains a one-task scenario whose platform comes from the given files."""

import pytest

SIZE = "spring.task.scheduling.pool.size"


class Explained(dict):
    @property
    def deadlines(self):
        """SIGTERM and SIGKILL, in seconds."""
        times = self["platform"]["sigterm_ms"], self["platform"]["sigkill_ms"]
        return tuple(None if time is None else time / 1000 for time in times)

    @property
    def rules(self):
        return {finding["rule"] for finding in self["findings"]} | {
            doubt["rule"] for doubt in self["doubts"]
        }

    @property
    def size(self):
        """The scheduler's pool size and its origin."""
        return self["properties"][SIZE]["value"], self["properties"][SIZE]["origin"]

    @property
    def fate(self):
        if "shell-may-swallow-signal" in self.rules:
            return "unknown"
        if self["platform"]["signal_reaches_jvm"]:
            return "delivered"
        return "swallowed" if self["tasks"]["job"]["allowance_ms"] else "fatal"


@pytest.fixture
def scenario_from(write):
    """Writes the files; `only` limits platform.from to some of them."""

    def write_scenario(files, only=None, **platform):
        for name, content in files.items():
            write(content, name)
        return write(
            {
                "spring": {"boot": "3.5"},
                "platform": {"from": only or list(files)}
                | {key.replace("_", "-"): value for key, value in platform.items()},
                "tasks": {"job": {"fixed-delay": "1m", "takes": "1s"}},
                "stop": {"at": "500ms"},
            }
        )

    return write_scenario


@pytest.fixture
def explain(gracesim, scenario_from):
    return lambda *files, **keys: Explained(gracesim.json("explain", scenario_from(*files, **keys)))


@pytest.fixture
def refusal(gracesim, scenario_from):
    return lambda *files, **keys: gracesim.refuses("explain", scenario_from(*files, **keys))
