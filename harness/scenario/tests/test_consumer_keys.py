import pytest

HEAD = (
    'spring: {boot: "3.5"}\nstop: {at: 350ms, signal: kill}\ntasks:\n  orders:\n    takes: 100ms\n'
)


def text(keys, rest=""):
    return f"{HEAD}    consume: {{{keys}}}\n{rest}"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (text("rate: 5/s, poll-size: 0"), 6, "poll-size"),
        (text("rate: 5/s, poll-size: -1"), 6, "poll-size"),
        (text("rate: 5/s, concurrency: 0"), 6, "concurrency"),
        (text("rate: 5/s, commit: auto, commit-interval: 0"), 6, "commit-interval"),
        (text("rate: 5/s, commit: bach"), 6, "batch"),
        (text("rate: 5/s, pol-size: 1"), 6, "poll-size"),
        (text("rate: fast"), 6, "not a rate"),
        (text("rate: -5/s"), 6, "not a rate"),
        (text("rate: 99999999999999999999/s"), 6, "not a rate"),
        (text("rate: 5/0s"), 6, "is 0"),
        (text("rate: 999999999/36500d"), 6, "too long"),
        (text("rate: 0/s"), 6, "no message ever"),
        (text("poll-size: 5"), 6, "no message ever"),
        (text("backlog: 5, count: 4"), 6, "includes the backlog"),
        (text("rate: 5/s, join: 1s"), 6, "container"),
        (text("rate: 5/s, kind: loop, phase: 1"), 6, "loop"),
        (text("rate: 5/s, kind: loop, stopped-by: phase"), 6, "only a container"),
        (text("rate: 5/s", "    skip-if-running: true\n"), 7, "skip-if-running"),
        (text("rate: 5/s", "    executor: nobody\n"), 7, "nobody"),
        (text("rate: 5/s", "expect:\n  consumers: {order: {lost: 0}}\n"), 8, "orders"),
        (text("rate: 5/s", "expect:\n  consumers: {orders: {}}\n"), 8, "asserts nothing"),
        (text("rate: 5/s", "expect:\n  consumers: {orders: {processed: 1}}\n"), 8, "processed"),
    ],
)
def test_an_impossible_setting_is_refused_with_its_line(gracesim, write, content, line, cause):
    message = gracesim.refuses("run", write(content))
    assert f"scenario.yaml:{line}:" in message
    assert cause in message


def test_an_unknown_rate_gives_no_verdict(gracesim, write):
    file = write(text("rate: unknown"))
    assert "orders" in gracesim.refuses("run", file)


def figures(gracesim, file, *arguments):
    return gracesim.result("run", file, "--history", *arguments)["consumers"]["orders"]


@pytest.mark.parametrize("rate", ["12.5/s", "12.5", '"12.5"', "750/m", "1/80ms", "25 / PT2S"])
def test_the_spellings_of_one_rate(gracesim, write, rate):
    quick = ["--set", "tasks.orders.takes=0", "--at", "8s"]
    assert figures(gracesim, write(text(f"rate: {rate}")), *quick)["processed"] == 100


@pytest.mark.parametrize(
    ("properties", "redelivered"),
    [
        ([], 4),
        (["listener.ack-mode=RECORD"], 1),
        (["listener.ack-mode=record", "listener.type=batch"], 10),
        (["listener.ack-mode=manual"], 4),
        (["listener.ack-mode=manual_immediate"], 1),
        (["consumer.max-poll-records=2"], 2),
        (["listener.concurrency=2"], 8),
        (["consumer.max-poll-records=1", "consumer.enable-auto-commit=true"], 4),
        (
            [
                "consumer.max-poll-records=1",
                "consumer.enable-auto-commit=true",
                "consumer.auto-commit-interval=200ms",
            ],
            2,
        ),
    ],
)
def test_a_container_follows_boots_properties(gracesim, write, properties, redelivered):
    overrides = [word for each in properties for word in ("--set", f"spring.kafka.{each}")]
    assert figures(gracesim, write(text("backlog: 10")), *overrides)["redelivered"] == redelivered


@pytest.mark.parametrize("keys", ["poll-size: 500", "kind: loop, commit: batch"])
def test_a_key_beats_a_property_and_a_loop_has_none(gracesim, write, keys):
    override = ["--set", "spring.kafka.consumer.max-poll-records=2"]
    assert figures(gracesim, write(text(f"backlog: 10, {keys}")), *override)["redelivered"] == 4


def test_a_counting_ack_mode_qualifies_the_verdict(gracesim, write):
    override = ["--set", "spring.kafka.listener.ack-mode=count_time"]
    assert "ack modes" in gracesim("run", write(text("backlog: 10")), *override).stdout


def test_a_key_without_effect_warns(gracesim, write):
    done = gracesim("run", write(text("backlog: 10, shutdown-timeout: 1m")))
    assert "shutdown-timeout governs nothing" in done.stderr


@pytest.mark.parametrize(
    ("keys", "words", "doubtful"),
    [
        ("rate: 81/s", "longer queue", True),
        ("rate: 80/s", "longer queue", False),
        ("rate: 81/s, count: 500", "longer queue", False),
        ("rate: 1/s, kind: loop, stopped-by: hook, wakeup: true", "a hand-off", True),
        ("rate: 1/s, kind: loop, stopped-by: hook, wakeup: true, join: 1s", "a hand-off", False),
    ],
)
def test_what_one_stop_cannot_show_is_a_doubt(gracesim, write, keys, words, doubtful):
    file = write(text(keys, "    executor: applicationTaskExecutor\n"))
    bound = "expect.consumers.orders.lost=99999"
    done = gracesim("run", file, "--set", bound, "--set", "stop.signal=null", code=None)
    assert (words in done.stdout, done.returncode) == (doubtful, 4 if doubtful else 0)


@pytest.mark.parametrize(
    ("properties", "redelivered"),
    [
        ("spring.kafka.properties.max.poll.records=2", 2),
        ("spring.kafka.properties[max.poll.records]=2", 2),
        ("spring.kafka.properties.max.poll.records=2\nspring.kafka.consumer.maxPollRecords=3", 1),
        (
            "spring.kafka.consumer.properties.max.poll.records=2\nspring.kafka.consumer.max-poll-records=3",
            2,
        ),
    ],
)
def test_the_clients_own_names_count_too(gracesim, write, properties, redelivered):
    write(properties, "application.properties")
    file = write(text("backlog: 10").replace('"3.5"', '"3.5", config: application.properties'))
    assert figures(gracesim, file)["redelivered"] == redelivered


@pytest.mark.parametrize("name", ["max-poll-records", "properties.max.poll.records"])
def test_a_poll_size_of_0_in_boots_file_is_refused_there(gracesim, write, name):
    write(f"a=b\nspring.kafka.consumer.{name}=0\n", "application.properties")
    file = write(text("backlog: 10").replace('"3.5"', '"3.5", config: application.properties'))
    assert "application.properties:2" in gracesim.refuses("run", file)
