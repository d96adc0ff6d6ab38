"""Files so long that several workers share them, and series in their even form."""

import hashlib

import pytest

MIB = 1 << 20
PLOG = "plog-7_20260105100000000.log"
WHOLE_TEXT = "SELECT md5(string_agg(text || E'\\n', '' ORDER BY line)), max(line) FROM log_lines"


def head(level, module, second):
    return f"[{level}] {module}(7,python3):2026-01-05-10:00:{second:02}.000.000 [x.cc:1] dump\n"


def filler(mib, tag):
    return "".join(f"  {tag} {i:<1014}\n" for i in range(mib * 1024))


def assert_stored(tw, text):
    assert tw.rows(WHOLE_TEXT) == [(hashlib.md5(text.encode()).hexdigest(), text.count("\n"))]


@pytest.mark.parametrize("workers", [1, 4])
@pytest.mark.threads
def test_lines_inherit_a_head_that_is_ranges_away(tw, tmp_path, workers):
    """No look back from a range's end finds these heads, so each guess at them is wrong."""
    parts = [("INFO", "GE", 1, 9), ("WARNING", "HCCL", 2, 5), ("DEBUG", "FE", 3, 10)]
    text = "".join(head(*part[:3]) + filler(part[3], "row") for part in parts)
    (tmp_path / PLOG).write_text(text)
    tw.ingest(tmp_path / PLOG, "--workers", workers)
    assert_stored(tw, text)
    assert tw.rows(
        "SELECT level, module, date_part('second', ts), count(*) FROM log_lines"
        " GROUP BY 1, 2, 3 ORDER BY 3"
    ) == [(level, module, second, mib * 1024 + 1) for level, module, second, mib in parts]


def test_a_long_file_resumes_in_a_line_and_outlives_one_longer_than_a_range(tw, tmp_path):
    log = tmp_path / "train.log"
    log.write_text("\ufeff" + filler(1, "one") + "half of a li")
    tw.ingest(log, "--workers", 4)
    with log.open("a") as file:
        file.write("ne\n" + filler(17, "two") + "x" * (9 * MIB) + "\n" + filler(9, "six"))
        file.write("MemoryError: the end\n")
    (report,) = tw.ingest(log, "--workers", 4)
    (file,) = report["artifacts"]
    assert (file["generation"], file["state"]) == (1, "complete")
    assert (file["bytes"], file["lines"]) == (log.stat().st_size, 27 * 1024 + 3)
    assert file["detail"].startswith("1 line")
    expected = log.read_text("utf-8-sig").splitlines()
    stored = [text for text, in tw.rows("SELECT text FROM log_lines ORDER BY line")]
    assert "bytes left out" in stored.pop(18 * 1024 + 1)
    assert stored == expected[: 18 * 1024 + 1] + expected[18 * 1024 + 2 :]


@pytest.mark.threads
def test_a_store_that_fails_midway_stops_every_worker_and_loses_nothing(tw, tmp_path):
    text = filler(30, "row")
    (tmp_path / "a.log").write_text(text)
    tw.rows("ALTER TABLE internal.segments ADD CONSTRAINT fault CHECK (first_line < 10000)")
    assert tw.run("ingest", tmp_path / "a.log", "--workers", 4, check=False).returncode == 1
    ((lines,),) = tw.rows("SELECT lines FROM artifacts")
    assert 0 < lines < 10000
    assert_stored(tw, "".join(text.splitlines(keepends=True)[:lines]))
    tw.rows("ALTER TABLE internal.segments DROP CONSTRAINT fault")
    tw.ingest(tmp_path / "a.log", "--workers", 4)
    assert_stored(tw, text)


@pytest.mark.parametrize(
    "values",
    [
        [(1, 0, 5, 0.5)],
        [(3, 2, 10, 1.5), (5, 2, 20, 1.5), (7, 2, 30, 1.5)],
        [(1, 0, 9, 0.5), (2, 0, 6, 0.25), (3, 0, 3, 0.125)],
        [(1, 0, 1, 0.5), (2, 1, 1, 0.5), (9, 0, 2, 0.25)],
    ],
)
def test_even_and_uneven_series_read_back_alike(tw, tmp_path, values):
    lines = ["other"] * 10
    for line, rank, step, loss in values:
        lines[line - 1] = f"[rank{rank}]: step: {step}, loss is {loss}"
    (tmp_path / "train.log").write_text("\n".join(lines) + "\n")
    tw.ingest(tmp_path / "train.log")
    assert tw.rows("SELECT line, rank, step, value FROM metrics ORDER BY line") == values
