"""The inventory and the durations from a running application."""

import json

import pytest

TIMER = "tasks_scheduled_execution_seconds"
LABELS = {"code_function": "run", "code_namespace": "com.acme.Job"}


def samples(outcome="SUCCESS", name=TIMER, **values):
    labels = "".join(f'{key}="{value}",' for key, value in (LABELS | {"outcome": outcome}).items())
    return "".join(
        f'{name}_{key}{{pod="a}}b",{labels}}} {value}\n' for key, value in values.items()
    )


def metric(methods=("run",), name="tasks.scheduled.execution"):
    tags = [{"tag": "code.function", "values": methods}] if methods else []
    values = {"COUNT": 4.0, "TOTAL_TIME": 10.0, "MAX": 0.0}
    measurements = [{"statistic": key, "value": value} for key, value in values.items()]
    return json.dumps({"name": name, "measurements": measurements, "availableTags": tags})


def query(*series):
    return json.dumps({"status": "success", "data": {"result": series}})


def entry(target, **keys):
    return {"runnable": {"target": target}} | keys


def last_run(status):
    run = entry(
        "com.acme.Job.run",
        interval=1800000,
        lastExecution={"status": status, "time": "2026-03-02T10:01:00.004123Z"},
        nextExecution={"time": "2026-03-02T10:31:12.480Z"},
    )
    return json.dumps({"fixedDelay": [run]})


@pytest.mark.parametrize(
    ("text", "takes", "origin"),
    [
        (samples(count="48.0", sum="5.988e2", max=0), "12.475s", "mean of 48 runs, saved:1"),
        (samples(count=48, sum=598.8, max=40), "40s", "recent maximum"),
        (samples(count=2, sum=20, max=0.5), "10s", "mean"),
        (samples(name="shop_" + TIMER, count=1, sum=3), "3s", "mean"),
        ("\ufeff" + samples(count=1, sum=3).replace("\n", "\r\n"), "3s", "mean"),
        (samples(count=1, sum=3) + samples(count=1, sum=5), "4s", "mean of 2"),
        (samples(count=1, sum=3) + samples("ERROR", count=99, sum=0.1), "3s", "mean of 1"),
        (samples("ERROR", count=9, sum=0.1, max=0.1), "unknown", ""),
        (samples(count=0, sum=0, max=0), "unknown", ""),
        (samples("UNKNOWN", TIMER.replace("_sec", "_active_sec"), count=1, max=9), "unknown", ""),
        (samples("UNKNOWN", active_count=1, duration_sum=9, max=9), "unknown", ""),
        (metric(), "2.5s", "mean of 4"),
        (query({"metric": LABELS, "value": [1, "95.5"]}), "1m35.5s", "maximum over time"),
        (query({"metric": LABELS, "values": [[1, "7"], [2, "NaN"], [3, "0"]]}), "7s", "maximum"),
        (query({"metric": LABELS, "value": [1, "0"]}), "unknown", ""),
        (last_run("SUCCESS"), "12.476s", "one run"),
        (last_run("STARTED"), "unknown", ""),
    ],
)
def test_durations(project, write, text, takes, origin):
    project.job("fixedDelay = 1800000")
    task = project.init("--durations", write(text, "saved")).data["tasks"]["job.run"]
    assert task["takes"] == takes
    assert task.get("takes-from", "").startswith(origin)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (metric(["run", "other"]), "merges"),
        (metric([]), "TASK=FILE"),
        (metric(name="tasks.scheduled.execution.active"), "finished runs"),
        (query({"metric": {}, "value": [1, "5"]}), "merges"),
        ('{\n"name": }', "saved:2"),
        ("# TYPE a gauge\n" + samples(count="many"), "saved:2"),
        ("2026-03-02 10:01:00.004 INFO a line", "--log-start"),
    ],
)
def test_refused(project, write, text, cause):
    project.job("fixedRate = 1000", "@Scheduled(fixedRate = 1) void other() {}")
    assert cause in project.refuses("--durations", write(text, "saved"))


def test_a_filtered_metric_is_given_its_task(project, write):
    project.job("fixedRate = 1000", "@Scheduled(fixedRate = 1) void other() {}")
    tasks = project.init("--durations", f"Job.other={write(metric([]), 'saved')}").tasks
    assert [task.get("takes") for task in tasks.values()] == [None, "2.5s"]


@pytest.mark.parametrize(
    ("annotation", "reason"), [("@Async", "hand-over"), ("@SchedulerLock", "skipped")]
)
def test_a_timer_that_misleads_is_not_used(project, write, annotation, reason):
    project.java(
        "Job",
        f"""@Service @EnableSchedulerLock(defaultLockAtMostFor = "1m") class Job {{
        {annotation} @Scheduled(fixedRate = 1000) void run() {{}} }}""",
    )
    written = project.init("--durations", write(samples(count=9, sum=0.01), "saved"))
    assert "takes" not in written.tasks["job.run"]
    assert reason in written.warnings


def test_logs_are_paired_by_thread(project, write):
    project.job("fixedRate = 1000")
    events = [
        (0, 1, "Starting"),
        (5, 2, "Starting"),
        (7, 2, "Done"),
        (9, 1, "Done"),
        (20, 1, "Starting"),
    ]
    log = write(
        "".join(
            f"2026-03-02T10:01:{second:02}.000Z  INFO 1 --- [shop] [   scheduling-{thread}] "
            f"c.a.Job : {word} run\n"
            for second, thread, word in events
        ),
        "app.log",
    )
    for start, end in [("Starting {task}", "Done {task}"), ("job.run=Starting", "Done")]:
        written = project.init("--durations", log, "--log-start", start, "--log-end", end)
        assert written.tasks["job.run"]["takes"] == "9s"
        assert (
            written.tasks["job.run"]["takes-from"]
            == "longest of 2 logged runs, app.log:4; 1 never ended"
        )
        assert "1 of the 3 runs" in written.warnings


def test_an_update_fills_in_only_what_is_unknown(project, write):
    project.job("fixedRate = 1000")
    project.save()
    first = project.update("--durations", write(samples(count=1, sum=3), "saved"))
    assert first.tasks["job.run"]["takes"] == "3s"
    assert project.update("--durations", write(samples(count=1, sum=4), "saved")).text == first.text


def test_an_actuator_alone(gracesim, write, tmp_path):
    reply = {
        "cron": [entry("com.acme.Billing$Nightly.close", expression="0 0 1 * * *")],
        "fixedDelay": [entry("com.acme.Sync.pull", initialDelay=60000, interval=1800000)] * 2,
        "fixedRate": [entry("com.acme.Main$$Lambda/0x00007f@1b2c", initialDelay=0, interval=5)],
        "custom": [entry("com.acme.Poller", trigger="com.acme.Backoff@1b2c3d")],
    }
    saved = write(json.dumps(reply), "tasks.json")
    assert "--boot" in gracesim.refuses("init", "--actuator", saved)
    gracesim("init", "--actuator", saved, "--boot", "3.5", "-o", tmp_path / "s.yaml")
    text = (tmp_path / "s.yaml").read_text()
    for name in ("nightly.close:", "sync.pull:", "sync.pull-2:", "main.run:", "# poller.run:"):
        assert f"\n  {name}\n" in text
    gracesim("init", "--check", tmp_path / "s.yaml")
    write(json.dumps(reply | {"cron": []}), "tasks.json")
    gracesim("init", "--check", tmp_path / "s.yaml", code=1)


@pytest.mark.parametrize("key", ["initialDelay", "interval"])
@pytest.mark.parametrize("value", ["60000", 0.5, None])
def test_an_actuator_time_is_never_taken_for_zero(gracesim, write, key, value):
    times = {"initialDelay": 1000, "interval": 1000, key: value}
    saved = write(json.dumps({"fixedDelay": [entry("com.acme.Sync.pull", **times)]}), "tasks.json")
    assert "whole milliseconds" in gracesim.refuses("init", "--actuator", saved, "--boot", "3.5")


def test_an_actuator_overrules_the_sources(project, write):
    project.job(
        'cron = "${from.vault}", zone = "Europe/Oslo"',
        "@Scheduled(fixedRate = 1) void absent() {} @Async void send() {}",
    )
    reply = {"cron": [entry("com.acme.Job.run", expression="0 0 1 * * *")]}
    written = project.init("--actuator", write(json.dumps(reply), "tasks.json"))
    assert list(written.tasks) == ["job.run", "job.send"]
    assert written.tasks["job.run"] == {"cron": "0 0 1 * * *", "zone": "Europe/Oslo"}
    assert written.notes == []
    assert "scheduledtasks" in project.refuses("--actuator", write("{}", "other.json"))
