"""Compose files."""

import pytest

VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"


def compose(*lines, name="compose.yaml"):
    return {name: "services:\n  app:\n" + "".join(f"    {line}\n" for line in lines)}


@pytest.mark.parametrize(
    ("period", "seconds"),
    [
        ("30s", 30),
        ("1m30s", 90),
        ("1.5m", 90),
        ("1.5s", 1),
        ("500ms", 0),
        ("1w", 604800),
        ('"0"', 0),
        ("-1s", None),
        ("${G:-45s}", 45),
    ],
)
def test_accepted_periods(explain, period, seconds):
    assert explain(compose(f"stop_grace_period: {period}")).deadlines == (0, seconds)


@pytest.mark.parametrize("period", ["30", '"30"', "0", "1m 30s", "1min", "30sec", "30S", "[]"])
def test_refused_periods(refusal, period):
    assert "compose.yaml:3:" in refusal(compose(f"stop_grace_period: {period}"))


def test_the_default_is_dockers(explain):
    assert explain(compose("image: shop")).deadlines == (0, 10)


def test_variables_come_from_dot_env_and_never_from_the_host(gracesim, scenario_from, explain):
    service = compose("stop_grace_period: ${G}")
    assert "platform.grace" in gracesim.refuses("explain", scenario_from(service), env={"G": "5s"})
    assert explain(service, grace="7s").deadlines == (0, 7)
    assert explain(service | {".env": "G='20s' # c\r\n"}, only="compose.yaml").deadlines == (0, 20)


def test_overrides_extends_and_anchors(explain):
    base = "x-slow: &slow {stop_grace_period: 40s}\nservices:\n  base:\n    <<: *slow\n"
    base += f"    environment: [{VARIABLE}=2]\n"
    main = compose("extends: {file: base.yml, service: base}")
    override = compose(f"environment: {{{VARIABLE}: 3}}", name="compose.override.yaml")
    alone = explain({"base.yml": base} | main, only="compose.yaml")
    assert (alone.deadlines, alone.size[0]) == ((0, 40), "2")
    both = explain(main | override)
    assert (both.deadlines, both.size[0]) == ((0, 40), "3")
    reset = compose("stop_grace_period: !reset null", name="reset.yaml")
    assert explain(main | reset).deadlines == (0, 10)


def test_a_cycle_of_extends_is_refused(refusal):
    assert "cycle" in refusal(compose("extends: app"))


def test_environment_beats_env_file(explain):
    files = compose("env_file: app.env") | {"app.env": f"# pool\n{VARIABLE}=2\n"}
    assert explain(files, only="compose.yaml").size == (
        "2",
        f"app.env:2, environment variable {VARIABLE}",
    )
    assert explain(compose("env_file: [app.env]", f"environment: [{VARIABLE}=3]")).size[0] == "3"
    assert "none.env" in explain(compose("env_file: none.env"))["qualifications"][0]


def test_the_image_is_built_from_its_dockerfile(explain):
    dockerfile = {"app/Dockerfile": "FROM debian\nCMD java -jar app.jar"}
    assert explain(compose("build: app") | dockerfile, only="compose.yaml").fate == "swallowed"
    assert explain(compose("build: {context: app}", "init: true")).fate == "fatal"
    assert explain(compose("build: app", "command: java -jar app.jar")).fate == "delivered"


def test_several_services_need_a_choice(explain, refusal):
    both = {"compose.yaml": "services: {db: {stop_grace_period: 1m}, app: {image: shop}}"}
    assert "db (Compose service), app (Compose service)" in refusal(both)
    assert explain(both, workload="app").deadlines == (0, 10)
