"""Dependencies, versions and source folders, as Maven and Gradle builds state them."""

import pytest

BOOT = "org.springframework.boot"
STARTER = f"{BOOT}:spring-boot-starter"
CATALOGUE = "gradle/libs.versions.toml"
PLUGIN = f"plugins {{ id '{BOOT}' version '3.5.6' }}\n"
CAMEL = "org.apache.camel:camel-core"
JOB = "package com.acme; @Service class %s { @Scheduled(fixedRate = 1000) void run() {} }"


def dependency(name, more=""):
    group, artifact = name.split(":")
    names = f"<groupId>{group}</groupId><artifactId>{artifact}</artifactId>"
    return f"<dependency>{names}{more}</dependency>"


def needs(*dependencies):
    return f"<dependencies>{''.join(dependencies)}</dependencies>"


def pom(inside, artifact="shop", parent=f"{STARTER}-parent", version="3.5.6"):
    group, name = parent.split(":")
    return (
        f"<project><parent><groupId>{group}</groupId><artifactId>{name}</artifactId>"
        f"<version>{version}</version></parent><artifactId>{artifact}</artifactId>{inside}</project>"
    )


def built(project, files):
    (project.folder / "pom.xml").unlink()
    for path, text in files.items():
        project.file(path, text)
    return project


def gradle(lines, **others):
    return {"build.gradle": f"{PLUGIN}dependencies {{\n{lines}\n}}"} | others


def profile(activation, inside):
    return f"<profiles><profile><activation>{activation}</activation>{inside}</profile></profiles>"


def has_camel(project, files):
    """Routes in resources run only if the build has Camel."""
    built(project, files).properties("[]", "camel/tick.yaml")
    return bool(project.init().noted("Camel"))


@pytest.mark.parametrize(
    "files",
    [
        {"pom.xml": pom(needs(dependency(CAMEL, "<scope>runtime</scope>")))},
        {
            "pom.xml": pom(
                "<properties><g>org.apache.camel</g></properties>"
                + needs(dependency("${g}:camel-core"))
            )
        },
        {
            "pom.xml": pom(
                profile("<activeByDefault>true</activeByDefault>", needs(dependency(CAMEL)))
            )
        },
        {
            "pom.xml": pom("", parent="a:base"),
            "base/pom.xml": pom(needs(dependency(CAMEL)), "base"),
        },
        {
            "pom.xml": pom(needs(dependency("a:lib"))),
            "lib/pom.xml": pom(needs(dependency(CAMEL)), "lib"),
        },
        gradle(f"implementation '{CAMEL}:4.1.0'"),
        gradle(f'runtimeOnly("{CAMEL}:${{camel}}") {{ because "routes" }}'),
        gradle(f"implementation(\n  'a:b',\n  '{CAMEL}'\n)"),
        gradle(f"api 'a:b',\n  '{CAMEL}'"),
        gradle("implementation group: 'org.apache.camel', name: 'camel-core', version: v"),
        gradle('implementation("org.apache.camel", "camel-core")'),
        gradle(f'"implementation"("{CAMEL}")'),
        gradle(f'add("implementation", "{CAMEL}")'),
        gradle(f"implementation '{CAMEL}'".replace("\n", "\r\n")),
        {"build.gradle": f"{PLUGIN}dependencies {{\n// no\napi '{CAMEL}'\n}}".replace("\n", "\r")},
        gradle(
            "implementation libs.camel.core",
            **{
                CATALOGUE: f'[versions]\ncamel-core = "4"\n[libraries]\n'
                f'camel-core = {{ module = "{CAMEL}", version.ref = "camel-core" }}'
            },
        ),
        gradle(
            "implementation(libs.routes.get())",
            **{
                CATALOGUE: "[libraries]\n"
                'routes = { group = "org.apache.camel", name = "camel-core" }'
            },
        ),
        gradle(
            "implementation libs.bundles.all",
            **{
                CATALOGUE: f'[libraries]\nb = "a:b:1"\nc = "{CAMEL}:4"\n'
                '[bundles]\nall = [\n"b",\n"c"]'
            },
        ),
        gradle(
            'implementation(libs.findLibrary("routes").get())',
            **{CATALOGUE: f'[libraries]\nroutes = "{CAMEL}:4"'},
        ),
        gradle(
            "implementation libs.routes",
            **{
                "settings.gradle": "library('routes', 'org.apache.camel', 'camel-core')"
                ".version('4')"
            },
        ),
        gradle(
            "implementation deps.routes",
            **{"gradle/deps.gradle": f"ext.deps = [\nroutes: '{CAMEL}:4',\n]"},
        ),
        gradle(
            "implementation project(':lib')",
            **{"lib/build.gradle": f"dependencies {{ api '{CAMEL}' }}"},
        ),
        {"build.gradle": f"{PLUGIN}allprojects {{ dependencies {{ implementation '{CAMEL}' }} }}"},
        {
            "build.gradle": f'{PLUGIN}apply from: "$rootDir/more.gradle"',
            "more.gradle": f"dependencies {{ api '{CAMEL}' }}",
        },
        {
            "build.gradle": f"{PLUGIN}plugins {{ id 'acme.routes' }}",
            "buildSrc/src/main/kotlin/acme.routes.gradle.kts": f'dependencies {{ api("{CAMEL}") }}',
        },
    ],
)
def test_a_dependency_is_found(project, files):
    assert has_camel(project, files)


EXCLUDED = needs(dependency("org.apache.camel:*")).replace("dependencies", "exclusions")
EXCLUDED = EXCLUDED.replace("dependency", "exclusion")
MANAGED = "<dependencyManagement>%s</dependencyManagement>"
LIBRARY = {"lib/build.gradle": f"dependencies {{ api '{CAMEL}' }}"}


@pytest.mark.parametrize(
    "files",
    [
        {"pom.xml": pom(needs(dependency(CAMEL, "<scope>test</scope>")))},
        {"pom.xml": pom(MANAGED % needs(dependency(CAMEL)))},
        {
            "pom.xml": pom(
                MANAGED % needs(dependency(CAMEL, "<scope>test</scope>")) + needs(dependency(CAMEL))
            )
        },
        {"pom.xml": pom(profile("", needs(dependency(CAMEL))))},
        {
            "pom.xml": pom(
                f"<build><plugins><plugin>{needs(dependency(CAMEL))}</plugin></plugins></build>"
            )
        },
        {
            "pom.xml": pom(needs(dependency("a:lib", EXCLUDED))),
            "lib/pom.xml": pom(needs(dependency(CAMEL)), "lib"),
        },
        {
            "pom.xml": pom(needs(dependency("a:lib"))),
            "lib/pom.xml": pom(needs(dependency(CAMEL, "<optional>true</optional>")), "lib"),
        },
        gradle(f"testImplementation '{CAMEL}'\ncompileOnly '{CAMEL}'\n// api '{CAMEL}'"),
        gradle(f"implementation platform('{CAMEL}:4')\nconstraints {{ api '{CAMEL}:4' }}"),
        gradle("implementation(project(':lib')) { exclude group: 'org.apache.camel' }", **LIBRARY),
        gradle("testImplementation project(':lib')", **LIBRARY),
        gradle(f"api '{CAMEL}' }}\nconfigurations.all {{ exclude(module = \"camel-core\")"),
        {"build.gradle": f"{PLUGIN}subprojects {{ dependencies {{ implementation '{CAMEL}' }} }}"},
        {"build.gradle": f"{PLUGIN}project(':lib') {{ dependencies {{ api '{CAMEL}' }} }}"},
    ],
)
def test_what_is_not_there_at_run_time(project, files):
    assert not has_camel(project, files)


@pytest.mark.parametrize(
    "files",
    [
        {
            "pom.xml": pom(
                "<properties><version.spring-boot>3.4.2</version.spring-boot></properties>",
                parent="a:b",
            )
        },
        {
            "pom.xml": pom(
                "<properties><springboot.version>3.4.2</springboot.version></properties>",
                parent="a:b",
            )
        },
        {"pom.xml": pom("<properties><a>3.4</a><b>${a}.2</b></properties>", version="${b}")},
        {
            "build.gradle": "plugins { id 'acme.service' }",
            "gradle.lockfile": f"{BOOT}:spring-boot:3.4.2=runtimeClasspath",
        },
        {"build.gradle": "", "gradle.properties": "springBootPluginVersion=3.4.2"},
        {
            "settings.gradle.kts": f'version("sb", "3.4.2")\n'
            f'plugin("boot", "{BOOT}").versionRef("sb")'
        },
        {
            "settings.gradle": f"eachPlugin {{ if (requested.id.id == '{BOOT}') "
            f"{{ useVersion '3.4.2' }} }}"
        },
        {
            "build-logic/build.gradle.kts": f"dependencies "
            f'{{ api("{BOOT}:{BOOT}.gradle.plugin:3.4.2") }}'
        },
    ],
)
def test_boot_version(project, files):
    assert built(project, files).init().data["spring"]["boot"] == "3.4.2"


def test_boot_version_from_a_parent_that_maven_has_downloaded(project, write, monkeypatch):
    built(project, {"pom.xml": pom("", parent="org.harbour:base", version="7")})
    home = write(
        pom("", "base", version="3.4.2"), "home/.m2/repository/org/harbour/base/7/base-7.pom"
    )
    assert "--boot" in project.refuses()
    monkeypatch.setenv("HOME", str(home.parents[6]))
    written = project.init()
    assert written.data["spring"]["boot"] == "3.4.2"
    assert ".m2" not in written.text


@pytest.mark.parametrize(
    "script",
    [
        'plugins { id("org.harbour.boot") version "7.0" }',
        "plugins { id 'org.harbour.docs' version '7.0'\n id 'org.harbour.boot' version '7.0' }",
        'dependencies { implementation(platform("org.harbour:boot:7.0")) }',
    ],
)
def test_boot_version_from_what_gradle_has_downloaded(project, write, monkeypatch, script):
    def download(group, artifact, needs):
        parts = zip(["groupId", "artifactId", "version"], needs.split(":"), strict=True)
        needed = "".join(f"<{tag}>{text}</{tag}>" for tag, text in parts)
        text = f"<artifactId>{artifact}</artifactId><dependencies><dependency>{needed}"
        folder = f"home/.gradle/caches/modules-2/files-2.1/{group}/{artifact}/7.0/5e1f"
        text = f"<project>{text}</dependency></dependencies></project>"
        return write(text, f"{folder}/{artifact}-7.0.pom")

    built(project, {"build.gradle": script})
    assert "--boot" in project.refuses()
    for name, boot in {"boot": "3.4.10", "docs": "3.4.9"}.items():
        plugin = f"org.harbour.{name}"
        download(plugin, f"{plugin}.gradle.plugin", f"org.harbour:{name}:7.0")
        file = download(
            "org.harbour", name, f"org.springframework.boot:spring-boot-gradle-plugin:{boot}"
        )
    monkeypatch.setenv("GRADLE_USER_HOME", str(file.parents[7]))
    assert project.init().data["spring"]["boot"] == "3.4.10"


@pytest.mark.parametrize(
    ("files", "folder"),
    [
        (
            {
                "pom.xml": pom(
                    "<build><sourceDirectory>${basedir}/src/app</sourceDirectory></build>"
                )
            },
            "src/app",
        ),
        (
            {"build.gradle": f"{PLUGIN}sourceSets.main.java.srcDirs += ['src/extra/java']"},
            "src/extra/java",
        ),
        (
            {"build.gradle": f"{PLUGIN}sourceSets {{ main {{ java {{ srcDir 'src/extra' }} }} }}"},
            "src/extra",
        ),
    ],
)
def test_sources_where_the_build_says(project, files, folder):
    built(project, files | {f"{folder}/Job.java": JOB % "Job"})
    assert list(project.init().tasks) == ["job.run"]


def test_a_module_whose_sources_lie_outside_it(project):
    project.job("fixedRate = 1000")
    project.properties("")
    project.file(
        "svc/pom.xml",
        pom("<build><sourceDirectory>../src/main/java</sourceDirectory></build>", "svc"),
    )
    project.file(
        "svc/checks/pom.xml",
        pom("<build><testSourceDirectory>java</testSourceDirectory></build>", "checks"),
    )
    project.file("svc/checks/java/Smoke.java", JOB % "Smoke")
    written = project.init(folder="svc")
    assert list(written.tasks) == ["job.run"]
    assert written.data["spring"]["config"] == [str(project.folder / "src/main/resources")]


@pytest.mark.parametrize(
    ("script", "folder"),
    [("", "src/acceptance-test/java"), ("sourceSets { smoke { java.srcDir 'probes' } }", "probes")],
)
def test_a_source_set_of_tests_is_left_out(project, script, folder):
    project.file("uat/build.gradle", script)
    project.file(f"uat/{folder}/Probe.java", JOB % "Probe")
    assert project.init().tasks == {}


@pytest.mark.parametrize(
    ("beside", "rate"),
    [
        ({}, "2s"),
        ({"application.properties": "rate=9000"}, "2s"),
        ({"application.yml": "rate: 7000"}, "7s"),
    ],
)
def test_configuration_in_a_module_that_it_needs(project, beside, rate):
    project.file("pom.xml", pom(needs(dependency("a:lib"))))
    project.file("lib/pom.xml", pom("", "lib"))
    project.properties("spring.config.import=classpath:common/base.properties")
    for name, text in ({"common/base.properties": "delay=3000"} | beside).items():
        project.file(f"lib/src/main/resources/{name}", text)
    project.job('fixedRateString = "${rate:2000}", initialDelayString = "${delay}"')
    assert project.init().tasks == {"job.run": {"fixed-rate": rate, "initial-delay": "3s"}}
