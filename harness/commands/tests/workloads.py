"""Small scenarios whose results can be worked out by hand, and a way to replay a command."""

import json
import os
import subprocess

AWAIT = "spring.task.scheduling.shutdown.await-termination"
PERIOD = f"{AWAIT}-period"
PHASE = "spring.lifecycle.timeout-per-shutdown-phase"
PAGES = ["text", "json", "html", "markdown", "junit"]
FORMATS = [*PAGES, "trace"]


def export(takes="50s", **keys):
    """One job at 1m and 11m. Boot 3.5 and the default grace each give it 30 s after a stop."""
    return {
        "name": "nightly export",
        "spring": {"boot": "3.5"},
        "tasks": {"export": {"fixed-rate": "10m", "initial-delay": "1m", "takes": takes}},
        "stop": {"at": "65s", "between": ["0", "20m"]},
    } | keys


def must_complete(takes="50s", **keys):
    return export(takes, expect={"tasks": {"export": "completed"}}, **keys)


def replay(gracesim, command, cwd=None):
    """Hands a printed command to a shell, and returns its exit code and its result."""
    done = subprocess.run(
        ["sh", "-c", f'gracesim() {{ "$PROGRAM" "$@"; }}; {command} --format json'],
        capture_output=True,
        env=os.environ | {"PROGRAM": str(gracesim.path)},
        cwd=cwd,
        check=False,
    )
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)["scenarios"][0]


def commands_in(text):
    return [line.strip() for line in text.splitlines() if line.startswith("    gracesim ")]
