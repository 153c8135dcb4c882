"""The HTML report as Chromium lays it out. The report has no script, so a frame measures it."""

import html
import json
import re
import shutil
import subprocess

import pytest

from harness.commands.tests.workloads import export, must_complete

MEASURE = """
const measure = (frame) => {
  const page = frame.contentDocument, style = (e) => frame.contentWindow.getComputedStyle(e);
  const boxes = (query) => [...page.querySelectorAll(query)].map((e) => e.getBoundingClientRect());
  return {
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    first: page.body.innerText.trim().split(/\\s/)[0],
    loaded: frame.contentWindow.performance.getEntriesByType("resource").length,
    killed: boxes(".track i.killed").map((box) => ({width: box.width, right: box.right})),
    missing: boxes(".track i.missing").map((box) => box.left),
    lines: boxes(".mark").map((box) => box.left),
    heat: [...page.querySelectorAll(".heat")].map((e) => style(e).background),
  };
};
onload = () => document.body.textContent = JSON.stringify(Object.fromEntries(
  [...document.querySelectorAll("iframe")].map((frame) => [frame.id, measure(frame)])));
"""
RARE = {"rare": {"once": "3d12h", "takes": "30007ms"}}
CROWD = {
    f"com.example.VeryLongServiceName{n}.run": {"once": "1m", "takes": "1h"} for n in range(200)
}
GRID = ["--vary", "platform.grace=5s,60s", "--vary", "tasks.export.takes=1s,20s"]
CASES = {
    "run": ("run", must_complete(), ["--grace", "20s"]),
    "week": ("sweep", export(tasks=RARE), ["--between", "0,7d"]),
    "crowd": ("sweep", export(tasks=CROWD), ["--pool-size", "200"]),
    "lanes": ("run", export(tasks=CROWD), ["--pool-size", "200"]),
    "grid": ("compare", export(), GRID),
}
WIDTHS = (360, 1200)


@pytest.fixture(scope="module")
def pages(gracesim):
    return {
        name: gracesim(
            command, "-", *flags, "--format=html", stdin=json.dumps(data), code=None
        ).stdout
        for name, (command, data, flags) in CASES.items()
    }


@pytest.fixture(scope="module")
def seen(pages, tmp_path_factory):
    browser = shutil.which("chromium")
    if not browser:
        pytest.skip("chromium is not on PATH")
    folder = tmp_path_factory.mktemp("browser")
    frames = "".join(
        f'<iframe id="{name}{width}" width="{width}" srcdoc="{html.escape(page)}"></iframe>'
        for name, page in pages.items()
        for width in WIDTHS
    )
    (folder / "frames.html").write_text(f"<!DOCTYPE html><script>{MEASURE}</script>{frames}")
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    done = subprocess.run(
        [browser, *flags, f"--user-data-dir={folder}", "--dump-dom", folder / "frames.html"],
        capture_output=True,
        text=True,
        timeout=300,
        check=True,
    )
    return json.loads(html.unescape(re.search("<body>(.*)</body>", done.stdout, re.S)[1]))


def test_a_page_is_small_and_needs_nothing_else(pages):
    for page in pages.values():
        assert len(page) < 2_000_000
        assert "prefers-color-scheme: dark" in page
        assert not re.search(r"<script|src=|href=|url\(|@import", page)


def test_nothing_is_loaded_and_nothing_overflows(seen):
    assert len(seen) == len(CASES) * len(WIDTHS)
    assert {
        name: (page["overflow"], page["loaded"]) for name, page in seen.items()
    } == dict.fromkeys(seen, (0, 0))


@pytest.mark.parametrize("width", WIDTHS)
def test_the_verdict_comes_first_and_a_cut_run_ends_at_sigkill(seen, width):
    page = seen[f"run{width}"]
    [killed], [missing], [_, sigkill] = page["killed"], page["missing"], page["lines"]
    assert page["first"] == "FAIL"
    assert [killed["right"], missing] == pytest.approx([sigkill, sigkill], abs=1)


@pytest.mark.parametrize("width", WIDTHS)
def test_7_ms_of_a_week_are_visible(seen, width):
    [killed] = seen[f"week{width}"]["killed"]
    assert killed["width"] >= 3


def test_each_of_200_threads_has_its_lane(seen):
    assert len(seen["lanes1200"]["killed"]) == 200


def test_a_heat_map_shades_the_one_harmful_cell(seen):
    safe, harmful, *others = seen["grid1200"]["heat"]
    assert others == [safe, safe]
    assert harmful != safe
