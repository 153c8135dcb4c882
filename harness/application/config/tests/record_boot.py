"""Asks real Boot what it binds in each case, and writes boot_answers.json. Needs Java and Maven.

python3 -m harness.application.config.tests.record_boot [CASE...]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.application.config.tests.boot_cases import CASES, EVERY_ERA, Case
from harness.verify.conformance import reference

ANSWERS = Path(__file__).with_name("boot_answers.json")
REFUSED = "does not start"
IN_A_POD = {"KUBERNETES_SERVICE_HOST": "localhost", "KUBERNETES_SERVICE_PORT": "443"}


def write_files(folder: Path, files: dict[str, str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def ask(case: Case, boot: str) -> dict[str, str]:
    """Empty if Boot does not start."""
    with tempfile.TemporaryDirectory() as scratch:
        class_path = write_files(Path(scratch, "classes"), case.files)
        command = reference.command(boot, f"-Xbootclasspath/a:{class_path}", *case.options)
        done = subprocess.run(
            [*command, "--print-properties", *case.arguments],
            cwd=write_files(Path(scratch, "work"), case.outside),
            env={"PATH": os.environ["PATH"]} | IN_A_POD | case.environment,
            capture_output=True,
            text=True,
            check=False,
        )
    lines = [line for line in done.stdout.splitlines() if line.startswith("bound ")]
    pairs = [line.removeprefix("bound ").split("=", 1) for line in lines]
    return {name: value for name, value in pairs if done.returncode == 0}


def main(names: list[str]) -> None:
    answers = json.loads(ANSWERS.read_text()) if names else {"defaults": {}, "cases": {}}
    for boot in () if names else EVERY_ERA:
        answers["defaults"][boot] = ask(Case(), boot)
    for name in names or CASES:
        answers["cases"][name] = {}
        for boot in CASES[name].boots:
            bound = ask(CASES[name], boot)
            defaults = answers["defaults"][boot]
            changed = {key: value for key, value in bound.items() if value != defaults[key]}
            answers["cases"][name][boot] = changed if bound else REFUSED
    ANSWERS.write_text(json.dumps(answers, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
