"""The tracker in the browser, on a usual fight, a large one, and one ten times as long."""

import json
from statistics import median

from tests.benchmarks.figures import ms, spread
from tests.benchmarks.taps import heap_size, settled_page
from tests.player import big_fight
from tests.server import Host

STORE = """(rows) => new Promise((resolve) => {
  indexedDB.open("mettle").onsuccess = ({target}) => {
    const transaction = target.result.transaction("rows", "readwrite"), store = transaction.objectStore("rows");
    store.clear();
    for (const [key, text] of Object.entries(JSON.parse(rows))) store.put(text, key);
    transaction.oncomplete = resolve;
  };
})"""

# A new element on a ready engine starts from nothing, as after a reload.
REOPEN = """() => {
  const old = document.querySelector("mettle-tracker"), fresh = old.cloneNode(true);
  fresh.querySelector(".tracker-cards").replaceChildren();
  return timeUntilChanged(fresh.querySelector(".tracker-cards"), () => old.replaceWith(fresh));
}"""

PLAY = """async (taps) => {
  const labels = ["One down", "Roll", "One down", "Next round", "One down", "Roll", "Undo", "Redo", "Next round"];
  const times = [];
  for (let tap = 0; tap < taps; tap++) {
    const label = labels[tap % labels.length];
    const buttons = [...document.querySelectorAll("mettle-tracker button:enabled")]
      .filter((b) => b.firstChild?.data.trim() === label);
    const button = buttons[(tap * 7) % buttons.length];
    if (!button) continue;
    button.scrollIntoView({block: "center"});
    await new Promise((resolve) => setTimeout(resolve, 40));
    times.push(await timeUntilChanged(document.querySelector(".tracker-said"), () => button.click()));
  }
  return times;
}"""

EVERYONE = """() => timeUntilChanged(document.querySelector(".tracker-said"),
  () => [...document.querySelectorAll("button")].find((b) => b.textContent.startsWith("Roll everyone")).click())"""

SEND = """async (request) => {
  const {send} = await import(new URL("assets/js/tracker/session.js", ROOT));
  const start = performance.now(), reply = await send(request);
  if (reply.error) throw new Error(reply.error);
  return [performance.now() - start, reply.answer?.text ?? reply.view?.order];
}"""


def run(playwright, site):
    host = Host(site)
    page = settled_page(playwright, host, "fight/")
    yield "The tracker", "Measured"
    for groups, members, events in [(2, 5, 200), (20, 50, 2000), (20, 50, 20_000)]:
        size = f"{groups} groups, {members} members, {events:,} events"
        page.evaluate(STORE, json.dumps(big_fight(groups, members, events).rows))
        page.wait_for_timeout(2000)
        yield f"Reopening {size}", ms(median(page.evaluate(REOPEN) for _ in range(5)))
        yield "A tap in it", spread(page.evaluate(PLAY, 200))
        yield "Its whole roster against a Menace", ms(median(page.evaluate(EVERYONE) for _ in range(3)))
        took, text = page.evaluate(SEND, {"query": "export"})
        page.evaluate(STORE, "{}")
        again, _ = page.evaluate(SEND, {"reset": True, "event": "import_save", "inputs": {"text": text}})
        yield f"Exporting it ({len(text) / 1e6:.2f} MB), and importing that", f"{ms(took)} and {ms(again)}"
    for number in (30, 300, 3000):
        inputs = {"system": "bx", "creature": "Orc", "number": number, "foes": number // 2}
        _, order = page.evaluate(SEND, {"event": "new_encounter", "inputs": inputs})
        query = {"query": "forecast", "inputs": {"group": order[1]}}
        yield f"When do they break, {number:,} creatures", ms(median(page.evaluate(SEND, query)[0] for _ in range(3)))
    block = {"query": "creature", "inputs": {"stat_block": "Cave newts (6): AC 7, HD 2+1, hp 9, ML 8 (10 in water)"}}
    yield "Reading a stat block", ms(median(page.evaluate(SEND, block)[0] for _ in range(3)))
    for rows in (200, 2000, 20_000):
        text = "Name,HD,ML\n" + "".join(f"Beast {rows}-{n},{1 + n % 20}+{n % 4},{2 + n % 11}\n" for n in range(rows))
        page.evaluate(SEND, {"event": "clear_bestiary"})
        yield (
            f"Importing a bestiary of {rows:,} rows",
            ms(page.evaluate(SEND, {"event": "import_bestiary", "inputs": {"text": text}})[0]),
        )
    yield "Engine's memory after all that", f"{heap_size(page):.1f} MB"
    page.context.browser.close()
    host.stop()
