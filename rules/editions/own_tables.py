"""An edition's own tables, as rules like any other."""

from typing import Annotated, Any

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.edition import Edition, OwnTable
from rules.core.inputs import Number
from rules.core.numbers import situation
from rules.core.origins import Origin
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.shelves import OWN
from rules.core.tables import OPEN, Bands, Table, band_label
from rules.creatures.amounts import with_dice_rolled
from rules.editions import d66

ORIGIN = Origin("own", "")
OwnModifier = Annotated[int, Number("Modifier", -200, 200)]


def _file_d66(key: str, own: OwnTable, outcomes: Any) -> None:
    """It takes no modifier, since its rolls are not evenly spaced."""
    joined = d66.bands(own.title, *(row[:2] for row in own.rows)).bounds
    rows = [(low, high, outcome) for (low, high), outcome in zip(joined, outcomes, strict=True)]
    table: Table[Choice] = Table(key, own.title, ORIGIN, (own.dice, "Result"), rows)
    table.sheet = table.sheet._replace(rows=[(band_label(low, high), entry.words) for low, high, entry in own.rows])

    @procedure(key, own.title, ORIGIN)
    def rule(dice: Dice) -> Result[outcomes]:
        """A table of your own."""
        cell = table.cell(dice.d66())
        row = table.values[cell.row]
        return Result(row, with_dice_rolled(row.label, dice), cells=(cell,))


def _file(key: str, own: OwnTable) -> None:
    """Its outcomes are `row_1`, `row_2` and so on."""
    names = {f"row_{number}": row.entry.words for number, row in enumerate(own.rows, 1)}
    make: Any = Choice
    outcomes = make("Rows", {name: (name, words) for name, words in names.items()})
    if not own.pool:
        _file_d66(key, own, outcomes)
        return
    rows = [(low, high, outcome) for (low, high, _), outcome in zip(own.rows, outcomes, strict=True)]
    table: Table[Choice] = Table(key, own.title, ORIGIN, (own.dice, "Result"), rows, pool=own.pool)
    # A modified roll past either end reads that end.
    lows, highs = [OPEN, *(row.low for row in own.rows[1:])], [*(row.high for row in own.rows[:-1]), OPEN]
    table.bands = Bands(own.title, *zip(lows, highs, strict=True))

    @procedure(key, own.title, ORIGIN)
    def rule(dice: Dice, modifier: OwnModifier = 0) -> Result[outcomes]:  # type: ignore[valid-type]
        """A table of your own."""
        row = dice.read(table, situation(modifier), label="Roll")
        return Result(row, with_dice_rolled(row.label, dice))


def file_own_tables(edition: Edition) -> None:
    for name, own in edition.own.items():
        _file(f"{OWN}.{name}", own)
