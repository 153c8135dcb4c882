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
from concurrent.futures import ThreadPoolExecutor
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
# It lasts longer than the agent's pause between two writes, so their cost is in every round.
ROUND = 10_000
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

    def warm_up(self, requests: int) -> None:
        for _ in range(requests // BATCH):
            self.serve(BATCH)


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


def take_turns(plain: Jvm, watched: Jvm) -> tuple[float, float]:
    """The CPU time that each takes for a round."""
    without = with_agent = 0.0
    for _ in range(ROUND // BATCH // 2):
        # Each goes first and last alike, as the one that follows finds other caches.
        without += plain.serve(BATCH)
        with_agent += watched.serve(BATCH) + watched.serve(BATCH)
        without += plain.serve(BATCH)
    return without, with_agent


def request_cost(recording: Path, warm_up: int, rounds: int, agent_first: bool) -> float:
    with contextlib.ExitStack() as running:
        order = (recording, None) if agent_first else (None, recording)
        jvms = {each: running.enter_context(started(each)) for each in order}
        plain, watched = jvms[None], jvms[recording]
        with ThreadPoolExecutor() as clients:
            list(clients.map(Jvm.warm_up, (plain, watched), (warm_up, warm_up)))
        turns = [take_turns(plain, watched) for _ in range(rounds)]
    counted = sum(task["runs"] for task in json.loads(recording.read_bytes())["tasks"])
    if counted < rounds * ROUND:
        raise reference.ToolError(f"the agent recorded only {counted} runs")
    without, with_agent = (
        statistics.median(each) / ROUND * 1e6 for each in zip(*turns, strict=True)
    )
    print(f"a request: {without:.1f} us without, {with_agent:.1f} us with", flush=True)
    return 1 - statistics.median(one / other for one, other in turns)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=9, help="pairs of start-ups")
    # Two JVMs of the same program differ by about 2%, as each compiles it in its own way.
    parser.add_argument("--pairs", type=int, default=20, help="pairs of JVMs that serve requests")
    # Between 300,000 and 350,000 requests the JIT compiler can still take a tenth of the CPU.
    parser.add_argument(
        "--warm-up", type=int, default=400_000, help="requests to each, not counted"
    )
    parser.add_argument("--rounds", type=int, default=7, help=f"of {ROUND} requests to each")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "life.json"
        costs = {
            "start-up": [start_up_cost(recording) for _ in range(options.starts)],
            "requests": [
                request_cost(recording, options.warm_up, options.rounds, pair % 2 == 1)
                for pair in range(options.pairs)
            ],
        }
    medians = {name: statistics.median(each) for name, each in costs.items() if each}
    for name, median in medians.items():
        spread = f"{min(costs[name]):.1%} to {max(costs[name]):.1%}"
        print(f"{name}: costs {median:.1%} ({spread}; limit {LIMITS[name]:.0%})")
    return int(any(median > LIMITS[name] for name, median in medians.items()))


if __name__ == "__main__":
    sys.exit(main())
