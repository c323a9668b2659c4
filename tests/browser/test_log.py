from playwright.sync_api import expect

from tests.browser.rollers import open_at, open_log, reach, throw
from tests.browser.steps import tap

# As earlier versions stored it, under one name for every site on the host.
OLD_LOG = """localStorage["mettle-log"] ??= JSON.stringify(
  Array.from({length: 1999}, (_, n) => ({time: 1.7e12 - n, title: "B/X morale", text: `Old roll ${n}`})))"""


def test_the_log_keeps_old_entries_and_inputs_to_its_limit_and_clearing_can_be_undone(visit, site):
    form = open_at(visit, site, "menace.npc", script=OLD_LOG)
    page = form.page
    throw(form, morale=7, menace=16, dice="4 4")
    log = open_log(page)
    entries = log.locator("li")
    expect(entries.first).to_contain_text("Morale 7; Menace 16")
    expect(entries.first).to_contain_text("Morale (2d6, typed): 4 + 4 = 8")
    expect(entries.last).to_contain_text("Old roll 1998")
    expect(log.locator("p")).to_contain_text("Rolls here: 2,000. The log keeps the latest 2,000")
    throw(form, menace=17)
    expect(entries.last).to_contain_text("Old roll 1997")

    tap(log, "Clear the log")
    expect(entries).to_have_count(0)
    page.reload()
    throw(reach(page, "menace.npc"), menace=18)
    open_log(page)
    expect(entries).to_have_count(1)
    tap(log, "Undo clearing")
    expect(entries).to_have_count(2000)
    for index, menace in enumerate((18, 17, 16)):
        expect(entries.nth(index)).to_contain_text(f"Menace {menace}")
    # Another site on this host still finds the shared log as it was.
    assert page.evaluate("JSON.parse(localStorage['mettle-log']).length") == 1999
