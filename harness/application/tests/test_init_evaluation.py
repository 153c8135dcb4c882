"""A value in the sources is followed correctly or is unknown, and never a guess."""

import pytest

SET = "pool.setAwaitTerminationSeconds"
CASES = [
    (
        f"int t; switch (n) {{ case 2: t = 5; break; default: t = 9; }} {SET}(t);",
        "5s",
    ),
    (
        f"int t = 0; switch (n) {{ case 1: t = 600; case 2: t = 5; case 3: t += 2; }} {SET}(t);",
        "7s",
    ),
    (f"{SET}(switch (n) {{ case 1 -> 600; default -> {{ yield 5; }} }});", "5s"),
    (f"int t = 600; for (int i = 0; i < n; i++) t /= 10; {SET}(t);", None),
    (f"{SET}(5); Optional.ofNullable(Outside.get()).ifPresent(x -> {SET}(600));", None),
    (f"int t = 5; try {{ Outside.get(); t = 600; }} catch (Exception e) {{}} {SET}(t);", None),
    (f"int t = 5; try {{ Outside.get(); }} catch (Exception e) {{}} {SET}(t);", "5s"),
    (f"int t = 5; try {{ t = 6; }} catch (Exception e) {{ throw e; }} {SET}(t);", "6s"),
    (f"{SET}(reassigned);", "5s"),
    (f"{SET}((byte) 261);", "5s"),
]


@pytest.mark.parametrize(("statements", "period"), CASES)
def test_the_await_period(project, statements, period):
    project.configuration(
        '@Value("${n:2}") int n; static int reassigned = 600; static { reassigned = 5; }'
        " @Bean ThreadPoolTaskScheduler taskScheduler() {"
        f" var pool = new ThreadPoolTaskScheduler(); {statements} return pool; }}"
    )
    project.job("fixedDelay = 1000")
    written = project.init()
    assert written.beans["taskScheduler"].get("await-termination-period") == period
    assert bool(written.noted("is not known")) == (period is None)
