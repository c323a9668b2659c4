"""Slow build products, kept between builds under a hash of everything that they are made from."""

import hashlib
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

KEY_LENGTH = 16
DRAFT = "mettle-draft-"
KEPT_UNUSED_SECONDS = 24 * 60 * 60


def cache_root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mettle"
    return Path(os.environ.get("METTLE_CACHE") or default)


def fingerprint(*ingredients: str | bytes | Path) -> str:
    """A short hash of text and of files' contents."""
    digest = hashlib.sha256()
    for each in ingredients:
        data = each.read_bytes() if isinstance(each, Path) else each.encode() if isinstance(each, str) else each
        digest.update(hashlib.sha256(data).digest())
    return digest.hexdigest()[:KEY_LENGTH]


def _prune(name: str, scratch: Path) -> None:
    """Move out the versions of a product that no build has used lately, and drafts that a killed build left.

    Each goes in one step, never by halves.
    """
    versions = cache_root().glob(f"{name}-{'[0-9a-f]' * KEY_LENGTH}")
    for folder in [*versions, *cache_root().glob(f"{DRAFT}*")]:
        with suppress(OSError):  # another build may be pruning too
            if time.time() - folder.stat().st_mtime > KEPT_UNUSED_SECONDS:
                folder.rename(scratch / folder.name)


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, even with two builds at once.

    A folder's time is its last use. Making a new version of a product is what clears out the old ones.
    """
    folder = cache_root() / f"{name}-{key}"
    with suppress(OSError):  # it may not be there yet, or the cache may be read-only
        os.utime(folder)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=DRAFT, dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
            _prune(name, Path(scratch))
    return folder
