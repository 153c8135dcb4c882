"""gracesim reads each case as real Boot did."""

import json
from pathlib import Path

import pytest

from harness.application.config.tests.boot_cases import CASES

ANSWERS = json.loads(Path(__file__).with_name("boot_answers.json").read_text())
RUNS = [(name, boot) for name, case in CASES.items() for boot in case.boots]
# The reference application has no Jackson, so Boot 3 and 4 fell back on a parser that takes broken
# JSON and reads null as text. gracesim reads JSON strictly, and here differs from the recording.
WITH_STRICT_JSON = {
    ("the order of sources", "3.5"): ANSWERS["cases"]["the order of sources"]["2.7"],
    ("the order of sources", "4.0"): ANSWERS["cases"]["the order of sources"]["2.7"],
    ("broken json", "3.5"): "does not start",
}


def manifests_for(case):
    """The same start as a pod, whose outside files come from a ConfigMap."""
    keys = {name: f"file{index}" for index, name in enumerate(case.outside)}
    container = {
        "name": "app",
        "workingDir": "/app",
        "command": ["java", *case.options, "-jar", "app.jar"],
        "args": case.arguments,
        "env": [{"name": name, "value": value} for name, value in case.environment.items()],
        "volumeMounts": [{"name": "files", "mountPath": "/app"}],
    }
    items = [{"key": key, "path": name} for name, key in keys.items()]
    volume = {"name": "files", "configMap": {"name": "files", "items": items}}
    data = {key: case.outside[name] for name, key in keys.items()}
    pod = {"kind": "Pod", "spec": {"containers": [container], "volumes": [volume]}}
    files = {"kind": "ConfigMap", "metadata": {"name": "files"}, "data": data}
    return {"kind": "List", "items": [pod, files]}


@pytest.mark.parametrize(("name", "boot"), RUNS)
def test_binds_what_boot_bound(gracesim, write, name, boot):
    case = CASES[name]
    for file, text in (case.files or {"application.yml": ""}).items():
        write(text, f"classes/{file}")
    write(manifests_for(case), "pod.yaml")
    path = write({"spring": {"boot": boot, "config": "classes"}, "platform": {"from": "pod.yaml"}})
    answer = WITH_STRICT_JSON.get((name, boot), ANSWERS["cases"][name][boot])
    if answer == "does not start":
        assert "classes/" in (error := gracesim.refuses("explain", path)) or "pod.yaml:" in error
        return
    explained = gracesim.json("explain", path)
    defaults = ANSWERS["defaults"][boot]
    bound = {
        key: str(setting.get("ms", setting["value"]))
        for key, setting in explained["properties"].items()
        if setting["origin"] != "Boot default"
    }
    expected = defaults | answer
    fallback = ["z"] if "default" in name and "another" in name else ["default"]
    profiles = expected.pop("spring.profiles.active")
    assert explained["profiles"] == (profiles.split(",") if profiles else fallback)
    assert {key: bound.get(key, defaults[key]) for key in expected} == expected


@pytest.mark.parametrize("boot", ANSWERS["defaults"])
def test_shows_boots_own_defaults(gracesim, write, boot):
    path = write({"spring": {"boot": boot}, "tasks": {"get": {"request": {}, "takes": "1s"}}})
    shown = gracesim.json("explain", path)["properties"]
    assert len(shown) >= 9
    for key, setting in shown.items():
        value = setting["value"]
        in_millis = f"{value[:-1]}000" if value[:-1].isdigit() and value[-1] == "s" else value
        assert ANSWERS["defaults"][boot][key] == in_millis, key
