"""The register of events, and what their signatures share."""

from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeVar

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import Number, Text
from rules.core.results import Result
from rules.core.signatures import Signature
from rules.core.typed_dice import LONGEST
from rules.encounter.table import Table

Action = TypeVar("Action", bound=Callable[..., None])


class Ref(Text):
    """Says which thing an event is about. A form carries it unseen."""

    def __init__(self) -> None:
        super().__init__("Reference", 80)


Id = Annotated[str, Ref()]
CheckNumber = Annotated[int, Number("Check", 1, 10**9 - 1)]
TypedDice = Annotated[str, Text("Your dice", LONGEST, hint="Blank to roll")]


class Event(NamedTuple):
    """One with a `title` has a form, whose button reads `submit`."""

    action: Callable[..., None]
    signature: Signature
    title: str
    submit: str
    logged: bool


EVENTS: dict[str, Event] = {}


def event(title: str = "", submit: str = "Done", *, logged: bool = True) -> Callable[[Action], Action]:
    def register(action: Action) -> Action:
        EVENTS[action.__name__] = Event(action, Signature(action, skip=1), title, submit, logged)
        return action

    return register


def tell(table: Table, name: str, dice: Dice, result: Result[Choice]) -> tuple[str, ...]:
    """Log a result, and give its lines for a card."""
    lines = tuple(str(dice.finish(result)).splitlines())
    sentences = [line if line.endswith(".") else f"{line}." for line in lines]
    table.say(f"{name}: {' '.join(sentences)}", f"{name}: {sentences[0]}")
    return lines
