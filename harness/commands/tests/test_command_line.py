import re

import pytest

from harness.commands.tests.workloads import AWAIT, PERIOD, PHASE, export


def command_names(gracesim):
    listing = gracesim("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listing.splitlines()]


def test_every_command_has_help_with_examples(gracesim):
    names = command_names(gracesim)
    assert {"run", "sweep", "compare", "tune", "check", "cron"} <= set(names)
    for name in names:
        text = gracesim(name, "--help").stdout
        assert text.startswith(f"Usage: gracesim {name}")
        assert f"gracesim {name}" in text.split("Examples:")[1]
        assert gracesim("help", name).stdout == text


def test_version(gracesim):
    assert re.fullmatch(r"gracesim \d+\.\d+\.\d+\n", gracesim("--version").stdout)


def test_no_command_is_a_usage_error(gracesim):
    done = gracesim(code=2)
    assert (done.stdout, "Usage:" in done.stderr) == ("", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["swep", "FILE"], 'did you mean "sweep"'),
        (["run"], "needs FILE|DIR"),
        (["run", "FILE", "--histroy"], 'did you mean "--history"'),
        (["run", "FILE", "--history=false"], "takes no value"),
        (["run", "FILE", "--at"], "--at"),
        (["run", "FILE", "--at", "65"], "65s"),
        (["run", "FILE", "--await", "20"], "20s"),
        (["run", "FILE", "--pool-size", "0"], "--pool-size"),
        (["run", "FILE", "--life", "0"], "neither max nor"),
        (["run", "FILE", "--format", "jsno"], 'did you mean "json"'),
        (["run", "FILE", "--set", "platform.grace"], "KEY=VALUE"),
        (["run", "FILE", "--set", "platform.grcae=1s"], "grace"),
        (["run", "FILE", "--variant", "slow"], "has no variants"),
        (["sweep", "FILE", "--format", "trace"], "unknown format"),
        (["sweep", "FILE", "--between", "1h"], "FROM,TO"),
        (["sweep", "FILE", "--between", "1h,1h"], "holds no instant"),
        (["sweep", "FILE", "--deploys-per-week", "nan"], "not a number"),
        (["sweep", "FILE", "--lives", "0"], "--lives"),
        (["compare", "FILE"], "nothing to compare"),
        (["compare", "FILE", "--vary", "platform.grace"], "KEY=A,B,C"),
        (["compare", "FILE", "--vary", "platform.grace=1s,,2s"], "empty value"),
        (["compare", "FILE", "--vary", "seed=1,2", "--vary", "seed=3"], "varied twice"),
        (["compare", "FILE", "FILE", "--at", "1s", "--between", "0,1h"], "not both"),
        (["tune", "FILE", "FILE"], "unexpected argument"),
        (["tune", "FILE", "--keep", "platform.grac"], 'did you mean "platform.grace"'),
    ],
)
def test_bad_usage_names_its_cause_and_prints_no_result(gracesim, write, arguments, message):
    path = write(export())
    done = gracesim(*(path if word == "FILE" else word for word in arguments), code=2)
    assert message in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize(
    ("shortcut", "overrides"),
    [
        (["--grace", "10s"], ["platform.grace=10s"]),
        (["--phase-timeout", "1.5s"], [f"{PHASE}=1500ms"]),
        (["--await", "0m7s"], [f"{AWAIT}=true", f"{PERIOD}=7s"]),
        (["--boot", "2.7"], ["spring.boot=2.7"]),
        (["--at", "100s"], ["stop.at=100s"]),
        (["--pool-size", "2"], ["spring.task.scheduling.pool.size=2"]),
    ],
)
def test_a_shortcut_is_its_overrides(gracesim, write, shortcut, overrides):
    scenario = export()
    scenario["tasks"]["second"] = scenario["tasks"]["export"]
    path = write(scenario)
    result = gracesim.result("run", path, *shortcut)
    assert result == gracesim.result("run", path, *(f"--set={pair}" for pair in overrides))
    assert result != gracesim.result("run", path)


def test_overrides_and_a_variant_apply_in_the_order_typed(gracesim, write):
    path = write(export(variants={"roomy": {"platform.grace": "90s"}}))

    def grace(*arguments):
        return gracesim.result("run", path, *arguments)["platform"]["grace_ms"]

    assert grace("--set", "platform.grace=5s", "--grace", "7s") == 7000
    assert grace("--grace", "7s", "--set", "platform.grace=5s") == 5000
    assert grace("--grace", "7s", "--variant", "roomy") == 90000
    assert grace("--variant", "roomy", "--grace", "7s") == 7000
    assert 'did you mean "roomy"' in gracesim.refuses("run", path, "--variant", "romy")


def test_a_file_may_follow_two_dashes(gracesim, write):
    path = write(export(), "-odd.yaml")
    assert "nightly export" in gracesim("run", "--", path.name, cwd=path.parent).stdout
