"""What init must not complain of."""

import pytest


@pytest.mark.parametrize(
    ("random", "delay"),
    [("int(${jitter})", "4.5s"), ("long[1000,3000]", "2s"), ("int(2000, 4000)", "3s")],
)
def test_a_random_number_stands_at_the_middle_of_its_range(project, random, delay):
    project.properties("jitter=9000")
    project.job(f'fixedDelay = 60000, initialDelayString = "${{random.{random}}}"')
    written = project.init()
    assert (written.tasks["job.run"]["initial-delay"], written.notes) == (delay, [])
