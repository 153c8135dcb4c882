import pytest


@pytest.fixture
def scenario(write):
    """A job of 2 s, stopped half a second in, with any top-level keys replaced."""

    def write_scenario(**keys):
        return write(
            {
                "spring": {"boot": "3.5"},
                "log": {"start": "{task} began", "end": "{task} ended"},
                "tasks": {"job": {"fixed-delay": "1h", "takes": "2s"}},
                "stop": {"at": "500ms"},
            }
            | keys
        )

    return write_scenario
