import json
import shutil

import pytest

from harness.verify.conformance.applications import build, case

pytestmark = pytest.mark.builds


def assert_works(prefix, shell):
    share = prefix / "share"
    example = share / "gracesim/scenarios/catalogue/pending-retry.yaml"
    output = shell('bin/gracesim run "$1" --format json', example, cwd=prefix)
    assert json.loads(output)["scenarios"][0]["exit"]["code"] == 143
    schema = (share / "gracesim/scenario.schema.json").read_text()
    assert schema == shell("bin/gracesim schema", cwd=prefix)
    assert ".SS sweep" in (share / "man/man1/gracesim.1").read_text()
    completion = share / "bash-completion/completions/gracesim"
    assert "_gracesim" in shell('source "$1"; complete -p gracesim', completion)
    assert (share / "doc/gracesim/copyright").is_file()


def assert_records(prefix, shell):
    """A real JVM, whose pool is not awaited, so its stop is over at once."""
    jar = shell("bin/gracesim record --agent-path", cwd=prefix).strip()
    assert jar == str(prefix / "share/gracesim/gracesim-agent.jar")
    java = build.command(case.Case(case.CASES / "development/bean-fixed-pool-jdk17"))
    shell('bin/gracesim record --for 1s -o life.json -- "$@"', *java, cwd=prefix)
    shell("bin/gracesim init --recording life.json -o shutdown.yaml", cwd=prefix)
    output = shell("bin/gracesim run shutdown.yaml --at 100ms --format json", cwd=prefix, code=1)
    [result] = json.loads(output)["scenarios"]
    assert result["tasks"]["reportService.generate"]["outcome"] == "killed"


@pytest.mark.skipif(not shutil.which("dpkg"), reason="only Debian's family installs this package")
def test_the_debian_package(gracesim, shell, tmp_path):
    shell('cpack -G DEB --config "$1"', gracesim.path.parent / "CPackConfig.cmake", cwd=tmp_path)
    [package] = tmp_path.glob("gracesim_*.deb")
    depends = shell('dpkg-deb --field "$1" Depends', package)
    for name in ("libc6", "libglib2.0-0", "libjansson4", "libyaml-0-2", "tzdata"):
        assert name in depends
    shell('apt-get install --simulate "$1"', package)
    shell('dpkg-deb --extract "$1" "$2"', package, tmp_path / "system")
    assert_works(tmp_path / "system/usr", shell)
    assert_records(tmp_path / "system/usr", shell)


def test_a_clone_builds_and_installs_what_outlives_it(copy_sources, shell, tmp_path):
    origin, clone = copy_sources(tmp_path / "origin"), tmp_path / "my clone"
    shell("git init -q && git add -A && git commit -qm sources", cwd=origin)
    shell('git clone -q "$1" "$2"', origin.as_uri(), clone)
    unoptimized = {"CMAKE_BUILD_TYPE": "None"}
    script = '"$1/run_all.sh" --scenario catalogue/pending-retry --format json'
    assert json.loads(shell(script, clone, cwd=tmp_path, env=unoptimized))["scenarios"][0]["passed"]
    assert shell("git status --porcelain", cwd=clone) == ""
    shell('cmake --install build --prefix "$1"', tmp_path / "my prefix", cwd=clone)
    shutil.rmtree(clone)
    assert_works(tmp_path / "my prefix", shell)
    complaint = shell("bin/gracesim record --agent-path 2>&1", cwd=tmp_path / "my prefix", code=3)
    assert "./run_all.sh --agent" in complaint
