"""What gracesim adds to Boot's reading: origins, secrets kept, limits, and what it cannot know."""

import pytest

from harness.application.config.tests.boot_cases import (
    ACTIVE,
    CORE,
    IMPORT,
    PERIOD,
    SIZE,
    SIZE_VARIABLE,
)

SECRET = "hunter2"


@pytest.fixture
def scenario(write):
    def write_scenario(files, **spring):
        for name, content in files.items():
            write(content, f"resources/{name}")
        return write(
            {
                "spring": {"boot": "3.5", "config": "resources"} | spring,
                "tasks": {"job": {"fixed-delay": "1m", "takes": "1s"}},
                "stop": {"at": "1m"},
            }
        )

    return write_scenario


def size(explained):
    return tuple(explained["properties"][SIZE].values())


def test_the_scenario_beats_the_files_and_set_beats_both(gracesim, scenario):
    files = {"application.yml": f"\n{SIZE}: 2", "application-prod.properties": f"{SIZE}=3"}
    assert size(gracesim.json("explain", scenario(files))) == ("2", "resources/application.yml:2")
    assert size(gracesim.json("explain", scenario(files, profiles="prod")))[0] == "3"
    path = scenario(files, properties={"spring": {"task.scheduling.pool": {"SIZE": 4}}})
    assert size(gracesim.json("explain", path))[0] == "4"
    assert size(gracesim.json("explain", path, "--set", f"{SIZE}=5")) == ("5", f"--set {SIZE}")


def test_a_listed_file_brings_its_profile_files(gracesim, scenario):
    files = {
        "a;b [1].yml": f"{SIZE}: 2\n{ACTIVE}: x",
        "a;b [1]-p.yml": f"{SIZE}: 3",
        "c.yml": "a: b",
    }
    path = scenario(files, config=["resources/a;b [1].yml", "resources/c.yml"], profiles=["p"])
    explained = gracesim.json("explain", path)
    assert (size(explained)[0], explained["profiles"]) == ("3", ["p"])


def test_the_hosts_environment_is_never_read(gracesim, scenario):
    path = scenario({"application.properties": f"{SIZE}=${{POOL:2}}"})
    host = {"POOL": "7", SIZE_VARIABLE: "8", "SPRING_PROFILES_ACTIVE": "x"}
    assert gracesim.json("explain", path, env=host) == gracesim.json("explain", path)
    path = scenario({"application.properties": f"{SIZE}=${{POOL}}"})
    assert "application.properties:1: the placeholder ${POOL}" in gracesim.refuses(
        "run", path, env=host
    )


def test_sources_that_the_build_filters(gracesim, scenario):
    text = f"{ACTIVE}: @profile@\nv: @a.b@ build # c\nw:\n  - @x@\n{SIZE}: \\${{N:3}}\n"
    explained = gracesim.json(
        "explain", scenario({"application.yml": text + f'{CORE}: "\\${{N:4}}"'})
    )
    assert (size(explained)[0], explained["properties"][CORE]["value"]) == ("3", "4")
    assert "spring.profiles" in explained["qualifications"][0]
    assert "the build fills in" in gracesim.refuses(
        "run", scenario({"application.yml": f"{SIZE}: @n@"})
    )


@pytest.mark.parametrize(
    "line",
    [
        f"{IMPORT}=configserver:https://user:{SECRET}@config.example",
        f"{IMPORT}=optional:file:${{user.home}}/app.yml",
        f"{IMPORT}=file:/etc/nowhere/app.yml",
        f"{ACTIVE}=${{STAGE}}",
        "spring.main.web-application-type=reactive",
        "server.undertow.threads.io=2",
        "spring.autoconfigure.exclude=a.autoconfigure.task.TaskSchedulingAutoConfiguration",
    ],
)
def test_what_is_not_modelled_qualifies_the_verdict(gracesim, scenario, line):
    result = gracesim.result("run", scenario({"application.properties": line}))
    [qualification] = result["qualifications"]
    assert SECRET not in qualification


def test_ordinary_settings_qualify_nothing(gracesim, scenario):
    lines = ["spring.main.web-application-type=none", "spring.main.lazy-initialization=false"]
    lines += [f"{IMPORT}=optional:file:.env[.properties]"]
    assert not gracesim.result("run", scenario({"application.properties": "\n".join(lines)}))[
        "qualifications"
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("application.properties", f"db.password={SECRET}\n{SIZE}=2"),
        ("application.properties", f"db.password={SECRET}\n{SIZE}=${{db.password}}"),
        ("application.properties", f"db.password={SECRET}\n{SIZE}=${{${{db.password}}}}"),
        ("application.properties", f"{PERIOD}=20s\\\ndb.password={SECRET}"),
        ("application.properties", f"\ufeffdb.password={SECRET}"),
        ("application.properties", f"spring.task.scheduling.password={SECRET}"),
        ("application.properties", f"db.password={SECRET}\\u12"),
        ("application.yml", f'db.password: "{SECRET}\n'),
        ("application.yml", f"db.password: *{SECRET}"),
        ("application.yml", f"db.password: {SECRET}\ndb.password: {SECRET}"),
        ("application.yml", f"spring.task.scheduling:\n  token={SECRET}: x"),
    ],
)
def test_no_other_value_is_ever_printed(gracesim, scenario, tmp_path, name, text):
    done = gracesim("explain", scenario({name: text}), "--output-dir", tmp_path / "out", code=None)
    reports = [path.read_text() for path in (tmp_path / "out").iterdir()]
    assert done.returncode in (0, 2)
    assert not any(SECRET in output for output in [done.stdout, done.stderr, *reports])


def chain(length, link):
    return "".join(f"p{i}={link.replace('#', str(i + 1))}\n" for i in range(length))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"application.properties": f"{SIZE}=${{{SIZE}}}"}, "cycle"),
        ({"application.properties": chain(500, "${p#}") + f"{SIZE}=${{p0}}"}, "limit of 100"),
        (
            {"application.properties": chain(60, "${p#:}${p#:}") + f"{SIZE}=${{p0}}"},
            "limit of 8 MiB",
        ),
        ({"application.properties": f"{SIZE}=" + "${" * 500_000}, "limit of 8 MiB"),
        ({"application.properties": "a=1\n#---\n" * 2000}, "limit of 1000 documents"),
        ({"application.properties": f"{ACTIVE}=" + ",".join(map(str, range(999)))}, "200 profiles"),
        (
            {"application.properties": "spring.config.activate.on-profile=" + "(" * 9999},
            "malformed",
        ),
        ({"application.properties": f"{SIZE}=2".encode("utf-16")}, "UTF-16"),
        ({"application.properties": f"{PERIOD}=99999999999999999999d"}, "100 years"),
        ({"application.properties": f"{SIZE}=0"}, "at least 1"),
        (
            {"application.yml": f"{IMPORT}: 0.yml"}
            | {f"{i}.yml": f"{IMPORT}: optional:{i + 1}.yml" for i in range(60)},
            "limit of 50",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(gracesim, scenario, files, cause):
    error = gracesim.refuses("run", scenario(files))
    assert "resources/" in error
    assert cause in error


def test_a_path_that_is_not_boots_is_refused(gracesim, scenario):
    assert "scenario.yaml:3" in gracesim.refuses("run", scenario({}, config="nowhere"))
    assert ".properties" in gracesim.refuses(
        "run", scenario({"a.txt": ""}, config="resources/a.txt")
    )
