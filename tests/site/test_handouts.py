"""The handouts, read back from the PDFs."""

import re
import subprocess
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import pdfplumber
import pytest
from PIL import Image

from macros.handouts import HANDOUTS, typeset, write_handouts
from macros.handouts.catalogue import Handout
from macros.handouts.preview import greyscale
from rules import adnd, becmi, bx, hostility, menace, odnd
from rules.adnd import charisma, loyalty_factors
from rules.core import sources
from rules.core.classic import ABILITIES
from rules.core.origins import Origin
from rules.core.tables import Sheet
from rules.paper.blocks import Note, Page, Prose, Table

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
MARGIN = 36
BLACK = {0, (0,), (0, 0, 0)}
SINGLES = [key for key in HANDOUTS if key != "booklet"]
FILES = [(key, paper) for key in SINGLES for paper in PAPERS]


class Printed(NamedTuple):
    """`text` is in the order drawn, so a row that wraps, or stands beside another table, stays in one piece."""

    size: tuple[int, int]
    text: str
    chars: list[dict[str, Any]]
    lines: list[dict[str, Any]]
    pages: int
    title: str


def squashed(words: Iterable[str]) -> str:
    return re.sub(r"\s", "", "".join(words)).replace("’", "'")


def read(path: Path) -> Printed:
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[0]
        text = squashed(char["text"] for char in page.chars)
        size = round(page.width), round(page.height)
        lines = [*page.lines, *page.rects, *page.curves]
        return Printed(size, text, page.chars, lines, len(pdf.pages), pdf.metadata["Title"])


def holds(printed: Printed, words: Iterable[str]) -> bool:
    return squashed(words) in printed.text.replace("◆", "")


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("site") / "handouts"
    write_handouts(folder)
    return folder


Shelf = dict[tuple[str, str], Printed]


@pytest.fixture(scope="module")
def shelf(folder: Path) -> Shelf:
    return {(key, paper): read(folder / f"{key}-{paper}.pdf") for key, paper in FILES}


def test_every_handout_has_two_pdfs_and_a_small_preview(folder: Path) -> None:
    endings = ("-a4.pdf", "-letter.pdf", ".png")
    assert {file.name for file in folder.iterdir()} == {key + ending for key in HANDOUTS for ending in endings}
    for file in folder.glob("*.png"):
        assert file.stat().st_size < 60_000
        with Image.open(file) as picture:
            assert picture.size == (400, 566)
            assert picture.getpixel((0, 0)) == 255


@pytest.mark.parametrize(("key", "paper"), FILES)
def test_a_handout_is_one_titled_page_of_its_paper(shelf: Shelf, key: str, paper: str) -> None:
    printed = shelf[key, paper]
    assert (printed.pages, printed.size, printed.title) == (1, PAPERS[paper], HANDOUTS[key].title)


@pytest.mark.parametrize(("key", "paper"), FILES)
def test_the_print_is_legible_black_and_inside_the_margins(shelf: Shelf, key: str, paper: str) -> None:
    printed = shelf[key, paper]
    assert min(char["size"] for char in printed.chars) >= 8.999
    assert all("Libertinus" in char["fontname"] for char in printed.chars)
    assert not re.search(r"\(cid:|[\x00\ufffd]", printed.text)
    assert {char["non_stroking_color"] for char in printed.chars} <= BLACK
    assert {line["stroking_color"] for line in printed.lines} <= BLACK
    fills = [line for line in printed.lines if line["fill"]]
    assert all(line["height"] < 1 and line["non_stroking_color"] in BLACK for line in fills)  # rules, never shading
    width, height = printed.size
    for mark in (*printed.chars, *printed.lines):
        if not mark.get("text", "").isspace():
            # A glyph's box is a little taller than its ink, and a closing stop may hang over the edge.
            assert min(mark["x0"], mark["top"], width - mark["x1"], height - mark["bottom"]) > MARGIN - 3, mark


@pytest.mark.parametrize(("key", "paper"), FILES)
def test_every_row_note_and_source_is_printed_whole(shelf: Shelf, key: str, paper: str) -> None:
    printed, (page,) = shelf[key, paper], HANDOUTS[key].pages()
    for sheet in page.find(Sheet):
        assert holds(printed, [cell for row in sheet.rows for cell in row]), sheet.title
    for note in page.find(Note):
        assert holds(printed, [note.lead, note.text])
    for origin in page.find(Origin):
        assert all(holds(printed, part) for part in (origin.work, origin.author, origin.url))


def across(sheet: Sheet, *columns: int) -> list[list[str]]:
    return [[row[column] for row in sheet.rows] for column in columns]


def rows(*tables: Any) -> list[Iterable[str]]:
    return [row for table in tables for row in getattr(table, "sheet", table).rows]


def when(sheet: Sheet) -> list[list[str]]:
    return across(sheet, 1)


HEROES = rows(becmi.heroes.BASE_SCORES, becmi.heroes.MODIFIERS, becmi.heroes.BONUSES, becmi.heroes.EFFECTS)
FROM_THE_RULES: dict[str, list[Iterable[str]]] = {
    "odnd": [
        *when(odnd.danger.TRIGGERS),
        *rows(odnd.reaction.REACTION, odnd.reaction.CHARISMA, odnd.reaction.LOYALTY),
        *rows(odnd.morale.MORALE, odnd.danger.DREADS, odnd.undead.TURNING),
    ],
    "adnd": [
        *when(adnd.morale.TRIGGERS),
        *rows(adnd.reaction.REACTION, adnd.morale.MODIFIERS, adnd.morale.FAILURE),
        *across(charisma.CHARISMA.sheet, 0, 1, 2, 3),
    ],
    "bx": [
        *when(bx.morale.TRIGGERS),
        *rows(bx.reaction.REACTION, bx.retainers.HIRING),
        *((row[0], *row[2:]) for row in ABILITIES.sheet.rows),
        "Holds 0% 8.3% 16.7% 27.8% 41.7% 58.3% 72.2% 83.3% 91.7% 97.2% 100%",
    ],
    "becmi": [*when(becmi.morale.TRIGGERS), *rows(becmi.reaction.REACTION), *across(ABILITIES.sheet, 0, 1), *HEROES],
    "hostility": [
        *when(hostility.rerolls.TRIGGERS),
        *rows(hostility.ratings.HOSTILITY_MODIFIERS, hostility.ratings.MORALE_MODIFIERS),
        *rows(hostility.contact.SIMPLE, hostility.results.RESULTS),
        *(row[1:] for row in hostility.results.RESPONSES.sheet.rows),
        *((name, band) for band, name in hostility.ratings.ATTITUDES.sheet.rows),
        *((name, ":", band) for band, name in hostility.ratings.NERVES.sheet.rows),
    ],
    "menace": [
        *when(menace.checks.TRIGGERS),
        *rows(menace.score.MODIFIERS, menace.checks.NPC_REACTIONS, menace.checks.SAVE),
        *rows(menace.conditions.GLOSSARY, menace.recovery.RALLY),
    ],
    "hazards": [
        *rows(odnd.situations.TARGETS, odnd.hazards.DROWNING, odnd.command.RANGES, odnd.command.UNLED),
        *rows(odnd.tasks.CREWS, odnd.tasks.CHANGES),
        "Forced 16.7% 33.3% 50% 66.7% 83.3%",
    ],
    "players": [*HEROES, *rows(menace.checks.SAVE)],
    "conditions": [(name, text, "Lasts", lasts) for name, text, lasts in menace.conditions.GLOSSARY.rows],
    "loyalty": [
        *rows(*loyalty_factors.SHEETS, adnd.loyalty.BANDS, adnd.loyalty_checks.CHECKS),
        *across(charisma.CHARISMA.sheet, 0, 2),
    ],
    "encounter": ["Size of group 3 4 5 6 7 8 9 10", "Hostility (2/3) 2 3 4 4 5 6 6 7"],
    "archfiend": [*rows(becmi.demons.IMMUNITIES), "Morale 12 11 10", "Flees 0% 2.8% 8.3%"],
    "tax-chest": [*rows(odnd.social.TRACKS), f"{odnd.social.TAX_CHEST.bandits} bandits"],
}


@pytest.mark.parametrize(("key", "paper"), FILES)
def test_the_numbers_are_those_in_the_rules(shelf: Shelf, key: str, paper: str) -> None:
    assert [row for row in FROM_THE_RULES[key] if not holds(shelf[key, paper], row)] == []


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("hostility", "as Mettle reconstructs it ◆ house ruling"),
        ("hostility", "Mettle's reconstruction, not the author's table"),
        ("becmi", "1–3 6 4–6 ◆ 7 7–9 8"),
        ("players", "1–3 6 4–6 ◆ 7 7–9 8"),
        ("odnd", "18 12 +4 ◆"),
        ("adnd", "◆ Sworn enemies"),
        ("menace", "Rallying ◆ house ruling"),
        ("menace", "1 round ◆ Cower"),
        ("menace", "or rallied Panic"),
        ("menace", "or rallied ◆ Terrified"),
        ("conditions", "◆ Lasts the encounter"),
        ("archfiend", "◆ Goals and setbacks"),
    ],
)
def test_house_rulings_are_marked_and_the_mark_is_explained(shelf: Shelf, key: str, words: str) -> None:
    text = shelf[key, "a4"].text
    assert squashed(words) in text
    assert squashed("◆ Mettle's house ruling, not the author's.") in text


def test_the_players_sheet_keeps_the_gms_secrets(shelf: Shelf) -> None:
    secrets = ("NPC", "doubles", "Hostility", "Deception", menace.score.FEROCIOUS.reason, menace.score.FEARSOME.reason)
    assert not [secret for secret in secrets if holds(shelf["players", "a4"], secret)]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_booklet_bookmarks_a_page_for_each_handout(folder: Path, paper: str) -> None:
    with pdfplumber.open(folder / f"booklet-{paper}.pdf") as pdf:
        titles = [HANDOUTS[key].title for key in ("booklet", *SINGLES)]
        assert pdf.metadata["Title"] == titles[0]
        assert [(round(page.width), round(page.height)) for page in pdf.pages] == [PAPERS[paper]] * len(titles)
        bookmarks = [(title, place.resolve()[0].objid) for _, title, place, _, _ in pdf.doc.get_outlines()]
        assert bookmarks == [(title, page.page_obj.pageid) for title, page in zip(titles, pdf.pages, strict=True)]
        cover = squashed(char["text"] for char in pdf.pages[0].chars)
    for number, key in enumerate(SINGLES, start=2):
        assert squashed([HANDOUTS[key].title, HANDOUTS[key].summary, str(number)]) in cover
    assert HANDOUTS["booklet"].pages()[1:] == [page for key in SINGLES for page in HANDOUTS[key].pages()]


def made(handout: Handout, folder: Path) -> Path:
    typeset.write_handout(handout, folder)
    return folder / f"{handout.key}-a4.pdf"


@pytest.fixture
def empty_cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("METTLE_CACHE", str(tmp_path / "cache"))


@pytest.mark.usefixtures("empty_cache")
def test_the_pdf_changes_when_a_table_does_and_only_then(
    folder: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    handout = HANDOUTS["archfiend"]
    assert made(handout, tmp_path).read_bytes() == (folder / "archfiend-a4.pdf").read_bytes()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "typst", None)  # any import of it now fails
        made(handout, tmp_path)
    monkeypatch.setattr(becmi.demons, "IMMUNITIES", becmi.demons.IMMUNITIES._replace(rows=[("Wretch", "+7")]))
    assert holds(read(made(handout, tmp_path)), "Wretch +7")


@pytest.mark.usefixtures("empty_cache")
def test_text_is_never_read_as_markup(tmp_path: Path) -> None:
    words = '#panic("no") *a* _b_ $c$ <d> @e // f \\ ]'
    sheet = Sheet(words, sources.MENACE_POST, (words, "B"), [(words, "1")])
    page = Page(words, words, [], [Table(sheet), Prose(words, [Note(words, words)])])
    printed = read(made(Handout("odd", words, words, lambda: [page]), tmp_path))
    assert printed.text.count(squashed(words)) == 8


@pytest.mark.usefixtures("empty_cache")
def test_a_page_that_outgrows_its_paper_runs_on_without_splitting_a_table(tmp_path: Path) -> None:
    sheets = [Sheet(name, sources.MENACE_POST, ("A", "B"), [(name, "1")] * 40) for name in ("Upper", "Lower")]
    page = Page("Long", "Too long.", [], [Table(sheet) for sheet in sheets])
    printed = read(made(Handout("long", "Long", "Too long.", lambda: [page]), tmp_path))
    assert (printed.pages, printed.text.count("Upper1"), printed.text.count("Lower")) == (2, 40, 0)


def test_a_preview_keeps_every_pixel() -> None:
    grey = Image.effect_mandelbrot((60, 40), (-2, -1, 1, 1), 50)
    grey.convert("RGBA").save(png := BytesIO(), "png")
    assert Image.open(BytesIO(greyscale(png.getvalue()))).tobytes() == grey.tobytes()


def test_importing_the_package_loads_neither_typst_nor_mkdocs() -> None:
    check = "import sys, macros.handouts; assert not {'typst', 'mkdocs'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2], check=True)
