import os
import resource
import subprocess
import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import FORMATS, must_complete

JUDGES = ["run", "sweep", "check", "compare"]


@pytest.fixture
def passing(write):
    return write(must_complete("9s", variants={"same": {"seed": 2}}), "in/good.yaml")


def exit_code(gracesim, *arguments, **options):
    return subprocess.run([gracesim.path, *arguments], check=False, **options).returncode


@pytest.mark.parametrize("command", JUDGES)
def test_an_empty_folder(gracesim, write, passing, command):
    folder = write("not a scenario", "empty/notes.txt").parent
    assert "holds no scenario" in gracesim.refuses(command, passing, folder)


@pytest.mark.parametrize("command", JUDGES)
def test_a_glob_that_matches_nothing(gracesim, tmp_path, command):
    assert "*.yaml" in gracesim.refuses(command, tmp_path / "*.yaml")


@pytest.mark.parametrize(
    ("link", "target"), [("up", "."), ("a.yaml", "a.yaml"), ("b.yaml", "gone")]
)
def test_a_link_that_leads_nowhere(gracesim, passing, link, target):
    (passing.parent / link).symlink_to(target)
    done = gracesim("run", passing.parent, code=2)
    assert link in done.stderr
    assert done.stdout.count("nightly export") == 1


def test_a_pipe_in_a_folder_is_not_waited_on(gracesim, passing):
    os.mkfifo(passing.parent / "pipe.yaml")
    assert "not a regular file" in gracesim.refuses("run", passing.parent, timeout=20)


def test_one_bad_file_hides_nothing_and_shows_in_every_format(gracesim, write, passing):
    write("spring: {boot: 3.5}\ntaks: {}\n", "in/bad.yaml")
    write(must_complete(name="failing"), "in/worse.yaml")
    report = gracesim.json("run", passing.parent, code=2)
    assert [entry["passed"] for entry in report["scenarios"]] == [True, False]
    assert "bad.yaml:2:1" in report["errors"][0]["message"]
    for name in FORMATS:
        assert "bad.yaml" in gracesim("run", passing.parent, "--format", name, code=2).stdout


@pytest.mark.parametrize("command", [*JUDGES, "tune"])
def test_a_closed_pipe(gracesim, passing, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert exit_code(gracesim, command, passing, stdout=pipe) == 3


def test_a_closed_standard_output(gracesim, passing):
    assert exit_code(gracesim, "run", passing, preexec_fn=lambda: os.close(1)) == 3


@pytest.mark.parametrize("name", FORMATS)
def test_a_full_disk(gracesim, passing, name):
    with open("/dev/full", "wb") as full:
        assert exit_code(gracesim, "run", passing, "--format", name, stdout=full) == 3


def test_a_report_folder_that_cannot_be_made(gracesim, passing):
    assert "cannot create" in gracesim("run", passing, "--output-dir", passing, code=3).stderr


def test_a_report_that_does_not_fit_leaves_the_earlier_one_whole(gracesim, passing, tmp_path):
    out = tmp_path / "out"
    gracesim("run", passing, "--output-dir", out)
    before = {path.name: path.read_bytes() for path in out.iterdir()}
    code = exit_code(
        gracesim,
        *("run", passing, "--at", "66s", "--output-dir", out),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert code == 3
    assert {path.name: path.read_bytes() for path in out.iterdir()} == before


def test_bad_input_replaces_an_earlier_passing_report(gracesim, passing, tmp_path):
    gracesim("run", passing, "--output-dir", tmp_path)
    passing.write_text("tasks: [")
    gracesim.refuses("run", passing, "--output-dir", tmp_path)
    assert ET.parse(tmp_path / "junit.xml").getroot().get("errors") == "1"
