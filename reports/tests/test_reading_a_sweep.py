"""A service with many tasks still gives a result that can be read."""

import re

from harness.commands.tests.workloads import export

SAFE = {"*": ["completed", "idle"]}


def service(count=18, takes="50s", **keys):
    tasks = {
        f"valueSetsService.clean{n:02}ByLanguageCache": {"fixed-rate": "1h", "takes": takes}
        for n in range(count)
    }
    spring = {"boot": "2.7", "properties": {"spring.task.scheduling.pool.size": count}}
    return export(tasks=tasks, spring=spring, stop={}, expect={"tasks": SAFE}) | keys


def test_what_is_alike_is_said_once_and_verbose_lists_the_rest(gracesim, write):
    text = gracesim("sweep", write(service()), code=1).stdout
    assert len(text.splitlines()) < 60
    assert text.count("by a stop at") == text.count("expected completed or idle") == 1
    assert "and 14 more" in text
    assert "Next:" in "".join(text.splitlines()[:6])
    whole = gracesim("sweep", write(service()), "--verbose", code=1).stdout
    assert whole.count("by a stop at") == whole.count("expected completed or idle") == 18


def test_the_headline_of_a_pass_counts_no_risk(gracesim, write):
    expect = {"tasks": {"*": ["interrupted", "completed", "idle"]}}
    headline = gracesim("sweep", write(service(expect=expect))).stdout.splitlines()[2]
    assert headline.startswith("PASS")
    assert "risk" not in headline


def test_a_pass_names_the_harm_of_which_nothing_was_expected(gracesim, write):
    text = gracesim("sweep", write(export(expect={"exit-within": "1m"}))).stdout
    assert "no outcome is expected of: export" in text


def test_shortened_names_stay_distinct(gracesim, write):
    text = gracesim("sweep", write(service()), "--verbose", code=1, env={"COLUMNS": "40"}).stdout
    chart = text.split("Where a stop hurts")[1].split("|0s")[0]
    names = re.findall(r"^  (\S*~\S*) ", chart, re.MULTILINE)
    assert len(set(names)) == len(names) == 18


def heights(gracesim, path):
    page = gracesim("sweep", path, "--between", "0,1d", "--format=html", code=None).stdout
    first = page.split('<figure class="strips">')[1].split("</figure>")[0]
    return re.findall(r'<i class="(interrupted[^"]*)" style="[^"]*height:(\d+)%', first)


def test_a_small_risk_is_no_solid_bar_and_allowed_harm_is_marked(gracesim, write):
    often = {"poll": {"fixed-rate": "10s", "takes": "100ms"}}
    assert heights(gracesim, write(service(tasks=often))) == [("interrupted brief", "10")]
    busy = {"poll": {"fixed-rate": "10s", "takes": "9s"}}
    assert heights(gracesim, write(service(tasks=busy))) == [("interrupted", "90")]
    allowed = {"tasks": {"*": ["interrupted", "completed", "idle"]}}
    path = write(service(tasks=busy, expect=allowed))
    assert heights(gracesim, path) == [("interrupted allowed", "90")]


def test_a_glob_sets_every_task_that_it_matches(gracesim, write):
    path = write(service(takes="unknown"))
    tasks = gracesim.result(
        "run", path, "--at=2s", "--set=tasks.*.takes=1s", "--set=tasks.*.clean1*.takes=5s", code=1
    )["tasks"]
    assert [task["outcome"] for task in tasks.values()] == ["idle"] * 10 + ["interrupted"] * 8
    assert "matches no task" in gracesim.refuses("run", path, "--set=tasks.x*.takes=1s")


def test_a_deeper_key_is_set_only_where_it_belongs(gracesim, write):
    scenario = export("1s")
    scenario["tasks"]["orders"] = {"consume": {"rate": "unknown"}, "takes": "10ms"}
    result = gracesim.result("run", write(scenario), "--set=tasks.*.consume.rate=1/s")
    assert list(result["consumers"]) == ["orders"]


def test_many_scenarios_end_in_a_line_for_each_folder(gracesim):
    lines = gracesim("check", "scenarios").stdout.splitlines()
    assert len(lines) < 15
    assert re.fullmatch(r"PASS  scenarios/beliefs: \d+ passed", lines[0])
