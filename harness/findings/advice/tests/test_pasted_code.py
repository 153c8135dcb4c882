"""Advice pasted where tune says: init must read a safe application, and javac compile it."""

import re
import subprocess

import pytest

from harness.findings.advice.tests.forms import FORMS
from harness.verify.conformance.applications import classpath

RELEASES = {"2.3": "2.3.12.RELEASE", "2.7": "2.7.18", "3.5": "3.5.16"}
PACKAGES = [
    "java.util.concurrent",
    "org.springframework.beans.factory.annotation",
    "org.springframework.boot.autoconfigure",
    "org.springframework.boot.context.event",
    "org.springframework.context.annotation",
    "org.springframework.context.event",
    "org.springframework.core.task",
    "org.springframework.jdbc.core",
    "org.springframework.scheduling",
    "org.springframework.scheduling.annotation",
    "org.springframework.scheduling.concurrent",
    "org.springframework.stereotype",
]
POM = """<project><parent><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-parent</artifactId><version>{}</version></parent>
<artifactId>shop</artifactId><properties><java.version>21</java.version></properties>
<dependencies><dependency><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-jdbc</artifactId></dependency></dependencies></project>"""


class Application:
    def __init__(self, gracesim, folder, name):
        self.gracesim, self.form = gracesim, FORMS[name]
        self.package = name.replace("-", "")
        self.folder = folder / name
        self.source = self.folder / f"src/main/java/{self.package}/Main.java"
        self.settings = self.folder / "src/main/resources/application.properties"
        for file in (self.source, self.settings):
            file.parent.mkdir(parents=True)
        (self.folder / "pom.xml").write_text(POM.format(RELEASES[self.form.boot]))
        self.settings.write_text(self.form.properties + "\n")
        ee = "javax" if self.form.boot < "3" else "jakarta"
        self.imports = "".join(f"import {each}.*;" for each in [*PACKAGES, f"{ee}.annotation"])
        self.holder, self.others, self.annotations = self.form.holder, self.form.others, ""

    def save(self):
        scheduling = "@EnableScheduling" * ("@Scheduled" in self.others)
        self.source.write_text(
            f"package {self.package}; {self.imports}\n"
            f"@SpringBootApplication {scheduling} @EnableAsync public class Main {{}}\n"
            f"{self.annotations} @Configuration class Holder {{\n{self.holder}\n}}\n{self.others}\n"
        )

    def tune(self):
        self.save()
        scenario = self.folder / "shutdown.yaml"
        scenario.unlink(missing_ok=True)
        self.gracesim("init", self.folder, "-o", scenario)
        scenario.write_text(scenario.read_text().replace("takes: unknown", "takes: 5s"))
        return self.gracesim.json("tune", scenario, *self.form.options, code=None)

    def paste_java(self, where, lines):
        self.imports += "".join(re.findall(r"^import .*;$", lines, re.M))
        code = re.sub(r"^import .*;$", "", lines, flags=re.M)
        if "in place of" in where.lower():
            self.holder = re.sub(r"/\*OLD\*/.*/\*END\*/", "", self.holder)
        if where.startswith("Where"):
            self.holder = self.holder.replace("/*SETUP*/", code)
        elif where.startswith("On the @Bean"):
            self.holder = self.holder.replace("/*BEAN*/", code)
        elif where.startswith("On the class"):
            self.annotations += code
        elif where.startswith("In a class of its own"):
            self.others += code
        else:
            self.holder += code

    def follow_advice(self):
        pastes = self.tune()["paste"]
        for paste in pastes:
            if paste["language"] == "java":
                self.paste_java(paste["where"], paste["lines"])
            elif paste["language"] == "properties":
                self.settings.write_text(self.settings.read_text() + paste["lines"] + "\n")
        self.save()
        return "\n".join(paste["lines"] for paste in pastes)


@pytest.mark.parametrize("name", FORMS)
def test_nothing_is_left_to_change_once_it_is_pasted(gracesim, tmp_path, name):
    application = Application(gracesim, tmp_path, name)
    assert application.form.says in application.follow_advice()
    again = application.tune()
    assert (again["found"], again["set"]) == (True, {})


@pytest.mark.builds
@pytest.mark.parametrize("boot", RELEASES)
def test_it_compiles(gracesim, tmp_path, boot):
    names = [name for name, form in FORMS.items() if form.boot == boot]
    applications = [Application(gracesim, tmp_path, name) for name in names]
    for application in applications:
        application.follow_advice()
    libraries = classpath.of_project(applications[0].folder)
    javac = ["javac", "-proc:none", "-cp", libraries, "-d", tmp_path / "classes"]
    done = subprocess.run([*javac, *(each.source for each in applications)], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
