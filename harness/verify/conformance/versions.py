"""Expands versions.yaml into one scenario for each case and release."""

from pathlib import Path

import yaml

from harness.verify.conformance import releases
from harness.verify.conformance.recording import Json


def scenarios() -> list[Json]:
    cases = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return [
        {
            "name": f"{name}@{boot}",
            "spring": {
                "boot": boot,
                "exit-takes": "300ms",
                "properties": case.get("properties", {}),
                **{key: case[key] for key in ["java", "web-threads"] if key in case},
            },
            "platform": {"kind": "process", "grace": "12s"},
            **{key: case[key] for key in ("beans", "tasks") if key in case},
            "stop": {"at": "1500ms"},
        }
        for name, case in cases.items()
        for boot in case.get("releases", releases.NEWEST.values())
    ]
