"""Every command in a ```sh block of the README and the docs must exit 0.

A page's blocks run in order, each from the root of one copy of the sources, with gracesim on PATH.
"""

import os
import re
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.builds

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])

# The only commands that are left out.
NOT_RUN = {
    "would run this test again": r"run_all\.sh --test|\.ci/run",
    "needs Java": r"run_all\.sh.* --(real|agent)|\bcpack |\b(java|mvn) |harness[./]conformance",
    "needs root": r"\bsudo ",
}


def blocks_of(text):
    for block in re.findall(r"^ *```sh\n(.*?)^ *```", text, re.M | re.S):
        commands = block.replace("\\\n", "").splitlines()
        yield "\n".join(c for c in commands if not re.search("|".join(NOT_RUN.values()), c))


def test_only_the_listed_kinds_of_command_are_left_out():
    page = "```sh\none \\\n--two\nsudo three \\\n--four\n./run_all.sh --test\n```\n```text\nno\n```"
    assert list(blocks_of(page)) == ["one --two"]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if any(blocks_of(p.read_text()))], ids=lambda page: page.name
)
def test_commands(gracesim, copy_sources, shell, tmp_path, page):
    copy = copy_sources(tmp_path / "gracesim")
    # These two lead back to the checkout, which is built already.
    (copy / "run_all.sh").unlink()
    (copy / "run_all.sh").symlink_to(ROOT / "run_all.sh")
    (copy / "build").symlink_to(gracesim.path.parent)
    path = f"{gracesim.path.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"
    for block in blocks_of(page.read_text()):
        shell(block, cwd=copy, env={"PATH": path, "HOME": str(tmp_path)})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
