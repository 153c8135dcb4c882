"""systemd units."""

import pytest

OPTION = "-Dspring.task.scheduling.pool.size"
VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"


def unit(*lines, name="shop.service"):
    return {name: "\n".join(["[Service]", "ExecStart=/usr/bin/java -jar shop.jar", *lines, ""])}


@pytest.mark.parametrize(
    ("span", "seconds"),
    [
        ("45", 45),
        ("1min30s", 90),
        ("1min 31s", 91),
        ("1m", 60),
        ("1.25min", 75),
        (".5", 0.5),
        ("500ms", 0.5),
        ("2 h", 7200),
        ("30seconds", 30),
        ("1 30", 31),
        ("1M", 2629800),
        ("0", None),
        ("infinity", None),
    ],
)
def test_accepted_spans(explain, span, seconds):
    assert explain(unit(f"\tTimeoutStopSec = {span}")).deadlines == (0, seconds)


@pytest.mark.parametrize("span", ["30S", "-1", "5.", "Infinity", '"30"', "30 # note", ""])
def test_a_bad_span_leaves_the_earlier_one(explain, span):
    found = explain(unit("TimeoutStopSec=40", f"TimeoutStopSec={span}"))
    assert (found.deadlines, found.rules) == ((0, 40), {"platform-setting-ignored"})


def test_which_line_sets_the_timeout(explain):
    assert explain(unit()).deadlines == (0, 90)
    assert explain(unit("TimeoutStopSec=40", "TimeoutSec=50")).deadlines == (0, 50)
    assert explain(unit("timeoutstopsec=40", "[Install]", "TimeoutStopSec=5")).deadlines == (0, 90)
    assert explain(unit("SendSIGKILL=no")).deadlines == (0, None)


def test_drop_ins_follow_in_the_order_of_their_names(explain):
    drop_ins = {
        f"shop.service.d/{n}.conf": f"[Service]\r\nTimeoutStopSec={n}\r\n" for n in (50, 40)
    }
    assert explain(unit("TimeoutStopSec=5") | drop_ins, only="shop.service").deadlines == (0, 50)


@pytest.mark.parametrize(
    ("commands", "deadlines"),
    [
        (["/bin/kill $MAINPID"], (0, 90)),
        (["/bin/sleep 10", "/bin/kill -s TERM $MAINPID"], (10, 100)),
        (["-/bin/sleep 500", "/bin/sleep 1"], (90, 180)),
        (["/bin/sleep 60", "/bin/sleep 60"], (120, 210)),
        (["/drain", ""], (0, 90)),
    ],
)
def test_each_stop_command_has_a_timeout_of_its_own(explain, commands, deadlines):
    assert explain(unit(*(f"ExecStop={command}" for command in commands))).deadlines == deadlines


def test_a_stop_command_of_unknown_length_is_asked_for(refusal):
    assert "shop.service:3" in refusal(unit("ExecStop=/usr/bin/curl localhost/drain"))


@pytest.mark.parametrize(("mode", "fate"), [("control-group", "delivered"), ("mixed", "fatal")])
def test_the_kill_mode_decides_what_a_wrapper_does(explain, mode, fate):
    start = "ExecStart=/bin/sh -c 'java -jar shop.jar | logger'"
    assert explain(unit("ExecStart=", start, f"KillMode={mode}")).fate == fate


def test_variables_and_options(explain):
    options = f'Environment=A=1 "OPTS=-Xmx1g {OPTION}=4"'
    assert explain(unit(options, "ExecStart=java $OPTS \\", "# x", " -jar shop.jar")).size[0] == "4"
    files = unit("EnvironmentFile=-/etc/shop.env", f"Environment={VARIABLE}=2")
    assert "/etc/shop.env" in explain(files)["qualifications"][0]
    assert explain(files | {"shop.env": f"{VARIABLE}=3"}, only="shop.service").size[0] == "3"


def test_malformed_units_name_their_line(refusal):
    assert "shop.service:3" in refusal(unit("[Install"))
    assert "shop.service:3" in refusal(unit("ExecStart=java 'open"))
    assert "no [Service]" in refusal({"shop.service": "[Unit]\nDescription=shop"})
