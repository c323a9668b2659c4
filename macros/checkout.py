"""Which copy of the project runs: a checkout's own code, as it stands now, and never an installed or stale one."""

import sys
import tomllib
import traceback
from pathlib import Path

DISTRIBUTION = "mettle-rules"


def _is_checkout(folder: Path) -> bool:
    try:
        name = tomllib.loads((folder / "pyproject.toml").read_text("utf-8-sig"))["project"]["name"]
    except (OSError, ValueError, KeyError):
        return False
    return name == DISTRIBUTION and (folder / "macros/cli.py").is_file()


def checkout_around(folder: Path) -> Path | None:
    return next(filter(_is_checkout, [folder, *folder.parents]), None)


def forget_modules() -> None:
    """Make the next import of any of the project's modules read its file afresh."""
    for name in [name for name in sys.modules if name.partition(".")[0] in ("rules", "macros")]:
        del sys.modules[name]


def fault_in_rules(folder: Path) -> str | None:
    """Load every rule. If an edit has broken one, say where and how, in a line."""
    try:
        import rules

        rules.procedures()
    except Exception as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        places.append((getattr(error, "filename", None) or "", getattr(error, "lineno", None)))
        own = [(Path(file), line) for file, line in places if Path(file).is_relative_to(folder)]
        # What refuses a table is in core, but the table is not.
        file, line = ([place for place in own if place[0].parent.name != "core"] or own or [(folder, 0)])[-1]
        return f"{file.relative_to(folder.parent).as_posix()}, line {line}: {getattr(error, 'msg', error)}"
    return None
