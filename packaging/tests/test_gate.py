"""The gate judges both commits as their sources stand, with the durations in the scenario."""

import os

import pytest

FILES = {
    "build.gradle": "plugins { id 'org.springframework.boot' version '3.5.6' }",
    "src/main/java/App.java": "@SpringBootApplication @EnableScheduling class App {}",
    "src/main/java/demo/Job.java": """package demo;
@Component class Job {
  @Scheduled(fixedDelay = 600000) void run() {}
}
""",
    "src/main/java/demo/Prod.java": """package demo;
@Profile("prod") @Configuration class Prod {
  @Bean ThreadPoolTaskScheduler clock() {
    ThreadPoolTaskScheduler pool = new ThreadPoolTaskScheduler();
    pool.setWaitForTasksToCompleteOnShutdown(true);
    return pool;
  }
}
""",
    "src/main/resources/application.properties": "spring.application.name=ledger\n",
    "deployment.yaml": """apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  template:
    spec:
      terminationGracePeriodSeconds: 30
      containers: [{name: ledger, image: example/ledger}]
""",
}
JOB = "src/main/java/demo/Job.java"
PROPERTIES = "src/main/resources/application.properties"
INIT = "gracesim init . -o s.yaml"
NEW_TASK = f"sed -i 's/^}}/@Scheduled(cron = \"0 * * * * *\") void more() {{}} }}/' {JOB}"
OFTEN = f"sed -i s/600000/60000/ {JOB}"
NO_HOOK = f"echo spring.main.register-shutdown-hook=false >>{PROPERTIES}"
FORGET_RECORD = "sed -i '/^  read:/,$d' s.yaml"


@pytest.fixture
def gate(gracesim, root, shell, write, tmp_path):
    """Commits the service with its scenario, makes the change, and gives the gate's report."""
    for path, text in FILES.items():
        write(text, f"ledger/{path}")

    def play(change, code, takes="5s", base=INIT, scenario="s.yaml"):
        script = f"""set -e
            {base}
            sed -i 's/takes: unknown/takes: {takes}/' s.yaml
            git init -q -b main; git add -A; git commit -qm base
            {change}
            "$1" {scenario} main"""
        path = {"PATH": f"{gracesim.path.parent}:{os.environ['PATH']}"}
        gate = root / "packaging/ci/gate.sh"
        return shell(script, gate, cwd=tmp_path / "ledger", env=path, code=code)

    return play


@pytest.mark.parametrize(
    ("change", "takes", "code", "shown"),
    [
        (f"echo '# a remark' >>{PROPERTIES}", "50s", 0, "no worse than the base"),
        (OFTEN, "50s", 1, "job.run: killed"),
        (OFTEN, "5s", 0, "no worse"),
        (NEW_TASK, "5s", 4, "job.more has no duration"),
        (f"{NEW_TASK}; {NO_HOOK}", "5s", 1, "job.run: never hurt -> killed"),
        ("sed -i s/3.5.6/3.1.12/ build.gradle", "5s", 1, "interrupted"),
        (NO_HOOK, "5s", 1, "killed"),
        (f"echo spring.profiles.active=prod >>{PROPERTIES}", "5s", 1, "killed"),
        (f"sed -i 's/run()/sync()/' {JOB}", "50s", 0, "job.sync"),
        (f"sed -i 's/run()/sync()/' {JOB}", "{median: 20s, p99: 90s}", 0, "job.sync"),
        ("git mv deployment.yaml k8s.yaml; sed -i s/30/2/ k8s.yaml", "5s", 1, "SIGKILL"),
        (f"echo '/*' >>{JOB}", "5s", 4, "left out"),
        ("sed -i 's/takes: unknown/takes: 5s/' s.yaml", "unknown", 0, "expectations held"),
        ("sed -i 's/takes: unknown/takes: 50s/' s.yaml", "unknown", 1, "killed"),
        ("true", "unknown", 4, "job.run has no duration"),
    ],
)
def test_a_change_is_compared_for_what_it_is(gate, change, takes, code, shown):
    assert shown in gate(change, code, takes)


@pytest.mark.parametrize("scenario", ["s.yaml", '"$PWD/s.yaml"', "child.yaml"])
def test_absolute_paths_lead_into_the_base(gate, scenario):
    base = 'gracesim init "$PWD" >s.yaml; echo "extends: $PWD/s.yaml" >child.yaml'
    report = gate("sed -i s/30/2/ deployment.yaml", 1, base=base, scenario=scenario)
    assert ["Task", "base", "change"] in [line.split() for line in report.splitlines()]


def test_the_first_configuration_file_counts(gate):
    assert "killed" in gate(NO_HOOK, 1, base=f"rm {PROPERTIES}; {INIT}")


def test_a_base_that_does_not_load_leaves_the_change_to_its_expectations(gate):
    gate("sed -i /^typo/d s.yaml", 1, takes="50s", base=f"{INIT}; echo 'typo: 1' >>s.yaml")


def test_a_new_scenario_must_assert_something(gate):
    bare = "echo '{spring: {boot: \"3.5\"}, tasks: {a: {fixed-rate: 1m, takes: 1s}}}' >new.yaml"
    assert "nothing-asserted" in gate(bare, 4, scenario="new.yaml")


def test_without_a_record_the_base_tells_what_the_sources_had(gate):
    base = f"echo spring.profiles.active=prod >>{PROPERTIES}; {INIT}; {FORGET_RECORD}"
    assert "(better)" in gate("sed -i /setWait/d src/main/java/demo/Prod.java", 0, base=base)


@pytest.mark.parametrize(("grace", "code"), [(40, 0), (2, 1)])
def test_the_other_deployments_are_compared_too(gate, grace, code):
    places = "for e in prod staging; do install -D deployment.yaml k8s/$e/deployment.yaml; done"
    change = f"sed -i s/30/{grace}/ k8s/staging/deployment.yaml"
    assert "[staging]" in gate(change, code, base=f"{places}; rm deployment.yaml; {INIT}")


def test_a_new_deployment_is_compared_with_the_main_one(gate):
    base = f"mkdir -p k8s/prod k8s/staging; mv deployment.yaml k8s/prod; {INIT}"
    change = "sed s/30/2/ k8s/prod/deployment.yaml >k8s/staging/deployment.yaml"
    assert "[staging]" in gate(change, 1, base=base)


def test_taking_the_expectations_out_is_no_pass(gate):
    assert "nothing-asserted" in gate("sed -i '/^expect:/,/postponed]/d' s.yaml", 4)
