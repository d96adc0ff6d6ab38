"""Input past a limit of docs/limits.md is refused by name, within a cap on memory and CPU time."""

import itertools
import json
import lzma
import os
import resource
import sqlite3
import tarfile
from contextlib import closing

import pytest
from harness import BINARY
from modelarts import ModelArts
from receiver import Answer, Receiver
from service import wait_for, wait_until_equal
from stores import Reply
from test_rules import RULE
from test_sources import MIB, states, texts

CAPS = {resource.RLIMIT_CPU: 10, resource.RLIMIT_DATA: 256 * MIB, resource.RLIMIT_FSIZE: 512 * MIB}
IS_SANITIZED = any(mark in BINARY.read_bytes() for mark in (b"__asan_init", b"__tsan_init"))
KERNELS = "Name,Type,Accelerator Core,Duration(us)\nmm,MatMul,AI_CORE,5\n"


def apply_caps():
    for kind, most in CAPS.items():
        resource.setrlimit(kind, (most, most))


@pytest.fixture
def capped(tw):
    """Runs a command under CAPS, which a sanitizer's own needs would break. Returns the exit code
    and all that it printed."""

    def run(*args, **keywords):
        caps = None if IS_SANITIZED else apply_caps
        result = tw.run(*args, check=False, preexec_fn=caps, **keywords)
        return result.returncode, " ".join((result.stdout + result.stderr).split())

    return run


@pytest.fixture
def refusal(capped):
    def run(*args, **keywords):
        code, output = capped(*args, **keywords)
        assert code in (1, 2) and len(output) < 2000, output[:2000]
        return output

    return run


def cases(*rows):
    """Each row has a name, a function that makes the input, and a part of the message."""
    return pytest.mark.parametrize(
        "make, message", [pytest.param(*row[1:], id=row[0]) for row in rows]
    )


def numbered(form, count):
    return "".join(form.format(n) for n in range(count))


def rule_with(key, value):
    return f"{RULE}  {key}: {value}\n"


def rules_sharing(value, count):
    first = rule_with("counterexamples", f"&all {value}")
    other = rule_with("counterexamples", "*all").replace("site.flux", "site.flux-NUMBER")
    return first + "".join(other.replace("NUMBER", str(n)) for n in range(count))


@cases(
    ("size", lambda: "#" * (8 * MIB + 1), "larger than the limit of 8 MiB"),
    ("brackets", lambda: "[" * MIB, "site.yaml:1: nested past the limit of 16 levels"),
    ("dashes", lambda: "- " * MIB, "nested past the limit of 16 levels"),
    ("values", lambda: "[" + "a," * 4_000_000 + "a]", "limit of 200000 values"),
    ("empty values", lambda: "-\n" * 4_000_000, "limit of 200000 values"),
    ("anchors", lambda: numbered("- &a{} x\n", 90_000), "limit of 1000 anchors"),
    ("directives", lambda: numbered("%TAG !a{}! b\n", 400_000), "limit of 1000 anchors"),
    ("aliases of a text", lambda: rules_sharing("x" * MIB, 5000), "aliases expand past"),
    ("aliases of a list", lambda: rules_sharing(["x"] * 30_000, 2000), "aliases expand past"),
    ("an alias of itself", lambda: rule_with("unless", "&a [*a]"), "expected text"),
    ("id", lambda: RULE.replace("site.flux", "x" * 101), "at most 100 letters"),
    ("groups", lambda: rule_with("unless", "(a)" * 64), "63"),
    ("brackets in a pattern", lambda: rule_with("unless", "(" * 9999), "too deeply nested"),
    ("pattern", lambda: rule_with("unless", "x" * MIB), "too large"),
    (
        "patterns",
        lambda: rule_with("unless", [f"fault {n}" for n in range(10_000)]),
        "limit of 10000 patterns",
    ),
)
def test_rule_files(refusal, tmp_path, make, message):
    (tmp_path / "site.yaml").write_text(make())
    assert message in refusal("rules", "list", "--rules", tmp_path)


def test_a_pipe_among_the_rules_is_not_waited_for(refusal, tmp_path):
    os.mkfifo(tmp_path / "site.yaml")
    assert "site.yaml is not a regular file" in refusal("rules", "list", "--rules", tmp_path)


@cases(
    ("size", lambda: "#" * (256 * 1024 + 1), "larger than the limit of 256 KiB"),
    ("nesting", lambda: "lang: " + "[" * 250_000, "takes one plain value"),
    ("aliases", lambda: "lang: &a en\ntenant: *a\n", "takes one plain value"),
    ("workers", lambda: "workers: 65", "from 1 to 64"),
)
def test_config_files(refusal, tmp_path, make, message):
    (tmp_path / "config.yaml").write_text(make())
    assert message in refusal("jobs", "--config", tmp_path / "config.yaml")


@cases(
    ("size", lambda: "#" * (64 * MIB + 1), "larger than the limit of 64 MiB"),
    ("count", lambda: "a\n" * (30 * MIB), "limit of 250000 sources"),
    ("line", lambda: "a\n" + "a" * (60 * MIB), "list.txt:2: a source may have at most 16 KiB"),
)
def test_source_lists(refusal, tmp_path, make, message):
    (tmp_path / "list.txt").write_text(make())
    assert message in refusal("ingest", f"@{tmp_path}/list.txt", cwd=tmp_path)


def test_endless_devices(refusal):
    assert "limit of 256 KiB" in refusal("jobs", "--config", "/dev/zero")
    assert "limit of 64 MiB" in refusal("ingest", "@/dev/zero")
    assert "no files in /dev/zero" in refusal("ingest", "/dev/zero")


def test_loops_pipes_and_devices_in_a_folder_spoil_nothing(tw, capped, tmp_path):
    job, outside = tmp_path / "job", tmp_path / "outside"
    job.mkdir()
    outside.mkdir()
    (job / "a.log").write_text("a\n")
    (outside / "b.log").write_text("b\n")
    os.mkfifo(job / "pipe.log")
    links = {"self": "self", "here": ".", "up": "..", "out": outside, "zero.log": "/dev/zero"}
    for name, target in links.items():
        (job / name).symlink_to(target)
    (outside / "again").symlink_to(outside)
    assert capped("ingest", job)[0] == 0
    assert texts(tw) == {"a.log": "a\n", "out/b.log": "b\n"}
    assert "symbolic links" in states(tw)["self"][1]


def page(inside="", next_marker=None):
    more = f"<IsTruncated>true</IsTruncated><NextMarker>{next_marker}</NextMarker>"
    return f"<ListBucketResult>{more if next_marker else ''}{inside}</ListBucketResult>"


@cases(
    ("size", lambda n: page(" " * 16 * MIB), "a page is over 16 MiB"),
    ("nesting", lambda n: page("<a>" * 5 * MIB), "limit of 16 levels"),
    ("elements", lambda n: page(numbered("<a{}/>", 1_500_000)), "200000 elements"),
    ("entities", lambda n: '<!DOCTYPE a [<!ENTITY b "c">]>' + page("&b;"), "not a bucket listing"),
    ("one page", lambda n: page(next_marker="a"), "the same page again"),
    ("a ring of pages", lambda n: page(next_marker="abc"[n % 3]), "the same page again"),
    ("empty pages", lambda n: page(next_marker=f"a{n}"), "1000 pages in a row are empty"),
)
def test_listings(refusal, store, make, message):
    numbers = itertools.count()
    store.tamper = lambda request, reply: Reply(200, make(next(numbers)).encode())
    assert message in refusal("ingest", "obs://logs/job/", env=store.env)


@cases(
    ("size", lambda: {"items": "x" * 8 * MIB}, "an answer is over 8 MiB"),
    ("values", lambda: {"items": [{}] * 2_000_000}, "limit of 200000 values"),
)
def test_answers_of_modelarts(refusal, store, make, message):
    with closing(ModelArts(store)) as api:
        api.answers["training-job-searches"] = (200, make())
        assert message in refusal("ingest", api.source, env=api.env)


def test_redirects_of_a_bucket(refusal, store):
    store.tamper = lambda request, reply: Reply(307, headers={"Location": store.url("again")})
    assert "redirect" in refusal("ingest", "obs://logs/job/", env=store.env)
    assert len(store.requests) <= 6


def sparse_tar(size):
    """One byte at the end of a hole."""
    member = tarfile.TarInfo("a.log")
    member.size = 4097
    member.pax_headers = {"GNU.sparse.size": str(size), "GNU.sparse.map": f"0,4096,{size - 1},1"}
    return member.tobuf(tarfile.PAX_FORMAT) + (b"a\n" * 2048 + b"\n").ljust(8192, b"\0")


@cases(
    ("xz", lambda: lzma.compress(b"\n" * 8 * MIB, preset=1) * 40 * 4, "expands past the limit"),
    ("a hole in a tar", lambda: sparse_tar(1 << 50), "expands past the limit"),
    (
        "padding of a tar",
        lambda: lzma.compress(tarfile.TarInfo("a").tobuf() + bytes(8 * MIB), preset=1) * 4096,
        "expands past the limit",
    ),
)
def test_archives(capped, tmp_path, make, message):
    (tmp_path / "packed").write_bytes(make())
    assert message in capped("ingest", tmp_path / "packed")[1]


def events(make_event, count):
    return json.dumps([{"ph": "X", "ts": n, "dur": 1, **make_event(n)} for n in range(count)])


@pytest.mark.parametrize(
    "name, make, message",
    [
        ("trace_view.json", lambda: '[{"ph": "X", "args": ' + "[" * 9 * MIB, "more than 64 levels"),
        ("trace_view.json", lambda: '[{"ph": "X", "name": "' + "x" * 9 * MIB, "over 4 MiB long"),
        ("trace_view.json", lambda: events(lambda n: {"pid": n, "name": "a"}, 4097), "4096 proc"),
        (
            "trace_view.json",
            lambda: events(lambda n: {"pid": 1, "name": f"ProfilerStep#{n}"}, 100_001),
            "over 100000 steps",
        ),
        ("kernel_details.csv", lambda: KERNELS + "x" * 9 * MIB, "line 3: the row is over 2 MiB"),
        ("kernel_details.csv", lambda: KERNELS + "," * 9 * MIB, "line 3: the row is over 2 MiB"),
        ("kernel_details.csv", lambda: KERNELS + '"' + "x\n" * 4 * MIB, "quote that is not closed"),
    ],
    ids=["nesting", "value", "processes", "steps", "field", "columns", "open quote"],
)
def test_profiles(tw, capped, tmp_path, name, make, message):
    (tmp_path / name).write_text(make())
    capped("ingest", tmp_path / name)
    assert message in states(tw)[name][1]


TASKS = """
CREATE TABLE STRING_IDS (id, value);
CREATE TABLE COMPUTE_TASK_INFO (name, globalTaskId);
CREATE TABLE TASK (globalTaskId, startNs, endNs);
"""
ROWS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n{}) SELECT {} FROM n"


@cases(
    (
        "a join of all with all",
        lambda: TASKS
        + f"INSERT INTO COMPUTE_TASK_INFO {ROWS.format(' LIMIT 20000', '1, 1')};"
        + f"INSERT INTO TASK {ROWS.format(' LIMIT 20000', '1, 1, 2')};",
        "too much work",
    ),
    (
        "value",
        lambda: TASKS
        + "INSERT INTO STRING_IDS VALUES (1, zeroblob(2000000));"
        + "INSERT INTO COMPUTE_TASK_INFO VALUES (1, 1); INSERT INTO TASK VALUES (1, 1, 2);",
        "too big",
    ),
    (
        "a computed column",
        lambda: TASKS.replace("endNs", "endNs AS (length(hex(zeroblob(400000000))))"),
        "has no column endNs",
    ),
)
def test_sqlite_files(tw, capped, tmp_path, make, message):
    path = tmp_path / "ascend_pytorch_profiler_0.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(make())
    capped("ingest", path)
    assert message in states(tw)[path.name][1]


def test_an_endless_view_in_a_sqlite_file_is_not_run(tw, capped, tmp_path):
    path = tmp_path / "ascend_pytorch_profiler_0.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            f"{TASKS} INSERT INTO COMPUTE_TASK_INFO VALUES (1, 1); DROP TABLE TASK;"
            f"CREATE VIEW TASK (globalTaskId, startNs, endNs) AS {ROWS.format('', '1, i, i')}"
        )
    assert capped("ingest", path)[0] == 0
    assert tw.rows("SELECT * FROM operators") == []


@cases(
    ("repeats", lambda: "((a{200}){200}){200}", "too complex"),
    ("nesting", lambda: "(" * 50_000 + ")" * 50_000, "too complex"),
    ("back references", lambda: r"^(a*)*(a*)*(a*)*(a*)*\4\3\2\1b\1\2\3\4$", "takes too long"),
)
def test_grep(tw, refusal, tmp_path, make, message):
    (tmp_path / "a.log").write_text("a" * 1001 + "b" + "a" * 1000 + "\n")
    tw.ingest(tmp_path / "a.log", "--job", "j")
    assert message in refusal("logs", "j", "--grep", make())


def test_names_and_locations(refusal):
    assert "63" in refusal("tenant", "add", "t" * 64)
    url = "http://127.0.0.1:9/"  # neither command connects
    assert "at most 2000 bytes" in refusal("watch", "add", url + "a" * 2000 + "?Signature=a")
    assert "4096" in refusal("webhook", "add", url + "a" * 4096)


def test_a_huge_answer_to_a_webhook_is_not_read(tw, capped, serve, tmp_path):
    with closing(Receiver(Answer(body="[" * 300 * MIB))) as receiver:
        tw.run("webhook", "add", receiver.url)
        ((number,),) = tw.rows("SELECT id FROM internal.webhooks")
        assert capped("webhook", "test", number)[0] == 0
        service = serve(tw)
        wait_for(lambda: service.get("/readyz").status == 200)
        service.request("PUT", "/v1/jobs/j", {"outcome": "failed"})
        wait_until_equal(lambda: tw.rows("SELECT state FROM deliveries"), [("delivered",)])
        assert IS_SANITIZED or peak_bytes(service.process) < CAPS[resource.RLIMIT_DATA]


def peak_bytes(process):
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def test_requests(tw, serve, store):
    service = serve(tw, "--allow-net", "127.0.0.1/32")
    wait_for(lambda: service.get("/readyz").status == 200)

    def refused(method, path, body=None):
        response = service.request(method, path, body, {"Content-Type": "application/json"})
        assert response.status in (400, 413)
        return response.json()["error"]["message"]

    assert "depth" in refused("PUT", "/v1/jobs/j", "[" * 1_000_000)
    assert "200 bytes" in refused("PUT", "/v1/jobs/j", {"owner": "o" * 201})
    assert "8192" in refused("POST", "/v1/jobs/j/artifacts", {"urls": [store.url("a" * 8192)]})
    assert "1000" in refused("GET", "/v1/jobs?limit=1001")
    assert "2000" in refused("POST", "/v1/webhooks", {"url": store.url("a" * 2000)})
    for number in range(100):
        hook = {"url": f"{store.endpoint}/{number}"}
        assert service.request("POST", "/v1/webhooks", hook).status == 201
    assert "at most 100 webhooks" in refused("POST", "/v1/webhooks", {"url": store.endpoint})
    assert IS_SANITIZED or peak_bytes(service.process) < CAPS[resource.RLIMIT_DATA]
