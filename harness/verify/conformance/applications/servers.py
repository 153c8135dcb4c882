"""Scratch servers on loopback, for the applications whose truth.json lists them under `servers`."""

import contextlib
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass

from harness.verify.conformance import reference

HOST = "127.0.0.1"
START_LIMIT_S = 60


@dataclass(frozen=True)
class Server:
    package: str | None  # on conda-forge; None for a module of this Python
    command: str
    properties: tuple[str, ...]  # that point an application at it, under each name Boot has used


SERVERS = {
    "http": Server(
        None, "http.server --bind {host} {port}", ("partner.url=http://{host}:{port}/",)
    ),
    "redis": Server(
        "redis-server",
        "redis-server --bind {host} --port {port}",
        (
            *("spring.redis.host={host}", "spring.redis.port={port}"),
            *("spring.data.redis.host={host}", "spring.data.redis.port={port}"),
        ),
    ),
    "mongodb": Server(
        "mongodb",
        "mongod --bind_ip {host} --port {port} --dbpath . --nounixsocket",
        (
            "spring.data.mongodb.uri=mongodb://{host}:{port}/test",
            "spring.mongodb.uri=mongodb://{host}:{port}/test",
        ),
    ),
}


def await_listener(name: str, port: int) -> None:
    deadline = time.monotonic() + START_LIMIT_S
    while time.monotonic() < deadline:
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.1)
    raise reference.ToolError(f"{name} did not start")


@contextlib.contextmanager
def running(name: str) -> Iterator[list[str]]:
    """Gives the arguments that lead a Boot application to it."""
    server = SERVERS[name]
    with socket.create_server((HOST, 0)) as listener:
        port = listener.getsockname()[1]
    program, *arguments = server.command.format(host=HOST, port=port).split()
    if server.package:
        home = reference.conda(server.package, reference.BUILDS / server.package)
        command = [str(home / "bin" / program), *arguments]
    else:
        command = [sys.executable, "-m", program, *arguments]
    quiet = subprocess.DEVNULL
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process,
    ):
        try:
            await_listener(name, port)
            yield ["--" + each.format(host=HOST, port=port) for each in server.properties]
        finally:
            process.kill()
