"""What every benchmark needs: a scratch server, measured runs, and rows for the table."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("TRAINWATCH_BIN") or ROOT / "build" / "trainwatch")
MIB = 1 << 20
STANDARD_MIB = 256
REPEATS = 3

Truth = dict[str, Any]


@dataclass
class Row:
    work: str
    figure: str
    target: str = ""
    met: bool | None = None


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"


def ratio_row(work: str, measured: float, baseline: float, at_most: float | None = None) -> Row:
    figure = f"{measured / baseline:.2f} ({duration(measured)} / {duration(baseline)})"
    if at_most is None:
        return Row(work, figure)
    return Row(work, figure, f"at most {at_most:g}", measured / baseline <= at_most)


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


def in_turns(*sides: Callable[[], float]) -> list[float]:
    """Each side's best time. They take turns, so that a slow spell of the machine hits all."""
    rounds = [[side() for side in sides] for _ in range(REPEATS)]
    return [min(times) for times in zip(*rounds)]


def make_job(folder: Path, *options: object) -> Truth:
    command = [sys.executable, ROOT / "tests" / "tools" / "make-job", folder, *options]
    truth: Truth = json.loads(subprocess.check_output(list(map(str, command))))
    return truth


class Rig:
    """An embedded server in a scratch folder."""

    def __init__(self, folder: Path, mib: int, inputs: Path) -> None:
        self.folder = folder
        self.inputs = inputs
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

    def seconds(self, *command: object) -> float:
        """The time of a short command, with nothing wrapped round it."""
        words = list(map(str, command))
        return timed(lambda: subprocess.check_output(words, env=self.environment))

    def generated(self, name: str, write: Callable[[Path], Truth]) -> tuple[Path, Truth]:
        """An input's folder and the truth about it, written unless it is there already."""
        folder, truth = self.inputs / name, self.inputs / f"{name}.json"
        if not truth.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted run left
            folder.mkdir(parents=True)
            truth.write_text(json.dumps(write(folder)))
            os.sync()  # or the writing back would fall into a timed run
        return folder, json.loads(truth.read_text())

    def job(self, mib: float, ranks: int = 8, steps: int = 500) -> tuple[Path, Truth]:
        """A synthetic job."""
        options = ("--mib", mib, "--ranks", ranks, "--steps", steps)
        return self.generated(f"job-{mib}-{ranks}-{steps}", lambda to: make_job(to, *options))


@contextmanager
def open_rig(folder: Path, mib: int, inputs: Path) -> Iterator[Rig]:
    rig = Rig(folder, mib, inputs)
    try:
        yield rig
    finally:
        rig.run("db", "stop")
