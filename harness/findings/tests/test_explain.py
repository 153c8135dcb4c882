"""The command: its figures, waivers, --strict, formats, and a project's folder."""

import re
from xml.etree import ElementTree

import pytest

AWAIT = "spring.task.scheduling.shutdown.await-termination"
CRON = {"cron": "0 0 7 * * *", "takes": "unknown"}
UNZONED = {"spring": {"boot": "3.5"}, "tasks": {"daily": CRON, "other": CRON}}


@pytest.mark.parametrize(
    ("options", "allowance", "limit"),
    [
        (["--grace", "60s"], 30000, "spring.lifecycle.timeout-per-shutdown-phase"),
        (["--await", "20s"], 20000, f"{AWAIT}-period"),
        (["--set", "platform.pre-stop=10s"], 20000, "platform.grace"),
        (["--boot", "2.7"], 0, AWAIT),
    ],
)
def test_an_allowance_is_exactly_what_a_run_may_need(gracesim, write, options, allowance, limit):
    path = write(
        {"spring": {"boot": "3.5"}, "tasks": {"job": {"fixed-delay": "1h", "takes": "unknown"}}}
    )
    explained = gracesim.json("explain", path, *options)
    task = explained["tasks"]["job"]
    assert (task["allowance_ms"], task["limited_by"]) == (allowance, limit)

    def outcome(left):
        takes = f"tasks.job.takes={1000 + explained['platform']['sigterm_ms'] + left}ms"
        return gracesim.result("run", path, *options, "--at", "1s", "--set", takes)["tasks"]["job"][
            "outcome"
        ]

    assert outcome(allowance) in ("completed", "idle")
    assert outcome(allowance + 1) == task["then"]


def test_settings_name_their_origins(gracesim, write):
    text = (
        "spring: {boot: '3.5'}\nplatform: {pre-stop: 5s}\nbeans:\n  taskScheduler: {pool-size: 2}\n"
    )
    explained = gracesim.json("explain", write(text))
    settings = {key: tuple(setting.values()) for key, setting in explained["settings"].items()}
    assert settings["platform.grace"] == ("30s", "kubernetes default")
    assert settings["platform.pre-stop"] == ("5s", "scenario.yaml:2")
    assert settings["beans.taskScheduler.pool-size"] == ("2", "scenario.yaml:4")
    assert explained["properties"][AWAIT] == {"value": "false", "origin": "Boot default"}


def test_the_budget_is_a_timeline(gracesim, write):
    budget = gracesim.json("explain", write(UNZONED), "--await", "40s")["budget"]
    steps = {step["step"]: (step["from_ms"], step["to_ms"]) for step in budget["timeline"]}
    assert (budget["needed_ms"], steps["await"]) == (40000, (0, 30000))


@pytest.mark.parametrize("form", ["text", "json", "markdown", "html", "junit"])
def test_only_strict_fails_in_every_format(gracesim, write, form):
    gracesim("explain", write(UNZONED), "--format", form)
    assert (
        "unzoned-cron"
        in gracesim("explain", write(UNZONED), "--format", form, "--strict", code=1).stdout
    )


def test_a_note_does_not_fail(gracesim, write):
    path = write({"spring": {"boot": "3.5", "properties": {f"{AWAIT}-period": "5s"}}})
    assert "note: period-without-await" in gracesim("explain", path, "--strict").stdout


def test_a_waiver_covers_its_subject_alone(gracesim, write):
    path = write(UNZONED | {"waive": {"unzoned-cron": {"for": "dai*", "because": "we run in UTC"}}})
    explained = gracesim.json("explain", path, "--strict", code=1)
    assert [finding["subject"] for finding in explained["findings"]] == ["other"]
    assert [finding["because"] for finding in explained["waived"]] == ["we run in UTC"]
    junit = gracesim("explain", path, "--strict", "--format", "junit", code=1).stdout
    assert len(ElementTree.fromstring(junit).findall(".//failure")) == 1
    path = write(UNZONED | {"waive": {"unzoned-cron": "we run in UTC"}})
    assert "Because: we run in UTC" in gracesim("explain", path, "--strict").stdout


def test_a_waiver_needs_a_rule_and_a_reason(gracesim, write):
    assert "unzoned-cron" in gracesim.refuses(
        "explain", write(UNZONED | {"waive": {"unzoned-crn": "x"}})
    )
    gracesim.refuses("explain", write(UNZONED | {"waive": {"unzoned-cron": ""}}))


POM = """<project><parent><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-parent</artifactId><version>3.5.6</version></parent></project>"""
SOURCE = """@SpringBootApplication @EnableAsync %s
class Shop {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);
    @Scheduled(cron = "0 1 * * *") void close() { mail(); }
    @Async public void mail() {}
}"""


def project(write, annotation):
    write(SOURCE % annotation, "shop/src/main/java/Shop.java")
    write(f"{AWAIT}=true", "shop/src/main/resources/application-prod.properties")
    return write(POM, "shop/pom.xml").parent


def test_a_project_needs_no_scenario(gracesim, write):
    folder = project(write, "@EnableScheduling")
    explained = gracesim.json("explain", folder, "--profiles", "prod")
    assert {finding["rule"]: finding["origin"] for finding in explained["findings"]} == {
        "five-field-cron": "src/main/java/Shop.java:4",
        "await-without-period": "src/main/resources/application-prod.properties:1",
        "pool-never-stopped": "src/main/java/Shop.java:3",
        "self-invoked-async": "src/main/java/Shop.java:4",
    }
    assert gracesim.json("explain", ".", "--profiles", "prod", cwd=folder) == explained


def test_scheduling_that_is_not_enabled(gracesim, write):
    assert "scheduling-not-enabled" in gracesim("explain", project(write, "")).stdout


def test_a_projects_options_are_refused_for_a_scenario(gracesim, write):
    assert "--set spring.profiles" in gracesim.refuses("explain", write(UNZONED), "--profiles", "x")


def test_the_docs_list_every_rule(root):
    tables = "".join(
        path.read_text() for path in (root / "harness/findings/rules").glob("*rules.h")
    )
    names = re.findall(r'X\(\w+, "([a-z-]+)"', tables)
    docs = "".join(path.read_text() for path in (root / "docs").glob("*.md"))
    assert len(names) > 30
    assert [name for name in names if f"`{name}`" not in docs] == []


def test_it_says_how_many_tasks_the_profiles_switch_off(gracesim, write, tmp_path):
    write("plugins { id 'org.springframework.boot' version '3.5.6' }", "shop/build.gradle")
    write(
        """@SpringBootApplication @EnableScheduling class Shop {}
        @Component @Profile("prod") class Jobs {
            @Scheduled(fixedRate = 1000) void a() {}
            @Scheduled(fixedRate = 1000) void b() {}
        }""",
        "shop/src/main/java/Shop.java",
    )
    project = tmp_path / "shop"
    gracesim("init", project, "-o", project / "s.yaml")
    for target in (project, project / "s.yaml"):
        assert "(default) switch off 2 tasks" in gracesim("explain", target).stdout
    assert [each["task"] for each in gracesim.json("explain", project)["switched_off"]] == [
        "jobs.a",
        "jobs.b",
    ]
    assert "switch off" not in gracesim("explain", project, "--profiles", "prod").stdout
