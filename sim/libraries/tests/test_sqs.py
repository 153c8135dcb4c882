"""Spring Cloud AWS's container: its blocking stop, its limit in flight and its acknowledgements."""

import pytest

CLIENT_CLOSES = 2000


@pytest.fixture
def stop(gracesim, write):
    def at(instant, takes, boot="3.5", listeners=("parcels",), grace="90s", task=None, **keys):
        consume = {"library": "sqs"} | {key.replace("_", "-"): v for key, v in keys.items()}
        content = {
            "spring": {
                "boot": boot,
                "properties": {"spring.lifecycle.timeout-per-shutdown-phase": "1s"},
            },
            "platform": {"grace": grace},
            "tasks": {
                name: {"consume": dict(consume), "takes": takes} | (task or {})
                for name in listeners
            },
        }
        options = ("--at", f"{instant}ms", "--history")
        result = gracesim.json("run", write(content), *options)["scenarios"][0]
        counts = result["consumers"][listeners[-1]]
        return (
            result["exit"]["at_ms"] - instant - CLIENT_CLOSES * (result["exit"]["code"] == 143),
            result["tasks"][listeners[-1]]["outcome"],
            (counts["processed"], counts["lost"], counts["redelivered"]),
        )

    return at


def test_ten_are_in_flight_and_the_phase_timeout_does_not_limit_them(stop):
    assert stop(1000, "8s", backlog=25) == (7000, "completed", (10, 0, 0))


def test_containers_stop_side_by_side(stop):
    assert stop(1000, "1m", backlog=3, listeners=("a", "b")) == (20000, "interrupted", (0, 0, 3))


def test_an_idle_container_waits_for_its_poll(stop):
    assert stop(3000, "1s", backlog=1)[0] == 8000


def test_what_the_last_poll_brings_is_worked_on(stop):
    assert stop(1000, "2s", rate="1/5s") == (7000, "completed", (1, 0, 0))


def test_a_long_message_holds_the_next_poll_back_for_ten_seconds(stop):
    assert stop(10500, "15s", rate="1/1s")[2][0] == 1
    assert stop(11500, "15s", rate="1/1s")[2][0] == 10


@pytest.mark.parametrize(
    ("boot", "keys", "after", "again"),
    [
        ("3.5", {}, 4000, 0),
        ("3.0", {}, 3000, 3),
        ("3.0", {"ack_threshold": 0, "ack_interval": 0}, 3000, 0),
        ("3.0", {"ack_threshold": 3}, 3000, 3),
        ("3.5", {"ack_threshold": 2}, 23000, 1),
        ("3.5", {"ack_threshold": 2, "grace": "10s"}, 10000, 1),
    ],
)
def test_pending_acknowledgements(stop, boot, keys, after, again):
    assert stop(1000, "4s", boot, backlog=3, **keys) == (after, "completed", (3, 0, again))


def test_a_fifo_queue_works_through_its_poll_in_turn(stop):
    assert stop(1000, "3s", backlog=25, ordered=True) == (20000, "interrupted", (7, 0, 1))


def test_work_that_is_handed_off_is_acknowledged_at_once(stop):
    task = {"executor": "new-thread"}
    assert stop(1000, "1m", backlog=3, task=task)[1:] == ("killed", (0, 3, 0))
