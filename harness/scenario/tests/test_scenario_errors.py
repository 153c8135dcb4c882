"""Bad input exits 2 and names the file, the line, the column and the cause."""

import re

import pytest

from harness.scenario.tests.faults import AT, BOOT, IN_THE_MEANING, IN_THE_TABLES


@pytest.mark.parametrize(("line", "cause"), IN_THE_TABLES + IN_THE_MEANING)
def test_a_fault_is_placed_and_explained(gracesim, write, line, cause):
    error = gracesim.refuses("run", write(BOOT + AT + line))
    assert re.search(r"scenario\.yaml:3:\d+: ", error)
    assert cause in error


def test_the_column_is_the_values(gracesim, write):
    assert ":3:19: " in gracesim.refuses("run", write(BOOT + AT + "platform: {grace: 30}"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (AT, 'needs the key "spring"'),
        (AT + "spring: {boot: 2.2}", "older than 2.3"),
        (AT + "spring: {boot: three}", "not a release"),
        (AT + "spring: {boot: 3.5, properties: {a: {b: 1}, a.b: 2}}", 'repeated key "a.b"'),
        (AT + "spring: {boot: 3.1, web-threads: virtual}", "Boot 3.2"),
        (AT + "spring: {boot: 3.1}\nbeans: {s: {type: SimpleAsyncTaskScheduler}}", "Boot 3.2"),
        (BOOT + "stop: {between: [2s, 2s]}", "stop.between is empty"),
        (BOOT + "stop: {between: [2s]}", "2 entries"),
        (BOOT + AT + "---\n" + BOOT, "a second document"),
        ("name:\u00a0a\n" + BOOT, "line 1 has a no-break space"),
        ("- a list", "a map of keys"),
        ("spring:\n\tboot: 3.5", "not tabs"),
    ],
)
def test_whole_files(gracesim, write, text, cause):
    assert cause in gracesim.refuses("run", write(text))


def test_an_error_in_an_extended_file_names_that_file(gracesim, write):
    write(BOOT + "platform: {grace: soon}", "base/base.yaml")
    assert "base/base.yaml:2:" in gracesim.refuses("run", write("extends: base/base.yaml\n" + AT))
