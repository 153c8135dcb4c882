"""Rules that come from the platforms' own sources, and that are easy to get wrong."""

import pytest

VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"
PROPERTY = "spring.task.scheduling.pool.size"


def compose(**service):
    return {"services": {"app": service}}


def pod(grace=None, **container):
    spec = {"containers": [{"name": "app"} | container], "terminationGracePeriodSeconds": grace}
    return {"pod.yaml": {"kind": "Pod", "spec": spec}}


@pytest.mark.parametrize("build", ["image", {"context": "image"}])
def test_an_override_merges_into_build_and_its_paths_start_at_the_first_file(explain, build):
    files = {
        "compose.yaml": compose(build=build, env_file="first.env", stop_grace_period="20s"),
        "more/prod.yaml": compose(build={"args": ["N=6"]}, env_file=["second.env"]),
        "image/Dockerfile": f"FROM debian\nARG N=2\nENV {VARIABLE}=$N\nENTRYPOINT java -jar a.jar",
        "first.env": "SPRING_LIFECYCLE_TIMEOUTPERSHUTDOWNPHASE=3s",
        "second.env": "A=1",
    }
    explained = explain(files, only=["compose.yaml", "more/prod.yaml"])
    assert (explained.fate, explained.size[0], explained.deadlines) == ("swallowed", "6", (0, 20))
    assert explained["properties"]["spring.lifecycle.timeout-per-shutdown-phase"]["value"] == "3s"
    assert "unread-configuration" not in explained.rules


@pytest.mark.parametrize(
    "text",
    [
        f"{VARIABLE}: 4",
        f"export {VARIABLE} = 4 # four",
        f"{VARIABLE}=${{N}}",
        f'M=4\n{VARIABLE}="$M"',
        f"{VARIABLE}=${{MISSING:-4}}",
        f"{VARIABLE}='4'\nKEY=\"one\n{VARIABLE}=5\"",
        f"A=1\r{VARIABLE}=4\r",
    ],
)
def test_composes_env_files(explain, text):
    files = {"compose.yaml": compose(env_file="app.env"), "app.env": text, ".env": "N=4"}
    assert explain(files, only=["compose.yaml"]).size[0] == "4"


def test_compose_mounts_configuration(explain):
    files = {
        "compose.yaml": compose(volumes=["./settings:/app/config:ro", "data:/data"]),
        "settings/application.properties": f"{PROPERTY}=7",
    }
    assert explain(files, only=["compose.yaml"]).size[0] == "7"


def test_pre_stop_does_not_run_when_up_recreates_a_container(explain):
    explained = explain({"compose.yaml": compose(pre_stop=[{"command": "sleep 20"}])})
    assert explained.deadlines == (0, 10)
    assert "platform-setting-ignored" in explained.rules


@pytest.mark.parametrize(
    ("update", "stated"),
    [
        (None, {"strategy": "recreate"}),
        ({}, {"strategy": "one-by-one"}),
        ({"parallelism": 0}, {"strategy": "recreate"}),
        ({"parallelism": 2}, {"strategy": "rolling-update", "max-surge": 0, "max-unavailable": 2}),
        (
            {"order": "start-first"},
            {"strategy": "rolling-update", "max-surge": 1, "max-unavailable": 0},
        ),
    ],
)
def test_update_config_paces_the_replicas(gracesim, write, update, stated):
    write(compose(deploy={"replicas": 4}), "compose.yaml")
    write(compose(deploy={"update_config": update}), "prod.yaml")

    def run(platform, replicas):
        scenario = {
            "spring": {"boot": "3.5"},
            "platform": platform,
            "replicas": {"start-takes": "20s"} | replicas,
            "tasks": {"job": {"fixed-delay": "7s", "takes": "3s"}},
            "stop": {"at": "1s"},
        }
        return gracesim.result("run", write(scenario))["replicas"]

    read = run({"from": ["compose.yaml", "prod.yaml"]}, {})
    assert read == run({"kind": "docker"}, {"count": 4} | stated)


def unit(*lines):
    return {"app.service": "\n".join(["[Service]", *lines])}


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (f"export {VARIABLE}=4", "1"),
        (f"{PROPERTY}=4", "1"),
        (f"{VARIABLE}: 4", "1"),
        (f' {VARIABLE} = "4"', "4"),
        (f"{VARIABLE}=1\\\n2", "12"),
        (f"; {VARIABLE}=4", "1"),
    ],
)
def test_systemds_environment_files(explain, text, size):
    files = unit("EnvironmentFile=/etc/app.env") | {"app.env": text}
    assert explain(files, only=["app.service"]).size[0] == size


def test_systemd_has_no_trailing_comments(refusal):
    files = unit("EnvironmentFile=/etc/app.env") | {"app.env": f"{VARIABLE}=4 # four"}
    assert "app.env:1" in refusal(files, only=["app.service"])


def test_kill_mode_process_leaves_a_jvm_behind_a_shell_running(explain):
    explained = explain(unit("KillMode=process", "ExecStart=/bin/sh -c 'java -jar a.jar; true'"))
    assert explained.fate == "swallowed"
    assert "unmodelled-setting" in explained.rules
    assert explain(unit("KillMode=process", "ExecStart=/usr/bin/java -jar a")).fate == "delivered"


@pytest.mark.parametrize(
    ("image", "before", "fate"),
    [
        ("registry.access.redhat.com/ubi8/openjdk-17", "export A=1;", "swallowed"),
        ("registry.access.redhat.com/ubi8/openjdk-17", "cd /app &&", "delivered"),
        ("registry.access.redhat.com/ubi9/openjdk-17", "export A=1;", "delivered"),
        ("registry.access.redhat.com/ubi9/openjdk-17", "export A=1; cd /app &&", "swallowed"),
        ("amazonlinux:2", "export A=1;", "swallowed"),
        ("amazoncorretto:17", "export A=1;", "swallowed"),
        ("amazoncorretto:17", "", "delivered"),
        ("amazoncorretto:17-al2023", "export A=1;", "delivered"),
        ("rockylinux", "export A=1;", "unknown"),
    ],
)
def test_each_release_of_bash_hands_over_in_its_own_cases(explain, image, before, fate):
    assert explain({"Dockerfile": f"FROM {image}\nCMD {before} java -jar a.jar"}).fate == fate


@pytest.mark.parametrize(
    ("image", "rest", "size"),
    [
        ("gcr.io/distroless/java21-debian12", f'CMD ["-D{PROPERTY}=4", "a.jar"]', "4"),
        ("gcr.io/distroless/java21", f'CMD ["a.jar", "-D{PROPERTY}=4"]', "1"),
        ("cgr.dev/chainguard/jre", f'CMD ["-D{PROPERTY}=4", "-jar", "a.jar"]', "4"),
        ("eclipse-temurin:21-jre-alpine", f'ENV {PROPERTY}=4\nCMD ["java", "-jar", "a"]', "1"),
        ("eclipse-temurin:21-alpine", f'ENV {PROPERTY}=4\nENTRYPOINT ["java", "-jar", "a"]', "4"),
        ("eclipse-temurin:21-jre", f'ENV {PROPERTY}=4\nCMD ["java", "-jar", "a"]', "4"),
    ],
)
def test_a_base_image_brings_its_entry_point(explain, image, rest, size):
    explained = explain({"Dockerfile": f"FROM {image}\n{rest}"})
    assert (explained.size[0], explained.fate) == (size, "delivered")
    assert "assumed-signal" not in explained.rules


def test_a_lost_signal_fails_unless_the_scenario_knows_of_it(gracesim, scenario_from):
    scenario = scenario_from({"Dockerfile": "FROM debian\nCMD java -jar a.jar"})
    run = ("run", scenario, "--set", "expect.tasks.job=completed")
    assert "expected 143, actual 137" in gracesim(*run, code=1).stdout
    gracesim(*run, "--set", "expect.exit-code=137")
    gracesim("run", scenario)


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_a_dockerfile_reads_alike_with_any_line_end(explain, end):
    text = f"# shop\nFROM debian\nENV {VARIABLE}=4\nENTRYPOINT java \\\n -jar a.jar\n"
    explained = explain({"Dockerfile": text.replace("\n", end)})
    assert (explained.size[0], explained.fate) == ("4", "swallowed")
    assert "Dockerfile:3" in explained.size[1]


def test_kubernetes_refuses_a_sleep_past_the_grace_and_two_handlers(explain, refusal):
    sleep = {"sleep": {"seconds": 45}}
    assert "Kubernetes refuses" in refusal(pod(lifecycle={"preStop": sleep}))
    assert explain(pod(45, lifecycle={"preStop": sleep})).deadlines == (45, 47)
    both = sleep | {"exec": {"command": ["true"]}}
    assert "Kubernetes refuses" in refusal(pod(60, lifecycle={"preStop": both}))


def test_kubernetes_does_not_expand_the_images_variables(explain):
    image = {"Dockerfile": 'FROM debian\nENV P=spring\nENTRYPOINT ["java", "-jar", "a.jar"]'}
    args = ["--$(P).task.scheduling.pool.size=4"]
    assert explain(image | pod(args=args)).size[0] == "1"
    assert explain(image | pod(args=args, env=[{"name": "P", "value": "spring"}])).size[0] == "4"


@pytest.mark.parametrize(
    "secret",
    [
        {"kind": "SealedSecret", "spec": {"encryptedData": {"PASSWORD": "x"}}},
        {"kind": "ExternalSecret", "spec": {"data": [{"secretKey": "PASSWORD"}]}},
    ],
)
def test_a_secret_whose_keys_are_listed_is_no_doubt(explain, secret):
    uses = pod(envFrom=[{"secretRef": {"name": "db"}}])
    assert "unread-configuration" in explain(uses).rules
    listed = {"secret.yaml": secret | {"metadata": {"name": "db"}}}
    assert "unread-configuration" not in explain(uses | listed).rules


@pytest.mark.parametrize(
    ("kind", "name", "doubted"),
    [
        ("secretRef", "unleash-api-token", False),
        ("secretRef", "db-credentials", False),
        ("secretRef", "token-service", True),
        ("configMapRef", "tls", True),
    ],
)
def test_a_secret_named_for_credentials_is_no_doubt(explain, kind, name, doubted):
    uses = pod(envFrom=[{kind: {"name": name}}])
    assert ("unread-configuration" in explain(uses).rules) == doubted


@pytest.mark.parametrize(("kind", "doubted"), [("nomad", True), ("knative", False)])
def test_nomads_and_knatives_caps_are_only_defaults(gracesim, write, kind, doubted):
    def explained(**keys):
        platform = {"kind": kind, "grace": "900s"} | keys
        return gracesim.json("explain", write({"spring": {"boot": "3.5"}, "platform": platform}))

    assert explained()["platform"]["sigkill_ms"] == 900_000
    assert ("max_kill_timeout" in str(explained()["doubts"])) == doubted
    capped = explained(**{"max-grace": "700s"})
    assert capped["platform"]["sigkill_ms"] == 700_000
    assert capped["doubts"] == []
