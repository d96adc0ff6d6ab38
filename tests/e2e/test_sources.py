"""Buckets, signed URLs and pipes, against MinIO and against a stand-in that misbehaves."""

import os
import time
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from stores import SECRET_KEY, Reply, StandIn, free_port, make_certificate, refusal

MIB = 1 << 20
ODD_NAMES = ["a+b.log", "a b.log", "a%20b.log", "a&b.log", "日志.log"]


def numbered_lines(size, word="line"):
    return b"".join(b"%s %08d %s\n" % (word.encode(), n, b"." * 185) for n in range(size // 200))


def texts(tw):
    """Each artifact's text, in its latest generation."""
    return dict(
        tw.rows(
            "SELECT path, string_agg(text || E'\\n', '' ORDER BY line)"
            " FROM log_lines JOIN artifacts USING (job_id, path, generation) GROUP BY path"
        )
    )


def holds_only(tw, body):
    return list(texts(tw).values()) == [body.decode()]


def states(tw):
    return {row[0]: row[1:] for row in tw.rows("SELECT path, state, detail FROM artifacts")}


def test_a_job_is_the_same_from_every_source(new_tw, make_job, minio, tmp_path):
    folder, truth = make_job(ranks=3, mib=1, fault="device_memory", culprit=2)
    files = {f"same/{p.relative_to(folder)}": p for p in folder.rglob("*") if p.is_file()}
    for key, path in files.items():
        minio.put(key, path.read_bytes())
    minio.put("same-but-not/other.log", b"a neighbour\n")
    urls = tmp_path / "urls.txt"
    urls.write_text("\r\n".join(minio.url(key).replace("&", "&amp;") for key in files), "utf-16")

    expected = None
    sources = ["obs://logs/same", "s3://logs/same/", f"s3://logs/same/{truth['job']}", f"@{urls}"]
    for source in [str(folder), *sources]:
        tw = new_tw()
        (report,) = tw.ingest(source, env=minio.env)
        cause = report["cause"]
        assert (report["job"], cause["category"], cause["rank"]) == (
            truth["job"],
            "device_memory",
            2,
        )
        rows = tw.rows("SELECT path, line, rank, ts, level, text FROM log_lines ORDER BY 1, 2")
        expected = expected or rows
        assert len(rows) == truth["lines"]
        assert rows == expected, source


@pytest.mark.parametrize("scheme", ["obs", "s3"])
def test_odd_keys_empty_objects_and_single_objects_on_minio(tw, minio, scheme):
    for name in ODD_NAMES:
        minio.put(f"odd/{name}", f"{name}\n".encode())
    minio.put("odd/empty.log", b"")
    minio.put("lone/one.log", b"one\n")
    minio.put("lone/one.log.1", b"another\n")
    tw.ingest(f"{scheme}://logs/odd", f"{scheme}://logs/lone/one.log", env=minio.env)
    assert texts(tw) == {name: f"{name}\n" for name in ODD_NAMES} | {"one.log": "one\n"}
    assert states(tw)["empty.log"][0] == "complete"


@pytest.mark.threads
def test_a_redirected_bucket_is_signed_again(tw, minio, store):
    minio.put("moved/a.log", b"moved\n")
    store.tamper = lambda *_: Reply(307, headers={"Location": f"{minio.endpoint}/logs"})
    tw.ingest("s3://logs/moved", env=minio.env | {"AWS_ENDPOINT_URL": store.endpoint})
    assert texts(tw) == {"a.log": "moved\n"}


@pytest.mark.parametrize("encodes_keys", [True, False])
@pytest.mark.parametrize("page_size", [1, 1000])
def test_odd_keys_survive_listing_and_paging(tw, store, encodes_keys, page_size):
    store.encodes_keys, store.page_size = encodes_keys, page_size
    for name in ODD_NAMES:
        store.put(f"job1/{name}", f"{name}\n".encode())
    store.put("job1/folder/", b"")
    store.put("job10/other.log", b"another job\n")
    tw.ingest("obs://logs/job1", env=store.env | {"OBS_SECURITY_TOKEN": "a+b/c=="})
    assert texts(tw) == {name: f"{name}\n" for name in ODD_NAMES}
    assert len(states(tw)) == len(ODD_NAMES)
    assert all("x-obs-security-token" in request.query for request in store.requests)


def test_names_need_not_be_utf8(tw, store, tmp_path):
    (tmp_path / "run").mkdir()
    for byte in [b"\xfe", b"\xff"]:
        name = os.fsdecode(byte + b".log")
        store.put(f"job/{name}", f"key {byte.hex()}\n".encode())
        (tmp_path / "run" / name).write_text(f"file {byte.hex()}\n")
    tw.ingest("obs://logs/job", str(tmp_path / "run"), env=store.env)
    lines = tw.rows("SELECT text FROM log_lines ORDER BY 1")
    assert [text for text, in lines] == ["file fe", "file ff", "key fe", "key ff"]


def test_a_policy_url_reads_its_whole_prefix(tw, store):
    store.page_size = 1
    for key in ["run 7/a.log", "run 7/deep/b.log", "run 8/c.log"]:
        store.put(key, f"{key}\n".encode())
    (report,) = tw.ingest(store.policy_url("run 7/"))
    assert report["job"] == "run 7"
    assert texts(tw) == {"a.log": "run 7/a.log\n", "deep/b.log": "run 7/deep/b.log\n"}


def test_bad_urls_become_states_and_leak_no_signature(tw, store):
    for name in ["good", "expired", "denied"]:
        store.put(f"{name}.log", b"text\n")
    urls = [
        store.url("good.log"),
        store.url("expired.log", lifetime_s=-60),
        store.url("denied.log").replace("Expires=", "Expires=1"),
        store.url("missing.log"),
        store.policy_url("old/", lifetime_s=-60),
    ]
    result = tw.run("ingest", "--json", "--job", "mixed", *urls, check=False)
    found = states(tw)
    assert found["good.log"][0] == "complete"
    for state, advice in [("expired", "new one"), ("denied", "signature"), ("missing", "no such")]:
        assert found[f"{state}.log"][0] == state
        assert advice in found[f"{state}.log"][1]

    everything = result.stdout + result.stderr
    tables = "SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r' AND oid >= 16384"
    for (table,) in tw.rows(tables):
        everything += repr(tw.rows(f"SELECT t::text FROM {table} t"))
    for url in urls:
        (signature,) = parse_qs(urlsplit(url).query)["Signature"]
        assert signature not in everything and quote(signature, safe="") not in everything


def test_a_source_that_cannot_be_read_says_what_to_do(tw, store):
    store.put("job/a.log", b"text\n")
    closed = f"http://127.0.0.1:{free_port()}"
    for source, settings, advice in [
        ("obs://logs/job", {"OBS_SECRET_ACCESS_KEY": "wrong"}, "check the secret key"),
        ("obs://logs/job", {"OBS_ENDPOINT": closed}, "cannot reach 127.0.0.1"),
        ("obs://other/job", {"OBS_ENDPOINT": store.endpoint}, "no such bucket"),
        ("obs://logs/jo", {}, "no files in obs://logs/jo"),
        (store.policy_url("job/", lifetime_s=-60), {}, "expired at"),
        ("https://e-share.localhost?token=abc", {}, "obsutil share-cp"),
    ]:
        result = tw.run("ingest", source, env=store.env | settings, check=False)
        assert result.returncode == 1
        assert advice in result.stderr
        assert SECRET_KEY not in result.stderr


def test_a_key_that_cannot_list_still_reads_one_object(tw, store):
    store.put("job/a.log", b"text\n")
    store.tamper = lambda request, _: None if request.key else refusal(403, "AccessDenied")
    tw.ingest("obs://logs/job/a.log", env=store.env)
    assert texts(tw) == {"a.log": "text\n"}


def test_throttling_is_waited_out(tw, store):
    store.put("job/a.log", b"text\n")
    faults = {1: refusal(503, "SlowDown", Retry_After="1"), 3: Reply(429), 4: Reply(500)}
    times = []

    def throttle(request, reply):
        times.append(time.monotonic())
        return faults.get(len(times))

    store.tamper = throttle
    tw.ingest("obs://logs/job", env=store.env)
    assert texts(tw) == {"a.log": "text\n"}
    assert times[1] - times[0] >= 1


def test_cut_downloads_are_resumed(tw, store):
    body = numbered_lines(2 * MIB)
    store.put("a.log", body)
    store.tamper = lambda _, reply: Reply(reply.status, reply.body, reply.headers, 150_000)
    tw.ingest(store.url("a.log"))
    assert holds_only(tw, body)
    assert store.bytes_served() < 1.2 * len(body)


@pytest.mark.parametrize("cut_after", [None, 100_000])
def test_an_overwrite_between_ranges_mixes_nothing(tw, store, cut_after):
    new = numbered_lines(6 * MIB, "next")
    store.put("a.log", numbered_lines(6 * MIB))

    def overwrite(request, reply):
        if len(reply.body) > MIB and store.objects["a.log"].body != new:
            store.put("a.log", new)
            reply.cut_after = cut_after

    store.tamper = overwrite
    tw.ingest(store.url("a.log"))
    assert holds_only(tw, new)


@pytest.mark.parametrize("sized", [True, False])
@pytest.mark.threads
def test_a_server_may_ignore_ranges(tw, store, sized):
    body = numbered_lines(18 * MIB)
    store.put("a.log", body)
    store.honours_range = False
    store.tamper = lambda _, reply: Reply(200, reply.body, sized=sized)
    tw.ingest(store.url("a.log"))
    assert holds_only(tw, body)
    assert len(store.requests) <= 3


def test_redirects_are_followed_but_not_for_ever(tw, store):
    store.put("real.log", b"text\n")
    moves = {"a.log": store.url("real.log"), "loop.log": store.url("loop.log")}
    store.tamper = lambda request, _: request.key in moves and Reply(
        302, b"moved", {"Location": moves[request.key]}
    )
    tw.ingest("--job", "moved", store.url("a.log"), store.url("loop.log"))
    assert texts(tw) == {"a.log": "text\n"}
    assert "redirects too often" in states(tw)["loop.log"][1]


def test_tls_is_verified_and_takes_a_private_ca(tw, tmp_path):
    certificate = make_certificate(tmp_path)
    store = StandIn(certificate)
    try:
        store.put("a.log", b"text\n")
        refused = tw.run("ingest", store.url("a.log"), check=False)
        assert refused.returncode == 1
        assert "--ca-file" in refused.stdout + refused.stderr
        assert not store.requests
        tw.ingest(store.url("a.log"), env={"TRAINWATCH_CA_FILE": str(certificate[0])})
        assert texts(tw) == {"a.log": "text\n"}
    finally:
        store.close()


def test_standard_input_is_a_log_or_a_list(tw, tmp_path):
    body = numbered_lines(5 * MIB)
    tw.run("ingest", "-", stdin=body)
    assert holds_only(tw, body)
    (tmp_path / "a b.log").write_text("listed\n")
    tw.run("ingest", "@-", stdin=f'# mine\n"{tmp_path}/a b.log"\n'.encode())
    assert texts(tw)["a b.log"] == "listed\n"
