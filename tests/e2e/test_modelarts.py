"""modelarts:// sources, against a stand-in for the API."""

import time

import pytest
from modelarts import ModelArts
from service import wait_for, wait_until_equal
from stores import SECRET_KEY, refusal

SEARCH = "training-job-searches"


@pytest.fixture
def api(store):
    server = ModelArts(store)
    yield server
    server.close()


@pytest.fixture
def watched(tw, api, serve):
    tw.run("watch", "add", api.source, "--interval", 0.1, env=api.env)
    service = serve(tw, "--quiet", 0.5, env=api.env)
    yield service
    service.stop()
    assert SECRET_KEY not in service.errors and "Signature" not in service.errors


def lines(tw):
    return [text for (text,) in tw.rows("SELECT text FROM log_lines ORDER BY path, line")]


def wait_for_polls(api, count):
    goal = api.calls.count(SEARCH) + count
    wait_for(lambda: api.calls.count(SEARCH) >= goal)


@pytest.mark.threads
def test_a_job_is_followed_to_its_end_and_then_costs_nothing(tw, api, store, watched):
    api.add_job(phase="Pending")
    job = api.add_job(tasks=2, owner="vision")
    wait_for_polls(api, 2)
    assert tw.rows("SELECT job FROM jobs") == []
    api.write(job, "one\n")
    wait_until_equal(lambda: lines(tw), ["one"])
    api.write(job, "one\ntwo\n")
    api.write(job, "three\n", task=1)
    job.exit_codes, job.phase = (137, 3), "Failed"
    wait_until_equal(lambda: lines(tw), ["one", "two", "three"])
    wait_until_equal(
        lambda: tw.rows("SELECT job, owner, outcome, exit_code FROM jobs"),
        [(job.name, "vision", "failed", 3)],
    )
    wait_for(lambda: tw.rows("SELECT DISTINCT state FROM artifacts") == [("complete",)])
    calls, requests = len(api.calls), len(store.requests)
    wait_for_polls(api, 3)
    assert set(api.calls[calls:]) == {SEARCH}
    assert store.requests[requests:] == []


def test_an_upload_just_after_the_end_is_read(tw, api, watched):
    job = api.add_job()
    api.write(job, "one\n")
    job.ended_at, job.phase = time.time(), "Completed"
    wait_until_equal(lambda: lines(tw), ["one"])
    api.write(job, "one\nlate\n")
    wait_until_equal(lambda: lines(tw), ["one", "late"])


def test_urls_are_reused_and_renewed_before_they_expire(tw, api, store, watched):
    api.url_lifetime_s = 3
    api.write(api.add_job(), "one\n")
    wait_for(lambda: sum(route.endswith("/url") for route in api.calls) >= 2)
    statuses = [request.status for request in list(store.requests)]
    assert 403 not in statuses and statuses.count(304) >= 2


def test_a_refused_url_is_renewed(tw, api, store, watched):
    job = api.add_job()
    api.write(job, "one\n")
    wait_until_equal(lambda: lines(tw), ["one"])
    revoked = {request.query["Signature"] for request in store.requests}
    api.url_lifetime_s = 600
    store.tamper = lambda request, _: (
        refusal(403, "AccessDenied") if request.query["Signature"] in revoked else None
    )
    api.write(job, "one\ntwo\n")
    wait_until_equal(lambda: lines(tw), ["one", "two"])


def test_ingest_reads_every_page_of_jobs(tw, api):
    jobs = [api.add_job() for _ in range(101)]
    for job in jobs[::50]:
        api.write(job, f"{job.id}\n")
    reports = tw.ingest(api.source, env=api.env | {"OBS_SECURITY_TOKEN": "a+token/=="})
    assert sorted(report["job"] for report in reports) == [job.name for job in jobs[::50]]
    assert lines(tw) == [job.id for job in jobs[::50]]
    assert api.calls.count(SEARCH) == 3


def test_a_log_address_that_is_a_path_is_not_read(tw, api, tmp_path):
    bad, good = api.add_job(), api.add_job()
    api.write(good, "good\n")
    (tmp_path / "local.log").write_text("local\n")
    answer = {"obs_url": str(tmp_path / "local.log")}
    api.answers[f"training-jobs/{bad.id}/tasks/worker-0/logs/url"] = 200, answer
    tw.run("ingest", api.source, env=api.env, check=False)
    assert lines(tw) == ["good"]


@pytest.mark.parametrize(
    "change, advice",
    [
        ({"OBS_SECRET_ACCESS_KEY": "wrong"}, "HTTP 401 APIGW.0301"),
        ({"MODELARTS_ENDPOINT": None}, "set MODELARTS_ENDPOINT"),
        ({"OBS_ACCESS_KEY_ID": None}, "needs keys"),
    ],
)
def test_a_wrong_setting_is_named(tw, api, change, advice):
    result = tw.run("ingest", api.source, env=api.env | change, check=False)
    assert result.returncode != 0 and advice in result.stderr
    assert "Signature=" not in result.stderr
