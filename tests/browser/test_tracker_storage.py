"""What the tracker keeps on a device: through faults, beside other tabs and sites, and from the first format."""

import json

from playwright.sync_api import expect

from tests.browser.steps import follow, roll
from tests.browser.tracking import answered, dock, enter, expect_standing, fell, open_the_orcs, press, submit
from tests.conftest import ROOT
from tests.server import NEIGHBOUR

FULL_STORAGE = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...row) {
  if (window.full) throw new DOMException("full", "QuotaExceededError");
  return put.apply(this, row);
};"""

BLOCKED_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError"); }});
}"""

ROWS_1 = json.loads((ROOT / "tests/fixtures/rows-1.json").read_text("utf-8"))

# The store as the first release made it. The connection stays open, as an old tab's does.
OLD_TAB = """(rows) => new Promise((resolve) => {
  const request = indexedDB.open("mettle");
  request.onupgradeneeded = () => request.result.createObjectStore("rows");
  request.onsuccess = () => {
    const store = (window.old = request.result).transaction("rows", "readwrite").objectStore("rows");
    for (const [key, text] of Object.entries(rows)) store.put(text, key);
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    store.transaction.oncomplete = () => resolve(Object.fromEntries(keys.result.map((k, n) => [k, texts.result[n]])));
  };
})"""

HEAD = """(text) => new Promise((resolve) => {
  indexedDB.open("mettle /mettle/").onsuccess = ({target}) => {
    const store = target.result.transaction("rows", "readwrite").objectStore("rows");
    if (text) store.put(text, "head");
    store.get("head").onsuccess = ({target}) => resolve(target.result);
  };
})"""


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit):
    page = open_the_orcs(visit("fight/", script=FULL_STORAGE))
    page.evaluate("window.full = true")
    fell(page)
    expect_standing(page, "29 of 30")
    expect(page.locator(".tracker-unsaved")).to_be_visible()
    page.evaluate("window.full = false")
    fell(page)
    expect(page.locator(".tracker-unsaved")).to_be_hidden()
    page.reload()
    expect_standing(page, "28 of 30")


def test_with_storage_blocked_play_goes_on_across_pages_and_exports(visit, host):
    page = open_the_orcs(visit("fight/", script=BLOCKED_STORAGE))
    fell(page)
    follow(page, host.url + "bx/morale/")
    roll(page, "bx.morale")
    follow(page, host.url + "fight/")
    expect_standing(page, "29 of 30")
    with page.expect_download() as download:
        page.locator(".tracker-unsaved button").click()
    assert f'"marks":"x{"." * 29}"' in download.value.path().read_text()


def test_two_tabs_share_one_fight_and_a_form_keeps_to_its_own_encounter(visit):
    first = open_the_orcs(visit("fight/"))
    second = answered(visit("fight/", context=first.context))
    for page in (first, second):
        fell(page)
    for page in (first, second):
        expect_standing(page, "28 of 30")
    press(first, "More", "Name, notes and party size")
    press(second, "More", "New encounter")
    submit(second, creature="Gnolls", number=3)
    expect_standing(first, "3 of 3", "Gnolls")
    submit(first, name="The gate")
    press(second, "Previous encounter")
    expect(second.locator(".tracker-bar")).to_contain_text("The gate")
    press(second, "Next encounter")
    expect(second.locator(".tracker-bar")).to_contain_text("3 Gnolls")


def test_a_tab_that_missed_the_news_overwrites_nothing_and_rerolls_nothing(visit):
    deaf = "BroadcastChannel.prototype.addEventListener = () => {}"
    first = open_the_orcs(visit("fight/", script=deaf))
    fell(first, times=8)
    second = answered(visit("fight/", context=first.context, script=deaf))
    enter(first, dice=25)
    press(first, "Roll")
    press(second, "Roll")
    expect(second.locator(".tracker-said")).to_contain_text("already been dealt with")
    expect(dock(second)).to_contain_text("25 + 15 = 40")
    fell(first)
    fell(second)
    expect_standing(second, "20 of 30")


def test_an_event_delivered_twice_happens_once(visit):
    page = open_the_orcs(visit("fight/"))
    page.evaluate("crypto.getRandomValues = (numbers) => numbers")
    fell(page, times=2)
    expect_standing(page, "29 of 30")


def test_a_device_from_the_first_format_opens_beside_an_old_tab_and_on_two_sites_apart(visit):
    old = visit("about/credits/")
    old.evaluate(OLD_TAB, ROWS_1)
    page = visit("fight/", context=old.context)
    expect_standing(page, "14 of 30")
    press(page, "Undo")
    expect_standing(page, "18 of 30")
    neighbour = visit(NEIGHBOUR + "fight/", context=old.context)
    expect_standing(neighbour, "14 of 30")
    press(neighbour, "More", "Delete")
    assert old.evaluate(OLD_TAB, {}) == ROWS_1
    head = json.loads(ROWS_1["head"])
    old.evaluate(OLD_TAB, {"head": json.dumps(head | {"revision": head["revision"] + 1})})
    page.reload()
    press(answered(page), "Bring it in", "Keep both")
    expect_standing(page, "18 of 30")


def test_data_from_a_newer_mettle_is_left_as_it_is(visit):
    page = open_the_orcs(visit("fight/"))
    newer = page.evaluate(HEAD, '{"version":3}')
    page.reload()
    expect(page.locator(".tracker-said")).to_contain_text("is in format 3")
    fell(page)
    expect(page.locator(".tracker-said")).to_contain_text("It is untouched")
    assert page.evaluate(HEAD, None) == newer


def test_the_last_view_shows_before_the_engine_and_taps_wait_for_it(visit, host):
    host.faults[".wasm"] = "stall"
    page = visit("fight/")
    page.get_by_role("button", name="The thirty orcs").click()
    host.released.set()
    expect_standing(page, "30 of 30")
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.reload()
    expect(page.locator(".row")).to_contain_text("30 of 30 standing")
    expect(page.locator("mettle-tracker")).to_have_attribute("data-waiting", "")
