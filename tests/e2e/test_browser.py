"""The browser fixture's own checks must be able to fail."""

import html
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from browser import HOSTILE, Browser


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.pages.get(self.path)
        self.send_response(404 if page is None else 200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write((page or "absent").encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site():
    """site(markup) serves a page on a port of its own, and returns its address."""
    servers = []

    def start(markup):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Pages)
        server.pages = {"/": f"<!doctype html>{markup}"}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_every_kind_of_misbehaviour_is_noticed(site, browser):
    policy = "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'\">"
    for markup, complaint in [
        ("<script>console.error('logged')</script>", "logged"),
        ("<script>throw new Error('thrown')</script>", "thrown"),
        ("<script>Promise.reject(new Error('rejected'))</script>", "rejected"),
        (f"{policy}<p style='color: red'>", "Content Security Policy"),
        ("<img src=/absent>", "404"),
        (f"<img src={site('')}>", "request to another host"),
    ]:
        browser.open(site(markup))
        browser.wait_for_problems(complaint)


def test_only_the_declared_status_is_excused(site, chromium):
    browser = Browser(chromium)
    browser.expect_status(404, "/absent")
    browser.expect_status(500)
    browser.open(site("<img src=/absent><img src=/other>"))
    with pytest.raises(AssertionError, match="/other") as failure:
        browser.finish()
    assert "/absent" not in str(failure.value)


def test_markup_that_became_elements_is_noticed(site, browser):
    browser.open(site(f"<p>{html.escape(HOSTILE)}"))
    browser.assert_hostile_is_text("p")
    for markup in ["<p>nothing", f"<p>{html.escape(HOSTILE)}<b data-planted>"]:
        browser.open(site(markup))
        with pytest.raises(AssertionError):
            browser.assert_hostile_is_text("p", timeout=0)


def test_a_click_waits_until_nothing_is_loading(site, browser):
    browser.open(site("<p aria-busy=true></p><button onclick='this.append(1)'></button>"))
    with pytest.raises(AssertionError, match="still loading"):
        browser.click("button", timeout=0)
    browser.run("document.querySelector('p').ariaBusy = null")
    browser.click("button")
    assert browser.text("button") == "1"


def test_settings_and_state_end_with_the_test(site, chromium, tmp_path):
    state = """return [innerWidth, matchMedia("(prefers-color-scheme: dark)").matches,
                       navigator.language, document.cookie, localStorage.length]"""
    url = site("<input><button onclick='this.append(document.body.firstChild.value)'>got </button>")
    first = Browser(chromium)
    first.size(360, 600)
    first.dark()
    first.language("zh-CN")
    first.open(url)
    first.run("document.cookie = 'a=b'; localStorage.a = 'b'")
    assert first.run(state) == [360, True, "zh-CN", "a=b", 1]
    first.click("input")
    first.keys("typed")
    first.click("button")
    assert first.text("button", "typed") == "got typed"
    first.run("document.documentElement.style.height = '2000px'")
    first.screenshot(tmp_path / "page.png")
    assert int.from_bytes((tmp_path / "page.png").read_bytes()[20:24], "big") == 2000
    first.finish()

    second = Browser(chromium)
    second.open(url)
    assert second.run(state) == [1280, False, "en-US", "", 0]
    second.finish()
