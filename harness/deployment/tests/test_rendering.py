"""Charts and overlays, rendered by the real helm and kustomize."""

import http.server
import json
import os
import shutil
import threading

import pytest

TEMPLATE = """apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }} }
spec:
  template:
    spec:
      terminationGracePeriodSeconds: {{ .Values.pod.grace }}
      containers: [{name: app, image: shop}]
"""
CRON_JOB = """apiVersion: batch/v1
kind: CronJob
metadata: {name: poke}
spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: poke, image: curl}]}}}}}
"""
HELM_TEST = """apiVersion: v1
kind: Pod
metadata: {name: connect, annotations: {helm.sh/hook: test}}
spec: {containers: [{name: wget, image: busybox}]}
"""
CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
    "chart/values.yaml": "pod: {grace: 5}\n",
    "chart/templates/deployment.yaml": TEMPLATE,
    "chart/templates/poke.yaml": CRON_JOB,
    "chart/templates/tests/connect.yaml": HELM_TEST,
}
PLAIN = TEMPLATE.replace("{{ .Release.Name }}", "shop").replace("{{ .Values.pod.grace }}", "60")
OVERLAY = {
    "base/kustomization.yaml": "resources: [deployment.yaml]\n",
    "base/deployment.yaml": PLAIN,
    "prod/kustomization.yaml": """resources: [../base]
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/terminationGracePeriodSeconds, value: 7}
""",
}


def origin(explained, key):
    return explained["settings"][key]["origin"]


@pytest.fixture
def web():
    """A local server's address, and the paths that it was asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.fixture
def stand_in(tmp_path):
    """Puts a script first on PATH, and gives the environment for it."""

    def install(name, script, alone=False):
        path = tmp_path / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return {"PATH": str(path.parent) + ("" if alone else os.pathsep + os.environ["PATH"])}

    return install


@pytest.mark.parametrize("chart", ["chart", "chart/Chart.yaml"])
def test_a_chart_gives_its_service_and_not_its_job(explain, chart):
    explained = explain(CHART, only=[chart])
    assert explained.deadlines == (0, 5)
    assert origin(explained, "platform.grace").endswith("chart with values.yaml")


@pytest.mark.parametrize("name", ["prod.YAML", "prod", "a, b.yaml", '$(x) "y".yaml', "--set.yaml"])
def test_later_values_files_win_and_the_origin_names_them(explain, name):
    values = {"all.yaml": "pod: {grace: 8}\nservices: {a: {}}", name: "pod: {grace: 9}"}
    explained = explain(CHART | values, only=["chart", *values])
    assert explained.deadlines == (0, 9)
    assert origin(explained, "platform.grace").endswith(f"chart with all.yaml, {name}")


def test_a_chart_sees_the_scenarios_kubernetes_version(explain):
    grace = "{{ .Capabilities.KubeVersion.Minor }}"
    template = {"chart/templates/deployment.yaml": PLAIN.replace("60", grace)}
    assert explain(CHART | template, only=["chart"], version="1.29").deadlines == (0, 29)


@pytest.mark.parametrize("command", ["explain", "run", "sweep", "check"])
@pytest.mark.parametrize(
    ("extra", "mend"),
    [({}, "update"), ({"chart/Chart.lock": "{}", "chart/charts/.keep": ""}, "build")],
)
def test_a_missing_dependency_names_the_command(gracesim, scenario_from, command, extra, mend):
    needs = CHART["chart/Chart.yaml"] + "dependencies: [{name: base, version: 1.0.0}]\n"
    scenario = scenario_from(CHART | {"chart/Chart.yaml": needs} | extra, only=["chart"])
    assert f"helm dependency {mend} {scenario.parent}/chart" in gracesim.refuses(command, scenario)


def test_values_that_helm_cannot_read_are_never_skipped(refusal):
    values = {"prod.yaml": "pod:\n  grace: {{ grace }}\n"}
    assert "prod.yaml" in refusal(CHART | values, only=["chart", "prod.yaml"])


def test_helms_own_complaint_is_passed_on(refusal):
    template = {"chart/templates/x.yaml": '{{ required "a tag is needed" .Values.tag }}'}
    assert "a tag is needed" in refusal(CHART | template, only=["chart"])


@pytest.mark.parametrize(
    ("files", "path", "tool"), [(CHART, "chart", "kubernetes-helm"), (OVERLAY, "prod", "kustomize")]
)
def test_a_missing_tool_names_the_command(gracesim, scenario_from, files, path, tool):
    scenario = scenario_from(files, only=[path])
    assert f"conda-forge {tool}" in gracesim.refuses("run", scenario, env={"PATH": "/nowhere"})


def test_a_renderer_has_a_time_limit(gracesim, scenario_from, stand_in):
    env = stand_in("helm", "sleep 100") | {"GRACESIM_RENDER_SECONDS": "1"}
    assert "limit of 1s" in gracesim.refuses("run", scenario_from(CHART, only=["chart"]), env=env)


def test_a_renderers_output_has_a_limit(gracesim, scenario_from, stand_in):
    scenario = scenario_from(CHART, only=["chart"])
    assert "16 MiB" in gracesim.refuses("run", scenario, env=stand_in("helm", "yes"))


def test_a_renderer_gets_no_variable_of_the_hosts(gracesim, scenario_from, stand_in):
    env = stand_in("helm", 'echo "Error: [$TOKEN] $KUBECONFIG" >&2; exit 1')
    env |= {"TOKEN": "hunter2", "KUBECONFIG": "/mine"}
    assert "[] /dev/null" in gracesim.refuses("run", scenario_from(CHART, only=["chart"]), env=env)


def test_a_charts_schema_is_not_fetched(explain, web):
    address, asked = web
    schema = {"chart/values.schema.json": json.dumps({"$ref": f"{address}/schema.json"})}
    assert explain(CHART | schema, only=["chart"]).deadlines == (0, 5)
    assert asked == []


def test_a_link_out_of_the_repository_is_refused(gracesim, write, tmp_path):
    for name, text in CHART.items():
        write(text, f"repository/{name}")
    (tmp_path / "repository/.git").mkdir()
    (tmp_path / "repository/chart/notes").symlink_to(write("private", "outside.txt"))
    scenario = write({"spring": {"boot": "3.5"}, "platform": {"from": "repository/chart"}})
    assert "out of the repository" in gracesim.refuses("explain", scenario)


@pytest.mark.parametrize("path", ["prod", "prod/kustomization.yaml"])
def test_an_overlay_patches_its_base(explain, path):
    explained = explain(OVERLAY, only=[path])
    assert explained.deadlines == (0, 7)
    assert origin(explained, "platform.grace").endswith("prod/kustomization.yaml")


def test_kubectl_stands_in_for_kustomize(gracesim, scenario_from, stand_in):
    script = f'[ "$1" = kustomize ] && exec {shutil.which("kustomize")} build "$2"'
    env = stand_in("kubectl", script, alone=True)
    explained = gracesim.json("explain", scenario_from(OVERLAY, only=["prod"]), env=env)
    assert explained["platform"]["sigkill_ms"] == 7000


def test_a_mere_list_of_files_needs_no_tool(gracesim, scenario_from):
    scenario = scenario_from(OVERLAY, only=["base"])
    explained = gracesim.json("explain", scenario, env={"PATH": "/nowhere"})
    assert origin(explained, "platform.grace").endswith("base/deployment.yaml:7")


def test_a_remote_base_is_named_and_not_fetched(refusal, web):
    address, asked = web
    message = refusal(OVERLAY | {"base/kustomization.yaml": f"resources: [{address}/a]"}, ["prod"])
    assert "base/kustomization.yaml:1" in message
    assert "kustomize localize" in message
    assert asked == []


def test_a_remote_patch_is_not_fetched(refusal, web):
    address, asked = web
    overlay = f"resources: [../base]\npatches: [{{path: '{address}/patch.yaml'}}]"
    assert "network" in refusal(OVERLAY | {"prod/kustomization.yaml": overlay}, ["prod"])
    assert asked == []


def test_a_plugin_is_not_run(gracesim, scenario_from, tmp_path):
    plugin = """apiVersion: example.org/v1
kind: Marker
metadata:
  name: marker
  annotations: {config.kubernetes.io/function: "exec: {path: ./plugin.sh}"}
"""
    files = {
        "prod/kustomization.yaml": "resources: [../base]\ntransformers: [plugin.yaml]",
        "prod/plugin.yaml": plugin,
        "prod/plugin.sh": f"#!/bin/sh\ntouch {tmp_path}/ran\ncat\n",
    }
    scenario = scenario_from(OVERLAY | files, only=["prod"])
    (tmp_path / "prod/plugin.sh").chmod(0o755)
    assert "plugins" in gracesim.refuses("run", scenario)
    assert not (tmp_path / "ran").exists()
