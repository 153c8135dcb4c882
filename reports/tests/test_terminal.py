import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios

import pytest

from harness.commands.tests.workloads import export


def on_terminal(gracesim, *arguments, columns=80, env=None, stream="stdout"):
    leader, follower = pty.openpty()
    fcntl.ioctl(follower, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    settings = os.environ | {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": ""} | (env or {})
    output = b""
    with subprocess.Popen([gracesim.path, *arguments], env=settings, **{stream: follower}):
        os.close(follower)
        # Linux ends a terminal's output with an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(leader, 4096):
                output += chunk
    os.close(leader)
    return output.decode().replace("\r\n", "\n")


def test_colour_needs_a_terminal_without_no_color(gracesim, write):
    path = write(export())
    assert "\x1b[31m" in on_terminal(gracesim, "run", path)
    assert "\x1b" not in on_terminal(gracesim, "run", path, env={"NO_COLOR": "1"})
    assert "\x1b" not in on_terminal(gracesim, "run", path, "--format", "markdown")
    assert "\x1b" not in gracesim("run", path).stdout


@pytest.mark.parametrize("columns", [60, 80, 120])
@pytest.mark.parametrize("command", ["run", "sweep"])
def test_the_text_fits_the_terminal(gracesim, write, command, columns):
    text = on_terminal(gracesim, command, write(export()), columns=columns, env={"NO_COLOR": "1"})
    widths = [len(line) for line in text.splitlines() if "gracesim run" not in line]
    assert columns - 10 < max(widths) <= columns


def test_long_work_shows_progress_on_a_terminal_alone(gracesim, write, libfaketime):
    # Every look at the clock moves it on by a second, so any work is long.
    slow = {
        "LD_PRELOAD": libfaketime,
        "FAKETIME": "@2030-01-01 00:00:00 i1",
        "ASAN_OPTIONS": "verify_asan_link_order=0:exitcode=99",
    }
    arguments = ("sweep", write(export({"min": "1s", "max": "9s"})), "--lives", "5", "--jobs", "1")
    shown = on_terminal(gracesim, *arguments, env=slow, stream="stderr")
    assert re.fullmatch(r"(\rsweeping +\d+%)+\r +\r", shown)
    assert gracesim(*arguments, env=slow).stderr == ""


def test_the_timeline_shows_the_cut_and_what_never_happened(gracesim, write):
    lines = gracesim("run", write(export()), "--await", "20s").stdout.splitlines()
    run = next(line for line in lines if line.startswith("  taskScheduler-1"))
    wait = next(line for line in lines if line.startswith("  shutdown"))
    assert "=K..." in run
    assert run.index("K.") == wait.index("!")


def test_a_strip_shows_7_ms_of_a_week(gracesim, write):
    scenario = export(tasks={"rare": {"once": "3d12h", "takes": "30007ms"}})
    scenario["beans"] = {"taskScheduler": {"execute-existing-delayed-tasks": False}}
    text = gracesim("sweep", write(scenario), "--between", "0,7d").stdout
    strip = next(line.split()[1] for line in text.splitlines() if "rare" in line and "k." in line)
    assert strip.index("k") == pytest.approx(len(strip) / 2, abs=1.5)
