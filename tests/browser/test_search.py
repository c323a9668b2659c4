import json
import shutil

from playwright.sync_api import expect

from macros.build.search import INDEX, write_search_index
from tests.browser.audit import AXE, FAULTS
from tests.browser.steps import tap
from tests.browsers import DESKTOP

# The page of the first hit, or the start of it where any of a system's pages will do.
TABLE_WORDS = {
    "odnd/": "OD&D, od&d reaction",
    "odnd/morale/": "OD&D morale, outnumbered, rout",
    "odnd/reaction/": "wandering monsters, infighting",
    "odnd/undead/": "turn undead, clerics, paralysed, paralyzed",
    "odnd/social/": "parley, insults",
    "odnd/hazards/": "pit, fell, shove, pushed, drowning, drownig, armor, armour, disarm",
    "odnd/command/": "sergeant, doors",
    "adnd/": "AD&D, ADND",
    "adnd/morale/": "AD&D morale, 1e morale, AD&D surrender",
    "adnd/reaction/": "ad&d reaction, castles",
    "adnd/loyalty/": "henchman, henchmen, bribe, bribery, wages",
    "bx/": "B/X",
    "bx/morale/": "b/x morale, fled",
    "bx/reaction/": "hire, hiring, hirelings, retainer",
    "becmi/monsters/": "BECMI morale",
    "becmi/heroes/": "exhaustion, fatigue",
    "becmi/demons/": "demons, iron, archfi",
    "hostility/contact/": "deception, bluff",
    "menace/checks/": "terror",
    "menace/conditions/": "rally, panicked",
    "rulings/": "rulings",
}

LANDED_IN_VIEW = """(href) => {
  const box = location.href === href && document.querySelector("article [data-landed]")?.getBoundingClientRect();
  return box && box.top >= document.querySelector("header").offsetHeight && box.top < innerHeight - 20;
}"""


def search(page, words):
    """Gives the hits."""
    if not page.locator(".site-search[open]").count():
        tap(page.locator(".masthead"), "Search")
    page.locator(".site-search").get_by_label("Words to find").fill(words)
    expect(page.locator(".site-search ol:not([aria-busy])")).to_be_attached()
    return page.locator(".site-search a")


def go_to_first_hit(page, words):
    hit = search(page, words).first
    href = hit.get_attribute("href")
    hit.tap()
    page.wait_for_function(LANDED_IN_VIEW, arg=href)
    return href


def test_the_first_hit_for_a_word_used_at_a_table_is_its_rule_and_a_tap_lands_on_it(visit, host):
    wanted = {word: path for path, words in TABLE_WORDS.items() for word in words.split(", ")}
    assert len(wanted) >= 50
    page, wrong = visit("rulings/"), {}
    for word, path in wanted.items():
        page.evaluate("scrollTo(0, 9999)")
        if not (href := go_to_first_hit(page, word)).startswith(host.url + path):
            wrong[word] = href
    assert wrong == {}


def test_a_hit_inside_folds_opens_them_and_a_row_can_be_a_hit(visit, host, site, tmp_path):
    host.root = shutil.copytree(site, tmp_path / "site")
    file = host.root / "bx/morale/index.html"
    filler = "<p>Nothing here.</p>" * 40
    added = f"""<h2 id="extra">Extra</h2>{filler}<details><summary>Outer</summary>{filler}<details>
      <summary>Inner</summary><p>Grey snarks <i>&lt;b&gt;</i> mesmerise.</p></details></details>
      <details><summary>Beasts</summary><table><tr><td>Boojum</td><td>77</td></tr>
      <tr id="beast" data-search-title="Snarkwolf, giant"><td>9</td></tr></table></details>{filler}"""
    file.write_text(file.read_text().replace("<mettle-log", f"{added}<mettle-log", 1))
    write_search_index(host.root)
    page = visit()
    expect(search(page, "gray snark mesmerized").locator("span")).to_have_text(["Grey snarks <b> mesmerise."])
    go_to_first_hit(page, "gray snark mesmerized")
    expect(page.locator("[data-landed]")).to_have_text("Grey snarks <b> mesmerise.")
    assert go_to_first_hit(page, "giant snarkwolves") == host.url + "bx/morale/#beast"
    expect(page.locator("#beast")).to_be_in_viewport()
    expect(search(page, "boojum").locator("span")).to_have_text(["Nothing here."])
    go_to_first_hit(page, "boojum")
    expect(page.locator("tr[data-landed]")).to_contain_text("Boojum")


def test_search_by_keyboard_loads_late_favours_the_readers_system_and_says_when_it_has_nothing(visit, host, site):
    page = visit(script=AXE + ";delete Navigator.prototype.serviceWorker", **DESKTOP)
    page.locator("[name=system][value=adnd]").check()
    assert [name for name, *_ in host.sent if name.startswith("search/")] == []
    page.keyboard.press("/")
    expect(search(page, "qqqqq <img src=x>").first).not_to_contain_text("qqqqq")
    expect(search(page, "qqqqq")).to_have_count(0)
    expect(page.locator(".site-search [role=status]")).to_have_text("Nothing found for “qqqqq”.")
    excerpts = search(page, "morale").locator("span").all_text_contents()
    prose = " ".join(text for entry in json.loads((site / INDEX).read_bytes())["entries"] for text in entry["prose"])
    assert [text for text in excerpts if text.strip("…") not in prose or len(text) > 200] == []
    assert page.evaluate(FAULTS) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(host.url + "adnd/morale/**")
    host.faults[INDEX] = "withhold"
    page.goto(host.url + "?q=pit")
    expect(page.locator(".site-search [role=status]")).to_contain_text("could not be downloaded")
