"""Puts a finished build in the user's folder. It replaces what an earlier build made, and touches nothing else."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from macros.build.offline import LISTING, checksum

# What a new repository or a host's folder holds before there is any site in it.
HOSTS_OWN = (".*", "CNAME", "README*", "LICEN[CS]E*", "_headers", "_redirects")


def _listed(folder: Path) -> dict[str, str] | None:
    """The checksums of the build in this folder, if it holds one."""
    try:
        listing = json.loads((folder / LISTING).read_bytes())
        return dict(listing["files"]) if listing["mettle"] else None
    except (OSError, ValueError, TypeError, KeyError):
        return None


def _untouched(folder: Path, listed: dict[str, str]) -> set[Path]:
    """The listed files that are still exactly as built. No link is one, and none is followed."""
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    known = {file: listed.get(file.relative_to(folder).as_posix()) for file in files if not file.is_symlink()}
    return {file for file, digest in known.items() if digest and checksum(file) == digest}


def _parents(file: Path, folder: Path) -> list[Path]:
    """The folders between the two, innermost first."""
    return [folder / parent for parent in file.relative_to(folder).parents[:-1]]


def _obstacle(file: Path, folder: Path, ours: set[Path]) -> Path | None:
    for parent in _parents(file, folder):
        if parent.is_symlink() or (parent.is_file() and parent not in ours):
            return parent
    return file if os.path.lexists(file) and file not in ours else None


def check_folder(folder: Path) -> None:
    """A mistyped name must not scatter a site through someone's documents."""
    if folder.exists() and not folder.is_dir():
        raise SystemExit(f"{folder} is a file: name a new or empty folder.")
    if folder.exists() and _listed(folder) is None:
        for entry in sorted(folder.iterdir()):
            if not any(map(entry.match, HOSTS_OWN)):
                raise SystemExit(
                    f"{folder} holds {entry.name}, which Mettle did not build: name a new or empty folder."
                )


def publish(draft: Path, folder: Path) -> None:
    """At every step the folder's listing covers Mettle's files in it, so a build that is cut off can be run again."""
    paths = _listed(draft) or {}
    ours = _untouched(folder, _listed(folder) or {})
    for path in paths:
        if obstacle := _obstacle(folder / path, folder, ours):
            raise SystemExit(f"The site would replace {obstacle}, which Mettle did not build: move it, then try again.")
    for file in ours:
        file.unlink()
        with suppress(OSError):  # a folder goes only once this has emptied it
            for parent in _parents(file, folder):
                parent.rmdir()
    for path in [LISTING, *paths]:
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / path, folder / ".mettle-part").replace(target)
