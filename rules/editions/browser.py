"""What every page needs of editions: to put one in force in the worker, and to draw its own parts by it."""

import json
from zlib import crc32

from rules.core.edition import PUBLISHED, Edition
from rules.core.errors import RuleError
from rules.core.shelves import OWN
from rules.editions.following import Recipe, follow
from rules.editions.printings import sections_of, use
from rules.editions.reader import read_edition
from rules.rollers import Json


def for_browser(edition: Edition) -> Json | None:
    if not edition.name:
        return None
    checksum = f"{crc32(edition.text.encode()):x}"
    sections = [*sections_of(edition), *[OWN] * bool(edition.own)]
    return {"id": checksum, "name": edition.name, "text": edition.text, "sections": sections}


def put_in_force(text: str) -> Json | None:
    """Gives its refusal, if it is refused."""
    try:
        use(read_edition(text) if text else PUBLISHED)
    except RuleError as error:
        use(PUBLISHED)
        return {"error": f"Your rules could not be read. {error}", "field": "", "refused": True}
    return None


def follow_all(request: Json) -> Json:
    return {"parts": [follow(Recipe(*json.loads(recipe))) for recipe in request["recipes"]]}
