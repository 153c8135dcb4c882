"""Configurations that real Boot has read. record_boot.py keeps its answers in boot_answers.json."""

from dataclasses import dataclass, field

SIZE = "spring.task.scheduling.pool.size"
AWAIT = "spring.task.scheduling.shutdown.await-termination"
PERIOD = "spring.task.scheduling.shutdown.await-termination-period"
PHASE = "spring.lifecycle.timeout-per-shutdown-phase"
CORE = "spring.task.execution.pool.core-size"
MAX = "spring.task.execution.pool.max-size"
QUEUE = "spring.task.execution.pool.queue-capacity"
ALIVE = "spring.task.execution.pool.keep-alive"
EXECUTOR_PERIOD = "spring.task.execution.shutdown.await-termination-period"
THREADS = "server.tomcat.threads.max"
ON_PROFILE = "spring.config.activate.on-profile"
ACTIVE = "spring.profiles.active"
IMPORT = "spring.config.import"
SIZE_VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"
CORE_VARIABLE = "SPRING_TASK_EXECUTION_POOL_CORESIZE"
MARK = "\ufeff"

# Sources of rising strength set ever fewer of these, so one start of Boot ranks them all.
LADDER = [SIZE, CORE, THREADS, QUEUE, PHASE, PERIOD, EXECUTOR_PERIOD, ALIVE]


@dataclass
class Case:
    """Files are on the class path; outside ones are in the working directory."""

    files: dict[str, str] = field(default_factory=dict)
    outside: dict[str, str] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)
    options: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    boots: tuple[str, ...] = ("3.5",)


def rung(rank: int, prefix: str = "") -> list[str]:
    return [f"{prefix}{name}={rank + 11}" for name in LADDER[rank:]]


def ranked(*names: str) -> dict[str, str]:
    """Files that are expected to rise in strength, each with its own value."""
    return {
        name: "".join(
            f"{line if name.endswith('.properties') else line.replace('=', ': ')}\n"
            for line in rung(rank)
        )
        for rank, name in enumerate(names)
    }


def adding(files: dict[str, str], extra: dict[str, str]) -> dict[str, str]:
    return files | {name: files.get(name, "") + text + "\n" for name, text in extra.items()}


def properties(*lines: str, boots: tuple[str, ...] = ("3.5",), **environment: str) -> Case:
    return Case({"application.properties": "\n".join(lines)}, {}, environment, boots=boots)


def yaml(*lines: str, boots: tuple[str, ...] = ("3.5",), **environment: str) -> Case:
    return Case({"application.yml": "\n".join(lines)}, {}, environment, boots=boots)


EVERY_ERA = ("2.3", "2.7", "3.5", "4.0")

SYNTAX = {
    "separators and continuations": properties(
        f"  {SIZE} : 2",
        f"{CORE}   3",
        f"{QUEUE}=1\\\n    0",
        "server.tomcat.thr\\u0065ads.\\\n  max\t=\t7",
        f"! {MAX}=20",
        f"# a comment does not go on \\\n{PHASE}=5s",
        "note=caf\u00e9",
    ),
    "windows line ends": properties(f"{SIZE}=2\r", f"{PERIOD}=2\\\r", "  0s\r", "\r"),
    "the last repeat wins": properties(f"{SIZE}=2", f"{SIZE}=3"),
    "spaces after numbers and flags": properties(
        f"{SIZE}=4  ", f"{AWAIT}=TRUE ", "server.shutdown=Immediate "
    ),
    "a space after a duration": properties(f"{PERIOD}=20s "),
    "a comment after a value": properties(f"{SIZE}=4 # four"),
    "quotes in properties": properties(f'{PERIOD}="20s"'),
    "a broken escape": properties("path=C:\\users"),
    "a mark before a key": properties(f"{MARK}{SIZE}=4", boots=EVERY_ERA),
    "a mark before a comment": properties(f"{MARK}# settings", f"{SIZE}=4"),
    "a mark before a key in a comment": properties(f"{MARK}#{SIZE}=4"),
    "a mark before a placeholder's key": properties(f"{MARK}app.n=4", f"{SIZE}=${{app.n:2}}"),
    "a mark before a camel-case key": properties(f"{MARK}app.myN=4", f"{SIZE}=${{app.myN:2}}"),
    "a mark before the profiles": properties(f"{MARK}{ACTIVE}=a"),
    "a mark before an import": Case(
        {"application.properties": f"{MARK}{IMPORT}=x.properties", "x.properties": f"{SIZE}=4"}
    ),
    "a mark in yaml": yaml(f"{MARK}{SIZE}: 4"),
    "yaml numbers and flags": yaml(
        f"{SIZE}: 010",
        f"{CORE}: 0x10",
        f"{QUEUE}: 1_000",
        f'{THREADS}: "010"',
        f"{PHASE}: 1:30",
        f"{AWAIT}: on",
    ),
    "yaml anchors and dotted keys": yaml(
        "common: &wait {await-termination: yes, await-termination-period: 7s}",
        "spring.task:",
        "  scheduling.shutdown: *wait",
        "  execution:",
        "    shutdown: {<<: *wait, await-termination-period: 9s}",
    ),
    "a repeated yaml key": yaml("spring: {a: 1}", "spring: {b: 2}"),
    "relaxed names": properties(
        "spring.task.scheduling.shutdown.awaitTermination=true",
        "spring.task.scheduling.shutdown.await_termination_period=5s",
        "SPRING.TASK.EXECUTION.POOL.CORESIZE=3",
        "spring.task.execution.pool[queue-capacity]=4",
        "spring.task.scheduling.pool-size=9",
        "spring.task.execution.pool.max.size=9",
        f"{SIZE_VARIABLE}=9",
        boots=("2.3", "3.5"),
    ),
    "the kebab form beats another": properties(
        f"{CORE}=3", "spring.task.execution.pool.coreSize=4"
    ),
}

VALUES = {
    "simple durations": properties(
        f"{PHASE}=20", f"{PERIOD}=2M", f"{EXECUTOR_PERIOD}=1500us", f"{ALIVE}=+1d"
    ),
    "iso durations": properties(
        f"{PHASE}=pt1m30s", f"{PERIOD}=PT0,25S", f"{EXECUTOR_PERIOD}=P1DT-1H", f"{ALIVE}=-PT-2S"
    ),
    "a negative duration": properties(f"{PERIOD}=-1"),
    "a compound duration": properties(f"{PERIOD}=1m30s"),
    "a fractional duration": properties(f"{PERIOD}=1.5s"),
    "a long unit": properties(f"{PERIOD}=20sec"),
    "an iso duration without a T": properties(f"{PERIOD}=P20S"),
    "an empty duration hides a weaker one": Case(
        {"application.yml": f"{PHASE}: 5s", "application.properties": f"{PHASE}="}
    ),
    "an empty number": yaml(f"{SIZE}:"),
    "an empty flag": properties(f"{AWAIT}="),
    "hexadecimal and signed numbers": properties(f"{SIZE}=#A", f"{CORE}=+3", f"{QUEUE}=1 000"),
    "a number past an int": properties(f"{SIZE}=2147483648"),
    "a flag that is none": properties(f"{AWAIT}=20s"),
    "an unknown constant": properties("server.shutdown=gentle"),
}

PLACEHOLDERS = {
    "defaults and nesting": properties(
        "n=3",
        "which=n",
        f"{SIZE}=${{missing:${{n}}}}",
        f"{CORE}=${{${{which}}}}${{missing:}}0",
        f"{PERIOD}=${{WAIT:5}}s",
        f"{PHASE}=${{GRACE:PT${{n}}S}}",
        boots=("2.7", "3.5"),
        WAIT="7",
    ),
    "only a kebab name is relaxed": properties(
        "app.poolSize=3",
        "app.core-size=4",
        f"{SIZE}=${{app.pool-size:2}}",
        f"{CORE}=${{app.coreSize:2}}",
        f"{QUEUE}=${{app.queueSize:2}}",
        f"{THREADS}=${{app.web-threads:2}}",
        APP_QUEUESIZE="5",
        APP_WEB_THREADS="6",
    ),
    "a placeholder without a value": properties(f"{SIZE}=${{missing}}"),
    "a cycle of placeholders": properties("a=${b}", "b=${a}", f"{SIZE}=${{a}}"),
    "a cycle that nothing reads": properties("a=${a}", "b=${missing}", f"{SIZE}=2"),
}

PROFILES = {
    "formats and folders": Case(
        ranked(
            "application.yaml",
            "application.yml",
            "application.properties",
            "config/application.yml",
            "application-a.yml",
            "config/application-a.yml",
            "application-b.properties",
        ),
        arguments=[f"--{ACTIVE}=a, b"],
        boots=EVERY_ERA,
    ),
    "the default profile": Case(ranked("application.yml", "application-default.yml")),
    "another default profile": Case(
        adding(
            ranked("application.yml", "application-z.yml", "application-default.yml"),
            {"application.yml": "spring.profiles.default: z"},
        )
    ),
    "groups and includes": Case(
        adding(
            ranked(*(f"application{name}.yml" for name in ("", "-i", "-p", "-g", "-h", "-q"))),
            {
                "application.yml": "spring.profiles: {active: [p, q], include: i, "
                "group: {p: 'g', g: [h, p]}}"
            },
        ),
        boots=("2.7", "3.5"),
    ),
    "a variable replaces the active profiles": yaml(
        f"{ACTIVE}: [a, b]", SPRING_PROFILES_ACTIVE="c", SPRING_PROFILES_INCLUDE="d"
    ),
    "profiles from a placeholder": yaml(f"{ACTIVE}: ${{STAGE:dev}},x", STAGE="prod"),
    "documents and expressions": yaml(
        f"{ACTIVE}: prod,eu\n{SIZE}: 2\n{CORE}: 2\n---\n---",
        f"{ON_PROFILE}: prod & !(us | asia)\n{SIZE}: 3\n---",
        f"{ON_PROFILE}: [dev, eu]\n{CORE}: 4\n---",
        f"{ON_PROFILE}: '!prod'\n{QUEUE}: 5\n---",
        f"{ON_PROFILE}: prod && eu\n{THREADS}: 6\n---",
        f"{SIZE}: 7",
        boots=("2.3", "3.5"),
    ),
    "mixed operators": yaml(f"{ON_PROFILE}: a & b | c"),
    "documents in properties": properties(
        f"{SIZE}=2\n#---\n{ON_PROFILE}=x\n{SIZE}=3\n!---\n{CORE}=4",
        f"# a comment before\n#---\n{QUEUE}=5\n#---\n# a comment after\n{THREADS}=6",
        f"#---\n{ON_PROFILE}=x\n#----\n{PHASE}=7s",
    ),
    "a list in properties": properties(f"{ACTIVE}[]=a, b"),
    "the old profile key": yaml(
        f"{ACTIVE}: a\n---\nspring.profiles: a\n{SIZE}: 3\n---\nspring.profiles: b\n{CORE}: 4",
        boots=EVERY_ERA,
    ),
    "a cloud platform": yaml(
        f"spring.config.activate.on-cloud-platform: kubernetes\n{SIZE}: 3\n---",
        f"spring.config.activate.on-cloud-platform: heroku\n{CORE}: 4",
    ),
    "profiles set in a profile's file": Case(
        {"application.yml": f"{ACTIVE}: a", "application-a.yml": "spring.profiles.include: b"}
    ),
    "profiles set in a profile's document": yaml(f"{SIZE}: 2\n---\n{ON_PROFILE}: a\n{ACTIVE}: b"),
    "those, behind a variable": yaml(
        f"{SIZE}: 2\n---\n{ON_PROFILE}: a\n{ACTIVE}: b", SPRING_PROFILES_ACTIVE="a"
    ),
}

IMPORTS = {
    "imports beat their importer": Case(
        adding(
            ranked(
                "application.yml", "a.properties", "sub/b.yml", "sub/c.yml", "application-p.yml"
            ),
            {
                "application.yml": f"{ACTIVE}: p\n{IMPORT}: [classpath:a.properties, sub/b.yml, "
                "'optional:classpath:none.yml']",
                "sub/b.yml": f"{IMPORT}: c.yml",
            },
        ),
        boots=("2.3", "2.7", "3.5"),
    ),
    "an import's profile file": Case(
        adding(
            ranked("application.yml", "a.yml", "application-p.yml", "a-p.yml"),
            {"application.yml": f"{ACTIVE}: p\n{IMPORT}: a.yml"},
        ),
        boots=("2.7", "3.5", "4.0"),
    ),
    "an import sets the profiles": Case(
        adding(
            ranked("application.yml", "a.yml", "application-p.yml", "b.yml"),
            {
                "application.yml": f"{IMPORT}: a.yml",
                "a.yml": f"{ACTIVE}: p",
                "application-p.yml": f"{IMPORT}: b.yml",
            },
        )
    ),
    "a cycle of imports": Case(
        adding(
            ranked("application.yml", "a.yml", "b.yml"),
            {
                "application.yml": f"{IMPORT}: a.yml",
                "a.yml": f"{IMPORT}: b.yml",
                "b.yml": f"{IMPORT}: a.yml",
            },
        )
    ),
    "a hint and a folder": Case(
        {
            "application.yml": f"name: extra\n{IMPORT}: ${{name}}[.properties],classpath:more/",
            "extra": f"{SIZE}=3",
            "more/application.yml": f"{CORE}: 4",
        }
    ),
    "a missing import": yaml(f"{IMPORT}: classpath:none.yml"),
    "a missing import in an inactive document": yaml(f"{ON_PROFILE}: x\n{IMPORT}: none.yml"),
}

LAUNCH = {
    "the order of sources": Case(
        ranked("application.properties"),
        environment={
            **{name.upper().replace(".", "_").replace("-", ""): "12" for name in LADDER[1:]},
            "JAVA_TOOL_OPTIONS": " ".join(rung(2, "-D")),
            "JDK_JAVA_OPTIONS": " ".join(rung(3, "-D")),
            "_JAVA_OPTIONS": " ".join(rung(5, "-D")),
            "SPRING_APPLICATION_JSON": f'{{"{EXECUTOR_PERIOD}": 17, "spring": {{"task": '
            '{"execution.pool": {"keep-alive": 17, "core-size": null}}}}',
        },
        options=rung(4, "-D"),
        arguments=rung(7, "--"),
        boots=("2.7", "3.5", "4.0"),
    ),
    "forms of variables": Case(
        environment={
            "SPRING_TASK_SCHEDULING_SHUTDOWN_AWAIT_TERMINATION": "true",
            "SPRING_TASK_SCHEDULING_SHUTDOWN_AWAITTERMINATIONPERIOD": "5s",
            "SPRING_TASK_EXECUTION_SHUTDOWN_AWAIT_TERMINATIONPERIOD": "6s",
            "spring_task_execution_pool_queue_capacity": "7",
            "spring.task.execution.pool.keep-alive": "8s",
            "SPRING_TASK_EXECUTION_POOL_CORE_SIZE": "3",
            CORE_VARIABLE: "4",
            "SPRING_PROFILES_ACTIVE_0": "a",
            "JAVA_OPTS": f"-D{SIZE}=9",
        },
        boots=("2.7", "3.5"),
    ),
    "quoted options": Case(
        environment={"JAVA_TOOL_OPTIONS": f"-Dx='a -D{CORE}=9' \"-D{SIZE}=3\" -D{SIZE}=4"},
        arguments=[f"-D{QUEUE}=9"],
    ),
    "a repeated argument": Case(arguments=[f"--{ACTIVE}=a", f"--{ACTIVE}=b"]),
    "broken json": Case(environment={"SPRING_APPLICATION_JSON": '{"a": '}),
    "files outside the jar": Case(
        ranked("application.yml", "application-p.yml"),
        outside={
            name: text
            for name, text in ranked(
                "",
                ".",
                "application.yml",
                "config/application.properties",
                "config/x/application.yml",
                "application-p.yml",
            ).items()
            if "application" in name
        },
        arguments=[f"--{ACTIVE}=p"],
        boots=("2.3", "3.5"),
    ),
    "another location": Case(
        {"application.yml": f"{MAX}: 99"},
        outside=ranked("a/application.yml", "b.yml", "c/application.yml", "d.yml"),
        environment={
            "SPRING_CONFIG_LOCATION": "file:a/,b.yml",
            "SPRING_CONFIG_ADDITIONAL_LOCATION": "file:./c/",
            "SPRING_CONFIG_IMPORT": "file:d.yml",
        },
    ),
    "another name": Case(
        {"application.yml": f"{MAX}: 99", **ranked("a.yml", "b.yml")},
        options=["-Dspring.config.name=a,b"],
    ),
}

CASES = SYNTAX | VALUES | PLACEHOLDERS | PROFILES | IMPORTS | LAUNCH
