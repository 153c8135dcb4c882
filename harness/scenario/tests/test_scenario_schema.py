"""The schema, the reader and the reference agree on the format."""

import json

import jsonschema
import pytest
import yaml

from harness.scenario.tests.faults import AT, BOOT, IN_THE_TABLES


class TextLoader(yaml.SafeLoader):
    """Leaves instants as text, as editors do."""


TextLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


@pytest.fixture(scope="module")
def validator(gracesim):
    schema = json.loads(gracesim("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_every_shipped_scenario_is_valid(validator, root):
    paths = sorted((root / "scenarios").rglob("*.yaml"))
    assert len(paths) > 40
    for path in paths:
        validator.validate(yaml.load(path.read_text(), TextLoader))


@pytest.mark.parametrize("line", [line for line, _ in IN_THE_TABLES])
def test_what_the_readers_tables_refuse_is_invalid(validator, line):
    assert not validator.is_valid(yaml.load(BOOT + AT + line, TextLoader))


@pytest.mark.parametrize(
    "value",
    [
        0,
        "0",
        30,
        "30",
        "1.5s",
        "1h30m",
        "30m1h",
        "1m5ms",
        "PT10M",
        "P1DT",
        "P",
        "s",
        "",
        "-1s",
        True,
    ],
)
def test_both_judge_a_duration_alike(gracesim, write, validator, value):
    scenario = {"spring": {"boot": "3.5"}, "stop": {"at": value}}
    accepted = gracesim("run", write(scenario), code=None).returncode == 0
    assert validator.is_valid(scenario) == accepted


def test_only_a_file_that_extends_another_may_be_partial(validator):
    partial = {"tasks": {"job": {"takes": "1s"}, "gone": None}}
    assert not validator.is_valid(partial)
    assert validator.is_valid(partial | {"extends": "base.yaml"})


def described_keys(schema):
    if isinstance(schema, dict):
        properties = schema.get("properties", {}) if schema.get("type") == "object" else {}
        yield from (key for key, value in properties.items() if "description" in value)
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from described_keys(part)


def test_every_key_is_in_the_docs(validator, root):
    docs = "".join(path.read_text() for path in (root / "docs").glob("*.md"))
    keys = set(described_keys(validator.schema))
    assert {"boot", "p99", "on-destroy"} <= keys
    assert {key for key in keys if f"`{key}`" not in docs and f"{key}:" not in docs} == set()
