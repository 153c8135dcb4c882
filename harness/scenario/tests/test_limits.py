"""Past a limit the refusal comes in bounded time and memory, and names the file and the cause."""

import os
import resource
import subprocess

import pytest

from harness.scenario.tests.faults import AT, BOOT

START = BOOT + AT
LATE = BOOT + "stop: {at: 365d}\n"


def entries(count, value):
    return "".join(f"  n{i}: {value}\n" for i in range(count))


def alias_bomb(leaf, levels):
    lines = (f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(levels))
    return f"a0: &a0 {leaf}\n" + "".join(lines)


def globs(count):
    return "expect:\n tasks:\n" + "".join(f"  'n{'*' * (i + 1)}': idle\n" for i in range(count))


JOB = "{once: 1s, takes: 1s}"
CASES = {
    "empty": ("", "the file is empty"),
    "comments only": ("# nothing\n---\n", "the file is empty"),
    "binary": (bytes(range(256)), "not a text file"),
    "large": ("# padding\n" * 500_000, "limit of 4 MiB"),
    "deep lists": ("[" * 1_000_000, "limit of 100 levels"),
    "deep blocks": ("- " * 1_000_000, "limit of 100 levels"),
    "alias bomb": (alias_bomb("x", 30), "limit of 1000000 values"),
    "text bomb": (alias_bomb("x" * 100_000, 5), "64 MiB of text"),
    "repeated key": (START + AT, 'repeated key "stop", first on line 2'),
    "negative duration": (BOOT + "stop: {at: -1s}", "negative"),
    "overflowing duration": (BOOT + f"stop: {{at: {'9' * 40}d}}", "limit of 36500d"),
    "zero period": (START + "tasks: {a: {fixed-rate: 0, takes: 0}}", "must be above 0"),
    "scheduler of none": (START + "beans: {taskScheduler: {pool-size: 0}}", "from 1 to"),
    "pool of none": (
        START + "beans: {p: {type: ThreadPoolExecutor, core-pool-size: 0}}",
        "a pool of no threads",
    ),
    "property of none": (
        AT + "spring: {boot: 3.5, properties: {spring.task.scheduling.pool.size: 0}}",
        "pool.size",
    ),
    "extends itself": ("extends: ./scenario.yaml", "extends forms a cycle"),
    "depends-on cycle": (
        START + "beans: {a: {type: resource, depends-on: b}, b: {type: resource, depends-on: a}}",
        "a -> b -> a",
    ),
    "placeholder cycle": (
        AT + "spring: {boot: 3.5, properties: {server.shutdown: '${a}', a: '${b}', b: '${a}'}}",
        "placeholder",
    ),
    "cron never fires": (START + "tasks: {a: {cron: 0 0 0 30 2 *, takes: 1s}}", "never fires"),
    "tasks": (START + "tasks:\n" + entries(5001, JOB), "limit of 5000"),
    "beans": (START + "beans:\n" + entries(1001, "{type: resource}"), "limit of 1000"),
    "variants": (START + "variants:\n" + entries(1001, "{}"), "limit of 1000"),
    "overrides": (
        START + "variants:\n" + entries(1000, "{seed: 1, name: a, history: on, stop.at: 0}"),
        "limit of 3000 overrides",
    ),
    "long name": (START + f"tasks: {{? {'a' * 1001}: {JOB}}}", "1000 bytes"),
    "properties": (AT + "spring:\n boot: 3.5\n properties:\n" + entries(2001, 1), "limit of 2000"),
    "globs": (START + "tasks:\n" + entries(1, JOB) + globs(201), "limit of 200 globs"),
    "expectations": (START + "tasks:\n" + entries(5000, JOB) + globs(21), "limit of 100000"),
    "backlog": (LATE + "tasks: {a: {submit: {every: 1ms}, takes: 1h}}", "queued items"),
    "threads": (
        LATE + "beans: {v: {type: SimpleAsyncTaskExecutor}}\n"
        "tasks: {a: {submit: {every: 1ms}, executor: v, takes: 300d}}",
        "threads at once",
    ),
    "listed runs": (
        LATE + "history: true\ntasks: {a: {fixed-rate: 1ms, takes: 0}}",
        "runs to list",
    ),
}


@pytest.fixture(scope="module")
def refusal(gracesim):
    # A sanitizer reserves terabytes of address space, and is several times slower.
    sanitized = b"__asan_init" in gracesim.path.read_bytes()

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (100 if sanitized else 10,) * 2)
        if not sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2)

    def refuse(command, path, *arguments):
        words = [gracesim.path, command, path, *arguments]
        done = subprocess.run(
            words, preexec_fn=cap, capture_output=True, text=True, timeout=200, check=False
        )
        assert done.returncode == 2, done.stderr
        return done.stderr

    return refuse


@pytest.mark.parametrize("case", CASES)
def test_one_file(refusal, write, case):
    text, cause = CASES[case]
    error = refusal("run", write(text))
    assert "scenario.yaml" in error
    assert cause in error


def test_events(refusal, write):
    path = write(LATE + "tasks: {a: {fixed-rate: 2ms, takes: {min: 0, max: 1ms}}}")
    assert "--max-events" in refusal("run", path, "--max-events", "1000000")


def test_a_grid_of_millions(refusal, write):
    values = ",".join(f"{n}s" for n in range(1, 201))
    keys = ["platform.grace", "platform.pre-stop", "spring.exit-takes"]
    error = refusal("compare", write(START), *(f"--vary={key}={values}" for key in keys))
    assert "limit" in error


def test_extends_too_deep(refusal, write):
    paths = [write(f"extends: {i + 1}.yaml", f"{i}.yaml") for i in range(40)]
    assert "limit of 32 files" in refusal("run", paths[0])


def test_a_cycle_of_extends_through_a_link(refusal, write, tmp_path):
    (tmp_path / "link").symlink_to(".")
    assert "extends forms a cycle" in refusal("run", write("extends: link/scenario.yaml"))


def test_a_link_to_itself(refusal, tmp_path):
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    assert "symbolic links" in refusal("run", tmp_path / "loop.yaml")


def test_a_pipe_that_nobody_writes_to(refusal, write, tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert "the file is empty" in refusal("run", write("extends: pipe.yaml"))
