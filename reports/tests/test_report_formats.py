import json
import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import FORMATS, PAGES, export, must_complete

FILES = {
    "text": "report.txt",
    "json": "report.json",
    "html": "index.html",
    "markdown": "report.md",
    "junit": "junit.xml",
    "trace": "trace.json",
}
CALLS = {
    "run": ([], FORMATS),
    "sweep": ([], PAGES),
    "compare": (["--vary", "platform.grace=5s", "--fail-if-worse"], PAGES),
    "tune": (["--max-grace", "5s"], PAGES),
}
# What the JUnit schema of Jenkins allows: an element's children and attributes.
JUNIT = {
    "testsuites": ({"testsuite"}, {"name", "tests", "failures", "errors", "time"}),
    "testsuite": (
        {"testcase", "system-out"},
        {"name", "tests", "failures", "errors", "skipped", "time"},
    ),
    "testcase": ({"failure", "error", "skipped"}, {"name", "classname", "time"}),
    "failure": (set(), {"type", "message"}),
    "error": (set(), {"type", "message"}),
    "skipped": (set(), {"message"}),
    "system-out": (set(), set()),
}


@pytest.mark.parametrize("command", CALLS)
def test_a_folder_holds_every_format_and_each_exits_alike(gracesim, write, tmp_path, command):
    flags, formats = CALLS[command]
    arguments = (command, write(must_complete()), *flags)
    out = tmp_path / "new" / "out"
    gracesim(*arguments, "--output-dir", out, code=1)
    assert {path.name for path in out.iterdir()} == {FILES[name] for name in formats}
    for name in formats:
        printed = gracesim(*arguments, "--format", name, code=1, env={"COLUMNS": ""}).stdout
        assert printed == (out / FILES[name]).read_text()


@pytest.mark.parametrize("command", CALLS)
def test_the_bytes_ignore_zone_locale_and_date(gracesim, write, tmp_path, libfaketime, command):
    scenario = must_complete({"min": "40s", "max": "50s"}, name="caf\u00e9 \u65e5\u672c")
    scenario["tasks"]["tick"] = {"cron": "0 */7 * * * *", "takes": "1.5s"}
    lives = [] if command == "run" else ["--lives", "3"]
    arguments = (command, write(scenario, "\u00e9.yaml"), *CALLS[command][0], *lives)
    elsewhere = {
        "TZ": "Pacific/Chatham",
        "LC_ALL": "de_DE.ISO-8859-1",
        "LANGUAGE": "de",
        "LD_PRELOAD": libfaketime,
        "FAKETIME": "@2031-03-30 01:30:00",
        "ASAN_OPTIONS": "verify_asan_link_order=0:exitcode=99",
    }
    for folder, env in (("here", {"TZ": "UTC", "LC_ALL": "C.UTF-8"}), ("there", elsewhere)):
        gracesim(*arguments, "--output-dir", tmp_path / folder, env=env, code=1)
    for name in CALLS[command][1]:
        here, there = (tmp_path / folder / FILES[name] for folder in ("here", "there"))
        assert here.read_bytes() == there.read_bytes()


def test_junit_has_a_case_for_each_expectation_and_counts_them(gracesim, write, tmp_path):
    expect = {"exit-code": 137, "tasks": {"ex*": {"outcome": "completed", "runs": 1}}}
    write(export(expect=expect, name="asserting"), "all/a.yaml")
    write(export(), "all/b.yaml")
    write("nonsense: 1", "all/c.yaml")
    root = ET.fromstring(gracesim("run", tmp_path / "all", "--format", "junit", code=2).stdout)
    for element in root.iter():
        children, attributes = JUNIT[element.tag]
        assert {child.tag for child in element} <= children
        assert set(element.attrib) == attributes
    for element in (root, *root):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            assert int(element.get(count)) == len(element.findall(f".//{tag}"))
    assert [(case.get("name"), [c.tag for c in case]) for case in root.iter("testcase")] == [
        ("exit-code", []),
        ("tasks.export.outcome (ex*)", ["failure"]),
        ("tasks.export.runs (ex*)", []),
        ("verdict", ["skipped"]),
        ("verdict", ["error"]),
    ]
    assert "gracesim run" in root.find(".//failure").text


def test_a_trace_has_threads_runs_waits_and_signals_in_microseconds(gracesim, write):
    trace = gracesim("run", write(export()), "--await", "20s", "--format", "trace").stdout
    events = json.loads(trace)["traceEvents"]
    threads = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    assert {
        (threads[e["tid"]], e["name"], e["ts"], e["dur"]) for e in events if e["ph"] == "X"
    } == {
        ("taskScheduler-1", "export", 60_000_000, 25_000_000),
        ("shutdown", "await: taskScheduler", 65_000_000, 20_000_000),
    }
    assert ("SIGTERM", 65_000_000) in {(e["name"], e["ts"]) for e in events if e["ph"] == "i"}


def test_markdown_stays_short(gracesim, write, tmp_path):
    for n in range(10):
        write(must_complete("9s", name="fine"), f"all/{n}.yaml")
    tasks = {f"job{n}": {"once": "1m", "takes": "1h"} for n in range(200)}
    write(export(tasks=tasks, expect={"exit-code": 0}, name="crowded"), "all/z.yaml")
    text = gracesim("run", tmp_path / "all", "--format", "markdown", code=1).stdout
    assert text.startswith("## gracesim run: 10 passed, 1 failed\n\n### FAIL: crowded\n")
    assert "list 175 more" in text
    assert len(text.splitlines()) < 60


@pytest.mark.parametrize("command", ["run", "sweep"])
def test_measures_are_nested_in_json_and_shown_on_every_page(gracesim, write, command):
    scenario = export()
    scenario["tasks"]["export"]["lock"] = {"at-most-for": "1h"}
    path = write(scenario)
    stuck = gracesim.result(command, path)["locks"]["export"]["stuck_ms"]
    assert (stuck if command == "run" else stuck["worst"]) > 59 * 60_000
    for name in PAGES:
        assert "stuck" in gracesim(command, path, "--format", name).stdout
