"""The shipped scenarios hold, and the published times, which `expect` can only bound, are exact."""

import pytest
import yaml


def test_each_says_what_it_shows_and_asserts_it(root):
    paths = sorted((root / "scenarios").rglob("*.yaml"))
    assert paths
    for path in paths:
        scenario = yaml.safe_load(path.read_text())
        assert scenario.get("description"), path
        assert scenario.get("expect") or scenario.get("extends"), path


@pytest.mark.parametrize("folder", ["catalogue", "beliefs", "classics", "field-reports"])
@pytest.mark.parametrize("command", ["run", "check"])
def test_a_folder_passes_without_warnings(gracesim, folder, command):
    assert gracesim(command, f"scenarios/{folder}").stderr == ""


@pytest.mark.parametrize(
    ("name", "code", "after_ms"),
    [
        ("pending-retry", 143, 2650),
        ("retry-kept", 143, 20470),
        ("bare-timer", 143, 2000),
        ("test-contexts", 143, 500_000),
        ("slow-request", 137, 30_000),
        ("docker-default", 137, 10_000),
    ],
)
def test_the_catalogues_published_measurements(gracesim, name, code, after_ms):
    result = gracesim.result("run", f"scenarios/catalogue/{name}.yaml")
    assert result["exit"]["code"] == code
    assert result["exit"]["at_ms"] - result["sigterm_ms"] == after_ms


def test_sixteen_of_the_catalogues_21_tasks_fall_due_together(root):
    tasks = yaml.safe_load((root / "scenarios/catalogue/service.yaml").read_text())["tasks"]
    scheduled = [t for t in tasks.values() if "fixed-delay" in t or t.get("cron", "-") != "-"]
    assert len(scheduled) == 21
    assert sum(task.get("initial-delay") == "1m" for task in scheduled) == 16


def test_the_heartbeat_is_ten_minutes_late(gracesim):
    result = gracesim.result("run", "scenarios/classics/batch-delays-heartbeat.yaml")
    assert result["tasks"]["heartbeat"]["runs"][0]["start_ms"] == 25 * 60_000
