"""Kubernetes objects: workloads, the grace, hooks, and what reaches the application."""

import base64
import json

import pytest
import yaml

VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"


def pod_spec(grace=None, **container):
    spec = {"containers": [{"name": "app", "image": "shop:1"} | container]}
    return spec if grace is None else spec | {"terminationGracePeriodSeconds": grace}


def workload(spec, name="shop", kind="Deployment", **metadata):
    return {
        "kind": kind,
        "metadata": {"name": name} | metadata,
        "spec": {"template": {"spec": spec}},
    }


def files(*objects):
    return {"k8s.yaml": yaml.safe_dump_all(objects, sort_keys=False)}


def hooked(hook, grace=None, **container):
    return files(workload(pod_spec(grace, lifecycle={"preStop": hook}, **container)))


def config_map(name, data, kind="ConfigMap"):
    return {"kind": kind, "metadata": {"name": name}, "data": data}


SPEC = pod_spec(45)
TEMPLATED = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "Rollout"]


@pytest.mark.parametrize(
    "document",
    [
        *(workload(SPEC, kind=kind) for kind in TEMPLATED),
        {"kind": "Pod", "spec": SPEC},
        {"kind": "CronJob", "spec": {"jobTemplate": workload(SPEC)}},
        {"kind": "List", "items": [{"kind": "Service", "spec": {}}, workload(SPEC)]},
    ],
    ids=lambda document: document["kind"],
)
def test_every_kind_of_workload(explain, document):
    assert explain(files(document)).deadlines == (0, 45)


def test_a_rollout_takes_the_pod_of_its_deployment(explain):
    rollout = {
        "kind": "Rollout",
        "metadata": {"name": "r"},
        "spec": {"workloadRef": {"name": "shop"}},
    }
    assert explain(files(rollout, workload(SPEC)), workload="r").deadlines == (0, 45)


def test_json_from_kubectl_is_read_by_path(explain):
    stale = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(workload(pod_spec(5)))}
    document = workload(
        SPEC, annotations=stale, managedFields=[{"terminationGracePeriodSeconds": 7}]
    )
    assert explain({"k8s.json": json.dumps(document, indent="\t")}).deadlines == (0, 45)


def test_rendered_helm_output_on_standard_input(gracesim, scenario_from):
    text = "---\n# Source: empty.yaml\n---\n" + files(workload(SPEC))["k8s.yaml"] + "---\n"
    explained = gracesim.json("explain", scenario_from({}, only="-"), stdin=text)
    assert explained["platform"]["sigkill_ms"] == 45000


def test_a_folder_of_files_as_windows_saves_them(explain):
    text = "\ufeff" + files(workload(pod_spec("45")))["k8s.yaml"].replace("\n", " \r\n")
    found = explain({"my k8s/d\u00e9ploy.yml": text, "my k8s/notes.md": "# {"}, only="my k8s")
    assert found.deadlines == (0, 45)


@pytest.mark.parametrize(
    "chart",
    [
        {"t.yaml": "kind: Deployment\nspec:\n  replicas: {{ .Values.n }}\n{{- if .Values.x }}\n"},
        {"t.yaml": 'kind: Deployment\nmetadata:\n  name: {{ include "app.name" . }}\n'},
        files(workload(pod_spec("{{ .Values.grace }}"))),
        {"Chart.yaml": "name: shop"},
    ],
)
def test_an_unrendered_chart_must_be_rendered(refusal, chart):
    assert "helm template" in refusal(chart)


def test_a_patch_must_be_rendered(refusal):
    assert "kustomize build" in refusal(files(workload({"terminationGracePeriodSeconds": 5})))
    assert "kustomize build" in refusal(files(workload(SPEC), workload(pod_spec(5))))


def test_several_workloads_need_a_choice(explain, refusal):
    both = files(workload(pod_spec(600), "db", "StatefulSet"), workload(SPEC))
    assert "platform.workload: db (StatefulSet), shop (Deployment)" in refusal(both)
    assert 'did you mean "shop"' in refusal(both, workload="shpo")
    assert explain(both, workload="shop").deadlines == (0, 45)
    assert explain(both, workload="statefulset/db").deadlines == (0, 600)


def test_a_namespace_tells_namesakes_apart(explain, refusal):
    both = files(workload(SPEC, namespace="prod"), workload(pod_spec(5), namespace="test"))
    assert "prod/shop (Deployment), test/shop" in refusal(both, workload="shop")
    assert explain(both, workload="test/shop").deadlines == (0, 5)


def test_a_sidecars_hook_is_not_the_applications(explain, refusal):
    def pod(name):
        other = {"name": name, "lifecycle": {"preStop": {"sleep": {"seconds": 25}}}}
        return files(workload({"containers": [other, {"name": "app"}]}))

    assert explain(pod("istio-proxy")).deadlines == (0, 30)
    assert explain(pod("istio-proxy"), workload="shop/istio-proxy").deadlines == (25, 30)
    assert "shop/helper (Deployment), shop/app" in refusal(pod("helper"))


@pytest.mark.parametrize("grace", ["30s", -1, 1.5, [1], "9" * 30])
def test_a_bad_grace_names_its_line(refusal, grace):
    assert "k8s.yaml:1" in refusal(files(workload(pod_spec(grace))))


def test_a_grace_on_the_container_is_ignored(explain):
    found = explain(files(workload(pod_spec(terminationGracePeriodSeconds=90))))
    assert found.deadlines == (0, 30)
    assert "platform-setting-ignored" in found.rules


def test_files_without_a_workload_are_refused(refusal):
    assert "no workload" in refusal(files(config_map("c", {})))
    assert "no workload" in refusal({"k8s.yaml": ""})


def test_the_scenarios_keys_win(explain):
    assert explain(hooked({"sleep": {"seconds": 5}}, 45), grace="60s").deadlines == (5, 60)


@pytest.mark.parametrize(
    ("command", "deadlines"),
    [
        (["sleep", "10"], (10, 30)),
        (["/bin/sh", "-c", "sleep 10.9"], (10.9, 30.9)),
        (["bash", "-ec", "echo bye > /tmp/x; /bin/sleep 4s && sleep $WAIT\n"], (11, 30)),
        (["sh", "-c", "sleep 1m"], (30, 32)),
    ],
)
def test_a_hook_that_sleeps(explain, command, deadlines):
    manifest = hooked({"exec": {"command": command}}, env=[{"name": "WAIT", "value": "7"}])
    assert explain(manifest).deadlines == deadlines


@pytest.mark.parametrize(
    ("hook", "image"),
    [
        ({"exec": {"command": ["sh", "-c", "sleep", "10"]}}, "shop"),
        ({"exec": {"command": ["sh", "-c", "'sleep 10'"]}}, "shop"),
        ({"exec": {"command": ["sleep 10"]}}, "shop"),
        ({"exec": {"command": ["sh", "-c", "sleep 10"]}}, "gcr.io/distroless/java21"),
        ({"tcpSocket": {"port": 80}}, "shop"),
    ],
)
def test_a_hook_that_fails_at_once(explain, hook, image):
    found = explain(hooked(hook, image=image))
    assert found.deadlines == (0, 30)
    assert "pre-stop-fails" in found.rules


@pytest.mark.parametrize(
    "hook",
    [
        {"httpGet": {"path": "/drain", "port": 80}},
        {"exec": {"command": ["/drain.sh"]}},
        {"exec": {"command": ["sh", "-c", "curl localhost/drain; sleep 5"]}},
        {"exec": {"command": ["sh", "-c", "while true; do sleep 1; done"]}},
        {"exec": {"command": ["sh", "-c", "sleep $UNSET"]}},
        {"exec": {"command": ["sh", "-c", "kill 1; sleep 5"]}},
    ],
)
def test_a_hook_of_unknown_length_is_asked_for(explain, refusal, hook):
    assert "platform.pre-stop" in refusal(hooked(hook))
    assert explain(hooked(hook), pre_stop="4s").deadlines == (4, 30)


def test_knative_and_cloud_run(explain):
    def service(**metadata):
        spec = pod_spec() | {"timeoutSeconds": 120}
        return files(
            workload(spec, kind="Service", **metadata) | {"apiVersion": "serving.knative.dev/v1"}
        )

    assert explain(service()).deadlines == (30, 120)
    assert "Knative" in explain(service())["qualifications"][0]
    assert explain(service(annotations={"run.googleapis.com/ingress": "all"})).deadlines == (0, 10)


def test_env_beats_env_from_and_later_beats_earlier(explain):
    maps = [config_map("a", {VARIABLE: "2"}), config_map("b", {"POOL_SIZE": "3"})]
    sources = [
        {"configMapRef": {"name": "a"}},
        {"configMapRef": {"name": "b"}, "prefix": "SPRING_TASK_SCHEDULING_"},
    ]
    value, origin = explain(files(*maps, workload(pod_spec(envFrom=sources)))).size
    assert (value, origin) == ("3", f"k8s.yaml:11, environment variable {VARIABLE}")
    own = [{"name": VARIABLE, "value": "$(SPRING_TASK_SCHEDULING_POOL_SIZE)0"}]
    assert explain(files(*maps, workload(pod_spec(envFrom=sources, env=own)))).size[0] == "30"


def test_a_missing_config_map_qualifies_the_verdict(explain):
    found = explain(files(workload(pod_spec(envFrom=[{"configMapRef": {"name": "settings"}}]))))
    assert "ConfigMap settings" in found["qualifications"][0]


def test_a_value_from_a_secret_is_read_or_asked_for(explain, refusal):
    reference = {"secretKeyRef": {"name": "s", "key": "n"}}
    shop = workload(pod_spec(env=[{"name": VARIABLE, "valueFrom": reference}]))
    secret = config_map("s", {"n": base64.b64encode(b"6").decode()}, "Secret")
    assert explain(files(shop, secret)).size[0] == "6"
    assert f"do not hold the value of {VARIABLE}" in refusal(files(shop))


def test_a_mounted_file_has_its_line_in_the_config_map(explain):
    spec = pod_spec(volumeMounts=[{"name": "v", "mountPath": "/workspace/config"}])
    spec["volumes"] = [{"name": "v", "configMap": {"name": "c"}}]
    text = "kind: ConfigMap\nmetadata: {name: c}\ndata:\n  application.yml: |\n    a: b\n"
    mounted = {"map.yaml": text + "    spring.task.scheduling.pool.size: 5\n"}
    assert explain(files(workload(spec)) | mounted).size == ("5", "map.yaml:6")


def test_args_alone_are_the_applications(explain):
    spec = pod_spec(
        args=["--spring.task.scheduling.pool.size=$(N)"], env=[{"name": "N", "value": 4}]
    )
    assert explain(files(workload(spec))).size[0] == "4"


def test_a_shared_process_namespace_lets_the_signal_kill_a_shell(explain):
    spec = pod_spec(command=["sh", "-c", "java -jar a.jar | tee log"])
    assert explain(files(workload(spec))).fate == "swallowed"
    assert explain(files(workload(spec | {"shareProcessNamespace": True}))).fate == "fatal"


def test_a_mount_outside_boots_search_qualifies_the_verdict(explain):
    spec = pod_spec(volumeMounts=[{"name": "v", "mountPath": "/app"}])
    spec["volumes"] = [{"name": "v", "configMap": {"name": "c"}}]
    found = explain(files(workload(spec), config_map("c", {"application.yml": "a: b"})))
    assert "/app/application.yml" in found["qualifications"][0]
