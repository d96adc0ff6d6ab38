"""A webhook receiver on loopback, and the Standard Webhooks specification's own verifier."""

import json
import shutil
import ssl
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import ROOT, require

VERIFIER = ROOT / "node_modules" / "standardwebhooks"
VERIFY = """
const { Webhook } = require(process.argv[1]);
const { secret, body, headers } = JSON.parse(require("fs").readFileSync(0, "utf8"));
try { new Webhook(secret).verify(body, headers); console.log("genuine"); }
catch (error) { console.log(error.message); }
"""


def verify(secret, body, headers):
    """Returns "genuine", or the verifier's complaint."""
    require(shutil.which("node") and VERIFIER.is_dir(), "node or standardwebhooks is absent")
    request = json.dumps({"secret": secret, "body": body, "headers": headers})
    command = ["node", "-e", VERIFY, VERIFIER]
    result = subprocess.run(command, input=request, text=True, stdout=subprocess.PIPE, check=True)
    return result.stdout.strip()


@dataclass
class Post:
    headers: dict
    body: str
    at: float = field(default_factory=time.time)

    @property
    def id(self):
        return self.headers["webhook-id"]

    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    status: int = 200
    body: str = ""
    headers: dict = field(default_factory=dict)


class Receiver:
    """Gives the `answers` in turn, and then the last for ever. One may be a function of the post;
    None hangs up. No answer leaves while `gate` is clear."""

    def __init__(self, *answers, certificate=None):
        self.answers = list(answers or [Answer()])
        self.posts = []
        self.lock = threading.Lock()
        self.gate = threading.Event()
        self.gate.set()
        self.server = _Server(("127.0.0.1", 0), _Handler)
        self.server.receiver = self
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            self.server.socket = context.wrap_socket(self.server.socket, server_side=True)
        scheme = "https" if certificate else "http"
        self.url = f"{scheme}://127.0.0.1:{self.server.server_port}/hook?key=hush-hush"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def take(self, post):
        with self.lock:
            self.posts.append(post)
            answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
            answer = answer(post) if callable(answer) else answer
        self.gate.wait()
        return answer

    def close(self):
        self.gate.set()
        self.server.shutdown()
        self.server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):  # the service may be killed at any point
            super().handle()

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = len(body) == length and self.server.receiver.take(Post(headers, body.decode()))
        if not answer:
            self.close_connection = True
            return
        self.send_response(answer.status)
        for name, value in {"Content-Length": len(answer.body), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(answer.body.encode())

    def log_message(self, *_):
        pass
