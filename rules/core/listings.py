"""Tables with no numbers to look up, and the words in them that an edition may change."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, TypeVar

from rules.core.choices import Choice, Factor
from rules.core.edition import in_force
from rules.core.numbers import Modifier, signed
from rules.core.origins import Origin, note_read
from rules.core.tables import Cell, Printed, Sheet

T = TypeVar("T")


class Wording:
    """What an edition may reword in the list with this `key`. `texts` has each thing's, under the `labels`."""

    def __init__(self, key: str, *labels: str) -> None:
        self.key, self.labels = key, labels or ("Name", "Meaning")
        self.texts: dict[str, Sequence[str]] = {}

    def of(self, thing: str, *published: str) -> Sequence[str]:
        """A thing's texts, as the edition in force has them."""
        own = in_force().words.get(self.key, {}).get(thing, [""] * len(published))
        self.texts[thing] = [words or usual for words, usual in zip(own, published, strict=True)]
        return self.texts[thing]

    def renaming(self, *choices: Choice) -> "Wording":
        """This changes the options themselves, so they must be the system's own."""
        for choice in choices:
            choice.label, *detail = self.of(choice.value, *filter(None, (choice.label, choice.detail)))
            choice.detail = "".join(detail)
        return self


class Listing(Printed, Generic[T]):
    """A table with no numbers to look up: one row of words for each of some things."""

    def __init__(
        self,
        key: str,
        title: str,
        origin: Origin,
        header: Sequence[str],
        rows: Mapping[T, Sequence[str]],
        *,
        ruled: Mapping[tuple[T, int], Origin] = MappingProxyType({}),
        wording: Wording | None = None,
    ) -> None:
        self.things = list(rows)
        self.wording = wording
        places = {(self.things.index(thing), column): ruling for (thing, column), ruling in ruled.items()}
        super().__init__(Sheet(title, origin, header, list(rows.values()), key, ruled=places))

    def cell(self, thing: T) -> Cell:
        return self._cell(self.things.index(thing))

    def note_quoted(self, thing: Choice) -> None:
        """A result that gives a thing in the reader's words is the reader's."""
        if thing.value in in_force().words.get(self.sheet.key, {}):
            note_read(self.sheet.origin)


def modifier_table(
    key: str, title: str, origin: Origin, applies_to: str, entries: Iterable[Modifier | Factor]
) -> Listing[Modifier]:
    """Circumstances and what each is worth."""
    modifiers = (entry.modifier if isinstance(entry, Factor) else entry for entry in entries)
    return Listing(
        key, title, origin, ("Circumstance", applies_to), {m: (m.reason, signed(m.value)) for m in modifiers}
    )
