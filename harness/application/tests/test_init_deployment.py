"""Which deployment init chooses, and what it says of the others."""

import json
import os
import subprocess

import pytest
import yaml

PASSED_OVER = "deployment-passed-over"


def manifest(name="shop", grace=30, kind="Deployment", image=None):
    containers = [{"name": "app", "image": image or name}]
    pod = {"terminationGracePeriodSeconds": grace, "containers": containers}
    return {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}} | {
        "spec": {"template": {"spec": pod}}
    }


def add_chart(project, folder="helm/shop", description=""):
    project.file(
        f"{folder}/Chart.yaml", f"apiVersion: v2\nname: shop\nversion: 1.0.0\n{description}"
    )
    project.file(f"{folder}/values.yaml", "grace: 40\n")
    template = yaml.safe_dump(manifest(grace="GRACE")).replace("GRACE", "{{ .Values.grace }}")
    project.file(f"{folder}/templates/web.yaml", template)
    project.file(f"{folder}/templates/poke.yaml", manifest("shop-poke", kind="Job", image="curl"))


def add_overlays(project, *names):
    project.file("k8s/base/kustomization.yaml", {"resources": ["web.yaml"]})
    project.file("k8s/base/web.yaml", manifest())
    for name in names:
        overlay = {"resources": ["../../base"], "namePrefix": f"{name}-"}
        project.file(f"k8s/overlays/{name}/kustomization.yaml", overlay)


def saved(project, *options):
    project.save(*options)
    return project.saved()


def variants(written):
    return {name: keys["platform.from"] for name, keys in written.data.get("variants", {}).items()}


@pytest.mark.parametrize(
    "path",
    [
        "helm/shop/values-{}.yaml",
        "helm/values.{}.yaml",
        "helm/shop/env/{}.yaml",
        "deploy/{}/values.yaml",
    ],
)
def test_production_is_chosen_and_check_judges_the_rest(project, gracesim, path):
    project.job("fixedDelay = 60000")
    add_chart(project)
    for name, grace in {"dev": 5, "pre-prod": 50, "prod": 60}.items():
        project.file(path.format(name), {"grace": grace})
    project.file("docker-compose.yml", {"services": {"shop": {"build": "."}}})
    written = saved(project)
    assert written.data["platform"] == {
        "from": ["helm/shop", path.format("prod")],
        "workload": "shop",
    }
    assert variants(written) == {
        "dev": ["helm/shop", path.format("dev")],
        "preprod": ["helm/shop", path.format("pre-prod")],
    }
    assert "docker-compose.yml" in written.text
    assert written.notes == []
    project.scenario.write_text(written.text.replace("takes: unknown", "takes: 10s"))
    judged = gracesim.json("check", project.scenario, code=1)["scenarios"]
    assert [each["passed"] for each in judged] == [True, False, True]


def test_a_charts_own_values_are_production_beside_development_alone(project):
    add_chart(project)
    project.file("helm/shop/values-local.yaml", {"grace": 1})
    written = saved(project)
    assert written.data["platform"]["from"] == ["helm/shop"]
    assert list(variants(written)) == ["local"]


def test_shared_values_lie_under_each_environments(project):
    add_chart(project)
    for name in "common", "prod":
        project.file(f"helm/values-{name}.yaml", {"grace": 50})
    layers = ["helm/shop", "helm/values-common.yaml", "helm/values-prod.yaml"]
    assert saved(project).data["platform"]["from"] == layers


def test_each_overlay_has_its_own_workload(project):
    add_overlays(project, "dev", "production")
    written = saved(project)
    assert written.data["platform"] == {
        "from": ["k8s/overlays/production"],
        "workload": "production-shop",
    }
    assert written.data["variants"] == {
        "dev": {"platform.from": ["k8s/overlays/dev"], "platform.workload": "dev-shop"}
    }


@pytest.mark.parametrize("names", [("east", "west"), ("qa", "staging")])
def test_it_asks_where_the_names_do_not_tell(project, names):
    add_overlays(project, *names)
    question = project.refuses()
    assert all(f"{name} (k8s/overlays/{name})" in question for name in names)
    assert names[0] in project.refuses("--environment", "north")
    written = saved(project, "--environment", names[1])
    assert written.data["platform"]["from"] == [f"k8s/overlays/{names[1]}"]
    assert list(variants(written)) == [names[0]]
    project.update()


def test_it_writes_the_scenario_for_a_chart_that_cannot_be_rendered_yet(project, gracesim):
    project.job("fixedDelay = 60000")
    add_chart(project, description="dependencies: [{name: base, version: 1.0.0}]")
    project.file("docker-compose.yml", {"services": {"shop": {"build": "."}}})
    assert "helm dependency update" in project.init().warnings
    assert saved(project).data["platform"] == {"from": ["helm/shop"]}
    assert "helm dependency update" in gracesim.refuses("sweep", project.scenario)
    project.file("helm/shop/charts/base/Chart.yaml", "apiVersion: v2\nname: base\nversion: 1.0.0")
    assert gracesim.json("explain", project.scenario)["platform"]["sigkill_ms"] == 40_000


def test_a_chart_beside_the_sources_is_found_by_its_name(project):
    add_chart(project, "../chart")
    project.file("tests/e2e/docker-compose.yaml", {"services": {"shop": {"image": "shop"}}})
    assert saved(project).data["platform"]["from"] == ["../chart"]


def test_one_nais_file_with_variables_for_each_environment(project):
    head = "apiVersion: nais.io/v1alpha1\nkind: Application\nmetadata: {name: shop}\n"
    project.file(".nais/app.yaml", head + "spec:\n  terminationGracePeriodSeconds: {{ grace }}\n")
    for name in "dev", "prod":
        project.file(f".nais/{name}-gcp.json", json.dumps({"grace": 60}))
    written = saved(project)
    assert written.data["platform"]["from"] == [".nais/app.yaml", ".nais/prod-gcp.json"]
    assert list(variants(written)) == ["dev"]


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (".aws/task.json", '{"family": "shop", "containerDefinitions": [{"name": "shop"}]}'),
        ("manifest.yml", "applications:\n- name: shop\n"),
        ("Procfile", "web: java -jar shop.jar\n"),
        ("openshift/t.yaml", {"apiVersion": "v1", "kind": "Template", "objects": [manifest()]}),
    ],
)
def test_it_finds_each_format(project, path, content):
    project.file(path, content)
    assert saved(project).data["platform"]["from"] == [path]


def test_a_production_compose_file_lies_over_its_base(project):
    project.file("compose.yaml", {"services": {"shop": {"image": "shop"}}})
    project.file("compose.prod.yaml", {"services": {"shop": {"stop_grace_period": "1m"}}})
    assert saved(project).data["platform"]["from"] == ["compose.yaml", "compose.prod.yaml"]


def test_a_worker_with_the_same_image_is_a_variant(project):
    project.file("k8s/web.yaml", manifest())
    project.file("k8s/worker.yaml", manifest("shop-worker", image="shop"))
    written = saved(project)
    assert written.data["platform"]["workload"] == "shop"
    assert variants(written) == {"worker": ["k8s/worker.yaml"]}


def test_a_job_that_only_calls_the_application_is_not_its_workload(project):
    project.file("k8s/poke.yaml", manifest("shop-poke", kind="Job", image="curl"))
    assert "from" not in saved(project).data["platform"]


def test_another_environments_config_map_stays_out(project):
    project.file("k8s/web.yaml", manifest())
    for name in "dev", "prod":
        settings = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings"}}
        project.file(f"k8s/settings-{name}.yaml", settings)
    assert saved(project).data["platform"]["from"] == ["k8s/web.yaml", "k8s/settings-prod.yaml"]


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("contrib/shop.service", "[Service]\nExecStart=/usr/bin/java -jar shop.jar\n"),
        ("compose.prod.yaml", {"services": {"shop": {"image": "shop"}}}),
        ("infra/main.tf", 'resource "aws_ecs_task_definition" "shop" {}\n'),
    ],
)
def test_a_deployment_that_is_passed_over_is_a_doubt(project, path, content):
    add_chart(project)
    project.file(path, content)
    written = saved(project)
    assert written.data["platform"]["from"] == ["helm/shop"]
    assert [note["at"].split(":")[0] for note in written.notes if note["rule"] == PASSED_OVER] == [
        path
    ]


def test_a_deployment_for_development_alone_is_a_doubt(project):
    project.file("k8s/minikube/web.yaml", manifest())
    assert saved(project).noted("not production") != []


def test_a_compose_service_needs_a_sign_of_its_own(project):
    services = {"map-server": {"image": "maps"}, "auth": {"image": "postgres"}}
    services["auth"]["environment"] = ["JAVA_OPTS=-Xmx1g"]
    project.file("compose.yaml", {"services": services})
    assert "from" not in saved(project).data["platform"]


@pytest.mark.parametrize(("keys", "doubts"), [({}, 1), ({"restart": "always"}, 0)])
def test_a_lone_compose_file_may_be_a_developers(project, keys, doubts):
    project.file("compose.yaml", {"services": {"shop": {"image": "shop"} | keys}})
    assert len(saved(project).noted(PASSED_OVER)) == doubts


def test_the_applications_chart_counts_although_an_umbrella_needs_it(project):
    add_chart(project)
    needs = "dependencies: [{name: shop, version: 1.0.0, repository: 'file://../shop'}]"
    project.file("helm/all/Chart.yaml", f"apiVersion: v2\nname: all\nversion: 1.0.0\n{needs}")
    assert saved(project).data["platform"]["from"] == ["helm/shop"]


def test_an_operators_own_kind_is_a_doubt(project):
    project.file("k8s/kustomization.yaml", {"resources": ["app.yaml"]})
    project.file("k8s/app.yaml", {"apiVersion": "example.org/v1", "kind": "App"})
    assert saved(project).noted("no kind of workload") != []


def test_the_only_application_of_a_repository_owns_its_deployments(project, tmp_path):
    (tmp_path / ".git").mkdir()
    project.file("../tools/web.yaml", manifest("${NAME}"))
    written = saved(project)
    assert written.data["platform"]["from"] == ["../tools/web.yaml"]
    assert written.noted("nothing shows") != []


def test_a_task_that_only_another_environment_runs_is_not_passed_unseen(project, gracesim):
    project.job("fixedDelay = 60000")
    project.java(
        "Seed", '@Profile("dev") @Component class Seed { @Scheduled(fixedDelay = 1) void run() {} }'
    )
    for name in "dev", "prod":
        web = manifest()
        variables = [{"name": "SPRING_PROFILES_ACTIVE", "value": name}]
        web["spec"]["template"]["spec"]["containers"][0]["env"] = variables
        project.file(f"k8s/{name}/web.yaml", web)
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    judged = gracesim.json("check", project.scenario, code=4)["scenarios"]
    assert [each["passed"] for each in judged] == [True, False]
    assert "seed.run" in str(judged[1]["doubts"])


def test_the_gate_renders_both_commits(project, gracesim, root):
    def run(*command):
        path = f"{gracesim.path.parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"PATH": path}
        return subprocess.run(
            command, cwd=project.folder, env=env, capture_output=True, check=False
        )

    project.job("fixedDelay = 60000")
    add_chart(project, "helm/shop/charts/base")
    project.file("helm/shop/charts/base/Chart.yaml", "{apiVersion: v2, name: base, version: 1.0.0}")
    needs = "dependencies: [{name: base, version: 1.0.0}]"
    project.file("helm/shop/Chart.yaml", f"apiVersion: v2\nname: shop\nversion: 1.0.0\n{needs}")
    packed = run("helm", "package", "helm/shop/charts/base", "-d", "helm/shop/charts")
    assert packed.returncode == 0
    run("rm", "-r", "helm/shop/charts/base")
    project.file("helm/values-prod.yaml", {"base": {"grace": 40}})
    project.file(".gitignore", "*.tgz\n")
    project.save()
    project.edit("takes: unknown", "takes: 10s")
    run("git", "init", "-b", "main")
    run("git", "add", ".")
    run("git", "-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-m", "base")
    gate = (root / "packaging/ci/gate.sh", "shutdown.yaml", "main")
    assert run(*gate).returncode == 0
    project.file("helm/values-prod.yaml", {"base": {"grace": 5}})
    worse = run(*gate)
    assert worse.returncode == 1
    assert b"40s" in worse.stdout


def test_a_proxy_with_the_applications_name_is_no_variant(project):
    project.file("k8s/prod.yaml", manifest())
    project.file("k8s/proxy/app.yaml", manifest())
    project.file("k8s/proxy/Dockerfile", "FROM nginx\n")
    written = saved(project)
    assert (written.data["platform"]["from"], variants(written)) == (["k8s/prod.yaml"], {})


def test_a_template_of_an_unknown_kind_of_workload_is_noted(project):
    app = {"kind": "ClowdApp", "spec": {"deployments": [{"podSpec": {"image": "shop"}}]}}
    project.file("deploy/app.yaml", {"apiVersion": "v1", "kind": "Template", "objects": [app]})
    assert saved(project).noted(PASSED_OVER) == ["app.yaml:1"]
