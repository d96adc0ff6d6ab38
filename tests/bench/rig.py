"""What every benchmark needs: a scratch server, measured runs, and rows for the table."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("TRAINWATCH_BIN") or ROOT / "build" / "trainwatch")
MIB = 1 << 20
REPEATS = 3


@dataclass
class Row:
    work: str
    figure: str
    target: str = ""
    met: bool | None = None


def ratio_row(work: str, measured: float, baseline: float, at_most: float) -> Row:
    figure = f"{measured / baseline:.2f} ({measured:.3g} s / {baseline:.3g} s)"
    return Row(work, figure, f"at most {at_most}", measured / baseline <= at_most)


def memory_row(work: str, peak_mib: float, at_most: int) -> Row:
    return Row(work, f"{peak_mib:.0f} MiB", f"at most {at_most} MiB", peak_mib <= at_most)


@dataclass(order=True)
class Run:
    seconds: float
    peak_mib: float
    output: str


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


class Rig:
    """An embedded server in a scratch folder."""

    def __init__(self, folder: Path, mib: int) -> None:
        self.folder = folder
        self.mib = mib
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("TRAINWATCH_")}
        self.environment["TRAINWATCH_HOME"] = str(folder / "home")
        self.url = self.run("db", "url").output.strip()

    def run(self, *args: object) -> Run:
        """Runs trainwatch. GNU time reports its memory, since our own would count for a child."""
        peak = self.folder / "peak"
        command = ["/usr/bin/time", "-f", "%M", "-o", str(peak), str(BINARY), *map(str, args)]
        start = time.perf_counter()
        result = subprocess.run(
            command, env=self.environment, check=True, stdout=subprocess.PIPE, text=True
        )
        return Run(time.perf_counter() - start, int(peak.read_text()) / 1024, result.stdout)

    def psql(self, *statements: str) -> str:
        command = ["psql", "-XAtq", "-v", "ON_ERROR_STOP=1", self.url]
        command += [part for statement in statements for part in ("-c", statement)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def empty(self) -> None:
        """Leaves a migrated database with no rows and no pending writes."""
        self.psql(
            "SET client_min_messages = warning",
            "DROP SCHEMA IF EXISTS internal, trainwatch CASCADE",
        )
        self.run("jobs", "--json")
        self.psql("CHECKPOINT")

    def ingest(self, *args: object, repeats: int = REPEATS) -> Run:
        """The fastest of several ingests into an empty database, with the highest memory."""
        runs = []
        for _ in range(repeats):
            self.empty()
            runs.append(self.run("ingest", "--json", *args))
        return Run(min(runs).seconds, max(run.peak_mib for run in runs), runs[-1].output)

    @cache
    def job(self, mib: float, ranks: int = 8, steps: int = 500) -> tuple[Path, dict[str, Any]]:
        """A synthetic job's folder, and the truth about it."""
        folder = self.folder / f"job-{mib}-{ranks}-{steps}"
        command = [sys.executable, str(ROOT / "tests" / "tools" / "make-job"), str(folder)]
        command += ["--mib", str(mib), "--ranks", str(ranks), "--steps", str(steps)]
        truth = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        return folder, json.loads(truth)


@contextmanager
def open_rig(folder: Path, mib: int) -> Iterator[Rig]:
    rig = Rig(folder, mib)
    try:
        yield rig
    finally:
        rig.run("db", "stop")
