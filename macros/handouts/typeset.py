"""Running Typst, and keeping what it makes."""

import json
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from os import cpu_count
from pathlib import Path

from macros.build.cache import cached, fingerprint
from macros.handouts.catalogue import HANDOUTS, Handout
from macros.handouts.preview import write_preview
from macros.handouts.rulebook import read_rulebook
from macros.handouts.typeface import typeface
from rules.core.edition import in_force
from rules.editions.marking import marked
from rules.paper.data import as_data

HERE = Path(__file__).parent
TEMPLATE = HERE / "template"
PAPERS = {"a4": "a4", "letter": "us-letter"}
TIMESTAMP = 0  # so that the same rules give the same bytes


def _typeset(handout: Handout, data: str, fonts: Path, folder: Path) -> None:
    import typst  # a build that finds everything in the cache never pays for this import

    template = TEMPLATE / ("handout.typ" if handout.pages else "rulebook.typ")
    compiler = typst.Compiler(template, font_paths=typst.Fonts(include_system_fonts=False, font_paths=[fonts]))
    for name, paper in PAPERS.items():
        inputs = {"handout": data, "paper": paper}
        file = folder / f"{handout.key}-{name}.pdf"
        compiler.compile(output=file, sys_inputs=inputs, timestamp=TIMESTAMP, pdf_tags=handout.tagged)
    if not handout.landscape:
        write_preview(folder / f"{handout.key}-a4.pdf", folder / f"{handout.key}.png")


def _data(handout: Handout, site: Path) -> str:
    content = as_data(marked(handout.pages)) if handout.pages else read_rulebook(site)
    return json.dumps(
        {"title": handout.title, "summary": handout.summary, "edition": in_force().name, "pages": content}
    )


def write_handouts(folder: Path, handouts: Iterable[Handout] = HANDOUTS.values()) -> None:
    """Write `<key>-a4.pdf` and `<key>-letter.pdf` for each handout, and a preview, `<key>.png`, for upright ones.

    `folder` is within a built site, whose pages make the rulebook.
    """
    fonts = typeface()
    recipe = fingerprint(version("typst"), fonts.name, Path(__file__), HERE / "preview.py", *sorted(TEMPLATE.iterdir()))
    folder.mkdir(parents=True, exist_ok=True)

    def write(handout: Handout, data: str) -> None:
        made = cached(f"handout-{handout.key}", fingerprint(data, recipe), partial(_typeset, handout, data, fonts))
        for file in made.iterdir():
            shutil.copyfile(file, folder / file.name)

    # Typst lets go of the interpreter while it works. The books come last and take longest, so they start first.
    with ThreadPoolExecutor(cpu_count()) as pool:
        jobs = [pool.submit(write, handout, _data(handout, folder.parent)) for handout in reversed([*handouts])]
    for job in jobs:
        job.result()
