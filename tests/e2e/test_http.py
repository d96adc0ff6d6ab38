"""TLS and the limits of the HTTP server."""

import http.client
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing

import pytest

from service import wait_for

MIB = 1 << 20


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pem")
    for command in [
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert"
        " -subj /CN=test -addext subjectAltName=IP:127.0.0.1",
        "genpkey -algorithm ed25519 -out other",
        "pkey -in key -aes128 -passout pass:secret -out locked",
    ]:
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def secure(tw, serve, pem):
    return serve(tw, "--tls-cert", pem / "cert", "--tls-key", pem / "key")


def connect(service):
    host, port = service.address.split(":")
    return socket.create_connection((host, int(port)), timeout=20)


def https(service, pem, version=ssl.TLSVersion.TLSv1_3):
    context = ssl.create_default_context(cafile=pem / "cert")
    context.set_ciphers("DEFAULT:@SECLEVEL=0")
    context.minimum_version = context.maximum_version = version
    return closing(http.client.HTTPSConnection(service.address, timeout=20, context=context))


def status(link, path, body=None):
    link.request("GET" if body is None else "POST", path, body)
    response = link.getresponse()
    response.read()
    return response.status


@pytest.mark.filterwarnings("ignore:ssl.TLSVersion")
@pytest.mark.threads
def test_tls_is_spoken_from_version_1_2(secure, pem):
    with pytest.raises(ssl.SSLError, match="ALERT_PROTOCOL_VERSION"):
        with https(secure, pem, ssl.TLSVersion.TLSv1_1) as link:
            link.connect()
    with pytest.raises((ConnectionError, http.client.BadStatusLine)):
        secure.get("/healthz")
    for version in ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3:
        with https(secure, pem, version) as link:
            assert status(link, "/healthz", b"x" * MIB) == 405
            assert status(link, "/healthz") == 200


def test_unfinished_handshakes_give_way(secure, pem):
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(secure)) for _ in range(300)]
        with https(secure, pem) as link:
            assert status(link, "/healthz") == 200
        assert idle[0].recv(1) == b""


@pytest.mark.parametrize(
    "certificate, key, complaint",
    [
        ("cert", None, "go together"),
        (None, "key", "go together"),
        ("absent", "key", "certificate absent: No such file"),
        ("cert", "absent", "key absent: No such file"),
        ("key", "key", "not a usable PEM certificate"),
        ("cert", "cert", "not a PEM private key"),
        ("cert", "locked", "without a passphrase"),
        ("cert", "other", "not the certificate's"),
    ],
)
def test_a_bad_tls_file_is_named(tw, pem, certificate, key, complaint):
    flags = [f"--tls-{name}={file}" for name, file in [("cert", certificate), ("key", key)] if file]
    result = tw.run("serve", "--listen", "127.0.0.1:0", *flags, cwd=pem, check=False)
    assert result.returncode != 0 and complaint in result.stderr


@pytest.mark.threads
def test_the_rate_limit_spares_probes_and_other_clients(tw, serve):
    service = serve(tw, "--rate-limit", "2")
    refused = wait_for(lambda: (reply := service.get("/nothing")).status == 429 and reply)
    assert refused.json()["error"]["code"] == "rate_limited"
    assert refused.headers["Retry-After"] == "1"
    assert all(service.get(path).status != 429 for path in ["/healthz", "/readyz"] * 10)
    other = http.client.HTTPConnection(service.address, source_address=("127.0.0.2", 0))
    with closing(other):
        assert status(other, "/nothing") == 404
    wait_for(lambda: service.get("/nothing").status == 404)


@pytest.mark.parametrize("flags", [(), ("--rate-limit", "0")])
def test_loopback_has_no_limit_unless_one_is_set(tw, serve, flags):
    with closing(http.client.HTTPConnection(serve(tw, *flags).address)) as link:
        assert {status(link, "/nothing") for _ in range(500)} == {404}


def test_chunks_and_many_headers_count_towards_the_limits(tw, serve):
    service = serve(tw)
    chunks = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n1\r\n" % (MIB, b"x" * MIB)
    for rest, expected in [(chunks, b"413"), (b"X: 123456789\r\n" * 1500, b"400")]:
        with connect(service) as link:
            link.sendall(b"POST /healthz HTTP/1.1\r\n" + rest)
            assert link.recv(65536).split()[1] == expected
