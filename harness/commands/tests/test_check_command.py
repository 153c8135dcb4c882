import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import must_complete


def kinds(report):
    return ["sweep" if "exact" in entry else "run" for entry in report["scenarios"]]


@pytest.mark.parametrize(
    ("stop", "flags", "expected"),
    [
        ({"at": "65s"}, [], ["run"]),
        ({"between": ["0", "20m"]}, [], ["sweep"]),
        ({}, [], ["sweep"]),
        ({"at": "65s", "between": ["0", "20m"]}, [], ["run", "sweep"]),
        ({"between": ["0", "20m"]}, ["--at", "65s"], ["run"]),
        ({"at": "65s"}, ["--between", "0,20m"], ["sweep"]),
    ],
)
def test_the_stop_picks_the_judge(gracesim, write, stop, flags, expected):
    assert kinds(gracesim.json("check", write(must_complete("9s", stop=stop)), *flags)) == expected


def test_each_variant_is_held_to_its_own_expect(gracesim, write):
    variants = {
        "known": {"platform.grace": "2s", "expect.tasks.export": "killed"},
        "surprise": {"platform.grace": "2s"},
    }
    path = write(must_complete("9s", stop={"at": "65s"}, variants=variants))
    results = gracesim.json("check", path, code=1)["scenarios"]
    assert [(r["variant"], r["passed"]) for r in results] == [
        (None, True),
        ("known", True),
        ("surprise", False),
    ]
    assert "--variant surprise" in results[2]["checks"][0]["replay"]


def test_a_folder_gives_a_line_for_a_pass_and_leaves_an_index_and_junit(gracesim, write, tmp_path):
    write(must_complete("9s", name="quick"), "all/a.yaml")
    write(must_complete("50s", name="slow", stop={"at": "65s"}), "all/deeper/b.yml")
    text = gracesim("check", tmp_path / "all", "--output-dir", tmp_path / "out", code=1).stdout
    assert text.endswith("PASS  quick\nPASS  quick (sweep)\nFAIL  slow\n2 passed, 1 failed\n")
    assert text.count("quick") == 2
    suites = ET.parse(tmp_path / "out/junit.xml").getroot()
    assert [suite.get("failures") for suite in suites] == ["0", "0", "1"]
    body = (tmp_path / "out/index.html").read_text().split("<body>")[1]
    assert body.index("slow") < body.index("quick")
