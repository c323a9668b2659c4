"""Steps on a roller that hold wherever the pages put it, and that each wait for their effect."""

import re

from playwright.sync_api import expect

from tests.browser.steps import fill, follow, roller, tap

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def path_of(site, rule):
    pages = site.glob(f"{rule.partition('.')[0]}/*/index.html")
    page = next(file for file in sorted(pages) if f'<mettle-roller rule="{rule}"' in file.read_text())
    return f"{page.parent.relative_to(site).as_posix()}/"


def reach(page, rule):
    """The roller, out of any folds."""
    form = roller(page, rule)
    form.evaluate("(e) => { while ((e = e.parentElement.closest('details'))) e.open = true; }")
    return form


def open_at(visit, site, rule, **options):
    return reach(visit(path_of(site, rule), **options), rule)


def go_to(form, host, site, rule):
    page, url = form.page, host.url + path_of(site, rule)
    if page.url != url:
        follow(page, url)
    return reach(page, rule)


def field(form, name):
    return form.locator(f"[name={name}]")


def caught_up(form):
    expect(form).not_to_have_attribute("data-waiting", "")
    return form


def throw(form, button="[type=submit]", **inputs):
    """Gives the output, once it holds the result of this tap."""
    fill(form, **inputs)
    output = caught_up(form).locator("output")
    last = re.search(r"No\. (\d+)$", output.text_content())
    form.locator(button).click()
    expect(output.locator(".count")).to_have_text(f"No. {int(last[1]) + 1 if last else 1}")
    return output


def copied(form, label):
    button = form.locator(f"[data-copy-as={label}]")
    expect(button).to_have_text(f"Copy {label}")
    tap(form, f"Copy {label}")
    expect(button).to_have_text("Copied")
    return form.page.evaluate("navigator.clipboard.readText()")


def open_log(page):
    page.locator("mettle-log summary").click()
    expect(page.locator("mettle-log p")).to_contain_text("Rolls here")
    return page.locator("mettle-log")


def in_plain_sight(locator):
    """All of it is on screen, with nothing over its top or its foot."""
    return locator.evaluate(
        """(element) => {
          const {left, right, top, bottom} = element.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
        }"""
    )
