"""Children that misbehave, and a probe that is itself stopped."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

READY = "echo 'Started App in 0.1 seconds';"
# A grandchild in the background, and one that has left both its parent and its session.
FAMILY = 'sleep 300 & echo $! >>"$0"; (setsid sleep 300 & echo $! >>"$0"); echo $$ >>"$0";'


@pytest.fixture
def probe(gracesim, scenario):
    def run(script, *options, code=0, argument="sh", **keys):
        file = scenario(**{"tasks": {}} | keys)
        command = ["--", "sh", "-c", script, argument]
        return gracesim("probe", file, "--tolerance", "10s", *options, *command, code=code)

    return run


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def living(pids):
    return [pid for pid in pids.read_text().split() if Path("/proc", pid).exists()]


def test_nothing_is_left_running(probe, tmp_path):
    pids = tmp_path / "pids"
    probe(f"{FAMILY} {READY} wait", argument=pids)
    assert len(pids.read_text().split()) == 3
    assert living(pids) == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_when_the_probe_is_stopped(gracesim, scenario, write, number):
    pids = write("", "pids")
    script = f"trap '' INT TERM; {FAMILY} {READY} wait"
    command = [gracesim.path, "probe", scenario(), "--at", "4m", "--", "sh", "-c", script, pids]
    with subprocess.Popen(command, start_new_session=True) as probe:
        try:
            wait_until(lambda: len(living(pids)) == 3)
        finally:
            os.killpg(probe.pid, number)
        assert probe.wait(30) != 0
    if number == signal.SIGKILL:
        wait_until(lambda: not living(pids))
    assert living(pids) == []


@pytest.mark.parametrize(
    "flood", ["yes", "yes job began", "yes job ended", "tr '\\0' x </dev/zero"]
)
def test_a_flood_takes_bounded_memory_and_delays_no_signal(gracesim, scenario, flood):
    file = scenario(tasks={"job": {"once": "1h", "takes": "1s"}}, stop={"at": "1s"})
    script = f"{READY} {flood}"
    command = [gracesim.path, "probe", file, "--", "sh", "-c", script]
    # ASan would otherwise hold on to what was freed.
    env = os.environ | {"ASAN_OPTIONS": "quarantine_size_mb=1:exitcode=99"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as probe:
        output = probe.stdout.read()
        _, status, usage = os.wait4(probe.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1, 4)
    assert "143 at +" in output
    # The figure includes the memory of this process, from which the probe was forked.
    ours = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024
    assert usage.ru_maxrss < ours + 100_000


def test_a_ready_line_needs_no_newline(probe):
    assert "143 at +" in probe("printf '\\377\\0up'; sleep 60", "--ready", "up$").stdout


def test_a_child_that_closes_its_output_is_still_stopped(probe):
    assert "143 at +" in probe(f"{READY} exec >&- 2>&-; sleep 60").stdout


def test_a_child_that_dies_before_it_is_ready(probe):
    message = probe("echo port 8080 is taken; exit 7", code=3).stderr
    assert "exited with code 7 before it was ready" in message
    assert "port 8080 is taken" in message


def test_a_child_that_ends_before_the_signal_differs_whatever_its_code(probe):
    assert "before any signal" in probe(f"{READY} exit 143", "--at", "1m", code=1).stdout


def test_every_wait_has_a_limit(probe):
    assert "before it was ready" in probe("sleep 60", "--timeout", "200ms", code=3).stderr
    deaf = f"trap '' TERM; {READY} sleep 60"
    limit = ["--timeout", "2s"]
    assert (
        "before it had exited" in probe(deaf, *limit, platform={"kind": "process"}, code=3).stderr
    )
    job = {"job": {"once": "0", "takes": "1s"}}
    assert '"job" had started' in probe(deaf, *limit, "--when", "job", tasks=job, code=3).stderr


def test_no_shell_reads_the_command(gracesim, scenario, write, tmp_path):
    mark = tmp_path / "mark"
    assert "cannot run" in gracesim.refuses("probe", scenario(), "--", f"touch {mark}")
    without_interpreter = write(f"touch '{mark}'\n", "script")
    without_interpreter.chmod(0o755)
    assert "Exec format error" in gracesim.refuses("probe", scenario(), "--", without_interpreter)
    words = f"$(touch {mark}); *"
    assert words in gracesim("probe", scenario(), "--", "echo", words, code=3).stderr
    assert not mark.exists()


@pytest.mark.parametrize("log", ["/dev/full", "no-such-folder/out.log"])
def test_a_log_that_cannot_be_kept_is_no_pass(probe, log):
    assert log in probe(f"{READY} sleep 60", "--log", log, code=3).stderr
