"""From navigation to the first roll, beside a stock Pyodide page of the same version."""

import shutil
import tempfile
from statistics import median

from macros.build import npm
from tests.benchmarks.figures import ms
from tests.browsers import PHONE, find_chromium
from tests.server import Host, gzipped

STOCK_PAGE = """<!doctype html><title>Stock</title><output></output><script>
new Worker("worker.js", {type: "module"}).onmessage = ({data}) =>
  document.querySelector("output").dataset.outcome = data;
</script>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("import random; random.randint(1, 6)"));"""

# Taps Roll as soon as there is one, and notes when a result is in the page.
IMPATIENT_READER = """
window.rolled = new Promise((resolve) => new MutationObserver(() => {
  const button = document.querySelector("mettle-roller:has(.roller-foot) [type=submit]");
  if (button && !window.tapped) { window.tapped = true; button.click(); }
  if (document.querySelector("output[data-outcome]")) resolve(performance.now());
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-outcome"]}));"""


def visit(context, host, path):
    page = context.new_page()
    host.sent.clear()
    page.goto(host.url + path, wait_until="commit")
    took, began = page.evaluate("async () => [await rolled, performance.timeOrigin]")
    downloaded = sum(size for _, size, when in host.sent if when * 1000 < began + took)
    if path != "stock/":
        page.get_by_text("Ready offline").wait_for(timeout=120_000)
        page.locator("html[data-engine]").wait_for(state="attached")
    page.wait_for_timeout(1500)
    page.close()
    return took, downloaded


def first_visit_and_return(playwright, host, path):
    """In a new profile on disk, since a private window has no code cache."""
    with tempfile.TemporaryDirectory() as profile:
        chromium = find_chromium(playwright)
        context = playwright.chromium.launch_persistent_context(profile, executable_path=chromium, **PHONE)
        context.add_init_script(IMPATIENT_READER)
        context.pages[0].wait_for_timeout(2000)
        first, downloaded = visit(context, host, path)
        context.pages[0].wait_for_timeout(500)
        again, _ = visit(context, host, path)
        context.close()
    return first, again, downloaded


def run(playwright, site):
    stock = shutil.copytree(npm.package("pyodide"), site / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    for file in site.rglob("*"):
        if file.is_file():
            gzipped(file.read_bytes())
    yield "First roll", "Stock", "Mettle", "Sooner by"
    for line, runs, options in [("loopback", 9, {}), ("10 Mbit/s", 3, {"gzip": True, "bits_per_second": 10**7})]:
        host = Host(site, **options)
        pairs = [[first_visit_and_return(playwright, host, path) for path in ("stock/", "")] for _ in range(runs)]
        host.stop()
        theirs, ours = ([median(each) for each in zip(*side, strict=True)] for side in zip(*pairs, strict=True))
        for index, name in enumerate(["First visit", "Return"]):
            yield f"{name}, {line}", ms(theirs[index]), ms(ours[index]), f"{theirs[index] / ours[index]:.2f}×"
    yield "Gzipped download before it", f"{theirs[2] / 1e6:.2f} MB", f"{ours[2] / 1e6:.2f} MB", ""
    shutil.rmtree(stock)
    whole = sum(len(gzipped(file.read_bytes())) for file in site.rglob("*") if file.is_file())
    yield "The whole site, gzipped", "", f"{whole / 1e6:.2f} MB", ""
