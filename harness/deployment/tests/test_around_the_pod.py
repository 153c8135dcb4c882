"""Requests that come after the stop begins, the pod's other containers, and the image's Java."""

import json

import pytest

PROXY = {"name": "sql", "image": "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2"}
SERVICE = {"kind": "Service", "spec": {"selector": {"app": "shop"}}}


def sleeps(seconds):
    return {"lifecycle": {"preStop": {"sleep": {"seconds": seconds}}}}


def pod(*others, app=None, first=(), **labels):
    containers = [*others, {"name": "shop", "image": "shop"} | (app or {})]
    metadata = {"name": "shop", "labels": {"app": "shop"} | labels}
    spec = {"containers": containers, "initContainers": list(first)}
    return {"pod.yaml": {"kind": "Pod", "metadata": metadata, "spec": spec}}


@pytest.fixture
def run(gracesim, write):
    def run_with(files, task, code=0, **sections):
        for name, content in files.items():
            write(content, name)
        scenario = {"spring": {"boot": "3.5"}, "platform": {"from": list(files)}}
        scenario |= {"tasks": {"job": task}, "stop": {"at": "1050ms"}} | sections
        return gracesim.result("run", write(scenario), code=code)

    return run_with


@pytest.mark.parametrize(("hook", "rejected"), [({}, 50), (sleeps(3), 20), (sleeps(5), 0)])
def test_requests_are_refused_until_the_endpoint_is_withdrawn(run, explain, hook, rejected):
    files = pod(app=hook) | {"service.yaml": SERVICE}
    result = run(files, {"request": {"every": "100ms"}, "takes": "10ms"})
    assert result["tasks"]["job"]["rejected"] == rejected
    assert ("traffic-after-sigterm" in explain(files).rules) == (rejected > 0)


def test_only_a_service_that_selects_the_pod_counts(explain):
    other = {"kind": "Service", "spec": {"selector": {"app": "shop", "role": "cache"}}}
    assert "traffic-after-sigterm" not in explain(pod() | {"service.yaml": other}).rules
    assert "traffic-after-sigterm" in explain(pod(app=sleeps(5)), endpoint_lag="20s").rules


@pytest.mark.parametrize(
    ("files", "outcome", "found"),
    [
        (pod(PROXY), "failed", True),
        (pod(PROXY | sleeps(3), app=sleeps(5)), "failed", True),
        (pod(PROXY | sleeps(3)), "failed", False),
        (pod(PROXY | sleeps(20)), "completed", False),
        (pod(PROXY | {"args": ["--max-sigterm-delay", "20s"]}), "completed", False),
        (pod(PROXY | {"command": ["/proxy", "-term_timeout=20s"]}), "completed", False),
        (pod(first=[PROXY | {"restartPolicy": "Always"}]), "completed", False),
    ],
)
def test_a_database_proxy_ends_the_work_that_goes_through_it(run, explain, files, outcome, found):
    job = {"fixed-delay": "1m", "takes": "10s"}
    beans = {"db": {"type": "resource", "library": "data-source"}}
    assert run(files, job | {"uses": "sql"})["tasks"]["job"]["outcome"] == outcome
    assert run(files, job | {"uses": "db"}, beans=beans)["tasks"]["job"]["outcome"] == outcome
    assert run(files, job)["tasks"]["job"]["outcome"] == "completed"
    assert ("proxy-stops-first" in explain(files).rules) == found


def test_a_hook_of_unknown_length_is_a_doubt_where_the_container_is_used(run):
    waits = {"lifecycle": {"preStop": {"exec": {"command": ["/wait-for-app"]}}}}
    job = {"fixed-delay": "1m", "takes": "10s"}
    expect = {"tasks": {"job": "completed"}}
    run(pod(PROXY | waits), job, expect=expect)
    assert "sql" in str(run(pod(PROXY | waits), job | {"uses": "sql"}, 4, expect=expect)["doubts"])


def test_other_containers_and_an_injected_mesh(explain):
    assert explain(pod({"name": "helper"})).rules >= {"container-stops-first"}
    meshed = {"sidecar.istio.io/inject": "true"}
    assert "proxy-stops-first" in explain(pod(**meshed)).rules
    native = meshed | {"sidecar.istio.io/nativeSidecar": "true"}
    assert "proxy-stops-first" not in explain(pod(**native)).rules


@pytest.mark.parametrize(("needs", "found"), [([], True), ([{"containerName": "envoy"}], False)])
def test_ecs_stops_a_dependency_last(explain, needs, found):
    containers = [{"name": "envoy"}, {"name": "shop", "dependsOn": needs}]
    files = {"task.json": json.dumps({"containerDefinitions": containers})}
    assert ("proxy-stops-first" in explain(files).rules) == found


@pytest.mark.parametrize(
    ("image", "java"),
    [
        ("eclipse-temurin:17.0.9_9-jre-jammy", "17"),
        ("registry.access.redhat.com/ubi8/openjdk-17:1.18", "17"),
        ("gcr.io/distroless/java21-debian12", "21"),
        ("gcr.io/distroless/java-debian10:11", "11"),
        ("bellsoft/liberica-openjre-alpine:21.0.10", "21"),
        ("ibm-semeru-runtimes:open-25-jre", "25"),
        ("maven:3.9-amazoncorretto-21", "21"),
        ("openjdk:8u342-jre", "8"),
        ("example.org/base/java:21-distroless", "21"),
        ("ubuntu:24.04", None),
        ("example.org/java-base:2024.1", None),
    ],
)
def test_the_last_stages_image_gives_the_java_version(explain, image, java):
    explained = explain({"Dockerfile": f"FROM eclipse-temurin:22 AS build\nFROM {image}"})
    assert explained["settings"].get("spring.java", {}).get("value") == java
