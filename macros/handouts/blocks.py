"""What a page is made of. `blocks.typ` draws each class under the same name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import TypeVar

from rules.core.origins import Origin
from rules.core.tables import Sheet

T = TypeVar("T")


@dataclass
class Block:
    def find(self, kind: type[T]) -> Iterator[T]:
        """Everything of that type in this block, at any depth."""
        return _find(self, kind)


def _find(value: object, kind: type[T]) -> Iterator[T]:
    if isinstance(value, kind):
        yield value
    elif isinstance(value, Block):
        yield from _find([getattr(value, field.name) for field in fields(value)], kind)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _find(item, kind)


@dataclass
class Note(Block):
    """One rule, after a bold lead-in. It is marked as Mettle's if its origin is."""

    lead: str
    text: str
    origin: Origin | None = None


@dataclass
class Prose(Block):
    title: str
    notes: Sequence[Note]


@dataclass
class Table(Block):
    """`house_cells` are the (row, column) of house rulings inside someone else's table."""

    sheet: Sheet
    notes: Sequence[Note] = ()
    house_cells: Sequence[tuple[int, int]] = ()
    bold_columns: Sequence[int] = ()


@dataclass
class Checklist(Block):
    """A table of modifiers, with a box to tick on each row."""

    sheet: Sheet


@dataclass
class Throw(Block):
    """A roll at a glance: its dice, which way is good, and where its modifiers go."""

    name: str
    dice: str
    good: str
    modifiers: str


@dataclass
class Card(Block):
    """It carries its own credit, since the page's is cut away."""

    title: str
    text: str
    notes: Sequence[Note]
    blanks: "Blanks"
    credit: str


@dataclass
class Cards(Block):
    """Cards to cut out, which share the rest of the page."""

    cards: Sequence[Card]


@dataclass
class Blanks(Block):
    """One line of labelled blanks, each with its share of the width."""

    shares: dict[str, int]


@dataclass
class Boxes(Block):
    """Boxes to tick, with their captions."""

    label: str
    captions: Sequence[str]


@dataclass
class Tally(Block):
    """Numbered boxes to cross off."""

    label: str
    count: int


@dataclass
class Form(Block):
    """A grid to fill in. `rows` holds what is already written in its first column."""

    title: str
    shares: dict[str, int]
    rows: Sequence[str]


@dataclass
class Lines(Block):
    """Ruled lines, which take whatever room is left."""

    title: str
    least: int = 2


@dataclass
class Contents(Block):
    """The booklet's handouts and their page numbers."""

    summaries: Sequence[str]


@dataclass
class Columns(Block):
    stacks: Sequence[Sequence[Block]]
    shares: Sequence[int] = ()


@dataclass
class Page(Block):
    """`sources` are credited along with the origin of everything in `body`."""

    title: str
    subtitle: str
    throws: Sequence[Throw]
    body: Sequence[Block]
    sources: Sequence[Origin] = ()
