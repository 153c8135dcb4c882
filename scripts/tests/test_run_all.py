import html
import json
import os
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.builds

JOB = {
    "spring": {"boot": "3.5"},
    "tasks": {"job": {"fixed-rate": "1m", "takes": "10s"}},
    "expect": {"tasks": {"job": "completed"}},
}


@pytest.fixture
def run_all(root, tmp_path):
    def run(*arguments, code=0, env=None):
        done = subprocess.run(
            [root / "run_all.sh", *arguments],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return run


def test_a_named_scenario_gives_json_alone_from_any_folder(run_all):
    output = run_all("--scenario", "catalogue/pending-retry", "--format", "json").stdout
    [result] = json.loads(output)["scenarios"]
    assert result["exit"]["code"] == 143
    assert result["exit"]["at_ms"] - result["sigterm_ms"] == 2650


def test_every_listed_scenario_is_judged_and_reported(run_all, root):
    for name in ("index.html", "junit.xml"):
        (root / "reports/out" / name).unlink(missing_ok=True)
    results = json.loads(run_all("--format", "json").stdout)["scenarios"]
    listed = run_all("--list").stdout.splitlines()
    assert "catalogue/pending-retry" in listed
    assert len({result["name"] for result in results}) == len(listed)
    assert results[-1]["name"] in html.unescape((root / "reports/out/index.html").read_text())
    assert "<testcase" in (root / "reports/out/junit.xml").read_text()


def test_a_path_is_the_callers_and_flags_are_passed_on(run_all, write):
    write(JOB | {"stop": {"at": "1s"}}, "my job.yaml")
    run_all("--scenario", "my job.yaml")
    assert "killed" in run_all("--scenario=my job.yaml", "--grace", "2s", code=1).stdout


def test_a_window_is_swept(run_all, write):
    write(JOB | {"stop": {"between": ["0", "5m"]}})
    output = run_all("--scenario", "scenario.yaml", "--format", "json").stdout
    assert json.loads(output)["scenarios"][0]["exact"]


def test_compare_shows_the_variants(run_all, write):
    write(JOB | {"variants": {"short": {"platform.grace": "5s"}}})
    output = run_all("--compare", "scenario.yaml", "--format", "json").stdout
    assert json.loads(output)["variants"][1]["name"] == "short"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scenario", "catalogue/pending-rety"], "did you mean catalogue/pending-retry?"),
        (["--scenario"], "needs a scenario"),
        (["--compare", "--format", "json"], "needs a scenario"),
        (["--test", "--real"], "do not go together"),
        (["--list", "--grace", "1s"], "takes nothing else"),
        (["--scenario", "catalogue/pending-retry", "--grase", "1s"], "--grace"),
    ],
)
def test_bad_usage_exits_2(run_all, arguments, message):
    assert message in run_all(*arguments, code=2).stderr


@pytest.fixture
def without_glib(write):
    """PATH for a system that lacks GLib's headers, whose apt-get only tells what it was asked."""
    scripts = {
        "pkg-config": f'[ "$2" != glib-2.0 ] && exec {shutil.which("pkg-config")} "$@"',
        "apt-get": 'echo "apt-get was asked: $*"; exit 100',
        "sudo": 'exec "$@"',
    }

    def path_on(system):
        scripts["grep"] = f'case "$*" in *os-release) [ {system} = debian ];; *) exit 2;; esac'
        for name, script in scripts.items():
            file = write(f"#!/bin/sh\n{script}\n", f"bin/{name}")
            file.chmod(0o755)
        return {"PATH": f"{file.parent}:{os.environ['PATH']}"}

    return path_on


def test_on_debian_it_says_what_it_installs_first(run_all, without_glib):
    done = run_all(code=3, env=without_glib("debian"))
    assert done.stdout == ""
    assert done.stderr.startswith("run_all.sh: installing with apt-get: libglib2.0-dev\n")
    assert "install -y --no-install-recommends libglib2.0-dev\n" in done.stderr


def test_elsewhere_it_names_what_is_missing(run_all, without_glib):
    message = run_all(code=3, env=without_glib("fedora")).stderr
    assert "libglib2.0-dev" in message
    assert "apt-get" not in message
