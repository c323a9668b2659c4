"""The pieces that cards are made of."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import form_text
from rules.core.numbers import counted, plain
from rules.core.results import Result
from rules.core.wording import mid_sentence, percent, report
from rules.encounter.records import Due, Held

Json = dict[str, Any]

MOST_BOXES = 120
MOST_ROUNDS_COUNTED = 1000

_ANY_DICE = Random(0)


# The same few buttons are made again for every card that changes. Nothing alters one once it is made.
@lru_cache(maxsize=5000, typed=True)
def button(label: str, event: str, **inputs: object) -> Json:
    """Sends the event at once."""
    return {"label": label, "event": event, "inputs": {name: form_text(value) for name, value in inputs.items()}}


@lru_cache(maxsize=5000, typed=True)
def form(label: str, event: str, *records: NamedTuple, **inputs: object) -> Json:
    """Opens the event's form, filled in from the records."""
    filled = {name: value for record in records for name, value in record._asdict().items()}
    return button(label, event, **filled, **inputs) | {"form": True}


def query(label: str, name: str, **inputs: object) -> Json:
    """Asks for something, and changes nothing."""
    return {"label": label, "query": name, "inputs": inputs}


def block(kind: str, title: str, lines: Iterable[str] = (), buttons: Iterable[Json] = ()) -> Json:
    return {"kind": kind, "title": title, "lines": list(lines), "buttons": list(buttons)}


def card(
    kind: str,
    title: str,
    *,
    facts: Iterable[str] = (),
    buttons: Iterable[Json] = (),
    blocks: Iterable[Json] = (),
    more: Iterable[Json] = (),
    outlook: str = "",
    meter: Json | None = None,
) -> Json:
    lists = {"facts": [fact for fact in facts if fact], "buttons": [*buttons], "blocks": [*blocks], "more": [*more]}
    return {"kind": kind, "title": title, "outlook": outlook, "meter": meter, **lists}


def result_blocks(last: tuple[str, ...]) -> list[Json]:
    return [block("result", last[0], last[1:])] if last else []


def meter(text: str, total: int, lost: int, spans: Iterable[range]) -> Json:
    """Boxes to cross off, with those that call for a check marked. Past a point it is a bar."""
    marks = sorted({point for span in spans for point in span}) if total <= MOST_BOXES else None
    return {"text": text, "total": total, "lost": lost, "marks": marks}


def due_block(
    waiting: tuple[Due, ...], check: Callable[[Dice], Result[Choice]], holds: Fraction, roll: Json, skip: Json
) -> Json:
    """A prompt for the first check, with the dice, target and modifiers that a trial run turns out to use."""
    dice = Dice(_ANY_DICE)
    trial = dice.finish(check(dice))
    lines = []
    for each, words in zip(trial.rolls, report(trial)["rolls"], strict=True):
        against = f" against {plain(each.target.total)}" if each.target else ""
        lines += [f"{each.label}: {each.pool}{against}.", *(f"{reason}." for reason in words["reasons"])]
    first, *later = ("; ".join(map(mid_sentence, due.reasons)) for due in waiting)
    lines += [f"{percent(holds)} to hold.", *(f"Then: {reasons}." for reasons in later)]
    return block("due", f"Check due: {first}", lines, [roll | {"dice": True}, skip]) | {"checks": len(waiting)}


def condition_block(held: Held, buttons: Iterable[Json]) -> Json:
    if held.rounds and held.waiting:
        time = f"{counted(held.rounds, 'round')} once clear of the foe."
    elif held.rounds and held.rounds <= MOST_ROUNDS_COUNTED:
        time = f"{counted(held.rounds, 'round')} left."
    else:
        time = f"Lasts {held.duration}."
    spent = " The penalty to the next check is spent." if held.spent else ""
    return block("condition", held.label, [held.text + spent, time], buttons)
