"""Search at phone size: its index, opening it, and each key of short and long queries."""

from statistics import median

from macros.build.search import INDEX
from tests.benchmarks.figures import ms, spread
from tests.benchmarks.taps import settled_page
from tests.server import Host, gzipped

VISITS = 5
QUERIES = {
    "A key in a short query": ["morale", "ogre", "b/x hire", "drownig", "panic", "xyzzy"],
    "A key in a long query": [
        "what happens when half of the goblins are dead and their leader has fled",
        "do retainers check morale after a bad adventure with a cruel employer",
    ],
}

# The box opens at once, but a reader's first word has its hits only once the index is built.
OPEN = """() => timeUntilChanged(document.querySelector(".site-search ol"), () => {
  document.querySelector(".site-search input").value = "morale";
  document.querySelector(".masthead-search").click();
})"""

TYPE = """async (queries) => {
  const times = [], box = document.querySelector(".site-search input");
  for (const query of queries) {
    for (let end = 1; end <= query.length; end++) {
      times.push(await timeUntilChanged(document.querySelector(".site-search [role=status]"), () => {
        box.value = query.slice(0, end);
        box.dispatchEvent(new Event("input"));
      }));
    }
  }
  return times;
}"""


def run(playwright, site):
    index, host = (site / INDEX).read_bytes(), Host(site)
    yield "Search", "Measured"
    yield "Its index", f"{len(index) / 1000:.0f} KB, or {len(gzipped(index)) / 1000:.0f} KB gzipped"
    page, openings = settled_page(playwright, host), []
    for _ in range(VISITS):
        page.reload()
        page.locator("html[data-engine]").wait_for(state="attached")
        openings.append(page.evaluate(OPEN))
    yield "Opening it, until the first hits", f"median {ms(median(openings))}"
    for title, queries in QUERIES.items():
        yield title, spread(page.evaluate(TYPE, queries))
    page.context.browser.close()
    host.stop()
