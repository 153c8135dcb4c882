"""A scratch RabbitMQ on loopback, from Debian's rabbitmq-server and amqp-tools."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness.verify.conformance import reference
from harness.verify.conformance.applications.servers import HOST, await_listener

SERVER = Path("/usr/lib/rabbitmq/bin/rabbitmq-server")
EMPTY_QUEUE = 2  # amqp-get's exit code
LOOPBACK = "{127,0,0,1}"
# Erlang's distribution and its syslog client would each bind every interface.
ERLANG = (
    f"-start_epmd false -kernel inet_dist_use_interface {LOOPBACK} "
    f"-syslog protocol {{rfc3164,udp,[{{ip,{LOOPBACK}}}]}} +S 1 +sbwt none"
)
# Only on a socket that it is given does epmd listen on one address alone.
EPMD = "LISTEN_PID=$$ LISTEN_FDS=1 exec epmd -port $0 -systemd 3<&0"


class Rabbit:
    def __init__(self, port: int) -> None:
        self.environment = {"SPRING_RABBITMQ_HOST": HOST, "SPRING_RABBITMQ_PORT": str(port)}
        self._address = ["--server", HOST, "--port", str(port)]

    def _tool(self, name: str, *arguments: str, lines: str = "") -> str | None:
        command = [f"amqp-{name}", *self._address, *arguments]
        done = subprocess.run(command, input=lines, capture_output=True, text=True, check=False)
        if done.returncode not in (0, EMPTY_QUEUE):
            raise reference.ToolError(f"amqp-{name} failed: {done.stderr}")
        return None if done.returncode else done.stdout

    def fill(self, topic: str, count: int, _threads: int) -> None:
        queue = f"{topic}.{topic}"  # as Cloud Stream names it: destination and group
        self._tool("declare-queue", "--queue", queue, "--durable")
        numbers = "".join(f"{number}\n" for number in range(count))
        options = ["--routing-key", queue, "--content-type", "text/plain", "--line-buffered"]
        self._tool("publish", *options, lines=numbers)

    def left(self, topic: str, _count: int) -> set[int]:
        return set(map(int, iter(lambda: self._tool("get", "--queue", f"{topic}.{topic}"), None)))


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextlib.contextmanager
def running() -> Iterator[Rabbit]:
    if not SERVER.exists():
        raise reference.ToolError("real runs need Debian's rabbitmq-server and amqp-tools")
    with contextlib.ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory())
        names = cleanup.enter_context(socket.create_server((HOST, 0)))
        epmd_port = str(names.getsockname()[1])
        epmd = subprocess.Popen(
            ["sh", "-c", EPMD, epmd_port], stdin=names.fileno(), start_new_session=True
        )
        cleanup.callback(_kill_group, epmd)
        port = _free_port()
        settings = {
            "NODENAME": "gracesim@localhost",
            "NODE_IP_ADDRESS": HOST,
            "NODE_PORT": port,
            "DIST_PORT": _free_port(),
            "MNESIA_BASE": folder,
            "LOG_BASE": folder,
            "CONFIG_FILE": f"{folder}/none",
            "ENABLED_PLUGINS_FILE": f"{folder}/none",
        }
        environment = {f"RABBITMQ_{name}": str(value) for name, value in settings.items()} | {
            "PATH": os.environ["PATH"],
            "HOME": folder,
            "ERL_FLAGS": ERLANG,
            "ERL_EPMD_PORT": epmd_port,
        }
        server = subprocess.Popen(
            [SERVER], env=environment, cwd=folder, stdout=subprocess.DEVNULL, start_new_session=True
        )
        cleanup.callback(_kill_group, server)
        await_listener("RabbitMQ", port)
        yield Rabbit(port)
