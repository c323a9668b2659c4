"""Slow build products, kept between builds under a hash of everything that they are made from."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def cache_root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mettle"
    return Path(os.environ.get("METTLE_CACHE") or default)


def fingerprint(*ingredients: str | bytes | Path) -> str:
    """A short hash of text and of files' contents."""
    digest = hashlib.sha256()
    for each in ingredients:
        data = each.read_bytes() if isinstance(each, Path) else each.encode() if isinstance(each, str) else each
        digest.update(hashlib.sha256(data).digest())
    return digest.hexdigest()[:16]


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, even with two builds at once."""
    folder = cache_root() / f"{name}-{key}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder
