"""init --update tells the user's edits from changes in the sources."""

import pytest
import yaml

POOL = """@Bean ThreadPoolTaskScheduler clock() {{
    ThreadPoolTaskScheduler pool = new ThreadPoolTaskScheduler(); {} return pool; }}"""
AWAITS = "pool.setAwaitTerminationSeconds(20);"


def rewrite(project, change, **style):
    """Edits the scenario through a YAML library, which keeps no comment and no layout."""
    scenario = yaml.safe_load(project.scenario.read_text())
    change(scenario)
    project.scenario.write_text(yaml.safe_dump(scenario, **style))


def forget_record(project):
    rewrite(project, lambda scenario: scenario["sources"].pop("read"), sort_keys=False)


@pytest.fixture
def saved(project):
    project.job("fixedDelay = 60000")
    project.configuration(POOL.format(AWAITS))
    project.save()
    project.edit("takes: unknown", "takes: 5s")
    return project


EDITS = {
    "a lock": lambda s: s["tasks"]["job.run"].update(lock={"at-most-for": "10m"}),
    "an executor": lambda s: (
        s["beans"].update(own={"type": "ScheduledThreadPoolExecutor"}),
        s["tasks"]["job.run"].update(executor="own"),
    ),
    "another period": lambda s: s["tasks"]["job.run"].update({"fixed-delay": "5m"}),
    "another trigger": lambda s: s["tasks"]["job.run"].update(
        cron="@hourly", **{"fixed-delay": None}
    ),
    "a removed setting": lambda s: s["beans"]["clock"].pop("await-termination-period"),
    "an added setting": lambda s: s["beans"]["clock"].update({"pool-size": 4}),
    "another Boot": lambda s: s["spring"].update(boot="4.0"),
    "another platform": lambda s: s["platform"].update(kind="docker"),
    "a note": lambda s: s["sources"].update(notes=[{"message": "Ask ops", "settled": "asked"}]),
    "a copied task": lambda s: s["tasks"].update(twin=dict(s["tasks"]["job.run"])),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("flow", [False, True], ids=["block", "flow"])
def test_an_edit_is_no_drift_and_outlives_an_update(saved, edit, flow):
    rewrite(saved, EDITS[edit], default_flow_style=flow)
    before = saved.saved()
    saved.check(0)
    assert saved.update().text == before.text
    saved.java("Late", "@Service class Late { @Scheduled(fixedRate = 1000) void run() {} }")
    after = saved.update()
    assert after.data["tasks"].pop("late.run")["takes"] == "unknown"
    del before.data["sources"]["read"], after.data["sources"]["read"]
    assert after.data == before.data


def test_replacing_a_value_all_through_the_file_is_an_edit(saved):
    saved.scenario.write_text(saved.scenario.read_text().replace("1m", "7m"))
    assert saved.update().tasks["job.run"]["fixed-delay"] == "7m"


def test_what_the_sources_drop_goes(saved):
    saved.configuration(POOL.format(""))
    assert "await-termination-period" in saved.check(1)
    assert "await-termination-period" not in saved.update().beans["clock"]


def test_where_both_changed_the_users_value_stays_and_is_in_doubt(saved, gracesim):
    saved.edit("fixed-delay: 1m", "fixed-delay: 5m")
    saved.edit("kind: kubernetes", "grace: 30s")
    saved.job("fixedDelay = 2000")
    after = saved.update()
    assert after.tasks["job.run"]["fixed-delay"] == "5m"
    assert "fixed-delay: 2s" in gracesim("sweep", saved.scenario, code=4).stdout
    rewrite(saved, lambda scenario: scenario["sources"].pop("notes"))
    gracesim("sweep", saved.scenario)


def test_a_key_that_the_new_trigger_cannot_have_stays_as_a_comment(saved):
    saved.edit("takes: 5s", "takes: 5s\n    initial-delay: 9s")
    saved.job('cron = "@hourly"')
    after = saved.update()
    assert after.tasks["job.run"].keys() == {"cron", "executor", "takes"}
    assert "# initial-delay: 9s" in after.text


def test_a_task_that_the_user_took_out_stays_out_and_is_in_doubt(saved, gracesim):
    saved.job("fixedDelay = 60000", "@Scheduled(fixedRate = 1000) void tick() {}")
    saved.update()
    saved.edit("kind: kubernetes", "grace: 30s")
    rewrite(saved, lambda scenario: scenario["tasks"].pop("job.tick"))
    assert list(saved.update().tasks) == ["job.run"]
    assert "job.tick" in gracesim("sweep", saved.scenario, code=4).stdout
    gracesim("sweep", saved.scenario, "--set", "waive.task-left-out=it only counts")


@pytest.mark.parametrize(("name", "method"), [("Job", "sync"), ("Work", "run")])
def test_a_renamed_task_keeps_its_duration_and_expectation(saved, name, method):
    saved.edit('    "*":', '    job.run: {late-at-most: 1s}\n    "*":')
    saved.java("Job", "")
    saved.java(
        name, f"@Component class {name} {{ @Scheduled(fixedDelay = 60000) void {method}() {{}} }}"
    )
    after = saved.update()
    new = f"{name.lower()}.{method}"
    assert {name: task["takes"] for name, task in after.tasks.items()} == {new: "5s"}
    assert after.data["expect"]["tasks"][new] == {"late-at-most": "1s"}


@pytest.mark.parametrize("broken", ["Job", "Pools"])
def test_a_file_that_fails_to_parse_takes_nothing_away(saved, broken):
    before = saved.saved()
    path = saved.folder / f"src/main/java/com/acme/{broken}.java"
    whole = path.read_text()
    path.write_text(whole + " /* never closed")
    after = saved.update()
    assert (after.tasks, after.beans["clock"]) == (before.tasks, before.beans["clock"])
    assert [at.split(".")[0] for at in after.noted("left out")] == [broken]
    path.write_text(whole)
    after = saved.update()
    assert (after.tasks, after.beans, after.notes) == (before.tasks, before.beans, [])


def test_beans_follow_the_order_of_the_sources_with_their_comments(project):
    def pools(*names):
        bean = "@Bean ExecutorService {}() {{ return Executors.newFixedThreadPool(2); }}\n"
        project.configuration("".join(map(bean.format, names)))

    pools("a", "b")
    project.save()
    project.edit("  b:\n", "  # About b.\n  b:\n")
    pools("b", "c", "a")
    after = project.update()
    assert list(after.beans) == ["b", "c", "a"]
    assert "  # About b.\n  b:\n" in after.text


def test_new_configuration_and_manifests_are_drift(saved):
    saved.properties("server.shutdown=graceful")
    saved.file("Dockerfile", 'FROM eclipse-temurin:21\nENTRYPOINT ["java", "-jar", "app.jar"]')
    after = saved.update().data
    assert after["spring"]["config"] == ["src/main/resources"]
    assert after["platform"] == {"from": ["Dockerfile"]}


def test_without_a_record_a_lock_and_an_executor_are_the_users(project):
    project.job("fixedDelay = 60000")
    project.save()
    forget_record(project)
    added = {"lock": {"at-most-for": "10m"}, "executor": "taskScheduler"}
    rewrite(project, lambda scenario: scenario["tasks"]["job.run"].update(added))
    project.check(0)
    assert project.update().tasks["job.run"] == {"fixed-delay": "1m", **added}


def test_without_a_record_a_value_follows_the_sources_and_stays_as_a_comment(saved):
    forget_record(saved)
    saved.job("fixedDelay = 2000")
    assert "fixed-delay: 2s  # was 1m" in saved.update().text


def test_without_a_record_a_setting_that_the_sources_lack_is_asked_about(saved):
    forget_record(saved)
    saved.configuration(POOL.format(""))
    after = saved.update()
    assert after.beans["clock"]["await-termination-period"] == "20s"
    assert len(after.noted("edit-overtaken")) == 1


def test_variants_follow_the_tasks_that_they_name(saved):
    variants = {"slow": {"tasks.job.run.takes": "9s"}, "short": {"platform.grace": "9s"}}
    rewrite(saved, lambda scenario: scenario.update(variants=variants))
    saved.java("Job", "@Component class Job { @Scheduled(fixedDelay = 60000) void sync() {} }")
    assert saved.update().data["variants"]["slow"] == {"tasks.job.sync.takes": "9s"}
    saved.java("Job", "")
    after = saved.update()
    assert list(after.data["variants"]) == ["short"]
    assert "tasks.job.sync.takes: 9s" in after.text
