"""`compare`, through "is this change better or worse?" and "what would an upgrade change?"."""

import xml.etree.ElementTree as ET

import pytest

from harness.commands.tests.workloads import AWAIT, PERIOD, commands_in, export, replay

AWAITING = {"await 20s": {AWAIT: True, PERIOD: "20s"}}


def test_an_await_of_20s_is_worse_than_the_default_for_a_25s_job(gracesim, write):
    path = write(export("25s", variants=AWAITING))
    first, second = gracesim.json("compare", path)["variants"]
    assert (first["set"], first["result"]["tasks"]["export"]["harmful_share"]) == ({}, 0)
    assert (second["name"], second["set"]) == ("await 20s", {AWAIT: "true", PERIOD: "20s"})
    assert second["result"]["tasks"]["export"]["share"]["killed"] == pytest.approx(10 / 1200)
    text = gracesim("compare", path, "--fail-if-worse", code=1).stdout
    assert "killed 0.83% (worse)" in text
    assert f"{PERIOD} gave it 20s" in text
    [command] = commands_in(text)
    assert replay(gracesim, command)[1]["tasks"]["export"]["outcome"] == "killed"


def test_the_gate_passes_an_improvement_and_fails_its_reverse(gracesim, write):
    old, new = write(export("50s"), "old.yaml"), write(export("40s"), "new.yaml")
    text = gracesim("compare", old, new, "--fail-if-worse").stdout
    assert "(better)" in text
    assert ["Task", "base", "change"] in [line.split() for line in text.splitlines()]
    gracesim("compare", old, old, "--fail-if-worse")
    xml = gracesim("compare", new, old, "--fail-if-worse", "--format", "junit", code=1).stdout
    assert "export" in ET.fromstring(xml).find(".//failure").get("message")


def test_a_new_task_that_can_be_hurt_is_worse(gracesim, write):
    grown = export("1s")
    grown["tasks"]["added"] = {"once": "5m", "takes": "2m"}
    old, new = write(export("1s"), "old.yaml"), write(grown, "new.yaml")
    text = gracesim("compare", old, new, "--fail-if-worse", code=1).stdout
    assert "absent -> killed" in text
    assert text.index("\n  added ") < text.index("\n  export ")
    gracesim("compare", new, old, "--fail-if-worse")


def test_an_upgrade_names_the_rule_that_differs(gracesim, write):
    arguments = ("compare", write(export("25s")), "--boot", "2.7", "--vary", "spring.boot=3.5")
    [change] = gracesim.json(*arguments)["variants"][1]["changes"]
    assert (change["task"], change["trend"]) == ("export", "better")
    assert "pools-join-phases" in change["rules"]
    assert "pools-join-phases" in gracesim(*arguments).stdout


def test_virtual_threads_lose_the_stop_phase(gracesim, write):
    arguments = ("compare", write(export("25s")), "--vary", "spring.threads.virtual.enabled=true")
    [change] = gracesim.json(*arguments)["variants"][1]["changes"]
    assert (change["trend"], change["rules"]) == ("worse", ["virtual-threads"])


def test_one_instant_gives_run_entries(gracesim, write):
    path = write(export("25s", variants=AWAITING))
    variants = gracesim.json("compare", path, "--at", "61s")["variants"]
    assert [v["result"]["tasks"]["export"]["outcome"] for v in variants] == ["completed", "killed"]
    assert variants[0]["result"] == gracesim.result("run", path, "--at", "61s")
    gracesim("compare", path, "--at", "61s", "--fail-if-worse", code=1)
    gracesim("compare", path, "--at", "70s", "--fail-if-worse")


def test_variants_share_the_widest_window(gracesim, write):
    path = write(export(stop={}))
    variants = gracesim.json("compare", path, "--vary", "tasks.export.fixed-rate=60d")["variants"]
    widest = gracesim.result("sweep", path, "--set", "tasks.export.fixed-rate=60d")["to_ms"]
    assert gracesim.result("sweep", path)["to_ms"] < widest
    assert [variant["result"]["to_ms"] for variant in variants] == [widest, widest]


def test_two_keys_multiply_into_a_heat_map(gracesim, write):
    grid = ("--vary", "platform.grace=10s,20s", "--vary", "tasks.export.takes=10s,22s,34s")
    arguments = ("compare", write(export()), *grid)
    variants = gracesim.json(*arguments)["variants"]
    assert len(variants) == 7
    assert variants[2]["set"] == {"platform.grace": "10s", "tasks.export.takes": "22s"}
    rows = [line.split() for line in gracesim(*arguments).stdout.splitlines()]
    assert ["10s", "0", "2", "4"] in rows
    assert ["20s", "0", "0.33", "2.3"] in rows


def test_a_varied_value_may_hold_commas(gracesim, write):
    vary = ("--vary", "tasks.export.takes=[1s, 2s],3s")
    variants = gracesim.json("compare", write(export()), *vary)["variants"]
    assert [variant["set"].get("tasks.export.takes") for variant in variants] == [
        None,
        "[1s, 2s]",
        "3s",
    ]


def test_a_grid_of_millions_is_refused(gracesim, write):
    values = ",".join(f"{n}s" for n in range(1, 200))
    keys = ("platform.grace", "platform.pre-stop", "spring.exit-takes")
    message = gracesim.refuses("compare", write(export()), *(f"--vary={k}={values}" for k in keys))
    assert "limit of 256" in message


def test_a_gate_over_a_task_that_never_ran_is_inconclusive(gracesim, write):
    path = write(export("25s", variants=AWAITING))
    text = gracesim("compare", path, "--between", "0,30s", "--fail-if-worse", code=4).stdout
    assert "export never starts in this window" in text


def test_a_broken_side_gives_no_comparison(gracesim, write):
    good, bad = write(export(), "good.yaml"), write("tasks: [", "bad.yaml")
    done = gracesim("compare", good, good, bad, "--fail-if-worse", code=2)
    assert (done.stdout, "bad.yaml" in done.stderr) == ("", True)


def gate(gracesim, write, base, change, code):
    files = write(base, "base.yaml"), write(change, "change.yaml")
    return gracesim("compare", *files, "--fail-if-worse", code=code).stdout


def poll(**keys):
    return {
        "spring": {"boot": "3.5"},
        "tasks": {"poll": {"fixed-delay": "10m", "takes": "2s"}},
        **keys,
    }


def test_sigkill_becoming_likelier_is_worse(gracesim, write):
    slow = poll(beans={"slow": {"type": "resource", "destroy-takes": "60s"}})
    assert "SIGKILL ends 100%" in gate(gracesim, write, poll(), slow, 1)
    gate(gracesim, write, slow, slow, 0)


def test_an_expectation_that_stops_holding_is_worse(gracesim, write):
    quick = poll(expect={"exit-within": "10s"})
    slow = quick | {"beans": {"slow": {"type": "resource", "destroy-takes": "15s"}}}
    assert "exit-within no longer holds" in gate(gracesim, write, quick, slow, 1)
    gate(gracesim, write, slow, slow, 0)


def test_a_new_task_that_never_starts_cannot_pass(gracesim, write):
    base = poll(stop={"between": [0, "2h"]}, expect={"tasks": {"*": ["completed", "idle"]}})
    nightly = {"nightly": {"cron": "0 0 3 * * *", "takes": "10m"}}
    assert "nightly" in gate(gracesim, write, base, base | {"tasks": base["tasks"] | nightly}, 4)


@pytest.mark.parametrize(
    ("hour", "takes", "code"), [("*", "50s", 0), ("*", "55s", 1), ("*/2", "50s", 1)]
)
def test_a_rename_alone_is_no_worse(gracesim, write, hour, takes, code):
    base = poll(tasks={"export": {"cron": "0 0 * * * *", "takes": "50s"}})
    change = poll(tasks={"upload": {"cron": f"0 0 {hour} * * *", "takes": takes}})
    gate(gracesim, write, base, change, code)


def test_a_dropped_interval_firing_is_worse_only_where_expect_forbids_it(gracesim, write):
    crowded = poll()
    crowded["tasks"]["tick"] = {"fixed-rate": "1s", "takes": "10ms"}
    strict = {"expect": {"tasks": {"*": ["completed", "idle"]}}}
    gate(gracesim, write, poll(), crowded, 0)
    gate(gracesim, write, poll() | strict, crowded | strict, 1)
    gate(gracesim, write, crowded, crowded | strict, 0)


@pytest.mark.parametrize(("takes", "code"), [("2s", 0), ("50s", 1)])
def test_a_base_without_durations_leaves_the_change_to_its_own_expect(gracesim, write, takes, code):
    expect = {"tasks": {"export": "completed"}}
    gate(gracesim, write, export("unknown"), export(takes, expect=expect), code)


def test_a_base_that_is_not_there_is_bad_input(gracesim, write):
    gracesim.refuses("compare", "misspelt.yaml", write(poll()), "--fail-if-worse")


def test_two_copies_that_read_one_tree_cannot_pass(gracesim, write):
    scenario = poll()
    scenario["spring"]["config"] = str(write("", "application.properties"))
    files = write(scenario, "base/s.yaml"), write(scenario, "s.yaml")
    assert "same-tree" in gracesim("compare", *files, "--fail-if-worse", code=4).stdout
