"""Fixtures for every pytest driver: run the program, write a scenario, read its JSON."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parent
PROGRAM = Path(os.environ.get("GRACESIM", ROOT / "build" / "gracesim")).resolve()
FAKETIME = "faketime/libfaketimeMT.so.1"

# A sanitizer's finding must not look like one of the program's own exit codes, and libfaketime
# is preloaded ahead of its runtime.
os.environ.setdefault("ASAN_OPTIONS", "exitcode=99:verify_asan_link_order=0")
os.environ.setdefault("UBSAN_OPTIONS", "exitcode=99:print_stacktrace=1")
os.environ.setdefault("G_DEBUG", "fatal-warnings")
# Reports wrap at this width, and pytest's workers set it.
os.environ.pop("COLUMNS", None)


class Gracesim:
    """The program under test. Each call asserts its exit code: 0, or `code`, or any for None."""

    path = PROGRAM

    def __call__(self, *arguments, code=0, env=None, cwd=ROOT, stdin="", timeout=120):
        done = subprocess.run(
            [self.path, *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            input=stdin,
            env=os.environ | (env or {}),
            cwd=cwd,
            timeout=timeout,
            check=False,
        )
        allowed = range(5) if code is None else [code]
        assert done.returncode in allowed, f"exit {done.returncode}\n{done.stdout}\n{done.stderr}"
        return done

    def json(self, command, *arguments, **options):
        return json.loads(self(command, "--format", "json", *arguments, **options).stdout)

    def result(self, command, *arguments, **options):
        """The one entry of a JSON result's "scenarios"."""
        [entry] = self.json(command, *arguments, **options)["scenarios"]
        return entry

    def refuses(self, *arguments, **options):
        """Standard error, after exit 2."""
        return self(*arguments, code=2, **options).stderr


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def gracesim():
    assert PROGRAM.is_file(), f"{PROGRAM} is not built; run ./run_all.sh --test"
    return Gracesim()


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes, or data as YAML, to a file under tmp_path, and returns its path."""

    def write_file(content, name="scenario.yaml"):
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture(scope="session")
def libfaketime():
    """The library's path, for LD_PRELOAD."""
    found = [*Path("/usr").glob(f"lib*/*/{FAKETIME}"), *Path("/usr").glob(f"lib*/{FAKETIME}")]
    assert found, "libfaketime is not installed"
    return str(found[0])
