"""A small Spring Boot project on disk, and what init makes of it."""

import pytest
import yaml

POM = """<project>
  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>3.5.6</version>
  </parent>
  <artifactId>shop</artifactId>
</project>
"""
MAIN = "@SpringBootApplication @EnableScheduling @EnableAsync public class Main {}"


class Written:
    """A scenario's text, and its parts without the keys that every entry has."""

    def __init__(self, text, warnings=""):
        self.text = text
        self.warnings = warnings
        self.data = yaml.safe_load(text)
        self.tasks = self.entries("tasks")
        self.beans = self.entries("beans")
        self.notes = self.data["sources"].get("notes") or []

    def entries(self, section):
        return {
            name: {k: v for k, v in entry.items() if k != "source" and v != "unknown"}
            for name, entry in (self.data.get(section) or {}).items()
        }

    def noted(self, fragment):
        """The file's name and line, of each note whose rule or message holds the fragment."""
        return [
            note["at"].rsplit("/", 1)[-1]
            for note in self.notes
            if fragment in note["rule"] + note["message"]
        ]


class Project:
    def __init__(self, gracesim, write, folder):
        self.gracesim = gracesim
        self.write = write
        self.folder = folder
        self.scenario = folder / "shutdown.yaml"
        self.file("pom.xml", POM)
        self.java("Main", MAIN)

    def file(self, path, content):
        return self.write(content, f"{self.folder.name}/{path}")

    def source(self, name, code, package, module=""):
        """The package shares the first line, so the code keeps its line numbers."""
        path = f"{module}src/main/java/{package.replace('.', '/')}/{name}"
        return self.file(path, f"package {package}; {code}")

    def java(self, name, code, package="com.acme", module=""):
        return self.source(f"{name}.java", code, package, module)

    def kotlin(self, name, code, package="com.acme"):
        return self.source(f"{name}.kt", code, package)

    def job(self, schedule, members="", head=""):
        """The bean `job`, whose method `run` has the schedule on line 2."""
        return self.java(
            "Job",
            f"{head} @Component class Job {{\n@Scheduled({schedule}) void run() {{}}\n{members} }}",
        )

    def configuration(self, members, head=""):
        return self.java("Pools", f"@Configuration class Pools {head} {{\n{members}\n}}")

    def properties(self, text, name="application.properties"):
        return self.file(f"src/main/resources/{name}", text)

    def init(self, *options, folder=""):
        done = self.gracesim("init", self.folder / folder, *options)
        return Written(done.stdout, done.stderr)

    def refuses(self, *options):
        return self.gracesim.refuses("init", self.folder, *options)

    def save(self, *options):
        self.gracesim("init", self.folder, "-o", self.scenario, *options)

    def saved(self):
        return Written(self.scenario.read_text())

    def edit(self, old, new):
        text = self.scenario.read_text()
        assert old in text
        self.scenario.write_text(text.replace(old, new, 1))

    def check(self, code):
        return self.gracesim("init", "--check", self.scenario, code=code).stdout

    def update(self, *options):
        self.gracesim("init", "--update", self.scenario, *options)
        self.check(0)
        return self.saved()


@pytest.fixture
def project(gracesim, write, tmp_path):
    return Project(gracesim, write, tmp_path / "shop")
