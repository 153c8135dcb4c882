import os
import shutil
import subprocess

import pytest

GENERATED = shutil.ignore_patterns(
    ".git", ".venv", "build", "build-*", "out", "target", "__pycache__", ".*_cache", ".hypothesis"
)


@pytest.fixture(scope="session")
def shell():
    """Runs a Bash script, with any further arguments as $1 and on, and asserts its exit code."""
    anonymous_git = {"GIT_CONFIG_GLOBAL": os.devnull} | {
        f"GIT_{role}_{field}": "test"
        for role in ("AUTHOR", "COMMITTER")
        for field in ("NAME", "EMAIL")
    }

    def run(script, *arguments, cwd=None, env=None, code=0):
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script, "bash", *map(str, arguments)],
            cwd=cwd,
            env=os.environ | anonymous_git | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=1200,
            check=False,
        )
        assert done.returncode == code, f"{script}\n{done.stdout}\n{done.stderr}"
        return done.stdout

    return run


@pytest.fixture(scope="session")
def copy_sources(root):
    return lambda folder: shutil.copytree(root, folder, ignore=GENERATED)
