"""Running Typst, and keeping what it makes."""

import json
import shutil
from functools import partial
from importlib.metadata import version
from pathlib import Path

from macros.build.cache import cached, fingerprint
from macros.handouts.catalogue import HANDOUTS, Handout
from macros.handouts.preview import greyscale
from rules.paper.data import as_data

HERE = Path(__file__).parent
TEMPLATE = HERE / "template"
PAPERS = {"a4": "a4", "letter": "us-letter"}
PREVIEW_PPI = 48.4  # 400 pixels across A4
TIMESTAMP = 0  # so that the same rules give the same bytes


def _typeset(key: str, data: str, folder: Path) -> None:
    import typst  # a build that finds everything in the cache never pays for this import

    compiler = typst.Compiler(TEMPLATE / "handout.typ", font_paths=typst.Fonts(include_system_fonts=False))
    for name, paper in PAPERS.items():
        inputs = {"handout": data, "paper": paper}
        compiler.compile(output=folder / f"{key}-{name}.pdf", sys_inputs=inputs, timestamp=TIMESTAMP)
        if name == "a4":  # straight after its PDF, while Typst still remembers the layout
            pictures = compiler.compile(format="png", ppi=PREVIEW_PPI, sys_inputs=inputs)
            assert pictures
            (folder / f"{key}.png").write_bytes(greyscale(pictures[0] if isinstance(pictures, list) else pictures))


def write_handout(handout: Handout, folder: Path) -> None:
    data = json.dumps({"title": handout.title, "summary": handout.summary, "pages": as_data(handout.pages())})
    key = fingerprint(data, version("typst"), Path(__file__), HERE / "preview.py", *sorted(TEMPLATE.glob("*.typ")))
    made = cached(f"handout-{handout.key}", key, partial(_typeset, handout.key, data))
    folder.mkdir(parents=True, exist_ok=True)
    for file in made.iterdir():
        shutil.copyfile(file, folder / file.name)


def write_handouts(folder: Path) -> None:
    """Write `<key>-a4.pdf`, `<key>-letter.pdf` and a preview, `<key>.png`, for every handout."""
    for handout in HANDOUTS.values():
        write_handout(handout, folder)
