"""The edition that a command or a build goes by."""

import os
from pathlib import Path

import rules
from rules.core.edition import PUBLISHED, Edition

VARIABLE = "METTLE_RULES"
"""Names an edition's file. `--rules` sets it, since MkDocs hands a macro no options."""


def read_file(path: Path) -> Edition:
    from rules.editions.reader import MOST_BYTES

    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        return rules.read_edition(data)
    except rules.RuleError as error:
        raise rules.RuleError(f"{path}: {error}") from None


def chosen_file() -> Path | None:
    return Path(name).resolve() if (name := os.environ.get(VARIABLE)) else None


def chosen() -> Edition:
    return read_file(path) if (path := chosen_file()) else PUBLISHED
