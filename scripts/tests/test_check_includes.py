"""The check of includes, on small trees that break each of its rules."""

import pytest

from scripts.check_includes import faults_under


def faults(write, tmp_path, includes):
    for file, header in includes.items():
        write(f'#pragma once\n#include "{header}"\n', file)
    return faults_under(tmp_path)


def test_includes_that_point_down_pass(write, tmp_path):
    includes = {
        "harness/commands/run.c": "reports/views/run.h",
        "reports/views/run.h": "sim/gracesim.h",
        "sim/engine/world.h": "sim/model/task.h",
    }
    assert faults(write, tmp_path, includes) == []


@pytest.mark.parametrize(
    ("file", "header"),
    [
        ("sim/model/task.h", "sim/engine/world.h"),
        ("sim/engine/life.c", "sim/libraries/kafka.h"),
        ("sim/analysis/run.c", "reports/report.h"),
        ("reports/views/run.c", "sim/model/task.h"),
        ("reports/views/run.c", "harness/support/file.h"),
        ("harness/commands/run.c", "sim/analysis/run.h"),
        ("harness/commands/run.c", "harness/verify/soak/generate.h"),
    ],
)
def test_a_wrong_direction_is_named_with_its_line(write, tmp_path, file, header):
    [fault] = faults(write, tmp_path, {file: header})
    assert fault.startswith(f"{file}:2: includes {header}, ")


def test_a_cycle_names_each_of_its_steps(write, tmp_path):
    includes = {
        "harness/a/one.c": "harness/b/two.h",
        "harness/b/other.c": "harness/c/three.h",
        "harness/c/third.c": "harness/a/one.h",
    }
    assert sorted(faults(write, tmp_path, includes)) == [
        f"{file}:2: includes {header}, in a cycle of folders" for file, header in includes.items()
    ]
