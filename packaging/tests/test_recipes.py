"""Plays the steps of the CI recipes on a shallow checkout of a small project."""

import os

import pytest
import yaml

SCENARIO = """
spring: {boot: "3.5", config: application.properties}
platform: {grace: 40s}
tasks:
  export: {fixed-rate: 5m, takes: 25s}
expect:
  tasks: {export: completed}
"""
HARMLESS = "spring.task.scheduling.pool.size=2\n"
WORSE = """
spring.task.scheduling.shutdown.await-termination=true
spring.task.scheduling.shutdown.await-termination-period=20s
"""


@pytest.fixture
def pull_request(shell, write, tmp_path):
    """Gives the checkout of a change to the properties, and the base commit, which it lacks."""

    def open_one(properties, scenario_is_new=False):
        origin = write("", "origin/application.properties").parent
        if not scenario_is_new:
            write(SCENARIO, "origin/shutdown.yaml")
        base = shell("git init -q; git add -A; git commit -qm base; git rev-parse HEAD", cwd=origin)
        write(SCENARIO, "origin/shutdown.yaml")
        write(properties, "origin/application.properties")
        shell("git add -A; git commit -qm change", cwd=origin)
        shell('git clone -q --depth 1 "$1" checkout', origin.as_uri(), cwd=tmp_path)
        return tmp_path / "checkout", base.strip()

    return open_one


@pytest.fixture
def gate(gracesim, root, shell):
    path = {"PATH": f"{gracesim.path.parent}:{os.environ['PATH']}"}
    script = root / "packaging/ci/gate.sh"
    return lambda *arguments, **options: shell('"$@"', script, *arguments, env=path, **options)


@pytest.mark.builds
@pytest.mark.parametrize(("change", "code"), [(HARMLESS, 0), (WORSE, 1)], ids=["same", "worse"])
def test_the_action(root, shell, pull_request, tmp_path, change, code):
    checkout, base = pull_request(change)
    build, compare = yaml.safe_load((root / "action.yml").read_text())["runs"]["steps"]
    inputs = {"${{ inputs.scenario }}": "shutdown.yaml", "${{ inputs.base }}": base}
    summary = tmp_path / "summary.md"
    env = {name: inputs[value] for name, value in compare["env"].items()}
    env |= {"GITHUB_ACTION_PATH": str(root), "GITHUB_STEP_SUMMARY": str(summary)}
    shell(build["run"], cwd=checkout, env=env)
    shell(compare["run"], cwd=checkout, env=env, code=code)
    assert "export" in summary.read_text()


@pytest.mark.builds
def test_the_gitlab_job(root, shell, pull_request, write, tmp_path):
    checkout, base = pull_request(WORSE)
    # A repository of links to this checkout spares a second build.
    tool = tmp_path / "tool"
    tool.mkdir()
    for name in ("run_all.sh", "build", "packaging"):
        (tool / name).symlink_to(root / name)
    shell("git init -q; git add -A; git commit -qm links", cwd=tool)
    job = yaml.safe_load((root / "packaging/ci/gitlab.yml").read_text())["gracesim"]
    env = {"GRACESIM_URL": tool.as_uri(), "CI_MERGE_REQUEST_DIFF_BASE_SHA": base}
    shell("\n".join(job["script"]), cwd=checkout, env=env | {"TMPDIR": str(tmp_path)}, code=1)
    assert "<failure" in (checkout / job["artifacts"]["reports"]["junit"]).read_text()


@pytest.mark.parametrize(("change", "code"), [(HARMLESS, 0), (WORSE, 1)], ids=["safe", "harmful"])
def test_a_new_scenario_is_held_to_its_expectations(gate, pull_request, change, code):
    checkout, base = pull_request(change, scenario_is_new=True)
    assert "export" in gate("shutdown.yaml", base, cwd=checkout, code=code)


def test_the_gate_never_passes_without_a_base_or_a_scenario(gate, pull_request):
    checkout, base = pull_request(HARMLESS)
    gate("shutdown.yaml", "", cwd=checkout, code=2)
    gate("shutdown.yaml", "no-such-branch", cwd=checkout, code=2)
    gate("misspelt.yaml", base, cwd=checkout, code=2)


@pytest.mark.parametrize("recipe", ["github.yml", "gitlab.yml"])
def test_the_docs_show_the_recipes_as_tested(root, recipe):
    assert (root / "packaging/ci" / recipe).read_text() in (root / "docs/ci.md").read_text()
