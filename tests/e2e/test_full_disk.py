"""The embedded server on a disk that really fills: a small tmpfs, which needs root."""

import errno
import os
import subprocess
from contextlib import closing, contextmanager

import psycopg2
import pytest
from harness import Trainwatch, query, require
from service import wait_for, wait_until_equal
from stored import url_of

MIB = 1 << 20
TEXT = """SELECT path, generation, count(*), md5(string_agg(line || text, '' ORDER BY line))
          FROM log_lines WHERE job = %s GROUP BY 1, 2 ORDER BY 1, 2"""
CAUSE = "SELECT rule, rank FROM failures WHERE job = %s"


class Disk:
    def __init__(self, folder):
        self.folder = folder
        self.tw = Trainwatch(folder / "home")

    def fill(self, but_mib=0):
        with (self.folder / "ballast").open("ab", buffering=0) as ballast:
            with pytest.raises(OSError) as refusal:
                while True:
                    ballast.write(bytes(MIB))
            assert refusal.value.errno == errno.ENOSPC
            ballast.truncate(ballast.tell() - but_mib * MIB)

    def make_room(self):
        (self.folder / "ballast").unlink()


@pytest.fixture
def disk(tmp_path):
    require(os.geteuid() == 0, "only root can mount a small disk")
    disk = Disk(tmp_path / "disk")
    disk.folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=256m", "tmpfs", disk.folder]
    mounted = subprocess.run(mount, capture_output=True, text=True)
    if mounted.returncode != 0:
        pytest.skip(f"this root may not mount: {mounted.stderr}")
    try:
        yield disk
        disk.tw.run("db", "stop")
    finally:
        subprocess.run(["umount", "--lazy", disk.folder], check=True)


@pytest.fixture
def big(tw, make_job):
    """A job, and what a database with room makes of it."""
    folder, _ = make_job(ranks=4, mib=24)
    tw.ingest(folder, "--job", "big")
    return folder, stored_of(tw.conninfo, "big")


def stored_of(url, job):
    return query(url, TEXT, job), query(url, CAUSE, job)


def failure_of(tw, *args):
    result = tw.run(*args, check=False)
    assert result.returncode == 1
    return result.stderr


@contextmanager
def full(disk, folder, what):
    """A table that cannot grow is an error, but a WAL that cannot grow stops the server."""
    if what == "WAL":  # leaves empty pages in the tables
        disk.tw.ingest(folder, "--job", "spacer")
        disk.tw.run("remove", "spacer")
        query(url_of(disk.tw), "VACUUM (TRUNCATE false)")
    with closing(psycopg2.connect(url_of(disk.tw))) as witness:
        disk.fill(but_mib=1)
        yield
        if what == "WAL":
            with pytest.raises(psycopg2.Error):
                witness.cursor().execute("SELECT 1")
    disk.make_room()


@pytest.mark.parametrize("what", ["table", "WAL"])
def test_ingest(disk, big, make_job, what):
    tw, (folder, expected) = disk.tw, big
    tw.ingest(make_job(mib=0.2)[0], "--job", "earlier")
    earlier = stored_of(url_of(tw), "earlier")
    with full(disk, folder, what):
        for _ in range(2):
            assert "the disk is full" in failure_of(tw, "ingest", folder, "--job", "big")
    tw.ingest(folder, "--job", "big")
    assert stored_of(url_of(tw), "big") == expected
    assert stored_of(url_of(tw), "earlier") == earlier


@pytest.mark.parametrize("what", ["table", "WAL"])
def test_serve(disk, big, serve, tmp_path, what):
    tw, (folder, expected) = disk.tw, big
    (tmp_path / "watched").mkdir()
    tw.run("watch", "add", tmp_path / "watched", "--job", "big", "--interval", 0.1)
    url = url_of(tw)
    service = serve(tw, "--min-free-mib", 0, "--lease", 2)
    wait_for(lambda: query(url, "SELECT 1 FROM internal.stretches WHERE listed_at IS NOT NULL"))
    with full(disk, folder, what):
        folder.rename(tmp_path / "watched")
        wait_for(lambda: "disk_full" in service.get("/readyz").text)
        wait_for(lambda: "No space left" in service.errors or "the disk is full" in service.errors)
    wait_for(lambda: service.get("/readyz").status == 200, timeout=60)
    wait_until_equal(lambda: stored_of(url, "big"), expected, timeout=60)
    service.stop()


def test_an_idle_service_gets_ready_again(disk, serve, tmp_path):
    (tmp_path / "empty").mkdir()
    disk.tw.run("watch", "add", tmp_path / "empty", "--interval", 0.1)
    url = url_of(disk.tw)
    service = serve(disk.tw, "--min-free-mib", 0, "--workers", 1)
    wait_for(lambda: query(url, "SELECT 1 FROM internal.stretches WHERE listed_at IS NOT NULL"))
    disk.fill()
    wait_for(lambda: "disk_full" in service.get("/readyz").text, timeout=60)
    disk.make_room()
    wait_for(lambda: service.get("/readyz").status == 200, timeout=60)
    service.stop()


def test_a_server_that_cannot_be_made_or_started(disk):
    for _ in ("made", "started"):
        disk.fill()
        complaint = failure_of(disk.tw, "jobs")
        assert "the disk is full" in complaint
        disk.make_room()
        disk.tw.run("jobs")
        disk.tw.run("db", "stop")


def test_a_backup_or_a_restore_that_does_not_fit(disk, tmp_path):
    disk.tw.run("migrate")
    disk.tw.run("db", "backup", tmp_path / "backup")
    disk.fill()
    assert "No space left" in failure_of(disk.tw, "db", "backup", disk.folder / "backup")
    assert not list(disk.folder.glob("backup*"))
    other = ("db", "restore", tmp_path / "backup", "--home", disk.folder / "other")
    assert "the disk is full" in failure_of(disk.tw, *other)
    disk.make_room()
    disk.tw.run(*other)
