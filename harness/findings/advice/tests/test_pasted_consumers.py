"""Advice for a listener container, pasted into the applications that are played for real."""

import json
import re
import subprocess

import pytest

from harness.verify.conformance.applications import classpath
from harness.verify.conformance.brokers.cases import CASES

BY_NAME = {case.name: case for case in CASES}
TIMEOUT, IMMEDIATE = "setShutdownTimeout", "setStopImmediate(true)"
# The time for one message, and what the advice must hold.
ADVICE = {
    "rabbit/idle-4.2.0": ("9s", f"container.{TIMEOUT}"),
    "rabbit/direct-4.2.0": ("9s", "<DirectMessageListenerContainer>"),
    "stream/rabbit-2.3": ("9s", "<AbstractMessageListenerContainer>"),
    "stream/rabbit-4.2.0": ("9s", "<MessageListenerContainer>"),
    "stream/kafka-long-poll-4.2.0": ("3s", IMMEDIATE),
    "kafka/manual-4.2.0": ("9s", "spring.kafka.listener.immediate-stop=true"),
}


def tune(gracesim, project, takes):
    file = project / "shutdown.yaml"
    file.unlink(missing_ok=True)
    gracesim("init", project, "-o", file)
    text = file.read_text().replace("takes: unknown", f"takes: {takes}")
    file.write_text(text.replace("rate: unknown", "backlog: 20"))
    done = gracesim(
        "tune", file, "--between", "0,10s", "--max-grace", "20s", "--format", "json", code=None
    )
    return json.loads(done.stdout)


def follow_advice(gracesim, project, takes):
    pastes = tune(gracesim, project, takes)["paste"]
    for paste in pastes:
        if paste["language"] == "java":
            imports, code = re.split(r"\n\n", paste["lines"], maxsplit=1)
            configuration = "@org.springframework.context.annotation.Configuration"
            (project / "src/main/java/com/acme/Pasted.java").write_text(
                f"package com.acme;\n{imports}\n{configuration} class Pasted {{\n{code}\n}}"
            )
        elif paste["language"] == "properties":
            with (project / "src/main/resources/application.properties").open("a") as file:
                print(paste["lines"], file=file)
    return "\n".join(paste["lines"] for paste in pastes)


@pytest.mark.parametrize("name", ADVICE)
def test_nothing_is_left_to_change_once_it_is_pasted(gracesim, name):
    takes, says = ADVICE[name]
    with BY_NAME[name].checkout() as project:
        assert says in follow_advice(gracesim, project, takes)
        again = tune(gracesim, project, takes)
    assert (again["found"], again["set"]) == (True, {})


@pytest.mark.builds
@pytest.mark.parametrize(
    "name", ["rabbit/idle-4.2.0", "stream/rabbit-4.2.0", "stream/kafka-long-poll-4.2.0"]
)
def test_it_compiles(gracesim, name):
    with BY_NAME[name].checkout() as project:
        follow_advice(gracesim, project, ADVICE[name][0])
        javac = ["javac", "-proc:none", "-cp", classpath.of_project(project), "-d", project]
        done = subprocess.run([*javac, *project.rglob("Pasted.java")], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_listeners_of_one_factory_get_one_customizer(gracesim, write):
    tasks = {
        name: {"consume": {"library": "rabbit", "backlog": 1}, "takes": takes}
        for name, takes in [("orders", "8s"), ("refunds", "12s")]
    }
    tuned = gracesim.json("tune", write({"spring": {"boot": "3.5"}, "tasks": tasks}), code=None)
    longest = tuned["set"]["tasks.refunds.consume.shutdown-timeout"]
    assert re.findall(rf"{TIMEOUT}\((\d+)000\)", str(tuned["paste"])) == [longest.removesuffix("s")]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"library": "rabbit", "own-factory": True}, f"(container -> container.{TIMEOUT}("),
        ({"library": "rabbit", "shutdown-timeout": "6s"}, "In place of that call"),
        ({"library": "sqs"}, "options.listenerShutdownTimeout(java.time.Duration.ofMillis("),
        ({"library": "other", "stopped-by": "pre-destroy"}, "Let it wait"),
    ],
)
def test_where_no_customizer_reaches(gracesim, write, keys, says):
    tasks = {"orders": {"consume": keys | {"backlog": 1}, "takes": "25s"}}
    file = write({"spring": {"boot": "3.5"}, "tasks": tasks})
    tuned = gracesim.json("tune", file, "--between", "0,1m", code=None)
    assert says in str(tuned["paste"])
