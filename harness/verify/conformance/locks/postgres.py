"""A scratch PostgreSQL cluster on loopback, which keeps a history of ShedLock's table."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.verify.conformance.recording import Json
from harness.verify.conformance.reference import ToolError

HOST = "127.0.0.1"
USER = "postgres"
TABLES = """
create schema {schema};
set search_path = {schema};
create table shedlock (
    name text primary key, lock_until timestamp, locked_at timestamp, locked_by text);
create table writes (name text, pod int, at_ms bigint, until_ms bigint, n serial);
create function note() returns trigger language plpgsql as $$ begin
    insert into writes values (new.name, current_setting('application_name')::int,
        extract(epoch from clock_timestamp()) * 1000, extract(epoch from new.lock_until) * 1000);
    return null;
end $$;
create trigger note after insert or update on shedlock for each row execute function note();
"""


def _call(program: str, *arguments: str | Path) -> str:
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not installed:
        raise ToolError("the ShedLock check needs PostgreSQL: apt-get install postgresql")
    done = subprocess.run(
        [installed[-1].with_name(program), *arguments],
        user=USER if os.geteuid() == 0 else None,  # the server refuses to run as root
        cwd="/",
        env={"LC_ALL": "C", "TZ": "UTC"},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        raise ToolError(f"{program} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


@dataclass
class Cluster:
    port: int

    def _sql(self, statements: str) -> str:
        address = f"postgresql://{USER}@{HOST}:{self.port}/postgres"
        return _call("psql", address, "-XAtq", "-c", statements)

    def new_table(self, schema: str) -> str:
        """Returns the JDBC address at which it is the table `shedlock`."""
        self._sql(TABLES.format(schema=schema))
        return f"jdbc:postgresql://{HOST}:{self.port}/postgres?user={USER}&currentSchema={schema}"

    def writes(self, schema: str) -> list[Json]:
        """Every write to that table in order, with times in milliseconds since 1970."""
        query = f"select row_to_json(w) from {schema}.writes w order by n"
        return [json.loads(row) for row in self._sql(query).splitlines()]


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


@contextlib.contextmanager
def cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, USER)
        _call("initdb", "--no-sync", "--auth=trust", f"--username={USER}", folder)
        port = _free_port()
        options = f"-h {HOST} -p {port} -k '' -F -N 200"
        _call("pg_ctl", "start", "-D", folder, "-l", Path(folder) / "log", "-o", options)
        try:
            yield Cluster(port)
        finally:
            _call("pg_ctl", "stop", "-D", folder, "-m", "immediate")
