"""The image, the Compose file, the dashboard and the alerts, as far as they go without Docker."""

import json
import os
import re
import shlex
import shutil
import socket
import tempfile
import urllib.request
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode

import psycopg2
import pytest
import yaml
from psycopg2.extensions import make_dsn

from deploy import DOCKER, Stack, dockerfile_stages, tool
from harness import ROOT, Trainwatch, query, require, write_job
from service import wait_for, wait_until_equal

WORKERS = ["worker-1", "worker-2"]
DASHBOARD = json.loads((DOCKER / "grafana/dashboards/trainwatch.json").read_text())
ALERTS = DOCKER / "prometheus/alerts.yaml"


@pytest.fixture(scope="module")
def compose():
    flags = ["-f", DOCKER / "compose.yaml", "--profile", "monitoring"]
    result = tool("docker-compose", *flags, "config", "--format", "json")
    assert result.stderr == ""
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def stack(compose):
    for name in ["minio", "mc", "prometheus"]:
        require(shutil.which(name), f"{name} is not on PATH")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o711)
        stack = Stack(compose, folder)
        try:
            stack.up("report")
            stack.up("prometheus")
            stack.wait_until_done("report")
            yield stack
        finally:
            stack.down()


def secret(stack, name, path):
    return Path(stack.localise(name, path)).read_text().strip()


def get(address, path, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        response = opener.open(urllib.request.Request(f"http://{address}{path}", None, headers))
    except HTTPError as refusal:
        response = refusal
    except OSError as failure:
        return 0, str(failure)
    with response:
        return response.status, response.read().decode()


def scrape(stack, worker):
    token = secret(stack, "prometheus", "/secrets/monitors/metrics-token")
    return get(stack.address(worker, 8470), "/metrics", token)


def ask_prometheus(stack, expression):
    path = "/api/v1/query?" + urlencode({"query": expression})
    status, body = get(stack.address("prometheus", 9090), path)
    assert status == 200, body
    return json.loads(body)["data"]["result"]


def test_the_build_stage_installs_what_run_does():
    needed = re.search(r"build_packages=\((.*?)\)", (ROOT / "run").read_text(), re.S)[1].split()
    installed = re.search(r"--no-install-recommends(.*?)&&", dockerfile_stages()[0]["RUN"][0])[1]
    unused, for_cpack = {"postgresql", "libcmocka-dev"}, {"dpkg-dev", "file"}
    assert set(installed.split()) == set(needed) - unused | for_cpack


def test_the_build_context_holds_what_the_build_needs(tmp_path):
    patterns = re.findall(r"^[^#\n].*", (ROOT / ".dockerignore").read_text(), re.M)
    ignored = {path.name for pattern in patterns for path in ROOT.glob(pattern)}
    assert "docker" in ignored
    context = tmp_path / "context"
    shutil.copytree(ROOT, context, ignore=lambda at, _: ignored if Path(at) == ROOT else ())
    tool(*shlex.split(dockerfile_stages()[0]["RUN"][1]), cwd=context)
    inputs = tool("ninja", "-C", "build", "-t", "inputs", "all", cwd=context).stdout.split()
    sources = [path for path in inputs if path.startswith("/") and f"{context}/build" not in path]
    assert f"{context}/app/main.c" in sources
    assert [path for path in sources if not os.path.exists(path)] == []


def test_health_says_whether_the_service_is_ready(tw, serve):
    port = serve(tw).address.split(":")[1]
    everywhere = {"TRAINWATCH_LISTEN": f"0.0.0.0:{port}"}
    wait_for(lambda: tw.run("health", env=everywhere))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}"
        tw.run("health", env=everywhere | {"http_proxy": nowhere, "no_proxy": "", "NO_PROXY": ""})
        lost = serve(Trainwatch(tw.home, f"postgresql://{nowhere}/x"))
        for address, status, message in [
            (lost.address, 1, "not ready (HTTP 503): the database is down"),
            (nowhere, 1, f"no answer from http://{nowhere}/readyz"),
            ("nonsense", 2, "HOST:PORT"),
        ]:
            result = tw.run("health", "--listen", address, check=False)
            assert result.returncode == status and message in result.stderr


def test_health_follows_the_service_to_tls(tw, serve, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=trainwatch.example".split()
    tool("openssl", *request, "-keyout", key, "-out", cert)
    settings = {"TRAINWATCH_TLS_CERT": cert, "TRAINWATCH_TLS_KEY": key}
    address = serve(tw, env=settings).address
    wait_for(lambda: tw.run("health", "--listen", address, env=settings))
    assert tw.run("health", "--listen", address, check=False).returncode == 1


def test_compose_publishes_only_on_loopback_and_holds_no_password(compose):
    for service in compose["services"].values():
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))
        for name, value in service.get("environment", {}).items():
            assert name.endswith("FILE") or not re.search("PASSWORD|SECRET|TOKEN", name)
            assert not re.search(r"://[^/]*:[^/]*@", value)


def test_every_variable_and_port_of_compose_is_real(stack):
    known = stack.execute("worker-1", "trainwatch", "serve", "--help").stdout
    known += (ROOT / "docs/sources.md").read_text() + "PGPASSFILE"
    assert set(stack.services["worker-1"]["environment"]) <= set(re.findall(r"\w+", known))
    for name in stack.processes:
        for port in stack.services[name].get("ports", []):
            address = stack.address(name, port["target"])
            wait_for(lambda: get(address, "/")[0])
    exposed = dockerfile_stages()[-1]["EXPOSE"][0]
    assert get(stack.address("worker-1", exposed), "/readyz")[0] == 200


def test_compose_shows_the_examples_diagnosed(stack, tw):
    (expected,) = tw.ingest(ROOT / "examples/failed-job")
    report = stack.log("report")
    assert expected["cause"]["summary"] in report and expected["cause"]["rule"] in report
    assert "slow-job" in report and "Speed" in report


def test_no_secret_is_logged(stack):
    logs = "".join(stack.log(name) for name in stack.processes)
    files = list(stack.folder.glob("volumes/*-secrets/*"))
    assert len(files) > 5
    assert [path.name for path in files if path.read_text().strip() in logs] == []


def test_the_workers_have_no_more_rights_than_they_need(stack):
    def sql(text):
        return stack.execute("worker-1", "trainwatch", "sql", "--csv", text).stdout.split()[1]

    assert sql("SELECT rolsuper FROM pg_roles WHERE rolname = current_user") == "f"
    key = secret(stack, "worker-1", "/secrets/workers/bucket-key")
    mc = ["env", f"MC_HOST_store=http://trainwatch:{key}@minio:9000", "mc"]
    log = "store/logs/jobs/slow-job/worker-0.log"
    assert stack.execute("bucket", *mc, "cat", log).stdout
    assert "Access Denied" in stack.execute("bucket", *mc, "rm", log, check=False).stderr


def test_one_worker_opens_what_the_other_sealed(stack):
    admin = secret(stack, "bucket", "/secrets/store/admin-password")
    mc = ["env", f"MC_HOST_store=http://admin:{admin}@minio:9000", "mc", "--json"]
    shared = stack.execute(
        "bucket", *mc, "share", "download", "store/logs/jobs/slow-job/worker-0.log"
    )
    url = json.loads(shared.stdout)["share"].replace(stack.address("minio", 9000), "minio:9000")
    assert stack.stop("worker-1") == 0
    stack.execute("worker-1", "trainwatch", "watch", "add", url, "--job", "signed")
    wait_for(lambda: stack.execute("worker-2", "trainwatch", "logs", "signed").stdout)
    stack.up("worker-1")


@pytest.fixture(scope="module")
def reader(stack):
    """The connection of Grafana's provisioned data source."""
    stack.mount("grafana")
    text = secret(stack, "grafana", "/etc/grafana/provisioning/datasources/trainwatch.yaml")
    text = re.sub(r"\$__file\{(.*?)\}", lambda m: Path(m[1]).read_text().strip(), text)
    (source,) = yaml.load(text, yaml.BaseLoader)["datasources"]
    for user in DASHBOARD["panels"] + DASHBOARD["templating"]["list"]:
        assert user["datasource"] == {"type": source["type"], "uid": source["uid"]}
    return make_dsn(
        f"postgresql://{source['url']}/{source['jsonData']['database']}",
        user=source["user"],
        password=source["secureJsonData"]["password"],
    )


def expand(sql, tenants, job):
    """Grafana's variables and macros. Like Grafana, it ends a macro at the first parenthesis."""
    sql = sql.replace("${tenant:sqlstring}", ",".join(f"'{name}'" for name in tenants))
    sql = sql.replace("${job:sqlstring}", f"'{job}'").replace("$__interval", "3600")
    macros = {
        "timeFilter": "{0} BETWEEN '2020-01-01T00:00:00Z' AND '2100-01-01T00:00:00Z'",
        "timeGroupAlias": 'floor(extract(epoch from {0})/{1})*{1} AS "time"',
    }
    return re.sub(r"\$__(\w+)\(([^)]*)\)", lambda m: macros[m[1]].format(*m[2].split(",")), sql)


def test_every_query_of_the_dashboard_gives_rows(stack, reader, tmp_path):
    write_job(tmp_path / "broken", ranks=4, mib=0.1, fault="hardware")
    (tmp_path / "broken" / "cut.zip").write_bytes(b"PK\x03\x04" + bytes(10))
    (tmp_path / "odd").mkdir()
    (tmp_path / "odd" / "worker-0.log").write_text(
        "ERROR: the frobnicator gave up\n[ModelArts Service Log]exit with 1\n"
    )
    stack.execute("worker-2", "trainwatch", "tenant", "add", "vision")
    ingest = ["ingest", str(tmp_path), "--job-depth", "1", "--tenant", "vision"]
    stack.execute("worker-2", "trainwatch", *ingest)

    variables = {each["name"]: each["query"] for each in DASHBOARD["templating"]["list"]}
    tenants = [name for name, in query(reader, variables["tenant"])]
    assert tenants == ["default", "vision"]
    jobs = dict(query(reader, expand(variables["job"], tenants, "")))
    empty = []
    for panel in DASHBOARD["panels"]:
        for target in panel["targets"]:
            sql = target["rawSql"]
            rows = [
                row for job in jobs.values() for row in query(reader, expand(sql, tenants, job))
            ]
            if not any(row[0] for row in rows):
                empty.append(panel["title"])
            query(reader, expand(sql, [], ""))  # a new database offers no tenant and no job
    assert empty == []


@pytest.mark.parametrize(
    "sql", ["DELETE FROM internal.jobs", "SELECT * FROM internal.tokens", "CREATE TABLE t ()"]
)
def test_the_role_of_grafana_only_reads_the_views(reader, sql):
    with pytest.raises(psycopg2.errors.InsufficientPrivilege):
        query(reader, sql)


def test_grafana_is_pointed_at_files_that_exist(stack, reader):
    files = [*stack.services["grafana"]["environment"].values()]
    assert all(secret(stack, "grafana", path) for path in files)
    text = secret(stack, "grafana", "/etc/grafana/provisioning/dashboards/trainwatch.yaml")
    (provider,) = yaml.safe_load(text)["providers"]
    assert os.listdir(provider["options"]["path"]) == ["trainwatch.json"]


def test_the_alerts_pass_promtool_and_each_has_a_case():
    cases = ALERTS.with_suffix(".test.yaml")
    tool("promtool", "check", "rules", "--lint-fatal", ALERTS)
    tool("promtool", "test", "rules", cases)
    names = re.findall(r"alert: (\w+)", ALERTS.read_text())
    assert set(names) == set(re.findall(r'alertname="(\w+)"', cases.read_text()))


def test_prometheus_scrapes_both_workers_and_finds_what_the_alerts_use(stack):
    assert get(stack.address("worker-2", 8470), "/metrics")[0] == 401
    wait_for(lambda: len(ask_prometheus(stack, 'up{job="trainwatch"} == 1')) == 2, 60)
    text = ALERTS.read_text()
    selectors = re.findall(r"trainwatch_\w+(?:\{.*?\})?", text)
    assert len(selectors) > 5
    for selector in selectors:
        wait_for(lambda: ask_prometheus(stack, selector))
    for labels, name in re.findall(r"by \(([^)]*)\) \((?:rate\()?(\w+)", text):
        assert set(labels.split(", ")) <= set(ask_prometheus(stack, name)[0]["metric"])
    assert "TrainwatchDown" in get(stack.address("prometheus", 9090), "/api/v1/rules")[1]


def test_without_the_database_a_scrape_fails_as_the_alerts_expect(stack):
    stack.stop("postgres")
    try:
        wait_until_equal(lambda: scrape(stack, "worker-2")[0], 503)
    finally:
        stack.up("postgres")
    wait_until_equal(lambda: scrape(stack, "worker-2")[0], 200)


def test_a_second_start_keeps_the_secrets(stack):
    def secrets():
        return {path: path.read_text() for path in stack.folder.glob("volumes/*-secrets/*")}

    before = secrets()
    statuses = stack.down()
    assert [statuses[worker] for worker in WORKERS] == [0, 0]
    stack.up("report")
    stack.wait_until_done("report")
    assert secrets() == before
    wait_until_equal(lambda: [scrape(stack, worker)[0] for worker in WORKERS], [200, 200])
