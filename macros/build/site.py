"""`mettle build` and `mettle serve`."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from mkdocs.__main__ import cli

from macros import PROJECT
from macros.build.offline import LISTING, checksums


def _mkdocs(command: str, *options: str) -> None:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # Material's notice is for this project's maintainers
    try:
        cli([command, "--config-file", str(PROJECT / "mkdocs.yml"), *options])
    except SystemExit as exit:
        if exit.code:
            raise


def _stranger_in(folder: Path) -> str | None:
    """Something in the folder that is not an earlier build's, exactly as it was built."""
    try:
        listing = json.loads((folder / LISTING).read_bytes())
        built = dict(listing["files"]) if listing["mettle"] else {}
    except (OSError, ValueError, TypeError, KeyError):
        return next((entry.name for entry in folder.iterdir()), None)
    return next((path for path, checksum in checksums(folder).items() if built.get(path) != checksum), None)


def build(folder: Path) -> None:
    """The earlier build stays until the new one is whole."""
    if folder.exists() and not folder.is_dir():
        raise SystemExit(f"{folder} is a file: name a new or empty folder.")
    if folder.exists() and (stranger := _stranger_in(folder)):
        raise SystemExit(f"{folder} holds {stranger}, which Mettle did not build: name a new or empty folder.")
    with tempfile.TemporaryDirectory() as draft:
        _mkdocs("build", "--strict", "--quiet", "--site-dir", draft)
        for entry in folder.glob("[!.]*"):
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        folder.mkdir(parents=True, exist_ok=True)
        for entry in Path(draft).iterdir():
            shutil.move(entry, folder)
    print(f"Built the site in {folder}")


def serve(host: str, port: int) -> None:
    _mkdocs("serve", "--livereload", "--dev-addr", f"{host}:{port}")
