"""The cron dialect against Quartz's own fire times."""

from datetime import datetime

import pytest

from harness.verify.conformance.libraries.quartz_cron import FIRE_TIMES

ROWS = [line.split("\t") for line in FIRE_TIMES.read_text().splitlines()]


def test_it_fires_when_quartz_does(gracesim):
    ours, real = {}, {}
    for expression, *times in (row for row in ROWS if row[1:] not in ([], ["refused"])):
        listed = gracesim.json("cron", "--quartz", expression, "--count", len(times))
        ours[expression] = [datetime.fromisoformat(at).timestamp() for at in listed["next"]]
        real[expression] = list(map(int, times))
    # On the way to a nearest weekday Quartz keeps the second that it started from.
    quirk = "/20 55-5 */6 15W */3 ?"
    assert ours.pop(quirk)[1:] == real.pop(quirk)[:-1]
    assert len(real) > 150
    assert ours == real


@pytest.mark.parametrize("expression", [row[0] for row in ROWS if row[1:] == ["refused"]])
def test_it_refuses_what_quartz_does(gracesim, expression):
    assert "Quartz" in gracesim.refuses("cron", "--quartz", expression)
