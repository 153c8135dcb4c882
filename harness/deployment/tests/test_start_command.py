"""Dockerfiles and shells: whether the signal reaches Java, and which options do."""

import json

import pytest

J = "java -jar app.jar"
OPTION = "-Dspring.task.scheduling.pool.size"
IMAGES = {"dash": "eclipse-temurin:21-jre", "ash": "eclipse-temurin:21-alpine", "bash": "ubi9"}


def image(*lines, base="debian:12"):
    return {"Dockerfile": "\n".join([f"FROM {base}", *lines, ""])}


def entrypoint(*words, base="debian:12"):
    return image(f"ENTRYPOINT {json.dumps(words)}", base=base)


@pytest.mark.parametrize(
    ("script", "hand_over"),
    [
        (f"exec {J}", "dash ash bash"),
        (f"exec {J} > log 2>&1\n", "dash ash bash"),
        (J, "ash bash"),
        (f"A=1 {J} $OPTS", "ash bash"),
        (f"env A=1 {J}", "ash bash"),
        (f"cd /x && {J}", "ash bash"),
        (f"cd /x; {J}", "ash bash"),
        (f"{J} > file", "ash"),
        (f"{J} 2>&1", "ash"),
        (f"{J}\n", "bash"),
        (f"if true; then {J}; fi", "ash"),
        (f"exec {J} | tee log", ""),
        (f"{J}; true", ""),
        (f"{J} && true", ""),
        (f"{J} & wait", ""),
        (f"eval {J}", ""),
        (f"trap 'echo bye' EXIT; {J}", ""),
        (f"echo 'exec java'; {J} # exec\n:", ""),
    ],
)
def test_which_shells_hand_over(explain, script, hand_over):
    fates = {
        shell: explain(entrypoint("sh", "-c", script, base=base)).fate
        for shell, base in IMAGES.items()
    }
    assert fates == {
        shell: "delivered" if shell in hand_over.split() else "swallowed" for shell in IMAGES
    }


FORWARD = f"trap 'kill -TERM $pid' TERM; {J} & pid=$!; wait $pid"


@pytest.mark.parametrize(
    ("words", "fate"),
    [
        (J.split(), "delivered"),
        (["tini", "--", *J.split()], "delivered"),
        (["/sbin/tini", "-g", "--", "sh", "-c", J], "fatal"),
        (["gosu", "app", "bash", "-c", J], "delivered"),
        (["tini", "--", "sh", "-c", f"trap 'echo' TERM; {J}"], "swallowed"),
        (["sh", "-c", FORWARD], "fatal"),
        (["sh", "-c", f"{FORWARD}; wait $pid"], "delivered"),
        (["sh", "-c", f"exec sh -c '{J}'"], "swallowed"),
        (["mvn", "spring-boot:run"], "delivered"),
        (["./gradlew", "bootRun"], "fatal"),
        (["java", "-Xrs", "-jar", "app.jar"], "swallowed"),
        (["tini", "java", "-Xrs", "-jar", "app.jar"], "fatal"),
    ],
)
def test_what_reaches_the_jvm(explain, words, fate):
    assert explain(entrypoint(*words)).fate == fate


def test_the_shell_form_is_a_finding_with_its_line(explain, gracesim, scenario_from):
    dockerfile = image("# a comment", "ENTRYPOINT java \\", "  # more", "  -jar app.jar")
    [finding] = explain(dockerfile)["findings"]
    assert (finding["rule"], finding["origin"]) == ("shell-swallows-signal", "Dockerfile:3")
    assert gracesim.result("run", scenario_from(dockerfile))["exit"]["code"] == 137


def test_an_unknown_shell_is_asked_for(explain, gracesim, scenario_from):
    dockerfile = image(f"CMD {J}", base="registry.example/base")
    assert explain(dockerfile).fate == "unknown"
    assert "platform.signal-reaches-jvm" in gracesim.refuses("run", scenario_from(dockerfile))
    told = scenario_from(dockerfile, signal_reaches_jvm=True)
    assert gracesim.result("run", told)["exit"]["code"] == 143


def test_only_the_last_stage_and_its_parents_count(explain):
    stages = "ARG TAG=21-alpine\nFROM debian AS build\nSTOPSIGNAL SIGQUIT\n"
    stages += f"FROM --platform=$P temurin:${{TAG}} as base\nENV N=3\nCMD {J}; true\n"
    stages += f"from base\nRUN <<EOF\nFROM debian\nEOF\nentrypoint java {OPTION}=$N -jar app.jar\n"
    found = explain({"Dockerfile": "\ufeff" + stages.replace("\n", "\r\n")})
    assert (found.fate, found.size[0]) == ("delivered", "3")


def test_an_array_in_single_quotes_is_a_shell_form(explain):
    assert explain(image("ENTRYPOINT ['java', '-jar', 'app.jar']")).fate == "swallowed"


@pytest.mark.parametrize(("last", "fate"), [(f"exec {J}", "delivered"), (J, "swallowed")])
def test_a_script_that_the_image_copies_is_read(explain, last, fate):
    script = (
        f'#!/bin/bash\nset -e\nif [ -f x ]; then\n  . x\nfi\nN=5\n{last} "$@" --{OPTION[2:]}=$N\n'
    )
    dockerfile = image("COPY --chmod=755 docker/run.sh /start", 'ENTRYPOINT ["/start"]')
    found = explain(dockerfile | {"docker/run.sh": script}, only="Dockerfile")
    assert (found.fate, found.size) == (fate, ("5", "docker/run.sh:6, argument"))


def test_a_script_that_is_not_there_qualifies_the_verdict(explain):
    [qualification] = explain(entrypoint("/start.sh"))["qualifications"]
    assert "platform.signal-reaches-jvm" in qualification


@pytest.mark.parametrize(("signal", "code"), [("SIGINT", 130), ("1", 129), ("SIGQUIT", 137)])
def test_the_stop_signal(gracesim, scenario_from, signal, code):
    path = scenario_from(image(f"STOPSIGNAL {signal}", f"CMD exec {J}"))
    assert gracesim.result("run", path)["exit"]["code"] == code


def test_java_opts_count_only_where_a_shell_passes_them_on(explain):
    variable = f'ENV JAVA_OPTS="-Xmx1g {OPTION}=4"'
    passed = explain(image(variable, "CMD exec java $JAVA_OPTS -jar app.jar"))
    assert (passed.size, passed.rules) == (("4", "Dockerfile:2, -D option"), set())
    lost = explain(image(variable, f"CMD exec {J}"))
    assert (lost.size[0], lost.rules) == ("1", {"java-options-not-passed"})
    assert "JAVA_OPTS" in explain(image(variable))["qualifications"][0]


@pytest.mark.parametrize(
    "dockerfile",
    [
        entrypoint(*J.split(), f"{OPTION}=4"),
        entrypoint("sh", "-c", f"exec {J}", f"--{OPTION[2:]}=4"),
        image(f"ENV {OPTION[2:]}=4", f"CMD exec {J}"),
    ],
    ids=["after the jar", "after the string", "a dotted variable through dash"],
)
def test_options_that_never_arrive(explain, dockerfile):
    found = explain(dockerfile)
    assert (found.size[0], found.rules) == ("1", {"java-options-not-passed"})


def test_a_manifests_command_replaces_the_images(explain):
    def pod(**container):
        return {"pod.yaml": {"kind": "Pod", "spec": {"containers": [container]}}}

    dockerfile = image(f"ENTRYPOINT {J}")
    assert explain(dockerfile | pod(name="app")).fate == "swallowed"
    assert explain(dockerfile | pod(command=J.split())).fate == "delivered"


def test_malformed_dockerfiles_name_their_line(refusal):
    assert "Dockerfile:1: has no FROM" in refusal({"Dockerfile": "CMD java"})
    assert "Dockerfile:2" in refusal(image("STOPSIGNAL SIGNOPE"))


def test_variables_that_double_are_refused(refusal):
    assert "limit of 2000000" in refusal(image("ENV A=x", *["ENV A=$A$A"] * 60))
