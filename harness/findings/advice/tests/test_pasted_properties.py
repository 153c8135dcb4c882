"""A property's advice goes to the source that decides it."""

import pytest

from harness.commands.tests.workloads import PHASE, must_complete


@pytest.mark.parametrize(
    ("name", "text", "line", "lines"),
    [
        ("application.properties", f"a=b\n{PHASE}=20s\n", 2, f"{PHASE}=60s"),
        (
            "application.yml",
            "spring:\n  lifecycle:\n    timeout-per-shutdown-phase: 9s\n",
            3,
            "60s",
        ),
    ],
)
def test_it_replaces_what_is_written(gracesim, write, name, text, line, lines):
    write(text, name)
    scenario = must_complete(spring={"boot": "3.5", "config": [name]})
    paste = gracesim.json("tune", write(scenario))["paste"][0]
    assert (paste["where"].split(",")[0], paste["lines"]) == (f"At {name}:{line}", lines)
