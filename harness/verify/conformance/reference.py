"""Builds the reference application for one Boot release, and gives the command that starts it.

python3 -m harness.verify.conformance.reference BOOT SCENARIO
python3 -m harness.verify.conformance.reference BOOT --print-properties [BOOT ARGUMENTS]
"""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness.verify.conformance import releases

ROOT = Path(__file__).resolve().parents[3]
SOURCES = ROOT / "harness" / "verify" / "reference"
BUILDS = Path(os.environ.get("GRACESIM_REFERENCE_BUILDS", ROOT / "build" / "reference"))
MAIN = "gracesim.reference.Reference"
# A short life gains nothing from the optimising compiler or a concurrent collector, and their
# threads would disturb the timings.
LEAN_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
REHEARSAL = {
    "tasks": {
        "web": {"request": {"at": 0}, "takes": 0},
        "job": {"cron": "* * * * * *", "async": "applicationTaskExecutor", "takes": 0},
        "once": {"once": 0, "takes": 0, "fails": "always"},
    }
}


class ToolError(Exception):
    """The machine lacks something that real runs need."""


def call(*command: str | Path, env: dict[str, str] | None = None) -> None:
    if shutil.which(command[0]) is None:
        raise ToolError(f"real runs need {command[0]}, which is not on PATH")
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    if done.returncode != 0:
        raise ToolError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def conda(package: str, home: Path) -> Path:
    if not home.exists():
        call("micromamba", "create", "-y", "-p", home, "-c", "conda-forge", package)
    return home


def _installed_jdks() -> dict[int, Path]:
    homes = [*Path("/usr/lib/jvm").glob("*"), BUILDS / "jdk" / "lib" / "jvm"]
    homes += [Path(home) for home in [os.environ.get("JAVA_HOME")] if home]
    return {
        int(version[1]): home
        for home in homes
        if (home / "bin" / "javac").exists()
        and (version := re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text()))
    }


@functools.cache
def jdk(boot: str) -> Path:
    """The oldest JDK that will do: 17, or 21 where Boot has virtual threads."""
    needed = 21 if releases.number(boot) >= (3, 2) else 17
    if max(_installed_jdks(), default=0) < needed:
        conda("openjdk=21", BUILDS / "jdk")
    jdks = _installed_jdks()
    return jdks[min(version for version in jdks if version >= needed)]


def exact_jdk(version: int) -> Path:
    installed = _installed_jdks().get(version)
    return installed or conda(f"openjdk={version}", BUILDS / f"jdk-{version}") / "lib" / "jvm"


def _compile(boot: str, profile: str | None, folder: Path) -> None:
    call(
        *("mvn", "--batch-mode", "--quiet", "--file", SOURCES / "pom.xml"),
        *([f"-P{profile}"] if profile else []),
        f"-Dboot.version={releases.maven_version(boot)}",
        f"-Doutput={folder}",
        f"-Dmdep.outputFile={folder / 'classpath'}",
        *("compiler:compile", "jar:jar", "dependency:build-classpath"),
        env={"MAVEN_OPTS": " ".join(LEAN_JVM), **os.environ, "JAVA_HOME": str(jdk(boot))},
    )


def _archive_classes(java: list[str], folder: Path) -> None:
    """Rehearses one life and keeps the classes that it loaded, which halves each start-up."""
    scenario = folder / "rehearsal.json"
    scenario.write_text(json.dumps(REHEARSAL))
    archive = f"-XX:ArchiveClassesAtExit={folder / 'classes.jsa'}"
    with subprocess.Popen(
        [*java, archive, MAIN, scenario],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as life:
        output = []
        for text in life.stdout or ():
            output.append(text)
            if text.endswith(" completed 1 job\n"):
                life.terminate()
    if life.returncode != 143:
        raise ToolError("the reference application did not start:\n" + "".join(output[-60:]))


@functools.cache
def _java(boot: str, profile: str | None, version: int | None) -> list[str]:
    folder = BUILDS / "-".join(filter(None, [boot, profile]))
    stamp = folder / "built"
    sources = [SOURCES / "pom.xml", *SOURCES.glob("src/main/**/*.java")]
    sources += SOURCES.glob(f"src/{profile}/**/*.java")
    edited = max(path.stat().st_mtime for path in sources)
    stale = not stamp.exists() or stamp.stat().st_mtime < edited
    if stale:
        print(f"building the reference application on Boot {boot}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        _compile(boot, profile, folder)
    classpath = f"{folder / 'application.jar'}:{(folder / 'classpath').read_text()}"
    options = [*LEAN_JVM, "-Xmx128m", "-cp", classpath]
    if stale:
        _archive_classes([str(jdk(boot) / "bin" / "java"), *options], folder)
        stamp.touch()
    home = exact_jdk(version) if version else jdk(boot)
    if home.samefile(jdk(boot)):
        options.append(f"-XX:SharedArchiveFile={folder / 'classes.jsa'}")
    extension = f"-Dreference.extension=gracesim.reference.{(profile or '').title()}Extension"
    return [str(home / "bin" / "java"), *options] + [extension] * bool(profile)


def command(
    boot: str, *options: str, profile: str | None = None, java: int | None = None
) -> list[str]:
    """What to put before the application's arguments. Profile "x" adds the class XExtension."""
    return [*_java(releases.exact(boot), profile, java), *options, MAIN]


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    words = command(sys.argv[1]) + sys.argv[2:]
    os.execv(words[0], words)
