"""From navigation to the first roll, beside a stock Pyodide page of the same version."""

import shutil
import tempfile
import time
from contextlib import nullcontext
from statistics import median
from typing import NamedTuple

from macros.build import npm
from tests.benchmarks.figures import ms
from tests.benchmarks.slowing import slowed
from tests.browsers import PHONE, find_chromium
from tests.server import Host, gzipped

STOCK_PAGE = """<!doctype html><title>Stock</title><output></output><script>
new Worker("worker.js", {type: "module"}).onmessage = ({data}) =>
  document.querySelector("output").dataset.outcome = data;
</script>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("import random; random.randint(1, 6)"));"""

# Taps Roll as soon as there is one. On its answer, types a total, which no deck holds, and taps again.
IMPATIENT_READER = """
let heard = false, tapped = false, deck;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({data}) => { heard ||= Boolean(data.reply); });
  }
};
window.rolled = new Promise((resolve) => new MutationObserver(() => {
  const form = document.querySelector("mettle-roller form:has(.roller-foot)");
  const output = document.querySelector("output[data-outcome]"), now = performance.now();
  if (form && !tapped) { tapped = true; form.querySelector("[type=submit]").click(); }
  if (!output) return;
  if (!form || heard) return resolve({deck, engine: now});
  if (deck) return;
  deck = now;
  setTimeout(() => { form.elements.dice.value = "7"; form.querySelector("[type=submit]").click(); });
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-outcome"]}));"""


class Setting(NamedTuple):
    name: str
    runs: int
    bits_per_second: int | None = None
    slower: int = 1


SETTINGS = [Setting("loopback", 9), Setting("10 Mbit/s", 3, 10**7), Setting("phone-like", 3, 1_600_000, 4)]


class MeteredHost(Host):
    def __init__(self, site, setting):
        super().__init__(site, gzip=bool(setting.bits_per_second))
        self.carried = []

    def wait_for_the_line(self, size):
        super().wait_for_the_line(size)
        self.carried.append((size, time.time() * 1000))


def visit(context, host, path, setting):
    """Only the part that is timed is slowed."""
    page = context.new_page()
    host.carried.clear()
    host.bits_per_second = setting.bits_per_second
    with slowed(context.browser, setting.slower) if setting.slower > 1 else nullcontext():
        page.goto(host.url + path, wait_until="commit")
        took, began = page.evaluate("async () => [await rolled, performance.timeOrigin]")
    host.bits_per_second = None
    took["bytes"] = sum(size for size, when in host.carried if when < began + took["engine"])
    if path != "stock/":
        page.get_by_text("Ready offline").wait_for(timeout=120_000)
        page.locator("html[data-engine]").wait_for(state="attached")
    page.wait_for_timeout(1500)
    page.close()
    return took


def first_visit_and_return(playwright, host, path, setting):
    """In a new profile on disk, since a private window has no code cache."""
    with tempfile.TemporaryDirectory() as profile:
        chromium = find_chromium(playwright)
        context = playwright.chromium.launch_persistent_context(profile, executable_path=chromium, **PHONE)
        context.add_init_script(IMPATIENT_READER)
        context.pages[0].wait_for_timeout(2000)
        first = visit(context, host, path, setting)
        context.pages[0].wait_for_timeout(500)
        again = visit(context, host, path, setting)
        context.close()
    return {"First visit": first, "Return": again}


def middle(runs, kind, figure):
    """Where the engine answered before the deck, the deck has no figure."""
    return median(run[kind][figure] or float("inf") for run in runs)


def run(playwright, site):
    stock = shutil.copytree(npm.package("pyodide"), site / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    for file in site.rglob("*"):
        if file.is_file():
            gzipped(file.read_bytes())
    yield "First roll", "Stock", "From a deck", "From the engine"
    for setting in SETTINGS:
        host, theirs, ours = MeteredHost(site, setting), [], []
        for _ in range(setting.runs):
            theirs.append(first_visit_and_return(playwright, host, "stock/", setting))
            ours.append(first_visit_and_return(playwright, host, "", setting))
        host.stop()
        for kind in ("First visit", "Return"):
            usual, times = middle(theirs, kind, "engine"), [middle(ours, kind, by) for by in ("deck", "engine")]
            yield f"{kind}, {setting.name}", ms(usual), *(f"{ms(took)}, {usual / took:.2f}×" for took in times)
        if host.gzip:
            sizes = [f"{middle(runs, 'First visit', 'bytes') / 1e6:.2f} MB" for runs in (theirs, ours)]
            yield f"Downloaded by then, {setting.name}", sizes[0], "", sizes[1]
    shutil.rmtree(stock)
    whole = sum(len(gzipped(file.read_bytes())) for file in site.rglob("*") if file.is_file())
    yield "The whole site, gzipped", "", "", f"{whole / 1e6:.2f} MB"
