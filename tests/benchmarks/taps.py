"""Taps, odds, memory and the fairness of the dice, in the browser."""

import itertools
from collections import Counter
from statistics import median

import rules
from rules.core.inputs import form_texts
from tests.benchmarks.figures import ms, spread
from tests.browsers import PHONE, launch
from tests.inputs import at_the_limit
from tests.server import Host

HELPERS = """
window.engine = () => import(new URL("assets/js/engine.js", ROOT));
// From an action to the page having changed and been laid out.
window.timeUntilChanged = async (element, act) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => { observer.disconnect(); resolve(); });
    observer.observe(element, {childList: true, subtree: true});
  });
  const start = performance.now();
  act();
  await changed;
  document.body.offsetHeight;
  return performance.now() - start;
};
window.timeRequest = async (request) => {
  const {ask} = await engine(), start = performance.now(), reply = await ask(request);
  return [performance.now() - start, reply];
};"""

TAP_EVERY_ROLLER = """async (taps) => {
  const times = [];
  for (const fold of document.querySelectorAll("details:has(mettle-roller)")) fold.open = true;
  for (const roller of document.querySelectorAll("mettle-roller")) {
    roller.scrollIntoView();
    for (let tap = 0; tap < taps; tap++) {
      const button = roller.querySelector("[type=submit]");
      const took = await timeUntilChanged(roller.querySelector("output"), () => button.click());
      times.push([roller.getAttribute("rule"), took]);
    }
  }
  return times;
}"""

# Chi-square values that a fair die exceeds one time in a thousand, by its degrees of freedom.
CRITICAL = {35: 66.6, 99: 148.2}


def settled_page(playwright, host, path=""):
    page = launch(playwright).new_context(**PHONE).new_page()
    page.add_init_script(f"window.ROOT = {host.url!r};{HELPERS}")
    page.goto(host.url + path)
    page.get_by_text("Ready offline").wait_for()
    page.wait_for_timeout(1500)
    return page


def largest_inputs(entry):
    numbers = at_the_limit(entry.name, "high")
    return entry.starting_inputs | {name: high for name, high in numbers.items() if high > 200 and name != "lost"}


def heap_size(page):
    worker = next(worker for worker in page.workers if "worker/worker.js" in worker.url)
    return worker.evaluate("pyodide._module.HEAP8.length") / 1e6


def chi_square(page, rule, faces, rolls):
    script = """async ([rule, rolls]) => {
      const faces = [];
      while (rolls--) faces.push((await timeRequest({op: "roll", rule, inputs: {}}))[1].rolls[0].faces.join());
      return faces;
    }"""
    seen = Counter(page.evaluate(script, [rule, rolls]))
    value = sum((seen[",".join(map(str, each))] - rolls / len(faces)) ** 2 for each in faces) * len(faces) / rolls
    return f"{value:.1f}, against {CRITICAL[len(faces) - 1]} at p = 0.001"


def run(playwright, site):
    host = Host(site)
    page = settled_page(playwright, host)
    yield "In the browser", "Measured"
    pages = [
        f"{file.parent.relative_to(site)}/"
        for file in site.glob("*/*/index.html")
        if "<mettle-roller " in file.read_text()
    ]
    firsts, taps = [], []
    for path in pages:
        page.evaluate("(href) => document.querySelector(`.md-nav a[href='${href}']`).click()", host.url + path)
        page.wait_for_function(
            "(href) => document.querySelector('.md-nav a.md-nav__link--active').href === href", arg=host.url + path
        )
        times = page.evaluate(TAP_EVERY_ROLLER, 10)
        firsts.append(times[0][1])
        taps += times[1:]
    yield f"First roll after moving to another page ({len(pages)} pages)", spread(firsts)
    yield f"Tap to result ({len(dict(taps))} procedures)", spread([took for _, took in taps])
    for size, inputs_of in [("usual", lambda entry: entry.starting_inputs), ("largest", largest_inputs)]:
        for op in ("roll", "odds"):
            took = {}
            for name, entry in rules.procedures().items():
                request = {"op": op, "rule": name, "inputs": form_texts(inputs_of(entry)), "table": name}
                answers = [page.evaluate("timeRequest", request) for _ in range(3)]
                assert "error" not in answers[0][1], answers
                took[name] = median(time for time, _ in answers)
            slowest = max(took, key=took.get)
            yield (
                f"Engine: {op}, {size} inputs",
                f"median {ms(median(took.values()))}, worst {ms(took[slowest])} (`{slowest}`)",
            )
    before = heap_size(page)
    yield (
        "Chi-square, 10,000 rolls of 2d6",
        chi_square(page, "bx.reaction", [*itertools.product(range(1, 7), repeat=2)], 10_000),
    )
    yield "Chi-square, 10,000 rolls of d100", chi_square(page, "adnd.reaction", [(n,) for n in range(1, 101)], 10_000)
    yield "Engine's memory before and after those rolls", f"{before:.1f} MB and {heap_size(page):.1f} MB"
    page.context.browser.close()
    host.stop()
