"""The manifests: a real API server accepts them, and a worker runs on what they give it."""

import base64
import secrets
import shutil
import subprocess
from contextlib import ExitStack

import pytest
import yaml

from deploy import DOCKER, START_SECONDS, dockerfile_stages, image_defaults, tool
from harness import ROOT, require
from service import wait_for, wait_until_equal
from stores import free_port


def kustomize(tmp_path, database):
    """Fills in the secrets as the manual says, and returns the manifests."""
    folder = shutil.copytree(DOCKER / "kubernetes", tmp_path / "kubernetes")
    example = (folder / "secrets.env.example").read_text()
    (folder / "secrets.env").write_text(example.replace("_DB=", f"_DB={database}"))
    (folder / "secret.key").write_text(secrets.token_hex(32) + "\n")
    result = tool("kubectl", "kustomize", folder)
    assert result.stderr == ""
    return result.stdout


@pytest.fixture
def kubectl(tmp_path):
    """kubectl(*args) talks to an API server of this test's own, which has no nodes."""
    for name in ["etcd", "kube-apiserver"]:
        require(shutil.which(name), f"{name} is not on PATH")
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port, token, key = free_port(), secrets.token_hex(16), tmp_path / "accounts.key"
    tool("openssl", "genrsa", "-out", key)
    (tmp_path / "tokens.csv").write_text(f"{token},test,1,system:masters\n")
    (tmp_path / "config").write_text("")
    commands = [
        f"""etcd --data-dir etcd --unsafe-no-fsync --listen-peer-urls {peer}
            --listen-client-urls {store} --advertise-client-urls {store}""",
        f"""kube-apiserver --etcd-servers {store} --cert-dir . --token-auth-file tokens.csv
            --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port {port}
            --endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24
            --service-account-issuer test --service-account-key-file {key}
            --service-account-signing-key-file {key}""",
    ]
    flags = f"""--kubeconfig config --cache-dir cache --server https://127.0.0.1:{port}
                --certificate-authority apiserver.crt --token {token}""".split()

    def run(*args, **options):
        return tool("kubectl", *flags, *args, cwd=tmp_path, **options)

    with ExitStack() as servers, open(tmp_path / "servers.log", "w") as log:
        for command in commands:
            server = subprocess.Popen(command.split(), cwd=tmp_path, stdout=log, stderr=log)
            servers.enter_context(server)
            servers.callback(server.kill)
        wait_for(lambda: run("get", "--raw", "/readyz"), START_SECONDS)
        yield run


def test_an_api_server_accepts_the_manifests_as_restricted(kubectl, tmp_path):
    manifests = kustomize(tmp_path, "postgresql:///trainwatch")
    apply = ["apply", "--validate=strict", "--warnings-as-errors", "-f", "-"]
    assert kubectl(*apply, input=manifests).stdout.count(" created") == 7
    for right, wrong, complaint in [
        ("readinessProbe", "readyProbe", "unknown field"),
        ("runAsNonRoot: true", "runAsNonRoot: false", "PodSecurity"),
    ]:
        result = kubectl(*apply, input=manifests.replace(right, wrong), check=False)
        assert result.returncode != 0 and complaint in result.stderr


def mount_secret(folder, secret, mode):
    """Lays the files out as the kubelet does: read-only, behind two links."""
    (folder / "..now").mkdir(parents=True)
    (folder / "..data").symlink_to("..now")
    for name, content in secret["data"].items():
        (folder / "..now" / name).write_bytes(base64.b64decode(content))
        (folder / "..now" / name).chmod(mode)
        (folder / name).symlink_to(f"..data/{name}")


def test_a_worker_runs_on_what_the_pod_gives_it(tw, serve, store, tmp_path):
    objects = list(yaml.safe_load_all(kustomize(tmp_path, tw.conninfo)))
    by_kind = {each["kind"]: each for each in objects}
    find = {(each["kind"], each["metadata"]["name"]): each for each in objects}
    template = by_kind["Deployment"]["spec"]["template"]
    pod, labels = template["spec"], template["metadata"]["labels"]
    (container,) = pod["containers"]
    settings, credentials = container["envFrom"]
    env = image_defaults()["environment"]
    env |= find["ConfigMap", settings["configMapRef"]["name"]]["data"]
    for name, value in find["Secret", credentials["secretRef"]["name"]]["data"].items():
        env[name] = base64.b64decode(value).decode()
    known = tw.run("serve", "--help").stdout + (ROOT / "docs/sources.md").read_text()
    assert [name for name in env if name not in known] == []

    (port,) = container["ports"]
    assert env["TRAINWATCH_LISTEN"] == f"0.0.0.0:{port['containerPort']}"
    assert container["image"] == tw.run("--version").stdout.strip().replace(" ", ":")
    user = "{runAsUser}:{fsGroup}".format(**pod["securityContext"])
    assert [user] == dockerfile_stages()[-1]["USER"]
    assert by_kind["Service"]["spec"]["ports"][0]["targetPort"] == port["name"]
    monitor = yaml.safe_load((DOCKER / "kubernetes/pod-monitor.yaml").read_text())["spec"]
    (endpoint,) = monitor["podMetricsEndpoints"]
    assert (endpoint["port"], labels[monitor["jobLabel"]]) == (port["name"], "trainwatch")
    for chooser in [monitor, by_kind["PodDisruptionBudget"]["spec"]]:
        assert chooser["selector"]["matchLabels"] == labels

    volumes = {volume["name"]: volume.get("secret") for volume in pod["volumes"]}
    for mount in container["volumeMounts"]:
        folder, source = tmp_path / mount["name"], volumes[mount["name"]]
        if source:
            mount_secret(folder, find["Secret", source["secretName"]], source["defaultMode"])
        for name, value in env.items():
            if value.startswith(mount["mountPath"]) and not value.startswith(str(tmp_path)):
                env[name] = value.replace(mount["mountPath"], str(folder), 1)
    assert env["TRAINWATCH_HOME"] == str(tmp_path / "home")
    assert (tmp_path / env["TRAINWATCH_KEY_FILE"]).stat().st_mode & 0o777 == 0o440
    env["TRAINWATCH_HOME"] = tw.home  # where the rules are compiled already

    assert container["args"] == ["serve"]
    worker = serve(tw, env=env)
    for probe in ["startupProbe", "livenessProbe", "readinessProbe"]:
        assert container[probe]["httpGet"]["port"] == port["name"]
        wait_until_equal(lambda: worker.get(container[probe]["httpGet"]["path"]).status, 200)
    token = tw.run("token", "add").stdout.strip()
    assert worker.get(endpoint["path"], {"Authorization": f"Bearer {token}"}).status == 200

    store.put("a.log", b"read with the mounted key\n")
    tw.run("watch", "add", store.url("a.log"), "--job", "signed", env=env)
    wait_for(lambda: "mounted key" in tw.run("logs", "signed").stdout)
