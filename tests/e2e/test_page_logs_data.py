"""What the log viewer fetches: runs of lines, and searches."""

from urllib.parse import urlencode

import pytest

LINES = 40_000
ERRORS = (7, 20_000, 39_999)


def plog_line(number):
    level = "ERROR" if number in ERRORS else "INFO"
    return f"[{level}] GE(7,python):2025-05-08-09:56:18.522.534 [a.cc:1] entry {number} of many"


ODD_LINES = [
    "\x1b[31mRed\x1b[0m and 显存 and red\r",
    "",
    " 10%|#  | early\r 50%|## |\r100%|###|\r",
    "x" * 5000 + " needle " + "y" * 5000,
    "[rank3]: from three",
    "[rank5]: from five",
    "a" * 60 + "!",
    "price (a+b)",
]


@pytest.fixture
def folder(tmp_path):
    job = tmp_path / "job"
    job.mkdir()
    (job / "plog-7_1.log").write_text("".join(plog_line(n + 1) + "\n" for n in range(LINES)))
    (job / "odd.log").write_text("\n".join(ODD_LINES) + "\n")
    return job


@pytest.fixture
def get(tw, serve, folder):
    tw.run("ingest", folder, "--job", "j")
    service = serve(tw)

    def fetch(name, status=200, **query):
        response = service.get(f"/jobs/j/data/{name}?{urlencode(query)}")
        assert response.status == status, response.text
        return response.json() if status == 200 else response.json()["error"]["message"]

    return fetch


def search(get, **query):
    """Follows the cursor to its end."""
    hits, cursor = [], {}
    while cursor is not None:
        page = get("search", **query, **cursor)
        assert len(page["hits"]) <= 200
        hits += page["hits"]
        cursor = page["next"]
    return hits


def places(get, **query):
    return [(hit["path"], hit["line"]) for hit in search(get, **query)]


def test_runs_of_lines_make_up_the_file(get):
    lines = []
    for start in range(1, LINES + 1, 999):
        page = get("lines", path="plog-7_1.log", count=999, **{"from": start})
        assert (page["total"], page["pruned"]) == (LINES, False)
        lines += page["lines"]
    assert [(line["line"], line["text"]) for line in lines] == [
        (n, plog_line(n)) for n in range(1, LINES + 1)
    ]
    assert tuple(line["line"] for line in lines if line["level"] == "ERROR") == ERRORS
    assert get("lines", path="plog-7_1.log", **{"from": LINES + 1})["lines"] == []


def test_lines_are_shown_as_a_terminal_would(get):
    lines = get("lines", path="odd.log", q="red")["lines"]
    assert lines[0]["parts"] == ["", "Red", " and 显存 and ", "red", ""]
    assert [line["text"] for line in lines[1:4]] == ["", "100%|###|", "x" * 2000]
    assert [line["line"] for line in lines if line.get("partial")] == [3, 4]
    assert [line["rank"] for line in lines[4:6]] == [3, 5]
    whole = [get("lines", path="odd.log", whole=1, **{"from": n})["lines"] for n in (3, 4)]
    assert [line["text"] for (line,) in whole] == [
        " 10%|#  | early\n 50%|## |\n100%|###|",
        ODD_LINES[3],
    ]


def test_an_overwritten_file_keeps_its_generations(tw, get, folder):
    (folder / "odd.log").write_text("afresh\n")
    tw.run("ingest", folder, "--job", "j")
    assert [line["text"] for line in get("lines", path="odd.log")["lines"]] == ["afresh"]
    assert get("lines", path="odd.log", generation=1)["total"] == len(ODD_LINES)
    assert places(get, q="needle") == []
    assert places(get, q="needle", path="odd.log", generation=1) == [("odd.log", 4)]


def test_a_pruned_file_says_so(tw, get):
    tw.run("prune", "--older-than", "0", "--text-only")
    page = get("lines", path="odd.log")
    assert (page["pruned"], page["lines"]) == (True, [])
    assert places(get, q="entry") == []


def test_search_options_and_filters(get):
    assert places(get, q="RED AND") == [("odd.log", 1)]
    assert places(get, q="RED AND", case=1) == []
    assert places(get, q="(a+b)") == [("odd.log", 8)]
    assert places(get, q=r"^ 50%|entry 12 of", regex=1) == [("odd.log", 3), ("plog-7_1.log", 12)]
    assert places(get, q="and", path="plog-7_1.log") == []
    assert places(get, level="warning") == [("plog-7_1.log", n) for n in ERRORS]
    assert places(get, rank=5, q="from") == [("odd.log", 6)]
    (hit,) = search(get, q="needle")
    assert hit["parts"][1] == "needle" and len(hit["text"]) <= 400


def test_the_cursor_gives_each_hit_once(tw, get, folder):
    for number in range(300):
        (folder / f"small-{number:03}.log").write_text("entry 7 of few\n" * (number % 3))
    tw.run("ingest", folder, "--job", "j")
    assert places(get, q="7 of") == [("plog-7_1.log", n) for n in range(7, LINES, 10)] + [
        (f"small-{number:03}.log", n + 1) for number in range(300) for n in range(number % 3)
    ]
    assert places(get, q="in no file") == []


def test_mistakes_are_named(get):
    assert "missing closing parenthesis, at offset 2" in get("search", 400, q="(a", regex=1)
    assert "takes too long" in get("search", 400, q="^(a|aa)+$", regex=1, path="odd.log")
    assert "level" in get("search", 400, level="loud")
    assert "count must be" in get("lines", 400, path="odd.log", count=1001)
    assert "from must be" in get("lines", 400, path="odd.log", **{"from": 0})
    assert "path must" in get("lines", 400)
    assert "no file absent.log" in get("lines", 404, path="absent.log")
    assert "no generation 2" in get("lines", 404, path="odd.log", generation=2)
