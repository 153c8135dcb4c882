"""Runs `probe` on each application, without log patterns, and holds what it saw against what the
application's own lines said of the same stop."""

import argparse
import contextlib
import http.client
import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.verify.conformance import recorder
from harness.verify.conformance.agreement import PROGRAM
from harness.verify.conformance.applications import build, judge, player, servers
from harness.verify.conformance.applications.case import CASES, HARMLESS, Case, find
from harness.verify.conformance.recording import Json

REPORTS = player.LOGS / "probes"
AT_ONCE = 3
_starting = threading.Lock()


def _await_start(probe: subprocess.Popen[bytes], log: Path) -> str:
    """The log so far."""
    text = ""
    while probe.poll() is None and not player.STARTED.search(text):
        time.sleep(0.01)
        text = log.read_text(encoding="utf-8", errors="replace")
    return text


def _request(port: int, target: str) -> None:
    method, _, path = target.rpartition(" ")
    with (
        contextlib.closing(http.client.HTTPConnection(servers.HOST, port)) as connection,
        contextlib.suppress(OSError, http.client.HTTPException),
    ):
        connection.request(method or "GET", path, headers={"Connection": "close"})
        connection.getresponse().read()


def _probe(case: Case, scenario: Path, command: list[str]) -> Json | None:
    """Its report. One JVM starts at a time, while those before it live and sleep."""
    truth = case.truth
    log, report = (REPORTS / f"{case.name}.{ending}" for ending in ("log", "json"))
    log.parent.mkdir(parents=True, exist_ok=True)
    log.write_bytes(b"")
    options = ["--at", f"{truth['stop_at_ms']}ms", "--log", str(log), "--format", "json"]
    options += ["--timeout", f"{recorder.START_LIMIT_S}s", "--tolerance", f"{judge.SLACK_MS}ms"]
    with contextlib.ExitStack() as cleanup:
        with _starting:
            for name in truth.get("servers", []):
                command = command + cleanup.enter_context(servers.running(name))
            probe = cleanup.enter_context(
                subprocess.Popen(
                    [PROGRAM, "probe", scenario, *options, "--", *command, *player.ON_LOOPBACK],
                    cwd=scenario.parent,
                    env=os.environ | truth.get("env", {}),
                    stdout=cleanup.enter_context(report.open("wb")),
                )
            )
            ports = player.PORT.findall(_await_start(probe, log))
        if "http" in truth and ports:
            _request(int(ports[0]), truth["http"])
    entries: list[Json] = json.loads(report.read_bytes() or "{}").get("scenarios", [])
    return entries[0] if entries else None


def misses(seen: Json, names: dict[str | None, str], real: Json) -> list[str]:
    """Work that the scenario lacks counts too, as `probe` has to see all of it."""
    logged = {name: key for key, name in names.items() if key}
    fates = {
        logged.get(name, name).lower(): each["outcome"] for name, each in seen["tasks"].items()
    }
    fates |= {each["name"].lower(): each["outcome"] for each in seen["other_work"]}
    wrong = []
    for name, outcome in real["tasks"].items():
        fate = fates.pop(name.lower(), "idle")
        if fate != outcome and not (fate in HARMLESS and outcome in HARMLESS):
            wrong.append(f"{name} was seen {fate}, really {outcome}")
    wrong += [f"{name} was seen {fate}" for name, fate in fates.items() if fate not in HARMLESS]
    if seen["exit"]["code"] != real["exit_code"]:
        wrong.append(f"exit {seen['exit']['code']}, really {real['exit_code']}")
    return wrong if seen["agent"] else ["the agent recorded nothing"]


def _sees_truth(case: Case, command: list[str]) -> bool:
    with judge.scenario(case) as (scenario, names):
        seen = _probe(case, scenario, command)
    wrong = misses(seen, names, case.truth["real"]) if seen else ["there is no report"]
    differences = seen["differences"] if seen else []
    print(
        "wrong" if wrong else "right",
        case.name,
        *wrong,
        *(f"unlike the prediction: {each}" for each in differences),
        sep="; ",
        flush=True,
    )
    return not wrong


def main() -> int:
    parser = argparse.ArgumentParser(f"python3 -m {__spec__.name}", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[CASES / "development"])
    cases = find(*parser.parse_args().folders)
    # So that the JVMs are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    commands = [build.command(case) for case in cases]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        right = sum(pool.map(_sees_truth, cases, commands))
    print(f"probe saw the true outcome of {right} of {len(cases)}; its reports are in {REPORTS}")
    return int(right < len(cases))


if __name__ == "__main__":
    sys.exit(main())
