"""The site's typeface, in a form that Typst reads."""

from pathlib import Path

from macros.build import npm
from macros.build.cache import cached, fingerprint

PACKAGE = "@fontsource-variable/alegreya"


def typeface() -> Path:
    """A folder of variable TrueType fonts. Typst picks the weights, and embeds only the glyphs in use."""
    sources = sorted(npm.package(PACKAGE).glob("files/alegreya-latin-wght-*.woff2"))

    def unpack(folder: Path) -> None:
        from fontTools.ttLib import woff2  # type: ignore[import-untyped]

        for source in sources:
            woff2.decompress(source, folder / f"{source.stem}.ttf")

    return cached("typeface", fingerprint(*sources), unpack)
