"""The tracker in the browser, on a usual evening and on one ten times the size."""

import json
from statistics import median

from tests.benchmarks.evenings import evening, longer_history
from tests.benchmarks.figures import ms, spread
from tests.benchmarks.taps import heap_size, settled_page
from tests.encounter.keys import long_key
from tests.encounter.test_migrations import ROWS_1
from tests.server import PREFIX, Host

STORE = """([name, rows]) => new Promise((resolve) => {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore("rows");
  request.onsuccess = () => {
    const transaction = request.result.transaction("rows", "readwrite"), store = transaction.objectStore("rows");
    store.clear();
    for (const [key, text] of Object.entries(JSON.parse(rows))) store.put(text, key);
    transaction.oncomplete = resolve;
  };
})"""

HELPERS = """() => {
  // From an action to its answer having been stored, drawn and laid out.
  window.timeAnswer = async (act) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));
    const start = performance.now();
    act();
    const tracker = document.querySelector("mettle-tracker");
    await new Promise((resolve) => new MutationObserver(resolve).observe(tracker, {attributeFilter: ["data-waiting"]}));
    document.body.offsetHeight;
    const took = performance.now() - start, problem = tracker.querySelector(".tracker-said .problem");
    if (problem) throw new Error(problem.textContent);
    tracker.querySelector(".sheet").close();
    return took;
  };
  window.timePress = (request) => {
    const button = document.querySelector("mettle-tracker").appendChild(document.createElement("button"));
    button.dataset.button = JSON.stringify({inputs: {}, ...request});
    return timeAnswer(() => button.click()).finally(() => button.remove());
  };
}"""

# As after another tab has written: a ready engine reads everything afresh.
REOPEN = """(name) => new Promise((resolve) => {
  const tracker = document.querySelector("mettle-tracker"), start = performance.now();
  new MutationObserver(() => tracker.hasAttribute("data-waiting") || resolve(performance.now() - start))
    .observe(tracker, {attributeFilter: ["data-waiting"]});
  new BroadcastChannel(name).postMessage("");
})"""

PLAY = """async (taps) => {
  const kinds = ["down", "roll_checks", "down", "next_round", "member", "undo", "redo", "group", "skip_checks"];
  const times = [];
  for (let tap = 0; tap < taps; tap++) {
    const kind = kinds[tap % kinds.length];
    const buttons = [...document.querySelectorAll("[data-zone] button:enabled")]
      .filter(({dataset}) => [JSON.parse(dataset.button)].some(({event, query}) => (event ?? query) === kind));
    const button = buttons[(tap * 7) % buttons.length];
    if (button) times.push(await timeAnswer(() => button.click()));
  }
  return times;
}"""

FIRST_SEEN = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".row")) return;
  observer.disconnect();
  requestAnimationFrame(() => { window.firstSeen = performance.now(); });
}).observe(document, {childList: true, subtree: true});"""

DATABASE = f"mettle {PREFIX}"


def load(page, rows, older=None):
    """Gives the time to open what is stored."""
    page.evaluate(STORE, ["mettle", json.dumps(older or {})])
    page.evaluate(STORE, [DATABASE, json.dumps(rows)])
    return page.evaluate(REOPEN, DATABASE)


def press(page, kind, name, repeats=1, **inputs):
    request = {kind: name, "inputs": inputs}
    return median(page.evaluate("(request) => timePress(request)", request) for _ in range(repeats))


def on_screen(page):
    page.wait_for_timeout(500)
    other = page.context.new_page()
    other.add_init_script(FIRST_SEEN)
    other.goto(page.url)
    took = other.wait_for_function("window.firstSeen").json_value()
    other.close()
    return took


def an_evening(page, rooms, groups, members, events):
    gm = evening(rooms, groups, members, events)
    size = f"{rooms} rooms, {groups} groups in the fight, {members} members and {events:,} events"
    yield f"Reopening {size}", ms(median(load(page, gm.rows) for _ in range(3)))
    yield "On screen in a new tab, before the engine", ms(median(on_screen(page) for _ in range(3)))
    yield "A tap in it", spread(page.evaluate(PLAY, 200))
    yield "Its whole party against a Menace", ms(press(page, "event", "face_menace", 5, menace=15))
    yield "Listing its encounters", ms(press(page, "query", "encounters", 5))
    yield "Laying it out for printing", ms(press(page, "query", "evening", 3))
    took, text = press(page, "query", "export"), gm.export()
    load(page, {})
    again = press(page, "event", "import_save", text=text)
    yield f"Exporting it ({len(text) / 1e6:.2f} MB), and importing that", f"{ms(took)} and {ms(again)}"


def a_roster_of_fifty(page):
    load(page, evening(10, 3, 50, 200).rows)
    times = [press(page, "event", "face_menace", menace=15) for _ in range(20)]
    yield "A roster of fifty against a Menace, in the smaller fight", spread(times)


def run(playwright, site):
    host = Host(site)
    page = settled_page(playwright, host, "fight/")
    page.evaluate(HELPERS)
    page.evaluate("() => { window.print = () => {}; }")
    yield "The tracker", "Measured"
    yield from an_evening(page, 10, 3, 6, 200)
    yield from an_evening(page, 100, 30, 60, 2000)
    yield from a_roster_of_fifty(page)
    for rooms in (10, 300):
        load(page, {})
        read = press(page, "query", "adventure", text=long_key(rooms) + " ")
        added = press(page, "event", "import_adventure", text=long_key(rooms) + " ")
        yield f"Reading a key of {rooms} rooms, and adding them", f"{ms(read)} and {ms(added)}"
    for times in (0, 1000):
        rows = longer_history(ROWS_1, times)
        steps = json.loads(rows["head"])["cursor"]
        yield f"Migrating a device from format 1, with {steps:,} steps of undo", ms(load(page, {}, rows))
    for number in (30, 3000):
        press(page, "event", "new_encounter", system="bx", creature="Orc", number=number, foes=number // 2)
        group = json.loads(page.locator(".strip").get_attribute("data-button"))["inputs"]["group"]
        yield f"When do they break, {number:,} creatures", ms(press(page, "query", "forecast", 3, group=group))
    for rows in (200, 20_000):
        text = "Name,HD,ML\n" + "".join(f"Beast {rows}-{n},{1 + n % 20}+{n % 4},{2 + n % 11}\n" for n in range(rows))
        yield f"Importing a bestiary of {rows:,} rows", ms(press(page, "event", "import_bestiary", text=text))
    yield "Engine's memory after all that", f"{heap_size(page):.1f} MB"
    page.context.browser.close()
    host.stop()
