"""Results and odds in words, the same for Python, the command line and the browser."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from rules.core.choices import Choice
from rules.core.numbers import Modifier, Score, plain, signed
from rules.core.results import Result, Roll

if TYPE_CHECKING:
    from fractions import Fraction

MOST_FACES_SHOWN = 10


def percent(chance: "Fraction") -> str:
    """A chance, never rounded to impossible or certain.

    >>> from fractions import Fraction
    >>> [percent(Fraction(*p)) for p in [(13, 18), (1, 4), (1, 7776), (7775, 7776), (0, 1)]]
    ['72.2%', '25%', '<0.1%', '>99.9%', '0%']
    """
    top, bottom = chance.as_integer_ratio()
    tenths = (2000 * top + bottom) // (2 * bottom)
    if 0 < top < bottom and tenths in (0, 1000):
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:g}%"


def mid_sentence(words: str) -> str:
    """
    >>> mid_sentence("A weapon master causes Despair")
    'a weapon master causes Despair'
    """
    return words[:1].lower() + words[1:]


def _plus(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""


def _reasons(modifiers: Iterable[Modifier]) -> str:
    return "; ".join(f"{modifier.reason} {signed(modifier.value)}" for modifier in modifiers)


def sum_line(roll: Roll) -> str:
    """Such as "37 + 55 = 92 against 50: fails by 42"."""
    if roll.each_die and roll.target:
        return f"{', '.join(map(str, roll.faces))}, each against {roll.target.total}"
    shown = roll.faces if 0 < len(roll.faces) <= MOST_FACES_SHOWN else (roll.natural,)
    line = " + ".join(map(str, shown)) + _plus(roll.total - roll.natural)
    if line != str(roll.total):
        line += f" = {plain(roll.total)}"
    if roll.target:
        line += f" against {plain(roll.target.total)}"
    if roll.passed is not None:
        verb = "passes" if roll.passed else "fails"
        line += f": {verb} by {abs(roll.margin)}" if roll.margin else f": {verb} on the number"
    return line


def score_line(score: Score) -> str:
    """Such as "Morale 8: Outflanked −2, making 6"."""
    line = f"{score.label} {plain(score.base)}"
    return f"{line}: {_reasons(score.modifiers)}, making {plain(score.total)}" if score.modifiers else line


def _roll_report(roll: Roll) -> dict[str, Any]:
    reasons = [f"On the roll: {_reasons(roll.modifiers)}"] if roll.modifiers else []
    if roll.target and roll.target.modifiers:
        reasons.append(score_line(roll.target))
    return {
        "label": f"{roll.label} ({roll.pool}{', typed' if roll.typed else ''})",
        "sum": sum_line(roll),
        "reasons": reasons,
        "faces": roll.faces,
        "modifiers": [{"value": m.value, "reason": m.reason} for m in roll.modifiers],
        "total": roll.total,
        "target": roll.target.total if roll.target else None,
        "typed": roll.typed,
    }


def report(result: Result[Choice]) -> dict[str, Any]:
    """The result as JSON values. Secret rolls appear under "secret" and nowhere else."""
    rolls = [_roll_report(roll) for roll in result.rolls if not roll.secret]
    notes = [] if result.says or not result.outcome.detail else [result.outcome.detail]
    if result.score and result.score.modifiers:
        notes.append(score_line(result.score))
    notes += [f"{e.text} Lasts {e.duration}." if e.duration else e.text for e in result.effects]
    notes += result.notes
    lines = [result.headline]
    for roll in rolls:
        lines += [f"{roll['label']}: {roll['sum']}", *roll["reasons"]]
    hidden = [f"{roll.label} ({roll.pool}): {sum_line(roll)}." for roll in result.rolls if roll.secret]
    return {
        "outcome": result.outcome.value,
        "headline": result.headline,
        "value": result.value,
        "rolls": rolls,
        "notes": notes,
        "cells": [cell._asdict() for cell in result.cells],
        "origins": [{"kind": origin.kind, "credit": origin.credit} for origin in result.origins],
        "secret": " ".join([result.secret, *hidden]).strip(),
        "text": "\n".join(lines + notes),
    }


def as_text(result: Result[Choice]) -> str:
    """The answer first, then the sums. It leaves out anything secret."""
    return str(report(result)["text"])
