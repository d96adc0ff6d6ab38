"""A peer: Debian's rsyslog parses the same lines and writes them to the same server."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from string import Template

import inputs
import psycopg2
from inputs import Input
from rig import MIB, ROOT, Rig, Row, in_turns, ratio_row
from speed import Ingest

UNPACKED = ROOT / "build-tools" / "rsyslog"  # by ./run bench
SHARES = 8  # it gets one of so many shares of the standard job, since the whole takes minutes
PATIENCE_SECONDS = 30
POLL_SECONDS = 0.1
# It has no key and no typed time, which spares the peer some work.
TABLE = """CREATE TABLE peer_lines (file text, time text, level text, module text, pid text,
           source text, message text)"""
RULEBASE = (
    "version=2\n"
    "rule=:[%level:char-to:]%] %module:char-to:(%(%pid:number%,%-:char-to:)%):%time:word% "
    "[%source:char-to:]%]%message:rest%\n"
)
CONFIG = Template(
    """
global(workDirectory="$state")
main_queue(queue.size="100000" queue.dequeueBatchSize="4096" queue.workerThreads="$workers"
           queue.workerThreadMinimumMessages="4096" queue.timeoutEnqueue="600000")
module(load="imfile")
module(load="mmnormalize")
module(load="ompgsql")
template(name="row" type="string" option.stdsql="on" string="INSERT INTO peer_lines VALUES \
('%$$!metadata!filename:R,ERE,0,FIELD:[^/]+$$--end%', '%$$!time%', '%$$!level%', '%$$!module%', \
'%$$!pid%', '%$$!source%', '%$$!message%%$$!originalmsg%')")
$inputs
action(type="mmnormalize" rulebase="$state/plog.rulebase")
if $$inputname == "imfile" then action(type="ompgsql" conninfo="$url" template="row")
"""
)


def command_for(rig: Rig, job: Input, state: Path) -> list[str]:
    files = "\n".join(
        f'input(type="imfile" file="{path}" tag="job" addMetadata="on")'
        for path in inputs.files_in(job.folder)
    )
    config = CONFIG.substitute(state=state, workers=os.cpu_count(), inputs=files, url=rig.url)
    (state / "rsyslog.conf").write_text(config)
    (state / "plog.rulebase").write_text(RULEBASE)
    (modules,) = UNPACKED.glob("usr/lib/*/rsyslog")
    program = ["env", f"LD_LIBRARY_PATH={modules.parent}", f"{UNPACKED}/usr/sbin/rsyslogd"]
    return [*program, "-n", "-iNONE", "-M", str(modules), "-f", f"{state}/rsyslog.conf"]


def wait_for_rows(rig: Rig, peer: "subprocess.Popen[bytes]", lines: int) -> None:
    """Counting takes the server from the peer, so it is done seldom until the end is near."""
    start = moved_at = time.perf_counter()
    stored = 0
    with closing(psycopg2.connect(rig.url)) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        while stored < lines:
            left = (time.perf_counter() - start) * (lines - stored) / stored if stored else 0
            time.sleep(min(max(left / 2, POLL_SECONDS), 2))
            cursor.execute("SELECT count(*) FROM peer_lines")
            if (now_stored := cursor.fetchall()[0][0]) > stored:
                stored, moved_at = now_stored, time.perf_counter()
            elif peer.poll() is not None or time.perf_counter() - moved_at > PATIENCE_SECONDS:
                raise SystemExit(f"rsyslog stopped at {stored} of {lines} lines")


def peer_seconds(rig: Rig, job: Input) -> float:
    rig.empty()
    rig.psql(TABLE, "CHECKPOINT")
    with tempfile.TemporaryDirectory(dir=rig.folder) as state:
        command = command_for(rig, job, Path(state))
        start = time.perf_counter()
        # Its own messages go to standard error, instead of to the system's log.
        environment = os.environ | {"RSYSLOG_DFLT_LOG_INTERNAL": "1"}
        with subprocess.Popen(command, env=environment) as peer:
            try:
                wait_for_rows(rig, peer, job.lines)
                seconds = time.perf_counter() - start
            finally:
                peer.kill()
    plog_lines = sum(path.read_bytes().count(b"\n") for path in job.folder.rglob("plog-*.log"))
    counts = "SELECT count(*), count(*) FILTER (WHERE level <> '') FROM peer_lines"
    if rig.psql(counts, "DROP TABLE peer_lines") != f"{job.lines}|{plog_lines}":
        raise SystemExit("rsyslog did not parse each line once, so its time means nothing")
    return seconds


def measure(rig: Rig) -> Iterator[Row]:
    work = "rsyslog into PostgreSQL / trainwatch"
    if not UNPACKED.is_dir():
        yield Row(work, "skipped: `./run bench` has not unpacked rsyslog")
        return
    job = inputs.spread(rig, inputs.STANDARD_RANKS, shares=inputs.STANDARD_RANKS * SHARES)
    peer, ours = in_turns(lambda: peer_seconds(rig, job), Ingest(rig, job))
    yield ratio_row(f"{work}, on {job.size / MIB:.0f} MiB", peer, ours)
