"""Turns a scenario file into one that both the reference application and `probe` can take."""

from pathlib import Path
from typing import Any

import yaml

from harness.verify.conformance.recording import Json

EVENT = r"reference -?\d+ %s (?<run>\d+) {task}$"
LOG = {"ready": r"reference -?\d+ ready "} | {
    sign: EVENT % event
    for sign, event in {
        "start": "started",
        "end": "completed",
        "interrupted": "interrupted",
        "failed": "failed",
        "queued": "accepted",
        "rejected": "rejected",
    }.items()
}


class UnplayableError(Exception):
    """Says why the reference application alone cannot play a scenario."""


def merge(base: Any, override: Any) -> Any:
    if not isinstance(override, dict):
        return override
    merged = dict(base) if isinstance(base, dict) else {}
    merged |= {key: merge(merged.get(key), value) for key, value in override.items()}
    return {key: value for key, value in merged.items() if value is not None}


def _anchor_paths(section: Json, key: str, folder: Path) -> None:
    if names := section.get(key):
        section[key] = [
            str(folder / name) for name in ([names] if isinstance(names, str) else names)
        ]


class _Loader(yaml.SafeLoader):
    """Leaves instants, decimals, `on` and `no` as text, as gracesim does."""


for _tag in ("timestamp", "float"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)
_Loader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value.lower(), node.value),
)


def _flatten(properties: Json, prefix: str = "") -> Json:
    flat: Json = {}
    for key, value in properties.items():
        nested = isinstance(value, dict)
        flat |= _flatten(value, f"{prefix}{key}.") if nested else {prefix + key: value}
    return flat


def read(path: Path) -> Json:
    scenario: Json = yaml.load(path.read_text(encoding="utf-8-sig"), _Loader)
    spring = scenario.get("spring") or {}
    _anchor_paths(spring, "config", path.resolve().parent)
    _anchor_paths(scenario.get("platform") or {}, "from", path.resolve().parent)
    if spring.get("properties"):
        spring["properties"] = _flatten(spring["properties"])
    base = read(path.parent / scenario.pop("extends")) if "extends" in scenario else {}
    merged: Json = merge(base, scenario)
    return merged


def _pin(takes: Any) -> Any:
    """The two sides would draw different durations, so both get the same typical one."""
    if takes == "unknown":
        raise UnplayableError("a duration is unknown")
    if isinstance(takes, list):
        return [_pin(each) for each in takes]
    if isinstance(takes, dict):
        return takes["samples"][0] if "samples" in takes else takes.get("median", takes.get("max"))
    return takes


def load(path: Path) -> Json:
    scenario = read(path)
    tasks = scenario.get("tasks", {}).values()
    if "replicas" in scenario or any(task.keys() & {"consume", "lock"} for task in tasks):
        raise UnplayableError("it needs a broker or a lock store")
    if any("beside" in bean for bean in scenario.get("beans", {}).values()):
        raise UnplayableError("a pool stands beside Boot's own")
    if "at" not in scenario.get("stop", {}):
        raise UnplayableError("it has no stop.at")
    for task in tasks:
        task.pop("log", None)
        for part in [task, *task.get("steps", [])]:
            if "takes" in part:
                part["takes"] = _pin(part["takes"])
    judged_elsewhere = ("expect", "variants")
    return {key: scenario[key] for key in scenario if key not in judged_elsewhere} | {"log": LOG}
