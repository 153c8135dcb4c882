"""One stop of a small application that uses a library, made of folders in sources/."""

import contextlib
import functools
import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from harness.verify.conformance import releases
from harness.verify.conformance.applications.case import Case
from harness.verify.conformance.recording import Json

HERE = Path(__file__).resolve().parent
RECORDINGS = "recordings.jsonl"
POM = """<project><parent><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-parent</artifactId><version>{boot}</version></parent>
<artifactId>shop</artifactId><dependencies>{dependencies}</dependencies></project>"""


def _coordinates(name: str) -> str:
    """A name without a group is one of Boot's starters."""
    full = name if ":" in name else f"org.springframework.boot:spring-boot-starter-{name}"
    parts = zip(("groupId", "artifactId", "version"), full.split(":"), strict=False)
    return "".join(f"<{tag}>{text}</{tag}>" for tag, text in parts)


def _dependency(text: str) -> str:
    name, *excluded = text.split(" without ")
    exclusions = "".join(f"<exclusion>{_coordinates(each)}</exclusion>" for each in excluded)
    return f"<dependency>{_coordinates(name)}<exclusions>{exclusions}</exclusions></dependency>"


@functools.cache
def recordings(folder: Path) -> dict[str, Json]:
    lines = (folder / RECORDINGS).read_text(encoding="utf-8").splitlines()
    return {each.pop("case"): each for each in map(json.loads, lines)}


@dataclass(frozen=True, kw_only=True)
class LibraryCase(Case):
    folder: Path = HERE
    library: str
    title: str
    boot: str
    dependencies: tuple[str, ...]
    sources: tuple[str, ...]
    takes_ms: Mapping[str, int]  # by the name that the application logs
    properties: Mapping[str, str] = field(default_factory=dict)
    jdk: int = 17
    stop_at_ms: int = 1500
    grace_s: int = 20
    interruptible: bool = True
    request: bool = False
    backlog: int | None = None  # of a listener
    environment: Mapping[str, str] = field(default_factory=dict)
    servers: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.library}/{self.title}-{self.boot}"

    @property
    def truth(self) -> Json:
        variables = {name.replace(".", "_"): ms for name, ms in self.takes_ms.items()}
        variables |= {"UNINTERRUPTIBLE": int(not self.interruptible), "BACKLOG": self.backlog or 0}
        truth = {
            "jdk": self.jdk,
            "stop_at_ms": self.stop_at_ms,
            "grace_ms": self.grace_s * 1000,
            "takes": {name: f"{ms}ms" for name, ms in self.takes_ms.items()},
            "env": {name: str(value) for name, value in variables.items()} | {**self.environment},
            "servers": self.servers,
        }
        if self.request:
            truth |= {"http": "/report", "request": "ReportController.report"}
        kept = recordings(self.folder)
        return truth | ({"real": kept[self.name]} if self.name in kept else {})

    def record(self, real: Json) -> None:
        recordings.cache_clear()
        kept = recordings(self.folder)
        kept[self.name] = real
        lines = (json.dumps({"case": name} | each) for name, each in sorted(kept.items()))
        (self.folder / RECORDINGS).write_text(
            "".join(f"{line}\n" for line in lines), encoding="utf-8"
        )

    def _files(self) -> dict[str, str]:
        container = {"name": "shop", "image": "shop", "command": ["java", "-jar", "/app.jar"]}
        pod = {"terminationGracePeriodSeconds": self.grace_s, "containers": [container]}
        workload = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "shop"}}
        settings = "".join(f"{name}={value}\n" for name, value in self.properties.items())
        dependencies = "".join(map(_dependency, self.dependencies))
        return {
            "pom.xml": POM.format(
                boot=releases.maven_version(self.boot), dependencies=dependencies
            ),
            "deployment.yaml": yaml.safe_dump(workload | {"spec": {"template": {"spec": pod}}}),
            "src/main/resources/application.properties": settings,
        }

    @contextlib.contextmanager
    def checkout(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as scratch:
            project = Path(scratch) / "shop"
            for layer in ("common", *self.sources):
                package = project / "src/main/java/com/acme"
                home = self.folder if (self.folder / "sources" / layer).exists() else HERE
                shutil.copytree(home / "sources" / layer, package, dirs_exist_ok=True)
            for path, text in self._files().items():
                (project / path).parent.mkdir(parents=True, exist_ok=True)
                (project / path).write_text(text, encoding="utf-8")
            yield project
