import subprocess
import time

import pytest

READY = "echo 'Started App in 0.1 seconds';"

pytestmark = pytest.mark.usefixtures("libfaketime")


def test_times_are_the_childs(gracesim, scenario):
    file = scenario(
        platform={"grace": "5m"},
        spring={"boot": "3.5", "properties": {"spring.lifecycle.timeout-per-shutdown-phase": "4m"}},
        tasks={"job": {"fixed-delay": "1h", "takes": "200s"}},
        stop={"at": "20s"},
    )
    script = f"trap : TERM; {READY} echo job began; sleep 200; echo job ended; exit 143"
    options = ["--speed", 60, "--tolerance", "100s"]
    seen = gracesim.result("probe", file, *options, "--", "sh", "-c", script)
    assert seen["tasks"]["job"]["outcome"] == "completed"
    assert 100_000 < seen["exit"]["at_ms"] < 300_000


def test_clock_sets_the_date_for_child_and_prediction(gracesim, scenario, tmp_path):
    file = scenario(log={}, tasks={"job": {"cron": "0 0 1 * * *", "takes": "1s"}})
    log = tmp_path / "log"
    options = ["--clock", "2031-05-06T07:08:00Z", "--log", log, "--tolerance", "10s"]
    command = ["--", "sh", "-c", f"date -u +%FT%R; {READY} sleep 60"]
    seen = gracesim.result("probe", file, *options, *command, env={"TZ": "Asia/Tokyo"}, code=4)
    assert log.read_text().startswith("2031-05-06T07:08\n")
    assert seen["clock_start"].startswith("2031-05-06T07:08")


def test_a_child_that_sheds_the_library_is_detected(gracesim, scenario):
    command = ["--", "env", "-u", "LD_PRELOAD", "sh", "-c", f"{READY} sleep 60"]
    message = gracesim("probe", scenario(), "--speed", 2, *command, code=3).stderr
    assert "does not speed up real I/O" in message
    assert 'libfaketime has no effect on "sh"' in message


def test_a_static_child_is_detected(gracesim, scenario, write, tmp_path):
    source = '#include <unistd.h>\nint main(void) { return write(1, "up\\n", 3) + pause(); }\n'
    subprocess.run(["cc", "-static", "-o", tmp_path / "still", write(source, "up.c")], check=True)
    options = ["--ready", "up", "--speed", 10]
    message = gracesim("probe", scenario(), *options, "--", tmp_path / "still", code=3).stderr
    assert 'libfaketime has no effect on "still"' in message


def test_a_child_whose_log_shows_the_real_time_is_detected(gracesim, scenario):
    now = int(time.time())
    seconds = [time.strftime("%FT%TZ", time.gmtime(now + ahead)) for ahead in range(30)]
    command = ["--", "sh", "-c", 'printf "%s starting\\n" "$@"; sleep 60', "sh", *seconds]
    done = gracesim("probe", scenario(), "--clock", "2001-01-01T00:00:00Z", *command, code=3)
    assert "shows the real time" in done.stderr


def test_a_missing_library_is_named(gracesim, scenario):
    env = {"GRACESIM_LIBFAKETIME": "/no/such/library.so"}
    done = gracesim("probe", scenario(), "--speed", 2, "--", "true", env=env, code=3)
    assert "install the faketime package" in done.stderr
