"""Compiles an application, once for each state of its files, and gives the command that starts it.

The compilers are called directly, which costs a fraction of a run of Maven or Gradle.
"""

import hashlib
import re
import shutil
import tempfile
from pathlib import Path

from harness.verify.conformance import reference
from harness.verify.conformance.applications import classpath
from harness.verify.conformance.applications.case import Case

CACHE = reference.BUILDS / "applications"
KOTLIN = "2.2.21"
# Spring reads class files itself, and Boot 2.7 knows none as new as JDK 25's.
BYTECODE = "17"
# Verifying the libraries' classes slows the start-up, and changes nothing else.
UNVERIFIED = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"]


def _bytecode(libraries: str) -> str:
    """Applications on Framework 5 may run on Java 11, and 5.2 reads nothing newer than 16."""
    return "11" if "/spring-core-5." in libraries else BYTECODE


def _javac(jdk: Path, libraries: str, sources: list[Path], classes: Path) -> None:
    level = _bytecode(libraries)
    lombok = [jar for jar in libraries.split(":") if Path(jar).name.startswith("lombok-")]
    reference.call(
        jdk / "bin" / "javac",
        *(f"-J{flag}" for flag in reference.LEAN_JVM),
        *("-source", level, "-target", level, "-parameters", "-nowarn"),
        *(["-processorpath", *lombok] if lombok else ["-proc:none"]),
        *("-cp", libraries, "-d", str(classes)),
        *sources,
    )


def _kotlinc(jdk: Path, libraries: str, sources: list[Path], classes: Path) -> None:
    compiler = classpath.of_artifacts(f"org.jetbrains.kotlin:kotlin-compiler:{KOTLIN}")
    all_open = classpath.of_artifacts(f"org.jetbrains.kotlin:kotlin-maven-allopen:{KOTLIN}")
    reference.call(
        jdk / "bin" / "java",
        *(*reference.LEAN_JVM, "-cp", compiler),
        *("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-nowarn"),
        *("-jvm-target", BYTECODE, "-java-parameters", f"-Xplugin={all_open.split(':')[0]}"),
        *("-P", "plugin:org.jetbrains.kotlin.allopen:preset=spring"),
        *("-cp", libraries, "-d", str(classes)),
        *sources,
    )


def _main_class(sources: list[Path]) -> str:
    for source in sources:
        text = source.read_text(encoding="utf-8")
        if re.search(r"\b(void|fun) main\(", text):
            [package] = re.findall(r"^package ([\w.]+)", text, re.MULTILINE)
            return f"{package}.{source.stem}" + "Kt" * (source.suffix == ".kt")
    raise ValueError("the application has no main method")


def _fingerprint(project: Path, jdk: Path) -> str:
    digest = hashlib.sha256(bytes(jdk))
    for file in sorted(path for path in project.rglob("*") if path.is_file()):
        digest.update(bytes(file.relative_to(project)) + file.read_bytes())
    return digest.hexdigest()[:16]


def command(case: Case) -> list[str]:
    jdk = reference.exact_jdk(case.truth["jdk"])
    with case.checkout() as project:
        main = project / "src" / "main"
        kotlin, java = sorted(main.rglob("*.kt")), sorted(main.rglob("*.java"))
        libraries = classpath.of_project(project)
        built = CACHE / _fingerprint(project, jdk)
        if not built.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                classes = Path(scratch) / "classes"
                if kotlin:
                    _kotlinc(jdk, libraries, kotlin + java, classes)
                if java:
                    _javac(jdk, f"{classes}:{libraries}", java, classes)
                if (main / "resources").exists():
                    shutil.copytree(main / "resources", classes, dirs_exist_ok=True)
                classes.replace(built)
        flags = [*reference.LEAN_JVM, *UNVERIFIED, "-Xmx256m"]
        path = f"{built}:{libraries}"
        return [str(jdk / "bin" / "java"), *flags, "-cp", path, _main_class(kotlin + java)]
