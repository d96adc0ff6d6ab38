"""A large job's page, and a jump deep into its longest file, against a scan of all its lines."""

import json
import sys
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

from api_load import serving
from rig import MIB, REPEATS, ROOT, STANDARD_MIB, Rig, Row, ratio_row, timed

sys.path.append(str(ROOT / "tests" / "e2e"))
from browser import start_chromium  # noqa: E402

DEEP_LINE = 1_000_000  # of the standard job; a smaller one has its share
STEP_LINE_BYTES = 40
AT_MOST = 0.1

# The page's own clock times it, so that the driver's round trips do not count. `shown` resolves
# after the frame that paints the element.
WATCHER = """
    window.shown = (selector) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
        });
        observer.observe(document, { childList: true, subtree: true, attributes: true });
    });
    window.contextShown = shown("#verdict .job-line:not(.is-evidence)");
    window.overviewDone = shown("#view-overview:not([aria-busy])");
    window.rowsShown = shown(".logs-row:not([aria-busy])");
    window.targetShown = shown(".is-target:not([aria-busy])");
"""
JUMP = """
    const start = performance.now() / 1000;
    location.hash = arguments[0];
    return targetShown.then((end) => end - start);
"""
GO_TO_LINE = """
    const form = document.querySelector(".logs-go");
    const start = performance.now() / 1000;
    form.elements.line.value = arguments[0];
    form.requestSubmit();
    return targetShown.then((end) => end - start);
"""


def fetch(job_url: str, name: str, query: dict[str, object]) -> Any:
    with urlopen(f"{job_url}/data/{name}?{urlencode(query)}") as response:
        return json.load(response)


def fetch_cause(job_url: str) -> None:
    with urlopen(job_url) as shell:
        shell.read()
    evidence = fetch(job_url, "report", {})["cause"]["evidence"][0]
    around = {"path": evidence["path"], "from": max(evidence["line"] - 5, 1), "count": 8}
    assert evidence["text"] in [line["text"] for line in fetch(job_url, "lines", around)["lines"]]


def fetch_around(job_url: str, path: str, line: int) -> None:
    for first in (line - 199, line + 1):
        page = fetch(job_url, "lines", {"path": path, "from": first, "count": 200})
        assert page["lines"][0]["line"] == first


def scan(rig: Rig, lines: int) -> None:
    """Every line's text is looked at, so every segment is unpacked."""
    query = "SELECT count(*), sum(octet_length(text)) FROM trainwatch.log_lines WHERE job = 'big'"
    assert int(rig.psql(query).split("|")[0]) == lines


def browse(job_url: str, path: str, line: int) -> dict[str, float]:
    """The best time of each kind of visit."""
    file = "#logs?" + urlencode({"path": path})
    place = f"{file}&line={line}"
    driver = start_chromium()

    def visit(address: str, promise: str) -> float:
        driver.get("about:blank")
        driver.get(address)
        return float(driver.execute_script(f"return {promise}"))

    def measure_once() -> dict[str, float]:
        driver.execute_cdp_cmd("Network.clearBrowserCache", {})
        times = {"The job's page, on a first visit": visit(job_url, "contextShown")}
        driver.execute_script("return overviewDone")
        times["A jump from it to the line, which loads the viewer"] = driver.execute_script(
            JUMP, place
        )
        assert f"step: {line - 1}," in driver.find_element("css selector", ".is-target").text
        times["The job's page, with its scripts cached"] = visit(job_url, "contextShown")
        times["The same, with its timeline and every step's curves"] = driver.execute_script(
            "return overviewDone"
        )
        times["A link to the line, with its scripts cached"] = visit(job_url + place, "targetShown")
        visit(job_url + file, "rowsShown")
        times["A jump to the line within the viewer"] = driver.execute_script(GO_TO_LINE, line)
        return times

    try:
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCHER})
        rounds = [measure_once() for _ in range(REPEATS)]
    finally:
        driver.quit()
    return {work: min(times[work] for times in rounds) for work in rounds[0]}


def measure(rig: Rig) -> Iterator[Row]:
    # CANN starts a new plog every 20 MiB, so the long file is the console log, a line a step.
    line = DEEP_LINE * rig.mib // STANDARD_MIB
    steps = line + line // 100
    folder, truth = rig.job(rig.mib - steps * STEP_LINE_BYTES / MIB, steps=steps)
    rig.ingest(folder, "--job", "big", repeats=1)
    path = rig.psql("SELECT path FROM trainwatch.artifacts ORDER BY lines DESC LIMIT 1")
    baseline = min(timed(lambda: scan(rig, truth["lines"])) for _ in range(REPEATS))
    size = f"{truth['bytes'] / MIB:.0f} MiB, {truth['lines']:,} lines"
    yield Row(f"A full scan of `log_lines` ({size}); the line is {line:,}", f"{baseline:.3g} s")

    with serving(rig) as url:
        job_url = f"{url}/jobs/big"
        times = browse(job_url, path, line)
        times["The requests behind the page"] = min(
            timed(lambda: fetch_cause(job_url)) for _ in range(REPEATS)
        )
        times["The requests behind the jump"] = min(
            timed(lambda: fetch_around(job_url, path, line)) for _ in range(REPEATS)
        )
    for work, seconds in times.items():
        yield ratio_row(f"{work}, against the scan", seconds, baseline, AT_MOST)
