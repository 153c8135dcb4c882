"""A build file's libraries, which Maven resolves once for all builds that ask for the same."""

import hashlib
import os
import re
import tempfile
from pathlib import Path

from harness.verify.conformance import reference

CACHE = reference.BUILDS / "class-paths"
POM = """<project><modelVersion>4.0.0</modelVersion>{parent}
<groupId>gracesim</groupId><artifactId>libraries</artifactId><version>1</version>{rest}</project>"""
PARENT = """<parent><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-parent</artifactId><version>{}</version><relativePath/></parent>"""
GRADLE_BOOT = re.compile(r"""org\.springframework\.boot["')]+ version ["']([^"']+)""")
GRADLE_KOTLIN = re.compile(r"""kotlin\("jvm"\) version "([^"]+)""")
GRADLE_LIBRARY = re.compile(
    r"""^\s*(?:implementation|runtimeOnly|compileOnly)[ ("']+([^"']+)""", re.M
)


def _resolve(parent: str, rest: str) -> str:
    pom = re.sub(r">\s+<", "><", POM.format(parent=parent, rest=rest))
    kept = CACHE / hashlib.sha256(pom.encode()).hexdigest()[:16]
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            file, result = Path(scratch) / "pom.xml", Path(scratch) / "result"
            file.write_text(pom, encoding="utf-8")
            reference.call(
                *("mvn", "--batch-mode", "--quiet", "--file", file, f"-Dmdep.outputFile={result}"),
                "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                env={"MAVEN_OPTS": " ".join(reference.LEAN_JVM), **os.environ},
            )
            result.replace(kept)
    return kept.read_text(encoding="utf-8")


def _dependencies(coordinates: list[str]) -> str:
    def dependency(text: str) -> str:
        parts = zip(("groupId", "artifactId", "version"), text.split(":"), strict=False)
        return "<dependency>" + "".join(f"<{k}>{v}</{k}>" for k, v in parts) + "</dependency>"

    return f"<dependencies>{''.join(map(dependency, coordinates))}</dependencies>"


def of_artifacts(*coordinates: str) -> str:
    return _resolve("", _dependencies(list(coordinates)))


def _of_maven(text: str) -> str:
    text = re.sub(r"<build>.*</build>|<java\.version>.*?</java\.version>", "", text, flags=re.S)
    sections = r"<(parent|properties|dependencyManagement|dependencies)>.*?</\1>"
    return _resolve("", "".join(each[0] for each in re.finditer(sections, text, re.S)))


def _of_gradle(text: str) -> str:
    """Boot's plugin and Boot's parent manage the same versions, so Maven can stand in."""
    [boot] = GRADLE_BOOT.findall(text)
    kotlin = "".join(f"<kotlin.version>{v}</kotlin.version>" for v in GRADLE_KOTLIN.findall(text))
    libraries = _dependencies(GRADLE_LIBRARY.findall(text))
    return _resolve(PARENT.format(boot), f"<properties>{kotlin}</properties>{libraries}")


def of_project(project: Path) -> str:
    for file in project.glob("build.gradle*"):
        return _of_gradle(file.read_text(encoding="utf-8"))
    return _of_maven((project / "pom.xml").read_text(encoding="utf-8"))
