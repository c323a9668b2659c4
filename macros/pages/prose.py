"""What a page's sentences take from the catalogue."""

from typing import Any

import rules
from rules import catalogue
from rules.core.sources import SOURCES

PROSE: dict[str, Any] = {
    "source": SOURCES.__getitem__,
    "setting": catalogue.setting,
    "trigger": catalogue.trigger,
    "triggers": catalogue.triggers,
    "ruling": catalogue.ruling,
    "sheet": catalogue.sheet,
    "dice": catalogue.dice,
    "roll": rules.roll,
    "tables_under": lambda start: [key for key in catalogue.TABLES.all() if key.startswith(f"{start}.")],
}
