"""The words of a list with no bands, from an edition's file."""

from typing import Any

from rules.core.tables import Listing
from rules.editions.tables import LONGEST_NAME, LONGEST_WORDS
from rules.editions.values import read_list, read_object, read_words, unknown


def read_wording(given: object, listing: Listing[Any]) -> dict[str, tuple[str, ...]]:
    """Only the things that it rewords. A blank keeps the published words."""
    title, (labels, published), found = listing.sheet.title, listing.wording, {}
    things = read_object(given, title)
    for thing in things.keys() - published.keys():
        raise unknown(f"in “{title}”", thing, published)
    for thing in filter(things.__contains__, published):
        what, texts = f"{title}, {thing}", []
        for text, label, usual in zip(
            read_list(things[thing], what, len(labels), len(labels), "texts"), labels, published[thing], strict=True
        ):
            words = read_words(text, f"{what}: {label}", LONGEST_NAME if label == "Name" else LONGEST_WORDS)
            texts.append("" if words == usual else words)
        if any(texts):
            found[thing] = tuple(texts)
    return found
