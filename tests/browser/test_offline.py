import re
import shutil

from playwright.sync_api import expect

from macros.build.offline import write_offline_list
from tests.browser.steps import expect_standing, follow, open_the_orcs, roll, settle, tap
from tests.conftest import ROOT

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
  return worker?.state;
}"""


def expect_build(page, host, band, outcome):
    """The page and the engine are both of one build."""
    follow(page, host.url + "bx/reaction/")
    expect(page.locator('[data-table="bx.reaction"] tbody th').last).to_have_text(band)
    expect(roll(page, "bx.reaction", dice=11)).to_have_attribute("data-outcome", outcome)


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host):
    first = visit()
    settle(first)
    host.stop()
    page = visit("odnd/hazards/", context=first.context)
    expect(roll(page, "odnd.fall", feet=10, dice="6 4")).to_contain_text("Takes 4 damage")
    tap(page, "Search")
    page.get_by_label("Words to find").fill("turn undead")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("odnd/undead/"))
    start = "async (url) => (await (await fetch(url)).text()).slice(0, 4)"
    assert page.evaluate(start, host.url + "handouts/booklet-letter.pdf") == "%PDF"
    open_the_orcs(visit("fight", context=first.context))


def test_the_site_is_installable(visit):
    page = visit()
    settle(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert {e["errorId"] for e in session.send("Page.getInstallabilityErrors")["installabilityErrors"]} <= {
        "in-incognito"
    }


def test_an_update_waits_for_the_fight_and_then_comes_whole(visit, host, edited_site):
    page = open_the_orcs(visit("fight/"))
    settle(page)
    other = visit(context=page.context)
    host.root = edited_site
    assert page.evaluate(UPDATE) == "installed"
    tap(page, "One down")
    expect_build(page, host, "12 or more", "indifferent")
    tap(page, "Update now")
    expect(page.locator("mettle-offline")).to_contain_text("other tabs")
    other.close()
    with page.expect_navigation():
        tap(page, "Update now")
    settle(page)
    host.stop()
    follow(page, host.url + "fight/")
    expect_standing(page, "29 of 30")
    expect_build(page, host, "11 or more", "friendly")


def test_an_update_that_is_cut_off_leaves_the_old_version_working(visit, host, edited_site):
    page = visit()
    settle(page)
    host.root, host.faults[".zip"] = edited_site, "truncate"
    assert page.evaluate(UPDATE) == "redundant"
    host.stop()
    page.reload()
    expect_build(page, host, "12 or more", "indifferent")


def test_with_no_service_worker_a_new_page_never_meets_the_old_engine(visit, host, edited_site):
    page = visit(script="delete Navigator.prototype.serviceWorker")
    page.locator("html[data-engine]").wait_for(state="attached")
    host.root = edited_site
    with page.expect_event("load"):
        page.get_by_role("link", name="Which system?").last.click()
    expect_build(page, host, "11 or more", "friendly")


def test_a_live_preview_at_the_same_address_clears_the_offline_copy(visit, host, edited_site, tmp_path):
    page = visit("bx/reaction/")
    settle(page)
    host.root = shutil.copytree(edited_site, tmp_path / "preview")
    shutil.copy(ROOT / "docs/service-worker.js", host.root)
    write_offline_list(host.root, enabled=False)
    page.reload(wait_until="commit")
    expect(page.locator('[data-table="bx.reaction"] tbody th').last).to_have_text("11 or more")
