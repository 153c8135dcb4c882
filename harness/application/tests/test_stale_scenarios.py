"""No command passes a scenario whose sources have changed, and init's own expectations."""

import pytest

from harness.commands.tests.workloads import commands_in

NIGHTLY = '@Profile("prod") @Service class Late { @Scheduled(fixedDelay = 9000) void run() {} }'


@pytest.fixture
def saved(project):
    project.job("fixedDelay = 600000")
    project.save()
    project.edit("takes: unknown", "takes: 5s")
    project.edit("kind: kubernetes", "grace: 30s")
    return project


@pytest.mark.parametrize(
    "command",
    [
        ["sweep"],
        ["check"],
        ["run", "--at", "2s"],
        ["tune"],
        ["compare", "--fail-if-worse", "--vary=platform.grace=40s"],
    ],
    ids=lambda command: command[0],
)
def test_a_stale_scenario_is_inconclusive(saved, gracesim, command):
    gracesim(*command, saved.scenario)
    saved.job("fixedDelay = 60000")
    assert "init --update" in gracesim(*command, saved.scenario, code=4).stdout
    gracesim(*command, saved.scenario, "--refresh")


def test_sources_that_are_not_there_are_no_pass(saved, gracesim):
    saved.edit("from: .", "from: moved")
    assert "cannot be read" in gracesim("sweep", saved.scenario, code=4).stdout


def test_a_refreshed_failure_is_replayed_refreshed(saved, gracesim):
    saved.file("pom.xml", (saved.folder / "pom.xml").read_text().replace("3.5.6", "3.1.12"))
    before = saved.scenario.read_text()
    [replay] = set(commands_in(gracesim("sweep", saved.scenario, "--refresh", code=1).stdout))
    assert "--refresh" in replay
    assert saved.scenario.read_text() == before


def test_another_profile_brings_its_tasks(saved, gracesim):
    saved.java("Late", NIGHTLY)
    saved.properties("", "application-prod.properties")
    saved.update()
    gracesim("sweep", saved.scenario)
    prod = ("sweep", saved.scenario, "--set", "spring.profiles=prod")
    assert "late.run has no duration" in gracesim(*prod, code=4).stdout
    gracesim(*prod, "--set", "tasks.late.run.takes=2m", code=1)
    saved.edit("expect:", "variants: {prod: {spring.profiles: prod}}\nexpect:")
    assert "late.run has no duration" in gracesim("check", saved.scenario, code=4).stdout


@pytest.mark.parametrize(
    ("schedule", "code"),
    [("fixedRate = 2000", 0), ("fixedDelay = 2000", 0), ('cron = "1/2 * * * * *"', 1)],
)
def test_only_a_dropped_cron_firing_is_a_risk(saved, gracesim, schedule, code):
    saved.job("fixedDelay = 600000", f"@Scheduled({schedule}) void tick() {{}}")
    saved.update()
    saved.edit("takes: unknown", "takes: 10ms")
    saved.edit('"*":', "job.tick:")
    sweep = ("sweep", saved.scenario, "--between", "3s,4s", "--boot", "2.7")
    tick = gracesim.result(*sweep, code=None)["tasks"]["job.tick"]
    assert tick["share"] == {"dropped": 1}
    assert tick["harmful_share"] == code
    saved.edit(", postponed]", "]")
    assert gracesim.result(*sweep, code=1)["tasks"]["job.tick"]["harmful_share"] == 1


def test_init_expects_an_exit_without_sigkill(saved, gracesim):
    gracesim("sweep", saved.scenario, "--set", "spring.exit-takes=1m", code=1)
