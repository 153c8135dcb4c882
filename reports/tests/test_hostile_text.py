"""Names and texts from a user's files stay text in every format."""

import html.parser
import json
import re
import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import commands_in, export, replay

MARKUP = "<script>alert(1)</script>\"'&amp; ]]> | ``` `a` [b](http://c) @d %s%n {} $(e)"
CONTROLS = "\x1b[2J\x07\x9b\u202e\ufffe\n# f"
HOSTILE = MARKUP + CONTROLS
CALLS = [["run"], ["sweep"], ["compare", "--fail-if-worse"], ["tune", "--max-grace", "5s"]]


@pytest.fixture
def path(write):
    steps = [{"takes": "1s"}, {"name": HOSTILE, "takes": "50s", "unsafe": HOSTILE}]
    scenario = export(
        name=HOSTILE,
        description=HOSTILE,
        beans={MARKUP: {"type": "ThreadPoolTaskScheduler"}},
        tasks={MARKUP: {"once": "1m", "executor": MARKUP, "steps": steps}},
        variants={MARKUP: {"platform.grace": "5s"}},
        expect={"tasks": {"*": "completed"}},
    )
    return write(json.dumps(scenario), "it's <b>\x1b[31m\n|`a`\udcff.json")


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def outside_code(markdown):
    return re.sub(r"^(`{3,})\n.*?\n\1$", "", markdown, flags=re.M | re.S)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_every_format(gracesim, path, tmp_path, call):
    out = tmp_path / "out"
    gracesim(call[0], path, *call[1:], "--output-dir", out, code=1)
    files = {file.name: file.read_text("utf-8") for file in out.iterdir()}
    for text in files.values():
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", text)
    assert MARKUP in files["report.txt"]
    assert json.dumps(HOSTILE).lower() in files["report.json"].lower()
    assert ET.fromstring(files["junit.xml"])[0].get("name").startswith(MARKUP)

    page = Page(files["index.html"])
    assert MARKUP in page.text
    assert not page.tags & {"script", "a", "img", "link"}
    assert page.attributes <= {
        "class",
        "style",
        "title",
        "data-title",
        "lang",
        "charset",
        "name",
        "content",
        "http-equiv",
    }

    plain = re.sub(r"\\.", "", outside_code(files["report.md"]))
    assert not re.search(r"[<\[\]`]|://|@d|^# f", plain, flags=re.M)
    for table in re.findall(r"(?:^\|.*\n)+", plain, flags=re.M):
        assert len({row.count("|") for row in table.splitlines()}) == 1


def test_a_replay_survives_any_path_and_name(gracesim, path):
    arguments = ("run", path, "--variant", MARKUP)
    [command] = commands_in(gracesim(*arguments, code=1).stdout)
    code, result = replay(gracesim, command)
    assert (code, result["variant"], result["exit"]["at_ms"]) == (1, MARKUP, 70000)


def test_an_error_message_holds_no_escape(gracesim, tmp_path):
    for arguments in (["run", tmp_path / "\x1b[2J"], ["\x1b[2J"], ["run", "--\x1b[2J"]):
        assert "\x1b" not in gracesim.refuses(*arguments)
