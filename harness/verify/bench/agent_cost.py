"""What the Java agent costs a small web service, beside the same service without it.

Both JVMs live at once and take turns at the same requests, on loopback. What counts is each JVM's
CPU time, which other work on the machine disturbs far less than it does the clock.
"""

import argparse
import contextlib
import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.verify.conformance import reference
from harness.verify.conformance.applications import build, lives, player, servers
from harness.verify.conformance.applications.case import Case

SERVICE = Case(Path(__file__).resolve().parent / "orders")
LIMITS = {"start-up": 0.15, "requests": 0.03}
REQUEST = b"GET /orders/7 HTTP/1.1\r\nHost: localhost\r\n\r\n"
LAST_CHUNK = b"\r\n0\r\n\r\n"
BATCH = 500
ONE_CONNECTION = "--server.tomcat.max-keep-alive-requests=-1"


@dataclass
class Jvm:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        # Linux's clock id for a process's CPU time, as clock_getcpuclockid() gives it.
        return time.clock_gettime(~self.pid << 3 | 2)

    def serve(self, requests: int) -> float:
        """The CPU time that it took."""
        before = self.cpu_seconds()
        with socket.create_connection((servers.HOST, self.port), timeout=60) as connection:
            for _ in range(requests):
                connection.sendall(REQUEST)
                answer = b""
                while not answer.endswith(LAST_CHUNK) and (more := connection.recv(4096)):
                    answer += more
                if not answer.startswith(b"HTTP/1.1 200"):
                    raise reference.ToolError(f"the service answered {answer!r}")
        return self.cpu_seconds() - before


@contextlib.contextmanager
def started(recording: Path | None) -> Iterator[Jvm]:
    java, *rest = build.command(SERVICE)
    usual = [each for each in rest if each not in (*reference.LEAN_JVM, *build.UNVERIFIED)]
    agent = [f"-javaagent:{lives.agent_jar()}={recording}"] if recording else []
    command = [java, *agent, *usual, *player.ON_LOOPBACK, ONE_CONNECTION]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            log = ""
            while not player.STARTED.search(log) and (line := process.stdout.readline()):
                log += line
            if not player.STARTED.search(log):
                raise reference.ToolError(f"the service did not start:\n{log}")
            yield Jvm(process.pid, int(player.PORT.findall(log)[0]))
        finally:
            process.terminate()


def start_up_cost(recording: Path) -> float:
    seconds = []
    for each in (None, recording):
        with started(each) as jvm:
            seconds.append(jvm.cpu_seconds())
    print(f"start-up: {seconds[0]:.2f} s without, {seconds[1]:.2f} s with", flush=True)
    return seconds[1] / seconds[0] - 1


def request_cost(recording: Path, warm_up: int, requests: int) -> float:
    with started(None) as plain, started(recording) as watched:
        for _ in range(warm_up // BATCH):
            plain.serve(BATCH)
            watched.serve(BATCH)
        turns = []
        for _ in range(requests // BATCH // 2):
            # Each goes first and last alike, as the one that follows finds other caches.
            first, second, third, fourth = (
                each.serve(BATCH) for each in (plain, watched, watched, plain)
            )
            turns.append(((first + fourth) / 2, (second + third) / 2))
    counted = sum(task["runs"] for task in json.loads(recording.read_bytes())["tasks"])
    if counted < len(turns) * BATCH:
        raise reference.ToolError(f"the agent recorded only {counted} runs")
    without, with_agent = (
        statistics.median(each) / BATCH * 1e6 for each in zip(*turns, strict=True)
    )
    print(f"a request: {without:.1f} us without, {with_agent:.1f} us with", flush=True)
    return 1 - statistics.median(one / other for one, other in turns)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=9, help="pairs of start-ups")
    parser.add_argument("--pairs", type=int, default=5, help="pairs of JVMs that serve requests")
    # After 150,000 requests the JIT compiler still takes a tenth of the CPU.
    parser.add_argument(
        "--warm-up", type=int, default=300_000, help="requests to each, not counted"
    )
    parser.add_argument("--requests", type=int, default=50_000, help="requests to each, counted")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "life.json"
        costs = {
            "start-up": [start_up_cost(recording) for _ in range(options.starts)],
            "requests": [
                request_cost(recording, options.warm_up, options.requests)
                for _ in range(options.pairs)
            ],
        }
    medians = {name: statistics.median(each) for name, each in costs.items() if each}
    for name, median in medians.items():
        spread = f"{min(costs[name]):.1%} to {max(costs[name]):.1%}"
        print(f"{name}: costs {median:.1%} ({spread}; limit {LIMITS[name]:.0%})")
    return int(any(median > LIMITS[name] for name, median in medians.items()))


if __name__ == "__main__":
    sys.exit(main())
