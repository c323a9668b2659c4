"""A small picture of a PDF's first page."""

from pathlib import Path
from threading import Lock

WIDTH = 320
GREYS = 8
_PDFIUM = Lock()  # PDFium may serve only one thread at a time


def write_preview(pdf: Path, picture: Path) -> None:
    import pypdfium2  # type: ignore[import-untyped]

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        large = page.render(scale=2 * WIDTH / page.get_width(), grayscale=True)
        small = large.to_pil().reduce(2)
        large.close()
    step = 255 / (GREYS - 1)
    small.point(lambda grey: round(round(grey / step) * step)).quantize(GREYS).save(picture, optimize=True)
