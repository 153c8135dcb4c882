"""NAIS, OpenShift templates, ECS, Cloud Foundry, Heroku, and images made by the build."""

import json

import pytest

VARIABLE = "SPRING_TASK_SCHEDULING_POOL_SIZE"
OPTION = "-Dspring.task.scheduling.pool.size="


def nais(*lines):
    head = "apiVersion: nais.io/v1alpha1\nkind: Application\nmetadata: {name: shop}\nspec:\n"
    return {"nais.yaml": head + "  image: {{ image }}\n" + "".join(f"  {x}\n" for x in lines)}


@pytest.mark.parametrize(
    ("lines", "deadlines"),
    [
        ([], (5, 30)),
        (["terminationGracePeriodSeconds: 8"], (5, 8)),
        (["preStopHook: {exec: {command: [sleep, '12']}}"], (12, 30)),
    ],
)
def test_nais_waits_five_seconds_unless_there_is_a_hook(explain, lines, deadlines):
    explained = explain(nais(*lines))
    assert explained.deadlines == deadlines
    assert "traffic-after-sigterm" not in explained.rules


@pytest.mark.parametrize("hook", ["preStopHook: {http: {path: /stop}}", "preStopHookPath: /stop"])
def test_a_nais_http_hook_is_asked_for(refusal, hook):
    assert "nais.yaml:6" in refusal(nais(hook))


@pytest.mark.parametrize(
    ("loop", "variables"),
    [
        (
            ["{{#each env}}", "- name: {{@key}}", '  value: "{{this}}"', "{{/each}}"],
            {"env": {"A": "1", VARIABLE: "4"}},
        ),
        (
            ["{{#each env as |v|}}", "- name: {{v.name}}", "  value: '{{{v.is}}}'", "{{/each}}"],
            {"env": [{"name": "A", "is": "1"}, {"name": VARIABLE, "is": "4"}]},
        ),
        (
            ["{{#if off}}{{else}}", f"- name: {VARIABLE}", "  value: '{{a.b}}'", "{{/if}}"],
            {"off": False, "a": {"b": 4}},
        ),
    ],
)
def test_nais_variables_are_filled_in_and_lines_stay(explain, loop, variables):
    files = nais("env:", *loop, "terminationGracePeriodSeconds: {{grace}}")
    explained = explain(files | {"prod.json": json.dumps(variables | {"grace": 50})})
    assert explained.deadlines == (5, 50)
    assert explained.size[0] == "4"
    assert "nais.yaml:9" in explained.size[1]
    assert explained["settings"]["platform.grace"]["origin"].endswith("nais.yaml:11")


def test_a_variable_without_a_value_is_never_guessed(explain, refusal):
    grace = nais("terminationGracePeriodSeconds: {{grace}}")
    assert "platform.grace" in refusal(grace)
    assert explain(grace, grace="40s").deadlines == (5, 40)
    assert "spring.properties" in refusal(nais(f"env: [{{name: {VARIABLE}, value: '{{{{n}}}}'}}]"))
    assert "unread-configuration" in explain(nais("{{#if a}}", "port: 1", "{{/if}}")).rules


def test_nais_takes_variables_from_a_config_map(explain):
    settings = {"kind": "ConfigMap", "metadata": {"name": "s"}, "data": {VARIABLE: "6"}}
    assert explain(nais("envFrom: [{configmap: s}]") | {"s.yaml": settings}).size[0] == "6"


TEMPLATE = f"""kind: Template
parameters: [{{name: GRACE, value: "45"}}, {{name: SIZE, value: "2"}}]
objects:
  - kind: DeploymentConfig
    metadata: {{name: shop}}
    spec:
      template:
        spec:
          terminationGracePeriodSeconds: ${{{{GRACE}}}}
          containers:
            - name: shop
              env: [{{name: {VARIABLE}, value: "${{SIZE}}${{OWN:0}}"}}]
"""


@pytest.mark.parametrize(
    ("given", "grace"),
    [({}, 45), ({"prod.param": "GRACE=70\n"}, 70), ({"prod.yaml": "GRACE: 80\n"}, 80)],
)
def test_an_openshift_template_takes_its_parameters(explain, given, grace):
    explained = explain({"template.yaml": TEMPLATE} | given)
    assert explained.deadlines == (0, grace)
    assert explained.size[0] == "20"


def task(*others, launch="EC2", **container):
    containers = [*others, {"name": "shop", "image": "shop"} | container]
    return {"family": "shop", "requiresCompatibilities": [launch]} | {
        "containerDefinitions": containers
    }


@pytest.mark.parametrize("wrap", [lambda it: it, lambda it: {"taskDefinition": it}])
def test_an_ecs_task_definition(explain, wrap):
    router = {"name": "log_router", "image": "fluent-bit", "stopTimeout": 99}
    definition = task(router, stopTimeout=3, environment=[{"name": VARIABLE, "value": "5"}])
    explained = explain({"task.json": json.dumps(wrap(definition))})
    assert (explained.deadlines, explained.size[0]) == ((0, 3), "5")


def test_ecs_in_cloudformation(explain):
    stack = """Parameters: {Grace: {Default: 70}}
Resources:
  Task:
    Type: AWS::ECS::TaskDefinition
    Properties:
      ContainerDefinitions: [{Name: shop, Image: !Sub "${Registry}/shop", StopTimeout: !Ref Grace}]
"""
    assert explain({"stack.yaml": stack}).deadlines == (0, 70)


def test_fargate_refuses_a_long_timeout(explain, refusal):
    assert "120" in refusal({"t.json": json.dumps(task(launch="FARGATE", stopTimeout=121))})
    assert explain({"t.json": json.dumps(task(stopTimeout=121))}).deadlines == (0, 121)


def test_cloud_foundry_passes_java_opts_on_and_adds_its_profile(gracesim, scenario_from, write):
    manifest = f"applications:\n- name: shop\n  env:\n    JAVA_OPTS: {OPTION}((size))\n"
    scenario = scenario_from({"manifest.yml": manifest, "vars.yml": "size: 3"})
    write("spring.lifecycle.timeout-per-shutdown-phase=4s", "config/application-cloud.properties")
    config = f"spring.config={scenario.parent}/config"
    explained = gracesim.json("explain", scenario, "--set", config)
    values = {name: entry["value"] for name, entry in explained["properties"].items()}
    assert explained["platform"]["sigkill_ms"] == 10_000
    assert values["spring.task.scheduling.pool.size"] == "3"
    assert values["spring.lifecycle.timeout-per-shutdown-phase"] == "4s"


def test_heroku(explain):
    explained = explain({"Procfile": f"release: ./migrate\nweb: java {OPTION}4 -jar app.jar\n"})
    assert (explained.deadlines, explained.size[0], explained.fate) == ((0, 30), "4", "delivered")
    assert "unread-configuration" in explained.rules
    assert "assumed-signal" in explain({"Procfile": "web: java -jar app.jar | tee log\n"}).rules


def jib_pom(configuration):
    plugin = f"<artifactId>jib-maven-plugin</artifactId><configuration>{configuration}"
    return {"pom.xml": f"<project><plugin>{plugin}</configuration></plugin></project>"}


@pytest.mark.parametrize(
    "files",
    [
        jib_pom(f"<jvmFlags>\n<jvmFlag>-Xmx1g</jvmFlag>\n<jvmFlag>{OPTION}4</jvmFlag></jvmFlags>"),
        jib_pom(f"<environment>\n<A>b</A>\n<{VARIABLE}>4</{VARIABLE}>\n</environment>"),
        jib_pom(
            f"<jvmFlags><jvmFlag>{OPTION}4</jvmFlag><!-- <jvmFlag>{OPTION}5</jvmFlag> -->"
            "</jvmFlags>"
        ),
        {"build.gradle": f"jib {{\n container {{\n jvmFlags = ['-Xmx1g', '{OPTION}4']\n}}\n}}"},
        {"build.gradle": f"jib {{ container {{ environment = [A: 'b', {VARIABLE}: '4'] }} }}"},
        {"build.gradle.kts": f'jib {{ container {{ environment = mapOf("{VARIABLE}" to "4") }} }}'},
        {"build.gradle.kts": f'jib {{ container.jvmFlags = listOf("{OPTION}4") }}'},
        {"build.gradle": f"bootBuildImage {{ environment = ['BPE_{VARIABLE}': '4'] }}"},
        {
            "pom.xml": f"<image><env><BPE_APPEND_JAVA_TOOL_OPTIONS>{OPTION}4"
            "</BPE_APPEND_JAVA_TOOL_OPTIONS></env></image>"
        },
    ],
)
def test_the_build_can_make_the_image(explain, files):
    assert explain(files).size[0] == "4"


def pod(**variables):
    container = {"name": "app", "env": [{"name": k, "value": v} for k, v in variables.items()]}
    return {"pod.yaml": {"kind": "Pod", "spec": {"containers": [container]}}}


def test_paketo_puts_java_opts_after_java_tool_options_and_jib_ignores_it(explain):
    options = {"JAVA_OPTS": f"{OPTION}3", "JAVA_TOOL_OPTIONS": f"{OPTION}2"}
    assert explain(pod(**options) | {"build.gradle": "bootBuildImage {}"}).size[0] == "3"
    assert explain(pod(**options, BPL_JVM_THREAD_COUNT="50")).size[0] == "3"
    assert explain(pod(**options) | jib_pom("")).size[0] == "2"
    assert "java-options-not-passed" in explain(pod(JAVA_OPTS=f"{OPTION}3") | jib_pom("")).rules


def test_jib_ignores_its_flags_beside_an_entry_point(explain):
    entry = "<entrypoint><arg>sh</arg><arg>-c</arg><arg>java -jar a.jar</arg></entrypoint>"
    explained = explain(jib_pom(f"{entry}<jvmFlags><jvmFlag>{OPTION}4</jvmFlag></jvmFlags>"))
    assert (explained.size[0], explained.fate) == ("1", "swallowed")
