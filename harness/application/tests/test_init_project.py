"""Builds, modules, platforms, and the file that init writes."""

import pytest

BOOT = "org.springframework.boot"
CATALOGUE = "gradle/libs.versions.toml"
APPLICATION = "@SpringBootApplication @EnableScheduling class %s {}"
JOB = "@Service class %s { @Scheduled(fixedRate = 1000) void run() {} }"


def pom(artifact, inside=""):
    return f"<project><artifactId>{artifact}</artifactId>{inside}</project>"


def deployment(name, image="acme/app", grace=45, container=None, **spec):
    containers = [{"name": name, "image": image} | (container or {})]
    pod = {"terminationGracePeriodSeconds": grace, "containers": containers}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name},
        "spec": spec | {"template": {"spec": pod}},
    }


@pytest.mark.parametrize(
    "files",
    [
        {"build.gradle": f"// id '{BOOT}' version '2.7.1'\nid '{BOOT}' version '3.4.2'"},
        {"build.gradle.kts": f'plugins {{ id("{BOOT}") version "3.4.2" apply false }}'},
        {"build.gradle.kts": f'plugins {{ id("{BOOT}").version("3.4.2-SNAPSHOT") }}'},
        {"build.gradle": f'id "{BOOT}" version "${{v}}"', "gradle.properties": "v = 3.4.2"},
        {"build.gradle": f"ext.sb = '3.4.2'\nclasspath(\"{BOOT}:spring-boot-gradle-plugin:$sb\")"},
        {"settings.gradle.kts": f'val b: String = "3.4.2"\nplugins {{ id("{BOOT}") version b }}'},
        {CATALOGUE: f'[plugins]\nboot = {{ id = "{BOOT}", version = "3.4.2" }}'},
        {CATALOGUE: f'[plugins]\nboot = "{BOOT}:3.4.2"'},
        {
            CATALOGUE: '[versions]\nnot-sb = "1.0"\nsb = "3.4.2"\n'
            f'[plugins]\nsb = {{ id = "{BOOT}", version.ref = "sb" }}'
        },
        {
            "pom.xml": pom(
                "shop",
                f"""<!-- <version>2.7.1</version> --><properties><b>3.4.2</b></properties>
                <dependencyManagement><dependencies><dependency><version>${{b}}</version>
                <groupId>{BOOT}</groupId><artifactId>spring-boot-dependencies</artifactId>
                </dependency></dependencies></dependencyManagement>""",
            )
        },
    ],
)
def test_boot_version(project, files):
    (project.folder / "pom.xml").unlink()
    for path, text in files.items():
        project.file(path, text)
    assert project.init().data["spring"]["boot"] == "3.4.2"


def test_a_version_that_is_only_implied_is_asked_for(project):
    project.file(
        "pom.xml", pom("shop", "<parent><groupId>a</groupId><version>3.1.0</version></parent>")
    )
    assert "--boot" in project.refuses()
    assert project.init("--boot", "3.3").data["spring"]["boot"] == "3.3"
    assert "--boot" in project.refuses("--boot", "three")


def test_malformed_files_are_refused_with_their_line(project):
    project.properties("a: b\n c: [", "application.yml")
    assert "application.yml:2" in project.refuses()
    project.file("pom.xml", "<project>\n<parent></project>")
    assert "pom.xml:2" in project.refuses()


@pytest.mark.parametrize(
    ("build", "needs"),
    [
        (
            "pom.xml",
            "<dependencies><dependency><artifactId>lib</artifactId></dependency></dependencies>",
        ),
        ("build.gradle", "implementation project(':lib')"),
        ("build.gradle.kts", "implementation(projects.lib)"),
    ],
)
def test_several_applications(project, build, needs):
    (project.folder / "src/main/java/com/acme/Main.java").unlink()
    for module in ("api", "batch", "lib"):
        inside = needs if module == "api" else ""
        project.file(f"{module}/{build}", pom(module, inside) if build == "pom.xml" else inside)
        project.java("Job", JOB % f"{module.title()}Job", module=f"{module}/")
    project.java("Api", APPLICATION % "Api", module="api/")
    project.java("Batch", APPLICATION % "Batch", module="batch/")
    refusal = project.refuses()
    assert "com.acme.Api in api" in refusal
    assert "com.acme.Batch in batch" in refusal
    api = project.init(folder="api")
    assert (list(api.tasks), api.data["spring"]["boot"]) == (["apiJob.run", "libJob.run"], "3.5.6")
    assert list(project.init("--app", "Batch").tasks) == ["batchJob.run"]


def test_it_points_at_the_configuration_and_the_manifests(project, gracesim):
    project.job('cron = "${gc.cron:0 0 0 * * ?}"')
    project.properties("spring.task.scheduling.pool.size=7\ndb.password=hunter2\n")
    project.file("k8s/db.yaml", deployment("db", "postgres:16", 5))
    variables = {"envFrom": [{"configMapRef": {"name": "settings"}}]}
    project.file("k8s/web.yaml", deployment("shop", container=variables, replicas=3))
    project.file(
        "k8s/settings.yaml",
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {GC_CRON: '@daily'}}",
    )
    project.file("compose.yaml", {"services": {"shop": {"image": "shop"}}})
    project.file("Dockerfile", 'FROM eclipse-temurin:21\nENTRYPOINT ["java", "-jar", "a.jar"]\n')
    project.save()
    written = project.saved()
    assert written.data["spring"]["config"] == ["src/main/resources"]
    assert written.data["platform"] == {
        "from": ["k8s/web.yaml", "k8s/settings.yaml", "Dockerfile"],
        "workload": "shop",
    }
    assert written.tasks == {"job.run": {"cron": "@daily"}}
    assert "#   count: 3" in written.text
    assert "hunter2" not in written.text
    assert "job.run" in gracesim.refuses("sweep", project.scenario)
    project.edit("takes: unknown", "takes: 1s")
    gracesim("sweep", project.scenario)


def test_a_compose_file_for_development_is_not_the_platform(project):
    service = {"image": "shop", "environment": ["SPRING_PROFILES_ACTIVE=dev"]}
    project.file("docker-compose.yml", {"services": {"shop": service}})
    assert project.init().data["platform"] == {"kind": "kubernetes"}


@pytest.mark.parametrize("name", ["shop-db", "shop_database", "shop-redis", "db"])
def test_a_service_beside_the_application_is_not_its_workload(project, name):
    project.file("docker-compose.yml", {"services": {name: {"build": "docker/store"}}})
    assert project.init().data["platform"] == {"kind": "kubernetes"}


def test_doubt_about_the_platform_is_listed(project):
    project.file("k8s/a.yaml", deployment("one"))
    other = project.file("k8s/b.yaml", deployment("two"))
    project.file("chart/templates/web.yaml", "apiVersion: v1\nkind: Pod\n{{- if .containers }}\n")
    written = project.init()
    assert "from" not in written.data["platform"]
    assert len(written.noted("platform.from")) == 3
    assert project.init("--workload", "two").data["platform"]["from"] == [str(other)]
    assert project.init("--platform", other).data["platform"] == {"from": [str(other)]}


def test_a_hook_of_unknown_length_is_asked_for(project, gracesim):
    hook = {"lifecycle": {"preStop": {"httpGet": {"path": "/drain", "port": 80}}}}
    project.file("deploy.yaml", deployment("shop", container=hook))
    assert "platform.pre-stop" in project.init().warnings
    project.save()
    assert "pre-stop" in gracesim.refuses("sweep", project.scenario)
    project.check(0)


def test_it_never_writes_over_a_file(project):
    project.scenario.write_text("mine")
    assert "exists" in project.refuses("-o", project.scenario)
    assert project.scenario.read_text() == "mine"


def test_paths_start_at_the_scenario(project, gracesim, tmp_path):
    project.job("fixedRate = 1000")
    project.properties("")
    project.folder.rename(tmp_path / "my shop #1")
    (tmp_path / "out").mkdir()
    gracesim("init", "my shop #1", "-o", "out/s.yaml", cwd=tmp_path)
    assert '"../my shop #1/src/main/resources"' in (tmp_path / "out/s.yaml").read_text()
    gracesim("init", "--check", tmp_path / "out/s.yaml")


def test_a_folder_without_sources_is_refused(gracesim, tmp_path):
    assert "no Java or Kotlin" in gracesim.refuses("init", tmp_path, "--boot", "3.5")
    assert "no such folder" in gracesim.refuses("init", tmp_path / "none")


def test_a_service_that_stands_beside_the_application_is_not_it(project):
    project.file("compose.yaml", {"services": {"tokens": {"image": "other/tokens"}}})
    assert "from" not in project.init().data["platform"]
    project.file("compose.yaml", {"services": {"tokens": {"image": "t"}, "main": {"build": "."}}})
    assert project.init().data["platform"]["workload"] == "main"


def test_a_setting_that_the_files_leave_open_is_assumed_and_listed(project):
    size = "spring.task.scheduling.pool.size"
    project.properties(f"\n{size}=${{POOL}}\n")
    project.save()
    written = project.saved()
    assert written.data["spring"]["properties"] == {size: "1"}
    assert written.noted(size) == ["application.properties:2"]
    project.check(0)
    variables = {"env": [{"name": "POOL", "value": "4"}]}
    project.file("k8s/web.yaml", deployment("shop", container=variables))
    written = project.init()
    assert ("properties" in written.data["spring"], written.notes) == (False, [])


def test_another_modules_manifest_is_not_the_platform(project):
    project.file("api/pom.xml", pom("api"))
    project.java("Api", APPLICATION % "Api", module="api/")
    project.file("other/pom.xml", pom("other"))
    project.file("other/k8s.yaml", deployment("api"))
    assert "from" not in project.init(folder="api").data["platform"]
    project.file("deploy/k8s.yaml", deployment("shop-api"))
    assert project.init(folder="api").data["platform"]["workload"] == "shop-api"
