"""init --check and init --update."""

import pytest
import yaml

SECOND = '@Scheduled(cron = "@daily") void nightly() {}'


@pytest.fixture
def saved(project):
    project.job("fixedDelay = 60000, initialDelay = 5000", SECOND)
    project.save()
    project.edit("takes: unknown", "takes: 12s  # measured in March\n    cost: a stale index")
    project.edit("takes: unknown", "takes: {min: 1s, max: 9s}")
    project.edit("initial-delay: 5s", "initial-delay: 5s  # agreed with ops")
    project.edit("tasks:\n", "tasks:\n  # The retry chain.\n  retry: {once: 15s, takes: 1s}\n")
    return project


def test_the_users_own_edits_and_moved_lines_are_no_drift(saved):
    saved.edit("fixed-delay: 1m", "fixed-delay: 60s")
    before = saved.scenario.read_text()
    assert saved.update().text == before
    saved.job("fixedDelay = 60000, initialDelay = 5000", "\n\n" + SECOND)
    saved.check(0)
    assert saved.update().text == before.replace("Job.java:3", "Job.java:5")


def test_a_new_method(saved):
    before = saved.scenario.read_text()
    saved.java("Late", "@Service class Late { @Scheduled(fixedRate = 1000) void run() {} }")
    assert "new: task late.run at src/main/java/com/acme/Late.java:1" in saved.check(1)
    assert saved.scenario.read_text() == before
    after = saved.update()
    assert after.data["tasks"]["late.run"]["takes"] == "unknown"
    assert set(before.splitlines()) <= set(after.text.splitlines())


def test_a_changed_trigger_keeps_durations_and_comments(saved):
    saved.job('cron = "@hourly"', SECOND.replace("daily", "weekly"))
    assert "fixed-delay" in saved.check(1)
    after = saved.update()
    assert after.tasks == {
        "retry": {"once": "15s", "takes": "1s"},
        "job.run": {"cron": "@hourly", "takes": "12s", "cost": "a stale index"},
        "job.nightly": {"cron": "@weekly", "takes": {"min": "1s", "max": "9s"}},
    }
    for comment in ("# measured in March", "# agreed with ops", "# The retry chain."):
        assert comment in after.text


def test_a_task_that_is_gone_stays_as_a_comment(saved):
    saved.edit('"*":', 'job.nightly: killed\n    "*":')
    saved.job("fixedDelay = 60000, initialDelay = 5000")
    assert "gone: task job.nightly" in saved.check(1)
    after = saved.update()
    assert list(after.tasks) == ["retry", "job.run"]
    assert "#   takes: {min: 1s, max: 9s}" in after.text


def test_pools_notes_and_the_boot_version_drift_too(saved):
    saved.file("pom.xml", (saved.folder / "pom.xml").read_text().replace("3.5.6", "4.0.1"))
    saved.configuration("""@Bean Executor work() { return new ThreadPoolTaskExecutor(); }
        void later(Object any) { any.setAwaitTerminationSeconds(5); }""")
    report = saved.check(1)
    assert [line.split()[1] for line in report.splitlines()[:-1]] == ["the", "bean", "note"]
    after = saved.update()
    assert (after.data["spring"]["boot"], list(after.beans)) == ("4.0.1", ["work"])
    assert after.noted("setAwaitTerminationSeconds()") == ["Pools.java:3"]
    saved.configuration("")
    saved.check(1)
    after = saved.update()
    assert (after.beans, after.notes) == ({}, [])


def test_an_overruled_boot_version_is_no_drift(project):
    project.save("--boot", "4.0")
    project.check(0)


def test_tasks_come_and_go_with_the_profiles(project):
    project.job("fixedRate = 1000", head='@Profile("prod")')
    project.save()
    after = project.update("--profiles", "prod")
    assert after.data["expect"]["tasks"] == {"*": ["completed", "idle", "postponed"]}
    project.edit("profiles: [prod]", "profiles: [dev]")
    assert project.update().tasks == {}
    assert list(project.update("--profiles", "prod").tasks) == ["job.run"]


def test_what_the_user_resolved_is_kept(project):
    project.job('cron = "${secret.cron}"')
    project.save()
    project.edit("# tasks:", 'tasks:\n  job.run: {cron: "@daily", takes: 1s, source: Job.java}')
    assert project.update().tasks == {"job.run": {"cron": "@daily", "takes": "1s"}}


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "---\n" + text + "...",
        lambda text: yaml.safe_dump(yaml.safe_load(text), indent=4),
        lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True),
        lambda text: text.replace("a stale index", "|\n      périmé\n      # no comment"),
    ],
)
def test_update_in_other_styles(saved, save):
    saved.scenario.write_bytes(save(saved.scenario.read_text()).encode())
    saved.job("fixedRate = 1000", "@Async void send() { new Thread(this::run); }")
    after = saved.update()
    assert sorted(after.tasks) == ["job.run", "job.send", "retry"]
    assert after.tasks["job.run"].keys() == {"fixed-rate", "takes", "cost"}


def test_an_update_that_would_change_another_file_is_refused(saved, gracesim):
    child = saved.file("child.yaml", "extends: shutdown.yaml\n")
    gracesim("init", "--check", child)
    saved.job("fixedDelay = 1000", SECOND)
    gracesim("init", "--check", child, code=1)
    assert "by hand" in gracesim.refuses("init", "--update", child)
    assert child.read_text() == "extends: shutdown.yaml\n"


def test_a_listener_brings_its_expectation_and_takes_it_along(saved):
    saved.java("Orders", '@Service class Orders { @KafkaListener(topics = "a") void on() {} }')
    assert saved.update().data["expect"]["consumers"] == {"*": {"lost": 0}}
    saved.edit("rate: unknown", "rate: 5/s, backlog: 10")
    saved.java("Orders", '@Service class Orders { @KafkaListener(concurrency = "2") void on() {} }')
    consume = saved.update().tasks["orders.on"]["consume"]
    assert consume == {"rate": "5/s", "backlog": 10, "concurrency": 2}
    saved.java("Orders", "")
    assert not saved.update().data["expect"]["consumers"]
