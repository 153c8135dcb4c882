"""Times `gracesim init` against `grep -r` on a generated repository.

Both read the same files from the page cache. The figure is the ratio of their CPU times, each the
least of several runs taken in turn. It exits 1 above the limit.
"""

import argparse
import os
import random
import sys
import tempfile
from pathlib import Path

from harness.verify.bench.measure import ROOT, timed

LIMIT = 10
NOUNS = ["Order", "Invoice", "Customer", "Stock", "Parcel", "Refund", "Price", "Report", "Account"]
POM = """<project><parent><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-parent</artifactId><version>3.5.6</version></parent></project>"""
IMPORTS = [
    "java.time.Instant",
    "java.util.List",
    "java.util.Optional",
    "org.slf4j.Logger",
    "org.slf4j.LoggerFactory",
    "org.springframework.stereotype.Service",
    "org.springframework.transaction.annotation.Transactional",
    "com.acme.Times",
]
JAVA_METHOD = """
    /**
     * Finds the {noun} entries that changed after the given time, newest first.
     *
     * @param since entries from before this are left out
     */
    @Transactional(readOnly = true)
    public List<{noun}View> findChanged{number}(String tenant, Instant since) {{
        if (tenant == null || tenant.isBlank()) {{
            throw new IllegalArgumentException("a tenant is needed for https://acme.example/api");
        }}
        log.debug("Looking for {noun} entries of {{}} since {{}}", tenant, since); // often empty
        return repository.findByTenant(tenant).stream()
            .filter(entry -> entry.getUpdatedAt().isAfter(since) && entry.getSize() < {number})
            .map({noun}View::from)
            .toList();
    }}
"""
KOTLIN_METHOD = """
    /** Finds the {noun} entries that changed after the given time, newest first. */
    @Transactional(readOnly = true)
    fun findChanged{number}(tenant: String?, since: Instant): List<{noun}View> {{
        requireNotNull(tenant) {{ "a tenant is needed for https://acme.example/api" }}
        log.debug("Looking for {noun} entries of $tenant since ${{since.epochSecond}}")
        return repository.findByTenant(tenant)
            .filter {{ it.updatedAt > since && it.size < {number} }}
            .map({noun}View::from)
    }}
"""
# Of every 100 classes, two have a schedule, one an @Async method and one a @Bean method.
WORK = [
    "@Scheduled(fixedDelay = Times.MINUTE * 5) {void} refresh() {{}}",
    '@Scheduled(cron = "{dollar}{{jobs.cron:0 0 3 * * *}}") {void} clean() {{}}',
    "@Async {void} send() {{}}",
    "@Bean {void} helper() {{}}",
]


def source(index: int, package: str, name: str, kotlin: bool, draw: random.Random) -> str:
    end = "" if kotlin else ";"
    method = KOTLIN_METHOD if kotlin else JAVA_METHOD
    count = 1 + int(draw.expovariate(1 / 6))
    members = [method.format(noun=draw.choice(NOUNS), number=number) for number in range(count)]
    if index % 100 < len(WORK):
        void, dollar = ("fun", "\\$") if kotlin else ("public void", "$")
        members.append(WORK[index % 100].format(void=void, dollar=dollar))
    imports = "".join(f"import {path}{end}\n" for path in IMPORTS)
    return f"package {package}{end}\n\n{imports}\n@Service\nclass {name} {{{''.join(members)}\n}}\n"


def generate(folder: Path, files: int) -> int:
    """Gives the number of tasks that init must find."""
    draw = random.Random(1)
    base = folder / "src/main/java/com/acme"
    base.mkdir(parents=True)
    (folder / "pom.xml").write_text(POM)
    (base / "Main.java").write_text(
        "package com.acme; @SpringBootApplication @EnableScheduling @EnableAsync class Main {}"
    )
    (base / "Times.java").write_text(
        "package com.acme; public interface Times { long MINUTE = 60 * 1000; }"
    )
    for index in range(files):
        part = f"part{index // 25}"
        name = f"{draw.choice(NOUNS)}{index}Service"
        kotlin = draw.random() < 0.25
        (base / part).mkdir(exist_ok=True)
        text = source(index, f"com.acme.{part}", name, kotlin, draw)
        (base / part / f"{name}.{'kt' if kotlin else 'java'}").write_text(text)
    return sum(index % 100 < 3 for index in range(files))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    program = os.environ.get("GRACESIM", str(ROOT / "build/gracesim"))
    with tempfile.TemporaryDirectory() as folder:
        tasks = generate(Path(folder), options.files)
        size = sum(path.stat().st_size for path in Path(folder).rglob("*.*"))
        runs = [
            (timed([program, "init", folder]), timed(["grep", "-r", "@Scheduled", folder]))
            for _ in range(options.runs)
        ]
    init, scenario = min(ours for ours, _ in runs)
    grep, _ = min(theirs for _, theirs in runs)
    found = scenario.count("\n    takes: unknown")
    if found != tasks:
        sys.exit(f"init found {found} tasks of {tasks}")
    print(f"{options.files} files, {size / 1e6:.1f} MB, {tasks} tasks")
    print(f"init {init * 1000:.0f} ms, grep -r {grep * 1000:.0f} ms of CPU")
    print(f"ratio {init / grep:.1f} (limit {LIMIT})")
    return int(init > LIMIT * grep)


if __name__ == "__main__":
    sys.exit(main())
