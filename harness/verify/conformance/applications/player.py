"""Starts applications on real JVMs and stops them with real signals.

Time 0 is Boot's `Started` line, or the one that `time_zero` in truth.json matches. One JVM starts
at a time, while those before it live and sleep.
"""

import asyncio
import contextlib
import re
import signal
import tempfile
import time
from collections.abc import Callable, Sequence

from harness.verify.conformance import recorder, reference
from harness.verify.conformance.applications import build, outcomes, servers
from harness.verify.conformance.applications.case import Case
from harness.verify.conformance.recording import Json

LOGS = reference.ROOT / "build" / "conformance" / "applications"
STARTED = re.compile(r"Started \w+ in [\d.]+ seconds")
PORT = re.compile(r"started on port(?:\(s\):?)? (\d+)")
ON_LOOPBACK = [f"--server.address={servers.HOST}", "--server.port=0"]
# Otherwise Boot closes the log while the last threads still report how they ended.
LOG_TO_THE_END = "--logging.register-shutdown-hook=false"


class _Life:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.output = ""
        self.answered = False

    async def read(self, until: re.Pattern[str] | None = None) -> bool:
        assert self.process.stdout
        while chunk := await self.process.stdout.read(1 << 16):
            self.output += chunk.decode(errors="replace")
            if until and until.search(self.output):
                return True
        return False

    async def request(self, target: str) -> None:
        """`target` is a path to GET, or a method and a path."""
        line = f"GET {target}" if target.startswith("/") else target
        port = int(PORT.findall(self.output)[0])
        answer, sender = await asyncio.open_connection(servers.HOST, port)
        with contextlib.closing(sender), contextlib.suppress(ConnectionError):
            sender.write(
                f"{line} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode()
            )
            self.answered = (await answer.read()).startswith(b"HTTP/1.1 2")

    async def live(self, truth: Json) -> Json | None:
        reading = asyncio.create_task(self.read())
        client = asyncio.create_task(self.request(truth["http"])) if "http" in truth else None
        await asyncio.sleep(truth["stop_at_ms"] / 1000)
        if self.process.returncode is not None:
            return None
        before_stop, stop = self.output, time.monotonic()
        recorder.send(self.process, signal.SIGTERM)
        await asyncio.wait([reading], timeout=truth["grace_ms"] / 1000)
        recorder.send(self.process, signal.SIGKILL)
        status = await self.process.wait()
        took_ms = round((time.monotonic() - stop) * 1000)
        await asyncio.gather(*filter(None, [reading, client]))
        return {
            "exit_code": status if status >= 0 else 128 - status,
            "exit_after_ms": took_ms,
            "tasks": outcomes.read(before_stop, self.output[len(before_stop) :]),
        } | ({"answered": self.answered} if client else {})


async def _play(case: Case, command: list[str], starting: asyncio.Lock) -> Json | None:
    truth = case.truth
    log = LOGS / f"{case.name}.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as cleanup:
        async with starting:
            for name in truth.get("servers", []):
                command += await asyncio.to_thread(cleanup.enter_context, servers.running(name))
            process = await asyncio.create_subprocess_exec(
                *command,
                *ON_LOOPBACK,
                LOG_TO_THE_END,
                cwd=cleanup.enter_context(tempfile.TemporaryDirectory()),
                env=truth.get("env", {}),
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            life = _Life(process)
            cleanup.callback(recorder.send, process, signal.SIGKILL)
            cleanup.callback(lambda: log.write_text(life.output, encoding="utf-8"))
            time_zero = re.compile(truth.get("time_zero", STARTED))
            if not await asyncio.wait_for(life.read(time_zero), recorder.START_LIMIT_S):
                await process.wait()
                return None
        return await life.live(truth)


def play(cases: Sequence[Case], done: Callable[[Case, Json | None], None]) -> None:
    """Tells `done` what each case really did, or None if it ended before the stop."""
    commands = [build.command(case) for case in cases]

    async def play_all() -> None:
        starting = asyncio.Lock()

        async def play_one(case: Case, command: list[str]) -> None:
            done(case, await _play(case, command, starting))

        await asyncio.gather(*map(play_one, cases, commands))

    asyncio.run(play_all())
