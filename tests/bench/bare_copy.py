"""The yardstick: what PostgreSQL alone needs to take a job's lines, a row for each."""

import re
import struct
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from rig import Rig, Truth, timed

TABLE = """CREATE TABLE bare_lines (file integer, line bigint, time timestamptz, level smallint,
           module text, pid integer, source text, message text, PRIMARY KEY (file, line))"""
PLOG = re.compile(rb"\[(\w+)\] (\w+)\((\d+),\w+\):(\S{19})\.(\d+)\.(\d+) \[([^]]*)\](.*)")
LEVELS = {b"DEBUG": 1, b"INFO": 2, b"WARNING": 3, b"ERROR": 4}
NULL = struct.pack(">i", -1)


def field(value: bytes) -> bytes:
    return struct.pack(">i", len(value)) + value


@cache
def microseconds_since_2000(second: bytes) -> int:
    moment = datetime.strptime(second.decode(), "%Y-%m-%d-%H:%M:%S")
    return (moment - datetime(2000, 1, 1)) // timedelta(microseconds=1)


def parsed_fields(line: bytes) -> bytes:
    head = PLOG.match(line)
    if head is None:
        return NULL * 5 + field(line)
    level, module, pid, second, milli, micro, source, message = head.groups()
    time = microseconds_since_2000(second) + int(milli + micro)
    return b"".join(
        (
            struct.pack(">iqih", 8, time, 2, LEVELS[level]),
            field(module),
            struct.pack(">ii", 4, int(pid)),
            field(source),
            field(message),
        )
    )


def binary_rows(folder: Path) -> Iterator[bytes]:
    yield b"PGCOPY\n\xff\r\n\0" + bytes(8)
    for file, path in enumerate(sorted(folder.rglob("*.log"))):
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            yield struct.pack(">hiiiq", 8, 4, file, 8, number) + parsed_fields(line)
    yield struct.pack(">h", -1)


def bare_copy_seconds(rig: Rig, folder: Path, lines: int) -> float:
    """One binary COPY over one connection, with the parsing done beforehand."""

    def prepare(to: Path) -> Truth:
        with (to / "rows").open("wb") as file:
            file.writelines(binary_rows(folder))
        return {}

    prepared, _ = rig.generated(f"{folder.name}-copy", prepare)
    rig.empty()
    rig.psql(TABLE, "CHECKPOINT")
    seconds = timed(lambda: rig.psql(f"\\copy bare_lines FROM '{prepared}/rows' (FORMAT binary)"))
    if rig.psql("SELECT count(*) FROM bare_lines", "DROP TABLE bare_lines") != str(lines):
        raise SystemExit("the bare COPY lost lines, so its time means nothing")
    return seconds
